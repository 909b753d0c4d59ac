import * as z from "zod";
import type { Entry } from "../repo/snapshot.js";
import { renderSummary } from "../report/comments.js";
import { advisoryLead, type Result } from "./check.js";
import { type Comment, Conversation } from "./conversation.js";
import { unlessGone } from "./failures.js";
import { type Host, siteAt } from "./host.js";
import { markedBody, ownedBy, readMarker } from "./markers.js";
import { readMemory, sealMemory } from "./memory.js";
import { withNotes } from "./notes.js";
import type { Pull } from "./pull.js";
import { advanceRounds, progressOf, roundsSchema } from "./rounds.js";

const stateSchema = z.object({ rounds: roundsSchema, reviewed: z.string().optional(), shared: z.string().optional() });

export interface SummaryContent extends Result {
  /** The head's files. Absent when the review failed before it read them. */
  files?: ReadonlyMap<string, Entry>;
  memory?: string;
  /** Replaces the record of the commit whose check the pull request shares with another. */
  state?: { shared?: string };
}

/** What our summary stores, if there is one among the comments. */
export async function readSummary(host: Host, comments: Comment[]) {
  const summaries = await ownedBy(host, "summary", comments);
  const memory = summaries.map((summary) => readMemory(host, summary)).find(Boolean);
  return { ...readMarker(summaries[0], stateSchema), memory, exists: summaries.length > 0 };
}

/** Creates the one summary, or edits it if it would change. Gives its address and the memory that it now holds. */
export async function postSummary(host: Host, pull: Pull, content: SummaryContent) {
  const conversation = new Conversation(host, pull.number);
  const find = async () => ownedBy(host, "summary", await conversation.list());
  let summaries = await find();
  // Runs that overlap can each create one. Whichever does so last sees both, and the oldest is kept.
  const created = summaries.length === 0 ? await conversation.post(await bodyOf(host, pull, content, [])) : undefined;
  if (created) summaries = await find();
  const [kept = created as Comment, ...extra] = summaries;
  const body = await bodyOf(host, pull, content, [kept, ...extra]);
  const { issues } = host.api.rest;
  if (kept.body !== body) await issues.updateComment({ ...host.repo, comment_id: kept.id, body });
  for (const { id } of extra) await issues.deleteComment({ ...host.repo, comment_id: id }).catch(unlessGone);
  return { url: kept.html_url, memory: readMemory(host, { body }) };
}

/** What the content does not replace is carried over from the summaries that are there. */
async function bodyOf(host: Host, pull: Pull, content: SummaryContent, summaries: Comment[]): Promise<string> {
  const { report, files } = content;
  const before = await readSummary(host, summaries);
  const rounds = files ? advanceRounds(before.rounds ?? {}, report, files) : (before.rounds ?? {});
  const data = { rounds, reviewed: files && pull.head, shared: (content.state ?? before).shared };
  const memory = sealMemory(host, content.memory ?? before.memory);
  return markedBody({ kind: "summary", data, memory }, (limit, notes) =>
    renderSummary(withNotes(report, notes), {
      site: siteAt(host, pull.head),
      draft: pull.draft,
      lead: advisoryLead(content),
      progressOf: (path) => progressOf(rounds, path),
      limit,
    }),
  );
}
