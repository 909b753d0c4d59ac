import { readAt } from "../reading/read-at.js";
import { expectsAbsence, MENTIONED, presupposes, reading, supposed } from "../reading/reading.js";
import { lineAt } from "../sections.js";
import type { Block, PathReference, Reading, Reference, SymbolReference } from "../types.js";
import { CALLED_CODE, LINE_COLUMN, LINES_AFTER, ROUGHLY } from "../wording/grammar.js";
import { findHolders, type Placed, relate } from "./neighbours.js";
import { isFileName, isSpannedPath, type PathToken, parsePath, parseRanges } from "./path-token.js";
import { parseSymbol } from "./symbol-token.js";
import { readUsage } from "./usage.js";

/** A code span, an address, or a run of the characters that paths and identifiers are made of. */
const TOKEN =
  /`([^`]+)`|\w+:\/\/\S+|(?:[\w@$~./\\*-]|(?<=\/)[([{<][\w.,-]*[)\]}>])(?:[\wÀ-ɏЀ-ӿ@$~./\\*+-]|[[{<][\w.,-]*[\]}>]|(?<=\/)\(\w+\)|::|[:#](?=L?\d)|(?<=\d)[,–](?=\d))*(?:\(\))?/g;
const MEMBER = /(?<=[([{,=] ?)([A-Z]\w*[a-z]\w*)(?:\.|::)([A-Z]\w+)(?![\w.:])/g;
const LONGEST_TOKEN = 300;
const CITED = reading("use", { kind: "lines" }, true);

/** The paths and symbols in a heading, paragraph or table row. */
export function proseReferences(block: Block): Reference[] {
  const placed: Placed[] = [];
  const others: Reference[] = [];
  const targets = new Map(block.links.map(({ text, url }) => [text.replaceAll("`", ""), url]));

  for (const { 0: whole, 1: span, index: start } of block.text.matchAll(TOKEN)) {
    const token = span?.trim() ?? whole.replace(/[.*-]+$/, "");
    if (token.length > LONGEST_TOKEN || (span === undefined && !mayBeName(block, token, start))) continue;
    const end = start + (span === undefined ? token.length : whole.length);
    const line = lineAt(block, start);
    const path = span === undefined || isSpannedPath(token) ? parsePath(token) : undefined;
    const symbol = path ? undefined : parseSymbol(token, span !== undefined);

    if (path) {
      const reference = pathReference(
        block,
        { kind: "path", subject: token, line, ...readAt(block, start, end, "path") },
        path,
        end,
      );
      // A link's text may name a file of another repository, and in plain prose `create/edit` is two words.
      const target = targets.get(token);
      const elsewhere = target !== undefined && (target.includes("://") || !target.includes(path.path));
      const doubtful = elsewhere || (span === undefined && !isFileName(path.path) && !token.endsWith("/"));
      placed.push({ reference: doubtful ? hedged(reference) : reference, start, end });
      if (path.symbol) others.push(...symbolInFile(path, reference));
    } else if (symbol) {
      const { written: subject, ...rest } = symbol;
      const isKey = span === undefined && start === 0 && block.text[end] === ":";
      const reference: SymbolReference = { kind: "symbol", subject, line, ...readSymbolAt(block, start, end), ...rest };
      const around = `${block.text.slice(Math.max(0, start - 12), start)}§${block.text.slice(end, end + 12)}`;
      if (token.includes("(") || CALLED_CODE.test(around)) reference.isCode = true;
      placed.push({
        reference: isKey || targets.get(token)?.includes("://") ? hedged(reference) : reference,
        start,
        end,
      });
    }
    others.push(...madeInBraces(block, token, start, end));
    if (span !== undefined && !path) others.push(...membersInArguments(block, token, start, end, symbol?.written));
  }

  for (const [index, right] of placed.entries()) relate(block, placed[index - 1], right);
  findHolders(block, placed);
  readUsage(block, placed);
  return [...placed.map(({ reference }) => reference), ...others, ...linkReferences(block)];
}

/** Whether a word outside a code span has the shape of a path or a symbol. */
function mayBeName({ text }: Block, token: string, start: number): boolean {
  if (!/[./\\_(]|.[A-Z]|file$/.test(token)) return false;
  // A drive letter starts an absolute path, which may go on past a space.
  return !(token.includes("\\") && /\b[A-Z]:\\[^\n`]*$/.test(text.slice(Math.max(0, start - 80), start + 1)));
}

/** A name with lines after it, "`total` (line 12)", is cited as being there. */
function readSymbolAt(block: Block, start: number, end: number): Reading {
  const found = readAt(block, start, end);
  const isSettled =
    found.voice === "negated" || found.voice === "attributed" || found.explicit || found.action === "create";
  return !isSettled && LINES_AFTER.test(block.text.slice(end, end + 60)) ? CITED : found;
}

/** In `total(Currency.EUR)`, the argument is a name too. */
function membersInArguments(
  block: Block,
  token: string,
  start: number,
  end: number,
  callee = token,
): SymbolReference[] {
  return [...token.matchAll(MEMBER)].map(([subject, qualifier, name = ""]) => {
    const { voice } = readAt(block, start, end);
    const cue = { kind: "argument" as const, word: callee };
    const said = { ...MENTIONED, cue, voice: voice === "ordered" || voice === "stated" ? MENTIONED.voice : voice };
    return { kind: "symbol", subject, line: lineAt(block, start), ...said, name, qualifier, wordlike: false };
  });
}

/** "Create `src/{a,b}.ts`" makes two files. With any other verb, braces may be a placeholder. */
function madeInBraces(block: Block, subject: string, start: number, end: number): PathReference[] {
  const [, before, choices, after] = /^([^{}\s]*)\{([^{}]*,[^{}]*)\}([^{}\s]*)$/.exec(subject) ?? [];
  const paths = choices?.split(/, ?/).flatMap((choice) => parsePath(`${before}${choice}${after}`)?.path ?? []) ?? [];
  const found = paths.length > 0 ? readAt(block, start, end, "path") : undefined;
  if (found?.action !== "create") return [];
  const line = lineAt(block, start);
  return paths.map((path) => ({
    kind: "path",
    subject,
    line,
    ...found,
    binding: false,
    explicit: false,
    path,
    ranges: [],
  }));
}

function hedged<M extends Reference>(reference: M): M {
  return expectsAbsence(reference) ? reference : { ...reference, ...supposed(reference.cue, reference.action) };
}

function pathReference(
  block: Block,
  head: Reading & Pick<PathReference, "kind" | "subject" | "line">,
  token: PathToken,
  end: number,
): PathReference {
  const { path, anchor } = token;
  const [, vague, tilde, innerTilde, english, chinese] = LINES_AFTER.exec(block.text.slice(end, end + 60)) ?? [];
  const column = block.cells?.find(({ header, text }) => LINE_COLUMN.test(header) && /^(line|L)?s? ?\d/i.test(text));
  // A column called "Lines" may hold sizes, so only a range or a "Line" counts.
  const tabled = column && (/\d-\d/.test(column.text) || !/s$/i.test(column.header)) ? column.text : undefined;
  const ranges =
    token.ranges.length > 0 || !isFileName(path) ? token.ranges : parseRanges(english ?? chinese ?? tabled ?? "");
  const approximate = Boolean(
    tilde || innerTilde || ROUGHLY.test(vague ?? "") || /[~+]/.test(head.subject.slice(path.length)),
  );
  const reference: PathReference = { ...head, path, ranges, anchor, approximate };
  if (block.leads.at(-1) === "files_modified" && head.subject === block.text.split(/\s/)[0]) reference.rooted = true;

  if (head.explicit || head.voice === "negated" || head.voice === "attributed") return reference;
  const action = presupposes(head) && head.cue.kind === "verb" ? head.action : "use";
  if (ranges.length > 0) return { ...reference, ...reading(action, CITED.cue, head.voice !== "supposed") };
  const attached = head.subject.startsWith("@") && !path.startsWith("@") && head.voice !== "supposed";
  return attached ? { ...reference, ...reading("use", { kind: "attachment" }, true) } : reference;
}

function symbolInFile(token: PathToken, { line, action, voice, explicit, cue }: PathReference): SymbolReference[] {
  const symbol = parseSymbol(token.symbol ?? "", true);
  if (!symbol) return [];
  const { written: subject, ...rest } = symbol;
  // `pytest a.py::test_new` names the test that the plan is about to write.
  return [
    {
      kind: "symbol",
      subject,
      line,
      ...rest,
      file: token.path,
      action,
      voice: voice === "mentioned" ? "supposed" : voice,
      explicit,
      cue,
    },
  ];
}

function linkReferences(block: Block): PathReference[] {
  return block.links.flatMap(({ url, text, line }): PathReference[] => {
    if (/^(?:[a-z][\w+.-]*:(?!\d)|\/\/)/i.test(url)) return [];
    const target = decoded(url).replace(/\?.*$/, "");
    const token = target.startsWith("#") ? { path: "", ranges: [], anchor: target.slice(1) } : parsePath(target);
    if (!token) return [];
    const start = Math.max(0, block.text.indexOf(text));
    const found = readAt(block, start, start + text.length, "path");
    const linked = found.voice === "mentioned" ? reading("use", { kind: "link" }) : found;
    const { path, ranges, anchor } = token;
    return [
      {
        kind: "path",
        subject: url,
        line,
        ...linked,
        path,
        ranges,
        anchor,
        linked: true,
      },
    ];
  });
}

function decoded(url: string): string {
  try {
    return decodeURI(url);
  } catch {
    return url;
  }
}
