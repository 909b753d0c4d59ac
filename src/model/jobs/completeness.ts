import * as z from "zod";
import instructions from "../../../checklists/completeness.md";
import type { Dimension } from "../../config/dimensions.js";
import { unique } from "../../core/collections.js";
import { excerptOf } from "../../core/receipt.js";
import type { Finding } from "../../core/schema.js";
import { planState } from "../../plan/state.js";
import { fewOf, planQuote, sentences, shortText } from "../client/schema.js";
import { openingLookups } from "../evidence/opening.js";
import { citationsSchema } from "../evidence/proof.js";
import type { Opinion } from "../memory.js";
import type { Job, Pass } from "../pass.js";
import { locate, maskedLines } from "../units.js";
import { material, plainWords } from "../wording.js";
import type { RoundResult } from "./converge.js";
import { type GrowingRegistry, MOST_WORDS } from "./growing-registry.js";
import { spotChecked } from "./spot-check.js";

const FINDINGS_PER_ROUND = 10;
const KNOWN_SHOWN = 60;
const LOOKUP_TOKENS = 5500;

const findingSchema = z.object({
  dimension: shortText,
  line: z.number(),
  quote: planQuote,
  citations: citationsSchema,
  problem: sentences,
  contradicted: z.boolean(),
});
const answerSchema = z.object({
  findings: fewOf(FINDINGS_PER_ROUND, findingSchema),
  dimensions: fewOf(3, z.object({ id: shortText, question: shortText, words: fewOf(MOST_WORDS, shortText) })),
});

/** The completeness critic's rounds on one plan. Each starts afresh, and is told only what has been found so far. */
export class Rounds {
  /** The ids of the dimensions that a finished round has asked. */
  asked: string[] = [];

  constructor(
    private readonly pass: Pass,
    private readonly job: Job,
    private readonly registry: GrowingRegistry,
    /** What code has found. */
    private readonly known: Finding[],
  ) {}

  async next(dimensions: Dimension[]): Promise<RoundResult> {
    const { pass, job } = this;
    const { plan, siblings, world } = pass.subject;
    // The first round takes the place of what was said of an earlier text.
    const first = this.asked.length === 0;
    const own = first ? [] : pass.opinionsOn(job, job.units);
    const found = [...own, ...this.known];
    const list = found.slice(0, KNOWN_SHOWN).map(({ rule, line, message }) => `${rule}, line ${line}: ${message}`);
    const masked = (lines: string[]) => maskedLines(lines.join("\n")).join("\n");
    const { prompt } = pass.briefing(
      "",
      pass.units,
      ...siblings.map(({ path, lines }) => material("context", masked(lines), `path=${JSON.stringify(path)}`)),
      `The plan is ${planState(plan) === "open" ? "open" : "finished"}.`,
      material("files", await pass.runner.evidence.files.list("")),
      material("dimensions", dimensions.map(({ id, question }) => `${id}: ${question}`).join("\n")),
      material("known-findings", masked(list)),
    );
    const { answer, prove } = await pass.runner.run({
      name: job.name,
      instructions,
      prompt,
      opening: await openingLookups(plan, pass.units, world, pass.runner.evidence),
      lookupTokens: LOOKUP_TOKENS,
      answer: answerSchema,
      checks: ({ findings }) => findings.map(({ citations }) => citations).filter(({ length }) => length > 0),
      quotes: ({ findings }) => findings.map(({ quote }) => locate(pass.lines, quote) !== undefined),
    });
    const asked = unique([...this.asked, ...dimensions.map(({ id }) => id)]);

    const fresh: Opinion[] = [];
    let rejected = 0;
    for (const said of answer.findings.slice(0, FINDINGS_PER_ROUND)) {
      const at = locate(pass.lines, said.quote, said.line);
      const [rule, message] = [`dimension/${said.dimension}`, plainWords(said.problem)];
      // Wording varies from round to round, so a finding is the same when its dimension and line are.
      if ([...found, ...fresh].some((other) => other.line === at?.line && other.rule === rule)) continue;
      const proofs = await prove(said.citations);
      const unproven = proofs.length === 0 && (said.contradicted || said.citations.length > 0);
      if (!at || message === "" || !asked.includes(said.dimension) || unproven) rejected++;
      else {
        const { line, quote } = at;
        const [subject, bookmarks] = [excerptOf(plan.lines[line - 1] ?? ""), proofs.map(({ bookmark }) => bookmark)];
        const verdict = said.contradicted ? ({ status: "REFUTED", upheld: true } as const) : {};
        fresh.push({ job: job.name, rule, subject, quote, line, message, proofs, bookmarks, ...verdict });
      }
    }
    pass.replace(job, job.units, [...own, ...(await spotChecked(pass, job, first ? job.units : [], fresh))]);
    this.asked = asked;
    const proposals = answer.dimensions.map((proposal) => this.registry.offer(proposal, plan));
    const tally = (fate: string) => proposals.filter((one) => one === fate).length;
    return { findings: fresh.length, dimensions: tally("added"), rejected: rejected + tally("rejected") };
  }
}
