import { isDelta, proposalOf } from "../plan/delta.js";
import { COMPANIONS, DEFAULT_DOCUMENTS, DEFAULT_PLANS, globMatcher, NEVER_PLANS } from "./globs.js";
import type { Settings } from "./settings.js";

export type FileKind = "plan" | "document";

export const MARKDOWN = /\.(md|mdx|markdown)$/i;

const isDefault = (glob: string) => DEFAULT_PLANS.includes(glob) || DEFAULT_DOCUMENTS.includes(glob);

/** A folder's name stands for all that is in it. */
const pathMatcher = (globs: string[]): ((path: string) => boolean) =>
  globMatcher(globs.flatMap((glob) => (MARKDOWN.test(glob) || glob.endsWith("*") ? glob : [glob, `${glob}/**`])));

/** Tells what the settings make of a path. The globs that a team wrote go before ours, and before our exclusions. */
export function classifier({ plans, documents, ignore }: Settings): (path: string) => FileKind | undefined {
  const isPlan = pathMatcher(plans.filter(isDefault));
  const isCompanion = globMatcher(COMPANIONS);
  const order: [matches: (path: string) => boolean, kind: FileKind | undefined][] = [
    [pathMatcher(ignore), undefined],
    [pathMatcher(plans.filter((glob) => !isDefault(glob))), "plan"],
    [pathMatcher(documents.filter((glob) => !isDefault(glob))), "document"],
    [globMatcher(NEVER_PLANS), undefined],
    [(path) => isPlan(path) && isCompanion(path), "document"],
    [isPlan, "plan"],
    [pathMatcher(documents.filter(isDefault)), "document"],
  ];
  const kindOf = (path: string) => (MARKDOWN.test(path) ? order.find(([matches]) => matches(path))?.[1] : undefined);
  // An OpenSpec delta belongs to its change's plan.
  const isIgnored = pathMatcher(ignore);
  return (path) => (isDelta(path) && !isIgnored(path) && kindOf(proposalOf(path)) ? "document" : kindOf(path));
}

/** A team's glob that spells out a file's name or its ending, as `*-design.md` does, makes it a plan whatever it holds. */
export const namedAsPlan = ({ plans }: Settings): ((path: string) => boolean) =>
  globMatcher(plans.filter((glob) => !isDefault(glob) && /\w\.\w+$/.test(glob)));
