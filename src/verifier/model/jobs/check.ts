import * as z from "zod";
import { uniqueBy } from "../../../core/collections.js";
import { excerptOf } from "../../../core/receipt.js";
import { citationSchema } from "../../../model/evidence/proof.js";
import type { Request } from "../../../model/evidence/request.js";
import { spotCheck } from "../../../model/spot-check.js";
import { material, plainWords } from "../../../model/wording.js";
import type { Ruling, Statement } from "../memory.js";
import type { Pass } from "../pass.js";
import { type Chapter, type Excerpt, locate, surroundingsOf } from "../passages.js";

const STATEMENTS_PER_JOB = 6;
const MOST_GIVEN_FILES = 4;
const MOST_CITATIONS = 3;

// The status comes last, so that the model has quoted and reasoned before it decides.
const findingSchema = z.object({
  citations: z.array(citationSchema),
  reason: z.string(),
  status: z.enum(["CONFIRMED", "REFUTED", "UNVERIFIED"]),
});

interface Fact {
  chapter: Chapter;
  statement: Statement;
  at: Excerpt;
}

/** Gives each fact that has no ruling one, a few facts to a job. */
export async function checkFacts(pass: Pass, part: Chapter[]): Promise<void> {
  const facts = part.flatMap((chapter) =>
    (pass.of(chapter).statements ?? []).flatMap((statement) => {
      const at = statement.test === undefined && !statement.ruling && locate(chapter, statement.quote);
      return at ? [{ chapter, statement, at }] : [];
    }),
  );
  const open = uniqueBy(facts, ({ statement }) => statement);
  while (open.length > 0) await checkBatch(pass, part, open.splice(0, STATEMENTS_PER_JOB));
}

async function checkBatch(pass: Pass, part: Chapter[], facts: Fact[]): Promise<void> {
  const keyOf = (index: number) => `S${index + 1}`;
  const list = facts.map(({ at }, index) => `${keyOf(index)}: ${at.text}`).join("\n");
  const { answer, asked, postponed } = await pass.examiner.run({
    name: "check",
    ...pass.briefing("Check", part, material("statements", list)),
    // One field for each statement, so that none can be skipped.
    answer: z.object(Object.fromEntries(facts.map((_, index) => [keyOf(index), findingSchema]))),
    lookups: namedFiles(pass, facts),
    checks: (report) => Object.values(report).flatMap((one) => (one.status === "UNVERIFIED" ? [] : [one.citations])),
  });
  const tried = excerptOf(asked.map(({ kind, target }) => `${kind} ${target}`).join("; "));
  for (const [index, fact] of facts.entries()) {
    const finding = answer[keyOf(index)];
    if (!finding) continue;
    const ruling = await rule(pass, fact, finding);
    fact.statement.ruling = ruling.bookmarks.length > 0 ? ruling : { ...ruling, tried, postponed };
  }
}

/** The files that the statements name are shown at once, which saves a turn. */
function namedFiles({ subject: { plan } }: Pass, facts: Fact[]): Request[] {
  const requests = plan.mentions.flatMap((mention): Request[] => {
    if (mention.kind !== "path" || !facts.some(({ at }) => at.line <= mention.line && mention.line <= at.endLine))
      return [];
    const start = mention.ranges[0]?.start;
    return [{ kind: "read", target: start ? `${mention.path}:${Math.max(1, start - 10)}` : mention.path }];
  });
  return uniqueBy(requests, ({ target }) => target).slice(0, MOST_GIVEN_FILES);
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
