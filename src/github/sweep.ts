import * as z from "zod";
import { unique } from "../core/collections.js";
import type { Outcome } from "../gate/change.js";
import { sweepRepository } from "../gate/sweep.js";
import { renderSweepIssue, renderSweepNews, SWEEP_TITLE } from "../report/sweep-issue.js";
import { newItems, sweepList } from "../report/sweep-list.js";
import { runCritic } from "./assess.js";
import type { Gated } from "./check.js";
import { PAGE_SIZE, tryTwice } from "./client.js";
import { withClone } from "./clone.js";
import { Conversation } from "./conversation.js";
import { explain, isDenied, statusOf } from "./failures.js";
import { type Host, siteAt } from "./host.js";
import { type Authored, markedBody, ownedBy, readMarker, writeMarker } from "./markers.js";
import { readMemory, sealMemory } from "./memory.js";
import { withNotes } from "./notes.js";

const ISSUES_OFF = 410;

/** The ids of more findings would crowd the list out of the issue. */
const MOST_IDS = 1500;

/** `listed` are the ids of the list's findings, shown or left out for length. It is null when they are too many. */
const markerSchema = z.object({ listed: z.array(z.string()).nullish() });

/** What the last sweep listed. An issue whose marker does not say has the ids in its text. */
function listedIn(issue: Authored | undefined): Set<string> | undefined {
  const { listed } = readMarker(issue, markerSchema) ?? {};
  if (!issue || listed === null) return undefined;
  return new Set(listed ?? issue.body?.match(/(?<=id `)[0-9a-f]{6}(?=`)/g));
}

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
    const seen = listedIn(await findIssue(host));
    // The issue is looked for again first, so a second try cannot open a second one.
    const number = await tryTwice(() => postIssue(host, commit, outcome, seen), hasNoIssues);
    const fresh = newItems(sweepList(outcome.report).items, seen);
    if (number && fresh.length > 0)
      await new Conversation(host, number).post(
        writeMarker("reply", {}) + renderSweepNews(fresh, siteAt(host, commit)),
      );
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

/** Gives the number of the issue, if it was there before. */
async function postIssue(host: Host, commit: string, { report, memory }: Outcome, seen?: Set<string>) {
  const { api, repo } = host;
  const issue = await findIssue(host);
  const sealed = sealMemory(host, memory ?? readMemory(host, issue));
  const ids = sweepList(report).items.flatMap(({ findings }) => findings.map(({ id }) => id));
  // A sweep that did not finish cannot know that the repository is clean, or that the rest of the list is done.
  const unfinished = report.verdict === "COULD-NOT-RUN";
  const listed = unique([...ids, ...((unfinished && seen) || [])]);
  const data = { listed: listed.length > MOST_IDS ? null : listed };
  const body = markedBody({ kind: "sweep", data, memory: sealed }, (limit, notes) =>
    renderSweepIssue(withNotes(report, notes), siteAt(host, commit), limit, seen),
  );
  const state = ids.length > 0 || unfinished ? "open" : "closed";
  if (!issue && state === "open") await api.rest.issues.create({ ...repo, title: SWEEP_TITLE, body });
  if (issue && (issue.body !== body || issue.state !== state))
    await api.rest.issues.update({ ...repo, issue_number: issue.number, body, state });
  return issue?.number;
}
