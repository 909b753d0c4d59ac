import * as z from "zod";
import { dimensionSchema } from "../../config/dimensions-schema.js";
import { bookmarkSchema } from "../evidence/proof.js";
import { packMemory, unpackMemory } from "../memory.js";

/** The memory is kept in an issue's body, beside the report. */
const LONGEST = 20_000;

const opinionSchema = z.object({
  rule: z.string().startsWith("dimension/"),
  line: z.int().min(1),
  status: z.enum(["REFUTED", "UNVERIFIED"]).optional(),
  message: z.string(),
  bookmarks: z.array(bookmarkSchema),
});

const recordSchema = z.object({
  outcome: z.enum(["converged", "stagnated", "capped"]),
  rounds: z.int(),
  asked: z.array(z.string()),
  opinions: z.array(opinionSchema),
  dimensions: z.array(dimensionSchema).describe("Those that the meta question added, of the ones that were asked."),
});

const memorySchema = z.object({ version: z.literal(1), plans: z.record(z.string(), recordSchema) });

/** How the model's rounds on one plan ended. */
export type PlanRecord = z.infer<typeof recordSchema>;

/** Records by the digest of all that they depend on. */
export function recall(memory: string | undefined): Map<string, PlanRecord> {
  return new Map(Object.entries(unpackMemory(memory, memorySchema)?.plans ?? {}));
}

/** Keeps as many of the records as fit, from the first. */
export function remember(records: [string, PlanRecord][]): string | undefined {
  if (records.length === 0) return undefined;
  const text = packMemory({ version: 1, plans: Object.fromEntries(records) });
  return text.length <= LONGEST ? text : remember(records.slice(0, Math.floor(records.length * 0.9)));
}
