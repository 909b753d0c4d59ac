import { uniqueBy } from "../core/collections.js";
import { CouldNotRun } from "../core/errors.js";
import { type Check, concludeCheck, failedReport, type Gated } from "./check.js";
import { obey } from "./commands.js";
import { fromCommentEvent, fromGroupEvent, fromPullEvent, fromRelayEvent } from "./events.js";
import type { Host } from "./host.js";
import { getPull, listOpenPulls, type Pull } from "./pull.js";
import { gatePull, gateRemaining } from "./pull-gate.js";
import { gateMergeGroup } from "./queue-gate.js";
import { sweep } from "./sweep.js";

export interface ActionResult extends Gated {
  /** A sweep has no check: `posted` then tells whether it reached its issue. */
  isSweep?: boolean;
}

type Handler = (host: Host, check: Check, payload: unknown) => Promise<ActionResult | undefined>;

/**
 * Reviews the current heads of the open pull requests that `find` gives, since the event may be old. Others may be left
 * at the event's own commit, as when one of two is closed. If `find` fails, that commit gets the error.
 */
async function gateFound(host: Host, check: Check, commit: string, find: () => Promise<Pull[]>) {
  let pulls: Pull[];
  try {
    pulls = (await find()).filter(({ open }) => open);
  } catch (error) {
    return concludeCheck(check, { head: commit }, { report: failedReport(error) });
  }
  let gated: Gated | undefined;
  for (const pull of uniqueBy(pulls, ({ head }) => head)) gated = await gatePull(host, check, pull);
  const remaining = pulls.some(({ head }) => head === commit) ? undefined : await gateRemaining(host, check, commit);
  return gated ?? remaining;
}

const onPull: Handler = (host, check, payload) => {
  const { number, head } = fromPullEvent(payload);
  return gateFound(host, check, head, async () => [await getPull(host, number)]);
};

const onRelay: Handler = async (host, check, payload) => {
  const run = fromRelayEvent(payload);
  // Relays can finish out of order, and an older one's run then replaces the newest's while it waits. So any run
  // reviews the branch's current head. A deleted fork has no branch to go by.
  const find = async () =>
    (await listOpenPulls(host, run?.branch)).filter(({ head }) => run?.branch || head === run?.head);
  return run && gateFound(host, check, run.head, find);
};

const onComment: Handler = async (host, check, payload) => {
  const work = fromCommentEvent(payload);
  const gated = work && (await obey(host, work, check));
  return gated && { ...gated, isSweep: work?.issue !== undefined };
};

const onSweep: Handler = async (host) => ({ ...(await sweep(host)), isSweep: true });

const HANDLERS = new Map<string, Handler>([
  ["pull_request", onPull],
  ["pull_request_target", onPull],
  ["workflow_run", onRelay],
  ["issue_comment", onComment],
  ["merge_group", (host, check, payload) => gateMergeGroup(host, check, fromGroupEvent(payload))],
  ["schedule", onSweep],
  ["workflow_dispatch", onSweep],
]);

/** Gives nothing for an event that calls for no review. */
export function handleEvent(host: Host, check: Check, name: string, payload: unknown) {
  const handler = HANDLERS.get(name);
  if (handler) return handler(host, check, payload);
  throw new CouldNotRun(`plan-critic does not run on "${name}". Use one of: ${[...HANDLERS.keys()].join(", ")}.`);
}
