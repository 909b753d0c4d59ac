import * as z from "zod";
import type { Report } from "../core/schema.js";
import type { Entry } from "../repo/snapshot.js";
import { renderSummary } from "../report/comments.js";
import type { Comment, Conversation } from "./conversation.js";
import { siteAt } from "./host.js";
import { markedBody, ownedBy, readMarker } from "./markers.js";
import { readMemory, sealMemory } from "./memory.js";
import { withNotes } from "./notes.js";
import type { Pull } from "./pull.js";
import { advanceRounds, progressOf, roundsSchema } from "./rounds.js";

const stateSchema = z.object({ rounds: roundsSchema });

export interface SummaryContent {
  report: Report;
  /** The head's files. Absent when the review failed before it read them. */
  files?: ReadonlyMap<string, Entry>;
  memory?: string;
}

export async function findSummaries(conversation: Conversation): Promise<Comment[]> {
  return ownedBy(conversation.host, "summary", await conversation.list());
}

export async function recallMemory(conversation: Conversation): Promise<string | undefined> {
  return conversation.host.operator.model && readMemory(conversation.host, (await findSummaries(conversation))[0]);
}

/** Creates the one summary, or edits it if it would change. Gives its address. */
export async function postSummary(conversation: Conversation, pull: Pull, content: SummaryContent): Promise<string> {
  const { host } = conversation;
  const { report, files } = content;
  const [existing, ...twins] = await findSummaries(conversation);
  const before = readMarker(existing, stateSchema)?.rounds ?? {};
  const rounds = files ? advanceRounds(before, report, files) : before;
  const memory = sealMemory(host, content.memory ?? readMemory(host, existing));
  const body = markedBody({ kind: "summary", data: { rounds }, memory }, (limit, notes) =>
    renderSummary(withNotes(report, notes), {
      site: siteAt(host, pull.head),
      draft: pull.draft,
      progressOf: (path) => progressOf(rounds, path),
      limit,
    }),
  );

  if (!existing) return (await conversation.post(body)).html_url;
  if (existing.body !== body) await host.api.rest.issues.updateComment({ ...host.repo, comment_id: existing.id, body });
  // Two runs that overlap can each create one, and the one that is no longer edited would mislead.
  for (const twin of twins) await host.api.rest.issues.deleteComment({ ...host.repo, comment_id: twin.id });
  return existing.html_url;
}
