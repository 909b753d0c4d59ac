// Writes the JSON Schemas in schemas/ from the zod schemas. With --check, fails if they are stale.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const contents = `
  import * as z from "zod";
  import { registrySchema } from "./src/config/dimensions-schema.ts";
  import { settingsSchema } from "./src/config/settings-schema.ts";
  import { reportSchema } from "./src/core/schema.ts";
  export default Object.entries({ settings: settingsSchema, report: reportSchema, dimensions: registrySchema }).map(
    ([name, schema]) => [name, { title: "plan-critic " + name, ...z.toJSONSchema(schema, { io: "input", target: "draft-7" }) }],
  );`;
const { outputFiles } = await build({
  stdin: { contents, resolveDir: "." },
  bundle: true,
  format: "esm",
  write: false,
});
const { default: schemas } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

mkdirSync("schemas", { recursive: true });
for (const [name, schema] of schemas) {
  const path = `schemas/${name}.schema.json`;
  const text = `${JSON.stringify(schema, null, 2)}\n`;
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${path} is stale. Run "npm run schemas" and commit the result.`);
    process.exitCode = 1;
  }
}
