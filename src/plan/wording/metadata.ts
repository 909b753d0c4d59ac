// How plans name their own fields, and what they write in them.
import type { PlanStatus } from "../types.js";

export const STATUS_KEY =
  /^(?:(?:plan |implementation |current )?status|(?:plan )?state|状态|狀態|状態|ステータス|상태|статус|stan|estado|statut)$/;
export const VERIFIED_KEY =
  /^(?:(?:date )?last ?(?:verified|checked|validated)(?: on| at| date)?|verified(?: on| at))$/;
export const SUCCESSOR_KEY = /^(?:superseded|superceded|replaced) ?by$/;
/** A heading or key over the plan's own fields. */
export const FIELDS_TITLE = /^(meta|status|document|info|last verified)/i;

/** The word stands alone, or before a mark, a date or a preposition: not "Replaced the parser", "Completed orders". */
const alone = (words: string) =>
  new RegExp(
    `^(?:${words})(?= *(?:$|[^\\p{L} ]|(?:by|on|in|at|as|via|with|for|and|after|since|per|see|locally|v\\d+)\\b))`,
    "u",
  );

/** In order: "not implemented" and "done in part" must be tried before "implemented" and "done". */
export const STATUSES: [PlanStatus, RegExp][] = [
  [
    "SUPERSEDED",
    alone("super[sc]eded|replaced|obsolete|deprecated|abandoned|cancell?ed|rejected|withdrawn|已?废弃|已?廢棄|廃止"),
  ],
  [
    "NOT IMPLEMENTED",
    /^(not |un(implemented|started)|incomplete|partial|draft|propos|plann|pending|to ?do|open|new|active|ready|accepted|approved|(in|under) |review|wip|blocked|on hold|backlog|implementing|未|待|进行中|進行中|草案|черновик|в работе)|^\p{L}+\W+(in part|partly|partially|except)\b/u,
  ],
  [
    "IMPLEMENTED",
    alone(
      "implemented|done|completed?|shipped|finished|delivered|released|merged|landed|已完成|已实现|已實現|已實作|完成|完了|実装済み?|완료됨?|(?:выполнен|реализован|виконан)\\p{L}*",
    ),
  ],
];

export const SUCCESSOR_IN_STATUS = /(?:super[sc]eded|replaced)\W+by\W*(\S.*)/i;
export const NO_SUCCESSOR = /^\W*(?:n\/?a|no|none|not|nothing|null|nil|tb[dac])\b|^[<{]|\b(?:x{3,}|n{3,}|yyyy)\b/i;
/** What points at another document: a number, a path, a slug, or a word for one. */
export const NAMES_DOCUMENT = /\d|\w[-/.]\w|\b(?:plan|design|spec|proposal|adr|rfc)\b/i;
