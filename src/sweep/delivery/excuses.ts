import { unique } from "../../core/collections.js";
import { revisionName } from "../../core/receipt.js";
import { bare, isAnchored } from "../../repo/resolve-path.js";
import { pathMentions } from "../../rules/claim/paths/planned.js";
import { isCode } from "../../rules/claim/symbols/lookup.js";
import type { Work } from "./work.js";

/** Top folders that any repository may be about to gain. */
const USUAL_TOP =
  /^(?:src|lib|apps?|packages|crates|services|internal|cmd|pkg|api|server|client|web|backend|frontend|components|tests?|__tests__|e2e|specs?|docs?|scripts|tools|examples|config|db|migrations|\.[\w-]+)\//i;
const OTHER_REPOSITORY = /\b(?:(?:separate|sibling|both) |(?:multi|cross)-)repo(?:s|sitory|sitories)?\b/i;
/** Fewer may be slips, or a new folder. */
const FOREIGN_PATHS = 3;

/** It starts in a folder that this repository never had, and that may well be another repository's name. */
function isForeign({ past }: Work, written: string): boolean {
  const path = bare(written);
  if (written.startsWith("../")) return true;
  return path.split("/").length > 2 && !USUAL_TOP.test(path) && !isAnchored(past.files, path);
}

/** Some of the plan's work seems to be done in other repositories. */
function spansRepositories(work: Work): boolean {
  const { plan } = work;
  const paths = unique(pathMentions(plan).map(({ path }) => path));
  const foreign = paths.filter((path) => isCode(path) && !/^[./~@]/.test(path) && isForeign(work, path));
  return foreign.length >= FOREIGN_PATHS || plan.lines.some((line) => OTHER_REPOSITORY.test(line));
}

/** Why a thing that this history never had may be no broken promise. `path` is given for a file. */
export function excuseFor(work: Work, path?: string): string | undefined {
  const tasks = work.plan.path.replace(/(?<=\/)design\.md$|$/i, "tasks.md");
  if (work.past.files.isFile(tasks)) return `A design only sketches the work, which ${tasks} lays down.`;
  if ((path !== undefined && isForeign(work, path)) || spansRepositories(work))
    return "It may belong to another repository.";
  const squash = work.squash();
  return squash && `It may have come and gone in the pull request that ${revisionName(squash)} squashed.`;
}
