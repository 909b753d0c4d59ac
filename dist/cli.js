#!/usr/bin/env node
import module from "node:module";
// src/cli.ts
process.stdout.on("error", (error) => {
	if (error.code !== "EPIPE") throw error;
});
module.enableCompileCache?.();
process.exitCode = 13;
import("./start.js").then((n) => n.program_exports).then(async ({ main }) => {
	process.exitCode = await main(process.argv);
	if (process.exitCode === 2) process.stdout.write("", () => process.stderr.write("", () => process.exit()));
	process.once("beforeExit", () => process.exit());
});
export {};
