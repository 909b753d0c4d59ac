import type { Policy, PolicyOverrides } from "../config/policy.js";
import type { Settings } from "../config/settings.js";
import type { Report } from "../core/schema.js";
import type { Git } from "../repo/git.js";
import type { Snapshot } from "../repo/snapshot.js";

/** A person's decision to let one finding pass. The caller has checked that they may. */
export interface Waiver {
  id: string;
  by: string;
  reason: string;
  url?: string;
}

/** A plan named by the user. `text` is given when it is not a file of the head: standard input, or a draft. */
export interface NamedPlan {
  path: string;
  text?: string;
}

/** What a critic is asked to look at. */
export interface Change {
  git: Git;
  head: Snapshot;
  /** The merge base. Without one, nothing is inherited and policy comes from the head. */
  base?: Snapshot;
  /** The base branch's tip, when it has moved past the merge base. Policy comes from here. */
  tip?: Snapshot;
  /** Further revisions at which a claim may hold, such as the commit at which an agent began. */
  earlier?: Snapshot[];
  /** In place of the base's or the head's. */
  policy?: Policy;
  /** Without these, a review takes the plans changed since the base, and a sweep takes every plan. */
  plans?: NamedPlan[];
  /** The task, and the summary of the work: a pull request's text and linked issue, or `--task`. */
  task?: string;
  /** Called once the policy is known, and only when there are findings. */
  waivers?: (settings: Settings) => Promise<Waiver[]>;
  /** The `memory` of the last outcome for this change. */
  memory?: string;
  overrides?: PolicyOverrides;
}

export interface Outcome {
  report: Report;
  settings: Settings;
  /** The model's results, for the caller to store: versioned base64url text. */
  memory?: string;
}
