import * as z from "zod";
import instructions from "../../../checklists/completeness.md";
import type { Convergence, Dimension } from "../../config/dimensions.js";
import { unique, uniqueBy } from "../../core/collections.js";
import type { CouldNotRun } from "../../core/errors.js";
import { excerptOf } from "../../core/receipt.js";
import type { PlanResult } from "../../core/schema.js";
import { applicability } from "../../rules/dimension/evaluate.js";
import { fewOf, shortText } from "../client/schema.js";
import { openingLookups } from "../evidence/opening.js";
import { maskedLines } from "../evidence/secrets.js";
import type { Opinion } from "../memory.js";
import type { Job, Pass } from "../pass.js";
import { material } from "../wording.js";
import { type GrowingRegistry, MOST_WORDS } from "./growing-registry.js";
import { askForRemarks, isSound, remarksOf } from "./remarks.js";
import { spotChecked } from "./spot-check.js";

const KNOWN_SHOWN = 60;

const answerSchema = z.object({
  findings: remarksOf(10, { dimension: shortText, contradicted: z.boolean() }),
  dimensions: fewOf(3, z.object({ id: shortText, question: shortText, words: fewOf(MOST_WORDS, shortText) })),
});

/**
 * Repeats a round until enough in a row bring nothing new. A round tells how many new findings and dimensions it added,
 * and how many it offered that could not be accepted. `spent` are earlier rounds that count against the cap.
 */
export async function converge(
  limits: Convergence,
  round: () => Promise<{ added: number; rejected: number }>,
  spent = 0,
) {
  let [dry, stagnant] = [0, 0];
  for (let rounds = spent + 1; rounds <= limits.max_rounds; rounds++) {
    const { added, rejected } = await round();
    dry = added === 0 && rejected === 0 ? dry + 1 : 0;
    stagnant = added === 0 && rejected > 0 ? stagnant + 1 : 0;
    if (dry >= limits.dry_rounds_required) return { outcome: "converged", rounds } as const;
    if (stagnant >= limits.stagnation_threshold) return { outcome: "stagnated", rounds } as const;
  }
  return { outcome: "capped", rounds: limits.max_rounds } as const;
}

/** The completeness critic's rounds on one plan. Each starts afresh, and is told only what has been found so far. */
export class Rounds {
  /** The ids of the dimensions that a finished round has asked. */
  asked: string[];
  /** Why the rounds were cut short. */
  stopped?: CouldNotRun;

  /** Takes up an earlier run's rounds, so that only what they leave open is asked. */
  constructor(
    readonly pass: Pass,
    readonly job: Job,
    readonly byCode: PlanResult,
    private readonly registry: GrowingRegistry,
  ) {
    const { record, subject } = pass;
    if (pass.unread(job).length > 0) record.rounds = undefined;
    this.asked = record.rounds?.asked ?? [];
    for (const { id, question, trigger } of record.rounds?.dimensions ?? [])
      registry.offer({ id, question, words: [trigger].flat() }, subject.plan);
  }

  /** A dimension that joins the registry sends each plan that it applies to round again, under the same cap. */
  get due(): boolean {
    const outcome = this.pass.record.rounds?.outcome;
    const widened = outcome === "converged" && this.dimensions().some(({ id }) => !this.asked.includes(id));
    return !this.stopped && (!outcome || widened);
  }

  async run(): Promise<void> {
    const { pass, job } = this;
    const end = await converge(pass.subject.policy.registry.convergence, () => this.next(), pass.record.rounds?.rounds);
    const dimensions = this.registry.added.filter(({ id }) => this.asked.includes(id));
    pass.record.rounds = { ...end, asked: this.asked, dimensions };
    pass.markRead(job, job.units);
  }

  private dimensions(): Dimension[] {
    const results = applicability(this.pass.subject.plan, this.registry.dimensions, []);
    return this.registry.dimensions.filter((_, index) => results[index]?.applies);
  }

  private async next() {
    const { pass, job } = this;
    const { plan, siblings, world } = pass.subject;
    const dimensions = this.dimensions();
    // The first round takes the place of what was said of an earlier text.
    const first = this.asked.length === 0;
    const own = first ? [] : pass.opinionsOn(job, job.units);
    const known = [...own, ...this.byCode.findings];
    const masked = (lines: string[]) => maskedLines(lines.join("\n")).join("\n");
    const list = known.slice(0, KNOWN_SHOWN).map(({ rule, line, message }) => `${rule}, line ${line}: ${message}`);
    const { answer, remarks } = await askForRemarks(pass, job, job.units, {
      ...pass.briefing(
        job.name,
        job.units,
        ...siblings.map(({ path, lines }) => material("context", masked(lines), `path=${JSON.stringify(path)}`)),
        `The plan is ${this.byCode.state === "open" ? "open" : "finished"}.`,
        material("dimensions", dimensions.map(({ id, question }) => `${id}: ${question}`).join("\n")),
        material("known-findings", masked(list)),
      ),
      instructions,
      opening: await openingLookups(plan, job.units, world, pass.runner.evidence),
      lookupTokens: 5500,
      answer: answerSchema,
    });
    const asked = unique([...this.asked, ...dimensions.map(({ id }) => id)]);
    // Wording varies from round to round, so a finding is the same when its dimension and line are.
    const news = uniqueBy(remarks, ([{ dimension }, { line }]) => `${dimension} ${line}`).filter(
      ([{ dimension }, { line }]) => !known.some((old) => old.rule === `dimension/${dimension}` && old.line === line),
    );
    const fresh = news.filter(isSound).flatMap(([{ dimension, contradicted }, opinion]): Opinion[] => {
      if (!asked.includes(dimension) || (contradicted && opinion.bookmarks.length === 0)) return [];
      const found = {
        ...opinion,
        rule: `dimension/${dimension}`,
        subject: excerptOf(plan.lines[opinion.line - 1] ?? ""),
      };
      return [contradicted ? { ...found, status: "REFUTED", upheld: true } : found];
    });
    pass.replace(job, job.units, [...own, ...(await spotChecked(pass, job, first ? job.units : [], fresh))]);
    this.asked = asked;
    const fates = answer.dimensions.map((proposal) => this.registry.offer(proposal, plan));
    const tally = (fate: string) => fates.filter((one) => one === fate).length;
    const misquoted = answer.findings.length - remarks.length;
    return {
      added: fresh.length + tally("added"),
      rejected: misquoted + news.length - fresh.length + tally("rejected"),
    };
  }
}
