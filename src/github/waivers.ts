import type { Settings } from "../config/settings.js";
import { unique } from "../core/collections.js";
import type { Report } from "../core/schema.js";
import type { Waiver } from "../gate/change.js";
import { mayHoldWaiver, parseCommands } from "./command-syntax.js";
import type { Access, Comment, Conversation } from "./conversation.js";
import { isDenied } from "./failures.js";
import { withNotes } from "./notes.js";

export interface Waivers {
  granted: Waiver[];
  refused: (Waiver & { why: string })[];
}

export const NO_WAIVERS: Waivers = { granted: [], refused: [] };

/** Waivers are rebuilt from people's own comments on every run, so nothing that we store can grant one. */
export async function readWaivers(conversation: Conversation, settings: Settings, author?: string): Promise<Waivers> {
  const waivers: Waivers = { granted: [], refused: [] };
  // Read afresh, so that a slow review counts a waiver that was given while it ran.
  conversation.forget();
  for (const comment of await conversation.list()) {
    if (comment.user?.type !== "User" || !mayHoldWaiver(comment.body)) continue;
    const by = comment.user.login;
    const access = await conversation.accessOf(by).catch(unknownIfDenied);
    if (access === "none") continue;
    const why = objection(comment, access, by === author, settings.waivers);
    for (const { id, reason } of parseCommands(comment.body).filter((command) => command.name === "waive")) {
      const waiver = { id, by, reason, url: comment.html_url };
      if (why) waivers.refused.push({ ...waiver, why });
      else waivers.granted.push(waiver);
    }
  }
  return waivers;
}

function unknownIfDenied(error: unknown): "unknown" {
  if (isDenied(error)) return "unknown";
  throw error;
}

function objection(comment: Comment, access: Access | "unknown", isAuthor: boolean, rules: Settings["waivers"]) {
  if (access === "unknown") return "this token may not look up their access";
  // Anyone with write access can edit another person's comment.
  if (comment.updated_at !== comment.created_at) return "its comment was edited; post it again as a new comment";
  if (access === "admin") return undefined;
  if (rules.who === "admin") return "the settings let only admins waive";
  return isAuthor && !rules.author ? "the author of a pull request may waive only as an admin" : undefined;
}

/** Tells, for each finding that still stands, why a waiver of it does not count. */
export function withRefusals(report: Report, { refused }: Waivers): Report {
  const standing = new Set(report.plans.flatMap(({ findings }) => findings.filter((f) => !f.waived).map((f) => f.id)));
  const notes = refused
    .filter(({ id }) => standing.has(id))
    .map(({ id, by, why }) => `The waiver of \`${id}\` by \`${by}\` does not count: ${why}.`);
  return withNotes(report, unique(notes));
}
