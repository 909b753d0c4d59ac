import * as z from "zod";
import instructions from "../../../checklists/completeness.md";
import type { Dimension } from "../../config/dimensions.js";
import { findQuote, lineOf } from "../../core/ledger.js";
import type { Finding } from "../../core/schema.js";
import { doneMarks } from "../../plan/finished.js";
import { planState } from "../../plan/state.js";
import type { Plan } from "../../plan/types.js";
import { applicability } from "../../rules/dimension/evaluate.js";
import { citationSchema, type Proof } from "../evidence/proof.js";
import type { Examiner } from "../examiner.js";
import { fewOf, shortText } from "../schema.js";
import { spotCheck } from "../spot-check.js";
import { tenseOf } from "../verifier/tense.js";
import { joinParts, material, plainWords } from "../wording.js";
import type { Harvest } from "./converge.js";
import { type GrowingRegistry, MOST_WORDS } from "./growing-registry.js";
import type { PlanRecord } from "./memory.js";

const FINDINGS_PER_ROUND = 10;
const KNOWN_SHOWN = 60;
const LINES_AROUND = 5;

const offerSchema = z.object({
  dimension: shortText,
  quote: shortText.describe("words copied from the plan"),
  problem: shortText,
  contradicted: z.boolean(),
  citations: fewOf(2, citationSchema),
});
const answerSchema = z.object({
  findings: fewOf(FINDINGS_PER_ROUND, offerSchema),
  dimensions: fewOf(3, z.object({ id: shortText, question: shortText, words: fewOf(MOST_WORDS, shortText) })),
});

export interface Brief {
  plan: Plan;
  siblings: Plan[];
  /** What code has found. */
  known: Finding[];
  task?: string;
}

/** The model's rounds on one plan. Each starts from a fresh context, and is told only what has been found so far. */
export class Inquiry {
  readonly opinions: PlanRecord["opinions"] = [];
  /** The ids of the dimensions that a finished round has asked. */
  readonly asked = new Set<string>();
  private readonly text: string;

  constructor(
    readonly examiner: Examiner,
    private readonly registry: GrowingRegistry,
    private readonly brief: Brief,
  ) {
    this.text = brief.plan.lines.join("\n");
  }

  applicable(): Dimension[] {
    const { dimensions } = this.registry;
    const results = applicability(this.brief.plan, dimensions, []);
    return dimensions.filter((_, index) => results[index]?.applies);
  }

  /** Takes up an earlier run's results, so that only what they leave open is asked. */
  resume({ asked, opinions, dimensions }: PlanRecord): void {
    for (const { id, question, trigger } of dimensions)
      this.registry.offer({ id, question, words: [trigger].flat() }, this.brief.plan);
    for (const id of asked) this.asked.add(id);
    this.opinions.push(...opinions);
  }

  async round(): Promise<Harvest> {
    const dimensions = this.applicable();
    const { answer } = await this.examiner.run({
      name: "completeness",
      instructions,
      prompt: this.prompt(dimensions),
      answer: answerSchema,
      lookups: [],
      checks: ({ findings }) => findings.flatMap(({ citations }) => (citations.length > 0 ? [citations] : [])),
      quotes: ({ findings }) => findings.map(({ quote }) => this.lineOf(quote) !== undefined),
    });
    for (const { id } of dimensions) this.asked.add(id);

    const fates = [];
    for (const offer of answer.findings.slice(0, FINDINGS_PER_ROUND)) fates.push(await this.weigh(offer));
    const proposals = answer.dimensions.map((proposal) => this.registry.offer(proposal, this.brief.plan));
    return {
      findings: fates.filter((fate) => fate === "added").length,
      dimensions: proposals.filter((fate) => fate === "added").length,
      rejected: [...fates, ...proposals].filter((fate) => fate === "rejected").length,
    };
  }

  private prompt(dimensions: Dimension[]): string {
    const { plan, siblings, known, task } = this.brief;
    const found = [...this.opinions, ...known].slice(0, KNOWN_SHOWN);
    return joinParts(
      material("plan", this.text, `path=${JSON.stringify(plan.path)}`),
      ...siblings.map(({ path, lines }) => material("context", lines.join("\n"), `path=${JSON.stringify(path)}`)),
      task && material("task-and-summary", task),
      `The plan is ${planState(plan) === "open" ? "open" : "finished"}.`,
      material("dimensions", dimensions.map(({ id, question }) => `${id}: ${question}`).join("\n")),
      material(
        "known-findings",
        found.map(({ rule, line, message }) => `${rule}, line ${line}: ${message}`).join("\n"),
      ),
    );
  }

  private lineOf(quote: string): number | undefined {
    const [span] = findQuote(this.text, quote);
    return span && lineOf(this.text, span.start);
  }

  private async weigh(offer: z.infer<typeof offerSchema>): Promise<"added" | "known" | "rejected"> {
    const line = this.lineOf(offer.quote);
    const message = plainWords(offer.problem);
    if (line === undefined || message === "" || !this.asked.has(offer.dimension)) return "rejected";
    const rule = `dimension/${offer.dimension}`;
    // Wording varies from round to round, so a finding is the same when its dimension and line are.
    const earlier = [...this.opinions, ...this.brief.known];
    if (earlier.some((other) => other.line === line && other.rule === rule)) return "known";

    const proofs = await this.examiner.evidence.prove(offer.citations);
    if (proofs.length === 0 && (offer.contradicted || offer.citations.length > 0)) return "rejected";
    const objection = offer.contradicted && (await this.objection(offer.quote, line, proofs));
    this.opinions.push({
      rule,
      line,
      status: objection ? "UNVERIFIED" : offer.contradicted ? "REFUTED" : undefined,
      message: objection ? `${message} ${objection}` : message,
      bookmarks: proofs.map(({ bookmark }) => bookmark),
    });
    return "added";
  }

  /** Why a contradiction may not block, if it may not. Work describes the code once it is done, and the rest until then. */
  private async objection(claim: string, line: number, proofs: Proof[]): Promise<string | undefined> {
    const { plan } = this.brief;
    const done = doneMarks(plan)[line] !== undefined;
    const tense = tenseOf(plan, claim, line);
    if (done && tense === "today") return "But this may describe the code before the work.";
    if (!done && tense === "work") return "But this may describe the planned work.";
    const surroundings = joinParts(
      done && "The plan reports the following work as done, so it describes the present.",
      plan.lines.slice(Math.max(0, line - 1 - LINES_AROUND), line + LINES_AROUND).join("\n"),
    );
    return spotCheck(this.examiner, { claim, surroundings, proofs, expected: "REFUTED" });
  }
}
