// How plans write commands, and speak of scripts, tests and installing.

/** Tags whose lines are commands, although nothing marks them as code. */
export const COMMAND_TAG = /^(?:automated|verify|verification|command|run)$/;
/** What makes the words after it a command, in running text. */
export const BEFORE_COMMAND = /\b(?:re-?)?(?:run|execute):? $/i;
/** These show that a command has run on into a sentence. */
export const ENGLISH =
  /^(?:a|an|the|and|or|to|in|into|on|at|of|for|from|with|without|as|if|when|then|before|after|first|again|once|so|but|is|are|was|will|should|must|can|does|has|works?|fails?|failed|succeeds|pass(?:es|ed)?|exits|returns|shows|completes?|inside|via|that|which|it|sure|still)$/i;
/** An apostrophe that opens no quotation. */
export const CONTRACTION = /(?<=\p{L})'(?=(?:s|t|re|ll|ve|d) )/gu;

/** A sentence that adds the script which it names. */
export const ADDS_SCRIPT =
  /\b(add|creat|new|defin|introduc|expos|renam|wire|giv|teach)\w*\b.{0,120}\b(scripts?|targets?|recipes?|tasks?|commands?|Makefile|package\.json)\b|(新增|添加|追加|추가)/is;
/** A sentence that adds scripts without naming them. */
export const ADDS_SCRIPTS =
  /\b(add|creat|new|defin|introduc|updat|renam)\w*\b[^.]{0,80}\b(scripts|targets|recipes)\b(?!\/)/i;
/** A sentence that adds tests, whose names it may not give. */
export const WRITES_TESTS =
  /\b(?:add|writ|creat|new|extend|implement|port|renam|mov|scaffold)\w*\b[^.]{0,80}\b(?:tests?|specs?|cases?|coverage|benchmarks?)\b|\bTDD\b|^(?:unit[- ])?test (?!(?:with|using|by|via|it|commands?|manually)\b)[a-z]|(?:新增|添加|编写|补充|追加|추가).{0,30}(?:测试|テスト|테스트)|(?:テスト|테스트).{0,9}(?:追加|추가)/i;

/** What comes after one of these is installed only in a story. */
export const INSTALL_EXAMPLE =
  /\be\.?g\b|\bfor (?:example|instance)\b|\b(?:examples?|such as|suppose|imagine|given|fixtures?|samples?|typos?|fake|bogus|made-up|invented|hypothetical|non-?existent|rejected|considered)\b|例如|比如|例えば|например/i;
/** Anywhere in its clause, these deny an install. "If it is not there" denies none. */
export const INSTALL_DENIED =
  /n['’]t\b|\b(?:(?<!\bif (?:\w+ ){0,3})not|no|never|nor|avoid\w*|without|instead of|than|remove[sd]?|drop(?:s|ped)?|delete[sd]?|stop\w*)\b|不要|不需要|无需|(?:^|\s)не\s/i;
export const INSTALL_DENIED_AFTER =
  /^[^,]{0,40}?\b(?:fails?|failed|errors?|404s?|(?:does|did)(?: not|n['’]t) exist|(?:is|was|are) (?:not|no longer|rejected|unnecessary)|rejected|not needed)\b/i;
export const INSTALL_CLAUSE_END = /, (?!§)| [—–-] |\b(?:but|then|so)\b/;
/** In "`npm install cart` keeps working", the command is spoken of and not given. */
export const SPOKEN_OF = /^\W{0,2}(?:keeps?|still|continues?|remains?|works?|will|would|should|must|becomes?)\b/i;
/** What users of the project will type is the product, not a step of the plan. */
export const FOR_OTHERS =
  /\b(?:users?|consumers?|customers?|readme|docs|documentation|publish\w*|released?|message|prints?|hint|suggests?|output)\b/i;

/** What people call scripts, and no package calls its program. */
export const USUAL_SCRIPTS =
  /^(?:test|lint|build|dev|start|check|format|fmt|type-?check|check-types|e2e|coverage|preview|generate|validate|verify)$/;

/** Commands that may give a package.json new scripts. */
export const WRITES_PACKAGE_JSON = /\b(?:npm|pnpm|yarn|bun) (?:create|init|pkg set)\b|\bcreate-[a-z]+-app\b/;
