import type { Answer } from "../core/answer.js";
import { memoizeWeakly, uniqueBy } from "../core/collections.js";
import { FileIndex } from "./file-index.js";
import type { Git } from "./git.js";
import type { Entry, Hit, Search, SearchResult, Snapshot } from "./snapshot.js";

export interface Version {
  snapshot: Snapshot;
  path: string;
  answer: Answer<string>;
}

export interface Text {
  snapshot: Snapshot;
  path: string;
  text: string;
}

export interface Hits extends SearchResult {
  hits: (Hit & { snapshot: Snapshot })[];
}

interface Listing {
  snapshot: Snapshot;
  entries: ReadonlyMap<string, Entry>;
}

/** The repository as a plan may see it: a claim about the present holds if it holds at the head or at a base. */
export class Repository {
  readonly snapshots: Snapshot[];
  readonly files: FileIndex;
  private readonly differingIn = memoizeWeakly((listing: Listing) =>
    [...listing.entries.keys()].filter((path) => this.differs(listing, path)),
  );

  private constructor(
    readonly git: Git,
    readonly head: Snapshot,
    private readonly listings: Listing[],
    private readonly bases: Listing[],
  ) {
    this.snapshots = listings.map(({ snapshot }) => snapshot);
    this.files = new FileIndex(listings.map(({ entries }) => entries));
  }

  static async open(git: Git, head: Snapshot, bases: Snapshot[] = []): Promise<Repository> {
    const list = async (snapshot: Snapshot) => ({ snapshot, entries: await snapshot.entries() });
    const listings = await Promise.all([head, ...bases].map(list));
    return new Repository(
      git,
      head,
      uniqueBy(listings, ({ snapshot }) => snapshot.commit),
      listings.slice(1),
    );
  }

  /** The merge base, where there is one. */
  get base(): Snapshot | undefined {
    return this.bases[0]?.snapshot;
  }

  /** The first snapshot that has a file, or a file in the folder. */
  holder(path: string): Snapshot {
    const file = this.files.firstFileIn(path);
    return this.listings.find(({ entries }) => entries.has(file))?.snapshot ?? this.head;
  }

  /** Whether a file was there before the change. */
  atBase(path: string): boolean {
    return this.bases[0]?.entries.has(path) ?? false;
  }

  /** Whether the change's commits edit a file. */
  isEdited(path: string): boolean {
    const [before, after] = [this.bases[0], this.listings[0]].map((listing) => listing?.entries.get(path)?.oid);
    return before !== undefined && after !== undefined && before !== after;
  }

  /** Each distinct version of each file, the head's first. */
  async read(paths: readonly string[]): Promise<Version[]> {
    const versions = this.listings.map(async (listing) => {
      const answers = await listing.snapshot.read(paths.filter((path) => this.differs(listing, path)));
      return [...answers].map(([path, answer]) => ({ snapshot: listing.snapshot, path, answer }));
    });
    return (await Promise.all(versions)).flat();
  }

  /** The versions that could be read. */
  async texts(paths: readonly string[]): Promise<Text[]> {
    return textsOf(await this.read(paths));
  }

  /** Searches the head, and of each base only the files that differ from it. */
  async search(search: Search): Promise<Hits> {
    const results = await Promise.all(
      this.listings.map(async (listing, index) => {
        const { snapshot } = listing;
        const within =
          index === 0
            ? search.within
            : (search.within?.filter((path) => this.differs(listing, path)) ?? this.differingIn(listing));
        const result = await snapshot.search({ ...search, within });
        return { ...result, hits: result.hits.map((hit) => ({ ...hit, snapshot })) };
      }),
    );
    return {
      hits: results.flatMap(({ hits }) => hits),
      unread: results.flatMap(({ unread }) => unread),
      cut: results.some(({ cut }) => cut),
    };
  }

  /** Whether a listing has a version of the file that no listing before it has. */
  private differs(listing: Listing, path: string): boolean {
    const entry = listing.entries.get(path);
    return (
      entry !== undefined &&
      this.listings.find(({ entries }) => entries.has(path) && entries.get(path)?.oid === entry.oid) === listing
    );
  }
}

export function textsOf(versions: Version[]): Text[] {
  return versions.flatMap(({ snapshot, path, answer }) =>
    answer.outcome === "found" ? [{ snapshot, path, text: answer.value }] : [],
  );
}

/** Why one of these versions could not be read, if one could not. */
export function unreadReason(versions: Version[]): string | undefined {
  for (const { path, answer } of versions) {
    if (answer.outcome === "unavailable") return `${path} could not be read: ${answer.reason}.`;
  }
  return undefined;
}
