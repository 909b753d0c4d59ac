import * as z from "zod";
import type { Activity } from "../core/activity.js";
import { CouldNotRun } from "../core/errors.js";
import { count } from "../core/text.js";
import { estimateTokens, type Usage } from "./budget.js";
import { Conversation } from "./conversation.js";
import type { Evidence } from "./evidence/index.js";
import type { Citation } from "./evidence/proof.js";
import { REQUEST_GUIDE, type Request, requestSchema } from "./evidence/request.js";
import type { Model } from "./model.js";
import { answerFormat, fewOf } from "./schema.js";
import { joinParts, material } from "./wording.js";

const EVIDENCE_TURNS = 3;
const REQUESTS_PER_TURN = 8;
/** Kept free for the remark that opens a second round. */
const SPARE_TOKENS = 150;

const lookupsSchema = z.object({ lookups: fewOf(REQUESTS_PER_TURN, requestSchema) });
const LOOKUPS_QUESTION = joinParts(
  `Do not report yet. List up to ${REQUESTS_PER_TURN} look-ups that you still need. Ask for nothing twice. An empty list is a good answer.`,
  REQUEST_GUIDE,
  answerFormat(lookupsSchema),
);

/** One piece of work for a model, done in a fresh context. */
export interface Job<T> {
  name: string;
  instructions: string;
  prompt: string;
  /** Said again with the question, because evidence pushes the prompt far back. */
  reminder?: string;
  /** An object whose fields are all required; use `nullable` for one that may be empty. */
  answer: z.ZodType<T>;
  /** Lets the model ask for evidence first. The listed look-ups are shown without its asking. */
  lookups?: Request[];
  /** For each check that an answer says it made, the citations that it offers. */
  checks?(answer: T): Citation[][];
  /** For each quote from the prompt's own material, whether it is really there. */
  quotes?(answer: T): boolean[];
}

export interface JobResult<T> {
  answer: T;
  asked: Request[];
  /** The look-ups whose source was offline or down. */
  postponed: Request[];
}

export type Work = Omit<Activity, "mode" | "why" | "uncovered" | "next">;
type JobRecord = Work["jobs"][number];

/** One job has no usable report. The server works, so other jobs may still succeed. */
export class ReportDiscarded extends CouldNotRun {}

/** Runs a model's jobs for one plan, and keeps the account of them. */
export class Examiner {
  readonly disagreements: string[] = [];
  private readonly jobs: JobRecord[] = [];
  private readonly discarded: Work["discarded"] = [];
  private readonly usage: Usage = { input: 0, output: 0 };

  constructor(
    readonly model: Model,
    readonly evidence: Evidence,
    private readonly progress: (message: string) => void = () => {},
  ) {}

  /**
   * An unusable report is asked for once more. A third round comes only after two different faults, one of form and
   * one of integrity. The answer's citations still have to go through `evidence.prove`.
   */
  async run<T>(job: Job<T>): Promise<JobResult<T>> {
    const record = { name: job.name, rounds: 0, lookups: 0, tokens: 0 };
    const question = joinParts(job.reminder, `Now give your report. ${answerFormat(job.answer)}`);
    const closing = Math.max(estimateTokens(question), estimateTokens(LOOKUPS_QUESTION)) + SPARE_TOKENS;
    const talk = new Conversation(job.instructions, job.prompt, this.evidence, this.model.promptTokens - closing);
    this.progress(`Asking ${this.model.name}: ${job.name}`);
    if (job.lookups) talk.add(material("files", await this.evidence.overview()));
    for (const request of talk.unasked(job.lookups ?? [])) await talk.volunteer(request);

    const faults = new Set<"form" | "integrity">();
    let remark: string | undefined;
    for (;;) {
      record.rounds++;
      if (job.lookups) await this.gather(talk, record, record.rounds === 1 ? EVIDENCE_TURNS : 1);
      const reply = await this.ask(talk, record, joinParts(remark, question), job.name, job.answer);
      const why = "fault" in reply ? reply.fault : this.doubt(job, reply.value, talk);
      if ("value" in reply && !why) return { answer: reply.value, asked: talk.asked, postponed: talk.postponed };

      this.discarded.push({ job: job.name, why: String(why) });
      const fault = "fault" in reply ? "form" : "integrity";
      if (faults.has(fault)) {
        throw new ReportDiscarded(
          `The report of ${this.model.name} on the job "${job.name}" was discarded ${count(record.rounds, "time")}: ${why}. Run the review again, or name a stronger model.`,
        );
      }
      faults.add(fault);
      remark = `An earlier report was discarded: ${why}. Be brief, copy each quote exactly, and claim only what you were shown.`;
    }
  }

  work(): Work {
    return {
      model: this.model.name,
      jobs: this.jobs,
      lookups: this.jobs.reduce((sum, { lookups }) => sum + lookups, 0),
      sources: this.evidence.ledger.locators(),
      disagreements: this.disagreements,
      discarded: this.discarded,
      tokens: { ...this.usage, budget: this.model.budget.limit },
    };
  }

  private async gather(talk: Conversation, record: JobRecord, turns: number): Promise<void> {
    for (let turn = 0; turn < turns; turn++) {
      const reply = await this.ask(talk, record, LOOKUPS_QUESTION, "lookups", lookupsSchema);
      if ("fault" in reply) {
        this.discarded.push({ job: `${record.name}, look-ups`, why: reply.fault });
        return;
      }
      const lookups = talk.unasked(reply.value.lookups).slice(0, REQUESTS_PER_TURN);
      if (lookups.length === 0 || !talk.recordTurn({ lookups })) return;
      record.lookups += lookups.length;
      let learnt = false;
      for (const request of lookups) if (await talk.show(request)) learnt = true;
      // A small model asks again, in other words, for what it has been shown.
      if (!learnt) return;
    }
  }

  private ask<T>(talk: Conversation, record: JobRecord, question: string, name: string, schema: z.ZodType<T>) {
    return this.model.ask(talk.endingIn(question), name, schema, ({ input, output }) => {
      if (!this.jobs.includes(record)) this.jobs.push(record);
      record.tokens += input + output;
      this.usage.input += input;
      this.usage.output += output;
    });
  }

  /** Why a report cannot be trusted as a whole, if it cannot. */
  private doubt<T>(job: Job<T>, answer: T, { shown }: Conversation): string | undefined {
    const checks = job.checks?.(answer) ?? [];
    const cited = new Set(checks.flat().map(({ receipt }) => receipt.trim()));
    if (cited.size > shown.size || (checks.length > 0 && shown.size === 0)) {
      return "it claims more checks than its look-ups support";
    }
    const holds = ({ receipt, quote }: Citation) => this.evidence.ledger.holding(receipt, quote) !== undefined;
    const outcomes = [
      ...checks.flatMap((citations) => (citations.length > 0 ? citations.map(holds) : [false])),
      ...(job.quotes?.(answer) ?? []),
    ];
    const failed = outcomes.filter((held) => !held).length;
    return failed * 2 > outcomes.length ? `${failed} of its ${count(outcomes.length, "citation")} failed` : undefined;
  }
}
