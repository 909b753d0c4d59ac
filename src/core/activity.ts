import * as z from "zod";

const amount = z.int().min(0);

/** What the model did for one plan. */
export const activitySchema = z.object({
  model: z.string(),
  mode: z.enum(["light", "full", "stabilization"]),
  why: z.string(),
  jobs: z.array(z.object({ name: z.string(), rounds: amount, lookups: amount, tokens: amount })),
  requests: amount,
  lookups: amount.describe("What the model asked for, whether or not it was given."),
  sources: z.array(z.string()).describe("The locators of the receipts that it was shown."),
  asides: z
    .array(z.object({ line: z.int().min(1), quote: z.string(), note: z.string() }))
    .describe("Predictions and preferences, which no receipt can settle."),
  disagreements: z.array(z.string()),
  discarded: z.array(z.object({ job: z.string(), why: z.string() })),
  tokens: z.object({ input: amount, output: amount, budget: amount.describe("For the whole review.") }),
  uncovered: z.array(z.string()).describe("What the model did not review, and why."),
  next: z.string().describe("The next step."),
});

export type Activity = z.infer<typeof activitySchema>;
