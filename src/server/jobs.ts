import * as z from "zod";
import { commentWork, groupWork, pullWork, sweepWork } from "../github/events.js";

const version = z.literal(1);

/** Queues the repository's open pull requests and merge groups whose check is not of their present inputs. */
const backlogWork = z.object({ kind: z.literal("backlog") });
/** "Re-run all checks" names only a commit. This finds what was reviewed there, and queues it. */
const suiteWork = z.object({ kind: z.literal("suite"), head: z.string() });

const repositoryJob = z.object({
  version,
  installation: z.int(),
  owner: z.string(),
  repo: z.string(),
  work: z.discriminatedUnion("kind", [pullWork, groupWork, commentWork, sweepWork, backlogWork, suiteWork]),
  /** The id of the webhook, which stays the same when it is delivered again. */
  delivery: z.string().optional(),
  /** A person pressed a button for this review. */
  requested: z.boolean().optional(),
  /** The slot of the schedule that queued it. */
  slot: z.int().optional(),
});

/** Queues one kind of work for every repository. A `slot` of the schedule gets each at most once. */
const surveyJob = z.object({
  version,
  survey: z.enum(["backlog", "sweep"]),
  slot: z.int().optional(),
  /** Narrows it to the repositories of one installation. */
  installation: z.int().optional(),
});

export const jobSchema = z.union([repositoryJob, surveyJob]);

export type RepositoryJob = z.infer<typeof repositoryJob>;
export type SurveyJob = z.infer<typeof surveyJob>;
export type Job = RepositoryJob | SurveyJob;

/** Jobs of one lane write to the same comments, so they run one at a time. */
export function laneOf(job: Job): string {
  if ("survey" in job) return job.survey;
  const { work } = job;
  const repository = `${job.owner}/${job.repo}`;
  if (work.kind === "backlog") return repository;
  if (work.kind === "group" || work.kind === "suite") return `${repository}@${work.head}`;
  if (work.kind === "sweep" || (work.kind === "comment" && work.issue)) return `${repository} sweep`;
  return `${repository}#${work.number}`;
}
