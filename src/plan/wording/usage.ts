// What plans say of a name's callers and parameters. These read a sentence in which each name is reduced to §.

const NOUNS = "function|method|class|helper|constant|type|interface|struct|enum|field|component|hook|module|file";
const NOUN = `(?:(?:${NOUNS}) )?`;
/** What may stand between a name and what is said of it: "`x` constant at line 12 is", "`x`: ". */
const SUBJECT = `^\\s*(?:\\([^()]*\\) )?${NOUN}(?:(?:at|on) lines? [\\d-]+ |in § )?[:,—–(-]* ?(?:which |it )?`;
const IS = "(?:is |are )?(?:now |currently |completely |entirely )?";
const USED = "(?:called|used|referenced|imported|invoked)";
const after = (source: string) => new RegExp(SUBJECT + source, "i");

export const UNUSED_AFTER = after(
  `(?:${IS}(?:unused|dead code|(?:never|no longer) ${USED}|not ${USED} anywhere)|has (?:no|zero) (?:callers|users|references|usages))(?! (?:in|by|from|for|as|outside|when|if|with|on|directly|import|param|arg))\\b`,
);
/** In "`total` in `cart.ts` is unused" and "the import of `total` is unused", the words are not about the last name. */
export const IN_A_PHRASE = /\b(?:in|of|from|on|at|to|for|imports?|param(?:eter)?|arg(?:ument)?|prop)(?: the)? $|\($/i;
/** What may follow a name that is removed whole. "Delete the `Tag` rows" and "remove `Tag` from the imports" leave it. */
export const AFTER_WHOLE = new RegExp(
  `^\\s*(?:(?:${NOUNS})s?\\b ?)?(?:$|[^\\w\\s]|(?:from|in) (?:the file )?§|(?:and|or|to|into|with|as|since|because|which|entirely|completely|too|at|lines?|once|after|now)\\b)`,
  "i",
);
/** In "clean up the file, raise `Timeout`", the name belongs to the next verb. */
export const NEXT_CLAUSE = /, (?!and |or |the )\w+ $/i;
export const UNUSED_BEFORE = /\b(?:unused|dead) (?:function |method |class |helper |constant |type )?$/i;
/** After "unused `x`", these make it a local matter. */
export const LOCAL_NOUN = /^(?:[\s,§]|and\b)*(?:import|param|arg|var|prop|field|local|re-?export|from|in\b)/i;
export const ONLY_FROM = after(
  `(?:${IS}(?:only ${USED}|${USED} only)|has (?:only )?(?:one|a single) caller,?) (?:from|in|by|inside|within)\\b`,
);
export const NOT_YET = after(
  "(?:does(?: not|n['’]t) (?:(?:yet|currently) exist|exist (?:yet|today))|is not (?:yet defined|defined yet))\\b(?! (?:in|on|at|as|for)\\b)",
);

/** The words around a function say that its callers must change. */
export const NEW_SIGNATURE =
  /\b(?:(?:remove|drop|delete)\b[^.§]{0,25}§? ?(?:param(?:eter)?|arg(?:ument)?)s?\b|(?:required|mandatory)\b[^.]{0,25}\b(?:param(?:eter)?|arg(?:ument)?)s?\b)[^.]{0,20}\b(?:to|from|on|of)(?: the)? $/i;
/** "Add a `Fatal` variant to the" */
export const NEW_CASE = /\badd\b[^.]{0,30}\b(?:variant|case|member|value)s? (?:§ )?to(?: the)?(?: enum)? $/i;
/** A step that expects its check to fail, as the first half of test-driven work does. */
export const EXPECTS_FAILURE = /\b(?:fail(?:s|ing|ure)?|RED|xfail|skipped)\b|\.(?:skip|todo)\b/i;
/** A step that ends when something which it runs succeeds. */
export const EXPECTS_SUCCESS = /\brun\b.{0,120}\b(?:pass(?:es)?|succeeds|green|compiles|no errors)\b/i;
/** Before "Task 3", these make it another plan's. */
export const OTHER_PLAN =
  /(?:\b(?:plan|story|phase|epic|spec|pr|issue|rfc|adr|wave|milestone|part|stage)\b|\d|§)[^.]{0,12}$/i;
export const OF_OTHER_PLAN = /^[\s,]*(?:of|in|from|\()/i;
