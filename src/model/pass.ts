import instructions from "../../checklists/verifier.md";
import { globMatcher } from "../config/globs.js";
import { foundValue } from "../core/answer.js";
import { unique } from "../core/collections.js";
import type { Plan } from "../plan/types.js";
import type { RuleContext } from "../rules/rule.js";
import type { Services } from "../rules/services.js";
import { estimateTokens } from "./client/budget.js";
import type { Model } from "./client/model.js";
import { Evidence } from "./evidence/index.js";
import { digestOf } from "./evidence/proof.js";
import { maskedLines } from "./evidence/secrets.js";
import type { Memory, Opinion, PlanRecord } from "./memory.js";
import { Runner } from "./runner.js";
import { holds, locate, numbered, packed, rangesOf, type Unit, unitsOf } from "./units.js";
import { joinParts, material } from "./wording.js";

/** Shares of a prompt. The rest is for the instructions and the evidence. */
const PLAN_SHARE = 1 / 4;
const TASK_SHARE = 1 / 8;

const SECTIONS = new Map(
  instructions.split(/^## /m).map((section) => {
    const [title = "", ...body] = section.split(/\r?\n/);
    return [title.toLowerCase().replace(" ", "-"), body.join("\n").trim()];
  }),
);

export type Subject = Pick<RuleContext, "plan" | "siblings" | "world" | "policy"> &
  Partial<Pick<RuleContext, "otherPlans">>;

/** Work for a model, and the text that it has to have read. */
export interface Job {
  name: string;
  units: Unit[];
}

/** A job of the Verifier. Its batches of unread units run side by side, and each gives its opinions of them. */
export interface ReviewJob extends Job {
  /** For saying what was not covered. */
  label: string;
  batches?(unread: Unit[]): Unit[][];
  run(batch: Unit[]): Promise<Opinion[]>;
}

/** A model's pass over one plan, for either critic: the text that its jobs read, and what they have said of it. */
export class Pass {
  readonly runner: Runner;
  /** The plan with its secrets masked. */
  readonly lines: string[];
  readonly units: Unit[];
  /** The units in groups that fit the model's context. Most plans are one part. A line too long for any is in none. */
  readonly parts: Unit[][];
  /** Changes when any unit does. */
  readonly digest: string;
  /** As much of the task as fits. */
  readonly task?: string;
  readonly taskCut: boolean;
  readonly record: PlanRecord;

  constructor(
    readonly subject: Subject,
    model: Model,
    { outside, progress }: Pick<Services, "outside" | "progress">,
    task: string | undefined,
  ) {
    const { plan, policy } = subject;
    const sources = outside.forPlan(plan, globMatcher(policy.settings.privatePackages));
    const evidence = new Evidence({ ...subject, task, sources, settings: policy.settings });
    const room = model.promptTokens * PLAN_SHARE;
    const masked = maskedLines(task?.trim() ?? "").join("\n");
    this.runner = new Runner(model, evidence, progress);
    this.lines = maskedLines(plan.lines.join("\n"));
    this.units = unitsOf(plan, room);
    const readable = this.units.filter(({ tokens }) => tokens <= room);
    this.parts = packed(readable, room, ({ tokens }) => tokens);
    this.digest = digestOf(...this.units.map(({ digest }) => digest));
    this.task =
      masked.slice(0, (masked.length * model.promptTokens * TASK_SHARE) / estimateTokens(masked)) || undefined;
    this.taskCut = (this.task?.length ?? 0) < masked.length;
    this.record = { path: plan.path, read: {}, opinions: [] };
  }

  /** Some units, grouped by the parts that they are in. */
  inParts(units: Unit[]): Unit[][] {
    return this.parts.map((part) => part.filter((unit) => units.includes(unit))).filter(({ length }) => length > 0);
  }

  /** A question about some units, which shows their whole part. What all jobs share comes first, for a server to cache. */
  briefing(name: string, units: Unit[], ...details: (string | false)[]) {
    const part = this.parts.find((all) => all.some((unit) => units.includes(unit))) ?? this.units;
    const extent = part.length < this.units.length ? ` lines="${rangesOf(part)} of ${this.lines.length}"` : "";
    return {
      name,
      instructions: SECTIONS.get("every-job") ?? "",
      prompt: joinParts(
        this.task && material("task", this.task),
        material("plan", numbered(this.lines, part), `path=${JSON.stringify(this.subject.plan.path)}${extent}`),
        SECTIONS.get(name),
        ...details,
      ),
    };
  }

  /** The whole plan as one unit, for a job whose answer any edit may change. */
  whole(digest: string): Unit {
    return { line: 1, endLine: this.lines.length, title: "the plan", isStep: false, tokens: 0, digest };
  }

  unread({ name, units }: Job): Unit[] {
    const read = new Set(this.record.read[name]);
    return units.filter(({ digest }) => !read.has(digest));
  }

  /** A blocker whose words are gone may have been reworded anywhere, so it falls only when all the new text is read. */
  markRead(job: Job, units: Unit[]): void {
    const { record } = this;
    record.read[job.name] = unique([...(record.read[job.name] ?? []), ...units.map(({ digest }) => digest)]);
    if (this.unread(job).length === 0)
      record.opinions = record.opinions.filter((one) => one.job !== job.name || !this.isAdrift(one));
  }

  /** Records what a job now says of some units. */
  replace(job: Job, units: Unit[], opinions: Opinion[]): void {
    const replaced = this.opinionsOn(job, units);
    this.record.opinions = [...this.record.opinions.filter((opinion) => !replaced.includes(opinion)), ...opinions];
  }

  opinionsOn({ name }: Job, units: Unit[]): Opinion[] {
    return this.record.opinions.filter(
      (opinion) => opinion.job === name && !this.isAdrift(opinion) && units.some((unit) => holds(unit, opinion.line)),
    );
  }

  /** A blocker whose text or receipts have changed, and which stands because no model has read the change. */
  isPending(job: Job, opinion: Opinion): boolean {
    return this.isAdrift(opinion) || this.unread(job).some((unit) => holds(unit, opinion.line));
  }

  /** Takes up the record of this plan or, after a rename, of one with its words. Receipts are fetched again. */
  async recall(memory: Memory, jobs: Job[], previous?: Plan): Promise<void> {
    const { plan, world } = this.subject;
    const files = await world.repository.head.entries();
    const digests = new Set(jobs.flatMap(({ units }) => units.map(({ digest }) => digest)));
    const resembles = ({ path, read, opinions }: PlanRecord) =>
      !files.has(path) &&
      (Object.values(read).some((all) => all.filter((one) => digests.has(one)).length * 2 > all.length) ||
        opinions.some(({ upheld, quote }) => upheld && quote && locate(this.lines, quote)));
    const named = (path?: string) => memory.records.find((record) => record.path === path);
    const old = named(plan.path) ?? named(previous?.path) ?? memory.records.find(resembles);
    memory.keep(this.record, old);
    this.record.rounds = old?.rounds;
    for (const job of jobs) {
      this.record.read[job.name] = old?.read[job.name]?.filter((digest) => digests.has(digest)) ?? [];
      for (const opinion of old?.opinions ?? []) if (opinion.job === job.name) await this.refresh(job, opinion);
      this.markRead(job, []);
    }
  }

  /** Whether the text that an opinion rests on is still the plan's. */
  isCurrent({ basis }: Opinion, job?: Job): boolean {
    return basis === this.digest || [...this.units, ...(job?.units ?? [])].some(({ digest }) => digest === basis);
  }

  /**
   * Keeps an opinion while its receipts hold, and has its unit read again when they do not. A blocker is also read again
   * when the lines beside its quotes change, since a fix often leaves the quote alone. A source that is down changes
   * nothing, or an outage would be a way to roll the dice again.
   */
  private async refresh(job: Job, old: Opinion): Promise<void> {
    const { evidence } = this.runner;
    const home = this.units.filter(({ digest }) => digest === old.basis);
    const at = old.quote && (locate(this.lines, old.quote, old.line, home) ?? locate(this.lines, old.quote, old.line));
    const line = at ? at.line : Math.min(old.line, this.lines.length);
    const answers = await Promise.all(old.bookmarks.map((bookmark) => evidence.reopen(bookmark)));
    const retried = await Promise.all((old.postponed ?? []).map((request) => evidence.fetch(request)));
    const gone = answers.filter(({ outcome }) => outcome === "absent").length;
    const disturbed = answers
      .map(foundValue)
      .some((proof, index) => proof && (!proof.steady || proof.bookmark.digest !== old.bookmarks[index]?.digest));
    const current = this.isCurrent(old, job);
    if (gone > 0 || retried.some(({ postponed }) => !postponed) || (old.upheld && (disturbed || (at && !current)))) {
      const unit = job.units.find((one) => holds(one, line));
      this.record.read[job.name] = this.record.read[job.name]?.filter((digest) => digest !== unit?.digest) ?? [];
    }
    const stands = old.upheld ? gone === 0 || gone < answers.length : gone === 0 && (at || (current && !old.quote));
    if (stands) this.record.opinions.push({ ...old, line, proofs: answers.flatMap((one) => foundValue(one) ?? []) });
  }

  /** Its words have left the plan. */
  private isAdrift({ upheld, quote, line }: Opinion): boolean {
    return upheld === true && quote !== undefined && !locate(this.lines, quote, line);
  }
}
