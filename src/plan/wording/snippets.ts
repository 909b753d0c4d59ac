import { createMatcher } from "./matcher.js";

/** Whether the words that introduce a code block speak of today's code or of the plan's. */
export const findTense = createMatcher({
  current: [
    "current(ly), existing, today, original, old",
    "当前代码, 当前实现, 现有代码, 现有实现, 原代码, 現在, 現状, 현재, 기존",
    "текущ*, поточн*, obecn*, actual, atual, actuel*, aktuell*",
  ],
  before: ["before", "修改前, 変更前, 변경 전"],
  planned: [
    "after, new, add, with, to, into, become(s), will, should, update, append, insert, extend, keep, like, follow, use, example",
    "beside, alongside, below, above, near, under, inside",
    "修改后, 添加, 新增, 改为, 基于, 提取, 変更後",
  ],
});

/** "From `cart.ts`:" shows what that file has. */
export const EXCERPT_LEAD = /^\W*from §/i;
/** Code that a step takes out. */
export const REMOVED_LEAD = /^\W*(?:replace|remove|delete|find|change|from)\b(?!.*\b(?:with|to|by|add)\b)/i;
/** The comment with which a block turns from the old code to the new. */
export const REWRITTEN = /^\s*(?:\/\/|#)\s*(?:after|new|proposed)\b/i;
export const SHELL_LANGUAGE = /^(?:bash|sh|shell|zsh|console|terminal|powershell|ps1|pwsh|cmd)$/;
export const PLAIN_LANGUAGE = /^(?:|text|txt|plain|plaintext|tree)$/;
export const NOT_SOURCE = /^(?:text|txt|plain|mermaid|bash|sh|shell|console|log|http)$/;
