import type { Settings } from "../config/settings.js";
import { chunks, memoize, unique } from "../core/collections.js";
import type { Report } from "../core/schema.js";
import type { Waiver } from "../gate/change.js";
import { PAGE_SIZE } from "./client.js";
import { mayHoldWaiver, parseCommands } from "./command-syntax.js";
import type { Access, Comment, Conversation } from "./conversation.js";
import { isDenied } from "./failures.js";
import type { Host } from "./host.js";
import { withNotes } from "./notes.js";

const LAST_EDITS = "query($ids: [ID!]!) { nodes(ids: $ids) { ... on IssueComment { id lastEditedAt } } }";

/** A waiver that someone has written. The settings say whether it counts. */
export interface OfferedWaiver extends Waiver {
  access: Access | "unknown";
  edited: boolean;
}

/** Waivers are rebuilt from people's own comments on every run, so nothing that we store can grant one. */
export async function readWaivers(conversation: Conversation, comments: Comment[]): Promise<OfferedWaiver[]> {
  const accessOf = memoize((login: string) => conversation.accessOf(login).catch(unknownIfDenied));
  const offers = [];
  for (const comment of comments) {
    if (comment.user?.type !== "User" || !mayHoldWaiver(comment.body)) continue;
    const access = await accessOf(comment.user.login);
    if (access !== "none") offers.push({ ...comment, by: comment.user.login, access });
  }
  const edited = await findEdited(conversation.host, offers);
  return offers.flatMap(({ body, by, access, html_url: url, node_id }) =>
    parseCommands(body)
      .filter((command) => command.name === "waive")
      .map(({ id, reason }) => ({ id, by, reason, url, access, edited: edited.has(node_id) })),
  );
}

function unknownIfDenied(error: unknown): "unknown" {
  if (isDenied(error)) return "unknown";
  throw error;
}

/** `updated_at` also moves when a comment is hidden, and misses an edit in its first second. It is only the fallback. */
async function findEdited({ api }: Host, comments: Comment[]): Promise<Set<string>> {
  const edited = new Set(comments.filter((c) => c.updated_at !== c.created_at).map((c) => c.node_id));
  for (const page of chunks(comments, PAGE_SIZE)) {
    const { nodes } = await api
      .graphql<{ nodes?: ({ id: string; lastEditedAt: string | null } | null)[] }>(LAST_EDITS, {
        ids: page.map(({ node_id }) => node_id),
      })
      .catch((error) => {
        // GraphQL refuses a caller with no token, and reports a comment that has just been deleted as an error.
        if (isDenied(error) || error.name === "GraphqlResponseError") return { nodes: [] };
        throw error;
      });
    for (const node of nodes ?? []) {
      if (node?.lastEditedAt === null) edited.delete(node.id);
      else if (node) edited.add(node.id);
    }
  }
  return edited;
}

function objection({ access, edited, by }: OfferedWaiver, { waivers: rules }: Settings, author: string | undefined) {
  if (access === "unknown") return "this token may not look up their access";
  // Anyone with write access can edit another person's comment.
  if (edited) return "its comment was edited; post it again as a new comment";
  if (access === "admin") return undefined;
  if (rules.who === "admin") return "the settings let only admins waive";
  return by === author && !rules.author ? "the author of a pull request may waive only as an admin" : undefined;
}

export const grantWaivers = (offered: OfferedWaiver[], settings: Settings, author?: string): Waiver[] =>
  offered.filter((waiver) => !objection(waiver, settings, author));

/** Tells, for each finding that still stands, why a waiver of it does not count. */
export function withRefusals(report: Report, offered: OfferedWaiver[], settings: Settings, author?: string): Report {
  const standing = new Set(report.plans.flatMap(({ findings }) => findings.filter((f) => !f.waived).map((f) => f.id)));
  const notes = offered.flatMap((waiver) => {
    const why = standing.has(waiver.id) && objection(waiver, settings, author);
    return why ? `The waiver of \`${waiver.id}\` by \`${waiver.by}\` does not count: ${why}.` : [];
  });
  return withNotes(report, unique(notes));
}
