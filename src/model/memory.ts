import { deflateRawSync, inflateRawSync } from "node:zlib";
import * as z from "zod";
import type { ChecklistSection } from "../config/checklist.js";
import { dimensionSchema } from "../config/dimensions-schema.js";
import { bookmarkSchema, type Proof } from "./evidence/proof.js";
import { requestSchema } from "./evidence/request.js";
import { migrate } from "./migrate.js";

const VERSION = 2;
/** A GitHub comment holds 65,536 characters, and the report needs its share. */
const LONGEST = 32_000;
const LONGEST_INFLATED = 8 * 1024 * 1024;

const opinionSchema = z.object({
  job: z.string(),
  /** None for a prediction or a preference, which makes no finding. */
  rule: z.string().optional(),
  /** The plan's words that it is about. They are its subject, unless it has another. */
  quote: z.string().optional(),
  subject: z.string().optional(),
  line: z.int().min(1),
  status: z.enum(["CONFIRMED", "REFUTED", "UNVERIFIED", "MISSED"]).optional(),
  message: z.string(),
  bookmarks: z.array(bookmarkSchema),
  /** A spot check agreed, so it may block. */
  upheld: z.boolean().optional(),
  /** The digest of the text that it rests on: its unit, or the whole plan. */
  basis: z.string().optional(),
  /** The receipt of one that cites nothing. */
  tried: z.object({ locator: z.string(), excerpt: z.string() }).optional(),
  /** Sources that were offline or down. The model is asked again when one is back. */
  postponed: z.array(requestSchema).optional(),
});

const recordSchema = z.object({
  path: z.string(),
  /** For each job, the digests of the units that it has read. */
  read: z.record(z.string(), z.array(z.string())),
  opinions: z.array(opinionSchema),
  /** How a sweep's rounds ended, the dimensions that they asked, and those of them that the meta question added. */
  rounds: z
    .object({
      outcome: z.enum(["converged", "stagnated", "capped"]),
      rounds: z.int(),
      asked: z.array(z.string()),
      dimensions: z.array(dimensionSchema),
    })
    .optional(),
});

const memorySchema = z.object({
  version: z.literal(VERSION),
  model: z.string().optional(),
  plans: z.array(recordSchema),
});

/** One thing that a model said of a plan. `proofs` are its bookmarks as this run fetched them, and are not stored. */
export type Opinion = z.infer<typeof opinionSchema> & { proofs?: Proof[] };
export type PlanRecord = Omit<z.infer<typeof recordSchema>, "opinions"> & { opinions: Opinion[] };

const blockersOf = ({ path, opinions }: PlanRecord): PlanRecord => ({
  path,
  read: {},
  opinions: opinions.filter(({ upheld }) => upheld),
});

/** What a model has said of some plans, the latest first, for either critic. */
export class Memory {
  records: PlanRecord[] = [];

  /** Text that cannot be read is no memory. Of another model's results only the blockers are kept, to be read again. */
  constructor(
    text: string | undefined,
    private readonly model: string,
    checklist: ChecklistSection[],
  ) {
    try {
      const json = inflateRawSync(Buffer.from(text ?? "", "base64url"), { maxOutputLength: LONGEST_INFLATED });
      const data = JSON.parse(json.toString());
      const stored = memorySchema.parse(
        data.version === 1 ? { version: VERSION, model: data.model, plans: migrate(data.plans, checklist) } : data,
      );
      this.records = (stored.model ?? model) === model ? stored.plans : stored.plans.map(blockersOf);
    } catch {}
  }

  /** Puts a plan's record first, in place of the one that it grew from. */
  keep(record: PlanRecord, replaced?: PlanRecord): void {
    this.records = [record, ...this.records.filter((other) => other !== replaced && other.path !== record.path)];
  }

  /**
   * One word, which can stand in an HTML comment, and the plans that did not fit it whole. The oldest go first, and
   * blockers last.
   */
  pack(): { text?: string; cut: string[] } {
    const { records, model } = this;
    const encode = (plans: PlanRecord[]) =>
      deflateRawSync(JSON.stringify(memorySchema.parse({ version: VERSION, model, plans }))).toString("base64url");
    for (let kept = records.length * 2; kept > 0; kept = Math.floor(kept * 0.9)) {
      const whole = Math.max(0, kept - records.length);
      const rest = records.slice(whole, kept).map(blockersOf);
      const text = encode([...records.slice(0, whole), ...rest.filter(({ opinions }) => opinions.length > 0)]);
      if (text.length <= LONGEST) return { text, cut: records.slice(whole).map(({ path }) => path) };
    }
    return { cut: records.map(({ path }) => path) };
  }
}
