import { asObject, reading } from "../reading.js";
import { wordsOf } from "../sentence.js";
import type { Block, PathMention, Reading } from "../types.js";
import { isFileName, parsePath } from "./path-token.js";

const ENTRY = /^([\s│├└─┬┣┗┃━|`+\\-]*)([^\s#│]+)(.*)$/u;

interface Entry {
  column: number;
  name: string;
  note: string;
  line: number;
}

/** The entries of a drawn tree, each with its whole path. Nothing if the code is not a tree. */
export function treeMentions(block: Block): PathMention[] | undefined {
  const entries = block.text.split("\n").flatMap((text, offset): Entry[] => {
    const [, margin = "", name, note = ""] = ENTRY.exec(text) ?? [];
    return name && /[\p{L}\d.]/u.test(name) ? [{ column: margin.length, name, note, line: block.line + offset }] : [];
  });
  const pathlike = entries.filter(({ name }) => name.endsWith("/") || isFileName(name)).length;
  if (
    pathlike < 2 ||
    pathlike < entries.length * 0.6 ||
    entries.some(({ name }) => name.startsWith("./") && isFileName(name))
  )
    return undefined;

  const title = wordsOf(block.leads.at(-1) ?? block.headings.at(-1) ?? "");
  const current = title.cues.find(({ role, word }) => role === "exists" && /^(cur|exist|[^a-z])/i.test(word));
  const unmarked = current
    ? reading("exists", false, `its tree is marked "${current.word}"`)
    : reading("create", false, "it stands in a drawn layout");

  const parents: (Entry & { mark?: Reading })[] = [];
  return entries.flatMap((entry): PathMention[] => {
    while ((parents.at(-1)?.column ?? -1) >= entry.column) parents.pop();
    const folders = parents.map(({ name }) => name.replace(/\/?$/, "/")).join("");
    const mark = readNote(entry.note);
    const inherited = parents.findLast((parent) => parent.mark?.intent === "create")?.mark;
    parents.push({ ...entry, mark });
    const token = parsePath(folders + entry.name);
    if (!token) return [];
    const own: PathMention = {
      kind: "path",
      subject: entry.name,
      line: entry.line,
      ...(mark ?? inherited ?? unmarked),
      path: token.path,
      ranges: [],
      drawn: true,
    };
    // A folder's comment often lists the files in it.
    const listed = (entry.name.endsWith("/") ? (entry.note.match(/[\w-]+\.\w+/g) ?? []) : []).filter(isFileName);
    return [
      own,
      ...listed.map(
        (name): PathMention => ({
          ...own,
          ...reading("possible", false, own.why),
          subject: name,
          path: own.path + name,
        }),
      ),
    ];
  });
}

function readNote(note: string): Reading | undefined {
  const { text, cues } = wordsOf(note);
  const cue = cues.find(({ role }) => role === "new") ?? cues[0];
  if (!cue || !["new", "create", "modify", "delete", "exists"].includes(cue.role)) return undefined;
  const first = !/\p{L}/u.test(text.slice(0, cue.start));
  if (!first && cue.role !== "new") return undefined;
  // "MODIFIED - adds a flag" is a mark; "update checker" describes the file.
  const alone = first && /^\s*(?:[)\]:,(—–-]|$)/.test(text.slice(cue.end));
  return alone || cue.role === "new"
    ? reading(asObject(cue, true).intent, alone, `it is marked "${cue.word}"`)
    : undefined;
}
