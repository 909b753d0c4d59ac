import { type Language, languageOf } from "../../code/languages.js";
import { blank } from "../../code/masks.js";
import type { Definition } from "../../code/types.js";
import { type Answer, absent, found, foundValue, unavailable } from "../../core/answer.js";
import { count, escapeRegExp } from "../../core/text.js";
import { folderOf } from "../../repo/file-index.js";
import { isBuilt, isCode, isTestPath } from "../../repo/file-kinds.js";
import type { Text } from "../../repo/repository.js";
import type { Defined, Occurrence } from "../code.js";
import { codeOf, definedIn, lineAt, type Sources, siteIn, wordPattern } from "./sources.js";

/** How many files are read for one name, and how many parsed for its likeliest definition, or for all. */
const READ = 400;
const READ_FOR_TYPES = 2000;
const TRIED = 4;
const PARSED = 40;
const LONGEST_LINE = 400;

const KEYWORD =
  /\b(?:actor|class|const|def|enum|fn|fun|func|function|interface|let|mod|module|namespace|object|protocol|record|static|struct|trait|type|typealias|val|var|define|macro_rules!)(?:\s+mut|\s*\([^)]*\)|\s+[\w<>?]+\.)?[\s*]*$/;
const USE_BEFORE =
  /(?:^\s*(?:\/\/|#\s|\*\s|\/\*|import\b|from\b|use\b|export\s+(?:type\s+)?\{).*|\b(?:return|await|new|yield|throw|raise|if|in|of|as|is|not|and|or|else|assert|extends|implements|typeof|with|for|while)\s+|(?<!self|this|cls)\.|(?:[=!+<"'`/-]|[^:]:|=>|&&|\|\|)\s*)$/;

/** How much one line looks like a definition of the word at an offset: 2 surely, 1 perhaps, 0 not at all. */
function resemblance(before: string, after: string, isCapital: boolean): number {
  if (/^\s*(?:\/\/|#\s|\*\s|\/\*|import\b)/.test(before)) return 0;
  if (KEYWORD.test(before)) return 2;
  if (/\b(?:self|this|cls)(?:\.|->)$/.test(before)) return /^\s*(?::.*)?=(?!=)/.test(after) ? 1 : 0;
  if (/[{,]\s*\w+:\s*$/.test(before) && /^\s*[,}].*=/.test(after)) return 1;
  if (USE_BEFORE.test(before) || /^\./.test(after)) return 0;
  // A call that is a whole statement ends in a semicolon, a callback or an object. A method's head does not.
  if (before.trim() === "" && /^\(/.test(after) && !isCapital)
    return /^\((?:\(|async\b|["'`]|.*\);$)/.test(after) && !/\):/.test(after) ? 0 : 1;
  return /[([]\s*$/.test(before) && !/^\s*[,\]].*=|^\s*:/.test(after) ? 0 : 1;
}

/** Each place where a word stands, with the rest of its line. */
function* placesOf(text: string, word: string) {
  for (const { index } of text.matchAll(wordPattern(word, "g"))) {
    const before = text.slice(Math.max(0, index - LONGEST_LINE), index);
    const after = text.slice(index + word.length, index + LONGEST_LINE).split("\n", 1)[0] ?? "";
    yield { index, before: before.slice(before.lastIndexOf("\n") + 1), after };
  }
}

/** Judges by the text alone, which is many times cheaper than parsing it. */
function likelihood({ text }: Text, name: string): number {
  const listed = new RegExp(
    `^(?:import|from \\S+ import|(?:pub )?use|export(?: type)?(?= \\{))[^{(;\\n]*[{(][^})]{0,2000}?\\b${escapeRegExp(name)}\\b`,
    "gm",
  );
  let best = 0;
  for (const { before, after } of placesOf(text.replace(listed, ""), name)) {
    best = Math.max(best, resemblance(before, after, /^[A-Z]/.test(name)));
    if (best === 2) break;
  }
  return best;
}

/** The given files first, then their neighbours, and tests last. */
function byNearness(paths: string[], near: string[]): string[] {
  const [files, folders] = [new Set(near), new Set([...near, ...near.map(folderOf)])];
  const distance = (path: string) =>
    (files.has(path) ? 0 : folders.has(folderOf(path)) ? 1 : 2) +
    (isTestPath(path) ? 3 : 0) +
    (isCode(path) ? 0 : 6) +
    (isBuilt(path) ? 12 : 0);
  return paths
    .map((path) => ({ path, distance: distance(path) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ path }) => path);
}

export async function definition(sources: Sources, name: string, near: string[] = []): Promise<Defined | undefined> {
  const texts = await sources.texts(byNearness(await sources.codeHolding(name), near).slice(0, READ));
  const isNear = new Set(near);
  const candidates = texts
    .map((text) => ({ text, score: likelihood(text, name) }))
    .filter(({ score }) => score > 0)
    .map(({ text, score }) => ({
      text,
      score: score + (isNear.has(text.path) ? 1.5 : 0) - (isTestPath(text.path) ? 1.2 : 0),
    }))
    .sort((a, b) => b.score - a.score);
  let local: Defined | undefined;
  for (const { text } of candidates.slice(0, TRIED)) {
    const file = await sources.parse(text);
    const all = file ? definedIn(file, (each) => each.name === name) : [];
    const best = all.find((each) => !each.local && !each.owner) ?? all.find((each) => !each.local);
    if (best) return best;
    local ??= all[0];
    if (local && isNear.has(local.path)) break;
  }
  return local;
}

export async function definitions(sources: Sources, name: string, language?: Language): Promise<Answer<Defined[]>> {
  const [paths, { unread }] = await Promise.all([sources.codeHolding(name, language), sources.holders(name)]);
  const likely =
    paths.length > READ ? undefined : (await sources.texts(paths)).filter((text) => likelihood(text, name) > 0);
  if (!likely || likely.length > PARSED)
    return unavailable(`${count(paths.length, "file")} hold the word, too many to parse`);
  const files = await sources.parseAll(likely);
  const all = files.flatMap((file) => definedIn(file, (each) => each.name === name));
  if (all.length > 0) return found(all);
  if (unread.length > 0) return unavailable(`${unread[0]} could not be searched`);

  const other = !language && (await sources.holders(name)).paths.find((path) => isCode(path) && !languageOf(path));
  if (other) return unavailable(`${other} holds the word, in a language with no grammar`);
  for (const { path } of likely) {
    const doubt = (await sources.doubt(path)) ?? files.find((file) => file.path === path && file.outline.open);
    if (doubt)
      return unavailable(typeof doubt === "string" ? doubt : `${path} holds the word, and ${doubt.outline.open}`);
  }
  return absent;
}

export async function types(sources: Sources, name: string, language?: Language): Promise<Defined[]> {
  const isType = (each: Definition) => each.name === name && each.kind === "type" && !each.local;
  const texts = await sources.texts((await sources.codeHolding(name, language)).slice(0, READ_FOR_TYPES));
  const declaring = texts.filter((text) => likelihood(text, name) === 2);
  const all = (await sources.parseAll(declaring.slice(0, PARSED))).flatMap((file) => definedIn(file, isType));
  // No keyword stands before the name in C's `typedef`, or in one of Go's `type ( … )`.
  const mayLackKeyword = texts.some(({ text }) => /^(?:typedef\b|type \()/m.test(text));
  return all.length > 0 && !mayLackKeyword
    ? all
    : (foundValue(await definitions(sources, name, language))?.filter(isType) ?? all);
}

export async function occurrence(sources: Sources, word: string, near: string[] = []): Promise<Occurrence | undefined> {
  const texts = await sources.texts(byNearness((await sources.holders(word)).paths, near).slice(0, READ));
  const looksLikeCode = ({ path, text }: Text) => {
    if (!languageOf(path) || isBuilt(path)) return false;
    for (const { before } of placesOf(text, word)) {
      if (!/\/\/|#\s|\/\*|^\s*\*|["'`]/.test(before.replace(/(["'`]).*?\1/g, ""))) return true;
    }
    return false;
  };
  const inCode = texts.filter(looksLikeCode);
  // Any use will do, so the shortest of the nearest is parsed.
  const first = inCode.slice(0, TRIED).sort((a, b) => a.text.length - b.text.length);
  const tried =
    first.length > 0 ? first : texts.filter(({ path }) => languageOf(path) && !isBuilt(path)).slice(0, TRIED);
  const pattern = wordPattern(word);
  const places: Occurrence[] = [];
  const note = (file: Text, text: string, where: Occurrence["in"]) => {
    const index = text.search(pattern);
    if (index >= 0) places.push({ ...siteIn(file, lineAt(text, index)), in: where });
  };
  for (const text of tried) {
    const file = await sources.parse(text);
    if (file) note(file, codeOf(file), "code");
    if (places.at(-1)?.in === "code") break;
    if (file) note(file, blank(file.text, file.outline.comments), "string");
    note(text, text.text, file ? "comment" : "text");
  }
  const plain = texts.find(({ path }) => !languageOf(path) || isBuilt(path));
  if (plain) note(plain, plain.text, "text");
  const order = ["code", "string", "text", "comment"];
  return places.sort((a, b) => order.indexOf(a.in) - order.indexOf(b.in))[0];
}
