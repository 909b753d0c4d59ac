import { groupBy } from "../../core/collections.js";
import type { FindingDraft } from "../../core/finding.js";
import type { Claim } from "../../core/schema.js";
import { planState } from "../../plan/state.js";
import type { Plan } from "../../plan/types.js";
import type { Statement } from "./memory.js";
import type { Pass } from "./pass.js";
import { type Excerpt, locate } from "./passages.js";
import { tenseOf } from "./tense.js";

type Outcome = Pick<Claim, "status" | "note" | "receipts">;

const SAYS_IT_EXISTS =
  /\b(?:the|an?|there|is|are|already|currently|exists?|lives?|defined|declared|defines|has|available|published|in|at|on|and|file|folder|directory|function|class|script|package|module|npm|pypi)\b/gi;

/** The model's statements as claims, with a finding for each that is not CONFIRMED. */
export function statementResults(pass: Pass, byCode: Claim[]): { claims: Claim[]; findings: FindingDraft[] } {
  const all = pass.chapters.flatMap((chapter) =>
    (pass.of(chapter).statements ?? []).flatMap((statement): Claim[] => {
      const at = locate(chapter, statement.quote);
      if (!at || settledByCode(at, byCode)) return [];
      const outcome = tempered(pass.subject.plan, at, outcomeOf(pass, statement));
      return [{ kind: "statement", subject: at.text, line: at.line, lines: [at.line], by: "model", ...outcome }];
    }),
  );
  const claims = [...groupBy(all, ({ subject, status }) => `${status} ${subject}`).values()].map((same) => ({
    ...same[0],
    lines: same.map(({ line }) => line),
  }));
  const findings = claims.flatMap(({ subject, line, status, note, receipts }): FindingDraft[] => {
    const finding = { rule: "claim/statement", subject, line, status, message: note, receipts };
    if (status === "CONFIRMED") return [];
    return status === "REFUTED"
      ? [{ ...finding, status, severity: "major", class: "assertion" }]
      : [{ ...finding, status, severity: "minor", class: "other" }];
  });
  return { claims, findings };
}

/** Today's code cannot refute what a plan means to do, nor what a finished plan found before its work. */
function tempered(plan: Plan, { text, line }: Excerpt, outcome: Outcome): Outcome {
  if (outcome.status !== "REFUTED") return outcome;
  const excuse =
    planState(plan) === "implemented"
      ? "the plan is finished, and this may describe the code before it"
      : tenseOf(plan, text, line) === "work" && "this may describe the planned work";
  if (!excuse) return outcome;
  return { ...outcome, status: "UNVERIFIED", note: `The model doubts it: ${outcome.note} But ${excuse}.` };
}

/** The statement presupposes what code refuted, or says no more than code has already ruled on. */
function settledByCode(at: Excerpt, byCode: Claim[]): boolean {
  const inside = byCode.filter(
    ({ subject, lines }) => at.text.includes(subject) && lines.some((line) => at.line <= line && line <= at.endLine),
  );
  if (inside.some(({ status }) => status === "REFUTED")) return true;
  const longestFirst = inside.map(({ subject }) => subject).sort((a, b) => b.length - a.length);
  const rest = longestFirst.reduce((text, subject) => text.replaceAll(subject, " "), at.text);
  return inside.length > 0 && !/[\p{L}\p{N}]/u.test(rest.replace(SAYS_IT_EXISTS, ""));
}

function outcomeOf(pass: Pass, { test, ruling }: Statement): Outcome {
  const unsettled = (note: string, locator: string, excerpt?: string) => ({
    status: "UNVERIFIED" as const,
    note,
    receipts: [{ locator, excerpt }],
  });
  if (test !== undefined) {
    const note = `This is a prediction, which no receipt can settle. ${test ? `A test would: ${test}` : "Say how it will be tested."}`;
    return unsettled(note, "nothing was looked up");
  }
  if (!ruling) return unsettled("The model has not checked this.", "nothing was looked up");
  const { status, reason, bookmarks, tried } = ruling;
  if (bookmarks.length === 0) return unsettled(reason, "the model's look-ups", tried || "It asked for none.");
  const proofs = pass.proofsOf(bookmarks);
  if (proofs) return { status, note: reason, receipts: proofs.map(({ receipt }) => receipt) };
  const sources = bookmarks.map(({ source }) => source.target).join(", ");
  return unsettled("Its receipt could not be fetched in this run. The earlier result returns when it can be.", sources);
}
