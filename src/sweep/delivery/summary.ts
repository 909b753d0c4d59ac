import { CouldNotRun } from "../../core/errors.js";
import type { Plan } from "../../plan/types.js";
import type { Services } from "../../rules/services.js";
import type { Finished } from "../commitments.js";
import type { Ground } from "../ground.js";
import { isOrder, isSetAside, removesItself, wordingOf } from "../wording.js";
import { checkTestsExist } from "./groundedness.js";
import { readBack } from "./read-back.js";
import { type Checked, NOTHING } from "./result.js";

const MADE = /^\W*(?:(?:I|we|this \w+)\s+)?(?:have |also )?(?:added|created|wrote|introduced|implemented)\b/i;
const REMOVED = /^\W*(?:(?:I|we|this \w+)\s+)?(?:have |also )?(?:removed|deleted)\s+(?:the |old |unused |file )*`?$/i;

/** The outputs that a task asks for, or that a summary claims. Only what it reports in the past tense is plain. */
function claimedOutputs(summary: Plan): Finished[] {
  return summary.mentions.flatMap((mention): Finished[] => {
    if (mention.kind !== "path" && mention.kind !== "symbol") return [];
    const wording = wordingOf(summary, mention);
    if (!wording || wording.block.kind === "code" || isSetAside(summary, wording)) return [];
    const { before } = wording;
    const removed =
      REMOVED.test(before.text) &&
      removesItself(mention, wording) &&
      isOrder({ before: { text: "", keywords: [] }, after: wording.after });
    const made = mention.intent === "create" && mention.firm && isOrder(wording);
    if (!removed && !made) return [];
    const plain = removed || MADE.test(before.text);
    const done = { line: mention.line, why: plain ? "the summary of the work says so" : "the task asks for it" };
    const why = `line ${mention.line} of the task and summary`;
    return [{ mention: { ...mention, why }, action: removed ? "delete" : "create", wording, plain, done }];
  });
}

/** Reads back what the task and the summary claim. They are no file, so the results are placed on the plan's status. */
export async function readBackSummary(ground: Ground, summary: Plan, plan: Plan): Promise<Checked> {
  const { claims, findings } =
    (await readBack(ground, new Map([[summary, claimedOutputs(summary)]]))).get(summary) ?? NOTHING;
  const boasts = await checkTestsExist(ground, summary, () => true);
  const line = plan.metadata.status?.line ?? 1;
  return {
    claims: claims.map((claim) => ({ ...claim, line, lines: [line] })),
    findings: [...findings, ...boasts].map((finding) => ({ ...finding, line })),
  };
}

/** The task and summary, parsed as a plan is. One that is past the limits is left out, and `notes` says so. */
export async function readSummary(
  task: string | undefined,
  services: Services,
  notes: string[],
): Promise<Plan | undefined> {
  try {
    return task?.trim() ? await services.readPlan("The task", task) : undefined;
  } catch (error) {
    if (!(error instanceof CouldNotRun)) throw error;
    notes.push(`What the task and summary claim was not read back. ${error.message}`);
    return undefined;
  }
}
