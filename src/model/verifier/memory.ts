import * as z from "zod";
import { bookmarkSchema } from "../evidence/proof.js";
import { requestSchema } from "../evidence/request.js";
import { packMemory, unpackMemory } from "../memory.js";
import { statusSchema } from "../schema.js";

const VERSION = 1;
/** A GitHub comment holds 65,536 characters, and the report needs its share. */
const LONGEST = 32_000;

const rulingSchema = z.object({
  status: statusSchema,
  reason: z.string(),
  bookmarks: z.array(bookmarkSchema),
  tried: z.string().optional(),
  /** Sources that were offline or down. The statement is checked again when one is back. */
  postponed: z.array(requestSchema).optional(),
});

const statementSchema = z.object({
  quote: z.string(),
  /** Set on a prediction: what would settle it. */
  test: z.string().optional(),
  /** Absent on a fact that is still to be checked. */
  ruling: rulingSchema.optional(),
});

const concernSchema = z.object({
  quote: z.string(),
  problem: z.string(),
  bookmarks: z.array(bookmarkSchema),
  /** Two lenses raised it apart, and the spot check agreed. */
  critical: z.boolean().optional(),
});

export const CONCERN_JOBS = ["audit", "explanations", "panel"] as const;
export type ConcernJob = (typeof CONCERN_JOBS)[number];

const chapterSchema = z.object({
  statements: z.array(statementSchema).optional(),
  audit: z.array(concernSchema).optional(),
  explanations: z.array(concernSchema).optional(),
  panel: z.array(concernSchema).optional(),
});

const judgementSchema = z.object({
  status: z.enum(["SATISFIED", "N-A", "MISSED"]),
  reason: z.string(),
  quote: z.string().optional(),
  /** The digest of the chapter that it quotes, or else of the whole plan. */
  basis: z.string(),
  seconded: z.boolean().optional(),
});

const planSchema = z.object({
  path: z.string(),
  chapters: z.record(z.string(), chapterSchema),
  /** By the digest of the checklist's section. */
  checklist: z.record(z.string(), judgementSchema),
  task: z.object({ basis: z.string(), gaps: z.array(z.object({ quote: z.string(), reason: z.string() })) }).optional(),
});

const memorySchema = z.object({ version: z.literal(VERSION), model: z.string(), plans: z.array(planSchema) });

export type Ruling = z.infer<typeof rulingSchema>;
export type Statement = z.infer<typeof statementSchema>;
export type Concern = z.infer<typeof concernSchema>;
export type ChapterRecord = z.infer<typeof chapterSchema>;
export type Judgement = z.infer<typeof judgementSchema>;
export type PlanRecord = z.infer<typeof planSchema>;

/** The plans that this model has reviewed, the latest first. */
export function decodeMemory(text: string | undefined, model: string): PlanRecord[] {
  const memory = unpackMemory(text, memorySchema);
  return memory?.model === model ? memory.plans : [];
}

/** As much as fits, and the paths of the plans that did not. The plans reviewed longest ago go first. */
export function encodeMemory(plans: PlanRecord[], model: string): { text?: string; dropped: string[] } {
  const encode = (kept: PlanRecord[]) => packMemory({ version: VERSION, model, plans: kept });
  const kept = plans.filter((plan) => encode([plan]).length <= LONGEST);
  while (encode(kept).length > LONGEST) kept.pop();
  return {
    text: kept.length > 0 ? encode(kept) : undefined,
    dropped: plans.filter((plan) => !kept.includes(plan)).map(({ path }) => path),
  };
}
