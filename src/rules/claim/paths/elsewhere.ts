import { extensionOf } from "../../../plan/references/path-token.js";
import type { Plan } from "../../../plan/types.js";
import { CODE_EXTENSIONS } from "../../../plan/wording/files.js";
import { baseName, type FileIndex, folderOf } from "../../../repo/file-index.js";
import { bare, resolvePath } from "../../../repo/resolve-path.js";
import { PlannedPaths, pathMentions } from "./planned.js";

/** One or two such paths are mistakes; this many are a different tree. */
const STRAYS = 3;

export const ELSEWHERE =
  "The plan names several source files in folders that are not here, so it may be about another repository or branch.";

/** Whether a plan describes code that this repository does not hold. A name that it lacks then proves little. */
export function reachesElsewhere(plan: Plan, siblings: Plan[], files: FileIndex): boolean {
  const planned = new PlannedPaths([plan, ...siblings], files);
  const strays = pathMentions(plan).filter((mention) => {
    const path = bare(mention.path);
    if (mention.intent === "possible" || !CODE_EXTENSIONS.has(extensionOf(path))) return false;
    const homeless = path.includes("/")
      ? files.endingWith(folderOf(path)).length === 0
      : !files.hasExtension(extensionOf(path));
    return (
      homeless &&
      files.named(baseName(path)).length === 0 &&
      planned.makers(path).length === 0 &&
      resolvePath(files, plan.path, mention).length === 0
    );
  });
  return new Set(strays.map(({ path }) => baseName(path))).size >= STRAYS;
}
