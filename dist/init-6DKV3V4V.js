import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  plan_template_default
} from "./chunk-XDHQNP2B.js";
import {
  workTreeSnapshot
} from "./chunk-LOHXETE5.js";
import {
  EDIT_TOOLS
} from "./chunk-JPUKD455.js";
import {
  openRepository,
  pathInside,
  readTextFile
} from "./chunk-P47MNCEP.js";
import {
  validate
} from "./chunk-WEZQ3THT.js";
import "./chunk-7CQARSNY.js";
import "./chunk-U3T2RSGX.js";
import {
  array,
  looseObject,
  record,
  string
} from "./chunk-P5AFJV3F.js";
import {
  baseName,
  classifier,
  folderOf
} from "./chunk-YELTCQZO.js";
import {
  foundValue
} from "./chunk-MYJVC2GF.js";
import {
  DEFAULT_SETTINGS,
  SETTINGS_PATH,
  SETTINGS_PATHS
} from "./chunk-SSTERU4M.js";
import "./chunk-AGIJBQRT.js";
import "./chunk-OFFTMLKJ.js";
import "./chunk-YVLHATFI.js";
import "./chunk-KAS5PUW7.js";
import {
  count
} from "./chunk-BCWLHWTA.js";
import {
  groupBy
} from "./chunk-7TCKWRIR.js";
import {
  CouldNotRun,
  describeError
} from "./chunk-HDT3ERCX.js";
import "./chunk-4GLGME67.js";

// src/commands/init.ts
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

// examples/workflows/plan-critic-gate.yml
var plan_critic_gate_default = "# Reviews plans and posts the plan-critic status. Require that status, not this job.\nname: plan-critic gate\n\non:\n  workflow_run:\n    workflows: [plan-critic relay]\n    types: [completed]\n  issue_comment:\n    types: [created, edited, deleted]\n  merge_group:\n\npermissions:\n  contents: read\n  issues: read\n  pull-requests: write\n  statuses: write\n\njobs:\n  review:\n    if: >-\n      github.event_name != 'issue_comment' || (github.event.issue.pull_request && github.event.comment.user.type == 'User' &&\n      (contains(github.event.comment.body, '/critic') || contains(github.event.changes.body.from, '/critic')))\n    runs-on: ubuntu-latest\n    timeout-minutes: 30\n    # GitHub keeps one waiting run for each group. A newer push may replace an older one; nothing may replace a command.\n    concurrency:\n      group: >-\n        plan-critic-${{ github.event.comment.id || github.event.merge_group.head_sha ||\n        format('{0}-{1}', github.event.workflow_run.head_repository.id, github.event.workflow_run.head_branch) }}\n    steps:\n      - uses: OWNER/plan-critic@REF\n";

// examples/workflows/plan-critic-relay.yml
var plan_critic_relay_default = '# Does nothing but finish, which starts plan-critic-gate.yml from the default branch.\n# That is how forks and Dependabot are gated without their code ever getting a write token.\nname: plan-critic relay\n\non:\n  # No path filter: a required check that never starts blocks for ever.\n  pull_request:\n    types: [opened, synchronize, reopened, edited, ready_for_review]\n\npermissions: {}\n\njobs:\n  relay:\n    runs-on: ubuntu-latest\n    timeout-minutes: 1\n    steps:\n      - run: "true"\n';

// examples/workflows/plan-critic-sweep.yml
var plan_critic_sweep_default = `# Checks every plan against the default branch, and keeps one issue up to date.
# It has a file of its own because GitHub turns off a workflow whose schedule has been idle.
name: plan-critic sweep

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:
  issue_comment:
    types: [created, edited, deleted]

permissions:
  contents: read
  issues: write

jobs:
  sweep:
    if: >-
      github.event_name != 'issue_comment' || (!github.event.issue.pull_request && github.event.comment.user.type == 'User' &&
      startsWith(github.event.issue.body, '<!-- plan-critic:sweep') &&
      (contains(github.event.comment.body, '/critic') || contains(github.event.changes.body.from, '/critic')))
    runs-on: ubuntu-latest
    timeout-minutes: 60
    concurrency:
      group: plan-critic-sweep
    steps:
      - uses: OWNER/plan-critic@REF
`;

// src/commands/init/hooks.ts
import { realpathSync } from "node:fs";
import { basename } from "node:path";
var AGENT_SETTINGS = ".claude/settings.json";
var GATES = [
  { event: "PreToolUse", matcher: "ExitPlanMode" },
  { event: "PreToolUse", matcher: [...EDIT_TOOLS, "Bash"].join("|") },
  { event: "Stop", matcher: void 0 }
];
var entrySchema = looseObject({
  matcher: string().optional(),
  hooks: array(looseObject({ command: string().optional() })).optional()
});
var agentSettingsSchema = looseObject({ hooks: record(string(), array(entrySchema)).optional() });
function hookCommand(top, script = process.argv[1] ?? "") {
  const inside = pathInside(top, script);
  if (inside !== void 0) return `node "$CLAUDE_PROJECT_DIR/${inside}" hook`;
  return basename(script) === "plan-critic" ? "plan-critic hook" : `node "${realpathSync(script)}" hook`;
}
function withHooks(existing, command) {
  let settings;
  try {
    settings = JSON.parse(existing?.trim() || "{}");
  } catch (error) {
    throw new CouldNotRun(
      `${AGENT_SETTINGS} is not valid JSON (${describeError(error)}). Mend it, then run init again. Nothing was written.`
    );
  }
  validate(agentSettingsSchema, settings, AGENT_SETTINGS);
  const isOurs = ({ command: other = "" }) => other === command || /plan-critic.* hook\b/.test(other);
  const missing = GATES.filter(
    ({ event, matcher }) => !settings.hooks?.[event]?.some((entry) => (entry.matcher || void 0) === matcher && entry.hooks?.some(isOurs))
  );
  if (existing !== void 0 && missing.length === 0) return existing;
  const hooks = settings.hooks ?? {};
  for (const { event, matcher } of missing)
    hooks[event] = [...hooks[event] ?? [], { matcher, hooks: [{ type: "command", command }] }];
  return `${JSON.stringify({ ...settings, hooks }, null, /^[ \t]+/m.exec(existing ?? "")?.[0] ?? 2)}
`;
}

// src/commands/init/survey.ts
var DEFAULT_HOME = "docs/plans";
var TITLED_PLAN = /^# .*\b(?:exec)?plan\b/im;
var LAYS_OUT_WORK = /^\s*[-*] \[[ xX]\]|^#{2,3} .*\b(?:steps?|tasks?|phases?)\b/im;
async function surveyPlans(snapshot) {
  const paths = [...(await snapshot.entries()).keys()];
  const kindOf = classifier(DEFAULT_SETTINGS);
  const couldBe = classifier({ ...DEFAULT_SETTINGS, plans: ["**/*.md"] });
  const candidates = paths.filter((path) => kindOf(path) === void 0 && couldBe(path) === "plan");
  const texts = await snapshot.read(candidates);
  const extra = candidates.filter(
    (path) => [TITLED_PLAN, LAYS_OUT_WORK].every((sign) => sign.test(foundValue(texts.get(path)) ?? ""))
  );
  const literal = (path) => path.replace(/[*?[\]{}()]/g, "\\$&");
  const extraGlobs = [...groupBy(extra, folderOf)].flatMap(([folder, files]) => {
    const whole = folder !== "" && files.length === candidates.filter((path) => folderOf(path) === folder).length;
    return whole ? [`${literal(folder)}/*.md`] : files.map(literal);
  });
  const plans = [...paths.filter((path) => kindOf(path) === "plan"), ...extra];
  const folders = groupBy(
    plans.map(folderOf).filter((folder) => baseName(folder) === "plans"),
    (folder) => folder
  );
  const [busiest] = [...folders.values()].sort((a, b) => b.length - a.length);
  return { plans, extraGlobs, home: busiest?.[0] ?? DEFAULT_HOME };
}
function settingsFor({ extraGlobs }) {
  return [
    "# Settings for plan-critic. Every key is optional, and a change takes effect once it is merged.",
    "version: 1",
    "",
    "# standard blocks on false claims and on a missing goal, steps or verification. strict blocks on more.",
    "profile: standard",
    "",
    "# The files that are reviewed as plans.",
    "plans:",
    ...[...extraGlobs, ...DEFAULT_SETTINGS.plans].map((glob) => `  - ${JSON.stringify(glob)}`),
    ""
  ].join("\n");
}

// src/commands/init.ts
var ACTION_PLACEHOLDER = "OWNER/plan-critic@REF";
var WORKFLOWS = { relay: plan_critic_relay_default, gate: plan_critic_gate_default, sweep: plan_critic_sweep_default };
var planTemplate = (now) => plan_template_default.replace("YYYY-MM-DD", now.toISOString().slice(0, 10));
async function init(options) {
  const { action = ACTION_PLACEHOLDER } = options;
  if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(action))
    throw new CouldNotRun(`"${action}" does not name an action. Write --action OWNER/REPO@REF.`);
  const { git, bare } = await openRepository(options.repo);
  if (bare) throw new CouldNotRun(`${git.dir} has no work tree to write to. Run this in a checkout.`);
  const onDisk = (path) => existsSync(join(git.dir, path)) ? readTextFile(join(git.dir, path), path) : void 0;
  const survey = await surveyPlans(workTreeSnapshot(git));
  const files = new Map(
    Object.entries(WORKFLOWS).map(([name, text]) => [
      `.github/workflows/plan-critic-${name}.yml`,
      text.replaceAll(ACTION_PLACEHOLDER, action)
    ])
  );
  files.set(SETTINGS_PATHS.find((path) => onDisk(path) !== void 0) ?? SETTINGS_PATH, settingsFor(survey));
  if (options.template) files.set(`${survey.home}/TEMPLATE.md`, planTemplate(/* @__PURE__ */ new Date()));
  if (options.hooks) files.set(AGENT_SETTINGS, withHooks(onDisk(AGENT_SETTINGS), hookCommand(git.dir)));
  const rows = [...files].map(([path, text]) => {
    const old = onDisk(path);
    if (old === text) return `  unchanged  ${path}`;
    if (old !== void 0 && !options.force && path !== AGENT_SETTINGS)
      return `  kept       ${path} (it is there already; --force replaces it)`;
    mkdirSync(dirname(join(git.dir, path)), { recursive: true });
    writeFileSync(join(git.dir, path), text);
    return `  ${old === void 0 ? "wrote  " : "updated"}    ${path}`;
  });
  const unnamed = [...files.keys()].some((path) => onDisk(path)?.includes(ACTION_PLACEHOLDER));
  const steps = [
    ...unnamed ? [`In the workflows, replace ${ACTION_PLACEHOLDER} with your copy of the Action.`] : [],
    "Commit these files and merge them into the default branch. Workflows and settings are read from there.",
    'Make the check required: in Settings > Rules > Rulesets, turn on "Require status checks to pass" for the default branch, and add "plan-critic".'
  ];
  const found = survey.plans.length > 0 ? `Found ${count(survey.plans.length, "plan")}.` : `Found no plan yet. Write one in ${survey.home}/.`;
  return [found, "", ...rows, "", "Next:", ...steps.map((step, index) => `  ${index + 1}. ${step}`)].join("\n");
}
export {
  init
};
