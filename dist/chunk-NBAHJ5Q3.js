import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  findTopics,
  findTriggers
} from "./chunk-L7HUBJVW.js";
import {
  bare,
  isMilestone
} from "./chunk-HDTGIQI6.js";
import {
  planReceipt
} from "./chunk-YWGPVTKZ.js";
import {
  readAside
} from "./chunk-YVGLROFH.js";
import {
  blocksIn,
  lineAt
} from "./chunk-VVIQCAAO.js";
import {
  isFileName
} from "./chunk-55RV473K.js";
import {
  groupBy
} from "./chunk-OC2OFPTY.js";

// src/plan/language.ts
var ENGLISH = /\b(?:the|and|of|with|that|this|is|are|for|to|it|from|be|when|add|will)\b/gi;
var SHORT_TEXT = 15;
function isEnglish(plan) {
  const prose2 = plan.blocks.flatMap(({ kind, text }) => kind === "code" ? [] : [text]).join("\n").replace(/`[^`]*`|\S{0,100}[/_]\S*/g, " ");
  const words = prose2.match(new RegExp("\\p{L}+", "gu")) ?? [];
  const foreign = words.filter((word) => /[^A-Za-z]/.test(word)).length;
  const english = prose2.match(ENGLISH)?.length ?? 0;
  return foreign <= english / 2 && (words.length < SHORT_TEXT || english >= words.length * 0.06);
}

// src/dimensions/checks.ts
var SAYS_HOW_TO_TELL = /test|verif|validat|accept|success|criteri|\bcheck|confirm|\bexpect|assert|\bdone\b|smoke|\bQA\b|\bpass|ensure/i;
var UNDECIDED = /\bTBD\b|NEEDS CLARIFICATION|\b[Tt]o be (?:determined|decided)\b|\?\?\?/;
var ABOUT_MARKERS = /\b(?:no|not|any|all|without|resolved?|placeholders?|markers?|unknowns)\b/i;
var HOME_FOLDER = /(?:(?<![\w/.])\/(?:Users|home)\/|\b[A-Z]:\\Users\\)(?!(?:user|me|you|name|runner|node)\b)\w[\w.-]*[/\\]/;
var SCHEMA_CHANGE = /\b(?:alter table|drop (?:table|column)|backfill|(?:create|add|write|run|apply|generate) (?:an? |the )?(?:new )?(?:database|db|schema|sql|data) migration)/i;
var UNDOES = /roll(?:s|ed|ing)?[ -]?back|\brevert|reversib|\bundo|\bdown(?:grade)?\b|\brestor|\bbackup|回滚|ロールバック|롤백|откат/i;
var prose = (block) => block.kind === "code" ? "" : block.text.replace(/`[^`]*`|"[^"\n]*"/g, (quoted) => " ".repeat(quoted.length));
function firstMatch(plan, pattern, textOf) {
  for (const block of plan.blocks) {
    const match = pattern.exec(textOf(block));
    if (match && !readAside(block)) return { text: match[0], line: lineAt(block, match.index) };
  }
  return void 0;
}
var phaseWithoutTest = (plan) => {
  const phases = plan.sections.filter(isMilestone);
  if (phases.length < 2 || !isEnglish(plan)) return [];
  const untested = phases.filter((phase) => {
    const text = plan.lines.slice(phase.line - 1, phase.endLine).join("\n");
    const runs = plan.mentions.some(
      ({ kind, line }) => kind === "command" && line > phase.line && line <= phase.endLine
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
        excerpt: `"${title}" names no test, check or command`
      }))
    }
  ];
};
var leftUndecided = (plan) => plan.blocks.flatMap((block) => {
  const match = UNDECIDED.test(block.text) && UNDECIDED.exec(prose(block));
  if (!match || readAside(block) || ABOUT_MARKERS.test(block.text.slice(Math.max(0, match.index - 40), match.index)))
    return [];
  const declared = findTopics(block.headings.at(-1) ?? "").some(({ role }) => role === "questions");
  const line = lineAt(block, match.index);
  const message = `"${match[0]}" is left in the plan. Decide it, or move it to the open questions.`;
  return declared ? [] : [{ subject: match[0], line, message, receipts: [planReceipt(plan, line)] }];
});
var modifiedAfterDeletion = (plan) => {
  const changes = plan.mentions.filter((mention) => mention.kind === "path").filter(({ path, intent, firm }) => isFileName(path) && (firm || intent === "create"));
  return [...groupBy(changes, ({ path }) => bare(path))].flatMap(([path, mentions]) => {
    const deletion = mentions.find(({ intent, ranges }) => intent === "delete" && ranges.length === 0);
    const next = deletion && mentions.find(({ line, intent }) => line > deletion.line && ["modify", "create"].includes(intent));
    const earlier = deletion && mentions.some(({ line, intent }) => line <= deletion.line && intent === "modify");
    if (!deletion || next?.intent !== "modify" || earlier) return [];
    return {
      subject: next.subject,
      line: next.line,
      class: "logic",
      message: `${path} is modified here, after line ${deletion.line} deletes it. Reorder the steps, or drop one.`,
      receipts: [planReceipt(plan, deletion.line), planReceipt(plan, next.line)]
    };
  });
};
var migrationWithoutRollback = (plan, siblings) => {
  const file = plan.mentions.find(
    (mention) => mention.kind === "path" && mention.intent === "create" && /(^|\/)migrations?\/./.test(mention.path)
  );
  const line = file?.line ?? firstMatch(plan, SCHEMA_CHANGE, ({ text }) => text)?.line;
  if (line === void 0 || [plan, ...siblings].some(({ lines }) => UNDOES.test(lines.join("\n")))) return [];
  return [
    {
      subject: "migration",
      line,
      message: "The plan migrates data or a schema, and has no rollback. Say how to undo it, or why it cannot be undone.",
      receipts: [planReceipt(plan, line), { locator: `searched ${plan.path}`, excerpt: "no word on undoing it" }]
    }
  ];
};
var pathOnOneMachine = (plan) => {
  const found = firstMatch(
    plan,
    HOME_FOLDER,
    ({ kind, text, fence }) => kind !== "code" || /^(ba|z)?sh$/.test(fence?.language ?? "") ? text : ""
  );
  if (!found) return [];
  const message = `${found.text} is a folder on one person's machine. Write paths from the top of the repository.`;
  return [{ subject: found.text, line: found.line, message, receipts: [planReceipt(plan, found.line)] }];
};
var CHECKS = /* @__PURE__ */ new Map([
  ["consistency", modifiedAfterDeletion],
  ["testability", phaseWithoutTest],
  ["maintainability", pathOnOneMachine],
  ["actionability", leftUndecided],
  ["rollback-recovery", migrationWithoutRollback]
]);

// src/dimensions/evaluate.ts
function applicability(plan, dimensions, covered) {
  const triggers = findTriggers(plan, dimensions);
  return dimensions.map(({ id, category, trigger }) => {
    const fired = triggers.get(id);
    const applies = trigger === "always" || fired !== void 0;
    return {
      id,
      category,
      applies,
      trigger: fired && `"${fired.word}" on line ${fired.line}`,
      checkedBy: applies && covered.includes(id) ? ["code"] : []
    };
  });
}
function evaluateDimensions(plan, siblings, dimensions, covered) {
  const results = applicability(plan, dimensions, [...covered, ...CHECKS.keys()]);
  const findings = results.flatMap(
    ({ id, applies }) => (applies && CHECKS.get(id)?.(plan, siblings) || []).map(
      (flaw) => ({ rule: `dimension/${id}`, severity: "minor", class: "other", ...flaw })
    )
  );
  return { results, findings };
}

export {
  isEnglish,
  applicability,
  evaluateDimensions
};
