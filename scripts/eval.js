// Compares code alone with code and the configured model, on statements about examples/eval/repo whose truth is known.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildRepository, cli } from "./bench/tools.js";

const PLAN = "docs/plans/renewals.md";
const folder = fileURLToPath(new URL("../examples/eval", import.meta.url));
const read = (...path) => readFileSync(join(folder, ...path), "utf8");
const { statements } = JSON.parse(read("statements.json"));
const plan = read("template.md").replace("STATEMENTS", statements.map(({ text }) => `- ${text}.`).join("\n"));
const lineOf = ({ text }) => plan.split("\n").indexOf(`- ${text}.`) + 1;

// The labels stay outside the repository under review, where the model cannot read them.
const files = readdirSync(join(folder, "repo"), { recursive: true })
  .filter((path) => statSync(join(folder, "repo", path)).isFile())
  .map((path) => [path.replaceAll("\\", "/"), read("repo", path)]);
const repository = buildRepository({ ...Object.fromEntries(files), [PLAN]: plan });

function measure(model) {
  const args = [cli, "review", PLAN, "--repo", repository, "--ref", "main", "--offline", "--format", "json"];
  const options = { env: { ...process.env, PLAN_CRITIC_MODEL: model }, stdio: ["ignore", "pipe", "inherit"] };
  const start = performance.now();
  const { stdout } = spawnSync(process.execPath, [...args, ...process.argv.slice(2)], options);
  const seconds = (performance.now() - start) / 1000;
  if (stdout.length === 0) process.exit(2);
  const [{ claims, activity, errors, verdict }] = JSON.parse(stdout.toString()).plans;

  const share = (holds, counts) => {
    const group = statements.filter((statement) => statement.holds === holds);
    const hit = group.filter((one) => claims.some((claim) => claim.lines.includes(lineOf(one)) && counts(claim)));
    return `${hit.length} of ${group.length}`;
  };
  const refuted = ({ status }) => status === "REFUTED";
  // That a named file exists does not confirm what is said about it.
  const confirmed = ({ status, kind }) => status === "CONFIRMED" && kind === "statement";
  for (const error of errors) console.error(error);
  if (errors.length > 0) process.exitCode = 2;
  return {
    caught: share(false, refuted),
    "falsely refuted": share(true, refuted),
    confirmed: share(true, confirmed),
    "falsely confirmed": share(false, confirmed),
    "discarded reports": activity?.discarded.length ?? 0,
    tokens: activity ? activity.tokens.input + activity.tokens.output : 0,
    seconds: Number(seconds.toFixed(1)),
    verdict,
  };
}

const model = process.env.PLAN_CRITIC_MODEL?.trim();
console.table({ "code alone": measure(""), ...(model && { [`code and ${model}`]: measure(model) }) });
if (!model)
  console.log("No model is named. Set PLAN_CRITIC_MODEL, with OPENAI_API_KEY or OPENAI_BASE_URL, to compare.");
