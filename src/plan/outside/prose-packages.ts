import { lineAt } from "../sections.js";
import type { Block } from "../types.js";
import { type Span, textAround } from "./spans.js";
import { stanceAt } from "./stance.js";
import type { PackageMention, PackageSyntax } from "./types.js";

/** A name in backticks, or a scoped one, which needs none. */
const MARKED = /`[^`]+`|(?<![\w/@])@[\w-]+\/[\w.-]*\w(?![\w/])/g;
const NAME = /^((?:@[\w.-]+\/)?[A-Za-z][\w./-]*?)(?:(?:@|==)v?([~^]?\d[\w.-]*|latest))?$/;
const FILE = /\.(?:[cm]?[jt]sx?|json|toml|txt|md|ya?ml|py|rs|go|sh|lock|mod)$/;

// These read the sentence with each other name reduced to §, and with no backticks around versions and manifests.
const pattern = (source: string) => new RegExp(source, "i");
const VERSION = String.raw`v?([~^]?\d+(?:\.\d+){0,2}(?:-[a-z]+[.\d]*)?)(?:\.x)?(?![\w%]|\.\d)`;
const MANIFEST = String.raw`(?:[\w./-]*\/)?(?:package\.json|Cargo\.toml|go\.mod|pyproject\.toml|requirements[\w-]*\.txt)`;
const KIND = "(?:(?:new|dev|development|runtime|peer|optional|direct|npm|pip|PyPI|Python|Rust|Go|third-party)[ -]?)*";
const NOUN = `${KIND}(?:dependenc(?:y|ies)|packages?|librar(?:y|ies)|crates?|modules?)`;
const SOURCE = String.raw`(?:from|via|on) (?:npm|PyPI|crates\.io)`;
const AND = String.raw`(?: \([^()]*\))?(?:,|,? and| \+) `;
const KEPT = pattern(`^(?:${MANIFEST}|${KIND}dependencies|v?[~^]?\\d[\\w.-]*)$`);

/** Most paragraphs have none of the words that the patterns below start from. */
const CUE = /\b(?:add|install|introduc|adopt|us[ei]|pull|upgrade|bump|update|pin|downgrade|latest|newest)/i;
const ADDS = pattern(
  `\\b(add|install|introduc|adopt|us|pull in)(?:e?s?|ing) (?:the |an? )?(?:(${NOUN})(?: to ${MANIFEST})?:? )?(?:§${AND})*$`,
);
const ADDED_AS = pattern(
  `^(?:${AND}§)*(?: ${VERSION})?(?: (${NOUN}(?: ${SOURCE})?|${SOURCE}|(?:as|to) (?:an? |the )?(?:${MANIFEST} )?${KIND}dependenc(?:y|ies)|to (?:the )?${MANIFEST}(?! (?:scripts|exports|files|bin|features|workspace)))\\b)`,
);
const VERSION_AFTER = pattern(`^(?: ${NOUN})?,? \\(?(?:at )?(?:version |(?=[v^~]|\\d+\\.\\d))${VERSION}`);
const UPGRADES = /\b(?:upgrade|bump|update|pin|downgrade)(?:s|ing)? (?:the )?$/i;
const UPGRADED_TO = pattern(
  `^(?: ${NOUN})?(?: from \\S+)? (?:to|at|→|->) (?:the latest,? )?(?:version,? )?\\(?${VERSION}`,
);
const LATEST_OF = /\b(?:latest|newest) (?:stable )?(?:version|release) of (?:the )?$/i;
const LATEST_IS = pattern(`^(?: ${NOUN})?(?: on \\S+)?(?: is|,|:)? \\(?${VERSION}`);
const IS_LATEST =
  /^,? ?(?:\(|is |which is )?(?:currently )?(?:the )?(?:current )?(?:latest|newest)(?: stable)?(?: version| release)?(?: on (?:npm|PyPI|crates\.io))?(?:[).,]|$)/i;

/** Words that only a registry's package goes with. "Add the `cart` crate" as often means to write one. */
const FROM_REGISTRY =
  /npm|pip|PyPI|crates\.io|third-party|(?:dev|development|peer)[ -]?dependenc|go\.mod|requirements/i;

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
    const stance = stanceAt(block, start, start + text.length);
    if (stance === "none") return [];

    const { wanted, latest, sure, adds } = said;
    const onlyIfDeclared = !adds && registry === undefined;
    const reading = sure || onlyIfDeclared ? stance : "unsure";
    return [
      { subject, line: lineAt(block, start), registry, name, wanted, loose: true, latest, reading, onlyIfDeclared },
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
  const installs = /^install/i.test(verb);
  const isUse = /^us/i.test(verb);
  const isNamed = nouns.trim() !== "";
  const isPinned = version.wanted !== undefined;
  const sure =
    FROM_REGISTRY.test(nouns) ||
    (!isUse && hasRegistry && (isPinned || (installs && isNamed) || /dependenc/i.test(nouns))) ||
    (!isUse && isPinned && (isNamed || written !== undefined));
  if (sure) return { ...version, adds: true, sure };
  if (isUse) return isPinned ? version : undefined;
  const mayBeOwn = /^ ?(?:new )?(?:package|module|librar)\w* ?$/i.test(nouns) && !installs;
  return isNamed && !mayBeOwn ? { ...version, adds: true } : undefined;
}

function readVersion(before: string, after: string, written?: string): Said | undefined {
  const newest = LATEST_OF.test(before) ? LATEST_IS.exec(after)?.[1] : undefined;
  if (newest) return { wanted: newest, latest: true };
  const [words, wanted] = (UPGRADES.test(before) ? UPGRADED_TO.exec(after) : null) ?? [];
  if (words) return { wanted, sure: true, latest: /latest/i.test(words) || IS_LATEST.test(after.slice(words.length)) };
  const version = ownVersion(after, written);
  return version.latest ? version : undefined;
}
