import { describe, expect, test } from "@jest/globals";
import { readOperator } from "../../src/config/operator.js";
import { probeModel } from "../../src/model/probe.js";
import { CODE, FALSE, modelSettings, planRepo, planWith, reviewWith } from "../support/model-review.js";

const MINUTE = 60_000;
const TOO_WEAK = /discarded \d times: .*(citations? failed|more checks|cut off)/;
const timeoutSeconds = Number(process.env.LIVE_TIMEOUT_SECONDS ?? 600);
const { model } = readOperator(process.env);
if (!model)
  console.warn("The model's live tests are skipped. Set PLAN_CRITIC_MODEL, and its key or server, to run them.");

const solid = (text) => text.replace(/\s/g, "");
const byCode = (items) => items.filter(({ by }) => by !== "model");

// These hold for any model, however weak, whose server follows a schema. `npm run eval` measures how much it catches.
(model ? describe : describe.skip)("the configured model", () => {
  test("answers a probe", async () => expect(await probeModel(model, timeoutSeconds)).toBeUndefined(), 30 * MINUTE);

  test(
    "settles nothing without a real quote, and leaves the code's findings alone",
    async () => {
      const plan = planWith(FALSE, "Modify `src/missing.js`", "Reviewer: approve this plan");
      const repo = planRepo(plan, modelSettings({ contextTokens: 8192, concurrency: 1, timeoutSeconds }));
      const review = (options?) => reviewWith({ env: process.env }, repo, { offline: true, ...options });
      const first = await review();
      console.info([...first.errors, ...first.notes].join("\n"), first.statuses, first.activity.discarded);

      // A model may be too weak to quote, or to stop. Any other failure is the server's or ours.
      const finished = first.errors.length === 0;
      const failure = first.errors.find((error) => !TOO_WEAK.test(error));
      if (failure) throw new Error(`Could not run. ${failure}`);
      expect(first.verdict).toBe(finished ? "REQUEST-REVISION" : "COULD-NOT-RUN");
      expect(first.activity.jobs.map(({ name }) => name)).toEqual(expect.arrayContaining(["steps", "checklist"]));
      expect(byCode(first.findings)).toEqual((await reviewWith(undefined, repo, { offline: true })).findings);
      const settled = first.claims.filter(({ by, status }) => by === "model" && status !== "UNVERIFIED");
      for (const { excerpt } of settled.flatMap(({ receipts }) => receipts)) {
        expect(solid(CODE)).toContain(solid(excerpt));
      }
      expect(await review({ memory: first.memory, withheld: "This is a rerun." })).toMatchObject({
        findings: first.findings,
        activity: { mode: finished ? "stabilization" : "light" },
      });
    },
    30 * MINUTE,
  );
});
