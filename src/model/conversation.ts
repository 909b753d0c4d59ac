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

  /** Fetches and shows. A passage enters the ledger only when the model gets to see it. */
  async show(request: Request): Promise<void> {
    this.asked.push(request);
    const { passages, remark, postponed } = await this.evidence.fetch(request);
    if (postponed) this.postponed.push(request);
    const heading = `Result of ${request.kind} ${JSON.stringify(request.target)}:`;
    this.add(remark === undefined ? heading : `${heading}\n${remark}`);
    for (const passage of passages) {
      const from = `from=${JSON.stringify(passage.receipt.locator)}`;
      if (!this.fits(material("receipt", passage.text, from))) {
        this.add("A passage is left out, because your context is full.");
        continue;
      }
      const id = this.evidence.ledger.enter(passage);
      this.unsent.push(this.shown.has(id) ? `See ${id}.` : material("receipt", passage.text, `id="${id}" ${from}`));
      this.shown.add(id);
    }
  }

  private fits(text: string): boolean {
    return sizeOf(this.endingIn("")) + estimateTokens(text) <= this.room;
  }
}
