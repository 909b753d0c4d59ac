#!/usr/bin/env node
import { main } from "./commands/program.js";

// A reader that stops early, such as `head`, is no error, and must not change the exit code.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

// All is written by then, and an explicit exit spares Node the work of taking its heap apart.
process.once("beforeExit", () => process.exit());

process.exitCode = await main(process.argv);
