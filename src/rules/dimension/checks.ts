import { groupBy } from "../../core/collections.js";
import type { FindingDraft } from "../../core/finding.js";
import { planReceipt } from "../../core/receipt.js";
import { isEnglish } from "../../plan/language.js";
import { readAside } from "../../plan/reading/voice.js";
import { isFileName } from "../../plan/references/path-token.js";
import { blocksIn, lineAt } from "../../plan/sections.js";
import type { Block, Plan } from "../../plan/types.js";
import { findTopics } from "../../plan/wording/topics.js";
import { bare } from "../../repo/resolve-path.js";
import { isMilestone } from "./phases.js";

export type Flaw = Pick<FindingDraft, "subject" | "line" | "message" | "receipts"> &
  Partial<Pick<FindingDraft, "class">>;

/** `siblings` are the plan's other files, which may hold what this one lacks. */
type Check = (plan: Plan, siblings: Plan[]) => Flaw[];

const SAYS_HOW_TO_TELL =
  /test|verif|validat|accept|success|criteri|\bcheck|confirm|\bexpect|assert|\bdone\b|smoke|\bQA\b|\bpass|ensure/i;
const UNDECIDED = /\bTBD\b|NEEDS CLARIFICATION|\b[Tt]o be (?:determined|decided)\b|\?\?\?/;
const ABOUT_MARKERS = /\b(?:no|not|any|all|without|resolved?|placeholders?|markers?|unknowns)\b/i;
const HOME_FOLDER =
  /(?:(?<![\w/.])\/(?:Users|home)\/|\b[A-Z]:\\Users\\)(?!(?:user|me|you|name|runner|node)\b)\w[\w.-]*[/\\]/;
const SCHEMA_CHANGE =
  /\b(?:alter table|drop (?:table|column)|backfill|(?:create|add|write|run|apply|generate) (?:an? |the )?(?:new )?(?:database|db|schema|sql|data) migration)/i;
const UNDOES =
  /roll(?:s|ed|ing)?[ -]?back|\brevert|reversib|\bundo|\bdown(?:grade)?\b|\brestor|\bbackup|回滚|ロールバック|롤백|откат/i;

const prose = (block: Block) =>
  block.kind === "code" ? "" : block.text.replace(/`[^`]*`|"[^"\n]*"/g, (quoted) => " ".repeat(quoted.length));

function firstMatch(plan: Plan, pattern: RegExp, textOf: (block: Block) => string) {
  for (const block of plan.blocks) {
    const match = pattern.exec(textOf(block));
    if (match && !readAside(block)) return { text: match[0], line: lineAt(block, match.index) };
  }
  return undefined;
}

const phaseWithoutTest: Check = (plan) => {
  const phases = plan.sections.filter(isMilestone);
  if (phases.length < 2 || !isEnglish(plan)) return [];
  const untested = phases.filter((phase) => {
    const text = plan.lines.slice(phase.line - 1, phase.endLine).join("\n");
    const runs = plan.mentions.some(
      ({ kind, line }) => kind === "command" && line > phase.line && line <= phase.endLine,
    );
    return blocksIn(plan, phase).length > 1 && !SAYS_HOW_TO_TELL.test(text) && !runs;
  });
  const [first, ...rest] = untested;
  if (!first) return [];
  const others = rest.length > 0 ? ` So ${rest.length === 1 ? "does" : "do"} ${rest.length} more.` : "";
  return [
    {
      subject: first.title,
      line: first.line,
      message: `"${first.title}" lacks a completion test.${others} Say in each phase how to tell that it is complete.`,
      receipts: untested.map(({ line, endLine, title }) => ({
        locator: `searched ${plan.path}:${line}-${endLine}`,
        excerpt: `"${title}" names no test, check or command`,
      })),
    },
  ];
};

const leftUndecided: Check = (plan) =>
  plan.blocks.flatMap((block) => {
    const match = UNDECIDED.test(block.text) && UNDECIDED.exec(prose(block));
    if (!match || readAside(block) || ABOUT_MARKERS.test(block.text.slice(Math.max(0, match.index - 40), match.index)))
      return [];
    const declared = findTopics(block.headings.at(-1) ?? "").some(({ role }) => role === "questions");
    const line = lineAt(block, match.index);
    const message = `"${match[0]}" is left in the plan. Decide it, or move it to the open questions.`;
    return declared ? [] : [{ subject: match[0], line, message, receipts: [planReceipt(plan, line)] }];
  });

const modifiedAfterDeletion: Check = (plan) => {
  const changes = plan.mentions
    .filter((mention) => mention.kind === "path")
    .filter(({ path, intent, firm }) => isFileName(path) && (firm || intent === "create"));
  return [...groupBy(changes, ({ path }) => bare(path))].flatMap(([path, mentions]) => {
    // "Delete `a.ts:10-20`" deletes lines, and a name with no folder may be two files.
    const deletion = mentions.find(({ intent, ranges }) => intent === "delete" && ranges.length === 0);
    const next =
      deletion && mentions.find(({ line, intent }) => line > deletion.line && ["modify", "create"].includes(intent));
    const earlier = deletion && mentions.some(({ line, intent }) => line <= deletion.line && intent === "modify");
    if (!deletion || next?.intent !== "modify" || earlier) return [];
    return {
      subject: next.subject,
      line: next.line,
      class: "logic",
      message: `${path} is modified here, after line ${deletion.line} deletes it. Reorder the steps, or drop one.`,
      receipts: [planReceipt(plan, deletion.line), planReceipt(plan, next.line)],
    };
  });
};

const migrationWithoutRollback: Check = (plan, siblings) => {
  const file = plan.mentions.find(
    (mention) => mention.kind === "path" && mention.intent === "create" && /(^|\/)migrations?\/./.test(mention.path),
  );
  const line = file?.line ?? firstMatch(plan, SCHEMA_CHANGE, ({ text }) => text)?.line;
  if (line === undefined || [plan, ...siblings].some(({ lines }) => UNDOES.test(lines.join("\n")))) return [];
  return [
    {
      subject: "migration",
      line,
      message:
        "The plan migrates data or a schema, and has no rollback. Say how to undo it, or why it cannot be undone.",
      receipts: [planReceipt(plan, line), { locator: `searched ${plan.path}`, excerpt: "no word on undoing it" }],
    },
  ];
};

const pathOnOneMachine: Check = (plan) => {
  const found = firstMatch(plan, HOME_FOLDER, ({ kind, text, fence }) =>
    kind !== "code" || /^(ba|z)?sh$/.test(fence?.language ?? "") ? text : "",
  );
  if (!found) return [];
  const message = `${found.text} is a folder on one person's machine. Write paths from the top of the repository.`;
  return [{ subject: found.text, line: found.line, message, receipts: [planReceipt(plan, found.line)] }];
};

/** The dimensions that code can check from a plan's text alone, by id. */
export const CHECKS = new Map<string, Check>([
  ["consistency", modifiedAfterDeletion],
  ["testability", phaseWithoutTest],
  ["maintainability", pathOnOneMachine],
  ["actionability", leftUndecided],
  ["rollback-recovery", migrationWithoutRollback],
]);
