import { groupBy, unique } from "../core/collections.js";
import { Ledger } from "../core/ledger.js";
import { shorten } from "../core/text.js";
import { estimateTokens } from "./client/budget.js";
import type { Message } from "./client/client.js";
import { sizeOf } from "./client/model.js";
import type { Citation } from "./evidence/proof.js";
import type { Excerpt, Fetched, Source } from "./evidence/request.js";
import { joinParts, material } from "./wording.js";

const LONGEST_LINE = 400;
/** What a receipt's tag adds to its lines. */
const TAG_TOKENS = 40;

/** The fresh context of one job: its prompt, and the evidence that it has been shown. */
export class Conversation {
  readonly ledger = new Ledger<Source>();
  private readonly messages: Message[];
  private unsent: string[];

  /** `room` is the tokens that it may fill before its closing question. */
  constructor(
    instructions: string,
    prompt: string,
    private readonly room: number,
  ) {
    this.messages = [{ role: "system", content: instructions }];
    this.unsent = [prompt];
  }

  get size(): number {
    return sizeOf(this.endingIn(""));
  }

  get free(): number {
    return this.room - this.size;
  }

  /** The messages so far, ending in a question. Roles alternate, as some chat templates require. */
  endingIn(question: string): Message[] {
    return [...this.messages, { role: "user", content: joinParts(...this.unsent, question) }];
  }

  /** Records a turn in which the model asked for evidence. */
  recordTurn(answer: unknown): void {
    this.messages.push({ role: "user", content: joinParts(...this.unsent, "Ask for evidence, or report.") });
    this.messages.push({ role: "assistant", content: JSON.stringify(answer) });
    this.unsent = [];
  }

  /** Answers a look-up in about so many tokens, and tells whether it brought a new line. */
  show(heading: string, { excerpts, remark = "" }: Fetched, tokens: number, { always }: { always: boolean }): boolean {
    const opening = shorten(`${heading}: ${remark}`.trim(), Math.max(200, Math.floor(tokens * 1.5)));
    const { receipts, cut } = this.receipts(excerpts, tokens - estimateTokens(opening));
    const known = receipts.length === 0 && excerpts.some(({ lines }) => lines.length > 0);
    const ending = cut ? `No room for ${cut} and after.` : known && "Those lines are shown above.";
    if (always || receipts.length > 0) this.unsent.push([opening, ...receipts, ending].filter(Boolean).join("\n"));
    return receipts.length > 0;
  }

  /** Where a citation's quote stands in what was shown. Models copy our line numbers into long quotes. */
  find({ receipt, quote: written, line }: Citation) {
    const quote = written.replace(/^\d+\|/gm, "").trim();
    const place = this.ledger.find(receipt, quote, line);
    return place && { source: place.source.request, line: place.line, quote };
  }

  /** The lines that are new, numbered. A line enters the ledger only when the model gets to see it. */
  private receipts(excerpts: Excerpt[], tokens: number): { receipts: string[]; cut?: string } {
    const receipts: string[] = [];
    let left = tokens;
    for (const parts of groupBy(excerpts, ({ source }) => source.locator).values()) {
      const [{ source }] = parts;
      const wanted = unique(
        parts.flatMap(({ lines }) => {
          const fresh = lines.filter((line) => !this.ledger.has(source, line));
          // Code with holes in it misleads, so a few lines are shown twice.
          return fresh.length * 2 >= lines.length ? lines : fresh;
        }),
      );
      const rows: [number, string][] = [];
      if (wanted.length > 0) left -= TAG_TOKENS;
      for (const line of wanted.sort((a, b) => a - b)) {
        const text = shorten(source.lines[line - 1] ?? "", LONGEST_LINE);
        left -= estimateTokens(`${line}|${text}\n`);
        if (left < 0) break;
        rows.push([line, text]);
      }
      if (rows.length > 0) {
        const attributes = `id="${this.ledger.enter(source, rows)}" from=${JSON.stringify(source.locator)}`;
        receipts.push(material("receipt", rows.map((row) => row.join("|")).join("\n"), attributes));
      }
      if (rows.length < wanted.length) return { receipts, cut: `${source.request.target}:${wanted[rows.length]}` };
    }
    return { receipts };
  }
}
