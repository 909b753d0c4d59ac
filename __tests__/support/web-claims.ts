import { DEFAULT_SETTINGS } from "../../src/config/defaults.js";
import { readPlan } from "../../src/plan/read.js";
import { commitSnapshot } from "../../src/repo/commit-snapshot.js";
import { Git } from "../../src/repo/git.js";
import { citationRule } from "../../src/rules/claim/citation.js";
import { packageRule } from "../../src/rules/claim/package.js";
import { referenceRule } from "../../src/rules/claim/reference.js";
import { urlRule } from "../../src/rules/claim/url.js";
import { runRules } from "../../src/rules/rule.js";
import { World } from "../../src/world/world.js";
import { createRepo } from "./repo.js";

let bare;

async function openWorld(base, head) {
  const repo = createRepo();
  const git = new Git(repo.dir);
  const [before, after] = [repo.commit(base), repo.commit(head)].map((commit) => commitSnapshot(git, commit));
  return World.open(git, after, [before]);
}

/** All of a plan's claims about the outside. `base` and `head` are the files that two commits add. */
export async function outsideClaims(text, outside, { base = undefined, head = undefined, settings = {} } = {}) {
  bare ??= openWorld({}, {});
  const context = {
    plan: readPlan("plan.md", text),
    siblings: [],
    otherPlans: async () => [],
    world: await (base || head ? openWorld(base, head) : bare),
    outside,
    policy: { settings: { ...DEFAULT_SETTINGS, ...settings } },
  };
  return runRules([packageRule, citationRule, referenceRule, urlRule], context);
}
