import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import template from "../../checklists/plan-template.md";
import gate from "../../examples/workflows/plan-critic-gate.yml";
import relay from "../../examples/workflows/plan-critic-relay.yml";
import sweep from "../../examples/workflows/plan-critic-sweep.yml";
import { SETTINGS_PATH, SETTINGS_PATHS } from "../config/settings-path.js";
import { CouldNotRun } from "../core/errors.js";
import { count } from "../core/text.js";
import { workTreeSnapshot } from "../repo/work-tree-snapshot.js";
import { readTextFile } from "./files.js";
import { openRepository } from "./git-folder.js";
import { hookCommand, SETUPS, withHooks } from "./init/hooks.js";
import { ignoredHomes, settingsFor, surveyPlans } from "./init/survey.js";

export interface InitOptions {
  repo?: string;
  action?: string;
  /** `true` is every agent. */
  hooks?: boolean | (keyof typeof SETUPS)[];
  advisory?: boolean;
  template?: boolean;
  force?: boolean;
}

const ACTION_PLACEHOLDER = "OWNER/plan-critic@REF";
const WORKFLOWS = { relay, gate, sweep };

/** The template as a plan that is valid today. */
const planTemplate = (now: Date): string => template.replace("YYYY-MM-DD", now.toISOString().slice(0, 10));

/** Sets a repository up, and says what it did and what is left to do. */
export async function init(options: InitOptions): Promise<string> {
  const { action = ACTION_PLACEHOLDER } = options;
  if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(action))
    throw new CouldNotRun(`"${action}" does not name an action. Write --action OWNER/REPO@REF.`);
  const { git, bare } = await openRepository(options.repo);
  if (bare) throw new CouldNotRun(`${git.dir} has no work tree to write to. Run this in a checkout.`);
  const onDisk = (path: string) =>
    existsSync(join(git.dir, path)) ? readTextFile(join(git.dir, path), path) : undefined;
  const survey = await surveyPlans(workTreeSnapshot(git));

  // Everything is prepared first, so that bad input leaves nothing half done.
  const files = new Map(
    Object.entries(WORKFLOWS).map(([name, text]) => [
      `.github/workflows/plan-critic-${name}.yml`,
      text.replaceAll(ACTION_PLACEHOLDER, action),
    ]),
  );
  files.set(
    SETTINGS_PATHS.find((path) => onDisk(path) !== undefined) ?? SETTINGS_PATH,
    settingsFor(survey, options.advisory),
  );
  if (options.template) files.set(`${survey.home}/TEMPLATE.md`, planTemplate(new Date()));
  const agents = options.hooks === true ? Object.values(SETUPS) : (options.hooks || []).map((name) => SETUPS[name]);
  for (const agent of agents) files.set(agent.path, withHooks(agent, onDisk(agent.path), hookCommand(agent, git.dir)));

  const rows = [...files].map(([path, text]) => {
    const old = onDisk(path);
    if (old === text) return `  unchanged  ${path}`;
    if (old !== undefined && !options.force && !agents.some((agent) => agent.path === path))
      return `  kept       ${path} (it is there already; --force replaces it)`;
    mkdirSync(dirname(join(git.dir, path)), { recursive: true });
    writeFileSync(join(git.dir, path), text);
    return `  ${old === undefined ? "wrote  " : "updated"}    ${path}`;
  });

  const unnamed = [...files.keys()].some((path) => onDisk(path)?.includes(ACTION_PLACEHOLDER));
  const inTrial = SETTINGS_PATHS.some((path) => /^mode: *["']?advisory/m.test(onDisk(path) ?? ""));
  const steps = [
    'Run "plan-critic replay" to see what the gate would have said of your past changes to plans.',
    ...(unnamed ? [`In the workflows, replace ${ACTION_PLACEHOLDER} with your copy of the Action.`] : []),
    ...(inTrial ? [] : ['For a trial in which the check stays green, set "mode: advisory" in the settings.']),
    ...(agents.includes(SETUPS.codex) ? ["Codex runs hooks once you trust them: open /hooks in it."] : []),
    "Commit these files and merge them into the default branch. Workflows and settings are read from there.",
    ...(inTrial ? ['The check stays green during the trial. When you trust it, set "mode: enforce".'] : []),
    'Make the check required: in Settings > Rules > Rulesets, turn on "Require status checks to pass" for the default branch, and add "plan-critic".',
  ];
  const found =
    survey.plans.length > 0
      ? `Found ${count(survey.plans.length, "plan")}.`
      : `Found no plan yet. Write one in ${survey.home}/.`;
  const warnings = (await ignoredHomes(git, survey.home)).map(
    ({ folder, rule }) =>
      `Warning: git ignores plans in ${folder}/ (${rule}), so they never reach a pull request. Remove that rule to have them reviewed there.`,
  );
  return [found, ...warnings, "", ...rows, "", "Next:", ...steps.map((step, index) => `  ${index + 1}. ${step}`)].join(
    "\n",
  );
}
