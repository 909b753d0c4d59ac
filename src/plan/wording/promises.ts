// What tells an order whose result stays in the repository from a description, an option or a part of a thing.

/** What may stand before an order: a label, a task's number and tags, and a few small words. */
export const BEFORE_IMPERATIVE =
  /^[^:：]{0,30}[:：]|^\W*[Ii]n §,|\[[^\]]*\]|\b[A-Z]{1,2}\d+\w?|\b(?:[Tt]hen|[Aa]lso|[Ff]irst|[Ff]inally|[Nn]ext|[Ww]e|I|will|have|[Aa]n?)\b/g;
/** Verbs of what a program does when it runs, and the forms that describe rather than order. */
export const DESCRIBES =
  /^(?:(?:auto-)?generat|emit|sav|stor|persist|record|captur|produc|output|artifact|accept|provid|expos|export|initiali[sz]|commit|build|gain|grow|becom|named|called|[a-z]+(?:s|ing)$)/i;
/** "The installer will:" leads a list of what a program does, unlike "We will:" or "This plan will:". */
export const LEADS_BEHAVIOUR =
  /(?<!\b(?:we|I|you)|(?:^|[.,] )(?:this|the) (?:plan|change|phase|task|work|PR)) (?:will|would|should|must)(?: now| then)?:\s*$/i;
/** What follows a name that is the verb's whole object, unlike "`a.ts` imports" or "`cart_total` checks". */
export const WHOLE_OBJECT =
  /^\s*(?:$|[^\p{Script=Latin}\s§的中里の의'’]|(?:and|with|without|instead|rather|once|where|by|beside|alongside|based|defining|holding|that|which|to|for|in|as|at|under|from|so|if|containing|covering|using|implementing|exporting|entirely|completely|file|module|script|folder|directory|function|method|class|type|struct|interface|helper|constant|component|hook|enum)\b)/iu;
/** After a name, these doubt what follows them and not the name. */
export const CONTRASTS = /^(?:without|instead of|rather than)$/i;
export const AS_DEPENDENCY = /^\s*(?:as|to) (?:an? |the )?(?:\w+ )?(?:dependenc|librar|submodule)/i;
/** The verbs of "Create the cart model in `src/cart.py`". */
export const WRITES_CODE = /^(?:create|write|implement)$/i;
/** Before and after a name that is to be defined, and not only used. */
export const DEFINES = /\b(?:function|method|class|helper|implement|define)\W*$/i;
export const DEFINED = /^\W*(?:function|method|class|helper)\b(?! call)/i;
/** After a member: "from `Cart`", "method to the `Cart` class". */
export const OF_TYPE = /^\W*(?:\w+ )?(?:from|to|on|in|of) (?:the )?(?:\w+ (?=`))?`?([A-Z]\w+)(?![\w/'-]|\.\w|`?['’]s)/;
export const TEST_LABEL = /^\W*tests?(?: files?)?\s*[:：]\s*$/i;
export const ADDS_TESTS = /\badd\b.*\btests?\b.*\b(?:in|to)\s+$/i;

/** After a name: only a use of it goes. In Chinese, the name may only open a longer object. */
export const A_USE =
  /^(?:[\s,§]|and\b)*(?:import|reference|call|usage|use|entry|entrie)s?\b|^\s*(?!文件|目录|函数|方法|组件|模块|脚本|[类和及与到为至])\p{Script=Han}/iu;
/** What is cleaned up usually stays. */
export const TIDIES = /^(?:clean|清理)/i;
/** After a file: it leaves a list, and stays where it is. */
export const OUT_OF = /^(?:[\s,§]|and\b)*from\b/i;
/** A label under which whole files are listed, unlike "Remove the old routes". */
export const REMOVED_FILES =
  /^(?:\P{L}|files?\b|to\b|be\b)*(?:delet|remov|删除|削除)\p{Script=Latin}*(?:\P{L}|(?:the|these|old|unused|files?)\b|的|文件)*$/iu;

const LEFT_OUT =
  "skipped|deferred|postponed|cancell?ed|descoped|dropped|obsolete|superseded|not (?:needed|required|done|implemented|created)|no longer needed|won't (?:do|fix)|n/a";
const STAYS = "kept|retained|left in place";
const OPTIONAL = "(?:optional|nice.to.have|stretch(?: goal)?)(?! (?!and|for|if)[a-z`])";
/** A remark on a task, as in "(skipped)" or "- not needed". In "dropped codes are logged", the word describes the work. */
export const SET_ASIDE = new RegExp(
  `(?:^|[(（[—–.;:→|]|\\s-)\\W{0,4}(?:this )?(?:(?:file|task|step|test|it) )?(?:is |was )?(?<word>${LEFT_OUT}|${STAYS}|${OPTIONAL})\\b(?! \\w+s are )|^\\s*[-*+] \\[(?:[ x]\\]\\\\?\\*(?!\\*)|[-~]\\])|保留|任意`,
  "im",
);
/** Such a remark excuses only a removal. */
export const ONLY_STAYS = new RegExp(`^(?:${STAYS})$`, "i");
/** After a file, wherever it stands: "`a.ts` was not needed". */
export const FILE_SET_ASIDE = new RegExp(
  `^\\W{0,3}(?:is|was|has been) (?:now )?(${LEFT_OUT}|${STAYS}|${OPTIONAL})\\b`,
  "i",
);
/** "Step 2 is optional", wherever it stands. */
export const STEP_SET_ASIDE = new RegExp(
  `\\b((?:task|step|phase) \\d+(?:\\.\\d+)*[a-z]?) (?:is|was|has been|can be|may be) (?:now )?(${LEFT_OUT}|${OPTIONAL})\\b`,
  "gi",
);
/** An archived plan that says at its top that it was put away undone. */
export const SHELVED =
  /\b(?:historical|abandoned|shelved|obsolete|parked|paused|deferred|postponed|on hold|blocked|partial(?:ly)?|(?:not|never) (?:implemented|built|pursued|started|shipped))\b/i;

/** An archive for old pages of every kind, which calls none of them finished. */
export const ATTIC = /^(?:docs?\/)?_?archived?s?\/[^/]+$/i;

/** The plan asks for no more than a shell. */
export const WANTS_STUB =
  /\b(?:(?:empty|blank)(?= *(?:$|[^\w ]|for now|(?:\w+ )?(?:file|function|method|body|class|module|implementation|package|component)))|stub\w*|placeholders?|skeletons?|scaffold\w*|touch|no-?op|abstract|interface|protocol|trait|todo|not ?implemented\w*)\b|占位|空/im;
/** The verbs with which a summary reports work. */
export const REPORTS_MADE = /^(?:added|created|introduced|implemented)$/i;
export const REPORTS_REMOVED =
  /^\W*(?:(?:I|we|this \w+) )?(?:have |also )?(?:removed|deleted) (?:the |old |unused |file )*$/i;
export const TESTS_PASS = /\btests? (?:are |now |all |still )*(?:pass(?:es|ed|ing)?|green)\b/i;
export const NAMES_SUCCESSOR = /\b(?:super[sc]eded|replaced)\b[^.\n]{0,30}\bby\W+\w/i;
export const HAS_SUCCESSOR = /super[sc]eded|replaced/i;
/** A team that writes these very words keeps its statuses. "Draft" is what a template left there. */
export const KEPT_STATUS = /not.implemented/i;

/** Words of a name that say nothing about what it is for. */
export const FILLERS =
  "get set is has new add make create build run do use on handle apply compute calculate parse load read write update check find fetch render process to from for of by with and or all test tests spec";
/** Names that so many folders have that only the folder tells them apart. */
export const COMMON_STEM =
  /^(?:index|main|mod|lib|page|route|layout|readme|__init__|spec|skill|package|types?|utils?|config|schema)$/i;
/** Top folders that any repository may be about to gain. Another may be a repository's name. */
export const USUAL_TOP =
  /^(?:src|lib|apps?|packages|crates|services|internal|cmd|pkg|api|server|client|web|backend|frontend|components|tests?|__tests__|e2e|specs?|docs?|scripts|tools|examples|config|db|migrations|\.[\w-]+)\//i;
