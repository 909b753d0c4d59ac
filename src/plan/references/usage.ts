import { sameSentence, sentenceAround } from "../reading/sentence.js";
import type { Block, Usage } from "../types.js";
import {
  AFTER_WHOLE,
  IN_A_PHRASE,
  LOCAL_NOUN,
  NEW_CASE,
  NEW_SIGNATURE,
  NEXT_CLAUSE,
  NOT_YET,
  ONLY_FROM,
  UNUSED_AFTER,
  UNUSED_BEFORE,
} from "../wording/usage.js";
import type { Placed } from "./neighbours.js";

/** Most blocks say none of this, and are spared the patterns. */
const HINT =
  /unused|dead|\bonly\b|caller|never|no longer|\bnot\b|n['’]t|\bno\b|param|arg|variant|case|enum|`[\w.]*\([^`]*`/i;
const PARAMETER_LIST = /`[\w.]*\(([^`()]*)\)`/g;

/** Notes on each name what its sentence says of its users, and whether the plan changes what they rely on. */
export function readUsage(block: Block, placed: Placed[]): void {
  for (const { reference, start, end } of placed.filter(({ reference }) => reference.action === "delete")) {
    const { before, after } = sentenceAround(block, start, end);
    const isOtherThing =
      reference.kind === "symbol" && (NEXT_CLAUSE.test(before.text) || !AFTER_WHOLE.test(after.text));
    if (isOtherThing || IN_A_PHRASE.test(before.text)) reference.partly = true;
  }
  if (placed.length === 0 || !HINT.test(block.text)) return;
  for (const [index, { reference, start, end }] of placed.entries()) {
    const { before, after } = sentenceAround(block, start, end);
    const says = saidOfUsers(before.text, after.text);
    if (says) {
      const rest = placed.slice(index + 1, index + 20).filter((other) => sameSentence(block, start, other.start));
      reference.usage = { says, places: rest.map((other) => other.reference.subject) };
    }
    if (reference.kind !== "symbol") continue;
    if (NEW_SIGNATURE.test(before.text) || (index === 0 && changesParameters(block, start))) reference.breaks = "calls";
    else if (NEW_CASE.test(before.text)) reference.breaks = "matches";
  }
}

function saidOfUsers(before: string, after: string): Usage["says"] | undefined {
  if (IN_A_PHRASE.test(before)) return undefined;
  if (UNUSED_AFTER.test(after) || (UNUSED_BEFORE.test(before) && !LOCAL_NOUN.test(after))) return "unused";
  if (ONLY_FROM.test(after)) return "only";
  return NOT_YET.test(after) ? "missing" : undefined;
}

/** "`total(items)` -> `total(items, tax)`", or a row with the old and the new list, where the number required differs. */
function changesParameters({ text, kind }: Block, start: number): boolean {
  const [old, fresh] = text.slice(start, start + 400).matchAll(PARAMETER_LIST);
  if (!old || !fresh) return false;
  const between = text.slice(start + old.index + old[0].length, start + fresh.index);
  const required = ([, list = ""]: RegExpExecArray) =>
    list.split(",").filter((each) => /^\s*\w[^=?]*$/.test(each)).length;
  const nameOf = ([span]: RegExpExecArray) => span.slice(0, span.indexOf("("));
  const isPair =
    (kind === "row" ? /^ \| $/ : /^\s*(?:→|->|=>|to|becomes)\s*$/).test(between) && nameOf(old) === nameOf(fresh);
  return isPair && required(old) !== required(fresh);
}
