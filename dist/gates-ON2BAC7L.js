import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  openChange
} from "./chunk-FTV4UP7F.js";
import "./chunk-LOHXETE5.js";
import {
  pathInside,
  readTextFile
} from "./chunk-P47MNCEP.js";
import {
  renderAgent
} from "./chunk-C3VY46IE.js";
import {
  runCritic
} from "./chunk-GTAQPVR4.js";
import "./chunk-7CQARSNY.js";
import {
  commitSnapshot
} from "./chunk-OZRKB3JB.js";
import "./chunk-U3T2RSGX.js";
import {
  allErrors
} from "./chunk-5KKJO2V5.js";
import {
  classifier,
  differing,
  loadPolicy,
  reviewChange
} from "./chunk-YELTCQZO.js";
import "./chunk-MYJVC2GF.js";
import {
  SETTINGS_PATHS,
  familyOf
} from "./chunk-SSTERU4M.js";
import "./chunk-AGIJBQRT.js";
import "./chunk-OFFTMLKJ.js";
import "./chunk-YVLHATFI.js";
import "./chunk-KAS5PUW7.js";
import "./chunk-BCWLHWTA.js";
import "./chunk-7TCKWRIR.js";
import {
  CouldNotRun
} from "./chunk-HDT3ERCX.js";
import "./chunk-4GLGME67.js";

// src/commands/hook/gates.ts
import { resolve } from "node:path";

// src/commands/hook/active-plan.ts
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
var PRESENTED = "presented-plan.md";
var AGENT_PLAN_FOLDER = /[\\/]\.claude[\\/]plans[\\/][^\\/]+\.md$/i;
async function openDesk(git, { state }) {
  const config = SETTINGS_PATHS.map((path) => join(git.dir, path)).find(existsSync);
  const [opened, head] = await Promise.all([openChange([], { repo: git.dir, config }), git.headCommit()]);
  state.start ??= head;
  const start = opened.base ?? (state.start === void 0 ? void 0 : commitSnapshot(git, state.start));
  const { settings } = await loadPolicy(opened.head, opened.overrides);
  return { change: { ...opened, base: void 0, tip: start }, settings };
}
function roleOf(file, { change, settings }) {
  if (AGENT_PLAN_FOLDER.test(file)) return "plan";
  const path = pathInside(change.git.dir, file);
  if (path === void 0) return "companion";
  const kind = classifier(settings)(path);
  if (kind === "plan") return "plan";
  return kind === "document" || familyOf(path).siblings.length > 0 ? "companion" : "work";
}
async function activePlan(desk, { state: { active } }) {
  const { git, head, tip } = desk.change;
  if (active && "text" in active) return { path: PRESENTED, text: active.text };
  if (active && existsSync(active.file)) {
    const path2 = pathInside(git.dir, active.file);
    return {
      path: path2 !== void 0 && classifier(desk.settings)(path2) ? path2 : PRESENTED,
      text: readTextFile(active.file)
    };
  }
  const kindOf = classifier(desk.settings);
  const plans = [...(await head.entries()).keys()].filter((path2) => kindOf(path2) === "plan");
  const modified = (path2) => statSync(join(git.dir, path2)).mtimeMs;
  const [path] = (tip ? await differing(tip, head, plans) : plans).sort((a, b) => modified(b) - modified(a));
  return path === void 0 ? void 0 : { path };
}

// src/commands/hook/gates.ts
var MAX_ROUNDS = 3;
var DEMANDS = {
  presentation: "Revise the plan, then present it again.",
  calibration: "The active plan is not approved. Mend the plan before you go on; writing to it is always allowed.",
  delivery: "The plan calls work done that the repository does not show. Finish it, or mark it as not done."
};
var NO_PLAN = "This repository requires a plan before any change (hooks.requirePlan). Write one that has a goal, steps and a way to verify the result.";
async function runGate(event, git, session, operator) {
  const desk = await openDesk(git, session);
  if (event.gate === "calibration" && isPlanning(event.markdown, desk, session)) return {};
  if (event.gate === "presentation") {
    if (event.text !== void 0) session.activate({ text: event.text });
    else if (event.file !== void 0) session.activate({ file: resolve(event.cwd, event.file) });
  }
  return decide(event.gate, await objection(event.gate, desk, session, operator), session);
}
function isPlanning(markdown, desk, session) {
  const plan = markdown.findLast((file) => roleOf(file, desk) === "plan");
  if (plan !== void 0) session.activate({ file: plan });
  return markdown.length > 0 && markdown.every((file) => roleOf(file, desk) !== "work");
}
async function objection(gate, desk, session, operator) {
  const plan = await activePlan(desk, session);
  if (!plan && gate === "presentation")
    throw new CouldNotRun("ExitPlanMode carried no plan, and none was written. Nothing was reviewed or blocked.");
  if (!plan) return gate === "calibration" && desk.settings.hooks.requirePlan ? NO_PLAN : void 0;
  const critic = gate === "delivery" ? (await import("./sweep-6S2V6NRV.js")).sweepRepository : reviewChange;
  const { report } = await runCritic(critic, { ...desk.change, plans: [plan] }, operator);
  const relevant = gate === "delivery" ? deliveryOnly(report) : report;
  if (relevant.plans.some(({ findings }) => findings.some(({ blocking }) => blocking))) {
    return `${DEMANDS[gate]}
${renderAgent(relevant, { blockingOnly: true })}`;
  }
  if (report.verdict === "COULD-NOT-RUN") throw new CouldNotRun(`${allErrors(report).join(" ")} Nothing was blocked.`);
  return void 0;
}
function deliveryOnly(report) {
  const plans = report.plans.map((plan) => ({
    ...plan,
    findings: plan.findings.filter(({ rule }) => rule.startsWith("delivery/"))
  }));
  return { ...report, plans };
}
function decide(gate, reason, { state: { rounds } }) {
  const round = reason === void 0 ? 0 : (rounds[gate] ?? 0) + 1;
  rounds[gate] = gate === "presentation" && round > MAX_ROUNDS ? 0 : round;
  if (reason === void 0) return {};
  if (round <= MAX_ROUNDS) return { block: `plan-critic, round ${round} of ${MAX_ROUNDS}: ${reason}` };
  return {
    tell: `plan-critic lets this go on after ${MAX_ROUNDS} rounds, but it is not approved. Still open: ${reason}`
  };
}
export {
  runGate
};
