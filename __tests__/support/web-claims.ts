import { DEFAULT_SETTINGS } from "../../src/config/defaults.js";
import { readPlan } from "../../src/plan/read.js";
import { commitSnapshot } from "../../src/repo/commit-snapshot.js";
import { Git } from "../../src/repo/git.js";
import { Repository } from "../../src/repo/repository.js";
import { OUTSIDE_CHECKERS } from "../../src/rules/claim/outside/index.js";
import { createRepo } from "./repo.js";

let bare;

async function openRepository(base, head) {
  const repo = createRepo();
  const git = new Git(repo.dir);
  const [before, after] = [repo.commit(base), repo.commit(head)].map((commit) => commitSnapshot(git, commit));
  return Repository.open(git, after, [before]);
}

/** All of a plan's claims about the outside. `base` and `head` are the files that two commits add. */
export async function outsideClaims(text, outside, { base = undefined, head = undefined, settings = {} } = {}) {
  bare ??= openRepository({}, {});
  const context = {
    plan: readPlan("plan.md", text),
    siblings: [],
    otherPlans: async () => [],
    repository: await (base || head ? openRepository(base, head) : bare),
    outside,
    settings: { ...DEFAULT_SETTINGS, ...settings },
  };
  return (await Promise.all(Object.values(OUTSIDE_CHECKERS).map((check) => check(context)))).flat();
}
