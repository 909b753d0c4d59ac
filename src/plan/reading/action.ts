import type { Action, Cue, Reading } from "../types.js";
import { BEFORE_ORDER, CODE_NOUN_FIRST, INDEFINITE, MODAL, STATES_PRESENCE } from "../wording/grammar.js";
import type { Role } from "../wording/keywords.js";
import {
  asObject,
  isCreating,
  isPreposition,
  isVerb,
  type Named,
  REACH,
  reading,
  supposed,
  verbCue,
} from "./reading.js";
import { type Keyword, NAME, type Sentence, type Words, wordCount } from "./sentence.js";

const CHANGES: Role[] = ["modify", "delete", "move"];
const BRACKETED = /\([^()]*\)|（[^（）]*）/g;

/** The nearest words win: a mark on the name, then the verb that governs it, then what is said of it. */
export function readAction({ before, after }: Sentence, named: Named): Reading | undefined {
  const found = readMark(after) ?? readVerb(before, named) ?? readPredicate(before, after, named);
  const isIntroduced =
    named === "name" &&
    !found?.explicit &&
    !before.keywords.some(({ role }) => role === "exists") &&
    INDEFINITE.test(before.text) &&
    CODE_NOUN_FIRST.test(after.text);
  return isIntroduced ? supposed({ kind: "phrase", word: "a" }, "create") : found;
}

/** "`x` (new)", "`x` - existing", and the verb that follows its object in Japanese and Korean. */
function readMark(after: Words): Reading | undefined {
  const [mark] = after.keywords;
  if (!mark || !isVerb(mark)) return undefined;
  const gap = after.text.slice(0, mark.start);
  if (/^\s*[を을를]/.test(gap) && gap.length < 12) return asObject({ ...mark, ambiguous: false }, gap.length < 4);
  if (/^\s*[にへ에]\s*$/.test(gap) && mark.role === "create") return reading("create", verbCue(mark));
  if (!/^\s*[(（[:：—–#←-]+\s*(?:an? )?$/.test(gap)) return undefined;
  const alone = /^\s*(?:files?\s*)?(?:[)）\],，:：;—–-]|$)/.test(after.text.slice(mark.end));
  if (mark.role === "use" || (!alone && (mark.role !== "new" || mark.ambiguous))) return undefined;
  return reading(asObject(mark, true).action, { kind: "mark", word: mark.word }, alone);
}

/** The last verb before the name, and the preposition between them that says what part the name plays. */
function readVerb(before: Words, named: Named): Reading | undefined {
  const asides = [...before.text.matchAll(BRACKETED)];
  const keywords = before.keywords
    .filter(({ start }) => !asides.some(({ 0: text, index }) => index < start && start < index + text.length))
    .filter((keyword, at, all) => !isAdjective(keyword, all[at - 1], before));
  const gapAfter = ({ end }: Keyword) =>
    before.text
      .slice(end)
      .replace(BRACKETED, "")
      .replace(/\band\b/g, "");
  const near = (keyword: Keyword) =>
    wordCount(gapAfter(keyword)) <= REACH && !/[(（—–]| - |§[^§]*[:：]|[:：]\s*\p{L}/u.test(gapAfter(keyword));
  const last = keywords.at(-1);
  if (last?.role === "to" && !/\p{L}/u.test(last.word) && near(last)) return reading("create", verbCue(last));

  // "A file named x" makes x, but "remove the named constants: x" does not.
  const verb = keywords.findLast(
    (each) => isVerb(each) && !(each.role === "new" && each.ambiguous && wordCount(gapAfter(each)) > 0),
  );
  if (!verb) return undefined;
  // "Create or update x" does not say which.
  const rival = keywords.findLast((each) => each.end <= verb.start && isCreating(each));
  if (rival && /^\s*(\/|or|and|&|,|\+)\s*$/.test(before.text.slice(rival.end, verb.start)))
    return reading("create", verbCue(rival));

  // In "send a notice when tools change in x", "change" is not an order, and the first verb still governs.
  const isOrder =
    !CHANGES.includes(verb.role) || wordCount(before.text.slice(0, verb.start).replace(BEFORE_ORDER, "")) <= 1;
  if (rival && (!isOrder || (verb.ambiguous && CHANGES.includes(verb.role)))) return supposed(verbCue(rival));
  const preposition = keywords.findLast((each) => each.start > verb.start && isPreposition(each));
  const found = preposition
    ? readPhrase(verb, preposition, before, near(preposition), named)
    : readObject(verb, near(verb), named);
  return found && { ...found, explicit: found.explicit && isOrder };
}

/** In "modify the existing x", the order governs x. */
function isAdjective({ role, start }: Keyword, verb: Keyword | undefined, { text }: Words): boolean {
  const isOrder = verb !== undefined && CHANGES.includes(verb.role) && !verb.ambiguous;
  return (
    role === "exists" && isOrder && /^\W*$/.test(text.slice(0, verb.start)) && text.slice(verb.end, start) === " the "
  );
}

function readObject(verb: Keyword, near: boolean, named: Named): Reading | undefined {
  if (verb.role === "use") {
    if (!near) return undefined;
    return named === "path" ? reading("use", verbCue(verb)) : asObject(verb, true);
  }
  // "The updated x" and "y extends x" are as often about something new.
  const mayBeNew = near ? verb.ambiguous && verb.role === "modify" && named === "name" : CHANGES.includes(verb.role);
  return mayBeNew ? supposed(verbCue(verb)) : asObject(verb, near);
}

/** "Add a flag to x", "replace y with x", "defined in x". */
function readPhrase(
  verb: Keyword,
  preposition: Keyword,
  before: Words,
  near: boolean,
  named: Named,
): Reading | undefined {
  const between = before.text.slice(verb.end, preposition.start);
  const adjacent = between.trim() === "";
  const file = named === "path";
  const cue: Cue = { kind: "verb", word: `${verb.word}${adjacent ? "" : " ..."} ${preposition.word}` };
  const as = (action: Action, explicit = false) => reading(action, cue, explicit);
  const { role } = preposition;

  if (verb.role === "use") return near && file ? as("use") : undefined;
  if (verb.role === "exists")
    return near && (file || role === "beside") ? as("use", file && adjacent && role === "in") : undefined;
  if (!near || role === "with") return verb.role === "delete" || !near ? supposed(cue) : as("create");
  if (role === "from")
    return as("use", file && wordCount(between) <= REACH && (verb.role === "move" || verb.role === "delete"));
  if (role === "beside") return as("use");
  if (verb.role === "new" || verb.role === "create") return file ? as("create") : supposed(cue);
  if (verb.role === "add") return as("change");
  // "Changes to x" are made in x, but what is changed "to x" becomes x.
  if (role === "to") return as(adjacent && verb.role === "modify" && verb.word.endsWith("s") ? "change" : "create");
  const labelled = before.text.slice(preposition.end).includes(":");
  return as("change", file && verb.role !== "move" && preposition.word !== "at" && !labelled);
}

/** With no verb before it: "In `x`, change", "`x` currently does", "`x` will have to change". */
function readPredicate(before: Words, after: Words, named: Named): Reading | undefined {
  const verb = after.keywords.find(isVerb);
  const place = before.keywords.findLast(
    ({ role, end }) =>
      (role === "in" || role === "beside" || role === "from") && wordCount(before.text.slice(end)) <= 1,
  );
  if (place && wordCount(before.text.slice(0, place.start).replace(/^[^:：]*[:：]/, "")) === 0) {
    const cue: Cue = { kind: "place", word: place.word };
    if (verb?.role === "create" || verb?.role === "new")
      return named === "path" ? reading("create", cue) : supposed(cue);
    // "From `x`:" stands over an excerpt.
    if (place.role === "from" && !verb) return reading("use", cue);
    return reading("change", cue, verb !== undefined && verb.role !== "use");
  }
  if (place && place.role !== "in" && (named === "path" || place.role === "beside"))
    return reading("use", verbCue(place));

  const gap = after.text.slice(0, verb?.start);
  if (!verb || gap.includes(NAME)) return undefined;
  const cue: Cue = { kind: "predicate", word: verb.word };
  if (MODAL.test(gap) && wordCount(gap) <= 2 * REACH)
    return verb.role === "use" ? undefined : asObject(verb, false, cue);
  if (wordCount(gap) > 2) return undefined;
  if (verb.role === "new") return reading("create", cue);
  const statesPresence = verb.role === "exists" && STATES_PRESENCE.test(verb.word);
  return statesPresence ? reading("use", cue, /^[\s()]*(is |are )?$/.test(gap)) : undefined;
}
