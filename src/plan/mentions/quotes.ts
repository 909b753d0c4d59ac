import { reading } from "../reading.js";
import { wordCount, wordsOf } from "../sentence.js";
import type { Block, PathMention, QuoteMention } from "../types.js";
import { createMatcher } from "../wording/matcher.js";

const NOT_SOURCE = /^(|text|txt|plain|mermaid|bash|sh|shell|console|log|http)$/;

const findTense = createMatcher({
  current: [
    "current(ly), existing, before, today, original, old",
    "当前代码, 当前实现, 现有代码, 现有实现, 修改前, 原代码, 現在, 現状, 変更前, 현재, 기존, 변경 전",
    "текущ*, поточн*, obecn*, actual, atual, actuel*, aktuell*",
  ],
  planned: [
    "after, new, add, with, to, into, become(s), will, should, update, append, insert, extend, keep, like, follow, use, example",
    "修改后, 添加, 新增, 改为, 基于, 提取, 変更後",
  ],
});

/** Code that the plan shows as it is now: under "Current code:", or the removed lines of a diff. */
export function quoteMentions(block: Block, file: PathMention | undefined): QuoteMention[] {
  const lines = block.text.split("\n");
  const language = block.fence?.language ?? "";
  const quote = (code: string[], why: string): QuoteMention[] => {
    const subject = code.find((text) => /\w{3}/.test(text) && !/^\s*(\/\/|#|\/\*|\*)/.test(text))?.trim();
    if (!subject || (file?.intent === "create" && file.firm)) return [];
    const line = block.line + lines.findIndex((text) => text.includes(subject));
    return [{ kind: "quote", subject, line, ...reading("exists", true, why), code: code.join("\n"), file: file?.path }];
  };

  if (language === "diff") {
    return quote(
      lines.filter((text) => /^-(?!--)/.test(text)).map((text) => text.slice(1)),
      "the diff removes it",
    );
  }
  const lead = wordsOf(block.leads.at(-1) ?? block.headings.at(-1) ?? "").text;
  const tenses = findTense(lead);
  const [cue] = tenses;
  if (!cue || tenses.some(({ role }) => role === "planned") || wordCount(lead) > 10) return [];
  const word = lead.slice(cue.start, cue.end);
  // "Before `x`:" says where new code goes.
  if (/^before$/i.test(word) && !/^\s*([:(]|$)/.test(lead.slice(cue.end))) return [];
  if (NOT_SOURCE.test(language) && !(language === "" && /code|implementation/i.test(lead))) return [];
  const rewritten = lines.findIndex((text) => /^\s*(\/\/|#)\s*(after|new|proposed)\b/i.test(text));
  return quote(rewritten < 0 ? lines : lines.slice(0, rewritten), `it is shown as "${word}"`);
}
