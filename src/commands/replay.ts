import { classifier } from "../config/classify.js";
import { readOperator } from "../config/operator.js";
import { loadPolicy } from "../config/policy.js";
import { groupBy } from "../core/collections.js";
import { CouldNotRun } from "../core/errors.js";
import type { Verdict } from "../core/schema.js";
import { count, plainLine, shorten } from "../core/text.js";
import type { Change } from "../gate/change.js";
import { reviewChange } from "../gate/review.js";
import { withServices } from "../gate/services.js";
import { commitSnapshot, resolveSnapshot } from "../repo/commit-snapshot.js";
import type { Git } from "../repo/git.js";
import { allErrors, allFindings, type PlacedFinding } from "../report/plain.js";
import { type ChangeOptions, defaultBranch, openChange } from "./workspace.js";

const COMMITS_A_PAGE = 200;
const FINDINGS_SHOWN = 3;
const BAR_WIDTH = 20;

interface Landed {
  commit: string;
  parents: string[];
  date: string;
  title: string;
  plans: string[];
}

export interface Replay {
  schemaVersion: 1;
  /** Newest first, each with only the findings that block. */
  changes: (Omit<Landed, "parents"> & { verdict: Verdict; findings: PlacedFinding[]; errors: string[] })[];
  rules: { rule: string; changes: number; findings: number }[];
  notes: string[];
}

/** Reviews the last changes to plans under today's settings, since those are what a team is about to adopt. */
export async function replay(
  { last, ref, ...options }: ChangeOptions & { last: number },
  progress: (message: string) => void,
): Promise<Replay> {
  const { git, head, overrides } = await openChange([], { ...options, offline: true });
  const [policy, tip] = await Promise.all([loadPolicy(head, overrides), tipOf(git, ref)]);
  progress("Reading the history");
  const landed = await lastChanges(git, tip, last, classifier(policy.settings));

  const changes: Replay["changes"] = [];
  for (const [index, { parents, ...change }] of landed.entries()) {
    const bar = "#".repeat(Math.floor((index / landed.length) * BAR_WIDTH)).padEnd(BAR_WIDTH, "-");
    progress(`[${bar}] ${index + 1}/${landed.length} ${change.title}`);
    const pull = { ...(await pullRequestOf(git, change.commit, parents)), policy };
    changes.push({ ...change, ...(await reviewOn(new Date(change.date), pull)) });
  }

  const blockers = changes.flatMap(({ commit, findings }) => findings.map(({ rule }) => ({ commit, rule })));
  const rules = [...groupBy(blockers, ({ rule }) => rule)]
    .map(([rule, all]) => ({ rule, changes: groupBy(all, ({ commit }) => commit).size, findings: all.length }))
    .sort((a, b) => b.changes - a.changes);
  const shallow = (await git.ensureHistory())
    ? []
    : ['This clone is shallow. Run "git fetch --unshallow" to see more.'];
  return { schemaVersion: 1, changes, rules, notes: [...policy.notes, ...shallow] };
}

async function tipOf(git: Git, ref: string | undefined): Promise<string | undefined> {
  if (ref !== undefined) return (await resolveSnapshot(git, ref)).commit;
  const main = await defaultBranch(git);
  return main && !main.checkedOut ? main.commit : git.headCommit();
}

/** A first commit had no pull request, and a shallow clone's first seems to add every file, so neither counts. */
async function lastChanges(git: Git, tip: string | undefined, last: number, isReviewed: (path: string) => unknown) {
  const flags = ["--first-parent", "-m", "-z", "--name-only", "--no-renames", "--diff-filter=d", "--min-parents=1"];
  const format = "--format=%x00%x00%H%x00%P%x00%cI%x00%s";
  const markdown = ["md", "mdx", "markdown"].map((ending) => `:(icase)*.${ending}`);
  const landed: Landed[] = [];
  for (let from = tip; from && landed.length < last; ) {
    const log = await git.text(["log", ...flags, format, `-${COMMITS_A_PAGE}`, from, "--", ...markdown]);
    const page = log.split(/\0\0(?=[0-9a-f]{40,64}\0)/).slice(1);
    for (const row of page) {
      const [commit = "", parents = "", date = "", title = "", ...paths] = row.split(/\0\n?/);
      const plans = paths.filter(isReviewed);
      if (plans.length > 0) landed.push({ commit, parents: parents.split(" "), date, title, plans });
      from = parents.split(" ")[0];
    }
    if (page.length < COMMITS_A_PAGE) break;
  }
  return landed.slice(0, last);
}

/** A merge stands for the branch that it brought in. Any other commit is a pull request by itself. */
async function pullRequestOf(git: Git, commit: string, [first = "", ...merged]: string[]): Promise<Change> {
  const branch = merged.length === 1 ? merged[0] : undefined;
  const fork = branch && (await git.ask(["merge-base", first, branch]));
  const at = (id: string) => commitSnapshot(git, id);
  if (!branch || !fork) return { git, head: at(commit), base: at(first) };
  return { git, head: at(branch), base: at(fork), tip: fork === first ? undefined : at(first) };
}

async function reviewOn(now: Date, change: Change) {
  try {
    const { report } = await withServices(readOperator({}, true), { now }, (services) =>
      reviewChange(change, services),
    );
    const findings = allFindings(report).filter(({ blocking }) => blocking);
    return { verdict: report.verdict, findings, errors: allErrors(report) };
  } catch (error) {
    if (!(error instanceof CouldNotRun)) throw error;
    return { verdict: "COULD-NOT-RUN" as const, findings: [], errors: [error.message] };
  }
}

export function renderReplay({ changes, rules, notes }: Replay): string {
  if (changes.length === 0)
    return ['Found no change to a plan. "plan-critic init" finds plans that are kept elsewhere.', ...notes].join("\n");
  const having = (wanted: Verdict) => changes.filter(({ verdict }) => verdict === wanted).length;
  const details = changes
    .filter(({ verdict }) => verdict !== "APPROVE")
    .flatMap(({ commit, date, title, findings, errors }) => [
      `${commit.slice(0, 7)} ${date.slice(0, 10)} ${shorten(plainLine(title), 80)}`,
      ...[
        ...errors.map((error) => `Could not run: ${error}`),
        ...findings.slice(0, FINDINGS_SHOWN).map((one) => `${one.path}:${one.line} ${one.rule}: ${one.message}`),
        ...(findings.length > FINDINGS_SHOWN ? [`and ${findings.length - FINDINGS_SHOWN} more`] : []),
      ].map((line) => `  ${plainLine(line)}`),
      "",
    ]);
  const failed = having("COULD-NOT-RUN") > 0 ? `, and ${having("COULD-NOT-RUN")} could not be reviewed` : "";
  const width = Math.max(...rules.map(({ rule }) => rule.length));
  return [
    ...details,
    `${having("REQUEST-REVISION")} of ${count(changes.length, "change")} to plans would have been blocked${failed}.`,
    ...rules.map(
      (row) => `  ${row.rule.padEnd(width)}  ${count(row.changes, "change")}, ${count(row.findings, "finding")}`,
    ),
    ...notes,
  ].join("\n");
}
