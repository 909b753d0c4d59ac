import { Command, CommanderError, Option } from "commander";
import { type Operator, readOperator } from "../config/operator.js";
import { describeError } from "../core/errors.js";
import type { Report } from "../core/schema.js";
import { EXIT_CODES } from "../core/verdict.js";
import { VERSION } from "../core/version.js";
import { FORMATS, type Format, printError, printReport, progress } from "./terminal.js";

const OVERVIEW = `
Examples:
  plan-critic review docs/plans/cart.md     check one plan against the work tree
  plan-critic review --base main            check the plans that this branch changed

Exit codes: 0 APPROVE, 1 REQUEST-REVISION, 2 could not run.`;

const repoOption = () => new Option("--repo <dir>", "the repository (default: the current folder)");
const formatOption = () => new Option("--format <name>", "how to print the report").choices(FORMATS).default("text");

function withOperatorOptions(command: Command): Command {
  return command
    .option("--offline", "fetch no receipts from outside the repository")
    .option("--model <name>", "add a model's pass (default: $PLAN_CRITIC_MODEL)");
}

function withReviewOptions(command: Command): Command {
  return withOperatorOptions(command)
    .addOption(repoOption())
    .option("--base <rev>", "what the change starts from (default: the merge base with the default branch)")
    .option("--config <file>", "settings to use in place of .github/plan-critic.yml")
    .addOption(new Option("--profile <name>", "in place of the settings' profile").choices(["standard", "strict"]))
    .option("--task <file>", "the task that the plan is for, or the summary of the work");
}

function withCriticOptions(command: Command): Command {
  return withReviewOptions(command)
    .option("--ref <rev>", "read this commit (default: the work tree)")
    .addOption(formatOption());
}

function operatorOf({ model, offline }: { model?: string; offline?: boolean }): Operator {
  return readOperator(model === undefined ? process.env : { ...process.env, PLAN_CRITIC_MODEL: model }, offline);
}

const examples = (...lines: string[]) => `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;

/** Each command's code is loaded only when it runs. */
function createProgram(exit: (code: number) => void): Command {
  const conclude = async (report: Report, format: Format) => {
    await printReport(report, format);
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
    return error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_CODES["COULD-NOT-RUN"];
  }
}
