import * as z from "zod";

/** What the model did for one plan. */
export const activitySchema = z.object({
  mode: z.enum(["light", "full", "stabilization"]),
  why: z.string(),
});

export type Activity = z.infer<typeof activitySchema>;
