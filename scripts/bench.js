// Runs the benchmarks in scripts/bench/, or those named as arguments. Each builds its own inputs.
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";

const folder = new URL("bench/", import.meta.url);
const all = readdirSync(folder).flatMap((file) => /^(.+)\.bench\.js$/.exec(file)?.[1] ?? []);
const names = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = names.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark called ${unknown}. Choose from: ${all.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores`);
for (const name of names) {
  console.log(`\n${name}`);
  const { default: measure } = await import(new URL(`${name}.bench.js`, folder));
  for (const { what, value, unit, limit } of await measure()) {
    const missed = limit !== undefined && !(value <= limit);
    const target = limit === undefined ? "" : ` (${missed ? "MISSED: " : ""}at most ${limit})`;
    console.log(`  ${what}: ${Number(value.toPrecision(3))} ${unit}${target}`);
    if (missed) process.exitCode = 1;
  }
}
