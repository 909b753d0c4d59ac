import * as z from "zod";
import { excerptOf } from "../../core/receipt.js";
import { openingLookups } from "../evidence/opening.js";
import type { Opinion } from "../memory.js";
import type { Pass, ReviewJob } from "../pass.js";
import { packed, rangesOf, type Unit } from "../units.js";
import { askForRemarks, remarksOf } from "./remarks.js";
import { spotChecked } from "./spot-check.js";

/** How much of the plan one context answers for. Each step counts a little more than its text. */
const BATCH_TOKENS = 6500;
const STEP_TOKENS = 100;

const answer = z.object({
  findings: remarksOf(12, { status: z.enum(["CONFIRMED", "REFUTED", "UNVERIFIED", "ASIDE"]) }),
});
const sizeOf = ({ tokens, isStep }: Unit) => tokens + (isStep ? STEP_TOKENS : 0);

/** The main job: what each step takes for granted, whether that is so, and whether the step will work. */
export const stepsJob = (pass: Pass): ReviewJob => ({
  name: "steps",
  label: "the steps and statements",
  units: pass.units,
  batches: (unread) => pass.inParts(unread).flatMap((open) => packed(open, BATCH_TOKENS, sizeOf)),
  async run(batch) {
    const [steps, rest] = [batch.filter(({ isStep }) => isStep), batch.filter(({ isStep }) => !isStep)];
    const scope = [
      steps.length > 0 && `Review the steps at lines ${steps.map((step) => rangesOf([step])).join(", ")}.`,
      rest.length > 0 && `Review the text at lines ${rangesOf(rest)}.`,
      batch.length < pass.units.length && "Quote only from those lines: the others are reviewed apart.",
    ];
    const { remarks, asked, postponed } = await askForRemarks(pass, this, batch, {
      ...pass.briefing("steps", batch, ...scope),
      opening: await openingLookups(pass.subject.plan, batch, pass.subject.world, pass.runner.evidence),
      lookupTokens: 5500,
      answer,
      checks: ({ findings }) => findings.filter(claimsCheck).map(({ citations }) => citations),
    });
    const lookups = excerptOf(asked.map(({ kind, target }) => `${kind} ${target}`).join("; "));
    const tried = { locator: "the model's look-ups", excerpt: lookups || "It asked for none." };
    const opinions = remarks.map(([said, opinion]): Opinion => {
      const { status } = said;
      const [rule, uncited] = ["claim/statement", { ...opinion, proofs: [], bookmarks: [] }];
      if (status === "ASIDE") return uncited;
      if (status !== "UNVERIFIED" && opinion.bookmarks.length > 0)
        return { ...opinion, rule, status, upheld: status === "REFUTED" };
      const message = claimsCheck(said)
        ? "The model gave it a status, but no quote that is in a receipt."
        : `No receipt settles it. ${opinion.message}`.trim();
      return { ...uncited, rule, status: "UNVERIFIED", message, tried, postponed };
    });
    return spotChecked(pass, this, batch, opinions);
  },
});

/** A refutation that cites nothing is an argument from the plan's own text: worth showing, though it proves nothing. */
const claimsCheck = ({ status, citations }: z.infer<typeof answer>["findings"][number]) =>
  status === "CONFIRMED" || (status === "REFUTED" && citations.length > 0);
