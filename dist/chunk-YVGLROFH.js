import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  AMBIGUOUS_CUES,
  findAsides,
  findCues
} from "./chunk-VVIQCAAO.js";
import {
  memoizeWeakly
} from "./chunk-OC2OFPTY.js";

// src/plan/reading.ts
var REACH = 3;
var OBJECT_INTENTS = {
  new: "create",
  create: "create",
  add: "create",
  modify: "modify",
  move: "modify",
  delete: "delete",
  exists: "exists",
  use: "passing"
};
var isVerb = ({ role }) => role in OBJECT_INTENTS;
var isPreposition = ({ role }) => ["in", "to", "from", "beside", "with"].includes(role);
var presupposes = ({ intent }) => intent === "modify" || intent === "delete" || intent === "exists";
var PASSING = { intent: "passing", firm: false, why: "the plan names it" };
var reading = (intent, firm, why) => ({ intent, firm, why });
var follows = (intent, firm, cue) => reading(intent, firm, `it follows "${cue.word}"`);
function asObject(verb, direct) {
  const intent = OBJECT_INTENTS[verb.role] ?? "passing";
  return follows(intent, direct && intent !== "passing" && !verb.ambiguous, verb);
}

// src/plan/sentence.ts
var NAME = "\xA7";
var NAMES = /`[^`]*`|[\w@~$.-]*(?:\w\.[a-z]{2}|\w_\w|\/[\w.-]+\/|[a-z][A-Z]|\w\(\))[\w/.-]*(?:\(\))?/g;
var SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs|cf))[.!?;](?:\s|$)|[。；！？]| \| |\n(?=[A-Z@<]|§+\s*(?:\n|$))/g;
var WINDOW = 320;
var LONG_WORD = /\S{200,}/g;
var maskOf = memoizeWeakly(({ text }) => mask(text));
function mask(text) {
  const hide = (name) => NAME.repeat(name.length);
  return text.replaceAll(NAME, " ").replace(/`[^`]*`/g, hide).replace(LONG_WORD, hide).replace(NAMES, hide);
}
function toWords(masked) {
  const text = masked.replace(/§+/g, NAME);
  const cues = findCues(text.replace(/\be\.g\./gi, " eg ")).map((match) => {
    const word = text.slice(match.start, match.end);
    return { ...match, word, ambiguous: AMBIGUOUS_CUES.has(word.toLowerCase()) };
  });
  return { text, cues };
}
function wordsOf(text) {
  return toWords(/^[a-z_-]+$/.test(text) ? text.replace(/[_-]/g, " ") : mask(text.slice(0, WINDOW)));
}
function sentenceAround(block, start, end) {
  const masked = maskOf(block);
  const left = masked.slice(Math.max(0, start - WINDOW), end);
  const own = end - start;
  const opening = [...left.matchAll(SENTENCE_END)].findLast(({ index }) => index < left.length - own);
  const before = left.slice(opening ? opening.index + opening[0].length : 0, left.length - own);
  const [after = ""] = masked.slice(end, end + WINDOW).split(SENTENCE_END);
  return { before: toWords(before.replace(/[§@]+$/, "")), after: toWords(after.replace(/^§+/, "")) };
}
var wordCount = (text) => text.match(new RegExp("\\p{Script=Han}{1,2}|[\\p{L}]+", "gu"))?.length ?? 0;

// src/plan/context.ts
var LABEL_WORDS = 3;
var isAction = (cue) => isVerb(cue) && cue.role !== "use";
var isLabel = ({ text }) => wordCount(text) <= LABEL_WORDS && !text.includes(NAME);
function readContext(block, offset, opens, named) {
  const row = readRow(block, offset, named);
  if (row) return row;
  const headings = block.headings.slice(1).slice(-2);
  for (const text of [...block.leads.toReversed(), ...headings.reverse()]) {
    const found = readTitle(text, named, opens && (block.listed === true || block.kind === "row"));
    if (found?.intent === "create" && !opens) return reading("possible", false, found.why);
    if (found) return opens || found.intent === "exists" && named === "path" ? found : void 0;
  }
  return void 0;
}
function readRow({ cells = [] }, offset, named) {
  let end = 0;
  const own = cells.find(({ text }) => {
    end += text.length + " | ".length;
    return offset < end;
  });
  if (!own) return void 0;
  const first = cells.find(({ text }) => wordsOf(text).text.includes(NAME));
  for (const cell of own === first ? cells.filter((other) => other !== own) : []) {
    const words = wordsOf(cell.text);
    const verb = words.cues.find(isAction);
    if (!verb || wordCount(words.text.slice(0, verb.start)) > 0) continue;
    const why = `its row says "${verb.word}"`;
    if (isLabel(words) && wordCount(words.text) <= 2) return readTitle(cell.text, named, true, why);
    if (verb.role === "new" || verb.role === "create") return reading("create", false, why);
    if (verb.role !== "exists") return reading("modify", false, why);
  }
  return readTitle(own.header, named, false, `its column is "${own.header}"`);
}
function readTitle(title, named, direct, why = `it stands under "${title.slice(0, 60).trim()}"`) {
  const words = wordsOf(title);
  if (isLabel(words) && words.cues.some(({ role }) => role === "absent")) return reading("none", true, why);
  const negated = (verb2) => words.cues.some(
    ({ role, end }) => role === "hedge" && end <= verb2.start && wordCount(words.text.slice(end, verb2.start)) < REACH - 1
  );
  const verbs = words.cues.filter((cue) => isAction(cue) && !negated(cue));
  const verb = verbs.find((cue) => asObject(cue, false).intent === "create") ?? verbs[0];
  if (!verb) return void 0;
  const plain = direct && isLabel(words) && verbs.length === 1 && verb.role !== "move" && title !== "files_modified";
  const { intent, firm } = asObject(verb, plain);
  if (named === "name" && intent === "modify" && verb.role !== "move")
    return reading(isLabel(words) ? "passing" : "possible", false, why);
  return reading(intent, firm, why);
}
function readAside({ headings, leads }) {
  const isAside = (text) => wordCount(text) <= 3 * LABEL_WORDS && findAsides(wordsOf(text).text).length > 0;
  const title = [...headings.slice(1), ...leads].find(isAside);
  return title === void 0 ? void 0 : reading("possible", false, `it stands under "${title}"`);
}

export {
  REACH,
  isVerb,
  isPreposition,
  presupposes,
  PASSING,
  reading,
  follows,
  asObject,
  NAME,
  wordsOf,
  sentenceAround,
  wordCount,
  readContext,
  readAside
};
