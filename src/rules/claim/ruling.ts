import { groupBy, once } from "../../core/collections.js";
import { presupposes } from "../../plan/reading/reading.js";
import type { Mention, Plan, OldReading as Reading } from "../../plan/types.js";
import { type NearMiss, wordsOfName } from "../../repo/resemblance.js";
import { type Group, strongest } from "./claim.js";

/** `mistake` is refuted and blocks, `slip` is refuted and does not, and `unsettled` is UNVERIFIED. */
export type Ruling = "mistake" | "slip" | "unsettled";

export interface Evidence {
  /** Mentions, in this plan or its siblings, that create the thing or say that it is absent. */
  makers: Pick<Mention, "intent" | "firm" | "line">[];
  near?: NearMiss;
  /** The near miss is better explained by a mistake than by a new name: see `Lexicon.isTelling`. */
  telling: boolean;
  /** If it existed it would be in this repository, not in a library or on a user's disk. */
  ours: boolean;
}

/** Weighs what the plan says of a missing name against what the repository shows. Nothing if it is no claim. */
export function rule(group: Group, { makers, near, telling, ours }: Evidence): Ruling | undefined {
  const mention = strongest(group);
  const misspelt = telling && near?.likeness === "spelling" && near.sole;
  if (makers.some(({ firm }) => firm)) return undefined;
  if (makers.length > 0) {
    // "Modify: x" and later "write tests in x" leave x presupposed, if the repository has what x was meant to be.
    if (telling && mention.firm && presupposes(mention)) return "mistake";
    // A new name is seldom leant on before anything hints that it is new.
    const leantOn = telling && group.some((each) => presupposes(each) && makers.every(({ line }) => each.line < line));
    return misspelt || leantOn ? "slip" : undefined;
  }
  if (presupposes(mention) && mention.firm) return near || ours ? "mistake" : "unsettled";
  if (presupposes(mention) && telling) return "mistake";
  if (misspelt || (telling && mention.intent === "passing")) return "slip";
  if (group.some(({ intent }) => intent === "possible")) return undefined;
  return presupposes(mention) || ours ? "unsettled" : undefined;
}

/** A word that a plan uses this often, outside the name in question, is part of what the plan is about. */
const TOPICAL = 12;

/** The words that a plan is written in. */
export class Lexicon {
  private readonly text: string;
  private readonly titleWords: string[];
  private readonly uses = once(() => groupBy(wordsOfName(this.text), (word) => word));

  constructor({ path, lines, sections }: Plan) {
    // The folders of its paths say where a plan works, not what it is about.
    this.text = lines.join("\n").replace(/(?<![\w.-])[\w.-]+\/(?=[\w.-])/g, "");
    this.titleWords = wordsOfName(`${path} ${sections.find(({ kind }) => kind === "heading")?.title ?? ""}`);
  }

  /**
   * New names resemble old ones too. A near miss points to a mistake only if the two share most of their words, and
   * the word that sets the written one apart is not what the plan is about: `e2e_oauth_test` in a plan on OAuth is new.
   */
  isTelling(written: string, { name, likeness }: NearMiss, mention: Reading): boolean {
    if (likeness === "spelling") return true;
    const [own, real] = [wordsOfName(written), wordsOfName(name)];
    const extra = own.filter((word) => !real.includes(word));
    const shared = own.filter((word) => real.includes(word) && !/^\d+$/.test(word)).length;
    const slight = extra.length === 0 || (shared === 1 && likeness === "word swapped");
    if (shared < extra.length || (slight && !presupposes(mention))) return false;
    const repeats = this.text.split(written).length - 1;
    return extra.every(
      (word) => !this.titleWords.includes(word) && (this.uses().get(word)?.length ?? 0) - repeats < TOPICAL,
    );
  }
}
