#!/usr/bin/env node
import { main } from "./commands/program.js";

// A reader that stops early, such as `head`, is no error, and must not change the exit code.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

process.exitCode = await main(process.argv);

// Spares Node the work of taking its heap apart. Any earlier, it would let a run that stalls exit with 0.
process.once("beforeExit", () => process.exit());
