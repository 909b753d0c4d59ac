import { COMPANIONS, globMatcher, NEVER_PLANS } from "./globs.js";
import type { Settings } from "./settings.js";

export type FileKind = "plan" | "document";

export const MARKDOWN = /\.(md|mdx|markdown)$/i;

/** Tells what the settings make of a path: a plan, a document, or neither. */
export function classifier({ plans, documents, ignore }: Settings): (path: string) => FileKind | undefined {
  const [isPlan, isDocument, isIgnored] = [globMatcher(plans), globMatcher(documents), globMatcher(ignore)];
  const [isInstruction, isCompanion] = [globMatcher(NEVER_PLANS), globMatcher(COMPANIONS)];
  // A glob that spells out a file's name, as `plans/*/README.md` does, means that file.
  const isNamed = globMatcher(plans.filter((glob) => /(^|\/)[\w.-]+$/.test(glob)));
  return (path) => {
    if (!MARKDOWN.test(path) || isIgnored(path)) return undefined;
    if (isNamed(path)) return "plan";
    if (isInstruction(path)) return undefined;
    if (isPlan(path)) return isCompanion(path) ? "document" : "plan";
    return isDocument(path) ? "document" : undefined;
  };
}
