import { describe, expect, test } from "@jest/globals";
import { readOperator } from "../../src/config/operator.js";
import { probeModel } from "../../src/model/probe.js";
import { CODE, FALSE, modelSettings, planRepo, planWith, reviewWith } from "../support/model-review.js";

const MINUTES = 60_000;
const { model } = readOperator(process.env);
if (!model)
  console.warn("The model's live tests are skipped. Set PLAN_CRITIC_MODEL, and its key or server, to run them.");

// These hold for any model that can follow a schema. How much it catches is what `npm run eval` measures.
(model ? describe : describe.skip)("the configured model", () => {
  test("answers a probe", () => expect(probeModel(model)).resolves.toBeUndefined(), 3 * MINUTES);

  test(
    "finishes a review with real quotes, and is not asked again",
    async () => {
      const holds = "The session limit is a constant";
      const repo = planRepo(planWith(FALSE, holds), modelSettings({ contextTokens: 8192 }));
      const review = (memory?) => reviewWith({ env: process.env }, repo, { memory, offline: true });
      const first = await review();
      console.info(first.notes.join("\n"), first.statuses);
      expect(first.errors).toEqual([]);
      expect(first.activity.tokens.output).toBeGreaterThan(0);
      expect(Object.keys(first.statuses)).not.toEqual([]);
      const settled = first.claims.filter(({ by, status }) => by === "model" && status !== "UNVERIFIED");
      for (const { excerpt } of settled.flatMap(({ receipts }) => receipts)) {
        expect(CODE.replace(/\s/g, "")).toContain(excerpt.replace(/\s/g, ""));
      }
      expect(await review(first.memory)).toMatchObject({
        findings: first.findings,
        activity: { mode: "stabilization", jobs: [] },
      });
    },
    30 * MINUTES,
  );
});
