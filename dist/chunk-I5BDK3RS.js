import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  NAME,
  PASSING,
  REACH,
  asObject,
  follows,
  isPreposition,
  isVerb,
  readAside,
  readContext,
  reading,
  sentenceAround,
  wordCount
} from "./chunk-YVGLROFH.js";

// src/plan/doubt.ts
var CLAUSE_END = / [—–-] |,? (?:but|so|then) |\)/g;
function readDoubt(before, after) {
  const clause = [...before.text.matchAll(CLAUSE_END)].at(-1)?.index ?? -1;
  const earlier = before.cues.filter(({ start }) => start > clause);
  const gapAfter = (cue) => before.text.slice(cue.end);
  const gapBefore = (cue) => after.text.slice(0, cue.start);
  const governs = (cue) => wordCount(gapAfter(cue)) <= REACH && !earlier.some((next) => next.start > cue.start && isPreposition(next));
  const denial = earlier.find((cue) => cue.role === "absent" && governs(cue)) ?? after.cues.find(
    (cue) => cue.role === "absent" && !/^no$/i.test(cue.word) && wordCount(gapBefore(cue)) <= REACH && !after.cues.some((other) => other.start < cue.start && isVerb(other))
  );
  if (denial) return reading("none", true, `the plan says "${denial.word}"`);
  const hedge = earlier.find(
    (cue) => cue.role === "suppose" || (cue.role === "hedge" || cue.role === "absent") && wordCount(gapAfter(cue)) <= REACH + 1 && !/[:：]|§.* to /.test(gapAfter(cue))
  ) ?? after.cues.find((cue) => (cue.role === "hedge" || cue.role === "suppose") && wordCount(gapBefore(cue)) === 0);
  if (hedge) return reading("possible", false, `the plan says "${hedge.word}"`);
  const quoted = (before.text.match(/["“”]/g)?.length ?? 0) % 2 === 1 && wordCount(before.text.replace(/^.*["“]/s, "")) > 0;
  return quoted ? reading("possible", false, "it stands in quoted text") : void 0;
}

// src/plan/intent.ts
var CHANGES = ["modify", "delete", "move"];
var BEFORE_ORDER = /^.*(?:[,，:：;(§—–+]|\b(?:and|then|to|will|must|should|also|we)\b)|\[[^\]]*\]|\b[A-Z]+\d+/gs;
var BRACKETED = /\([^()]*\)|（[^（）]*）/g;
function intentAt(block, start, end, named = "name") {
  const { before, after } = sentenceAround(block, start, end);
  const opens = wordCount(before.text.replace(/^[^:：]{0,20}[:：]|\band\b/g, "")) === 0;
  const found = readMark(after) ?? readVerb(before, named) ?? readPredicate(before, after, named) ?? (named === "command" ? void 0 : readContext(block, start, opens, named)) ?? PASSING;
  if (found.intent === "create") return named === "command" && /[:：]\s*$/.test(before.text) ? PASSING : found;
  if (block.ticked && (found.intent === "delete" || before.cues.findLast(isVerb)?.role === "move"))
    return reading("possible", false, "its task is ticked");
  return readDoubt(before, after) ?? readAside(block) ?? found;
}
function readMark(after) {
  const [cue] = after.cues;
  if (!cue || !isVerb(cue)) return void 0;
  const gap = after.text.slice(0, cue.start);
  if (/^\s*[を을를]/.test(gap) && gap.length < 12) return asObject(cue, gap.length < 4);
  if (!/^\s*[(（[:：—–#←-]+\s*(?:an? )?$/.test(gap)) return void 0;
  const alone = /^\s*(?:files?\s*)?(?:[)）\],，:：;—–-]|$)/.test(after.text.slice(cue.end));
  if (cue.role === "use" || !alone && (cue.role !== "new" || cue.ambiguous)) return void 0;
  return reading(asObject(cue, true).intent, alone, `it is marked "${cue.word}"`);
}
function readVerb(before, named) {
  const asides = [...before.text.matchAll(BRACKETED)];
  const cues = before.cues.filter(
    ({ start }) => !asides.some(({ 0: text, index }) => index < start && start < index + text.length)
  );
  const gapAfter = (cue) => before.text.slice(cue.end).replace(BRACKETED, "").replace(/\band\b/g, "");
  const near = (cue) => wordCount(gapAfter(cue)) <= REACH && !new RegExp("[(\uFF08\u2014\u2013]| - |\xA7[^\xA7]*[:\uFF1A]|[:\uFF1A]\\s*\\p{L}", "u").test(gapAfter(cue));
  const last = cues.at(-1);
  if (last?.role === "to" && !new RegExp("\\p{L}", "u").test(last.word) && near(last)) return follows("create", false, last);
  const verb = cues.findLast(
    (cue) => isVerb(cue) && !(cue.role === "new" && cue.ambiguous && wordCount(gapAfter(cue)) > 0)
  );
  if (!verb) return void 0;
  const rival = cues.findLast(
    (cue) => cue.end <= verb.start && isVerb(cue) && asObject(cue, false).intent === "create"
  );
  if (rival && /^\s*(\/|or|and|&|,|\+)\s*$/.test(before.text.slice(rival.end, verb.start)))
    return follows("create", false, rival);
  const isOrder = !CHANGES.includes(verb.role) || wordCount(before.text.slice(0, verb.start).replace(BEFORE_ORDER, "")) <= 1;
  if (!isOrder && rival) return follows("possible", false, rival);
  const found = readObject(verb, cues, before, near, named);
  return found && { ...found, firm: found.firm && isOrder };
}
function readObject(verb, cues, before, near, named) {
  const preposition = cues.findLast((cue) => cue.start > verb.start && isPreposition(cue));
  if (preposition) return readPhrase(verb, preposition, before, near(preposition), named);
  if (near(verb) && verb.ambiguous && verb.role === "modify" && named === "name")
    return follows("possible", false, verb);
  if (near(verb))
    return verb.role === "use" && named === "path" ? follows("exists", false, verb) : asObject(verb, true);
  const { intent } = asObject(verb, false);
  if (intent === "passing") return void 0;
  return follows(intent === "create" || intent === "exists" ? intent : "possible", false, verb);
}
function readPhrase(verb, preposition, before, near, named) {
  const between = before.text.slice(verb.end, preposition.start);
  const adjacent = between.trim() === "";
  const file = named === "path";
  const phrase = (intent, firm = false) => reading(intent, firm, `it follows "${verb.word}${adjacent ? "" : " ..."} ${preposition.word}"`);
  const { role } = preposition;
  if (verb.role === "use") return near && file ? phrase("exists") : void 0;
  if (verb.role === "exists")
    return near && (file || role === "beside") ? phrase("exists", file && adjacent && role === "in") : void 0;
  if (!near || role === "with") return phrase(verb.role === "delete" || !near ? "possible" : "create");
  if (role === "from")
    return phrase("exists", file && wordCount(between) <= REACH && (verb.role === "move" || verb.role === "delete"));
  if (role === "beside") return phrase("exists");
  if (verb.role === "new" || verb.role === "create") return phrase(file ? "create" : "possible");
  if (verb.role === "add") return phrase("modify");
  if (role === "to") return phrase(adjacent && verb.role === "modify" && verb.word.endsWith("s") ? "modify" : "create");
  return phrase(
    "modify",
    file && verb.role !== "move" && preposition.word !== "at" && !before.text.slice(preposition.end).includes(":")
  );
}
function readPredicate(before, after, named) {
  const verb = after.cues.find(isVerb);
  const place = before.cues.findLast(
    ({ role, end }) => (role === "in" || role === "beside" || role === "from") && wordCount(before.text.slice(end)) <= 1
  );
  if (place && wordCount(before.text.slice(0, place.start).replace(/^[^:：]*[:：]/, "")) === 0) {
    const why2 = `the plan works "${place.word}" it`;
    if (verb?.role === "create" || verb?.role === "new")
      return reading(named === "path" ? "create" : "possible", false, why2);
    return reading("modify", verb !== void 0 && verb.role !== "use", why2);
  }
  if (place && place.role !== "in" && (named === "path" || place.role === "beside"))
    return follows("exists", false, place);
  const gap = after.text.slice(0, verb?.start);
  if (!verb || gap.includes(NAME)) return void 0;
  const why = `it is followed by "${verb.word}"`;
  if (/\b(will|must|should|needs?|has|have)\b/.test(gap) && wordCount(gap) <= 2 * REACH) {
    return verb.role === "use" ? void 0 : reading(asObject(verb, false).intent, false, why);
  }
  if (wordCount(gap) > 2) return void 0;
  if (verb.role === "new") return reading("create", false, why);
  const statesPresence = verb.role === "exists" && /^(already|current|exist|defined|located|lives|[^a-z])/i.test(verb.word);
  return statesPresence ? reading("exists", /^[\s()]*(is |are )?$/.test(gap), why) : void 0;
}

export {
  intentAt
};
