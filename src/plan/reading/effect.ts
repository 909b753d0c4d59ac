import type { Block, Reading } from "../types.js";
import {
  A_USE,
  ADDS_TESTS,
  AS_DEPENDENCY,
  BEFORE_IMPERATIVE,
  DESCRIBES,
  LEADS_BEHAVIOUR,
  OUT_OF,
  REMOVED_FILES,
  TEST_LABEL,
  TIDIES,
  WHOLE_OBJECT,
  WRITES_CODE,
} from "../wording/promises.js";
import { isVerb, type Named, reading } from "./reading.js";
import { type Sentence, wordCount } from "./sentence.js";

/** What an order leaves behind: whether the thing itself goes or only a part of it, and whether the order binds. */
export function readEffect(found: Reading, block: Block, sentence: Sentence, named: Named): Reading {
  const { before } = sentence;
  if (named === "path" && TEST_LABEL.test(before.text))
    return { ...reading("change", { kind: "verb", word: before.text.trim() }), binding: true };
  if (found.voice !== "ordered" || named === "command") return found;
  if (found.action === "delete" && !removesWhole(found, block, sentence, named)) return { ...found, action: "change" };
  // In "extend the `a.ts` line", the name only says which line.
  if (found.cue.kind === "verb" && found.action === "change" && isModifier(sentence))
    return { ...found, explicit: false };
  // "Add `a.ts` support" adds to a file as often as it adds one.
  if (named === "path" && /^add$/i.test(found.cue.word ?? "") && !WHOLE_OBJECT.test(sentence.after.text))
    return { ...found, explicit: false };
  const direct = found.explicit || (named === "path" && isDestination(sentence));
  const binds = direct && isImperative(sentence) && !LEADS_BEHAVIOUR.test(block.leads.at(-1)?.slice(-200) ?? "");
  return binds ? { ...found, binding: true } : found;
}

/** "Create `x`", but not "the installer creates `x`", "create `x` or `y`" or "add `x` checks". */
function isImperative({ before, after }: Sentence): boolean {
  const hedged = before.keywords.some(({ role }) => role === "hedge" || role === "absent");
  if (hedged || AS_DEPENDENCY.test(after.text) || !WHOLE_OBJECT.test(after.text) || /\([^)]*$/.test(before.text))
    return false;
  const verbs = before.keywords.filter((word) => isVerb(word) && word.role !== "exists" && word.role !== "use");
  const opening = before.text.slice(0, verbs[0]?.start).replace(BEFORE_IMPERATIVE, "");
  const [first, ...rest] = verbs;
  // In "update the installer to create `x`", it is the installer that creates.
  const indirect = first?.role === "modify" && rest.some(({ role }) => role !== "modify");
  return wordCount(opening) === 0 && !indirect && !verbs.some(({ word }) => DESCRIBES.test(word));
}

const isModifier = ({ before, after }: Sentence) => /\bthe\s+$/i.test(before.text) && !WHOLE_OBJECT.test(after.text);

/** "Create the model in `x`" and "add tests to `x`": the file may be new or old, and is there afterwards. */
function isDestination({ before }: Sentence): boolean {
  const [verb, ...rest] = before.keywords.filter(({ role }) => role !== "with");
  const writes = WRITES_CODE.test(verb?.word ?? "") && rest.length === 1 && rest[0]?.role === "in";
  return (writes && wordCount(before.text.slice(rest[0]?.end)) === 0) || ADDS_TESTS.test(before.text);
}

/** "Delete `a.ts`", but not "remove the `a.ts` import", or `a.ts` listed under "Remove the old routes". */
function removesWhole({ cue }: Reading, block: Block, { before, after }: Sentence, named: Named): boolean {
  if (A_USE.test(after.text) || TIDIES.test(cue.word ?? "")) return false;
  if (named !== "path") return true;
  if (OUT_OF.test(after.text) || before.keywords.some(({ role }) => role === "in" || role === "from")) return false;
  return cue.kind !== "heading" || block.kind !== "prose" || REMOVED_FILES.test(cue.word ?? "");
}
