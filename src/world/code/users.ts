import { type Language, languageOf } from "../../code/languages.js";
import { lastPart } from "../../code/masks.js";
import type { Import } from "../../code/types.js";
import { foundValue } from "../../core/answer.js";
import { unique, uniqueBy } from "../../core/collections.js";
import { escapeRegExp } from "../../core/text.js";
import { baseName, folderOf, stemOf } from "../../repo/file-index.js";
import type { Text } from "../../repo/repository.js";
import type { Defined, Parsed, Scope, Site } from "../code.js";
import { definitions } from "./definitions.js";
import { membersOf } from "./members.js";
import type { Names } from "./names.js";
import { codeOf, definedIn, isSame, siteIn, wordPattern } from "./sources.js";
import { bindingOf, typeOfValue } from "./variables.js";

/** Past this many files, a list of users is of no use to an author, and the rest are not parsed. */
const MOST_FILES = 80;
/** The lines on which an import may start. */
const IMPORTING =
  /^[ \t]*(?:import|from|(?:pub(?:\(\w+\))? )?(?:use|mod)|export (?:type )?[{*])|\b(?:require|import)\(/gm;
const MOST_IMPORTS = 12;
/** In the other languages, a bare `total()` may call a method of the class around it. */
const ALWAYS_WRITES_RECEIVER = /^(?:typescript|python|go|rust|php)$/;

interface Use {
  offset: number;
  line: number;
  /** What stands before it: `cart` in `cart.total`, or `)` after a call. */
  receiver?: string;
  /** With its receivers. */
  written: string;
}

/** Where a word stands in code, outside imports. */
function usesOf(scope: Scope, word: string): Use[] {
  const code = codeOf(scope);
  let [line, counted] = [1, 0];
  return [...code.matchAll(wordPattern(word, "g"))].flatMap(({ index: offset }) => {
    for (; counted < offset; counted++) if (code[counted] === "\n") line++;
    if (scope.outline.imports.some((each) => each.module !== "" && each.line <= line && line <= each.endLine))
      return [];
    const before = code.slice(Math.max(0, offset - 120), offset);
    const receiver = /(?<![\w$])([\w$]+|[)\]])\s*(?:[?!]?\.|::|->)$|([)\]])\s*[?!]?\.$/.exec(before);
    const path = /(?<![\w$.:])(?:[\w$]+(?:\.|::))+$/.exec(before)?.[0] ?? (receiver ? ")." : "");
    return { offset, line, receiver: receiver?.[1] ?? receiver?.[2], written: path + word };
  });
}

const means = async (names: Names, file: Parsed, written: string, target: Defined) =>
  (await names.resolve(file, written)).some((each) => isSame(each, target));

async function firstUse(names: Names, file: Parsed, target: Defined): Promise<number | undefined> {
  const { definitions: own, imports } = file.outline;
  const namesakes = own.filter(({ name }) => name === target.name);
  const entries = imports.flatMap(({ module, names: taken }) => taken.map((entry) => ({ module, ...entry })));
  const imported = entries.filter(
    ({ module, name, as }) => module !== "" && (name === target.name || as === target.name),
  );
  // A local, a parameter or a key of that name may be what the bare word means.
  const isShadowed = own.some(
    (each) => (each.local && each.name === target.name) || each.parameters?.some(({ name }) => name === target.name),
  );
  const code = codeOf(file);
  const uses = unique([target.name, ...imported.flatMap(({ as }) => as ?? [])]).flatMap((word) =>
    usesOf(file, word).filter(
      ({ line, written, offset }) =>
        !namesakes.some((each) => each.line === line) &&
        (written !== word ||
          !(isShadowed || /^(?:\??:(?!:)|=(?!=))/.test(code.slice(offset + word.length, offset + word.length + 3)))),
    ),
  );
  for (const { written, line } of uniqueBy(uses, (use) => use.written)) {
    if (await means(names, file, written, target)) return line;
  }
  for (const { module, name, line } of imported) {
    const sites = foundValue(await names.imported(file, module, name)) ?? [];
    if (sites.some((site) => isSame(site as Defined, target))) return line;
  }
  return undefined;
}

/** Where a receiver's value comes from: the constructor in `Cart().total`, or the declaration of a variable. */
function bindingOfReceiver(
  code: string,
  receiver: string,
  offset: number,
  isField: boolean,
): ReturnType<typeof bindingOf> {
  if (receiver !== ")") return /^\w/.test(receiver) ? bindingOf(code, receiver, offset, isField) : undefined;
  const written = /([A-Z][\w$]*)\([^()]*\)\.$/.exec(code.slice(Math.max(0, offset - 120), offset))?.[1];
  return written ? { written } : undefined;
}

async function firstUseOfMember(names: Names, file: Parsed, target: Defined, type: Defined, isUnique: boolean) {
  const code = codeOf(file);
  const own = file.outline.definitions;
  const hasIt = async (candidates: Defined[]) => {
    const holder = candidates.find(({ kind }) => kind !== "function");
    const set = holder && (await membersOf(names, holder, target.name));
    const first = set?.members.find(({ name }) => name === target.name);
    return first !== undefined && isSame(first, target);
  };
  const knowsType = wordPattern(type.name).test(code) && (await means(names, file, type.name, type));
  for (const { line, receiver, offset, written } of usesOf(file, target.name)) {
    if (own.some((each) => each.name === target.name && each.line === line)) continue;
    const isCall = code[offset + target.name.length] === "(";
    const isImplicit = receiver === undefined && isCall && !ALWAYS_WRITES_RECEIVER.test(file.language.id);
    if (isImplicit || /^(?:self|Self|this|cls)$/.test(receiver ?? "")) {
      const owner = own.findLast(
        (each) => each.owner && !each.local && each.line <= line && line <= each.endLine,
      )?.owner;
      const types = definedIn(file, (each) => each.name === owner && each.kind === "type");
      if (owner && (await hasIt(types.length > 0 ? types : await names.resolve(file, owner)))) return line;
    } else if (receiver !== undefined) {
      const qualifier = written.slice(0, -target.name.length).replace(/[.:]+$/, "");
      const binding = bindingOfReceiver(code, receiver, offset, qualifier !== receiver);
      const meant = await names.resolve(file, binding?.written ?? qualifier);
      const types = await typeOfValue(names, meant, binding?.member);
      // A library's type is not ours, but its function may give anything.
      const mayBeOurs = meant.length > 0 || !/^[A-Z]/.test(lastPart(binding?.written ?? ""));
      if (types.length > 0 ? await hasIt(types) : mayBeOurs && isUnique && knowsType) return line;
      if (type.kind === "variable" && meant.some((each) => isSame(each, type))) return line;
    }
  }
  return undefined;
}

export async function users(names: Names, target: Defined): Promise<Site[]> {
  const { sources } = names;
  const language = languageOf(target.path) as Language;
  const paths = target.local ? [] : await sources.codeHolding(target.name, language);
  const [home] = await sources.outlines([target.path]);
  const { owner } = target;
  const types =
    home && owner
      ? [
          ...definedIn(home, (each) => each.name === owner && each.kind !== "function"),
          ...(await names.resolve(home, owner)),
        ]
      : [];
  const [type] = types;
  if (owner && !type) return [];

  // A name of several words that only this type has is not a library's, in a file that knows the type.
  const isCompound = /[a-z](?:_[a-z]|[A-Z])/.test(target.name);
  const all = type && isCompound ? foundValue(await definitions(sources, target.name, language)) : undefined;
  const isUnique = all?.every((each) => each.local || isSame(each, target)) ?? false;
  const knowing = new Set(owner && paths.length > MOST_FILES / 4 ? await sources.codeHolding(owner) : paths);
  const files = await sources.outlines(paths.filter((path) => knowing.has(path)).slice(0, MOST_FILES));
  const sites = files.map(async (file) => {
    const line = await (type ? firstUseOfMember(names, file, target, type, isUnique) : firstUse(names, file, target));
    return line === undefined ? [] : [siteIn(file, line)];
  });
  return uniqueBy((await Promise.all(sites)).flat(), ({ path }) => path);
}

export async function importers(names: Names, path: string): Promise<Site[]> {
  const { sources } = names;
  const language = languageOf(path);
  if (!language) return [];
  const stem = stemOf(baseName(path));
  const isFolder = language.id === "go" || /^(?:index|__init__|mod)$/.test(stem);
  // The search is for whole words, and the longest of a name such as `call-list` is the rarest.
  const word = (isFolder ? baseName(folderOf(path)) : stem).split(/\W/).sort((a, b) => b.length - a.length)[0] ?? "";
  const mention = new RegExp(
    `(?:\\b(?:import|from|use|mod|require)\\b.*|^\\s*(?:\\w+ )?"[^"]*|^\\s*)\\b${escapeRegExp(word)}\\b`,
    "gm",
  );
  const texts = await sources.texts((await sources.codeHolding(word, language)).filter((other) => other !== path));
  const files = await sources.parseMatches(
    texts.filter(({ text }) => text.search(mention) >= 0).slice(0, MOST_FILES),
    mention,
  );
  const sites = files.map(async (file) => {
    for (const { module, names: taken, line } of file.outline.imports) {
      const isNamed = language.id !== "typescript" && taken.some(({ name }) => name === word);
      const isPackage = /^(?:java|kotlin)$/.test(language.id);
      const inner =
        isNamed && !isPackage ? [module.replace(/\w$/, language.id === "rust" ? "$&::" : "$&.") + word] : [];
      for (const specifier of isPackage && !isNamed ? [] : [module, ...inner]) {
        if (specifier !== "super" && foundValue(await names.module(file, specifier))?.includes(path))
          return [siteIn(file, line)];
      }
    }
    return [];
  });
  return uniqueBy((await Promise.all(sites)).flat(), (site) => site.path);
}

export async function importsOf({ sources }: Names, path: string): Promise<Import[]> {
  const files = await sources.parseMatches(await sources.texts([path].filter(languageOf)), IMPORTING);
  return files.flatMap(({ outline }) => outline.imports);
}

export async function libraryImport(names: Names, name: string): Promise<Site | undefined> {
  const texts = await names.sources.texts((await names.sources.codeHolding(name)).slice(0, 5 * MOST_FILES));
  const taken = new RegExp(
    String.raw`^(?:import|from|(?:pub )?use)\b(?:[^\n{(]*[{(][^})]*?|.*?)\b${escapeRegExp(name)}\b(?:[^;"']*?from ["'][^"']*)?`,
    "m",
  );
  // Files that write the import alike mean the same, so one of them is parsed.
  const moduleIn = ({ text }: Text) => taken.exec(text)?.[0].replace(/[{(][^}]*|(?<= import ).*/s, "");
  for (const file of await names.sources.parseMatches(
    uniqueBy(texts.filter(moduleIn), moduleIn).slice(0, MOST_IMPORTS),
    IMPORTING,
  )) {
    const entry = file.outline.imports.find(
      (each) => each.module !== "" && each.names.some((one) => one.name === name),
    );
    if (entry && !(await names.locate(file, entry.module))?.files.length) return siteIn(file, entry.line);
  }
  return undefined;
}

export async function exhaustiveMatches(names: Names, type: Defined): Promise<Site[]> {
  const { sources } = names;
  const isEnum = type.bases?.some((base) => base.endsWith("Enum"));
  const cases = (await membersOf(names, type)).members.filter(
    ({ kind, snapshot }) => snapshot === type.snapshot && (kind === "case" || (isEnum && kind === "field")),
  );
  if (cases.length === 0) return [];
  const words = cases.map(({ name }) => wordPattern(name));
  const texts = await sources.texts(await sources.codeHolding(type.name, languageOf(type.path)));
  const likely = texts.filter(
    ({ text }) => /\b(?:match|switch|when)\b/.test(text) && words.every((word) => word.test(text)),
  );
  const sites = (await sources.parseAll(likely.slice(0, MOST_FILES))).map(async (file) => {
    const isOver = (listed: string) =>
      words.every((word) => word.test(listed)) &&
      // The cases are this type's if they are written with its name, or with none.
      (listed.includes(type.name) ||
        !new RegExp(`(?<!Self)(?<=\\w)(?:\\.|::)${escapeRegExp(cases[0]?.name ?? "")}\\b`).test(listed));
    const lines = file.outline.matches.flatMap(({ line, cases: listed }) => (isOver(listed.join(" ")) ? line : []));
    const meant = lines.length > 0 ? await names.resolve(file, type.name) : [];
    return meant.length === 0 || meant.some((each) => isSame(each, type))
      ? lines.map((line) => siteIn(file, line))
      : [];
  });
  return (await Promise.all(sites)).flat();
}
