import { memoize, once, unique } from "../core/collections.js";
import { revisionName } from "../core/receipt.js";
import type { Receipt } from "../core/schema.js";
import type { Plan } from "../plan/types.js";
import { FileIndex } from "../repo/file-index.js";
import { isTestPath } from "../repo/file-kinds.js";
import { type Commit, type Edit, History } from "../repo/history.js";
import type { Repository } from "../repo/repository.js";
import { resolvePath, type WrittenPath } from "../repo/resolve-path.js";
import type { Snapshot } from "../repo/snapshot.js";
import { untrackedTest } from "../repo/untracked.js";
import { pathMentions } from "../rules/claim/paths/planned.js";
import { isCode } from "../rules/claim/symbols/lookup.js";

export const NO_HISTORY = "This clone has no history to show whether it once was. Fetch the history to settle that.";

/** Some languages keep their tests in the source files. */
const INLINE_TESTS = ["#[test]", "#[cfg(test)]", "import.meta.vitest", "doctest"];

/** The history, with its paths indexed as the head's are. */
export interface Past {
  history: History;
  files: FileIndex;
}

/** What plans are read back against: one revision and, once something asks for it, the history behind it. */
export class Ground {
  readonly head: Snapshot;
  readonly files: FileIndex;
  readonly untracked = once(() => untrackedTest(this.repository));

  readonly past = once(async (): Promise<Past | undefined> => {
    const history = await History.read(this.repository.git, this.head.commit);
    const entries = new Map(history?.paths().map((path) => [path, { type: "file" as const }]));
    return history && { history, files: new FileIndex([entries]) };
  });

  /** The commits that edited a plan, under any of its names, newest first. */
  readonly lifeOf = memoize(async (path: string): Promise<Edit[]> => (await this.past())?.history.lineage(path) ?? []);

  /** The files of the head that a plan names. */
  readonly filesNamedBy = memoize((plan: Plan): string[] =>
    unique(pathMentions(plan).flatMap((mention) => this.resolve(plan, mention)[0] ?? [])).filter((path) =>
      this.files.isFile(path),
    ),
  );

  readonly hasTests = once(async () => {
    const paths = [...(await this.head.entries()).keys()];
    if (paths.some(isTestPath)) return true;
    const { hits } = await this.head.search({ terms: INLINE_TESTS, mode: "substring", within: paths.filter(isCode) });
    return hits.length > 0;
  });

  /** `repository` has no base: what a base had is for the history to tell. */
  constructor(readonly repository: Repository) {
    this.head = repository.head;
    this.files = repository.files;
  }

  /** The commit that first held a plan. Nothing for one that is not committed. */
  async birthOf({ path }: Plan): Promise<Commit | undefined> {
    return (await this.lifeOf(path)).at(-1)?.by;
  }

  resolve(plan: Plan, written: WrittenPath): string[] {
    return resolveIn(this.files, plan, written);
  }

  /** The one file or folder that a written path can mean. */
  resolveSurely(plan: Plan, written: WrittenPath): string | undefined {
    const [first, second] = this.resolve(plan, written);
    return second === undefined || first === written.path.replace(/\/$/, "") ? first : undefined;
  }
}

/** What a written path may mean. One that is spelt out in full need not be compared with all its namesakes. */
export const resolveIn = (files: FileIndex, plan: Plan, written: WrittenPath): string[] =>
  !written.linked && written.path.includes("/") && files.isFile(written.path)
    ? [written.path]
    : resolvePath(files, plan.path, written);

/** A receipt for what one commit did to a file. */
export function editReceipt({ path, by, before, after }: Edit): Receipt {
  const deed = before === undefined ? "added" : after === undefined ? "removed" : "changed";
  return { locator: `commit ${revisionName(by)} of ${by.date}`, excerpt: `${deed} ${path}`, commit: by.commit };
}
