import { presupposes } from "../../plan/reading/reading.js";
import { isFileName } from "../../plan/references/path-token.js";
import type { PathReference, Plan, Snippet } from "../../plan/types.js";
import { endsWithPath } from "../../repo/file-index.js";
import { isCode } from "../../repo/file-kinds.js";
import { bare } from "../../repo/resolve-path.js";
import { referencesOf } from "../../world/planned.js";
import type { World } from "../../world/world.js";

/** A file that is not in the repository, and that a plan runs, imports or builds on. */
export interface Need {
  subject: string;
  line: number;
  step?: number;
  /** As `moduleOf` gives it. */
  module: string;
  by: "command" | "import" | "words";
}

const IMPORT = /^\s*(?:from\s+(\w[\w.]*)\s+import\b|(?:import\b.*|\}\s*)from\s+["']((?:[.@~]{1,2}\/)[^"']+)["'])/;

/** A path as an import gives it: without its start and its ending. */
export const moduleOf = (path: string): string =>
  bare(path)
    .replace(/^~\//, "")
    .replace(/\.(?:[cm]?[jt]sx?|py)$/, "");

export const isSameModule = (a: string, b: string): boolean => endsWithPath(a, b) || endsWithPath(b, a);

const isRun = ({ cue }: PathReference) => cue.kind === "argument" || cue.kind === "run";

const missingPaths = (plan: Plan, world: World) =>
  referencesOf(plan, "path").filter(
    (each) =>
      each.voice !== "attributed" &&
      each.voice !== "negated" &&
      each.path.includes("/") &&
      world.paths(each, plan.path).length === 0,
  );

/** The new source files that a plan works on, in its order: those that it creates, or lists without a verb. */
export const newFiles = (plan: Plan, world: World): PathReference[] =>
  missingPaths(plan, world).filter(
    (each) =>
      isCode(each.path) && isFileName(each.path) && (each.action === "create" || (!isRun(each) && !presupposes(each))),
  );

export function needsOf(plan: Plan, world: World): Need[] {
  const named = missingPaths(plan, world)
    .filter(
      (each) =>
        each.action !== "create" &&
        each.voice !== "supposed" &&
        (presupposes(each) || isRun(each) || each.subject.startsWith("@/")),
    )
    .map((each): Need => ({ ...each, module: moduleOf(each.path), by: isRun(each) ? "command" : "words" }));
  const imported = plan.snippets
    .filter(({ shows }) => shows === "planned")
    .flatMap(importsIn)
    .filter(({ module }) => module.includes("/") && world.paths({ path: module }, plan.path).length === 0);
  return [...named, ...imported].sort((a, b) => a.line - b.line);
}

function importsIn({ text, line, step }: Snippet): Need[] {
  return text.split("\n").flatMap((row, offset): Need[] => {
    const [, dotted, relative] = IMPORT.exec(row.slice(0, 500)) ?? [];
    const subject = dotted ?? relative;
    const module = dotted?.replaceAll(".", "/") ?? moduleOf(relative ?? "");
    return subject ? [{ subject, line: line + offset, step, module, by: "import" }] : [];
  });
}
