import { type Answer, absent, found, unavailable } from "../core/answer.js";
import { once, unique } from "../core/collections.js";
import { decodeText } from "../core/text.js";
import { blobsOf, type Visit } from "./blobs.js";
import type { Git } from "./git.js";
import { type SearchedFile, Searcher } from "./search.js";
import type { Entry, Search, SearchResult, Snapshot } from "./snapshot.js";

let snapshots = 0;

/** What a commit and a work tree share: the listing and each file are loaded once. */
export abstract class BaseSnapshot implements Snapshot {
  private readonly serial = ++snapshots;
  private readonly texts = new Map<string, Answer<string>>();
  readonly entries = once(() => this.list());
  private readonly searcher = once(async () => {
    const entries = await this.entries();
    return new Searcher(this.git, this.filesAmong(entries, [...entries.keys()].sort()), this.load.bind(this));
  });

  constructor(
    protected readonly git: Git,
    readonly commit?: string,
  ) {}

  protected abstract list(): Promise<ReadonlyMap<string, Entry>>;

  protected load(files: SearchedFile[], visit: Visit<SearchedFile>): Promise<void> {
    return blobsOf(this.git).each(files, visit);
  }

  async read(paths: readonly string[]): Promise<Map<string, Answer<string>>> {
    const entries = await this.entries();
    const fresh = unique(paths).filter((path) => !this.texts.has(path));
    await this.load(this.filesAmong(entries, fresh), ({ path }, bytes) => {
      if (!this.texts.has(path)) this.texts.set(path, asText(bytes));
    });
    const other = (path: string) => (entries.has(path) ? unavailable("it is a link or a submodule") : absent);
    return new Map(paths.map((path) => [path, this.texts.get(path) ?? other(path)]));
  }

  async search(search: Search): Promise<SearchResult> {
    if (search.terms.length === 0 || search.within?.length === 0) return { hits: [], unread: [] };
    return (await this.searcher()).search(search);
  }

  /** The regular files. One that has no blob id gets a name that no other snapshot uses. */
  private filesAmong(entries: ReadonlyMap<string, Entry>, paths: string[]): SearchedFile[] {
    return paths
      .filter((path) => entries.get(path)?.type === "file")
      .map((path) => ({ path, oid: entries.get(path)?.oid ?? `${this.serial}:${path}` }));
  }
}

function asText(bytes: Answer<Uint8Array>): Answer<string> {
  if (bytes.outcome !== "found") return bytes;
  const text = decodeText(bytes.value);
  return text === undefined ? unavailable("it is a binary file") : found(text);
}

export function entryType(mode: string): Entry["type"] {
  if (mode === "160000") return "submodule";
  return mode === "120000" ? "link" : "file";
}
