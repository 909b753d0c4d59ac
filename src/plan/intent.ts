import { readAside, readContext } from "./context.js";
import { readDoubt } from "./doubt.js";
import { asObject, follows, isPreposition, isVerb, type Named, PASSING, REACH, reading } from "./reading.js";
import { type Cue, NAME, sentenceAround, type Words, wordCount } from "./sentence.js";
import type { Block, Intent, Reading } from "./types.js";
import type { CueRole } from "./wording/cues.js";

const CHANGES: CueRole[] = ["modify", "delete", "move"];
/** All up to the start of a clause, and the numbers and tags that label a task. */
const BEFORE_ORDER = /^.*(?:[,，:：;(§—–+]|\b(?:and|then|to|will|must|should|also|we)\b)|\[[^\]]*\]|\b[A-Z]+\d+/gs;
const BRACKETED = /\([^()]*\)|（[^（）]*）/g;

/**
 * What the plan means by the name between two offsets of a block. The nearest words win: a mark on the name, then
 * the verb that governs it, then what is said of it, then the table, list and headings around it.
 */
export function intentAt(block: Block, start: number, end: number, named: Named = "name"): Reading {
  const { before, after } = sentenceAround(block, start, end);
  const opens = wordCount(before.text.replace(/^[^:：]{0,20}[:：]|\band\b/g, "")) === 0;
  const found =
    readMark(after) ??
    readVerb(before, named) ??
    readPredicate(before, after, named) ??
    (named === "command" ? undefined : readContext(block, start, opens, named)) ??
    PASSING;
  // "Generate the migration: `make migration`" says what the command does.
  if (found.intent === "create") return named === "command" && /[:：]\s*$/.test(before.text) ? PASSING : found;
  // What finished work removed is rightly gone.
  if (block.ticked && (found.intent === "delete" || before.cues.findLast(isVerb)?.role === "move"))
    return reading("possible", false, "its task is ticked");
  return readDoubt(before, after) ?? readAside(block) ?? found;
}

/** "`x` (new)", "`x` - existing", and the verb that follows its object in Japanese and Korean. */
function readMark(after: Words): Reading | undefined {
  const [cue] = after.cues;
  if (!cue || !isVerb(cue)) return undefined;
  const gap = after.text.slice(0, cue.start);
  if (/^\s*[を을를]/.test(gap) && gap.length < 12) return asObject(cue, gap.length < 4);
  if (!/^\s*[(（[:：—–#←-]+\s*(?:an? )?$/.test(gap)) return undefined;
  const alone = /^\s*(?:files?\s*)?(?:[)）\],，:：;—–-]|$)/.test(after.text.slice(cue.end));
  if (cue.role === "use" || (!alone && (cue.role !== "new" || cue.ambiguous))) return undefined;
  return reading(asObject(cue, true).intent, alone, `it is marked "${cue.word}"`);
}

/** The last verb before the name, and the preposition between them that says what part the name plays. */
function readVerb(before: Words, named: Named): Reading | undefined {
  const asides = [...before.text.matchAll(BRACKETED)];
  const cues = before.cues.filter(
    ({ start }) => !asides.some(({ 0: text, index }) => index < start && start < index + text.length),
  );
  const gapAfter = (cue: Cue) =>
    before.text
      .slice(cue.end)
      .replace(BRACKETED, "")
      .replace(/\band\b/g, "");
  const near = (cue: Cue) =>
    wordCount(gapAfter(cue)) <= REACH && !/[(（—–]| - |§[^§]*[:：]|[:：]\s*\p{L}/u.test(gapAfter(cue));
  const last = cues.at(-1);
  if (last?.role === "to" && !/\p{L}/u.test(last.word) && near(last)) return follows("create", false, last);

  // "A file named x" makes x, but "remove the named constants: x" does not.
  const verb = cues.findLast(
    (cue) => isVerb(cue) && !(cue.role === "new" && cue.ambiguous && wordCount(gapAfter(cue)) > 0),
  );
  if (!verb) return undefined;
  // "Create or update x" does not say which, and in "add the missing x" the first verb governs.
  const rival = cues.findLast(
    (cue) => cue.end <= verb.start && isVerb(cue) && asObject(cue, false).intent === "create",
  );
  if (rival && /^\s*(\/|or|and|&|,|\+)\s*$/.test(before.text.slice(rival.end, verb.start)))
    return follows("create", false, rival);

  // In "send a notice when tools change in x", "change" is not an order, and the first verb still governs.
  const isOrder =
    !CHANGES.includes(verb.role) || wordCount(before.text.slice(0, verb.start).replace(BEFORE_ORDER, "")) <= 1;
  if (!isOrder && rival) return follows("possible", false, rival);
  const found = readObject(verb, cues, before, near, named);
  return found && { ...found, firm: found.firm && isOrder };
}

function readObject(
  verb: Cue,
  cues: Cue[],
  before: Words,
  near: (cue: Cue) => boolean,
  named: Named,
): Reading | undefined {
  const preposition = cues.findLast((cue) => cue.start > verb.start && isPreposition(cue));
  if (preposition) return readPhrase(verb, preposition, before, near(preposition), named);
  // "The updated x" and "y extends x" are as often about something new.
  if (near(verb) && verb.ambiguous && verb.role === "modify" && named === "name")
    return follows("possible", false, verb);
  if (near(verb))
    return verb.role === "use" && named === "path" ? follows("exists", false, verb) : asObject(verb, true);
  const { intent } = asObject(verb, false);
  if (intent === "passing") return undefined;
  return follows(intent === "create" || intent === "exists" ? intent : "possible", false, verb);
}

/** "Add a flag to x", "replace y with x", "defined in x". */
function readPhrase(verb: Cue, preposition: Cue, before: Words, near: boolean, named: Named): Reading | undefined {
  const between = before.text.slice(verb.end, preposition.start);
  const adjacent = between.trim() === "";
  const file = named === "path";
  const phrase = (intent: Intent, firm = false) =>
    reading(intent, firm, `it follows "${verb.word}${adjacent ? "" : " ..."} ${preposition.word}"`);
  const { role } = preposition;

  if (verb.role === "use") return near && file ? phrase("exists") : undefined;
  if (verb.role === "exists")
    return near && (file || role === "beside") ? phrase("exists", file && adjacent && role === "in") : undefined;
  if (!near || role === "with") return phrase(verb.role === "delete" || !near ? "possible" : "create");
  if (role === "from")
    return phrase("exists", file && wordCount(between) <= REACH && (verb.role === "move" || verb.role === "delete"));
  if (role === "beside") return phrase("exists");
  if (verb.role === "new" || verb.role === "create") return phrase(file ? "create" : "possible");
  if (verb.role === "add") return phrase("modify");
  // "Changes to x" are made in x, but what is changed "to x" becomes x.
  if (role === "to") return phrase(adjacent && verb.role === "modify" && verb.word.endsWith("s") ? "modify" : "create");
  return phrase(
    "modify",
    file && verb.role !== "move" && preposition.word !== "at" && !before.text.slice(preposition.end).includes(":"),
  );
}

/** With no verb before it: "In `x`, change", "`x` currently does", "`x` will have to change". */
function readPredicate(before: Words, after: Words, named: Named): Reading | undefined {
  const verb = after.cues.find(isVerb);
  const place = before.cues.findLast(
    ({ role, end }) =>
      (role === "in" || role === "beside" || role === "from") && wordCount(before.text.slice(end)) <= 1,
  );
  if (place && wordCount(before.text.slice(0, place.start).replace(/^[^:：]*[:：]/, "")) === 0) {
    const why = `the plan works "${place.word}" it`;
    if (verb?.role === "create" || verb?.role === "new")
      return reading(named === "path" ? "create" : "possible", false, why);
    return reading("modify", verb !== undefined && verb.role !== "use", why);
  }
  if (place && place.role !== "in" && (named === "path" || place.role === "beside"))
    return follows("exists", false, place);

  const gap = after.text.slice(0, verb?.start);
  if (!verb || gap.includes(NAME)) return undefined;
  const why = `it is followed by "${verb.word}"`;
  if (/\b(will|must|should|needs?|has|have)\b/.test(gap) && wordCount(gap) <= 2 * REACH) {
    return verb.role === "use" ? undefined : reading(asObject(verb, false).intent, false, why);
  }
  if (wordCount(gap) > 2) return undefined;
  if (verb.role === "new") return reading("create", false, why);
  const statesPresence =
    verb.role === "exists" && /^(already|current|exist|defined|located|lives|[^a-z])/i.test(verb.word);
  return statesPresence ? reading("exists", /^[\s()]*(is |are )?$/.test(gap), why) : undefined;
}
