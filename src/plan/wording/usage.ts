// What plans say of a name's callers and parameters. These read a sentence in which each name is reduced to §.

const NOUNS = "function|method|class|helper|constant|type|interface|struct|enum|field|component|hook|module|file";
const NOUN = `(?:(?:${NOUNS}) )?`;
/** What may stand between a name and what is said of it: "`x` constant at line 12 is", "`x`: ". */
const SUBJECT = `^\\s*(?:\\([^()]*\\) )?${NOUN}(?:(?:at|on) lines? [\\d-]+ |in § )?[:,—–(-]* ?(?:which |it )?`;
const IS = "(?:is ?|are ?)?(?:now |currently |completely |entirely )?";
const USED = "(?:called|used|referenced|imported|invoked)";
const after = (source: string) => new RegExp(SUBJECT + source, "i");

export const UNUSED_AFTER = after(
  `(?:${IS}(?:unused|dead code|(?:never|no longer) ${USED}|(?:not|n['’]t) ${USED} anywhere(?! else))|has (?:no|zero) (?:callers|users|references|usages))(?! (?:in|by|from|for|as|outside|when|if|with|on|directly|import|param|arg))\\b`,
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
export const UNUSED_BEFORE = new RegExp(
  `(?:\\b(?:unused|dead) ${NOUN}|^\\W*(?:nothing|nobody|no one|no code) (?:currently )?(?:calls|uses|imports|references) )$`,
  "i",
);
/** After "unused `x`", these make it a local matter. */
export const LOCAL_NOUN = /^(?:[\s,§]|and\b)*(?:import|param|arg|var|prop|field|local|re-?export|from|in\b)/i;
export const ONLY_FROM = after(`(?:${IS}(?:only ${USED}|${USED} only)) (?:from|in|by|inside|within)\\b`);
export const ONE_CALLER = after(
  "has (?:only |exactly )?(?:one|a single) (?:caller|call site|user)\\W+(?:(?:in|from|at) )?§",
);
export const ONLY_CALLER_BEFORE = /\b(?:only|sole) (?:callers?|call sites?|users?|consumers?) of $/i;
export const NOT_YET = after(
  "(?:does(?: not|n['’]t) (?:(?:yet|currently) exist|exist (?:yet|today))|is not (?:yet defined|defined yet))\\b(?! (?:in|on|at|as|for)\\b)",
);

export const NONE_BEFORE = /\bthere(?: is|['’]s) (?:currently )?no $/i;
export const NONE_AFTER = new RegExp(`^ ${NOUN}(?:yet|today)\\b`, "i");

/** The words around a function say that its callers must change. */
export const NEW_SIGNATURE =
  /\b(?:(?:remove|drop|delete)\b[^.§]{0,25}§? ?(?:param(?:eter)?|arg(?:ument)?)s?\b|(?:required|mandatory)\b[^.]{0,25}\b(?:param(?:eter)?|arg(?:ument)?)s?\b)[^.]{0,20}\b(?:to|from|on|of)(?: the)? $/i;
/** It gains a parameter, which breaks its callers in a language that has no optional ones. */
export const NEW_PARAMETER =
  /\badd\b[^.]{0,30}\b(?:param(?:eter)?|arg(?:ument)?)s? (?:§ )?to(?: the)? $|\bchange the signature of $/i;
export const NEW_PARAMETER_AFTER = after(
  "(?:to |will |now |also )*(?:takes?|accepts?|gains?|gets?) an? (?:extra|additional|new|second|third)\\b",
);
export const KEEPS_CALLS = /\b(?:optional|variadic|overload|default)/i;
/** "Extend `Level` with a `Fatal` variant" */
export const NEW_CASE_AFTER = after("(?:with|gains|gets) (?:an?|the) (?:new )?(?:§ )?(?:variant|case)\\b");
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

/** Most blocks say none of this, and are spared the patterns above. */
export const MAY_SPEAK_OF_USAGE =
  /unused|dead|\bonly\b|caller|never|no longer|\bnot\b|n['’]t|\bno\b|noth|nobody|sole|call site|signature|param|arg|variant|case|enum|`[\w.]*\([^`]*`/i;
