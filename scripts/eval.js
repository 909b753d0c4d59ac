// Compares code alone with code and the configured model, on plans for examples/eval/repo whose mistakes are known.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildRepository, cli } from "./bench/tools.js";

const folder = fileURLToPath(new URL("../examples/eval", import.meta.url));
const read = (...path) => readFileSync(join(folder, ...path), "utf8");
const labels = JSON.parse(read("mistakes.json")).plans;
const names = Object.keys(labels);

// The labels stay outside the repository under review, where the model cannot read them.
const files = readdirSync(join(folder, "repo"), { recursive: true })
  .filter((path) => statSync(join(folder, "repo", path)).isFile())
  .map((path) => [path.replaceAll("\\", "/"), read("repo", path)]);
// Each plan has a folder of its own, so that none is read as going with another.
const pathOf = (name) => `docs/plans/${name.replace(".md", "")}/${name}`;
const repository = buildRepository(
  Object.fromEntries([...files, ...names.map((name) => [pathOf(name), read("plans", name)])]),
);

function measure(model) {
  const args = ["review", ...names.map(pathOf), "--repo", repository, "--ref", "main", "--offline", "--format", "json"];
  const options = { env: { ...process.env, PLAN_CRITIC_MODEL: model }, stdio: ["ignore", "pipe", "inherit"] };
  const start = performance.now();
  const { stdout } = spawnSync(process.execPath, [cli, ...args, ...process.argv.slice(2)], options);
  const seconds = (performance.now() - start) / 1000;
  if (stdout.length === 0) process.exit(2);
  const { plans } = JSON.parse(stdout.toString());

  const results = names.map((name) => {
    const lines = read("plans", name).split("\n");
    const blockers = plans.find(({ path }) => path === pathOf(name)).findings.filter(({ blocking }) => blocking);
    const finds = ({ line }, { words }) => words.some((word) => lines[line - 1].includes(word));
    const caught = labels[name].map((mistake) => blockers.some((blocker) => finds(blocker, mistake)));
    return { caught, sound: caught.length === 0, blocked: blockers.length > 0 };
  });
  const share = (flags) => `${flags.filter(Boolean).length} of ${flags.length}`;
  const total = (amountOf) => plans.reduce((sum, { activity }) => sum + (activity ? amountOf(activity) : 0), 0);
  for (const error of new Set(plans.flatMap(({ errors }) => errors))) {
    console.error(error);
    process.exitCode = 2;
  }
  return {
    caught: share(results.flatMap(({ caught }) => caught)),
    "falsely blocked": share(results.filter(({ sound }) => sound).map(({ blocked }) => blocked)),
    "could not run": share(plans.map(({ errors }) => errors.length > 0)),
    requests: total(({ requests }) => requests),
    tokens: total(({ tokens }) => tokens.input + tokens.output),
    seconds: Number(seconds.toFixed(1)),
  };
}

const model = process.env.PLAN_CRITIC_MODEL?.trim();
console.table({ "code alone": measure(""), ...(model && { [`code and ${model}`]: measure(model) }) });
if (!model)
  console.log("No model is named. Set PLAN_CRITIC_MODEL, with OPENAI_API_KEY or OPENAI_BASE_URL, to compare.");
