import * as z from "zod";
import { uniqueBy } from "../../../core/collections.js";
import { excerptOf } from "../../../core/receipt.js";
import { citationSchema } from "../../evidence/proof.js";
import type { Request } from "../../evidence/request.js";
import { fewOf, shortText, statusSchema } from "../../schema.js";
import { spotCheck } from "../../spot-check.js";
import { plainWords } from "../../wording.js";
import type { Ruling, Statement } from "../memory.js";
import type { Pass } from "../pass.js";
import { type Chapter, type Excerpt, locate, surroundingsOf } from "../passages.js";
import { askAboutEach, inBatches } from "../questionnaire.js";

const STATEMENTS_PER_JOB = 6;
const LINES_BEFORE = 10;
const MOST_CITATIONS = 2;

// The status comes last, so that the model has quoted and reasoned before it decides.
const findingSchema = z.object({
  citations: fewOf(MOST_CITATIONS, citationSchema),
  reason: shortText,
  status: statusSchema,
});

interface Fact {
  chapter: Chapter;
  statement: Statement;
  at: Excerpt;
  text: string;
}

/** The facts that have no ruling, a few to a job. */
export function openFacts(pass: Pass, part: Chapter[]): Fact[][] {
  const facts = part.flatMap((chapter) =>
    (pass.of(chapter).statements ?? []).flatMap((statement) => {
      const at = statement.test === undefined && !statement.ruling && locate(chapter, statement.quote);
      return at ? [{ chapter, statement, at, text: at.text }] : [];
    }),
  );
  const open = uniqueBy(facts, ({ statement }) => statement);
  return inBatches(pass, open, STATEMENTS_PER_JOB, ({ text }) => text);
}

export async function checkFacts(pass: Pass, part: Chapter[], facts: Fact[]): Promise<void> {
  const { answers, asked, postponed } = await askAboutEach(pass, part, facts, {
    name: "check",
    section: "Check",
    answer: findingSchema,
    lookups: facts.map((fact) => firstLookup(pass, fact)),
    check: ({ status, citations }) => (status === "UNVERIFIED" ? undefined : citations),
  });
  const tried = excerptOf(asked.map(({ kind, target }) => `${kind} ${target}`).join("; "));
  for (const [fact, finding] of answers) {
    const ruling = await rule(pass, fact, finding);
    fact.statement.ruling = ruling.bookmarks.length > 0 ? ruling : { ...ruling, tried, postponed };
  }
}

/** Shown without asking: the file that a statement names, or else the code with its words. Small models ask badly. */
function firstLookup({ subject: { plan } }: Pass, { at }: Fact): Request {
  const mention = plan.mentions.find(
    ({ kind, line, subject }) => kind === "path" && at.line <= line && line <= at.endLine && at.text.includes(subject),
  );
  if (mention?.kind !== "path") return { kind: "search", target: at.text };
  const start = mention.ranges[0]?.start;
  return { kind: "read", target: start ? `${mention.path}:${Math.max(1, start - LINES_BEFORE)}` : mention.path };
}

/** What is left of the model's finding once its citations, and a refutation's second reading, have been checked. */
async function rule(pass: Pass, { chapter, at }: Fact, finding: z.infer<typeof findingSchema>): Promise<Ruling> {
  const { status } = finding;
  const reason = plainWords(finding.reason);
  if (status === "UNVERIFIED") return { status, reason: `No receipt settles it. ${reason}`.trim(), bookmarks: [] };

  const proofs = (await pass.examiner.evidence.prove(finding.citations)).slice(0, MOST_CITATIONS);
  const bookmarks = pass.keep(proofs);
  const unsettled = (why: string): Ruling => ({ status: "UNVERIFIED", reason: why, bookmarks });
  if (proofs.length === 0) return unsettled("The model gave it a status, but no quote that is in a receipt.");
  if (status === "CONFIRMED") return { status, reason: reason || "The receipt supports it.", bookmarks };

  const doubt = `The model doubts it: ${reason || "the receipt says otherwise."}`;
  if (proofs.some(({ steady }) => !steady)) {
    return unsettled(
      `${doubt} But the quoted lines differ between the base and the head, and it may hold at one of them.`,
    );
  }
  const surroundings = surroundingsOf(chapter, at);
  const disagreement = await spotCheck(pass.examiner, { claim: at.text, surroundings, proofs, expected: status });
  return disagreement
    ? unsettled(`${doubt} ${disagreement}`)
    : { status, reason: `${reason || "The receipt says otherwise."} A spot check agreed.`, bookmarks };
}
