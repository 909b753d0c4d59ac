import { groupBy } from "../core/collections.js";
import { worstFirst } from "../core/finding.js";
import type { Finding, PlanReport, Report } from "../core/schema.js";
import { count } from "../core/text.js";
import { isArchived } from "../plan/state.js";

/** In the order in which they matter. */
export const CAUSES = {
  missing: "Finished work that is not there",
  stale: "Open plans that have gone stale",
  done: "Plans that are done and still open",
  other: "Other findings",
};

export type Cause = keyof typeof CAUSES;

/** One thing that someone can do today: all of a plan's findings with one cause, worst first. */
export interface Item {
  cause: Cause;
  path: string;
  findings: [Finding, ...Finding[]];
}

export interface SweepList {
  items: Item[];
  /** The outcome, in one line that holds nothing from a plan. */
  outcome: string;
  /** Counts the plans and findings that are not listed. */
  rest: string;
}

const isOpen = ({ waived, silenced }: Finding) => !waived && !silenced;

function causeOf({ rule }: Finding, { state }: PlanReport): Cause {
  if (/^delivery\/(missing|empty|not-removed|dropped|dropped-test|untouched)$/.test(rule)) return "missing";
  if (/^(delivery|drift)\/status$/.test(rule)) return state === "open" ? "done" : "other";
  return /^(drift\/|delta\/|delivery\/collision$)/.test(rule) ? "stale" : "other";
}

/** Why a finding is left out of the list, if it is. */
function omission(finding: Finding, plan: PlanReport): string | undefined {
  if (!isOpen(finding)) return "waived or silenced";
  if (finding.severity !== "minor") return undefined;
  if (isArchived(plan.path)) return "on archived plans";
  if (finding.status === "UNVERIFIED" && finding.by === "code") return "that could not be settled";
  return causeOf(finding, plan) === "other" && finding.by === "code" ? "on how a plan is written" : undefined;
}

export function sweepList({ plans, verdict }: Report): SweepList {
  const all = plans.flatMap((plan) =>
    plan.findings.toSorted(worstFirst).map((finding) => ({ plan, finding, omitted: omission(finding, plan) })),
  );
  const listed = groupBy(
    all.filter(({ omitted }) => !omitted),
    ({ plan, finding }) => `${causeOf(finding, plan)} ${plan.path}`,
  );
  const order = Object.keys(CAUSES);
  const items = [...listed.values()]
    .map(
      ([{ plan, finding }, ...rest]): Item => ({
        cause: causeOf(finding, plan),
        path: plan.path,
        findings: [finding, ...rest.map((each) => each.finding)],
      }),
    )
    // Plans are numbered or dated, so the last by name are the newest.
    .sort(
      (a, b) =>
        order.indexOf(a.cause) - order.indexOf(b.cause) ||
        Number(b.findings[0].blocking) - Number(a.findings[0].blocking) ||
        (a.path < b.path ? 1 : -1),
    );

  const troubled = new Set(items.map(({ path }) => path));
  const healthy = plans.filter(
    ({ path, kind, errors }) => kind === "plan" && !troubled.has(path) && errors.length === 0,
  ).length;
  const omitted = [
    ...groupBy(
      all.flatMap((each) => each.omitted ?? []),
      (why) => why,
    ),
  ].map(([why, some]) => `${some.length} ${why}`);
  const blocking = items.filter(({ findings }) => findings[0].blocking).length;
  const todo =
    items.length === 0
      ? `Nothing to do in ${count(healthy, "plan")}`
      : `${count(items.length, "thing")} to do${blocking > 0 ? `, ${blocking} blocking` : ""}`;
  const rest = [
    items.length > 0 && healthy > 0 && `${count(healthy, "other plan needs", "other plans need")} nothing.`,
    omitted.length > 0 && `Findings left out: ${omitted.join(", ")}.`,
  ];
  return {
    items,
    outcome: verdict === "COULD-NOT-RUN" ? "The sweep did not finish, so this list may be short" : todo,
    rest: rest.filter(Boolean).join(" "),
  };
}

/** The items that were not listed last time, or that have a new blocking finding. `seen` are the ids of that list. */
export const newItems = (items: Item[], seen: Set<string> | undefined): Item[] =>
  seen
    ? items.filter(
        ({ findings }) =>
          findings.every(({ id }) => !seen.has(id)) || findings.some(({ id, blocking }) => blocking && !seen.has(id)),
      )
    : [];
