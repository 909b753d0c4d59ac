import { buildRepository, cli, measureNode } from "./tools.js";

const PLANS = 500;
const TASKS = 8;
const PROSE =
  "The handler reads the request, checks each field against the stored settings and answers with the updated record. ";

const source = (name) =>
  `export function ${name}(input) {\n${"  input = input.trim();\n".repeat(40)}  return input;\n}\n`;
const range = (length) => Array.from({ length }, (_, index) => index);

/** About 10 KB, as the median real plan is. Each plan has files and names of its own, so the repository grows with them. */
function plan(id, status) {
  const tasks = range(TASKS).map((task) =>
    [
      `### Phase ${task + 1}`,
      `- Create: \`src/area${id}/part${task}.ts\`\n- Modify: \`src/area${id}/base.ts\``,
      `- [ ] Add the function \`handle${id}Part${task}()\`\n- [ ] Update \`load${id}Base()\`\n- [ ] Run \`npm run lint\``,
      PROSE.repeat(4),
      `\`\`\`ts\n${"const value = compute(input, settings);\n".repeat(14)}\`\`\``,
    ].join("\n\n"),
  );
  const removal = id % 10 === 1 ? `- Delete: \`src/area${id}/legacy${id}.ts\`` : "";
  return [`# Plan ${id}`, `Status: ${status}`, "## Goal", PROSE, "## Steps", ...tasks, removal].join("\n\n");
}

/** Half of the plans are finished, and half are open. One in five of each kind has a finding that blocks. */
function repository(plans) {
  const [before, written, after] = [{ "package.json": '{"scripts":{"lint":"true"}}' }, {}, {}];
  for (const id of range(plans)) {
    const finished = id % 2 === 0;
    before[`src/area${id}/base.ts`] = source(`load${id}Base`);
    before[`src/area${id}/legacy${id}.ts`] = source(`old${id}Way`);
    before[`src/area${id}/user.ts`] = `import "./legacy${id}.js";\n`;
    written[`docs/plans/plan-${id}.md`] = plan(id, finished ? "IMPLEMENTED" : "NOT IMPLEMENTED");
    for (const task of range(finished ? TASKS - Number(id % 10 === 0) : 0))
      after[`src/area${id}/part${task}.ts`] = source(`handle${id}Part${task}`);
    if (id % 10 === 5) after[`src/area${id}/base.ts`] = source(`read${id}Base`);
  }
  return buildRepository(before, written, after);
}

function sweep(plans) {
  const args = [cli, "sweep", "--repo", repository(plans), "--ref", "main", "--offline", "--format", "json"];
  const { stdout, ...cost } = measureNode(args, { runs: 1 });
  const blocked = JSON.parse(stdout).plans.filter(({ verdict }) => verdict === "REQUEST-REVISION").length;
  if (blocked !== plans / 5) throw new Error(`The sweep blocked ${blocked} of ${plans} plans, not one in five.`);
  return cost;
}

/** One plan whose tasks are all ticked, and none of whose files was written. */
function ticked(tasks) {
  const boxes = (mark) => range(tasks).map((task) => `- [${mark}] Create \`src/area/part${task}.ts\``);
  const version = (mark) => ({ "docs/plans/big.md": `# Plan\n\n## Steps\n\n${boxes(mark).join("\n")}\n` });
  const dir = buildRepository({ "src/area/base.ts": source("base") }, version(" "), version("x"));
  const change = ["--repo", dir, "--ref", "main", "--base", "main~1"];
  const { stdout, seconds } = measureNode([cli, "review", ...change, "--offline", "--format", "json"], { runs: 3 });
  const missing = JSON.parse(stdout).plans[0].findings.filter(({ rule }) => rule === "delivery/missing").length;
  if (missing !== tasks) throw new Error(`The gate missed ${tasks - missing} of ${tasks} files.`);
  return seconds;
}

export default function measure() {
  const [half, full] = [sweep(PLANS / 2), sweep(PLANS)];
  return [
    { what: `${PLANS} plans, offline`, value: full.seconds, unit: "s", limit: 30 },
    { what: `${PLANS} plans, peak memory`, value: full.megabytes, unit: "MB", limit: 500 },
    { what: "time for twice the plans and files", value: full.seconds / half.seconds, unit: "times", limit: 2.4 },
    { what: "time for 1,000 ticked tasks against 100", value: ticked(1000) / ticked(100), unit: "times", limit: 10 },
  ];
}
