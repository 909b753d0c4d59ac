#!/usr/bin/env node
import module from "node:module";

// A reader that stops early, such as `head`, is no error, and must not change the exit code.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

// Node 22 and later can keep compiled code between runs. It covers only what is imported after this.
(module as { enableCompileCache?: () => void }).enableCompileCache?.();

// A run that stalls must not exit with 0. Node gives this code to an await that never ends.
process.exitCode = 13;
void import("./commands/program.js").then(async ({ main }) => {
  process.exitCode = await main(process.argv);
  // A review that passed its time limit may still be at work.
  if (process.exitCode === 2) process.stdout.write("", () => process.stderr.write("", () => process.exit()));
  // Spares Node the work of taking its heap apart.
  process.once("beforeExit", () => process.exit());
});
