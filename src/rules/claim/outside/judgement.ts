import { groupBy, unique } from "../../../core/collections.js";
import type { Receipt } from "../../../core/schema.js";
import type { Unanswered } from "../../../outside/lookup.js";
import type { OutsideMention } from "../../../plan/outside/types.js";
import { isOwnVoice } from "../../../plan/reading/reading.js";
import type { Diagnostic } from "../../rule.js";

/** What a rule concludes about one mention. */
export type Judgement = Omit<Diagnostic, "subject" | "line" | "lines">;

export const confirmed = (message: string, ...receipts: Receipt[]): Judgement => ({
  status: "CONFIRMED",
  message,
  receipts,
});

export const unverified = (message: string, ...receipts: Receipt[]): Judgement => ({
  status: "UNVERIFIED",
  message,
  receipts,
});

/** For a source's own "no". The message must name the mistake exactly: those in the same words are one claim. */
export const refuted = (message: string, kind: Diagnostic["class"], ...receipts: Receipt[]): Judgement => ({
  status: "REFUTED",
  message,
  class: kind,
  receipts,
  witness: "authority",
});

export function unanswered(what: string, { reason, receipt, offline }: Unanswered): Judgement {
  return {
    ...unverified(`${what} could not be checked: ${reason}.`, receipt),
    unsettled: offline ? "offline" : undefined,
  };
}

/** Judges all mentions at once, and makes one claim of those that say the same thing. */
export async function claimsFrom<M extends OutsideMention>(
  mentions: M[],
  keyOf: (mention: M) => unknown[],
  judge: (mention: M) => Promise<Judgement | undefined>,
): Promise<Diagnostic[]> {
  const judgements = await Promise.all(mentions.map(judge));
  const judged = mentions.flatMap((mention, index) => {
    const judgement = judgements[index];
    return judgement ? { mention, judgement } : [];
  });
  const groups = groupBy(judged, ({ mention, judgement: { status, message } }) =>
    status === "REFUTED" ? message : JSON.stringify([status, ...keyOf(mention)]),
  );
  return [...groups.values()].map((group) => {
    const { mention, judgement } =
      group.find(({ judgement: { reading } }) => !reading || isOwnVoice(reading)) ?? group[0];
    const lines = unique(group.map(({ mention }) => mention.line)).sort((a, b) => a - b);
    return { subject: mention.subject, line: mention.line, lines, ...judgement };
  });
}
