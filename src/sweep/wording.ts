import { sentenceAround, type Words, wordCount } from "../plan/reading/sentence.js";
import { readAside } from "../plan/reading/voice.js";
import { blocksIn } from "../plan/sections.js";
import type { Block, Mention, Plan } from "../plan/types.js";

interface Sentence {
  before: Words;
  after: Words;
}

/** The sentence in which a plan names a thing. */
export interface Wording extends Sentence {
  block: Block;
  /** Where the name starts in the block's text. */
  start: number;
}

const ORDERS = ["new", "create", "add", "delete", "move"];
const REMOVALS = ["delete", "move", "absent"];
/** What a program does when it runs, which leaves nothing in the repository. */
const AT_RUN_TIME =
  /^(?:(?:auto-)?generat|emit|sav|stor|persist|record|captur|produc|output|artifact|accept|provid|expos|initiali[sz]|commit|build|gain|grow|becom|named|called)/i;
/** "Remove `a.ts` imports" and "add `cart_total` checks" are about something other than the name. */
const OWN_OBJECT =
  /^\s*(?:$|[^\p{Script=Latin}\s§的中里の의]|(?:and|with|that|which|to|for|in|as|at|under|from|containing|covering|using|implementing|exporting|entirely|completely|file|module|script|folder|directory|function|method|class|type|struct|interface|helper|constant|component|hook|enum)\b)/iu;
const NOT_OURS = /^\s*(?:as|to) (?:an? |the )?(?:\w+ )?(?:dependenc|librar|submodule)/i;
const REMOVED_FILES =
  /^(?:\P{L}|files?\b|to\b|be\b)*(?:delet|remov|删除|削除)\p{Script=Latin}*(?:\P{L}|(?:the|these|old|unused|files?)\b|的|文件)*$/iu;
const SET_ASIDE =
  /~~|\b(?:skipped|deferred|postponed|cancell?ed|descoped|obsolete|superseded|kept|retained|left in place|not (?:needed|required|done|implemented|created)|no longer needed|won't (?:do|fix)|n\/a|instead|if (?:needed|necessary|required|applicable|desired)|as needed)\b|[(（](?:(?:if|or)\b|[或若如])|[([]optional\b|\boptional(?:ly\b|[):])|\[[ x]\]\\?\*(?!\*)|\[[-~]\]|如果需要|如需|可选|保留|任意/i;

export function wordingOf(plan: Plan, { line, subject }: Mention): Wording | undefined {
  const [block] = blocksIn(plan, { line, endLine: line });
  if (!block) return undefined;
  const lineStart = block.text.split("\n", line - block.line).reduce((sum, text) => sum + text.length + 1, 0);
  const start = block.text.indexOf(subject, lineStart);
  return start < 0 ? undefined : { block, start, ...sentenceAround(block, start, start + subject.length) };
}

/** The Verifier takes a ticked removal to claim nothing. This is what the words say, box aside. */
export const asWritten = <M extends Mention>(mention: M, _: Wording): M => mention;

/** The plan itself says that the work is optional, or was left out, so leaving it out is not silent. */
export function isSetAside(plan: Plan, { block }: Wording): boolean {
  const texts = [...plan.lines.slice(block.line - 1, block.endLine), ...block.leads, ...block.headings.slice(1)];
  return readAside(block) !== undefined || (block.kind !== "code" && texts.some((text) => SET_ASIDE.test(text)));
}

/** An order about the thing itself: "Create `x`", but not "the command creates `x`" or "create `x` or `y`". */
export function isOrder({ before, after }: Sentence): boolean {
  const hedged =
    before.keywords.some(({ role }) => role === "hedge" || role === "absent") ||
    after.keywords.some(({ role, start }) => role === "hedge" && wordCount(after.text.slice(0, start)) === 0);
  if (hedged || NOT_OURS.test(after.text) || !OWN_OBJECT.test(after.text) || /\([^)]*$/.test(before.text)) return false;
  const verbs = before.keywords.filter(({ role }) => ORDERS.includes(role));
  const [verb] = verbs;
  if (!verb) return true;
  const opening = before.text.slice(0, verb.start).replace(/^[^:：]{0,30}[:：]|\[[^\]]*\]|\b[A-Z]{1,2}\d+\w?/g, "");
  const describes = verbs.some(({ word }) => AT_RUN_TIME.test(word) || /^[a-z]+(?:s|ing)$/i.test(word));
  return !describes && wordCount(opening.replace(/\b(?:then|also|first|finally|next|we|i|will|an?)\b/gi, "")) === 0;
}

/** "Create the cart model in `src/cart.py`" orders the file, though the file is not the verb's object. */
export function isOrderedHome({ before, after }: Sentence): boolean {
  const [verb, ...rest] = before.keywords.filter(({ role }) => role !== "with");
  const direct = /^(?:create|write|implement)$/i.test(verb?.word ?? "") && rest.length === 1;
  return direct && /\b(?:in|at)\s+$/.test(before.text) && isOrder({ before, after });
}

/** "Test: `a.test.ts`" and "Add tests to `a.test.ts`": the file may be new or old, and is there afterwards. */
export const ordersTests = ({ before, after }: Sentence): boolean =>
  /^\W*tests?(?: files?)?\s*[:：]\s*$/i.test(before.text) ||
  (/\badd\b.*\btests?\b.*\b(?:in|to)\s+$/i.test(before.text) && isOrder({ before, after }));

/** "Rename `a` to `b`", said of `a`. */
export const isRenamed = ({ before }: Sentence): boolean => /\brename(?: the)?(?: \w+)?(?<! to)\s+$/i.test(before.text);

/**
 * The thing itself goes, and not a use of it, a part of it or a copy of it: "move `a.ts` to `b.ts`", but not
 * "move x from `a.ts` to `b.ts`" or "remove the `a` and `b` imports".
 */
export function removesItself({ kind }: Mention, { block, before, after }: Wording): boolean {
  // A file under "Remove the old route" is where the route is.
  const hasVerb = [...before.keywords, ...after.keywords].some(({ role }) => REMOVALS.includes(role));
  const labels = [...block.leads, ...block.headings.slice(-2)];
  const isListed = kind === "path" && block.kind === "prose" && !hasVerb && !/^\s*(?:→|[-=]>)/.test(after.text);
  if (isListed && !labels.some((label) => REMOVED_FILES.test(label))) return false;
  const [, next = ""] = /^(?:[\s,§]|and\b)*(\w*)/.exec(after.text) ?? [];
  if (/^(?:import|reference|call|usage|use)s?$/i.test(next)) return false;
  // In Chinese, the name may only open a longer object: "the list that `a.md` repeats".
  if (/^\s*(?!文件|目录|函数|方法|组件|模块|脚本|[类和及与到为至])\p{Script=Han}/u.test(after.text)) return false;
  const within = next === "from" || before.keywords.some(({ role }) => role === "from" || role === "in");
  return kind !== "path" || !(within || /\b(?:copy|cp)\b/i.test(before.text));
}
