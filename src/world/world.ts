import { type Answer, absent, found, unavailable } from "../core/answer.js";
import { once } from "../core/collections.js";
import type { Step } from "../plan/types.js";
import type { FileIndex } from "../repo/file-index.js";
import type { Git } from "../repo/git.js";
import { History } from "../repo/history.js";
import { readManifests } from "../repo/manifests/dependencies.js";
import { Repository } from "../repo/repository.js";
import { resolvePath, type WrittenPath } from "../repo/resolve-path.js";
import type { Snapshot } from "../repo/snapshot.js";
import { untrackedTest } from "../repo/untracked.js";
import { openCode } from "./code/index.js";
import type { Code } from "./code.js";
import { Effects } from "./effects.js";

/** What all the Worlds of one revision share. Each part is read when a rule first asks for it. */
const sourcesOf = (repository: Repository) => ({
  code: openCode(repository),
  manifests: once(() => readManifests(repository)),
  history: once(() => History.read(repository.git, repository.head.commit)),
  untracked: once(() => untrackedTest(repository)),
});

/**
 * A revision as a plan sees it: files, manifests, history and code. A thing is there if the head or a base has it.
 * Applying a step gives the next World, which also knows what the steps so far have made and removed.
 */
export class World {
  readonly files: FileIndex;
  readonly code: Code;

  private constructor(
    readonly repository: Repository,
    private readonly sources: ReturnType<typeof sourcesOf>,
    readonly effects: Effects,
  ) {
    this.files = repository.files;
    this.code = sources.code;
  }

  static async open(git: Git, head: Snapshot, bases: Snapshot[] = []): Promise<World> {
    const repository = await Repository.open(git, head, bases);
    return new World(repository, sourcesOf(repository), new Effects());
  }

  after(step: Step): World {
    return new World(this.repository, this.sources, this.effects.after(step));
  }

  manifests() {
    return this.sources.manifests();
  }

  /** Nothing for a shallow clone. Reading it takes long, so a review asks only what `History.fatesOf` can tell. */
  history() {
    return this.sources.history();
  }

  /** The files and folders that a path written in the plan at `from` may mean, likeliest first. */
  paths(written: WrittenPath, from: string): string[] {
    return resolvePath(this.files, from, written);
  }

  /** The same, telling a path that is not there from one that git would not show even if it were. */
  async path(written: WrittenPath, from: string): Promise<Answer<string[]>> {
    const paths = this.paths(written, from);
    if (paths.length > 0) return found(paths);
    const opaque = this.files.opaqueParent(written.path);
    if (opaque) return unavailable(`it would lie in ${opaque}, a submodule or link that was not read`);
    return (await this.isUntracked(written.path)) ? unavailable("git does not track such a file") : absent;
  }

  /** Whether an ignore rule of the base, or a build folder, covers a path. */
  async isUntracked(path: string): Promise<boolean> {
    return (await this.sources.untracked())(path);
  }
}
