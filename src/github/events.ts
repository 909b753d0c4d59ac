// Turns GitHub's events into work. The App queues this work, so it is plain data, validated on arrival.
import * as z from "zod";
import { CouldNotRun } from "../core/errors.js";
import { mayHoldCommand } from "./command-syntax.js";

const commit = z.string().regex(/^[0-9a-f]{40,64}$/);
const account = z.object({ login: z.string(), type: z.string() });

export const pullWork = z.object({
  kind: z.literal("pull"),
  number: z.int(),
  head: commit,
  /** For a push: the head that it replaced. */
  before: commit.optional(),
});
export const groupWork = z.object({ kind: z.literal("group"), head: commit, base: commit, ref: z.string() });
export const sweepWork = z.object({ kind: z.literal("sweep") });
export const commentWork = z.object({
  kind: z.literal("comment"),
  number: z.int(),
  commentId: z.int(),
  author: z.string(),
  body: z.string(),
  /** The comment was edited or deleted, and `body` is what it said before. */
  withdrawn: z.boolean(),
  /** Set for a comment on an issue: who opened it, and its first line. */
  issue: z.object({ author: z.string(), opening: z.string() }).optional(),
});

export type PullWork = z.infer<typeof pullWork>;
export type GroupWork = z.infer<typeof groupWork>;
export type CommentWork = z.infer<typeof commentWork>;

function readPayload<T>(schema: z.ZodType<T>, payload: unknown): T {
  const result = schema.safeParse(payload);
  if (result.success) return result.data;
  const field = result.error.issues[0]?.path.join(".") || "payload";
  throw new CouldNotRun(`The event has no valid ${field}. Pass the event as GitHub sends it.`);
}

const pullEvent = z.object({
  pull_request: z.object({ number: z.int(), head: z.object({ sha: commit }) }),
  before: commit.optional(),
});

export function fromPullEvent(payload: unknown): PullWork {
  const { pull_request: pull, before } = readPayload(pullEvent, payload);
  return { kind: "pull", number: pull.number, head: pull.head.sha, before };
}

const groupEvent = z.object({ merge_group: z.object({ head_sha: commit, base_sha: commit, head_ref: z.string() }) });

export function fromGroupEvent(payload: unknown): GroupWork {
  const group = readPayload(groupEvent, payload).merge_group;
  return { kind: "group", head: group.head_sha, base: group.base_sha, ref: group.head_ref };
}

const commentEvent = z.object({
  action: z.string(),
  issue: z.object({
    number: z.int(),
    body: z.string().nullish(),
    user: account.nullable(),
    pull_request: z.object({}).nullish(),
  }),
  comment: z.object({ id: z.int(), body: z.string().nullable(), user: account.nullable() }),
  changes: z.object({ body: z.object({ from: z.string() }).optional() }).optional(),
});

/** Nothing for a comment that cannot hold a command, or that a bot wrote. */
export function fromCommentEvent(payload: unknown): CommentWork | undefined {
  const { action, issue, comment, changes } = readPayload(commentEvent, payload);
  const body = action === "edited" ? changes?.body?.from : comment.body;
  if (comment.user?.type !== "User" || !mayHoldCommand(body)) return undefined;
  return {
    kind: "comment",
    number: issue.number,
    commentId: comment.id,
    author: comment.user.login,
    body,
    withdrawn: action !== "created",
    issue: issue.pull_request
      ? undefined
      : { author: issue.user?.login ?? "", opening: issue.body?.split("\n", 1)[0] ?? "" },
  };
}

const relayEvent = z.object({
  workflow_run: z.object({
    event: z.string(),
    head_sha: commit,
    head_branch: z.string().nullable(),
    head_repository: z.object({ owner: z.object({ login: z.string() }) }).nullable(),
  }),
});

/** Only what GitHub itself says about the relay's run. Its outputs and artifacts are the pull request's to forge. */
export function fromRelayEvent(payload: unknown): { head: string; branch?: string } | undefined {
  const run = readPayload(relayEvent, payload).workflow_run;
  if (run.event !== "pull_request") return undefined;
  const owner = run.head_repository?.owner.login;
  return { head: run.head_sha, branch: owner && run.head_branch ? `${owner}:${run.head_branch}` : undefined };
}
