import { readAside } from "../plan/context.js";
import { blocksIn } from "../plan/sections.js";
import { sentenceAround, type Words, wordCount } from "../plan/sentence.js";
import type { Block, Mention, Plan } from "../plan/types.js";

/** The sentence in which a plan names a thing. */
export interface Wording {
  block: Block;
  before: Words;
  after: Words;
}

const ORDERS = ["new", "create", "add", "delete", "move"];
/** What a program does when it runs, which leaves nothing in the repository. */
const AT_RUN_TIME =
  /^(?:(?:auto-)?generat|emit|sav|stor|persist|record|captur|produc|output|artifact|accept|provid|expos|initiali[sz]|commit|build|gain|grow|becom|named|called)/i;
/** "Remove `a.ts` imports" and "add `cart_total` checks" are about something other than the name. */
const OWN_OBJECT =
  /^\s*(?:$|[^\p{Script=Latin}\s§]|(?:and|with|that|which|to|for|in|as|at|under|from|containing|covering|using|implementing|exporting|entirely|completely|file|module|script|folder|directory|function|method|class|type|struct|interface|helper|constant|component|hook|enum)\b)/iu;
const SET_ASIDE =
  /~~|\b(?:skipped|deferred|postponed|cancell?ed|descoped|obsolete|superseded|not (?:needed|required|done|implemented|created)|no longer needed|won't (?:do|fix)|n\/a|instead|if (?:needed|necessary|required)|as needed)\b|[([]optional\b|\boptional(?:ly\b|[):])|\[[ x]\]\\?\*(?!\*)|\[[-~]\]|如果需要|如需|可选|任意/i;

export function wordingOf(plan: Plan, { line, subject }: Mention): Wording | undefined {
  const [block] = blocksIn(plan, { line, endLine: line });
  if (!block) return undefined;
  const lineStart = block.text.split("\n", line - block.line).reduce((sum, text) => sum + text.length + 1, 0);
  const start = block.text.indexOf(subject, lineStart);
  return start < 0 ? undefined : { block, ...sentenceAround(block, start, start + subject.length) };
}

/** The plan itself says that the work is optional, or was left out, so leaving it out is not silent. */
export function isSetAside(plan: Plan, { block }: Wording): boolean {
  const texts = [...plan.lines.slice(block.line - 1, block.endLine), ...block.leads, ...block.headings.slice(1)];
  return readAside(block) !== undefined || (block.kind !== "code" && texts.some((text) => SET_ASIDE.test(text)));
}

/** An order about the thing itself: "Create `x`", but not "the command creates `x`" or "create `x` or `y`". */
export function isOrder({ before, after }: Wording): boolean {
  const hedged =
    before.cues.some(({ role }) => role === "hedge" || role === "absent") ||
    after.cues.some(({ role, start }) => role === "hedge" && wordCount(after.text.slice(0, start)) === 0);
  if (hedged || !OWN_OBJECT.test(after.text) || /\([^)]*$/.test(before.text)) return false;
  const verbs = before.cues.filter(({ role }) => ORDERS.includes(role));
  const [verb] = verbs;
  if (!verb) return true;
  const opening = before.text.slice(0, verb.start).replace(/^[^:：]{0,30}[:：]|\[[^\]]*\]|\b[A-Z]{1,2}\d+\w?/g, "");
  const describes = verbs.some(({ word }) => AT_RUN_TIME.test(word) || /^[a-z]+(?:s|ing)$/i.test(word));
  return !describes && wordCount(opening.replace(/\b(?:then|also|first|finally|next|we|i|will|an?)\b/gi, "")) === 0;
}

/**
 * The thing itself goes, and not a use of it, a part of it or a copy of it: "move `a.ts` to `b.ts`", but not
 * "move x from `a.ts` to `b.ts`" or "remove the `a` and `b` imports".
 */
export function removesItself({ kind }: Mention, { before, after }: Wording): boolean {
  const [, next = ""] = /^(?:[\s,§]|and\b)*(\w*)/.exec(after.text) ?? [];
  if (/^(?:import|reference|call|usage|use)s?$/i.test(next)) return false;
  const within = next === "from" || before.cues.some(({ role }) => role === "from" || role === "in");
  return kind !== "path" || !(within || /\b(?:copy|cp)\b/i.test(before.text));
}
