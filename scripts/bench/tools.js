import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The bundle under test: dist/, unless PLAN_CRITIC_DIST names another. */
export const dist = process.env.PLAN_CRITIC_DIST ?? fileURLToPath(new URL("../../dist", import.meta.url));
export const cli = join(dist, "cli.js");

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const scratch = mkdtempSync(join(tmpdir(), "plan-critic-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const scratchFolder = () => mkdtempSync(join(scratch, "part-"));

/** A repository with one commit on `main` for each map of path to text, where `null` deletes. Nothing is checked out. */
export function buildRepository(...commits) {
  const folder = scratchFolder();
  execFileSync("git", ["init", "-q", "-b", "main", folder]);
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const stream = commits.map((files, index) => {
    const changes = Object.entries(files).map(([path, text]) =>
      text === null ? `D ${path}\n` : `M 100644 inline ${path}\n${data(text)}`,
    );
    const committer = `committer bench <bench@example.com> ${1_700_000_000 + index} +0000`;
    return `commit refs/heads/main\n${committer}\n${data(`Commit ${index}`)}${changes.join("")}`;
  });
  execFileSync("git", ["-C", folder, "fast-import", "--quiet"], { input: stream.join("") });
  return folder;
}

const REPORT_MEMORY = `data:text/javascript,${encodeURIComponent(
  'import { writeSync } from "node:fs"; process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));',
)}`;

/**
 * The median time of `node ...args` as a whole process, and its peak memory and output from a run before those.
 * `cold` is a repository whose cache is emptied before each.
 */
export function measureNode(args, { runs = 5, cold, ...options } = {}) {
  const run = (flags, stdio) => {
    const result = spawnSync(process.execPath, [...flags, ...args], { maxBuffer: 1 << 30, stdio, ...options });
    if (result.status !== 0 && result.status !== 1) throw new Error(`node ${args.join(" ")}: ${result.stderr}`);
    return result;
  };
  const first = run(["--import", REPORT_MEMORY], ["pipe", "pipe", "pipe", "pipe"]);
  const times = Array.from({ length: runs }, () => {
    if (cold) rmSync(join(cold, ".git/plan-critic/cache"), { recursive: true, force: true });
    const start = performance.now();
    run([], "pipe");
    return (performance.now() - start) / 1000;
  });
  return { seconds: median(times), megabytes: Number(first.output[3]) / 1024, stdout: String(first.stdout) };
}
