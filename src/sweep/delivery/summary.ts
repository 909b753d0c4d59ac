import type { Plan } from "../../plan/types.js";
import type { Finished } from "../commitments.js";
import { isOrder, isSetAside, wordingOf } from "../wording.js";
import type { Checked } from "./result.js";

const MADE = /^\W*(?:(?:I|we|this \w+)\s+)?(?:have |also )?(?:added|created|wrote|introduced|implemented)\b/i;
const REMOVED = /^\W*(?:(?:I|we|this \w+)\s+)?(?:have |also )?(?:removed|deleted)\s+(?:the |old |unused |file )*`?$/i;

/** The outputs that a task asks for, or that a summary claims. Only what it reports in the past tense is plain. */
export function claimedOutputs(summary: Plan): Finished[] {
  return summary.mentions.flatMap((mention): Finished[] => {
    if (mention.kind !== "path" && mention.kind !== "symbol") return [];
    const wording = wordingOf(summary, mention);
    if (!wording || wording.block.kind === "code" || isSetAside(summary, wording)) return [];
    const { before } = wording;
    const removed = REMOVED.test(before.text) && isOrder({ ...wording, before: { text: "", cues: [] } });
    const made = mention.intent === "create" && mention.firm && isOrder(wording);
    if (!removed && !made) return [];
    const plain = removed || MADE.test(before.text);
    const done = { line: mention.line, why: plain ? "the summary of the work says so" : "the task asks for it" };
    const why = `line ${mention.line} of the task and summary`;
    return [{ mention: { ...mention, why }, action: removed ? "delete" : "create", wording, plain, done }];
  });
}

/** The summary is not a file, so what is found in it is reported on a line of the plan. */
export const placedAt = (line: number, { claims, findings }: Checked): Checked => ({
  claims: claims.map((claim) => ({ ...claim, line, lines: [line] })),
  findings: findings.map((finding) => ({ ...finding, line })),
});
