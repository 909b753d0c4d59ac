import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  renderAgent
} from "./chunk-C3VY46IE.js";
import {
  allFindings
} from "./chunk-5KKJO2V5.js";
import {
  count
} from "./chunk-BCWLHWTA.js";
import {
  groupBy
} from "./chunk-7TCKWRIR.js";

// src/commands/revise-loop.ts
var MAX_RETRIES = 3;
var RETRIES = {
  name: 1,
  type: 2,
  other: 2,
  assertion: MAX_RETRIES,
  logic: MAX_RETRIES
};
async function reviseUntilApproved({ review, edit }) {
  const history = [];
  let budget = 0;
  for (let retries = 0; ; retries++) {
    const report = await review();
    const blocking = allFindings(report).filter((finding) => finding.blocking);
    const classes = [...groupBy(blocking, (finding) => finding.class)].map(
      ([name, group]) => `${group.length} ${name}`
    );
    history.push(`Round ${retries + 1}: ${report.verdict}${classes.length > 0 ? ` (${classes.join(", ")})` : ""}.`);
    const end = (...reason) => ({ ...report, notes: [...report.notes, ...history, ...reason] });
    if (report.verdict !== "REQUEST-REVISION") return end();
    budget = Math.max(budget, ...blocking.map((finding) => RETRIES[finding.class]));
    if (retries >= budget)
      return end(
        `Stopped after ${count(retries, "retry", "retries")}, the budget for these findings. A person should take over.`
      );
    if (!await edit(renderAgent(report, { blockingOnly: true })))
      return end("Stopped early: the command did not change the plan.");
  }
}

export {
  MAX_RETRIES,
  reviseUntilApproved
};
