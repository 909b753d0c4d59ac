import { intentAt } from "../intent.js";
import { presupposes, REACH, reading } from "../reading.js";
import { lineAt } from "../sections.js";
import { wordCount } from "../sentence.js";
import type { Block, Mention, PathMention, Reading, SymbolMention } from "../types.js";
import { isFileName, type PathToken, parsePath, parseRanges } from "./path-token.js";
import { shellMentions } from "./shell.js";
import { parseSymbol } from "./symbol-token.js";

interface Placed<T> {
  mention: T;
  start: number;
  end: number;
}

/** A code span, an address, or a run of the characters that paths and identifiers are made of. */
const TOKEN =
  /`([^`]+)`|\w+:\/\/\S+|(?:[\w@$~./\\*-]|(?<=\/)[([{<][\w.,-]*[)\]}>])(?:[\wÀ-ɏЀ-ӿ@$~./\\*+-]|[[{<][\w.,-]*[\]}>]|(?<=\/)\(\w+\)|::|[:#](?=L?\d)|(?<=\d)[,–](?=\d))*(?:\(\))?/g;
const LINES_AFTER =
  /^[\s,(（]*(around|about|near|approx\.?|at|on)?\s*(~)?\s*(?:(?:lines?\s*(~)?|L)(\d[\d,\sL–-]*)|第?\s*(\d[\d–-]*)\s*行)/i;
const CITED = reading("exists", true, "the plan cites its lines");
const TEST_NAME = /^[Tt]est[A-Z_]/;
const MOVE = /^\s*(?:→|->|=>|to|into)\s*$/;

/** The paths and symbols in a heading, paragraph or table row. */
export function proseMentions(block: Block): Mention[] {
  const placed: Placed<PathMention | SymbolMention>[] = [];
  const others: Mention[] = [];
  const targets = new Map(block.links.map(({ text, url }) => [text.replaceAll("`", ""), url]));

  for (const { 0: whole, 1: span, index: start } of block.text.matchAll(TOKEN)) {
    const token = span?.trim() ?? whole.replace(/[.*-]+$/, "");
    if (token.length > 300 || (span === undefined && !/[./\\_(]|.[A-Z]|file$/.test(token))) continue;
    // A drive letter starts an absolute path, which may go on past a space.
    if (
      span === undefined &&
      token.includes("\\") &&
      /\b[A-Z]:\\[^\n`]*$/.test(block.text.slice(Math.max(0, start - 80), start + 1))
    )
      continue;
    const end = start + (span === undefined ? token.length : whole.length);
    const line = lineAt(block, start);
    const path = span === undefined || isSpannedPath(token) ? parsePath(token) : undefined;
    const symbol = path ? undefined : parseSymbol(token, span !== undefined);

    if (path) {
      const mention = pathMention(
        block,
        { kind: "path", subject: token, line, ...intentAt(block, start, end, "path") },
        path,
        end,
      );
      // A link's text may name a file of another repository, and in plain prose `create/edit` is two words.
      const target = targets.get(token);
      const elsewhere = target !== undefined && (target.includes("://") || !target.includes(path.path));
      const doubtful = elsewhere || (span === undefined && !isFileName(path.path) && !token.endsWith("/"));
      placed.push({ mention: doubtful ? hedged(mention) : mention, start, end });
      if (path.symbol) others.push(...symbolInFile(path, mention));
    } else if (symbol) {
      const { written: subject, ...rest } = symbol;
      const isKey = span === undefined && start === 0 && block.text[end] === ":";
      const found = intentAt(block, start, end);
      const cited = found.intent !== "none" && !found.firm && LINES_AFTER.test(block.text.slice(end, end + 60));
      const mention: SymbolMention = { kind: "symbol", subject, line, ...(cited ? CITED : found), ...rest };
      placed.push({ mention: isKey || targets.get(token)?.includes("://") ? hedged(mention) : mention, start, end });
    } else if (span !== undefined)
      others.push(...shellMentions(token, line, () => intentAt(block, start, end, "command")));
  }

  for (const [index, right] of placed.entries()) relate(block, placed[index - 1], right);
  return [...placed.map(({ mention }) => mention), ...others, ...linkMentions(block)];
}

/** A span with spaces is a command, unless the spaces are inside a path. */
const isSpannedPath = (token: string) =>
  !/\s/.test(token.replace(/(?<=\d,) /g, "")) ||
  (/^[^\s./][^\s.]*\//.test(token) && !/\s[-./]|\.\w+\s/.test(token) && isFileName(token.replace(/:\d.*/, "")));

function hedged<M extends Mention>(mention: M): M {
  const settled = mention.intent === "create" || mention.intent === "none";
  return settled ? mention : { ...mention, intent: "possible", firm: false };
}

function pathMention(
  block: Block,
  head: Reading & Pick<PathMention, "kind" | "subject" | "line">,
  token: PathToken,
  end: number,
): PathMention {
  const { path, anchor } = token;
  const [, vague, tilde, innerTilde, english, chinese] = LINES_AFTER.exec(block.text.slice(end, end + 60)) ?? [];
  const column = block.cells?.find(
    ({ header, text }) => /^(lines?|line (no\.?|numbers?|range)|行号)$/i.test(header) && /^(line|L)?s? ?\d/i.test(text),
  );
  // A column called "Lines" may hold sizes, so only a range or a "Line" counts.
  const tabled = column && (/\d-\d/.test(column.text) || !/s$/i.test(column.header)) ? column.text : undefined;
  const ranges =
    token.ranges.length > 0 || !isFileName(path) ? token.ranges : parseRanges(english ?? chinese ?? tabled ?? "");
  const approximate = Boolean(
    tilde || innerTilde || /^(ar|ab|ne|ap)/i.test(vague ?? "") || /[~+]/.test(head.subject.slice(path.length)),
  );
  const mention: PathMention = { ...head, path, ranges, anchor, approximate };

  const settled = head.intent === "none" || (head.intent === "create" && head.firm) || (head.firm && presupposes(head));
  if (settled) return mention;
  if (ranges.length > 0) return { ...mention, ...CITED, firm: head.intent !== "possible" };
  const attached = head.subject.startsWith("@") && !path.startsWith("@") && head.intent !== "possible";
  return attached ? { ...mention, ...reading("exists", true, 'the plan attaches it with "@"') } : mention;
}

function symbolInFile(token: PathToken, { line, intent, firm, why }: PathMention): SymbolMention[] {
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
      intent: intent === "passing" ? "possible" : intent,
      firm,
      why,
    },
  ];
}

/** What two neighbouring names say about each other: "`total` in `cart.ts`", "`a.ts` -> `b.ts`". */
function relate(block: Block, left: Placed<Mention> | undefined, right: Placed<Mention>): void {
  if (!left) return;
  const gap = block.text.slice(left.end, right.start);
  const [a, b] = [left.mention, right.mention];
  if (a.kind === "path" && b.kind === "path" && MOVE.test(gap) && b.intent === "create") a.movedTo = b.path;

  // "`total()` -> `total(tax)`" changes a symbol, and makes none.
  if (a.kind === "symbol" && b.kind === "symbol" && a.name === b.name && b.intent === "create") b.intent = "passing";

  const symbolFirst =
    /^\s*(?:(?:function|method|class|type|struct|interface|helper|constant|component|hook|model)\s+)?(?:(?:is |are )?(?:defined |declared )?(?:in|at|from)\s+|\(\s*(?:in\s+)?)$/.test(
      gap,
    );
  const fileFirst = /^\s*(?:'s|的|の|\(|[:—–-])\s*$/.test(gap);
  const [symbol, file] = symbolFirst ? [a, b] : fileFirst ? [b, a] : [];
  if (symbol?.kind !== "symbol" || file?.kind !== "path" || !isFileName(file.path)) return;
  if (symbolFirst) symbol.file = file.path;
  // In "it filters by `userId` (`a.ts:10`)" the lines back the statement, not the name.
  const ownLines = !/^\s*\(/.test(gap) || !symbolFirst || wordCount(block.text.slice(0, left.start)) <= REACH;
  if (file.ranges.length > 0 && ownLines && symbol.intent !== "create" && !symbol.wordlike && !/[:—–-]/.test(gap))
    file.holds = symbol.name;
  const unsaid = symbol.intent === "passing" || (symbol.intent === "exists" && !symbol.firm);
  // A test, and what a ticked task names, is as often the work's own product as something that was there.
  const product = file.ranges.length === 0 && (block.ticked || TEST_NAME.test(symbol.name));
  if (unsaid && file.intent !== "create" && !product) {
    Object.assign(symbol, reading("exists", symbolFirst && file.ranges.length > 0, `the plan puts it in ${file.path}`));
  }
  if (symbolFirst && file.intent === "passing" && presupposes(symbol)) {
    Object.assign(file, reading("exists", false, `the plan finds ${symbol.name} in it`));
  }
}

function linkMentions(block: Block): PathMention[] {
  return block.links.flatMap(({ url, text, line }): PathMention[] => {
    if (/^(?:[a-z][\w+.-]*:(?!\d)|\/\/)/i.test(url)) return [];
    const target = decoded(url).replace(/\?.*$/, "");
    const token = target.startsWith("#") ? { path: "", ranges: [], anchor: target.slice(1) } : parsePath(target);
    if (!token) return [];
    const start = Math.max(0, block.text.indexOf(text));
    const found = intentAt(block, start, start + text.length, "path");
    const linked = found.intent === "passing" ? reading("exists", false, "the plan links to it") : found;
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
