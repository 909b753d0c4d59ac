import { uniqueBy } from "../core/collections.js";
import { estimateTokens } from "./budget.js";
import type { Message } from "./client.js";
import type { Evidence } from "./evidence/index.js";
import type { Request } from "./evidence/request.js";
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

  /**
   * Fetches and shows, and tells whether the model learnt anything.
   * A passage enters the ledger only when the model gets to see it.
   */
  async show(request: Request): Promise<boolean> {
    this.asked.push(request);
    const { passages, remark, postponed } = await this.evidence.fetch(request);
    if (postponed) this.postponed.push(request);
    const heading = `Result of ${request.kind} ${JSON.stringify(request.target)}:`;
    this.add(remark === undefined ? heading : `${heading}\n${remark}`);
    const before = this.shown.size;
    for (const passage of uniqueBy(passages, ({ receipt }) => receipt.locator)) {
      const from = `from=${JSON.stringify(passage.receipt.locator)}`;
      const known = this.evidence.ledger.idOf(passage);
      if (known && this.shown.has(known)) this.add(`See ${known}.`);
      else if (this.fits(material("receipt", passage.text, from))) {
        const id = this.evidence.ledger.enter(passage);
        this.unsent.push(material("receipt", passage.text, `id="${id}" ${from}`));
        this.shown.add(id);
      } else this.add("A passage is left out, because your context is full.");
    }
    return passages.length === 0 || this.shown.size > before;
  }

  private fits(text: string): boolean {
    return sizeOf(this.endingIn("")) + estimateTokens(text) <= this.room;
  }
}
