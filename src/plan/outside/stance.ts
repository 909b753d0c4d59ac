import { sentenceAround } from "../reading/sentence.js";
import { readAside } from "../reading/voice.js";
import type { Block } from "../types.js";

/** Whether the plan means to install a thing: plainly, perhaps, or not at all. */
export type Stance = "firm" | "tentative" | "none";

const EXAMPLE =
  /\be\.?g\b|\bfor (?:example|instance)\b|\b(?:examples?|such as|suppose|imagine|given|fixtures?|samples?|typos?|fake|bogus|made-up|invented|hypothetical|non-?existent|rejected|considered)\b|例如|比如|例えば|например/i;
const NEGATION =
  /n['’]t\b|\b(?:not|no|never|nor|avoid\w*|without|instead of|rather than|than|remove[sd]?|drop(?:s|ped)?|delete[sd]?|stop\w*)\b|不要|不需要|无需|(?:^|\s)не\s/i;
const DENIED_AFTER =
  /^[^,]{0,40}?\b(?:fails?|failed|errors?|404s?|(?:does|did)(?: not|n['’]t) exist|(?:is|was|are) (?:not|no longer|rejected|unnecessary)|rejected|not needed)\b/i;
/** In "`npm install cart` keeps working", the command is spoken of and not given. */
const SPOKEN_OF = /^\W{0,2}(?:keeps?|still|continues?|remains?|works?|will|would|should|must|becomes?)\b/i;
/** What users of the project will type is the product, not a step of the plan. */
const FOR_OTHERS =
  /\b(?:users?|consumers?|customers?|readme|docs|documentation|publish\w*|released?|message|prints?|hint|suggests?|output)\b/i;

/** Reads the sentence around a span of a block; for code, the sentence that introduces it. */
export function stanceAt(block: Block, start: number, end: number): Stance {
  if (readAside(block)) return "none";
  const lead = block.leads.at(-1) ?? "";
  const introduction = () => sentenceAround({ ...block, text: `${lead} ` }, lead.length, lead.length);
  if (block.kind === "code") return stanceOf(introduction());
  const own = stanceOf(sentenceAround(block, start, end));
  return own === "firm" && /[:：]$/.test(lead) ? stanceOf(introduction()) : own;
}

function stanceOf({ before, after }: ReturnType<typeof sentenceAround>): Stance {
  // "If it is not there, run ..." denies nothing in the clause that counts.
  const clause = before.text.replace(/\([^()]*\)/g, "").split(/, (?!§)| [—–-] |\b(?:but|then|so)\b/);
  const denied = NEGATION.test(clause.at(-1)?.replace(/\bif (?:\w+ ){0,3}not\b/i, "") ?? "");
  if (denied || EXAMPLE.test(before.text) || DENIED_AFTER.test(after.text)) return "none";
  const hedged = before.keywords.some(({ role }) => role === "hedge" || role === "not" || role === "suppose");
  return hedged || SPOKEN_OF.test(after.text) || FOR_OTHERS.test(before.text) ? "tentative" : "firm";
}
