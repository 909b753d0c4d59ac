import { buildRepository, cli, measureNode } from "./tools.js";

const range = (length) => Array.from({ length }, (_, index) => index);
const pathOf = (index) => `packages/p${index % 100}/src/area${index % 37}/module${index}.ts`;

function sources(count) {
  const body = (index) =>
    range(12)
      .map((n) => `export function handleCase${index}x${n}(input) { return input + ${n}; }\n`)
      .join("");
  const files = range(count).map((index) => [pathOf(index), body(index)]);
  return { ...Object.fromEntries(files), "package.json": '{ "scripts": { "test": "jest" } }' };
}

/** About 500 bytes a task, with prose, code, and one false path and one false name in ten. */
function plan(tasks) {
  const task = (index) => {
    const wrong = index % 10 === 0;
    return `### Task ${index}: Extend the handler

- Modify: \`${wrong ? pathOf(index).replace(".ts", "_old.ts") : `${pathOf(index)}:2-5`}\`
- Create: \`packages/new/feature${index}.ts\`

- [ ] Update \`handleCase${index + 500}x1${wrong ? "Later" : ""}\` so that it passes the limit on, and keep the old answer for small inputs.

\`\`\`ts
export function feature${index}(input: number, limit: number) {
  return Math.min(input, limit);
}
\`\`\`

Run \`npm test\`, and expect every case to pass.
`;
  };
  return `# Limits\n\n**Goal:** Put a limit on every handler.\n\n${range(tasks).map(task).join("\n")}`;
}

function review(repository, name, runs) {
  const args = [
    cli,
    "review",
    `plans/${name}.md`,
    "--repo",
    repository,
    "--ref",
    "main",
    "--base",
    "main~",
    "--offline",
    "--format",
    "json",
  ];
  const result = measureNode(args, { runs, cold: repository });
  const [{ claims }] = JSON.parse(result.stdout).plans;
  if (!claims.some(({ status }) => status === "REFUTED")) throw new Error("The review missed the planted mistakes.");
  return result;
}

export default function measure() {
  const plans = { "plans/usual.md": plan(22), "plans/tenfold.md": plan(220) };
  const usualRepository = buildRepository(sources(1000), plans);
  const empty = measureNode(["-e", ""], { runs: 11 });
  const usual = review(usualRepository, "usual", 11);
  const tenfold = review(usualRepository, "tenfold", 5);
  const large = review(buildRepository(sources(100_000), plans), "usual", 3);
  return [
    { what: "an empty Node process", value: empty.seconds, unit: "s" },
    { what: "a 10 KB plan with mistakes, 1,000 files", value: usual.seconds, unit: "s" },
    { what: "its memory", value: usual.megabytes, unit: "MB", limit: 200 },
    { what: "ten times the plan", value: tenfold.seconds / usual.seconds, unit: "times as long", limit: 10 },
    { what: "the 10 KB plan, 100,000 files", value: large.seconds, unit: "s", limit: 5 },
    { what: "its memory", value: large.megabytes, unit: "MB", limit: 500 },
  ];
}
