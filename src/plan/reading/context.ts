import type { Block, Cue, Reading } from "../types.js";
import { asObject, isCreating, isVerb, MENTIONED, type Named, REACH, reading, supposed } from "./reading.js";
import { type Keyword, NAME, type Words, wordCount, wordsOf } from "./sentence.js";

/** "Files to modify" is a label; a longer text is a sentence about something else. */
const LABEL_WORDS = 3;
const NAMES_FOLDER = /\w\/(?![\w.*{<[-])/;

const isAction = (keyword: Keyword) => isVerb(keyword) && keyword.role !== "use";
const isLabel = ({ text }: Words) => wordCount(text) <= LABEL_WORDS && !text.includes(NAME);

/** The reading that a name takes from its table, its list or its headings. `opens` if nothing is said before it. */
export function readContext(block: Block, offset: number, opens: boolean, named: Named): Reading | undefined {
  const row = readRow(block, offset, named);
  if (row) return row;
  // The plan's title speaks of the whole work, not of any one name.
  const headings = block.headings.slice(1).slice(-2);
  for (const text of [...block.leads.toReversed(), ...headings.reverse()]) {
    const cue: Cue = { kind: "heading", word: text.slice(0, 60).trim() };
    const found = readTitle(text, named, opens && (block.listed === true || block.kind === "row"), cue);
    if (found?.action === "create" && !opens) return supposed(cue);
    if (found) return opens || (found.voice === "stated" && named === "path") ? found : undefined;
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
    const verb = words.keywords.find(isAction);
    if (!verb || wordCount(words.text.slice(0, verb.start)) > 0) continue;
    const cue: Cue = { kind: "row", word: verb.word };
    if (isLabel(words) && wordCount(words.text) <= 2) return readTitle(cell.text, named, true, cue);
    if (verb.role === "new" || verb.role === "create") return reading("create", cue);
    if (verb.role !== "exists") return reading("change", cue);
  }
  return readTitle(own.header, named, false, { kind: "column", word: own.header });
}

function readTitle(title: string, named: Named, direct: boolean, cue: Cue): Reading | undefined {
  const words = wordsOf(title);
  if (isLabel(words) && words.keywords.some(({ role }) => role === "absent"))
    return reading("use", cue, true, "negated");
  const negated = (verb: Keyword) =>
    words.keywords.some(
      ({ role, end }) =>
        (role === "hedge" || role === "not") &&
        end <= verb.start &&
        wordCount(words.text.slice(end, verb.start)) < REACH - 1,
    );
  const verbs = words.keywords.filter((keyword) => isAction(keyword) && !negated(keyword));
  const verb = verbs.find(isCreating) ?? verbs[0];
  if (!verb) return undefined;
  // Tools list the files that they create under `files_modified` too.
  const plain = direct && isLabel(words) && verbs.length === 1 && verb.role !== "move" && title !== "files_modified";
  // What is listed under "Update `x`:" is the content of the update, which is as often new as not.
  if (named === "name" && verb.role === "modify") return isLabel(words) ? { ...MENTIONED, cue } : supposed(cue);
  // A folder is changed by new files as much as by edits.
  if (verb.role === "modify" && NAMES_FOLDER.test(title)) return supposed(cue);
  return asObject(verb, plain, cue);
}
