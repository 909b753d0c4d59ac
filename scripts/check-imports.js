// Fails when a folder of src/ imports from a folder that comes after it.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

const ORDER = "core plan repo code outside config world rules model critics gate report github server commands";
const layers = ORDER.split(" ");
const root = process.argv[2] ?? "src";
const problems = [];

for (const file of readdirSync(root, { recursive: true }).filter((name) => name.endsWith(".ts"))) {
  if (!file.includes(sep)) continue;
  const [folder] = file.split(sep);
  if (!layers.includes(folder)) problems.push(`${file}: add ${folder}/ to the order in scripts/check-imports.js`);
  const source = readFileSync(join(root, file), "utf8");
  for (const [, specifier] of source.matchAll(/(?:from|import)\s*\(?\s*"(\.[^"]+)"/g)) {
    const [target] = relative(root, join(root, dirname(file), specifier)).split(sep);
    const allowed = target === ".." || layers.slice(0, layers.indexOf(folder) + 1).includes(target);
    if (!allowed) problems.push(`${file}: ${folder}/ may not import ${specifier}`);
  }
}

for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
