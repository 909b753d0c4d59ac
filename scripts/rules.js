// Writes docs/rules.md from the rules' own manuals. With --check, fails if it is stale.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const PAGE = "docs/rules.md";
const contents = `
  export { mayBlock } from "./src/critics/judge.ts";
  export * as review from "./src/rules/index.ts";
  export { DELIVERY_RULES } from "./src/rules/delivery/index.ts";
  export { DRIFT_RULES } from "./src/rules/drift/index.ts";
  export * as delta from "./src/rules/delta/index.ts";`;
const outfile = join(tmpdir(), `plan-critic-rules-${process.pid}.mjs`);
await build({
  stdin: { contents, resolveDir: "." },
  outfile,
  bundle: true,
  format: "esm",
  platform: "node",
  loader: { ".md": "text", ".yml": "text" },
  banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
});
const { mayBlock, review, DELIVERY_RULES, DRIFT_RULES, delta } = await import(pathToFileURL(outfile));
rmSync(outfile);

const rules = [review, DELIVERY_RULES, DRIFT_RULES, delta].flatMap((registry) =>
  Object.values(registry).filter(Array.isArray).flat(),
);
const sections = [...new Map(rules.map((rule) => [rule.id, rule])).values()].map(({ id, manual }) =>
  [
    `## \`${id}\``,
    `${manual.checks}${mayBlock(id) ? "" : " It never blocks by default."}`,
    `- Reported: ${manual.wrong}\n- Sound: ${manual.sound}`,
  ].join("\n\n"),
);
const text = `# Rules

<!-- Made by \`npm run rules\` from the files in src/rules. Edit those. -->

A finding blocks only under [three conditions](checks.md#when-a-finding-blocks), one of which is a witness. A rule that
names none makes only remarks. [\`severity\`](settings.md) raises, lowers or turns off any of them.

${sections.join("\n\n")}
`;

if (!process.argv.includes("--check")) writeFileSync(PAGE, text);
else if (readFileSync(PAGE, "utf8") !== text) {
  console.error(`${PAGE} is stale. Run "npm run rules" and commit the result.`);
  process.exitCode = 1;
}
