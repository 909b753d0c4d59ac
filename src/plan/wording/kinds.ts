// How files are named and titled, by what they are.

const PARTS =
  "(?:implementation[-_]|impl[-_]|test[-_])?plan|implementation|tasks|spec|requirements|prd|proposal|design|goal|research|context|data-model|quickstart|bugfix|validation|verification";

/** The end of a file's name that says which part of a plan it holds. */
export const PART_NAME = new RegExp(`(?:^|[-_.])(?:${PARTS})$`);

/** In a title or a file's name. */
export const CALLED_PLAN = /\b(?:exec)?plan\b|计划|計劃|計畫|計画|계획|план|\bplano\b/i;

/** The last word of the name or title of something that is kept beside plans. */
export const OTHER_KIND =
  /(?:^|[\s._-])(?:trackers?|backlog|debt|deferred[\s_-]work|index|log|ledger|status|progress|roadmap|notes?|memo|minutes|reviews?|audit|report|retro(?:spective)?|post-?mortem|verdict|analysis|assessment|inventory|findings|results|summary|hand-?off|prompts?|template|conventions|guide|checklist|ideas|brainstorm|research|context|requirements|spec|design)\W*$|(?:盘点|清单|记录|报告|进度|总结|调研|提示词|盤點|清單|記錄|報告|進度|總結|調研)$/i;

/** In a folder of prompts, `write-plan.md` tells an agent how to write one. */
export const AMONG_PROMPTS =
  /^(?!.*(?:plans?|planning|specs?|changes|tracks)\/)(?:.*\/)?(?:commands|prompts|agents|skills)\//i;

/** A title that says what the file is, before or after what it is about. */
export const PLAN_TITLE = /^plan\s*:|\bplan$/i;
export const OTHER_KIND_TITLE =
  /^(?:\w+ )?(?:review|audit|hand-?off|notes?|prompt|retro(?:spective)?|rca)(?:\s*:| [-–—] | of\b)|\bplans? (?:index|tracker)$/i;

/** A title that only a plan gives to a part of itself. "Summary" and "Overview" head notes just as well. */
export const PLAN_PART =
  /^[^\p{L}]*(?:goals?|objectives?|purpose|(?:implementation )?(?:steps|tasks)|verification|(?:acceptance|success) criteria|目标|目標|步骤|步驟)\W*$/iu;

/** Text that was left to be filled in. */
export const LEFT_BLANK =
  /^(?:[\s\p{P}\p{S}]|tb[dac]|todo|wip|x{3}|to be (?:determined|decided|defined|done|written|added)|coming soon|(?:fill in )?later|待定|待补充|待補充|未定|미정)*$/iu;
/** A template's slot, such as "[describe the goal]". */
export const SLOT = /^\W*(?:\[[^\]]+\]|<[^>]+>|\{[^}]+\})\W*$/;

/** Where finished plans are kept. */
export const ARCHIVE_FOLDER = /(^|\/)_?(archived?|archives|completed?|done|finished|implemented|shipped)\//i;

/** Signs of a plan in a file that has not been parsed. */
export const TITLED_PLAN = /^# .*\b(?:exec)?plan\b/im;
export const LAYS_OUT_WORK = /^\s*[-*] \[[ xX]\]|^#{2,3} .*\b(?:steps?|tasks?|phases?)\b/im;
