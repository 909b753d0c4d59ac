import { groupBy, unique } from "../../../core/collections.js";
import type { ClaimKind, Receipt } from "../../../core/schema.js";
import type { Unanswered } from "../../../outside/lookup.js";
import type { OutsideMention } from "../../../plan/outside/types.js";
import type { CheckedClaim } from "../checker.js";

/** What a checker concludes about one mention. */
export type Judgement = Omit<CheckedClaim, "kind" | "subject" | "line" | "lines" | "by">;

export const confirmed = (note: string, ...receipts: Receipt[]): Judgement => ({ status: "CONFIRMED", note, receipts });

export const unverified = (note: string, ...receipts: Receipt[]): Judgement => ({
  status: "UNVERIFIED",
  note,
  receipts,
});

/** The note must name the mistake exactly: mentions that are refuted in the same words are one claim. */
export const refuted = (note: string, kind: CheckedClaim["class"], ...receipts: Receipt[]): Judgement => ({
  status: "REFUTED",
  note,
  class: kind,
  receipts,
});

export function unanswered(what: string, { reason, receipt, offline }: Unanswered): Judgement {
  return { ...unverified(`${what} could not be checked: ${reason}.`, receipt), offline };
}

/** Judges all mentions at once, and makes one claim of those that say the same thing. */
export async function claimsFrom<M extends OutsideMention>(
  kind: ClaimKind,
  mentions: M[],
  keyOf: (mention: M) => unknown[],
  judge: (mention: M) => Promise<Judgement | undefined>,
): Promise<CheckedClaim[]> {
  const judgements = await Promise.all(mentions.map(judge));
  const judged = mentions.flatMap((mention, index) => {
    const judgement = judgements[index];
    return judgement ? { mention, judgement } : [];
  });
  const groups = groupBy(judged, ({ mention, judgement: { status, note } }) =>
    status === "REFUTED" ? note : JSON.stringify([status, ...keyOf(mention)]),
  );
  return [...groups.values()].map((group) => {
    const { mention, judgement } = group.find(({ judgement }) => judgement.severity !== "minor") ?? group[0];
    const lines = unique(group.map(({ mention }) => mention.line)).sort((a, b) => a - b);
    return { kind, subject: mention.subject, line: mention.line, lines, by: "code", ...judgement };
  });
}
