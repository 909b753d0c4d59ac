import { setImmediate } from "node:timers/promises";
import { type Answer, absent, found, unavailable } from "../core/answer.js";
import { once, unique } from "../core/collections.js";
import { decodeText } from "../core/text.js";
import type { Git } from "./git.js";
import { grep } from "./grep.js";
import type { Entry, Search, SearchResult, Snapshot } from "./snapshot.js";

/** git searches no binary file, but inflates each one to find that out. */
const BINARY_ENDING =
  /\.(?:png|jpe?g|gif|webp|tiff?|ico|icns|mp[34]|mov|webm|wav|woff2?|[ot]tf|pdf|zip|t?gz|jar|wasm|pyc)$/i;

/** What a commit and a work tree share: the listing and each file are loaded once. */
export abstract class BaseSnapshot implements Snapshot {
  private readonly texts = new Map<string, Promise<Answer<string>>>();
  private batch?: { paths: string[]; loaded: Promise<Answer<Uint8Array>[]> };
  readonly entries = once(() => this.list());
  /** Only those that occur, since git tries each on every path. */
  private readonly binaryEndings = once(async () =>
    unique([...(await this.entries()).keys()].flatMap((path) => BINARY_ENDING.exec(path)?.[0].toLowerCase() ?? [])),
  );

  constructor(
    protected readonly git: Git,
    readonly commit?: string,
  ) {}

  protected abstract list(): Promise<ReadonlyMap<string, Entry>>;

  /** The bytes of regular files, in the order given. */
  protected abstract load(paths: string[]): Promise<Answer<Uint8Array>[]>;

  async read(paths: readonly string[]): Promise<Map<string, Answer<string>>> {
    const entries = await this.entries();
    for (const path of paths) {
      if (entries.get(path)?.type === "file" && !this.texts.has(path)) this.texts.set(path, this.loadSoon(path));
    }
    const other = (path: string) => (entries.has(path) ? unavailable("it is a link or a submodule") : absent);
    const answers = paths.map(async (path) => [path, await (this.texts.get(path) ?? other(path))] as const);
    return new Map(await Promise.all(answers));
  }

  /** The checkers of a plan all ask in the same turn, and share one git process. */
  private async loadSoon(path: string): Promise<Answer<string>> {
    if (!this.batch) {
      const paths: string[] = [];
      const loaded = setImmediate().then(() => {
        this.batch = undefined;
        return this.load(paths);
      });
      this.batch = { paths, loaded };
    }
    const index = this.batch.paths.push(path) - 1;
    return asText((await this.batch.loaded)[index] ?? absent);
  }

  async search(search: Search): Promise<SearchResult> {
    const skipEndings = [...(search.skipEndings ?? []), ...(search.within ? [] : await this.binaryEndings())];
    return grep(this.git, this.commit, { ...search, skipEndings });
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
