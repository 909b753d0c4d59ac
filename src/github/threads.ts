import * as z from "zod";
import { uniqueBy } from "../core/collections.js";
import { describeError } from "../core/errors.js";
import type { Report } from "../core/schema.js";
import { count, shorten } from "../core/text.js";
import { renderResolvedComment } from "../report/comments.js";
import { canAnchor } from "./anchors.js";
import type { Assessment } from "./assess.js";
import { PAGE_SIZE } from "./client.js";
import { statusOf, unlessGone } from "./failures.js";
import { type Host, siteAt } from "./host.js";
import { markedBody, ownedBy, readMarker } from "./markers.js";
import type { Pull } from "./pull.js";
import { BLOCKING, type Remark, remarksOf } from "./remarks.js";

const MOST_OPEN_THREADS = 30;
const MOST_MINOR_THREADS = 5;
const LONGEST_SUBJECT = 200;
const RESOLVED = "resolved";
/** GitHub's diff can lack lines that git's has: it leaves out a file that is too large, or that is marked binary. */
const NO_SUCH_LINE = /could not be resolved|part of the diff|too large/i;

const threadSchema = z.object({ id: z.string(), state: z.string(), subject: z.string(), by: z.string().optional() });

type Thread = z.infer<typeof threadSchema> & { path: string; commentId: number; onFile: boolean; answered: boolean };

const keyOf = ({ path, id }: { path: string; id: string }) => `${id} ${path}`;

function threadBody(
  { id, state, subject, by, render }: Pick<Remark, "id" | "state" | "subject" | "by" | "render">,
  onFile: boolean,
) {
  const data = { id, state, subject: shorten(subject, LONGEST_SUBJECT), by };
  return markedBody({ kind: "thread", data }, (limit) => shorten(render(onFile), limit));
}

/** Brings the inline comments into line with a report. Running it again changes nothing. */
export async function postThreads(host: Host, pull: Pull, assessment: Assessment): Promise<void> {
  const { api, repo } = host;
  const { report, settings } = assessment;
  const site = siteAt(host, pull.head);
  const remarks = uniqueBy(remarksOf(report, settings, site), keyOf);
  const byKey = new Map(remarks.map((remark) => [keyOf(remark), remark]));

  let threads = await listThreads(host, pull);
  const fresh = pull.draft ? [] : chooseFresh(remarks, new Set(threads.map(keyOf)), assessment);
  // Even a review that GitHub refuses must not leave the threads that exist out of date.
  const failure = await openThreads(host, pull, fresh, assessment).catch((error) => ({ error }));
  if (fresh.length > 0) threads = await listThreads(host, pull);

  const oldest = uniqueBy(threads, keyOf);
  for (const thread of threads) {
    const comment = { ...repo, comment_id: thread.commentId };
    // Runs that overlap can each open one. Whichever does so last sees both.
    if (!oldest.includes(thread) && !thread.answered) {
      await api.rest.pulls.deleteReviewComment(comment).catch(unlessGone);
      continue;
    }
    const resolved = { ...thread, state: RESOLVED, render: () => renderResolvedComment(thread.subject, site) };
    const next = byKey.get(keyOf(thread)) ?? (isGone(thread, report) ? resolved : undefined);
    if (next && next.state !== thread.state)
      await api.rest.pulls.updateReviewComment({ ...comment, body: threadBody(next, thread.onFile) });
  }
  if (failure) throw failure.error;
}

/** Whether a report that lacks a thread's finding shows that it is gone. */
function isGone({ path, subject, by }: Thread, { plans }: Report): boolean {
  const plan = plans.find((candidate) => candidate.path === path);
  // A review that did not finish cannot tell, and nor can a model that has not read the new text.
  if (plan?.errors.length || (by === "model" && plan?.activity?.uncovered.length)) return false;
  // A plan that is renamed takes its findings along, under new ids.
  return plan !== undefined || !plans.some(({ findings }) => findings.some((finding) => finding.subject === subject));
}

export const hasModelBlocker = async (host: Host, pull: Pull): Promise<boolean> =>
  (await listThreads(host, pull)).some(({ by, state }) => by === "model" && state.endsWith(BLOCKING));

/** Oldest first. */
async function listThreads(host: Host, pull: Pull): Promise<Thread[]> {
  const query = { ...host.repo, pull_number: pull.number, per_page: PAGE_SIZE };
  const comments = await host.api.paginate(host.api.rest.pulls.listReviewComments, query);
  return (await ownedBy(host, "thread", comments)).flatMap((comment) => {
    const data = readMarker(comment, threadSchema);
    const answered = comments.some(({ in_reply_to_id }) => in_reply_to_id === comment.id);
    return data
      ? { ...data, path: comment.path, commentId: comment.id, onFile: comment.subject_type === "file", answered }
      : [];
  });
}

/** The worst remarks that have no thread yet, as far as the limits and the diff allow. */
function chooseFresh(remarks: Remark[], posted: Set<string>, { settings, anchors }: Assessment): Remark[] {
  const wanted = remarks.filter(({ opensThread }) => opensThread);
  const open = wanted.filter((remark) => posted.has(keyOf(remark)));
  const mostMinor = settings.inline.includes("CONFIRMED") ? MOST_OPEN_THREADS : MOST_MINOR_THREADS;
  const fresh: Remark[] = [];
  for (const remark of wanted.filter((candidate) => !posted.has(keyOf(candidate)))) {
    const shown = [...open, ...fresh];
    if (shown.length >= MOST_OPEN_THREADS) break;
    if (!remark.blocking && shown.filter(({ blocking }) => !blocking).length >= mostMinor) break;
    if (canAnchor(anchors, remark)) fresh.push(remark);
  }
  return fresh;
}

async function openThreads({ api, repo }: Host, pull: Pull, fresh: Remark[], { anchors }: Assessment): Promise<void> {
  const place = { ...repo, pull_number: pull.number, commit_id: pull.head };
  let onLines = fresh.filter(({ path }) => anchors.get(path) !== "file");
  try {
    if (onLines.length > 0) {
      await api.rest.pulls.createReview({
        ...place,
        // The check is the gate. A request for changes would outlive the fix.
        event: "COMMENT",
        body: `plan-critic has ${count(onLines.length, "new comment")}. Its summary holds the whole review.`,
        comments: onLines.map((remark) => ({
          path: remark.path,
          line: remark.line,
          side: "RIGHT",
          body: threadBody(remark, false),
        })),
      });
    }
  } catch (error) {
    if (statusOf(error) !== 422 || !NO_SUCH_LINE.test(describeError(error))) throw error;
    onLines = [];
  }
  // A review cannot hold a comment on a whole file.
  for (const remark of fresh.filter((each) => !onLines.includes(each))) {
    await api.rest.pulls.createReviewComment({
      ...place,
      path: remark.path,
      subject_type: "file",
      body: threadBody(remark, true),
    });
  }
}
