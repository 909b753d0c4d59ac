// The small words of English grammar that the sentence reader relies on.

/** All up to the start of a clause, and the numbers and tags that label a task. */
export const BEFORE_ORDER =
  /^.*(?:[,，:：;(§—–+]|\b(?:and|then|to|will|must|should|also|we)\b)|\[[^\]]*\]|\b[A-Z]+\d+/gs;
export const CLAUSE_END = / [—–-] |,? (?:but|so|then) |\)/g;
export const MODAL = /\b(?:will|must|should|needs?|has|have)\b/;
/** Those of the `exists` keywords that say so of the name before them. */
export const STATES_PRESENCE = /^(?:already|current|exist|defined|located|lives|[^a-z])/i;
/** In "DELETE /carts/:id", what follows is a route. */
export const HTTP_METHOD = /\b(?:GET|POST|PUT|PATCH|DELETE) $/;
export const REPLACES = /^(?:replac|替换|替換)/i;
export const RENAMES = /^(?:renam|mov|relocat|重命名|改名|移动|переимен|перейменув|renom|umbenenn)/i;

/** All that stands before a name, where "change" can only be a verb. */
export const PLAIN_ORDER = /^\W*(?:in §,? )?change (?:the )?$/i;
/** Verbs that only a programmer does to a name, unlike "update" and "change". */
export const CHANGES_CODE = /^(?:modify|edit|refactor|extend|rewrite|rework|simplify|rename|move)$/i;
/** The writer takes back what came just before: "modify `x` - actually, update `y`". */
export const RETRACTS = /^[^§]{0,40}?[—–.,;(-]\s*(?:actually|wait|no wait|scratch that|or rather|correction)\b/i;

const CODE_NOUN =
  "function|method|class|type|struct|interface|helper|constant|component|hook|model|enum|field|property|variant|schema|trait";
/** Between a symbol and the file that it is in: "`total` function in `cart.ts`". */
export const IN_FILE = new RegExp(
  `^\\s*(?:(?:${CODE_NOUN})\\s*)?(?:,? ?(?:which |that )?(?:is |are )?(?:already )?(?:(defined|declared|lives) )?(?:in|at|from)\\s+|\\(\\s*(?:in\\s+)?)$`,
);
/** A name, as `§`, that the words beside it call code. */
export const CALLED_CODE = new RegExp(`\\b(?:${CODE_NOUN})s?:? §|§(?:\\(| (?:${CODE_NOUN})\\b)`, "i");
export const CODE_NOUN_FIRST = new RegExp(`^ (?:${CODE_NOUN}|rule|target|script|task|recipe|flag|option|parameter)\\b`);
/** Between a new symbol and the file that it is added to. */
export const INTO_FILE = new RegExp(`^\\s*(?:(?:${CODE_NOUN})\\s+)?(?:in)?to\\s+$`);
/** Between a file and a symbol of it: "`cart.ts`'s `total`". */
export const FILE_HAS = /^\s*(?:'s|的|の|\(|[:—–-])\s*$/;
export const BECOMES = /^\s*(?:→|->|=>|to|into)\s*$/;
export const LINES_AFTER =
  /^[\s,(（]*(around|about|near|approx\.?|at|on)?\s*(~)?\s*(?:(?:lines?\s*(~)?|L)(\d[\d,\sL–-]*)|(?:第|(?=\d+[–-]\d))\s*(\d[\d–-]*)\s*行)/i;
/** Of the words that LINES_AFTER allows before a line: around, about, near and approx. */
export const ROUGHLY = /^(ar|ab|ne|ap)/i;
export const LINE_COLUMN = /^(?:lines?|line (?:no\.?|numbers?|range)|行号)$/i;

const PLACE = "repo(?:sitory)?|project|codebase|clone|checkout|fork";
const OURS = "this|the|our|its|same|current|main|whole|entire|a|per|each|every|of|in|at|to|and|for|from";
/** Puts what a sentence or a heading names outside this repository, or in an earlier version of it. */
export const ELSEWHERE = new RegExp(
  [
    `\\b(?:sibling|separate|other|another|external|different|companion|upstream|downstream|reference) (?:[\\w§/-]+ )?(?:${PLACE})s?\\b`,
    `\\b(?:in|from|of) (?:the )?(?!(?:${OURS})\\b)[\\w§/-]+ (?:repo(?:sitory)?|codebase)\\b(?![ -](?:layer|class|pattern|method|root|interface|file|test))`,
    "\\b(?:in|from|of) (?:the § project|that (?:repo|repository|clone|checkout))\\b",
    "\\b(?:prior|previous|earlier|original|reference) (?:implementation|version|release|codebase)\\b",
    "\\b(?:upstream|third-party|node_modules|site-packages|standard library|stdlib|built-in)\\b",
    "上游|第三方|另一个仓库",
  ].join("|"),
  "i",
);
/** "The ORM's `cart.ts`" is not ours. */
export const POSSESSOR =
  /\b(?:(?!(?:it|let|that|there|today|here|repo|project|app|plan|task|step|phase)\b)\p{L}+['’]s\s+|(?:their|your) own (?:§,? (?:and |or )?)*)$/iu;
/** A label or a column that says which repository something is in. */
export const REPOSITORY_LABEL = /^\W*repo(?:sitory)?\W*(?::|$)/i;
export const THIS_REPOSITORY = /\b(?:this|here|current|same)\b/i;
/** "Give `Cart` a `discount()` method" brings the method in. */
export const INDEFINITE = /\ban? $/;
/** "**File**: `a.ts`", and on the next line "**Changes**: Update the total". */
export const FILE_LABEL = /^\W*file\W*$/i;
export const CHANGES_LABEL = /^\s*\n\W*changes?:\s*(.*)/i;
/** A line of a diff or of a listing of changes that adds a file. */
export const ADDED_FILE =
  /^--- \/dev\/null\n\+\+\+ (?:b\/)?(\S+)|^[ \t]*(?:A|new file:)[ \t]+(\S+)(?:[ \t]+[#(-].*)?$/gm;

/** The plan calls the work optional, or left out. */
export const OPTIONAL =
  /[(（](?:(?:if|or)\b|[或若如])|[([]optional\b|^\W*optional(?:ly\b|:)|\bif (?:needed|necessary|required|applicable|desired)\b|\bas needed\b|如果需要|如需|可选/i;
const MEMBER_NOUN = "(?:method|field|property|member|case|variant)";
/** Between a member and its type: "`total` method of `Cart`". */
export const OF_TYPE = new RegExp(`^ ${MEMBER_NOUN} (?:of|on) (?:the )?(?:existing )?$`);
/** Between a type and its member, and after the member: "`Cart` already has a `total` method". */
export const TYPE_HAS = /^(?:['’]s| (already |currently )?(?:has|exposes|provides) (?:an?|the))(?: existing)? $/;
export const AFTER_MEMBER = new RegExp(`^ ${MEMBER_NOUN}\\b`);

/** The end of a sentence or a table cell. A line that ends in a word such as "in" or "the" is only wrapped. */
export const SENTENCE_BREAK =
  /(?<!\b(?:e\.g|i\.e|etc|vs|cf))[.!?;](?:\s|$)|[。；！？]| \| |\n(?<! (?:in|into|to|from|of|on|at|with|the|an?|and|or|not?)\n)(?=[A-Z@<]|§+\s*(?:\n|$))/g;
