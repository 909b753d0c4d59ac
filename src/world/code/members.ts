import { type Language, languageOf } from "../../code/languages.js";
import { lastPart } from "../../code/masks.js";
import { type Answer, absent, found, foundValue, unavailable } from "../../core/answer.js";
import { uniqueBy } from "../../core/collections.js";
import { escapeRegExp } from "../../core/text.js";
import { extensionOf } from "../../plan/references/path-token.js";
import { folderOf } from "../../repo/file-index.js";
import type { Defined, Parsed } from "../code.js";
import { definitions, types } from "./definitions.js";
import { type Names, scopeOf } from "./names.js";
import { codeOf, definedIn, isSame, type Sources } from "./sources.js";

const MOST_PARTS = 60;

interface MemberSet {
  members: Defined[];
  open?: string;
  /** Patterns for the members that the language or a well-known base supplies. */
  supplied: string[];
}

const matches = (pattern: string, name: string) => new RegExp(`^(?:${pattern})$`).test(name);

/** The versions of a type's file, and the other files that add to it. */
async function partsOf(names: Names, type: Defined, language: Language): Promise<{ parts: Parsed[]; open?: string }> {
  const { sources } = names;
  const own = await sources.outlines([type.path]);
  const [hint] = language.facts("extension");
  if (!hint) return { parts: own };

  const [unread] = (await sources.holders(type.name)).unread;
  const pattern = new RegExp(hint.replace("§", escapeRegExp(type.name)), "m");
  const paths = (await sources.codeHolding(type.name, language)).filter(
    (path) => path !== type.path && (scopeOf(language) !== "folder" || folderOf(path) === folderOf(type.path)),
  );
  const texts = (await sources.texts(paths)).filter(({ text }) => pattern.test(text));
  if (texts.length > MOST_PARTS) return { parts: own, open: "too many files may add to it" };
  const others: Parsed[] = [];
  for (const file of await sources.parseAll(texts)) {
    const meant = await names.resolve(file, type.name);
    // A partial class, or a class that Ruby reopens, is declared again in each part.
    const isRepeated = /\bpartial\b/.test(type.signature) || language.id === "ruby";
    if (meant.length === 0 || isRepeated || meant.some((each) => isSame(each, type))) others.push(file);
  }
  const parts = [...own, ...others];
  const macro = parts.find(({ outline, text }) => outline.open && pattern.test(text));
  const doubts = await Promise.all(texts.map(({ path }) => sources.doubt(path)));
  const open = macro && `${macro.path} may add to it, as ${macro.outline.open}`;
  return { parts, open: open ?? doubts.find(Boolean) ?? (unread && `${unread} could not be searched`) };
}

async function ownMembers(names: Names, type: Defined) {
  const language = languageOf(type.path) as Language;
  const { parts, open } = await partsOf(names, type, language);
  const declarations = parts.flatMap((file) =>
    [
      ...file.outline.definitions.filter(
        (each) => each.kind !== "function" && each.kind !== "field" && each.owner === type.owner,
      ),
      ...file.outline.extensions,
    ]
      .filter(({ name }) => name === type.name)
      .map((declaration) => ({ file, endLine: 0, ...declaration })),
  );
  const isInside = (file: Parsed, line: number) =>
    declarations.some((each) => each.file === file && each.line <= line && line <= each.endLine);
  const members = parts.flatMap((file) =>
    definedIn(file, (each) => each.owner === type.name && (each.extension === true || isInside(file, each.line))),
  );
  const generated = parts.find(({ outline }) => outline.open === "it is generated")?.outline.open;
  const reasons = [
    declarations.some((each) => "kind" in each && each.kind !== "type") ? "it is not only a type" : undefined,
    declarations.length === 0 ? "it is not a type" : undefined,
    ...declarations.map((each) => each.open),
    ...language.facts("always open"),
    await names.sources.doubt(type.path),
    generated,
    open,
  ];
  return { language, members, declarations, open: reasons.find(Boolean) };
}

/** With `wanted`, it stops at the first type that has that member. */
export async function membersOf(
  names: Names,
  type: Defined,
  wanted?: string,
  seen: Defined[] = [],
): Promise<MemberSet> {
  const { language, members, declarations, open } = await ownMembers(names, type);
  const set: MemberSet = { members, open, supplied: [...language.facts("implicit")] };
  const bases = declarations.flatMap(({ file, bases = [] }) => bases.map((base) => ({ file, base })));
  for (const { file, base } of uniqueBy(bases, (each) => each.base)) {
    if (set.members.some(({ name }) => name === wanted)) break;
    const meant = await names.resolve(file, base);
    const parent = meant.find(({ kind }) => kind === "type");
    if (parent && [...seen, type].some((each) => isSame(each, parent)))
      set.open ??= `its base \`${base}\` has a namesake`;
    else if (parent) {
      const inherited = await membersOf(names, parent, wanted, [...seen, type]);
      set.members = [...set.members, ...inherited.members];
      set.supplied.push(...inherited.supplied);
      set.open ??= inherited.open && `of its base \`${base}\`, ${inherited.open}`;
    } else {
      const known = language.facts("library").map((fact) => fact.split(" => "));
      const supplied = meant.length === 0 ? known.find(([name = ""]) => matches(name, lastPart(base)))?.[1] : undefined;
      if (supplied) set.supplied.push(supplied);
      else set.open ??= `its base \`${base}\` was not read`;
    }
  }
  return set;
}

export async function member(names: Names, type: Defined, name: string): Promise<Answer<Defined>> {
  const { sources } = names;
  const language = languageOf(type.path) as Language;
  const [inBody] = (await sources.outlines([type.path])).flatMap((file) =>
    definedIn(
      file,
      (each) =>
        each.name === name &&
        each.owner === type.name &&
        (each.extension === true ||
          (file.snapshot === type.snapshot && type.line <= each.line && each.line <= type.endLine)),
    ),
  );
  if (inBody) return found(inBody);
  const { members, open, supplied } = await membersOf(names, type, name);
  const match = members.find((each) => each.name === name);
  if (match) return found(match);

  // No derive or trait can give an enum another case.
  const isCase =
    members.some(({ kind }) => kind === "case") && language.facts("case").some((fact) => matches(fact, name));
  const doubt = isCase ? await sources.doubt(type.path) : open;
  if (doubt) return unavailable(doubt);
  if (supplied.some((pattern) => matches(pattern, name)))
    return unavailable("the language or a library's base may supply it");

  const addition = await additionFromOutside(sources, type, name, language);
  return addition ? unavailable(addition) : absent;
}

/** Why a type may have a member that following its parts and bases does not find. */
async function additionFromOutside(sources: Sources, type: Defined, name: string, language: Language) {
  const holders = await sources.texts(await sources.codeHolding(name, language));
  const holding = (pattern: string) => holders.find(({ text }) => new RegExp(pattern).test(text))?.path;
  const word = escapeRegExp(name);
  if (language.facts("assignable").some((endings) => endings.split(" ").includes(extensionOf(type.path)))) {
    const assigner = holding(String.raw`(?<!\bself|\bthis|\bcls)(?:\.|->)${word}\s*=(?!=)`);
    if (assigner) return `${assigner} assigns a member of that name`;
    // As in `with open(path) as self.log`.
    const body = holders
      .find(({ path }) => path === type.path)
      ?.text.split("\n")
      .slice(type.line - 1, type.endLine);
    if (body?.some((line) => new RegExp(String.raw`\b(?:self|this)\.${word}\b`).test(line)))
      return "its own code uses a member of that name";
  }

  const isExtensible = language.facts("extension").length > 0 && scopeOf(language) !== "folder";
  if (holders.length === 0 || !(isExtensible || holding(String.raw`\bdeclare (?:module|global)\b`))) return undefined;
  const answer = await definitions(sources, name, language);
  if (answer.outcome === "unavailable") return answer.reason;
  const importer = isExtensible && holding(String.raw`(?:^|\n)import [\w.]+\.${word}\b`);
  if (importer) return `${importer} imports an extension of that name`;
  const caller = isExtensible && answer.outcome === "absent" && (await sources.parseAll(holders.slice(0, 3)));
  const user = (caller || []).find((file) => new RegExp(String.raw`\.${word}\b`).test(codeOf(file)));
  if (user) return `${user.path} uses a member of that name which nothing here defines, so a library may add it`;
  for (const each of foundValue(answer) ?? []) {
    // An augmentation of the type, or an extension of a library's type or of every type, may reach it.
    const isForeign = each.extension && each.owner && (await types(sources, each.owner, language)).length === 0;
    if (
      isForeign ||
      (await isImplementedForAll(sources, each)) ||
      (language.id === "typescript" && each.owner === type.name)
    )
      return `${each.path} may add it`;
  }
  return undefined;
}

/** Whether a member's trait is given to every type that meets a bound: `impl<T: Read> Lines for T`. */
async function isImplementedForAll(sources: Sources, { path, owner = "" }: Defined): Promise<boolean> {
  const extensions = (await sources.outlines([path])).flatMap(({ outline }) => outline.extensions);
  return extensions.some(({ name, bases }) => /^[A-Z]\w?$/.test(name) && bases?.includes(owner));
}
