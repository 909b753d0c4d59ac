import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  commentWork,
  groupWork,
  pullWork,
  sweepWork
} from "./chunk-DRJ2XM37.js";
import {
  rateLimitPause
} from "./chunk-MBDXJ3JQ.js";
import {
  _enum,
  boolean,
  discriminatedUnion,
  int,
  literal,
  object,
  string,
  union
} from "./chunk-P5AFJV3F.js";
import {
  CouldNotRun
} from "./chunk-HDT3ERCX.js";

// src/server/jobs.ts
var version = literal(1);
var backlogWork = object({ kind: literal("backlog") });
var suiteWork = object({ kind: literal("suite"), head: string() });
var repositoryJob = object({
  version,
  installation: int(),
  owner: string(),
  repo: string(),
  work: discriminatedUnion("kind", [pullWork, groupWork, commentWork, sweepWork, backlogWork, suiteWork]),
  /** The id of the webhook, which stays the same when it is delivered again. */
  delivery: string().optional(),
  /** A person pressed a button for this review. */
  requested: boolean().optional(),
  /** The slot of the schedule that queued it. */
  slot: int().optional()
});
var surveyJob = object({
  version,
  survey: _enum(["backlog", "sweep"]),
  slot: int().optional(),
  /** Narrows it to the repositories of one installation. */
  installation: int().optional()
});
var jobSchema = union([repositoryJob, surveyJob]);
function laneOf(job) {
  if ("survey" in job) return job.survey;
  const { work } = job;
  const repository = `${job.owner}/${job.repo}`;
  if (work.kind === "backlog") return repository;
  if (work.kind === "group" || work.kind === "suite") return `${repository}@${work.head}`;
  if (work.kind === "sweep" || work.kind === "comment" && work.issue) return `${repository} sweep`;
  return `${repository}#${work.number}`;
}

// src/server/queue.ts
var ATTEMPTS = 3;
var ID_MEMORY_SECONDS = 3600;
var isWorthRetrying = (error) => !(error instanceof CouldNotRun);
async function attempt(handler, job, number, options) {
  try {
    await handler.run(job);
  } catch (error) {
    if (number < ATTEMPTS && isWorthRetrying(error)) {
      options.onError(error, `Attempt ${number} of ${ATTEMPTS} failed`);
      return Math.max(options.retryMs * number ** 2, rateLimitPause(error) ?? 0);
    }
    await handler.giveUp(job, error);
  }
  return void 0;
}

export {
  jobSchema,
  laneOf,
  ATTEMPTS,
  ID_MEMORY_SECONDS,
  isWorthRetrying,
  attempt
};
