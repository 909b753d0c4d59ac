import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { type Operator, readOperator } from "../config/operator.js";
import { describeError } from "../core/errors.js";
import type { Report } from "../core/schema.js";
import { EXIT_CODES } from "../core/verdict.js";
import { VERSION } from "../core/version.js";
import { FORMATS, type Format, print, printError, printReport, progress } from "./terminal.js";

const OVERVIEW = `
Examples:
  plan-critic replay                      see what it would have said of past plans
  plan-critic review docs/plans/cart.md   check one plan against the work tree
  plan-critic review --base main          check the plans that this branch changed
  plan-critic sweep --offline             check that finished plans were delivered
  plan-critic init                        set a repository up
  plan-critic doctor                      prove that this installation works

Exit codes: 0 APPROVE, 1 REQUEST-REVISION, 2 could not run.`;

/** To a coding agent's hook, exit code 2 means "block", so a hook that cannot run must not give it. */
const HOOK_FAILED = 1;

const AGENTS = ["claude", "codex", "gemini", "cursor", "copilot"];

const repoOption = () => new Option("--repo <dir>", "the repository (default: the current folder)");
const offlineOption = () => new Option("--offline", "fetch no receipts from outside the repository");
const formatOption = () => new Option("--format <name>", "how to print the report").choices(FORMATS).default("text");

function withOperatorOptions(command: Command): Command {
  return command
    .addOption(offlineOption())
    .option("--model <name>", "add a model's pass (default: $PLAN_CRITIC_MODEL)");
}

function withPolicyOptions(command: Command): Command {
  return command
    .addOption(repoOption())
    .option("--config <file>", "settings to use in place of .github/plan-critic.yml")
    .addOption(new Option("--profile <name>", "in place of the settings' profile").choices(["standard", "strict"]));
}

function withChangeOptions(command: Command): Command {
  return withPolicyOptions(command)
    .option("--base <rev>", "what the change starts from (default: the merge base with the default branch)")
    .option("--task <file>", "the task that the plan is for, or the summary of the work");
}

const withReviewOptions = (command: Command): Command => withChangeOptions(withOperatorOptions(command));

function withCriticOptions(command: Command): Command {
  return withReviewOptions(command)
    .option("--ref <rev>", "read this commit (default: the work tree)")
    .addOption(formatOption());
}

function operatorOf({ model, offline }: { model?: string; offline?: boolean }): Operator {
  return readOperator(model === undefined ? process.env : { ...process.env, PLAN_CRITIC_MODEL: model }, offline);
}

function positiveInteger(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number, 1 or more.");
  return Number(text);
}

const examples = (...lines: string[]) => `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;

/** Each command's code is loaded only when it runs. */
function createProgram(exit: (code: number) => void): Command {
  const conclude = async (report: Report, format: Format, asList?: boolean) => {
    await printReport(report, format, asList);
    exit(EXIT_CODES[report.verdict]);
  };
  const program = new Command("plan-critic")
    .description("Fact-checks implementation plans.")
    .version(VERSION)
    .addHelpText("after", OVERVIEW)
    .exitOverride();

  withCriticOptions(program.command("review"))
    .description("check plans against the checklist and fresh receipts")
    .argument("[plans...]", "files, or - for standard input (default: the plans changed since the base)")
    .option("--only-plans", "skip the named files that the settings make neither plans nor documents")
    .addHelpText(
      "after",
      examples(
        "plan-critic review docs/plans/cart.md --profile strict",
        "plan-critic review --base HEAD --format sarif",
        "cat draft.md | plan-critic review - --offline",
      ),
    )
    .action(async (plans, options) => {
      const { review } = await import("./review.js");
      await conclude(await review(plans, options, operatorOf(options), progress), options.format);
    });

  withCriticOptions(program.command("sweep"))
    .description("check finished plans against what was delivered, and open plans for drift")
    .argument("[plans...]", "files (default: every plan)")
    .addHelpText(
      "after",
      examples("plan-critic sweep --offline", "plan-critic sweep docs/plans/cart.md --task summary.md"),
    )
    .action(async (plans, options) => {
      const { sweep } = await import("./sweep.js");
      await conclude(await sweep(plans, options, operatorOf(options), progress), options.format, plans.length === 0);
    });

  withOperatorOptions(program.command("pr"))
    .description("review a pull request on GitHub")
    .argument("<pull>", "OWNER/REPO#N")
    .option("--post", "also post the comments and the status, with $GITHUB_TOKEN")
    .addOption(formatOption())
    .addHelpText("after", examples("plan-critic pr OWNER/REPO#12", "plan-critic pr OWNER/REPO#12 --post"))
    .action(async (pull, options) => {
      const { pr } = await import("./pr.js");
      await conclude(await pr(pull, options, operatorOf(options), progress), options.format);
    });

  withReviewOptions(program.command("revise"))
    .description("review a plan, hand what blocks to your own command, and review again")
    .argument("<plan>", "the file")
    .requiredOption("--with <command>", "edits $PLAN_CRITIC_PLAN, given the findings on standard input")
    .addOption(formatOption())
    .addHelpText("after", examples("plan-critic revise docs/plans/cart.md --with ./scripts/fix-plan.sh"))
    .action(async (plan, options) => {
      const { revise } = await import("./revise.js");
      await conclude(await revise(plan, options, operatorOf(options), progress), options.format);
    });

  withChangeOptions(program.command("fix").addOption(offlineOption()))
    .description("apply the corrections that are certain, and change nothing else")
    .argument("<plans...>", "files")
    .option("--dry-run", "print the diff, and write nothing")
    .addHelpText("after", examples("plan-critic fix docs/plans/cart.md --dry-run"))
    .action(async (plans, options) => {
      const { fix } = await import("./fix.js");
      const { diff, summary, verdict } = await fix(plans, options, operatorOf(options), progress);
      if (options.dryRun && diff) print(diff);
      (options.dryRun ? printError : print)(summary);
      exit(EXIT_CODES[verdict]);
    });

  withPolicyOptions(program.command("replay"))
    .description("show what the gate would have said of past changes to plans")
    .option("--last <n>", "how many changes", positiveInteger, 50)
    .option("--ref <rev>", "the branch to replay (default: the default branch)")
    .addOption(new Option("--offline", "a replay is always offline").hideHelp())
    .addOption(formatOption().choices(["text", "json"]))
    .addHelpText(
      "after",
      `${examples("plan-critic replay --last 20")}\n\nExit code: 0, whatever would have been blocked.`,
    )
    .action(async (options) => {
      const { replay, renderReplay } = await import("./replay.js");
      const result = await replay(options, progress);
      print(options.format === "json" ? JSON.stringify(result, null, 2) : renderReplay(result));
    });

  withOperatorOptions(withPolicyOptions(program.command("mcp")))
    .description("serve review_plan, check_delivery and look_up to an agent, over standard input and output")
    .addHelpText("after", examples("claude mcp add plan-critic -- plan-critic mcp"))
    .action(async (options) => (await import("./mcp.js")).mcp(options, operatorOf(options)));

  withOperatorOptions(program.command("hook"))
    .description("gate a coding agent: reads one of its hook events on standard input")
    .addHelpText(
      "after",
      `${examples("plan-critic init --hooks")}\n\nExit codes: 0 go on, 2 blocked, 1 could not run. Copilot and Cursor get their answer as JSON.`,
    )
    .action(async (options) => exit(await (await import("./hook.js")).hook(operatorOf(options))));

  program
    .command("init")
    .description("write the workflows and a settings file for a repository")
    .addOption(repoOption())
    .option("--action <owner/repo@ref>", "where your copy of the Action is")
    .option("--advisory", "start with a trial, in which the check stays green")
    .addOption(
      new Option("--hooks [agents...]", "also add the hooks for these coding agents, or for all").choices(AGENTS),
    )
    .option("--template", "also write a plan template that passes the strict profile")
    .option("--force", "replace files that are there")
    .addHelpText("after", examples("plan-critic init --action OWNER/plan-critic@main --hooks --template"))
    .action(async (options) => print(await (await import("./init.js")).init(options)));

  program
    .command("doctor")
    .description("prove this installation by running it in a scratch repository")
    .addOption(repoOption())
    .option("--model <name>", "also try this model (default: $PLAN_CRITIC_MODEL)")
    .addHelpText("after", `${examples("plan-critic doctor")}\n\nExit codes: 0 every check passed, 1 one failed.`)
    .action(async (options) => {
      const { doctor } = await import("./doctor.js");
      const { text, healthy } = await doctor(options.repo, operatorOf(options), progress);
      print(text);
      exit(healthy ? 0 : 1);
    });

  return program;
}

/** Runs a command line and gives its exit code. */
export async function main(argv: string[]): Promise<number> {
  let exitCode = 0;
  try {
    await createProgram((code) => {
      exitCode = code;
    }).parseAsync(argv);
    return exitCode;
  } catch (error) {
    if (!(error instanceof CommanderError)) printError(`plan-critic could not run: ${describeError(error)}`);
    if (error instanceof CommanderError && error.exitCode === 0) return 0;
    return argv[2] === "hook" ? HOOK_FAILED : EXIT_CODES["COULD-NOT-RUN"];
  }
}
