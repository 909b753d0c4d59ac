const comment = (words: string) => new RegExp(`^\\s*(?://|#|/\\*)\\W*(?:${words})`, "i");

/** A comment that sets the code after it apart, as old or as wrong. */
export const CONTRAST = comment(
  "(?:before|old|was|previously|current(?:ly)?|from|bad|wrong|incorrect|don't|do not|not|never|instead of|remove|delete|replace|change|find)\\b(?! \\S+\\.\\w)|❌|修改前|変更前|변경 전",
);
/** A comment that ends such a part. */
export const CONTRAST_ENDS = comment(
  "(?:after|new|now|good|correct|right|to|with|becomes|add|proposed)\\b|✅|修改后|変更後|변경 후",
);
/** Words over a block of "current" code which say that it is not today's after all. */
export const NOT_YET =
  /\b(?:after|once|new|will|planned|proposed|target|expected|creat(?:es?|ed)|add(?:s|ed)?|extend(?:ed)?|updated?|modif(?:y|ied)|implement|replace|rewrite|refactor|change|rename|produces?|provides?|to be|(?:plan|phase|wave|task) \d)/i;
/** Words over a block which say that it only sketches, or shows a pattern. */
export const SKETCH =
  /\b(?:pseudo-?code|sketch|illustrative|roughly|something like|conceptual(?:ly)?|hypothetical|e\.g\.|for example|example|simplified|pattern|shape)/i;
/** Words before a block which say that all that it defines is new. */
export const ADDS_DEFINITION =
  /\b(?:add|append|create|introduce)\s+(?:a|an|the|this|these|the following)\s+new\s+(?:\w+\s+)?(?:function|helper|class|type|interface|struct|enum)/i;
/** Words before a code span which say that it is a signature of today. */
export const CURRENT_SIGNATURE =
  /\b(?:(?:current|existing|present) (?:\w+ )?signature|signature (?:today|is currently)|currently (?:declared|defined) as)\b/i;
/** "Import `a` and `b` from `module`" */
export const IMPORT_IN_WORDS = /\bimports? ((?:`\w+`(?:,? and |, )?){1,20}) from `([\w@~#$./-]+)`/gi;
/** Words that tell of a change to what a function takes or a type holds. */
export const RESHAPES =
  /\b(?:param(?:eter)?s?|arg(?:ument)?s?|kwargs?|signatures?|accepts?|takes?|optional|overloads?|refactor|rewrite|extend|update|change|modify|add|remove|drop)\b|参数|签名|引数|인자/i;
/** Those of them that can only be about parameters. */
export const PARAMETERS =
  /\b(?:param(?:eter)?s?|arg(?:ument)?s?|kwargs?|signatures?|overloads?)\b|参数|签名|引数|인자/i;
/** Words just before a name which say that the plan brings it in. */
export const BRINGS_IN =
  /(?:\b(?:add|export|expose|define|implement|introduce|write|create|extract|move|give|gain|new)\w*(?:\W+(?!call|use|import|test)\w+){0,4}|新增|添加|追加|추가)\W*$/i;
/** A line that may have a tool write a module, or declares one as Rust does. */
export const RUNS_GENERATOR = /\bnpx |\bdlx |\bbunx |shadcn|\bmod /;
/** What people call the modules that a build writes. */
export const GENERATED_MODULE = /(?:^|[/_.])(?:gen|generated|proto|pb|ent|sqlc|mocks?|docs)(?:$|[/_.])|_pb2/;
/** A comment by which the author doubts a line of code. */
export const HEDGE =
  /(?:\/\/|#|\/\*).*\b(?:adjust|adapt|verify|confirm|check (?:if|whether|the|actual)|assum\w+|if (?:it )?(?:exists|available|needed)|or (?:similar|equivalent|wh\w+ever)|hypothetical|TBD)\b/i;
/** Code that is meant to fail, as in a test that an old name is gone, or that has a fallback. */
export const MAY_FAIL =
  /\braises\(|assertRaises|\btry:|@ts-(?:expect-error|ignore)|toThrow|\bas (?:any|never)\b|type: ignore/;

/** A comment that says which file a sample is from: `// file: src/cart.ts`. */
export const FILE_COMMENT =
  /^\s*(?:\/\/|#|--|\/\*|<!--)\s*(?:(?:file|in|from|path):?\s+)?(\S+?):?(?:\s+[(—–-].*|\s*\*\/|\s*-->)?$/i;

/** What stands before the name of the module that a generator writes: `npx shadcn add checkbox`. */
export const GENERATOR_VERBS = "add|generate|install|create|new|mod";
