import type { Outcome } from "../gate/change.js";
import { sweepRepository } from "../gate/sweep.js";
import { openFindings, renderSweepIssue, SWEEP_TITLE } from "../report/sweep-issue.js";
import { runCritic } from "./assess.js";
import type { Gated } from "./check.js";
import { PAGE_SIZE, tryTwice } from "./client.js";
import { withClone } from "./clone.js";
import { Conversation } from "./conversation.js";
import { explain, isDenied, statusOf } from "./failures.js";
import { type Host, siteAt } from "./host.js";
import { markedBody, ownedBy } from "./markers.js";
import { readMemory, sealMemory } from "./memory.js";
import { withNotes } from "./notes.js";

const ISSUES_OFF = 410;

const hasNoIssues = (error: unknown) => statusOf(error) === ISSUES_OFF || isDenied(error);

/** Sweeps the default branch and brings the one issue up to date. A sweep that throws leaves the issue alone. */
export async function sweep(host: Host): Promise<Gated> {
  const { default_branch: branch } = (await host.api.rest.repos.get(host.repo)).data;
  const issue = await findIssue(host);
  const { commit, outcome } = await withClone(host, async (clone) => {
    const [commit] = await clone.fetch(`refs/heads/${branch}`);
    const change = { git: clone.git, head: clone.snapshot(commit), memory: readMemory(host, issue) };
    const conversation = issue && new Conversation(host, issue.number);
    return { commit, outcome: await runCritic(host, sweepRepository, change, { published: true, conversation }) };
  });

  try {
    // The issue is looked for again first, so a second try cannot open a second one.
    await tryTwice(() => postIssue(host, commit, outcome), hasNoIssues);
    return { commit, report: outcome.report, posted: true };
  } catch (error) {
    if (!hasNoIssues(error)) throw error;
    host.warn(
      `The sweep has no issue to write to: it needs issues turned on, and \`issues: write\`. ${explain(error)}`,
    );
    return { commit, report: outcome.report, posted: false };
  }
}

/** The oldest, open or closed. */
async function findIssue(host: Host) {
  const { api, repo } = host;
  const query = { ...repo, creator: await host.login(), state: "all", direction: "asc", per_page: PAGE_SIZE } as const;
  try {
    for await (const { data } of api.paginate.iterator(api.rest.issues.listForRepo, query)) {
      const [issue] = await ownedBy(
        host,
        "sweep",
        data.filter((item) => !item.pull_request),
      );
      if (issue) return issue;
    }
  } catch (error) {
    if (!hasNoIssues(error)) throw error;
  }
  return undefined;
}

async function postIssue(host: Host, commit: string, { report, memory }: Outcome): Promise<void> {
  const { api, repo } = host;
  const issue = await findIssue(host);
  const sealed = sealMemory(host, memory ?? readMemory(host, issue));
  const body = markedBody({ kind: "sweep", data: {}, memory: sealed }, (limit, notes) =>
    renderSweepIssue(withNotes(report, notes), siteAt(host, commit), limit),
  );
  // A sweep that did not finish cannot know that the repository is clean.
  const state = openFindings(report).length === 0 && report.verdict !== "COULD-NOT-RUN" ? "closed" : "open";
  if (!issue) {
    if (state === "open") await api.rest.issues.create({ ...repo, title: SWEEP_TITLE, body });
    return;
  }
  if (issue.body === body && issue.state === state) return;
  await api.rest.issues.update({ ...repo, issue_number: issue.number, body, state });
}
