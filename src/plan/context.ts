import { memoizeRecent } from "../core/collections.js";
import { asObject, isVerb, type Named, REACH, reading } from "./reading.js";
import { type Cue, NAME, type Words, wordCount, wordsOf } from "./sentence.js";
import type { Block, Reading } from "./types.js";
import { findAsides } from "./wording/cues.js";

/** "Files to modify" is a label; a longer text is a sentence about something else. */
const LABEL_WORDS = 3;

const isAction = (cue: Cue) => isVerb(cue) && cue.role !== "use";
const isLabel = ({ text }: Words) => wordCount(text) <= LABEL_WORDS && !text.includes(NAME);

/** The reading that a name takes from its table, its list or its headings. `opens` if nothing is said before it. */
export function readContext(block: Block, offset: number, opens: boolean, named: Named): Reading | undefined {
  const row = readRow(block, offset, named);
  if (row) return row;
  // The plan's title speaks of the whole work, not of any one name.
  const headings = block.headings.slice(1).slice(-2);
  for (const text of [...block.leads.toReversed(), ...headings.reverse()]) {
    const found = readTitle(text, named, opens && (block.listed === true || block.kind === "row"));
    if (found?.intent === "create" && !opens) return reading("possible", false, found.why);
    if (found) return opens || (found.intent === "exists" && named === "path") ? found : undefined;
  }
  return undefined;
}

/** An action in another cell speaks of the row's first name; a column's header speaks of all that is under it. */
function readRow({ cells = [] }: Block, offset: number, named: Named): Reading | undefined {
  let end = 0;
  const own = cells.find(({ text }) => {
    end += text.length + " | ".length;
    return offset < end;
  });
  if (!own) return undefined;
  const first = cells.find(({ text }) => wordsOf(text).text.includes(NAME));
  for (const cell of own === first ? cells.filter((other) => other !== own) : []) {
    const words = wordsOf(cell.text);
    const verb = words.cues.find(isAction);
    if (!verb || wordCount(words.text.slice(0, verb.start)) > 0) continue;
    const why = `its row says "${verb.word}"`;
    if (isLabel(words) && wordCount(words.text) <= 2) return readTitle(cell.text, named, true, why);
    if (verb.role === "new" || verb.role === "create") return reading("create", false, why);
    if (verb.role !== "exists") return reading("modify", false, why);
  }
  return readTitle(own.header, named, false, `its column is "${own.header}"`);
}

function readTitle(
  title: string,
  named: Named,
  direct: boolean,
  why = `it stands under "${title.slice(0, 60).trim()}"`,
): Reading | undefined {
  const words = wordsOf(title);
  if (isLabel(words) && words.cues.some(({ role }) => role === "absent")) return reading("none", true, why);
  const negated = (verb: Cue) =>
    words.cues.some(
      ({ role, end }) =>
        role === "hedge" && end <= verb.start && wordCount(words.text.slice(end, verb.start)) < REACH - 1,
    );
  const verbs = words.cues.filter((cue) => isAction(cue) && !negated(cue));
  const verb = verbs.find((cue) => asObject(cue, false).intent === "create") ?? verbs[0];
  if (!verb) return undefined;
  // Tools list the files that they create under `files_modified` too.
  const plain = direct && isLabel(words) && verbs.length === 1 && verb.role !== "move" && title !== "files_modified";
  const { intent, firm } = asObject(verb, plain);
  // What is listed under "Update `x`:" is the content of the update, which is as often new as not.
  if (named === "name" && intent === "modify" && verb.role !== "move")
    return reading(isLabel(words) ? "passing" : "possible", false, why);
  return reading(intent, firm, why);
}

const isAside = memoizeRecent(
  (text: string) => wordCount(text) <= 3 * LABEL_WORDS && findAsides(wordsOf(text).text).length > 0,
);

/** Alternatives, examples and future work presuppose nothing. */
export function readAside({ headings, leads }: Block): Reading | undefined {
  const title = [...headings.slice(1), ...leads].find(isAside);
  return title === undefined ? undefined : reading("possible", false, `it stands under "${title}"`);
}
