import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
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

  notes(): string[] {
    const [added, turnedAway] = [this.added.map(({ id }) => id), [...this.turnedAway]].map((ids) => ids.join(", "));
    const setting = this.policy.registryFile ? "" : ', and set "dimensions: dimensions.json" in the settings';
    return [
      added &&
        `The meta question added ${added} to this run's dimensions. To keep that, apply the report's patch${setting}.`,
      turnedAway && `Past the inflation threshold, and so not asked: ${turnedAway}.`,
    ].flatMap((note) => note || []);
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

function unifiedDiff(path: string, before: string | undefined, after: string): string {
  const from = before === undefined ? "/dev/null" : `a/${path}`;
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  return createTwoFilesPatch(from, `b/${path}`, before ?? "", after, undefined, undefined, options);
}
