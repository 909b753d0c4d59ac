import { asObject, type Named } from "./reading.js";
import { type Cue, NAME, type Words, wordCount, wordsOf } from "./sentence.js";
import type { Block, Reading } from "./types.js";
import { findAsides } from "./vocabulary/cues.js";

/** "Files to modify" is a label; a longer text is a sentence about something else. */
const LABEL_WORDS = 4;

/** The reading that a name takes from its table, its list or its headings. `opens` if nothing is said before it. */
export function readContext(block: Block, offset: number, opens: boolean, named: Named): Reading | undefined {
  const row = readRow(block, offset, named);
  if (row) return row;
  for (const text of [...block.leads.toReversed(), ...block.headings.slice(-2).reverse()]) {
    const found = readTitle(text, named, opens && (block.listed === true || block.kind === "row"));
    if (found) return opens || found.intent === "create" || found.intent === "exists" ? found : undefined;
  }
  return undefined;
}

function readRow(block: Block, offset: number, named: Named): Reading | undefined {
  let end = 0;
  const own = block.cells?.find(({ text }) => {
    end += text.length + " | ".length;
    return offset < end;
  });
  if (!own || !block.cells) return undefined;
  const first = block.cells.find(({ text }) => wordsOf(text).text.includes(NAME));
  for (const cell of own === first ? block.cells : []) {
    const words = wordsOf(cell.text);
    const verb = cell === own ? undefined : words.cues.find(isVerb);
    if (!verb || wordCount(words.text.slice(0, verb.start)) > 0) continue;
    const why = `its row says "${verb.word}"`;
    if (wordCount(words.text) <= 2 && !words.text.includes(NAME)) return readTitle(cell.text, named, true, why);
    // "Add a flag" changes the file, and "Add tests" may well create it.
    return { intent: verb.role === "new" || verb.role === "create" ? "create" : "modify", firm: false, why };
  }
  return readTitle(own.header, named, false, `its column is "${own.header}"`);
}

const isVerb = ({ role }: Cue) => ["new", "create", "add", "modify", "delete", "move", "exists"].includes(role);

function readTitle(
  title: string,
  named: Named,
  direct: boolean,
  why = `it stands under "${title.slice(0, 60).trim()}"`,
): Reading | undefined {
  const words = wordsOf(title);
  const verbs = words.cues.filter(isVerb);
  const denial = words.cues.find(({ role }) => role === "absent");
  if (denial && isLabel(words)) return { intent: "none", firm: true, why };
  const verb = verbs.find((cue) => asObject(cue, false).intent === "create") ?? verbs[0];
  if (!verb) return undefined;
  const { intent } = asObject(verb, false);
  // What is listed under "Update `x`:" is the content of the update, which is as often new as not.
  if (named === "name" && intent === "modify" && verb.role !== "move") return { intent: "possible", firm: false, why };
  // Tools list new files under these too.
  const catchAll =
    /^(changes?|changed|affected|touch(ed)?|context|background|patterns?|references?)$/i.test(verb.word) ||
    title === "files_modified";
  return { intent, firm: direct && isLabel(words) && verbs.length === 1 && !catchAll && verb.role !== "move", why };
}

const isLabel = ({ text }: Words) => wordCount(text) <= LABEL_WORDS && !text.includes(NAME);

/** Alternatives, examples and future work presuppose nothing. */
export function readAside(block: Block): Reading | undefined {
  const title = [...block.headings.slice(1), ...block.leads].find(
    (text) => wordCount(text) <= 2 * LABEL_WORDS && findAsides(wordsOf(text).text).length > 0,
  );
  return title === undefined ? undefined : { intent: "possible", firm: false, why: `it stands under "${title}"` };
}
