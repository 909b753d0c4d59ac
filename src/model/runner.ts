import * as z from "zod";
import type { Activity } from "../core/activity.js";
import { foundValue } from "../core/answer.js";
import { unique, uniqueBy } from "../core/collections.js";
import { CouldNotRun } from "../core/errors.js";
import { count } from "../core/text.js";
import { estimateTokens } from "./client/budget.js";
import type { Model } from "./client/model.js";
import { answerFormat, fewOf } from "./client/schema.js";
import { Conversation } from "./conversation.js";
import type { Evidence } from "./evidence/index.js";
import { type Lookup, lookupOf } from "./evidence/opening.js";
import { type Citation, MOST_CITATIONS, type Proof } from "./evidence/proof.js";
import { type Fetched, REQUEST_GUIDE, type Request, requestSchema } from "./evidence/request.js";
import { joinParts } from "./wording.js";

const MOST_TURNS = 3;
const REQUESTS_PER_TURN = 8;
/** Each turn sends all the text again, so a job may ask a second time only while it stays within these tokens. */
const JOB_TOKENS = 24_000;
/** For the evidence that a job starts from, and for each part of it. */
const OPENING_TOKENS = 6500;
const LOOKUP_TOKENS = 900;
/** Kept free for the remark that opens a second round, and for saying that a look-up found no room. */
const SPARE_TOKENS = 400;

/** One thing to ask a model, in a fresh context. */
export interface Question<T> {
  name: string;
  instructions: string;
  prompt: string;
  /** An object whose fields are all required. */
  answer: z.ZodType<T>;
  /** Shown whole, whatever else has to go. */
  exhibits?: Fetched;
  /** Shown without the model's asking, in order, as far as there is room. */
  opening?: Lookup[];
  /** Lets the model ask for evidence: about so many tokens of it in a turn. */
  lookupTokens?: number;
  /** For each check that an answer says it made, the citations that it offers. */
  checks?(answer: T): Citation[][];
  /** For each quote from the prompt's own material, whether it is really there. */
  quotes?(answer: T): boolean[];
}

export interface Answered<T> {
  answer: T;
  /** The citations that quote a line which this job was shown. The others are dropped. */
  prove(citations: Citation[]): Promise<Proof[]>;
  asked: Request[];
  /** The look-ups whose source was offline or down. */
  postponed: Request[];
}

/** One job has no usable report. The server works, so other jobs may still succeed. */
export class ReportDiscarded extends CouldNotRun {}

/** Like `Promise.all`, but nothing is still running when it fails. */
export async function settled<T>(promises: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}

/** Puts questions about one plan to a model, for either critic, and keeps the account of them. */
export class Runner {
  readonly work: Omit<Activity, "mode" | "why" | "asides" | "uncovered" | "next">;

  constructor(
    readonly model: Model,
    readonly evidence: Evidence,
    private readonly progress: (message: string) => void = () => {},
  ) {
    const tokens = { input: 0, output: 0, budget: model.budget.limit };
    const lists = { jobs: [], sources: [], disagreements: [], discarded: [] };
    this.work = { model: model.name, requests: 0, lookups: 0, tokens, ...lists };
  }

  /** An unusable report is asked for once more. A third round comes only after one fault of form and one of integrity. */
  async run<T>(question: Question<T>): Promise<Answered<T>> {
    const { name, answer, lookupTokens = 0 } = question;
    const either = z.object({ lookups: fewOf(REQUESTS_PER_TURN, requestSchema), report: answer.nullable() });
    const askOrReport = `If you have what you need, give your report and no look-ups. Otherwise give a null report and all the look-ups that you need, up to ${REQUESTS_PER_TURN}. You may get no other turn.\n${REQUEST_GUIDE}\n${answerFormat(either)}`;
    const report = `Now give your report. ${answerFormat(answer)}`;
    const talk = await this.open(question, estimateTokens(lookupTokens > 0 ? askOrReport : report) + SPARE_TOKENS);
    const record = { name, rounds: 1, lookups: 0, tokens: 0 };
    const looked: Pick<Answered<T>, "asked" | "postponed"> = { asked: [], postponed: [] };
    const faults = new Set<"form" | "integrity">();
    let [turns, remark] = [lookupTokens > 0 ? MOST_TURNS : 0, ""];
    this.progress(`Asking ${this.model.name}: ${name}`);
    for (;;) {
      const schema: z.ZodType<z.infer<typeof either> | T> = turns > 0 ? either : answer;
      const messages = talk.endingIn(joinParts(remark, turns > 0 ? askOrReport : report));
      const reply = await this.model.ask(messages, name, schema, ({ input, output }) => {
        if (record.tokens === 0) this.work.jobs.push(record);
        record.tokens += input + output;
        this.work.requests++;
        this.work.tokens.input += input;
        this.work.tokens.output += output;
        this.work.sources = unique([...this.work.sources, ...talk.ledger.entries.keys()]).sort();
      });
      let why = "fault" in reply ? reply.fault : undefined;
      if ("value" in reply) {
        const said = turns > 0 ? (reply.value as z.infer<typeof either>) : { lookups: [], report: reply.value as T };
        if (said.report === null) {
          const lookups = uniqueBy(said.lookups, (one) => JSON.stringify(one)).slice(0, REQUESTS_PER_TURN);
          record.lookups += lookups.length;
          this.work.lookups += lookups.length;
          // A small model asks again, in other words, for what it has been shown.
          const learnt = await this.answer(talk, lookups, lookupTokens, looked);
          turns = learnt && record.tokens + 2 * talk.size + lookupTokens <= JOB_TOKENS ? turns - 1 : 0;
          continue;
        }
        why = doubt(question, said.report, talk);
        if (!why) return { answer: said.report, prove: (citations) => this.prove(talk, citations), ...looked };
      }
      this.work.discarded.push({ job: name, why: String(why) });
      const fault = "fault" in reply ? "form" : "integrity";
      if (faults.has(fault)) {
        throw new ReportDiscarded(
          `The report of ${this.model.name} on the job "${name}" was discarded ${count(record.rounds, "time")}: ${why}. Run the review again, or name a stronger model.`,
        );
      }
      faults.add(fault);
      record.rounds++;
      remark = `An earlier report was discarded: ${why}. Be brief, copy each quote exactly, and claim only what you were shown.`;
    }
  }

  private async open<T>(question: Question<T>, closing: number): Promise<Conversation> {
    const { instructions, prompt, exhibits, opening = [], lookupTokens } = question;
    const talk = new Conversation(instructions, prompt, this.model.promptTokens - closing);
    if (exhibits) talk.show("The cited lines", exhibits, Number.POSITIVE_INFINITY, { always: false });
    const end = talk.size + Math.min(OPENING_TOKENS, lookupTokens ? talk.free / 2 : talk.free);
    for (const { heading, fetch } of uniqueBy(opening, (lookup) => lookup.heading)) {
      const room = Math.min(LOOKUP_TOKENS, end - talk.size);
      if (room < 100) break;
      talk.show(heading, await fetch(), room, { always: false });
    }
    return talk;
  }

  /** Every request gets an answer, in an equal share of the turn's room. The short go first and leave more for the long. */
  private async answer(
    talk: Conversation,
    lookups: Request[],
    tokens: number,
    looked: Omit<Answered<never>, "answer" | "prove">,
  ) {
    talk.recordTurn({ lookups, report: null });
    const end = talk.size + Math.min(tokens, talk.free);
    const results = await Promise.all(lookups.map(async (one) => ({ one, ...(await this.evidence.fetch(one)) })));
    const length = ({ excerpts }: Fetched) => excerpts.flatMap(({ lines }) => lines).length;
    looked.asked.push(...lookups);
    looked.postponed.push(...results.flatMap(({ one, postponed }) => (postponed ? [one] : [])));
    return results
      .sort((a, b) => length(a) - length(b))
      .map((result, index) => {
        const share = (end - talk.size) / (results.length - index);
        const { heading } = lookupOf(this.evidence, result.one);
        return talk.show(heading, result, share, { always: true }) || length(result) === 0;
      })
      .includes(true);
  }

  private async prove(talk: Conversation, citations: Citation[]): Promise<Proof[]> {
    const places = citations.flatMap((citation) => talk.find(citation) ?? []).slice(0, MOST_CITATIONS);
    const answers = await Promise.all(places.map((place) => this.evidence.reopen(place)));
    return uniqueBy(
      answers.flatMap((answer) => foundValue(answer) ?? []),
      ({ receipt }) => `${receipt.locator}\0${receipt.excerpt}`,
    );
  }
}

/** Why a report cannot be trusted as a whole, if it cannot. */
function doubt<T>(question: Question<T>, answer: T, talk: Conversation): string | undefined {
  const checks = question.checks?.(answer) ?? [];
  const shown = talk.ledger.entries.size;
  const cited = new Set(checks.flat().map(({ receipt }) => receipt.trim()));
  if (cited.size > shown || (checks.length > 0 && shown === 0))
    return "it claims more checks than its look-ups support";
  const held = checks.flatMap((all) => (all.length > 0 ? all.map((one) => talk.find(one) !== undefined) : [false]));
  // Each kind is counted apart, or true quotes of the plan would cover for invented receipts.
  for (const outcomes of [held, question.quotes?.(answer) ?? []]) {
    const failed = outcomes.filter((one) => !one).length;
    if (failed * 2 > outcomes.length) return `${failed} of its ${count(outcomes.length, "citation")} failed`;
  }
  return undefined;
}
