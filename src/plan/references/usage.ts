import { sameSentence, sentenceAround } from "../reading/sentence.js";
import type { Block, SymbolReference, Usage } from "../types.js";
import * as words from "../wording/usage.js";
import type { Placed } from "./neighbours.js";

const PARAMETER_LIST = /`[\w.]*\(([^`()]*)\)`/g;

/** Notes on each name what its sentence says of its users, and whether the plan changes what they rely on. */
export function readUsage(block: Block, placed: Placed[]): void {
  for (const { reference, start, end } of placed.filter(({ reference }) => reference.action === "delete")) {
    const { before, after } = sentenceAround(block, start, end);
    const isOtherThing =
      reference.kind === "symbol" && (words.NEXT_CLAUSE.test(before.text) || !words.AFTER_WHOLE.test(after.text));
    if (isOtherThing || words.IN_A_PHRASE.test(before.text)) reference.partly = true;
  }
  if (placed.length === 0 || !words.MAY_SPEAK_OF_USAGE.test(block.text)) return;
  for (const [index, { reference, start, end }] of placed.entries()) {
    const { before, after } = sentenceAround(block, start, end);
    const says = saidOfUsers(before.text, after.text);
    if (says) {
      const rest = placed.slice(index + 1, index + 20).filter((other) => sameSentence(block, start, other.start));
      reference.usage = { says, places: rest.map((other) => other.reference.subject) };
    }
    if (reference.kind !== "symbol") continue;
    const breaks = index === 0 && changesParameters(block, start) ? "calls" : breakageIn(before.text, after.text);
    if (breaks) reference.breaks = breaks;
  }
}

function saidOfUsers(before: string, after: string): Usage["says"] | undefined {
  if (words.ONLY_CALLER_BEFORE.test(before) && /^ (?:is|are) (?:in )?§/.test(after)) return "only";
  if (words.IN_A_PHRASE.test(before)) return undefined;
  if (words.UNUSED_AFTER.test(after) || (words.UNUSED_BEFORE.test(before) && !words.LOCAL_NOUN.test(after)))
    return "unused";
  if (words.ONLY_FROM.test(after) || words.ONE_CALLER.test(after)) return "only";
  return words.NOT_YET.test(after) || (words.NONE_BEFORE.test(before) && words.NONE_AFTER.test(after))
    ? "missing"
    : undefined;
}

function breakageIn(before: string, after: string): SymbolReference["breaks"] {
  if (words.NEW_SIGNATURE.test(before)) return "calls";
  if (words.NEW_CASE.test(before) || words.NEW_CASE_AFTER.test(after)) return "matches";
  const gains = words.NEW_PARAMETER.test(before) || words.NEW_PARAMETER_AFTER.test(after);
  return gains && !words.KEEPS_CALLS.test(before + after) ? "strict calls" : undefined;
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
