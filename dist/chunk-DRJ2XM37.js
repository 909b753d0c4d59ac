import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  mayHoldCommand
} from "./chunk-GIISCDN5.js";
import {
  boolean,
  int,
  literal,
  object,
  string
} from "./chunk-P5AFJV3F.js";
import {
  CouldNotRun
} from "./chunk-HDT3ERCX.js";

// src/github/events.ts
var commit = string().regex(/^[0-9a-f]{40,64}$/);
var account = object({ login: string(), type: string() });
var pullWork = object({
  kind: literal("pull"),
  number: int(),
  head: commit,
  /** For a push: the head that it replaced. */
  before: commit.optional()
});
var groupWork = object({ kind: literal("group"), head: commit, base: commit, ref: string() });
var sweepWork = object({ kind: literal("sweep") });
var commentWork = object({
  kind: literal("comment"),
  number: int(),
  commentId: int(),
  author: string(),
  body: string(),
  /** The comment was edited or deleted, and `body` is what it said before. */
  withdrawn: boolean(),
  /** Set for a comment on an issue: who opened it, and its first line. */
  issue: object({ author: string(), opening: string() }).optional()
});
function readPayload(schema, payload) {
  const result = schema.safeParse(payload);
  if (result.success) return result.data;
  const field = result.error.issues[0]?.path.join(".") || "payload";
  throw new CouldNotRun(`The event has no valid ${field}. Pass the event as GitHub sends it.`);
}
var pullEvent = object({
  pull_request: object({ number: int(), head: object({ sha: commit }) }),
  before: commit.optional()
});
function fromPullEvent(payload) {
  const { pull_request: pull, before } = readPayload(pullEvent, payload);
  return { kind: "pull", number: pull.number, head: pull.head.sha, before };
}
var groupEvent = object({ merge_group: object({ head_sha: commit, base_sha: commit, head_ref: string() }) });
function fromGroupEvent(payload) {
  const group = readPayload(groupEvent, payload).merge_group;
  return { kind: "group", head: group.head_sha, base: group.base_sha, ref: group.head_ref };
}
var commentEvent = object({
  action: string(),
  issue: object({
    number: int(),
    body: string().nullish(),
    user: account.nullable(),
    pull_request: object({}).nullish()
  }),
  comment: object({ id: int(), body: string().nullable(), user: account.nullable() }),
  changes: object({ body: object({ from: string() }).optional() }).optional()
});
function fromCommentEvent(payload) {
  const { action, issue, comment, changes } = readPayload(commentEvent, payload);
  const body = action === "edited" ? changes?.body?.from : comment.body;
  if (comment.user?.type !== "User" || !mayHoldCommand(body)) return void 0;
  return {
    kind: "comment",
    number: issue.number,
    commentId: comment.id,
    author: comment.user.login,
    body,
    withdrawn: action !== "created",
    issue: issue.pull_request ? void 0 : { author: issue.user?.login ?? "", opening: issue.body?.split("\n", 1)[0] ?? "" }
  };
}
var relayEvent = object({
  workflow_run: object({
    event: string(),
    head_sha: commit,
    head_branch: string().nullable(),
    head_repository: object({ owner: object({ login: string() }) }).nullable()
  })
});
function fromRelayEvent(payload) {
  const run = readPayload(relayEvent, payload).workflow_run;
  if (run.event !== "pull_request") return void 0;
  const owner = run.head_repository?.owner.login;
  return { head: run.head_sha, branch: owner && run.head_branch ? `${owner}:${run.head_branch}` : void 0 };
}

export {
  pullWork,
  groupWork,
  sweepWork,
  commentWork,
  fromPullEvent,
  fromGroupEvent,
  fromCommentEvent,
  fromRelayEvent
};
