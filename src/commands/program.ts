import { Command, CommanderError, Option } from "commander";
import { readOperator } from "../config/operator.js";
import { describeError } from "../core/errors.js";
import { withoutControls } from "../core/text.js";
import { EXIT_CODES } from "../core/verdict.js";
import { VERSION } from "../core/version.js";

/** Runs a command line and gives its exit code. */
export async function main(argv: string[]): Promise<number> {
  let exitCode = 0;
  const program = new Command("plan-critic").version(VERSION).exitOverride();
  program
    .command("review [plans...]")
    .option("--repo <dir>")
    .option("--ref <rev>")
    .option("--base <rev>")
    .option("--config <file>")
    .addOption(new Option("--profile <name>").choices(["standard", "strict"]))
    .option("--offline")
    .option("--model <name>")
    .option("--task <file>")
    .addOption(new Option("--format <name>").choices(["json"]))
    .action(async (names, options) => {
      const { review } = await import("./review.js");
      const env = { ...process.env, PLAN_CRITIC_MODEL: options.model ?? process.env.PLAN_CRITIC_MODEL };
      const report = await review(names, options, readOperator(env, options.offline), () => {});
      process.stdout.write(`${JSON.stringify(report, null, 2)}\n`);
      exitCode = EXIT_CODES[report.verdict];
    });
  try {
    await program.parseAsync(argv);
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_CODES["COULD-NOT-RUN"];
    process.stderr.write(`plan-critic could not run: ${withoutControls(describeError(error))}\n`);
    return EXIT_CODES["COULD-NOT-RUN"];
  }
}
