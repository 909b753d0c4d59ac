// Bundles src/ into dist/, or into the folder given as the first argument.
import { chmodSync, copyFileSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { chunkGroups } from "./chunks.js";
import { renderNotices } from "./notices.js";

const out = resolve(process.argv[2] ?? "dist");
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

// These have no top-level await, with which rolldown would add a file for each dynamic import.
const ENTRY_POINTS = ["src/cli.ts", "src/action.ts", "src/app.ts"];
const GRAMMARS = JSON.parse(readFileSync("src/code/languages.json", "utf8")).flatMap(([, , ...files]) => files);
const WASM = ["node_modules/web-tree-sitter/web-tree-sitter.wasm", ...GRAMMARS.map((file) => `node_modules/${file}`)];

/** The rest of package.json stays out, or editing a script would change the bundle. */
const versionOnly = {
  name: "version-only",
  load: (id) =>
    id === resolve("package.json") ? JSON.stringify({ version: JSON.parse(readFileSync(id, "utf8")).version }) : null,
};

if (existsSync(out) && !existsSync(join(out, "NOTICES.md"))) {
  console.error(`${out} is not a bundle, so it is left alone. Name a folder that does not exist yet.`);
  process.exit(2);
}
rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
writeFileSync(join(out, "NOTICES.md"), "");

const { output } = await build({
  input: ENTRY_POINTS,
  platform: "node",
  plugins: [versionOnly],
  moduleTypes: { ".md": "text", ".yml": "text" },
  transform: { target: "node20" },
  preserveEntrySignatures: false,
  // What is amiss in a package is not ours to mend, but an import that is not found would fail only when it runs.
  onLog(level, log, report) {
    if (!log.id?.includes("node_modules")) report(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log);
  },
  checks: { ineffectiveDynamicImport: false, pluginTimings: false },
  output: {
    dir: out,
    format: "esm",
    // No hashes and no short aliases, so that a small change rewrites few files.
    chunkFileNames: "[name].js",
    minifyInternalExports: false,
    comments: false,
    codeSplitting: { groups: chunkGroups(ENTRY_POINTS) },
  },
});

const modules = output.flatMap(({ moduleIds }) => moduleIds ?? []);
for (const file of WASM) copyFileSync(file, join(out, basename(file)));
cpSync("src/code/queries", join(out, "queries"), { recursive: true });
writeFileSync(join(out, "package.json"), '{ "type": "module" }\n');
writeFileSync(join(out, "NOTICES.md"), renderNotices([...modules.map((id) => id.replaceAll("\\", "/")), ...WASM]));
chmodSync(join(out, "cli.js"), 0o755);
