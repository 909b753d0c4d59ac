// Writes the part of GitHub's OpenAPI description that the stand-in for GitHub checks requests against.
// Usage: node scripts/extract-openapi.js PATH/TO/node_modules/@octokit/openapi
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const OPERATIONS = `
  apps/create-installation-access-token apps/get-authenticated apps/list-installations
  apps/list-repos-accessible-to-installation checks/create checks/list-for-ref checks/update
  git/get-ref pulls/create-review-comment pulls/delete-review-comment repos/get-content
  issues/create issues/create-comment issues/delete-comment issues/get issues/list-comments issues/list-for-repo
  issues/update issues/update-comment pulls/create-review pulls/get pulls/list pulls/list-review-comments
  pulls/update-review-comment reactions/create-for-issue-comment repos/compare-commits repos/create-commit-status
  repos/get repos/get-collaborator-permission-level`
  .trim()
  .split(/\s+/);
const NOT_RULES = new Set(["description", "title", "example", "examples", "discriminator"]);

const source = process.argv[2] ?? "";
const file = join(source, "generated/api.github.com.json");
if (!existsSync(file)) {
  console.error(`${file} does not exist. Install @octokit/openapi outside this project, and name its folder.`);
  process.exit(2);
}
const api = JSON.parse(readFileSync(file, "utf8"));

const follow = (node) =>
  node.$ref
    ? node.$ref
        .split("/")
        .slice(1)
        .reduce((at, key) => at[key], api)
    : node;

/** A schema with its references inlined and its prose dropped. Under `properties`, keys are names, not keywords. */
function rules(node, keysAreNames = false) {
  if (Array.isArray(node)) return node.map((item) => rules(item));
  if (typeof node !== "object" || node === null) return node;
  const schema = follow(node);
  // ajv refuses `nullable` where there is no `type`.
  const isRule = (key) => !NOT_RULES.has(key) && (key !== "nullable" || "type" in schema);
  const entries = Object.entries(schema).filter(([key]) => keysAreNames || isRule(key));
  return Object.fromEntries(entries.map(([key, value]) => [key, rules(value, !keysAreNames && key === "properties")]));
}

const operations = {};
for (const [path, methods] of Object.entries(api.paths)) {
  for (const [method, { operationId, parameters = [], requestBody }] of Object.entries(methods)) {
    if (!OPERATIONS.includes(operationId)) continue;
    const query = parameters.map(follow).filter((parameter) => parameter.in === "query");
    operations[operationId] = {
      method: method.toUpperCase(),
      path,
      query: Object.fromEntries(query.map(({ name, schema }) => [name, rules(schema)])),
      body: rules(requestBody?.content["application/json"].schema),
    };
  }
}
const missing = OPERATIONS.filter((id) => !operations[id]);
if (missing.length > 0) throw new Error(`The description has no operation called ${missing.join(", ")}.`);

const { name, version } = JSON.parse(readFileSync(join(source, "package.json"), "utf8"));
const out = new URL("../__tests__/support/github/", import.meta.url);
writeFileSync(
  new URL("openapi.json", out),
  `${JSON.stringify({ source: `${name} ${version}`, operations }, null, 1)}\n`,
);
copyFileSync(join(source, "LICENSE"), new URL("openapi.LICENSE", out));
