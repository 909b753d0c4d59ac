import { readInstall } from "../reading/install.js";
import { lineAt } from "../sections.js";
import type { Block } from "../types.js";
import {
  ADDED_AS,
  ADDS,
  CUE,
  DEPENDENCY,
  FROM_REGISTRY,
  INSTALLS,
  IS_LATEST,
  KEPT,
  LATEST,
  LATEST_IS,
  LATEST_OF,
  MAY_BE_OWN,
  UPGRADED_TO,
  UPGRADES,
  USES,
  VERSION_AFTER,
} from "../wording/packages.js";
import { type Span, textAround } from "./spans.js";
import type { PackageMention, PackageSyntax } from "./types.js";

/** A name in backticks, or a scoped one, which needs none. */
const MARKED = /`[^`]+`|(?<![\w/@])@[\w-]+\/[\w.-]*\w(?![\w/])/g;
const NAME = /^((?:@[\w.-]+\/)?[A-Za-z][\w./-]*?)(?:(?:@|==)v?([~^]?\d[\w.-]*|latest))?$/;
const FILE = /\.(?:[cm]?[jt]sx?|json|toml|txt|md|ya?ml|py|rs|go|sh|lock|mod)$/;

/** Packages that a sentence adds, upgrades or calls the latest. */
export function prosePackages<R extends string>(block: Block, syntaxes: [R, PackageSyntax][]): PackageMention<R>[] {
  if (!CUE.test(block.text)) return [];
  return [...block.text.matchAll(MARKED)].flatMap(({ 0: text, index: start }): PackageMention<R>[] => {
    const subject = text.replaceAll("`", "");
    const [, name, written] = NAME.exec(subject) ?? [];
    if (!name) return [];
    const byName = syntaxes.find(([, { ownNames }]) => ownNames?.test(name));
    if (!byName && (name.includes("/") || FILE.test(name) || /[a-z][A-Z]/.test(name) || KEPT.test(name))) return [];
    const { before, after } = sentenceOf(block, { text, start });
    const byWords = syntaxes.filter(([, { words }]) => words.test(`${before} ${after}`));
    const [registry, syntax] = byName ?? (byWords.length === 1 ? byWords[0] : undefined) ?? [];
    const said = readAddition(before, after, written, registry !== undefined) ?? readVersion(before, after, written);
    if (!said || (syntax && !syntax.parse(name))) return [];
    const reading = readInstall(block, start, start + text.length);
    if (!reading) return [];

    const { wanted, latest, sure, adds } = said;
    const onlyIfDeclared = !adds && registry === undefined;
    const unsure = !sure && !onlyIfDeclared;
    return [
      {
        subject,
        line: lineAt(block, start),
        registry,
        name,
        wanted,
        loose: true,
        latest,
        reading,
        unsure,
        onlyIfDeclared,
      },
    ];
  });
}

function sentenceOf(block: Block, span: Span): { before: string; after: string } {
  const reduce = (text: string) =>
    text.replace(/\s+/g, " ").replace(MARKED, (name) => (KEPT.test(name.slice(1, -1)) ? name.slice(1, -1) : "§"));
  const { before, after } = textAround(block, span);
  return { before: reduce(before), after: reduce(after) };
}

interface Said {
  adds?: boolean;
  /** The words leave no doubt that the name is a package's. */
  sure?: boolean;
  wanted?: string;
  latest?: boolean;
}

function ownVersion(after: string, written?: string): Said {
  const [words = "", wanted = written] = (written ? null : VERSION_AFTER.exec(after)) ?? [];
  return { wanted, latest: wanted !== undefined && IS_LATEST.test(after.slice(words.length)) };
}

function readAddition(
  before: string,
  after: string,
  written: string | undefined,
  hasRegistry: boolean,
): Said | undefined {
  const [, verb, nounBefore = ""] = ADDS.exec(before) ?? [];
  if (!verb) return undefined;
  const nouns = `${nounBefore} ${ADDED_AS.exec(after)?.[2] ?? ""}`;
  const version = ownVersion(after, written);
  const installs = INSTALLS.test(verb);
  const isUse = USES.test(verb);
  const isNamed = nouns.trim() !== "";
  const isPinned = version.wanted !== undefined;
  const sure =
    FROM_REGISTRY.test(nouns) ||
    (!isUse && hasRegistry && (isPinned || (installs && isNamed) || DEPENDENCY.test(nouns))) ||
    (!isUse && isPinned && (isNamed || written !== undefined));
  if (sure) return { ...version, adds: true, sure };
  if (isUse) return isPinned ? version : undefined;
  const mayBeOwn = MAY_BE_OWN.test(nouns) && !installs;
  return isNamed && !mayBeOwn ? { ...version, adds: true } : undefined;
}

function readVersion(before: string, after: string, written?: string): Said | undefined {
  const newest = LATEST_OF.test(before) ? LATEST_IS.exec(after)?.[1] : undefined;
  if (newest) return { wanted: newest, latest: true };
  const [words, wanted] = (UPGRADES.test(before) ? UPGRADED_TO.exec(after) : null) ?? [];
  if (words) return { wanted, sure: true, latest: LATEST.test(words) || IS_LATEST.test(after.slice(words.length)) };
  const version = ownVersion(after, written);
  return version.latest ? version : undefined;
}
