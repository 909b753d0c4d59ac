import { CUT } from "../../code/excerpt.js";
import { type Language, languageOf } from "../../code/languages.js";
import { blank } from "../../code/masks.js";
import type { Definition } from "../../code/types.js";
import { type Answer, absent, found, foundValue, unavailable } from "../../core/answer.js";
import { chunks, memoize, memoizeWeakly } from "../../core/collections.js";
import { count } from "../../core/text.js";
import { folderOf } from "../../repo/file-index.js";
import { isBuilt, isCode, isTestPath } from "../../repo/file-kinds.js";
import type { Text } from "../../repo/repository.js";
import type { Defined, Occurrence } from "../code.js";
import { codeOf, definedIn, lineAt, type Sources, siteIn, wordPattern } from "./sources.js";

/** How many files are read for one name, and how many parsed for its likeliest definition, or for all. */
const READ = 400;
const READ_AT_ONCE = 25;
const READ_FOR_TYPES = 2000;
const TRIED = 4;
const PARSED = 40;
/** How many places of one file are parsed for a name. */
const PLACES = 12;
const LONGEST_LINE = 400;

const NAME_LIST = /^(?:import|from \S+ import|(?:pub )?use|export(?: type)?(?= \{))[^{(;\n]*[{(][^})]{0,2000}/gm;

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
  for (let index = text.indexOf(word); index >= 0; index = text.indexOf(word, index + word.length)) {
    const end = index + word.length;
    if (/[\w$]/.test(text.charAt(index - 1) + text.charAt(end))) continue;
    const [before, after] = [
      text.slice(Math.max(0, index - LONGEST_LINE), index),
      text.slice(end, index + LONGEST_LINE),
    ];
    const lineEnd = after.indexOf("\n");
    yield {
      index,
      before: before.slice(before.lastIndexOf("\n") + 1),
      after: lineEnd < 0 ? after : after.slice(0, lineEnd),
    };
  }
}

/** Where each list of imported or exported names starts and ends. */
const listsOf = memoizeWeakly(({ text }: Text) =>
  [...text.matchAll(NAME_LIST)].map(({ 0: list, index }) => [index, index + list.length] as const),
);

/** The places that look most like a definition, by the text alone, which is many times cheaper than parsing it. */
function likelyPlaces(file: Text, name: string): { score: number; offsets: number[] } {
  const places: number[][] = [[], [], []];
  for (const { index, before, after } of placesOf(file.text, name)) {
    const score = resemblance(before, after, /^[A-Z]/.test(name));
    if (score > 0 && !listsOf(file).some(([start, end]) => start <= index && index < end)) places[score]?.push(index);
  }
  const score = Math.max(
    0,
    places.findLastIndex((offsets) => offsets.length > 0),
  );
  return { score, offsets: places.toReversed().flat() };
}

const likelihood = (file: Text, name: string) => likelyPlaces(file, name).score;

/** The files that a plan names, which a look-up tries first. */
export class Near {
  private readonly files: Set<string>;
  private readonly folders: Set<string>;
  private readonly distance = memoize(
    (path: string) =>
      (this.files.has(path) ? 0 : this.folders.has(folderOf(path)) ? 1 : 2) +
      (isTestPath(path) ? 3 : 0) +
      (isCode(path) ? 0 : 6) +
      (isBuilt(path) ? 12 : 0),
  );

  constructor(paths: string[]) {
    this.files = new Set(paths);
    this.folders = new Set([...paths, ...paths.map(folderOf)]);
  }

  has(path: string): boolean {
    return this.files.has(path);
  }

  /** These files first, then their neighbours, and tests last. */
  sort(paths: string[]): string[] {
    return paths.toSorted((a, b) => this.distance(a) - this.distance(b));
  }
}

export async function definition(sources: Sources, name: string, near: Near): Promise<Defined | undefined> {
  const paths = near.sort(await sources.codeHolding(name)).slice(0, READ);
  let [tries, local] = [TRIED, undefined as Defined | undefined];
  const doubtful: Candidate[] = [];
  const attempt = async ({ text, offsets }: Candidate) => {
    const all = tries-- > 0 ? await definedAround(sources, text, offsets.slice(0, PLACES), name) : [];
    local ??= all[0];
    const best = all.find((each) => !each.local && !each.owner) ?? all.find((each) => !each.local);
    return best ?? (local && near.has(local.path) ? local : undefined);
  };
  // Files are read a few at a time, nearest first, until one surely defines it. Doubtful ones and tests come last.
  for (const some of chunks(paths, READ_AT_ONCE)) {
    const candidates = (await sources.texts(some))
      .map((text): Candidate => {
        const { score, offsets } = likelyPlaces(text, name);
        return {
          text,
          offsets,
          score: score && score + (near.has(text.path) ? 1.5 : 0) - (isTestPath(text.path) ? 0.9 : 0),
        };
      })
      .sort((a, b) => b.score - a.score);
    for (const candidate of candidates) {
      const defined = candidate.score >= 2 ? await attempt(candidate) : undefined;
      if (defined) return defined;
      if (candidate.score > 0 && candidate.score < 2) doubtful.push(candidate);
    }
  }
  for (const candidate of doubtful.sort((a, b) => b.score - a.score)) {
    const defined = await attempt(candidate);
    if (defined) return defined;
  }
  return local;
}

interface Candidate {
  text: Text;
  offsets: number[];
  score: number;
}

async function definedAround(sources: Sources, text: Text, offsets: number[], name: string): Promise<Defined[]> {
  const file = await sources.parseAround(text, offsets);
  return file ? definedIn(file, (each) => each.name === name) : [];
}

export async function definitions(sources: Sources, name: string, language?: Language): Promise<Answer<Defined[]>> {
  const [paths, { unread }] = await Promise.all([sources.codeHolding(name, language), sources.holders(name)]);
  const likely =
    paths.length > READ ? undefined : (await sources.texts(paths)).filter((text) => likelihood(text, name) > 0);
  if (!likely || likely.length > PARSED)
    return unavailable(`${count(paths.length, "file")} hold the word, too many to parse`);
  const inFiles = likely.map(async (text) => {
    const some = await definedAround(sources, text, likelyPlaces(text, name).offsets, name);
    // Whether a type's members can be listed depends on its whole body.
    if (!some.some(({ kind, open }) => kind === "type" && open === CUT)) return some;
    return (await sources.parseAll([text])).flatMap((file) => definedIn(file, (each) => each.name === name));
  });
  const all = (await Promise.all(inFiles)).flat();
  if (all.length > 0) return found(all);
  if (unread.length > 0) return unavailable(`${unread[0]} could not be searched`);

  const other = !language && (await sources.holders(name)).paths.find((path) => isCode(path) && !languageOf(path));
  if (other) return unavailable(`${other} holds the word, in a language with no grammar`);
  const files = await sources.parseAll(likely);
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

/** The offsets at which a word seems to stand outside comments and strings. */
const usesIn = ({ text }: Text, word: string): number[] =>
  [...placesOf(text, word)].flatMap(({ index, before }) =>
    /\/\/|#\s|\/\*|^\s*\*|["'`]/.test(before.replace(/(["'`]).*?\1/g, "")) ? [] : index,
  );

export async function occurrence(sources: Sources, word: string, near: Near): Promise<Occurrence | undefined> {
  const texts = await sources.texts(near.sort((await sources.holders(word)).paths).slice(0, READ));
  const parsable = texts.filter(({ path }) => languageOf(path) && !isBuilt(path));
  const inCode: Text[] = [];
  for (const text of parsable) if (inCode.length < TRIED && usesIn(text, word).length > 0) inCode.push(text);
  // Any use will do, so the shortest of the nearest is parsed.
  const tried = inCode.length > 0 ? inCode.sort((a, b) => a.text.length - b.text.length) : parsable.slice(0, TRIED);
  const pattern = wordPattern(word);
  const places: Occurrence[] = [];
  const note = (file: Text, text: string, where: Occurrence["in"]) => {
    const index = text.search(pattern);
    if (index >= 0) places.push({ ...siteIn(file, lineAt(text, index)), in: where });
  };
  for (const text of tried) {
    const offsets = inCode.length > 0 ? usesIn(text, word) : [...placesOf(text.text, word)].map(({ index }) => index);
    const part = await sources.parseAround(text, offsets.slice(0, PLACES));
    // What looks like code is called a comment only on the word of a whole parse, since a block may rest on it.
    const file = inCode.length > 0 && part && !pattern.test(codeOf(part)) ? await sources.parse(text) : part;
    if (file) note(file, codeOf(file), "code");
    if (places.at(-1)?.in === "code") break;
    if (file) note(file, blank(file.text, file.outline.comments), "string");
    note(text, text.text, file && !(file.outline.broken && inCode.length > 0) ? "comment" : "text");
  }
  const plain = texts.find(({ path }) => !languageOf(path) || isBuilt(path));
  if (plain) note(plain, plain.text, "text");
  const order = ["code", "string", "text", "comment"];
  return places.sort((a, b) => order.indexOf(a.in) - order.indexOf(b.in))[0];
}
