import { groupBy } from "../core/collections.js";
import { worstFirst } from "../core/finding.js";
import type { Finding, PlanReport, Report } from "../core/schema.js";
import { count } from "../core/text.js";
import { familyOf } from "../plan/family.js";
import { isArchived } from "../plan/state.js";
import { folderOf } from "../repo/file-index.js";
import type { PlacedFinding } from "./plain.js";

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
  /** The file that has the findings, or the folder of a plan that has them in several. */
  path: string;
  findings: [PlacedFinding, ...PlacedFinding[]];
}

interface SweepList {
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

/** Gives the files of one plan, such as an OpenSpec change, one name. */
function planNames(paths: string[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const path of paths) {
    if (!names.has(path)) for (const file of [path, ...familyOf(path, paths).siblings]) names.set(file, path);
  }
  return names;
}

function commonPath([first, ...rest]: Item["findings"]): string {
  let { path } = first;
  while (path && rest.some((other) => !`${other.path}/`.startsWith(`${path}/`))) path = folderOf(path);
  return path || ".";
}

export function sweepList({ plans, verdict }: Report): SweepList {
  const names = planNames(plans.map(({ path }) => path));
  const all = plans
    .flatMap((plan) =>
      plan.findings.map((finding) => ({
        finding: { ...finding, path: plan.path },
        cause: causeOf(finding, plan),
        omitted: omission(finding, plan),
      })),
    )
    .sort((a, b) => worstFirst(a.finding, b.finding));
  const listed = groupBy(
    all.filter(({ omitted }) => !omitted),
    ({ cause, finding }) => `${cause} ${names.get(finding.path)}`,
  );
  const order = Object.keys(CAUSES);
  const items = [...listed.values()]
    .map(([{ cause, finding }, ...rest]): Item => {
      const findings: Item["findings"] = [finding, ...rest.map((each) => each.finding)];
      return { cause, path: commonPath(findings), findings };
    })
    // Plans are numbered or dated, so the last by name are the newest.
    .sort(
      (a, b) =>
        order.indexOf(a.cause) - order.indexOf(b.cause) ||
        Number(b.findings[0].blocking) - Number(a.findings[0].blocking) ||
        (a.path < b.path ? 1 : -1),
    );

  const healthy = new Set(plans.flatMap(({ path, kind }) => (kind === "plan" ? names.get(path) : [])));
  for (const { path } of [
    ...items.map(({ findings }) => findings[0]),
    ...plans.filter(({ errors }) => errors.length > 0),
  ])
    healthy.delete(names.get(path));
  const omitted = [
    ...groupBy(
      all.flatMap((each) => each.omitted ?? []),
      (why) => why,
    ),
  ]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([why, some]) => `${some.length} ${why}`);
  const blocking = items.filter(({ findings }) => findings[0].blocking).length;
  const todo =
    items.length === 0
      ? `Nothing to do in ${count(healthy.size, "plan")}`
      : `${count(items.length, "thing")} to do${blocking > 0 ? `, ${blocking} blocking` : ""}`;
  const rest = [
    items.length > 0 && healthy.size > 0 && `${count(healthy.size, "other plan needs", "other plans need")} nothing.`,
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
