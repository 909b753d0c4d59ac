import { presupposes } from "../plan/reading.js";
import type { Mention } from "../plan/types.js";
import { type Group, strongest } from "./claim.js";
import type { NearMiss } from "./likeness.js";

/** `mistake` is refuted and blocks, `slip` is refuted and does not, and `unsettled` is UNVERIFIED. */
export type Ruling = "mistake" | "slip" | "unsettled";

export interface Evidence {
  /** Mentions, in this plan or its siblings, that create the thing or say that it is absent. */
  makers: Pick<Mention, "intent" | "firm" | "line">[];
  near?: NearMiss;
  /** The plan names the near miss too, so its author tells the two apart. */
  nearIsNamed: boolean;
  /** If it existed it would be in this repository, not in a library or on a user's disk. */
  ours: boolean;
}

/** Weighs what the plan says of a missing name against what the repository shows. Nothing if it is no claim. */
export function rule(group: Group, { makers, near, nearIsNamed, ours }: Evidence): Ruling | undefined {
  const mention = strongest(group);
  const telling = near !== undefined && !nearIsNamed;
  const plain = presupposes(mention) && mention.firm;

  if (makers.length > 0) {
    // "Modify: x" and later "write tests in x" leave x presupposed, if the repository has what x was meant to be.
    const outweighed = plain && telling && makers.every(({ firm, line }) => !firm && line > mention.line);
    if (outweighed) return "mistake";
    return telling &&
      near.likeness === "spelling" &&
      near.sole &&
      makers.every(({ firm }) => !firm) &&
      !sameLetters(mention.subject, near.name)
      ? "slip"
      : undefined;
  }
  if (plain) return near || ours ? "mistake" : "unsettled";
  if (group.some(({ intent }) => intent === "possible") && !(presupposes(mention) && telling)) return undefined;
  if (presupposes(mention)) return telling ? "mistake" : "unsettled";
  if (telling && near.likeness !== "word swapped") return "slip";
  return ours ? "unsettled" : undefined;
}

const sameLetters = (a: string, b: string) =>
  [a, b].map((name) => name.toLowerCase().replace(/^.*[./]|[^a-z\d]/g, "")).reduce((x, y) => (x === y ? x : "")) !== "";
