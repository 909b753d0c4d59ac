import { createHash } from "node:crypto";
import { Excerpts, inPlace } from "../../code/excerpt.js";
import { type Language, languageOf } from "../../code/languages.js";
import { codeOnly } from "../../code/masks.js";
import type { Definition, Outline } from "../../code/types.js";
import { groupBy, memoize, memoizeWeakly, unique } from "../../core/collections.js";
import { escapeRegExp } from "../../core/text.js";
import { cached } from "../../repo/cache.js";
import { isBuilt, isProse, PROSE_ENDINGS } from "../../repo/file-kinds.js";
import { type Repository, type Text, textsOf } from "../../repo/repository.js";
import type { Defined, Parsed, Scope, Site } from "../code.js";

/** Raise it when the same query and text would give another outline. */
const FORMAT = 5;
/** A larger source file is generated or bundled. */
const LONGEST_SOURCE = 500_000;
const PARSED_WHOLE = 4000;
const MINIFIED_LINE = 1000;

/** Minified code is slow to parse, and defines nothing that a plan could name. */
const isMinified = (text: string) =>
  text.length > PARSED_WHOLE && text.length > MINIFIED_LINE * text.split("\n").length;

/** What is asked for in one turn of the event loop is fetched at once, and never again. */
function batched<V>(fetch: (keys: string[]) => Promise<(key: string) => V>): (key: string) => Promise<V> {
  let batch: { keys: string[]; result: Promise<(key: string) => V> } | undefined;
  return memoize(async (key: string) => {
    const keys = batch?.keys ?? [];
    keys.push(key);
    batch ??= {
      keys,
      result: new Promise(setImmediate).then(() => {
        batch = undefined;
        return fetch(keys);
      }),
    };
    return (await batch.result)(key);
  });
}

export const wordPattern = (word: string, flags = ""): RegExp =>
  new RegExp(`(?<![\\w$])${escapeRegExp(word)}(?![\\w$])`, flags);

const linesOf = memoizeWeakly((file: { text: string }) => file.text.split("\n"));
const excerptsOf = memoizeWeakly((file: Text) => new Excerpts(file.text));
export const codeOf = memoizeWeakly(({ text, outline }: Scope) => codeOnly(text, outline));
export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;

export const siteIn = (file: Text, line: number): Site => ({
  snapshot: file.snapshot,
  path: file.path,
  line,
  text: linesOf(file)[line - 1] ?? "",
});

export const definedIn = (file: Parsed, wanted: (definition: Definition) => boolean): Defined[] =>
  file.outline.definitions.filter(wanted).map((definition) => ({ ...definition, ...siteIn(file, definition.line) }));

export const isTopLevel = ({ owner, local }: Definition): boolean => owner === undefined && !local;
export const isSame = (a: Defined, b: Defined): boolean =>
  a.path === b.path && a.name === b.name && a.owner === b.owner;

/** Searches, reads and parses a repository's files, each at most once. */
export class Sources {
  /** The files that hold a word, prose aside, and those that could not be searched. */
  readonly holders = batched(async (terms) => {
    const { hits, unread } = await this.repository.search({ terms, first: true, skipEndings: PROSE_ENDINGS });
    const byWord = groupBy(hits, ({ match }) => match);
    const unreadCode = unread.filter((path) => languageOf(path) && !isBuilt(path));
    return (word) => ({
      paths: unique((byWord.get(word) ?? []).map(({ path }) => path)).filter((path) => !isProse(path)),
      unread: unreadCode,
    });
  });

  private readonly versions = batched(async (paths) => {
    const byPath = groupBy(await this.repository.read(paths), ({ path }) => path);
    return (path) => ({ count: byPath.get(path)?.length ?? 0, texts: textsOf(byPath.get(path) ?? []) });
  });

  readonly parse = memoizeWeakly(async (file: Text): Promise<Parsed | undefined> => {
    const language = languageOf(file.path);
    const outline = language && (await this.outline(language, file.text));
    return outline && { ...file, language, outline };
  });

  constructor(readonly repository: Repository) {}

  async texts(paths: readonly string[]): Promise<Text[]> {
    return (await Promise.all(paths.map(this.versions))).flatMap(({ texts }) => texts);
  }

  /** Parses just the parts of a long file that hold some offsets. Only definitions that start there can be trusted. */
  async parseAround(file: Text, offsets: number[]): Promise<Parsed | undefined> {
    if (file.text.length <= PARSED_WHOLE || file.text.length > LONGEST_SOURCE) return this.parse(file);
    const excerpt = excerptsOf(file).around(offsets);
    const part = await this.parse({ ...file, text: excerpt.text });
    return part && !part.outline.broken ? { ...part, ...inPlace(excerpt, part.outline) } : this.parse(file);
  }

  /** Parses the lines of each file that a global pattern matches. */
  async parseMatches(texts: Text[], pattern: RegExp): Promise<Parsed[]> {
    const files = texts.map((file) =>
      this.parseAround(
        file,
        [...file.text.matchAll(pattern)].map(({ 0: match, index }) => index + match.length - 1),
      ),
    );
    return (await Promise.all(files)).filter((file) => file !== undefined);
  }

  async parseAll(texts: Text[]): Promise<Parsed[]> {
    return (await Promise.all(texts.map(this.parse))).filter((file) => file !== undefined);
  }

  async outlines(paths: readonly string[]): Promise<Parsed[]> {
    return this.parseAll(await this.texts(paths.filter(languageOf)));
  }

  /** Why a file may define more than its outlines list. */
  async doubt(path: string): Promise<string | undefined> {
    const [{ count }, files] = await Promise.all([this.versions(path), this.outlines([path])]);
    if (files.length < Math.max(count, 1)) return `${path} could not be read as code`;
    if (files.some(({ outline }) => outline.broken)) return `part of ${path} could not be parsed`;
    const isGenerated = /(?:^|[/_.])(?:generated|gen)[/_.]|_pb2?\b|\.pb\.|\.d\.[cm]?ts$/.test(path) || isBuilt(path);
    return isGenerated ? `${path} is generated` : undefined;
  }

  /** Our own source files in which a word stands. */
  async codeHolding(word: string, language?: Language): Promise<string[]> {
    const isOurs = (path: string) => !isBuilt(path) && (language ? languageOf(path) === language : languageOf(path));
    return (await this.holders(word)).paths.filter(isOurs);
  }

  /** The key is a digest of the content, as a blob id is, so edited files and snippets are kept too. */
  async outline(language: Language, text: string, snippet = false): Promise<Outline | undefined> {
    if (text.length > LONGEST_SOURCE || isMinified(text)) return undefined;
    const digest = createHash("sha256").update(language.query).update(text).digest("hex");
    return cached(this.repository.git, `outline/${FORMAT}/${snippet}/${digest}`, async () =>
      (await import("../../code/parser.js")).parse(language, text, snippet),
    );
  }
}
