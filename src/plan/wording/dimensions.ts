// The words behind the dimensions that code can check.

/** A stretch of work that is large enough to need its own test. */
export const MILESTONE_TITLE = /^\P{L}*(?:x\]\s*)?(?:phase|milestone|stage)(?:\s*\d+[a-z]?|\s+[A-Z])\b/iu;
export const SAYS_HOW_TO_TELL =
  /test|verif|validat|accept|success|criteri|\bcheck|confirm|\bexpect|assert|\bdone\b|smoke|\bQA\b|\bpass|ensure/i;
export const UNDECIDED = /\bTBD\b|NEEDS CLARIFICATION|\b[Tt]o be (?:determined|decided)\b|\?\?\?/;
export const ABOUT_MARKERS = /\b(?:no|not|any|all|without|resolved?|placeholders?|markers?|unknowns)\b/i;
export const HOME_FOLDER =
  /(?:(?<![\w/.])\/(?:Users|home)\/|\b[A-Z]:\\Users\\)(?!(?:user|me|you|name|runner|node)\b)\w[\w.-]*[/\\]/;
export const SCHEMA_CHANGE =
  /\b(?:alter table|drop (?:table|column)|backfill (?:\w+ ){0,2}(?:rows|records|columns?|tables?)|(?:create|add|write|run|apply|generate) (?:an? |the )?(?:new )?(?:database|db|schema|sql|data) migration)/i;
export const UNDOES =
  /roll(?:s|ed|ing)?[ -]?back|\brevert|reversib|\bundo|\bdown(?:grade)?\b|\brestor|\bbackup|回滚|回滾|ロールバック|롤백|откат/i;
