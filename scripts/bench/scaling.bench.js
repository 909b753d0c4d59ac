import { buildRepository, cli, measureNode } from "./tools.js";

const range = (length) => Array.from({ length }, (_, index) => index);
const pathOf = (index) => `src/area${index % 50}/module${index}.ts`;
const source = (index, version = 0) => `export function handleCase${index}(input) { return input + ${version}; }\n`;
const USUAL = { names: 50, tasks: 20, plans: 2, files: 2000, commits: 300 };

/** Each task has a true path, a file that the history deleted, and its share of the names, one in ten of them false. */
function plan(id, { names, tasks }) {
  const task = (index) => {
    const own = range(names).filter((name) => name % tasks === index);
    const list = own.map((name) => `\`handleCase${name + id}${name % 10 === 0 ? "Later" : ""}()\``).join(", ");
    return `### Task ${index}\n\n- Modify: \`${pathOf(index)}\`\n- Modify: \`src/old${index % 5}.ts\`\n\nReuse ${list}.\n`;
  };
  return `# Plan ${id}\n\n**Goal:** Limit every handler.\n\n${range(tasks).map(task).join("\n")}\nRun \`npm test\`.\n`;
}

function review(size) {
  const files = (indexes, pathFor, textFor) =>
    Object.fromEntries(indexes.map((each) => [pathFor(each), textFor(each)]));
  const old = (text) => files(range(5), (index) => `src/old${index}.ts`, text);
  const repository = buildRepository(
    { ...files(range(size.files), pathOf, source), ...old((index) => `// ${index}\n`) },
    old(() => null),
    ...range(size.commits).map((commit) => ({ [pathOf(commit % 100)]: source(commit % 100, commit + 1) })),
    files(
      range(size.plans),
      (id) => `plans/plan${id}.md`,
      (id) => plan(id, size),
    ),
  );
  const change = ["--repo", repository, "--ref", "main", "--base", "main~"];
  const result = measureNode([cli, "review", ...change, "--offline", "--format", "json"], {
    runs: 3,
    cold: repository,
  });
  const { plans } = JSON.parse(result.stdout);
  if (!plans.every(({ findings }) => findings.some(({ witness }) => witness === "history")))
    throw new Error("The review missed the deleted files.");
  return result;
}

export default function measure() {
  const usual = review(USUAL);
  return Object.entries(USUAL).flatMap(([what, count]) => {
    const { seconds, megabytes } = review({ ...USUAL, [what]: count * 10 });
    return [
      {
        what: `${count * 10} ${what} against ${count}`,
        value: seconds / usual.seconds,
        unit: "times as long",
        limit: 10,
      },
      { what: "its memory", value: megabytes, unit: "MB", limit: 500 },
    ];
  });
}
