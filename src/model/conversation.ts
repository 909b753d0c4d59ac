import { unique, uniqueBy } from "../core/collections.js";
import type { Passage } from "../core/ledger.js";
import { estimateTokens } from "./budget.js";
import type { Message } from "./client.js";
import type { Evidence } from "./evidence/index.js";
import type { Fetched, Request } from "./evidence/request.js";
import { sizeOf } from "./model.js";
import { joinParts, material } from "./wording.js";

/** The fresh context of one job: its prompt, and the evidence that it has been shown. */
export class Conversation {
  /** The ids of the receipts in it. */
  readonly shown = new Set<string>();
  readonly asked: Request[] = [];
  readonly postponed: Request[] = [];
  private readonly messages: Message[];
  private unsent: string[];

  constructor(
    instructions: string,
    prompt: string,
    private readonly evidence: Evidence,
    /** The tokens that it may fill before its closing question. */
    private readonly room: number,
  ) {
    this.messages = [{ role: "system", content: instructions }];
    this.unsent = [prompt];
  }

  /** The messages so far, ending in a question. Roles alternate, as some chat templates require. */
  endingIn(question: string): Message[] {
    return [...this.messages, { role: "user", content: joinParts(...this.unsent, question) }];
  }

  /** Records a turn in which the model asked for evidence, if there is room for it. */
  recordTurn(answer: unknown): boolean {
    if (!this.fits(JSON.stringify(answer))) return false;
    this.messages.push({ role: "user", content: joinParts(...this.unsent, "What do you need to see?") });
    this.messages.push({ role: "assistant", content: JSON.stringify(answer) });
    this.unsent = [];
    return true;
  }

  unasked(requests: Request[]): Request[] {
    const distinct = uniqueBy([...this.asked, ...requests], ({ kind, target }) => `${kind} ${target.trim()}`);
    return distinct.slice(this.asked.length);
  }

  /** Adds text if there is room for it. */
  add(text: string): void {
    if (this.fits(text)) this.unsent.push(text);
  }

  /** Answers the model's request, and tells whether the model learnt anything. */
  async show(request: Request): Promise<boolean> {
    const { passages, remark } = await this.fetch(request);
    const heading = `Result of ${request.kind} ${JSON.stringify(request.target)}:`;
    this.add(remark === undefined ? heading : `${heading}\n${remark}`);
    const before = this.shown.size;
    const known = unique(passages.flatMap((passage) => this.shownAs(passage) ?? []));
    if (known.length > 0) this.add(`See ${known.join(", ")}.`);
    for (const passage of passages) this.present(passage);
    return passages.length === 0 || this.shown.size > before;
  }

  /** Shows what a look-up of ours finds, but not its words: a model quotes words above a receipt as if they were in it. */
  async volunteer(request: Request): Promise<void> {
    for (const passage of (await this.fetch(request)).passages) this.present(passage);
  }

  private async fetch(request: Request): Promise<Fetched> {
    this.asked.push(request);
    const fetched = await this.evidence.fetch(request);
    if (fetched.postponed) this.postponed.push(request);
    return fetched;
  }

  /** A passage enters the ledger only when the model gets to see it. */
  private present(passage: Passage<Request>): void {
    if (this.shownAs(passage)) return;
    const from = `from=${JSON.stringify(passage.receipt.locator)}`;
    if (this.fits(material("receipt", passage.text, from))) {
      const id = this.evidence.ledger.enter(passage);
      this.unsent.push(material("receipt", passage.text, `id="${id}" ${from}`));
      this.shown.add(id);
    } else this.add("A passage is left out, because your context is full.");
  }

  private shownAs(passage: Passage<Request>): string | undefined {
    const id = this.evidence.ledger.idOf(passage);
    return id !== undefined && this.shown.has(id) ? id : undefined;
  }

  private fits(text: string): boolean {
    return sizeOf(this.endingIn("")) + estimateTokens(text) <= this.room;
  }
}
