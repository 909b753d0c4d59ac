import { DIMENSIONS_PATH, type Dimension } from "../../config/dimensions.js";
import { dimensionSchema } from "../../config/dimensions-schema.js";
import type { Policy } from "../../config/policy.js";
import { findTriggers } from "../../plan/domains.js";
import type { Plan } from "../../plan/types.js";
import { plainWords } from "../wording.js";

export const MOST_WORDS = 12;

export interface Proposal {
  id: string;
  question: string;
  words: string[];
}

/** The dimensions of one run: the team's, and those that the meta question adds. It writes no file. */
export class GrowingRegistry {
  dimensions: Dimension[];
  readonly added: Dimension[] = [];
  /** The ids that came after the inflation threshold was reached. */
  readonly turnedAway = new Set<string>();

  constructor(private readonly policy: Pick<Policy, "registry" | "registryFile">) {
    this.dimensions = policy.registry.dimensions;
  }

  /** A dimension has to be valid, and to apply to the plan that it was found in. */
  offer({ id, question, words }: Proposal, plan: Plan): "added" | "known" | "rejected" {
    const meta = this.dimensions.some(({ category }) => category === "meta");
    if (!meta || this.dimensions.some((known) => known.id === id) || this.turnedAway.has(id)) return "known";
    const candidate = { id, category: "domain", trigger: words.slice(0, MOST_WORDS), question: plainWords(question) };
    const { data } = dimensionSchema.safeParse(candidate);
    if (!data || findTriggers(plan, [data]).size === 0) return "rejected";
    if (this.added.length >= this.policy.registry.convergence.dimension_inflation_threshold) {
      this.turnedAway.add(id);
      return "rejected";
    }
    this.added.push(data);
    this.dimensions = [...this.dimensions, data];
    return "added";
  }

  /** A diff for `git apply`. For a team with no file of its own, it creates one. */
  patch(): string | undefined {
    if (this.added.length === 0) return undefined;
    const { registry, registryFile } = this.policy;
    if (!registryFile)
      return unifiedDiff(DIMENSIONS_PATH, undefined, format({ ...registry, dimensions: this.dimensions }));
    const { path, text } = registryFile;
    // The list is the only array that no other encloses, so the last bracket closes it, and the rest keeps its layout.
    const end = text.slice(0, text.lastIndexOf("]")).trimEnd().length;
    const entries = this.added.map((dimension) => `,\n${format(dimension).trimEnd().replace(/^/gm, "    ")}`);
    return unifiedDiff(path, text, text.slice(0, end) + entries.join("") + text.slice(end));
  }
}

const format = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

/** One hunk, which is all that one insertion needs. */
function unifiedDiff(path: string, before: string | undefined, after: string): string {
  const [old = [], fresh = []] = [before, after].map((text) => text?.match(/[^\n]*\n|[^\n]+/g) ?? []);
  let head = 0;
  while (head < old.length && old[head] === fresh[head]) head++;
  let tail = 0;
  while (head + tail < old.length && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++;

  const start = Math.max(0, head - 3);
  const cut = Math.max(0, tail - 3);
  const marked = (mark: string, lines: string[]) =>
    lines.map((line) => mark + (line.endsWith("\n") ? line : `${line}\n\\ No newline at end of file\n`));
  const range = ({ length }: string[]) => (length === 0 ? "0,0" : `${start + 1},${length - cut - start}`);
  return [
    `--- ${before === undefined ? "/dev/null" : `a/${path}`}\n+++ b/${path}\n@@ -${range(old)} +${range(fresh)} @@\n`,
    ...marked(" ", old.slice(start, head)),
    ...marked("-", old.slice(head, old.length - tail)),
    ...marked("+", fresh.slice(head, fresh.length - tail)),
    ...marked(" ", old.slice(old.length - tail, old.length - cut)),
  ].join("");
}
