// Bundles src/ into dist/, or into the folder given as the first argument.
import { chmodSync, copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { renderNotices } from "./notices.js";
import { reviewChunk } from "./review-chunk.js";

const out = resolve(process.argv[2] ?? "dist");
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const ENTRY_POINTS = ["src/cli.ts", "src/action.ts", "src/app.ts"];
const GRAMMARS = Object.values(JSON.parse(readFileSync("src/code/grammars.json", "utf8")));
const WASM = ["node_modules/web-tree-sitter/web-tree-sitter.wasm", ...GRAMMARS.map((file) => `node_modules/${file}`)];

/** The rest of package.json stays out, or editing a script would rename most chunks. */
const versionOnly = {
  name: "version-only",
  setup({ onLoad }) {
    const { version } = JSON.parse(readFileSync("package.json", "utf8"));
    onLoad({ filter: /package\.json$/ }, ({ path }) =>
      path === resolve("package.json") ? { contents: JSON.stringify({ version }), loader: "json" } : undefined,
    );
  },
};

if (existsSync(out) && !existsSync(join(out, "NOTICES.md"))) {
  console.error(`${out} is not a bundle, so it is left alone. Name a folder that does not exist yet.`);
  process.exit(2);
}
rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
writeFileSync(join(out, "NOTICES.md"), "");

const { metafile } = await build({
  entryPoints: ENTRY_POINTS,
  entryNames: "[name]",
  chunkNames: "[name]-[hash]",
  outdir: out,
  bundle: true,
  // A review loads only the chunks that it uses: the model, HTTP and GitHub clients stay on disk.
  splitting: true,
  plugins: [reviewChunk, versionOnly],
  format: "esm",
  platform: "node",
  target: "node20",
  loader: { ".md": "text", ".yml": "text", ".scm": "text" },
  legalComments: "none",
  metafile: true,
  logLevel: "warning",
  banner: {
    js: 'import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);',
  },
});

for (const file of WASM) copyFileSync(file, join(out, basename(file)));
writeFileSync(join(out, "package.json"), '{ "type": "module" }\n');
writeFileSync(join(out, "NOTICES.md"), renderNotices([...Object.keys(metafile.inputs), ...WASM]));
chmodSync(join(out, "cli.js"), 0o755);
