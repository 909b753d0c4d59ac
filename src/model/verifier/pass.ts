import instructions from "../../../checklists/verifier.md";
import type { RuleContext as Subject } from "../../rules/rule.js";
import { estimateTokens } from "../budget.js";
import { type Bookmark, digestOf, type Proof } from "../evidence/proof.js";
import type { Examiner } from "../examiner.js";
import { joinParts, material } from "../wording.js";
import type { ChapterRecord, PlanRecord } from "./memory.js";
import { type Chapter, chaptersOf, packed } from "./passages.js";

/** Shares of a prompt. The rest is for the instructions and the evidence. */
const PLAN_SHARE = 1 / 4;
const TASK_SHARE = 1 / 8;

const SECTIONS = new Map(
  instructions.split(/^## /m).map((section) => {
    const [title = "", ...body] = section.split(/\r?\n/);
    return [title, body.join("\n").trim()];
  }),
);

/** The model's pass over one plan: what its jobs share. They write their results into `record` as they finish. */
export class Pass {
  readonly chapters: Chapter[];
  /** The chapters in groups that fit the model's context. Most plans are one part. */
  readonly parts: Chapter[][];
  /** Chapters that are one line, longer than any part may be. */
  readonly oversized: Chapter[];
  /** Changes when any chapter does. */
  readonly digest: string;
  readonly record: PlanRecord;
  /** As much of the task as fits. */
  readonly task?: string;
  /** The receipts fetched in this run. A result is reported only with these. */
  private readonly proofs = new Map<Bookmark, Proof>();

  constructor(
    readonly subject: Subject,
    readonly examiner: Examiner,
    task: string | undefined,
    remembered: PlanRecord | undefined,
  ) {
    const { promptTokens } = examiner.model;
    const room = promptTokens * PLAN_SHARE;
    const all = chaptersOf(subject.plan, room);
    this.oversized = all.filter(({ text }) => estimateTokens(text) > room);
    this.chapters = all.filter((chapter) => !this.oversized.includes(chapter));
    this.parts = packed(this.chapters, room, ({ text }) => estimateTokens(text));
    this.digest = digestOf(...this.chapters.map(({ digest }) => digest));
    this.task = task?.slice(0, (task.length * promptTokens * TASK_SHARE) / estimateTokens(task)).trim() || undefined;
    const chapters = this.chapters.map(({ digest }) => [digest, remembered?.chapters[digest] ?? {}]);
    this.record = { checklist: {}, ...remembered, path: subject.plan.path, chapters: Object.fromEntries(chapters) };
  }

  of({ digest }: Chapter): ChapterRecord {
    this.record.chapters[digest] ??= {};
    return this.record.chapters[digest];
  }

  /** A job's opening. What all jobs share comes first, so that a server can cache it. */
  briefing(section: string, part: Chapter[], ...details: (string | false)[]): { instructions: string; prompt: string } {
    const { plan, kind, policy } = this.subject;
    const titles = policy.checklist.map(({ number, title }) => `${number} ${title}`).join("; ");
    const extent =
      this.parts.length > 1 ? `lines="${part[0]?.line}-${part.at(-1)?.endLine} of ${plan.lines.length}"` : "";
    return {
      instructions: SECTIONS.get("Every job") ?? "",
      prompt: joinParts(
        kind === "plan" && material("checklist", titles),
        this.task && material("task", this.task),
        material("plan", part.map(({ text }) => text).join("\n"), extent),
        SECTIONS.get(section),
        ...details,
      ),
    };
  }

  /** Files proofs for this run's report, and gives what to remember of them. */
  keep(proofs: Proof[]): Bookmark[] {
    for (const proof of proofs) this.proofs.set(proof.bookmark, proof);
    return proofs.map(({ bookmark }) => bookmark);
  }

  /** The proofs of these bookmarks, if this run has fetched them all. */
  proofsOf(bookmarks: Bookmark[]): Proof[] | undefined {
    const proofs = bookmarks.flatMap((bookmark) => this.proofs.get(bookmark) ?? []);
    return proofs.length === bookmarks.length ? proofs : undefined;
  }
}
