import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildRepository, cli, measureNode } from "./tools.js";

const PLAN =
  "# Plan\n\n## Goal\n\nAdd a limit.\n\n## Steps\n\n- [ ] Modify `src/m1.ts`\n\n## Verification\n\nRun the tests.\n";

export default function measure() {
  const cwd = buildRepository(
    Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`src/m${index}.ts`, "export {};\n"])),
  );
  execFileSync("git", ["-C", cwd, "reset", "--quiet", "--hard"]);
  const write = (file_path, runs) => {
    const event = {
      session_id: "bench",
      cwd,
      hook_event_name: "PreToolUse",
      tool_name: "Write",
      tool_input: { file_path },
    };
    return measureNode([cli, "hook", "--offline"], { runs, input: JSON.stringify(event) }).seconds;
  };
  const empty = measureNode(["-e", ""], { runs: 21 }).seconds;
  const withoutPlan = write("src/m1.ts", 21);
  mkdirSync(join(cwd, "plans"));
  writeFileSync(join(cwd, "plans/limit.md"), PLAN);
  write("plans/limit.md", 1);
  const withPlan = write("src/m1.ts", 21);
  return [
    { what: "an edit with no plan", value: withoutPlan / empty, unit: "empty Node processes", limit: 3 },
    { what: "an edit under an approved plan", value: withPlan / empty, unit: "empty Node processes", limit: 3 },
  ];
}
