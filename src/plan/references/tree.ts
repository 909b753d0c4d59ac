import { asObject, reading, supposed } from "../reading/reading.js";
import { wordsOf } from "../reading/sentence.js";
import type { Block, PathReference, Reading } from "../types.js";
import { isFileName, parsePath } from "./path-token.js";

const ENTRY = /^([\s│├└─┬┣┗┃━|`+\\-]*)([^\s#│]+)(.*)$/u;

interface Entry {
  column: number;
  name: string;
  note: string;
  line: number;
}

/** The entries of a drawn tree, each with its whole path. Nothing if the code is not a tree. */
export function treeReferences(block: Block): PathReference[] | undefined {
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
  const current = title.keywords.find(({ role, word }) => role === "exists" && /^(cur|exist|[^a-z])/i.test(word));
  const unmarked = current
    ? reading("use", { kind: "heading", word: current.word })
    : reading("create", { kind: "tree" });

  const parents: (Entry & { mark?: Reading })[] = [];
  return entries.flatMap((entry): PathReference[] => {
    while ((parents.at(-1)?.column ?? -1) >= entry.column) parents.pop();
    const folders = parents.map(({ name }) => name.replace(/\/?$/, "/")).join("");
    const mark = readNote(entry.note);
    const inherited = parents.findLast((parent) => parent.mark?.action === "create")?.mark;
    parents.push({ ...entry, mark });
    const token = parsePath(folders + entry.name);
    if (!token) return [];
    const own: PathReference = {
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
        (name): PathReference => ({
          ...own,
          ...supposed(own.cue),
          subject: name,
          path: own.path + name,
        }),
      ),
    ];
  });
}

function readNote(note: string): Reading | undefined {
  const { text, keywords } = wordsOf(note);
  const mark = keywords.find(({ role }) => role === "new") ?? keywords[0];
  if (!mark || !["new", "create", "modify", "delete", "exists"].includes(mark.role)) return undefined;
  const first = !/\p{L}/u.test(text.slice(0, mark.start));
  if (!first && mark.role !== "new") return undefined;
  // "MODIFIED - adds a flag" is a mark; "update checker" describes the file.
  const alone = first && /^\s*(?:[)\]:,(—–-]|$)/.test(text.slice(mark.end));
  return alone || mark.role === "new"
    ? reading(asObject(mark, true).action, { kind: "mark", word: mark.word }, alone)
    : undefined;
}
