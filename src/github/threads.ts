import * as z from "zod";
import type { Settings } from "../config/settings.js";
import { uniqueBy } from "../core/collections.js";
import type { Report } from "../core/schema.js";
import { count, shorten } from "../core/text.js";
import { renderResolvedComment } from "../report/comments.js";
import type { Anchors } from "./anchors.js";
import { PAGE_SIZE } from "./client.js";
import { type Host, siteAt } from "./host.js";
import { markedBody, ownedBy, readMarker } from "./markers.js";
import type { Pull } from "./pull.js";
import { type Remark, remarksOf } from "./remarks.js";

const MOST_OPEN_THREADS = 30;
const MOST_MINOR_THREADS = 5;
const LONGEST_SUBJECT = 200;
const RESOLVED = "resolved";

const threadSchema = z.object({ id: z.string(), state: z.string(), subject: z.string() });

type Thread = z.infer<typeof threadSchema> & { path: string; commentId: number };

export interface ThreadContent {
  report: Report;
  settings: Settings;
  anchors: Anchors;
}

const keyOf = ({ path, id }: { path: string; id: string }) => `${id} ${path}`;

function threadBody({ id, state, subject, render }: Pick<Remark, "id" | "state" | "subject" | "render">): string {
  const data = { id, state, subject: shorten(subject, LONGEST_SUBJECT) };
  return markedBody({ kind: "thread", data }, (limit) => shorten(render(), limit));
}

/** Brings the inline comments into line with a report. Running it again changes nothing. */
export async function postThreads(host: Host, pull: Pull, content: ThreadContent): Promise<void> {
  const { api, repo } = host;
  const { report, settings } = content;
  const site = siteAt(host, pull.head);
  const remarks = new Map(uniqueBy(remarksOf(report, settings, site), keyOf).map((remark) => [keyOf(remark), remark]));
  const threads = await listThreads(host, pull);
  const unfinished = new Set(report.plans.filter(({ errors }) => errors.length > 0).map(({ path }) => path));

  for (const thread of threads) {
    const remark = remarks.get(keyOf(thread));
    // A review that did not finish cannot tell that a finding is gone.
    if (!remark && unfinished.has(thread.path)) continue;
    const next = remark ?? { ...thread, state: RESOLVED, render: () => renderResolvedComment(thread.subject, site) };
    if (next.state === thread.state) continue;
    await api.rest.pulls.updateReviewComment({ ...repo, comment_id: thread.commentId, body: threadBody(next) });
  }

  const fresh = pull.draft ? [] : await chooseFresh([...remarks.values()], new Set(threads.map(keyOf)), content);
  if (fresh.length === 0) return;
  await api.rest.pulls.createReview({
    ...repo,
    pull_number: pull.number,
    commit_id: pull.head,
    // The check is the gate. A request for changes would outlive the fix.
    event: "COMMENT",
    body: `plan-critic has ${count(fresh.length, "new comment")}. Its summary holds the whole review.`,
    comments: fresh.map((remark) => ({
      path: remark.path,
      line: remark.line,
      side: "RIGHT",
      body: threadBody(remark),
    })),
  });
}

async function listThreads(host: Host, pull: Pull): Promise<Thread[]> {
  const query = { ...host.repo, pull_number: pull.number, per_page: PAGE_SIZE };
  const comments = await host.api.paginate(host.api.rest.pulls.listReviewComments, query);
  return (await ownedBy(host, "thread", comments)).flatMap((comment) => {
    const data = readMarker(comment, threadSchema);
    return data ? { ...data, path: comment.path, commentId: comment.id } : [];
  });
}

/** The worst remarks that have no thread yet, as far as the limits and the diff allow. */
async function chooseFresh(remarks: Remark[], posted: Set<string>, { settings, anchors }: ThreadContent) {
  const wanted = remarks.filter(({ opensThread }) => opensThread);
  const open = wanted.filter((remark) => posted.has(keyOf(remark)));
  const mostMinor = settings.inline.includes("CONFIRMED") ? MOST_OPEN_THREADS : MOST_MINOR_THREADS;
  const fresh: Remark[] = [];
  for (const remark of wanted.filter((candidate) => !posted.has(keyOf(candidate)))) {
    const shown = [...open, ...fresh];
    if (shown.length >= MOST_OPEN_THREADS) break;
    if (!remark.blocking && shown.filter(({ blocking }) => !blocking).length >= mostMinor) break;
    if (await anchors(remark.path, remark.line)) fresh.push(remark);
  }
  return fresh;
}
