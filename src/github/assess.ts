// Runs a critic on commits fetched from GitHub. Nothing here writes to GitHub.
import { classifier } from "../config/classify.js";
import { policyPaths } from "../config/policy.js";
import type { Settings } from "../config/settings.js";
import { concludeReport } from "../core/verdict.js";
import type { Change, Outcome } from "../gate/change.js";
import { reviewChange } from "../gate/review.js";
import { withServices } from "../gate/services.js";
import type { Entry } from "../repo/snapshot.js";
import type { Services } from "../rules/services.js";
import { type Anchors, findAnchors } from "./anchors.js";
import { withClone } from "./clone.js";
import { compare } from "./compare.js";
import { sharedOnGitHub } from "./contents.js";
import type { Conversation } from "./conversation.js";
import { fullName, type Host } from "./host.js";
import type { Base, Inputs } from "./inputs.js";
import { taskOf } from "./pull.js";
import { grantWaivers, type OfferedWaiver, readWaivers, withRefusals } from "./waivers.js";

export interface Circumstances {
  /** The report will be posted. */
  published: boolean;
  /** Why the model may not be called. */
  modelWithheld?: string;
  /** The waivers, or else where to read them once there are findings. */
  waivers?: OfferedWaiver[];
  conversation?: Conversation;
  /** Whose pull request it is. */
  author?: string;
}

export async function runCritic(
  host: Host,
  critic: (change: Change, services: Services) => Promise<Outcome>,
  change: Change,
  { published, modelWithheld, waivers, conversation, author }: Circumstances,
): Promise<Outcome> {
  if (host.inputError) throw host.inputError;
  let offered = waivers ?? [];
  const granted: Change["waivers"] = async (settings) => {
    if (conversation) offered = await readWaivers(conversation, await conversation.list());
    return grantWaivers(offered, settings, author);
  };
  const overrides = { shared: sharedOnGitHub(host.api, host.repo.owner) };
  const operator = { ...host.operator, github: { ...host.operator.github, token: await host.token() } };
  const options = { repository: fullName(host), published, modelWithheld, progress: host.progress };
  const outcome = await withServices(operator, options, (services) =>
    critic({ ...change, waivers: granted, overrides }, services),
  );
  return { ...outcome, report: withRefusals(outcome.report, offered, outcome.settings, author) };
}

export interface Assessment extends Outcome {
  /** The report blocks, but the settings keep the check green. */
  advisory: boolean;
  files: ReadonlyMap<string, Entry>;
  anchors: Anchors;
}

/** Reviews a commit against a base, with what its pull request adds: its text, its waivers and the model's memory. */
export async function assess(
  host: Host,
  { head, base, pull, waivers, memory }: Partial<Inputs> & { head: string; base: Base },
  circumstances: Circumstances,
): Promise<Assessment> {
  const settings = base.policy?.settings;
  const known = settings && (await compare(host, base.tip, head));
  if (settings && known?.paths && !holdsPlanOrPolicy(known.paths, settings))
    return { report: concludeReport([]), settings, memory, advisory: false, files: new Map(), anchors: new Map() };

  host.progress(`Fetching ${head.slice(0, 7)}`);
  return withClone(host, async (clone) => {
    const [tip] = await clone.fetch(base.tip, head, ...(known ? [known.mergeBase] : []));
    const [mergeBase] = await clone.fetch((known ?? (await compare(host, tip, head))).mergeBase);
    const change = {
      git: clone.git,
      base: clone.snapshot(mergeBase),
      head: clone.snapshot(head),
      tip: tip === mergeBase ? undefined : clone.snapshot(tip),
      task: pull && (await taskOf(host, pull)),
      memory,
    };
    const outcome = await runCritic(host, reviewChange, change, { ...circumstances, waivers, author: pull?.author });
    const anchors = await findAnchors(change, outcome);
    return { ...outcome, advisory: isAdvisory(outcome), files: await change.head.entries(), anchors };
  });
}

function holdsPlanOrPolicy(paths: string[], settings: Settings): boolean {
  const [kindOf, policy] = [classifier(settings), policyPaths(settings)];
  return paths.some((path) => kindOf(path) || policy.includes(path));
}

/** Settings that a change breaks still block it: merged, they would make every later check an error. */
const isAdvisory = ({ report, settings }: Outcome): boolean =>
  settings.mode === "advisory" &&
  report.verdict === "REQUEST-REVISION" &&
  !report.plans.some(({ kind, verdict }) => kind === "settings" && verdict !== "APPROVE");
