import { readAside, readContext } from "./context.js";
import { asObject, follows, type Named, PASSING, reading } from "./reading.js";
import { type Cue, NAME, sentenceAround, type Words, wordCount } from "./sentence.js";
import type { Block, Intent, Reading } from "./types.js";
import type { CueRole } from "./vocabulary/cues.js";

const VERBS: readonly CueRole[] = ["new", "create", "add", "modify", "delete", "move", "exists", "use"];
const PREPOSITIONS: readonly CueRole[] = ["in", "to", "from", "beside", "with"];
/** How many words may stand between a verb and its object: "update the old helper x". */
const REACH = 3;

const marked = (intent: Intent, firm: boolean, cue: Cue) => reading(intent, firm, `it is marked "${cue.word}"`);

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
    readContext(block, start, opens, named) ??
    PASSING;
  if (found.intent === "create" || found.intent === "none") return found;
  return readDoubt(before, after) ?? readAside(block) ?? found;
}

/** "`x` (new)", "`x` - existing", and the verb that follows its object in Japanese and Korean. */
function readMark(after: Words): Reading | undefined {
  const [cue] = after.cues;
  if (!cue) return undefined;
  const gap = after.text.slice(0, cue.start);
  if (/^\s*[をの을를]/.test(gap) && gap.length < 12 && VERBS.includes(cue.role)) return asObject(cue, gap.length < 4);
  if (!/^\s*[(（[:：—–#←-]+\s*(?:an? )?$/.test(gap)) return undefined;
  const alone = /^\s*(?:files?\s*)?(?:[)）\],，:：;—–-]|$)/.test(after.text.slice(cue.end));
  if (cue.role === "new") return marked("create", alone, cue);
  return alone && VERBS.includes(cue.role) && cue.role !== "use"
    ? marked(asObject(cue, true).intent, true, cue)
    : undefined;
}

function readVerb(before: Words, named: Named): Reading | undefined {
  const closed = [...before.text.matchAll(/\([^()]*\)|（[^（）]*）/g)];
  const cues = before.cues.filter(
    ({ start }) => !closed.some(({ 0: text, index }) => index < start && start < index + text.length),
  );
  const last = cues.at(-1);
  const gapAfter = (cue: Cue) => before.text.slice(cue.end).replace(/\([^()]*\)|（[^（）]*）|\band\b/g, "");
  const near = (cue: Cue) => wordCount(gapAfter(cue)) <= REACH && !/[(（—–]| - |§[^§]*[:：]/.test(gapAfter(cue));
  if (last?.role === "to" && !/\p{L}/u.test(last.word) && near(last)) return follows("create", false, last);

  const verb = cues.findLast(({ role }) => VERBS.includes(role));
  if (!verb) return undefined;
  const preposition = cues.findLast(({ role, start }) => start > verb.start && PREPOSITIONS.includes(role));
  // "Create or update x" and "create/modify x" do not say which.
  const rival = cues.findLast(({ role, end }) => end <= verb.start && ["new", "create", "add"].includes(role));
  if (rival && /^\s*(\/|or|and|&|,|\+)\s*$/.test(before.text.slice(rival.end, verb.start)))
    return follows("create", false, rival);
  if (!preposition)
    return near(verb) || asObject(verb, false).intent === "create"
      ? asObject(verb, near(verb))
      : follows(verb.role === "exists" ? "exists" : "possible", false, verb);

  const close = near(preposition);
  const adjacent = before.text.slice(verb.end, preposition.start).trim() === "";
  const makes = verb.role === "new" || verb.role === "create";
  const phrase = (intent: Intent, firm = false) =>
    reading(intent, firm, `it follows "${verb.word}${adjacent ? "" : " ..."} ${preposition.word}"`);
  if (verb.role === "exists")
    return phrase(close ? "exists" : "passing", close && named === "path" && preposition.role === "in");
  if (verb.role === "use") return close && named === "path" ? phrase("exists") : undefined;
  if (!close || preposition.role === "with") return phrase(verb.role === "delete" ? "possible" : "create");
  if (preposition.role === "from")
    return phrase("exists", named === "path" && (verb.role === "move" || verb.role === "delete"));
  if (preposition.role === "beside") return phrase("exists");
  if (makes) return phrase(named === "path" ? "create" : "possible");
  if (verb.role === "add") return phrase("modify");
  if (preposition.role === "to")
    return adjacent && verb.role === "modify" && /s$/.test(verb.word) ? phrase("modify") : phrase("create");
  return phrase("modify", named === "path" && verb.role !== "move");
}

/** With no verb before it: "In `x`, change", "`x` currently does", "`x` - update the header". */
function readPredicate(before: Words, after: Words, named: Named): Reading | undefined {
  const verb = after.cues.find(({ role }) => VERBS.includes(role));
  const gap = after.text.slice(0, verb?.start);
  const place = before.cues.findLast(
    ({ role, end }) => (role === "in" || role === "beside") && wordCount(before.text.slice(end)) <= 1,
  );
  if (place && wordCount(before.text.slice(0, place.start).replace(/^[^:：]*[:：]/, "")) === 0) {
    const why = `the plan works "${place.word}" it`;
    if (verb?.role === "create" || verb?.role === "new")
      return reading(named === "path" ? "create" : "possible", false, why);
    return reading("modify", verb !== undefined && verb.role !== "use", why);
  }
  if (!verb || wordCount(gap) > 2 || gap.includes(NAME)) return undefined;
  const why = `it is followed by "${verb.word}"`;
  if (verb.role === "exists")
    return reading("exists", /^[\s)]*(is |are )?$/.test(gap) && /^(al|cur|exists|def|loc|liv)/i.test(verb.word), why);
  return verb.role === "new" ? reading("create", false, why) : undefined;
}

/** Negations, conditions and examples, which outweigh any verb. */
function readDoubt(before: Words, after: Words): Reading | undefined {
  const clause = Math.max(
    ...[...before.text.matchAll(/ [—–-] |,? (?:but|so|then) |\)/g)].map(({ index }) => index),
    -1,
  );
  const earlier = before.cues.filter(({ start }) => start > clause);
  const denial =
    earlier.find(({ role, end }) => role === "absent" && wordCount(before.text.slice(end)) <= 2 * REACH) ??
    after.cues.find(
      ({ role, start, word }) =>
        role === "absent" && !/^no$/i.test(word) && wordCount(after.text.slice(0, start)) <= REACH,
    );
  if (denial) return reading("none", true, `the plan says "${denial.word}"`);
  const hedge =
    earlier.find(({ role }) => role === "hedge") ??
    after.cues.find(({ role, start }) => role === "hedge" && wordCount(after.text.slice(0, start)) === 0);
  return hedge && reading("possible", false, `the plan says "${hedge.word}"`);
}
