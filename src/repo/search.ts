import pLimit from "p-limit";
import { foundValue } from "../core/answer.js";
import { chunks, memoize, memoizeWeakly, unique, uniqueBy } from "../core/collections.js";
import { decodeText, escapeRegExp } from "../core/text.js";
import { CODE_EXTENSIONS } from "../plan/wording/files.js";
import type { Visit } from "./blobs.js";
import type { Git } from "./git.js";
import { findIn, type Lead, leadsFor, type Query } from "./search-terms.js";
import type { Search, SearchResult } from "./snapshot.js";
import { WordIndex } from "./word-index.js";

const endings = (list: string) =>
  new RegExp(
    `(?:${list
      .trim()
      .split(/\s+/)
      .map((end) => end.replaceAll(".", "\\."))
      .join("|")})$`,
    "i",
  );

/** Known without inflating them. Any other binary file is known by its content. */
const BINARY = endings(`.png .jpe?g .gif .webp .avif .heic .bmp .tiff? .ico .icns .psd .mp[34] .m4a .mov .avi .mkv .webm
  .wav .ogg .flac .woff2? .[ot]tf .eot .pdf .(docx|xlsx|pptx) .zip .t?gz .bz2 .xz .zst .7z .tar .jar .aar .apk .whl .wasm
  .pyc .class .exe .dll .so .dylib .glb .fbx .onnx .safetensors .npy .npz .parquet .sqlite3?`);
const DATA = endings(
  `.csv .tsv .jsonl .ndjson .geojson .log .lock -lock.json -lock.yaml go.sum .min.js .min.css .map .svg`,
);
/** Written by hand while they are small. */
const DATA_IF_BIG = endings(".json .sql .xml .ya?ml .html .ipynb .snap");
const BIG_BYTES = 256 << 10;
const PROSE = endings(".md .mdx .mdc .markdown .rst .txt .adoc");
const CMAKE = /(?:^|\/)CMakeLists\.txt$/;
const BOUNDED_HITS = 50_000;
const FILES_PER_REQUEST = 5000;

export interface SearchedFile {
  path: string;
  /** Its blob id, or anything else that stands for this content alone. */
  oid: string;
  /** These are learnt as it is read. */
  data?: boolean;
  unread?: boolean;
}

/** One index serves every review of a process, since a blob id means the same in any repository. */
const SHARED = { index: new WordIndex() };
/** The searches of a repository take turns to read, so that none reads what another is about to index. */
const turnsOf = memoizeWeakly((_: Git) => pLimit(1));

/** Searches a set of files. Each distinct content is read once, and again only to place a hit in it. */
export class Searcher {
  private readonly files: Map<string, SearchedFile>;
  private readonly allBut = memoize((skipped: string) => without([...this.files.values()], JSON.parse(skipped)));

  constructor(
    private readonly git: Git,
    files: SearchedFile[],
    private readonly load: (files: SearchedFile[], visit: Visit<SearchedFile>) => Promise<void>,
    private readonly store = SHARED,
  ) {
    const texts = files.filter(({ path }) => !BINARY.test(path));
    this.files = new Map(texts.map(({ path, oid }) => [path, { path, oid, data: DATA.test(path), unread: false }]));
  }

  async search(search: Search): Promise<SearchResult> {
    const { within, skipEndings = [] } = search;
    const terms = unique(search.terms).filter((term) => term !== "" && !term.includes("\n"));
    const named = within && unique(within.toSorted()).flatMap((path) => this.files.get(path) ?? []);
    const files = named ? without(named, skipEndings) : this.allBut(JSON.stringify(skipEndings));

    const dataLast = !within && !search.data;
    const source = await this.scan(files, { ...search, terms }, dataLast);
    const data = dataLast ? files.filter((file) => file.data) : [];
    const open = new Set(data.length > 0 ? terms : []);
    for (const { path, match } of source.hits) if (open.has(match) && !isProse(path)) open.delete(match);
    const rest = await this.scan(data, { ...search, terms: [...open] }, false);

    const hits = source.hits.concat(rest.hits);
    const cut = search.bounded === true && hits.length > BOUNDED_HITS;
    return { hits: cut ? hits.slice(0, BOUNDED_HITS) : hits, unread: source.unread.concat(rest.unread), cut };
  }

  private async scan(files: SearchedFile[], query: Query, skipData: boolean): Promise<SearchResult> {
    if (query.terms.length === 0) return { hits: [], unread: [] };
    const leads = new Map<SearchedFile, Lead>();
    const wanted = (file: SearchedFile) => !file.unread && !(skipData && file.data);
    for (let pending = files.filter(wanted); pending.length > 0; ) {
      const index = await turnsOf(this.git)(() => this.indexed(pending, wanted));
      const leadIn = leadsFor(index.words, query);
      pending = pending.filter((file) => {
        const { size, words } = index.files.get(file.oid) ?? {};
        if (size === undefined) return wanted(file);
        noteSize(file, size);
        // Source that is not text, as when it is kept encrypted, may hold anything.
        if (!words && CODE_EXTENSIONS.has(file.path.split(".").at(-1) ?? "")) file.unread = true;
        const lead = words && wanted(file) && leadIn(words);
        if (lead && lead.matches.length + lead.terms.length > 0) leads.set(file, lead);
        return false;
      });
    }

    const unsure = [...leads].flatMap(([file, { terms }]) => (terms.length > 0 ? [file] : []));
    await this.load(unsure, (file, bytes) => {
      const lead = leads.get(file) as Lead;
      if (bytes.outcome !== "found") file.unread = true;
      else {
        const placed = findIn(decodeText(bytes.value) ?? "", { ...query, terms: lead.terms });
        const all = lead.matches.concat(placed).sort((a, b) => a.line - b.line);
        lead.matches = query.first || query.mode === "prefix" ? uniqueBy(all, ({ match }) => match) : all;
      }
    });

    const result: SearchResult = { hits: [], unread: [] };
    for (const file of files) {
      const { path } = file;
      if (file.unread && !(skipData && file.data)) result.unread.push(path);
      for (const { line, match } of leads.get(file)?.matches ?? []) result.hits.push({ path, line, match });
    }
    return result;
  }

  /** An index with as many of the files as fit. */
  private async indexed(files: SearchedFile[], wanted: (file: SearchedFile) => boolean): Promise<WordIndex> {
    const old = this.store.index;
    if (old.full && !files.some(({ oid }) => old.files.has(oid))) this.store.index = new WordIndex(old.maxBytes);
    const { index } = this.store;
    const fresh = files.filter((file) => !index.files.has(file.oid) && wanted(file));
    for (const some of chunks(fresh, FILES_PER_REQUEST)) {
      if (index.full) break;
      await this.load(some, (file, answer) => {
        const bytes = foundValue(answer);
        if (bytes) noteSize(file, bytes.length);
        else file.unread = true;
        if (bytes && wanted(file) && !index.full && !index.files.has(file.oid))
          index.add(file.oid, bytes.length, asciiCompatible(bytes));
      });
    }
    return index;
  }
}

const isProse = (path: string) => PROSE.test(path) && !CMAKE.test(path);

function noteSize(file: SearchedFile, size: number): void {
  if (size > BIG_BYTES && DATA_IF_BIG.test(file.path)) file.data = true;
}

function without(files: SearchedFile[], skipEndings: readonly string[]): SearchedFile[] {
  const skipped = new RegExp(`(?:${skipEndings.map(escapeRegExp).join("|")})$`, "i");
  return skipEndings.length === 0 ? files : files.filter(({ path }) => !skipped.test(path) || CMAKE.test(path));
}

/** Only UTF-16 needs decoding first, and its ASCII characters have a zero byte. */
function asciiCompatible(bytes: Buffer): Buffer | undefined {
  if (!bytes.includes(0)) return bytes;
  const text = decodeText(bytes);
  return text === undefined ? undefined : Buffer.from(text);
}
