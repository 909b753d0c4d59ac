import { groupBy, memoize, memoizeRecent, memoizeWeakly } from "../../core/collections.js";
import { fileReceipt } from "../../core/receipt.js";
import { count } from "../../core/text.js";
import { presupposes } from "../../plan/reading/reading.js";
import type { LineRange, PathReference } from "../../plan/types.js";
import { baseName } from "../../repo/file-index.js";
import { textLately } from "../../repo/past.js";
import { type Text, textsOf, unreadReason, type Version } from "../../repo/repository.js";
import { bare } from "../../repo/resolve-path.js";
import { wordPattern } from "../../world/code/sources.js";
import { referencesOf } from "../../world/planned.js";
import type { World } from "../../world/world.js";
import { claimOn, type Group, strongest } from "../group.js";
import type { Diagnostic, Rule } from "../rule.js";

/** How far from its cited lines a name may stand, for an exact citation and for "around line 60". */
const SLACK = { exact: 5, approximate: 40 };
const CANDIDATES = 25;

const isQuote = (held: string) => held.includes(" ");

const linesOf = memoizeRecent((text: string) => text.replace(/\n$/, "").split("\n"), CANDIDATES);

type Source = Text & { lines: string[] };

export const lineRule: Rule = {
  id: "claim/line",
  manual: {
    checks:
      "A cited range of lines exists, and holds a name that its sentence puts there. The witness is a range that starts past the end of a file given by its full path. Lines that hold something else are a remark, which says where the name is.",
    wrong: "Change `src/cart.ts:480-490`.",
    sound: "Change `src/cart.ts:12-20`.",
  },
  async check({ plan, world }) {
    const cited = referencesOf(plan, "path").filter(
      ({ ranges, voice }) => ranges.length > 0 && voice !== "negated" && voice !== "attributed",
    );
    const groups = groupBy(cited, ({ subject, ranges, holds }) => JSON.stringify([subject, ranges, holds]));
    const claims = [...groups.values()].map(async (group) => {
      const path = bare(group[0].path);
      // Lines belong to the file as it is written: `error.js:97` says nothing of `error.tsx`.
      const paths = world
        .paths(group[0], plan.path)
        .filter((each) => world.files.isFile(each) && baseName(each) === baseName(path));
      const isFull = paths.includes(path) && (path.includes("/") || paths.length === 1);
      const versions = await world.repository.read(isFull ? [path] : paths.slice(0, CANDIDATES));
      if (versions.length === 0) return [];
      const claim = await judge(world, group, versions, isFull, !isFull && paths.length > CANDIDATES);
      return claim.status === "CONFIRMED" || presupposes(strongest(group)) ? [claim] : [];
    });
    return (await Promise.all(claims)).flat();
  },
};

async function judge(
  world: World,
  group: Group<PathReference>,
  versions: Version[],
  isFull: boolean,
  tooMany: boolean,
): Promise<Diagnostic> {
  const { ranges, holds = [], mayHold = [], approximate, explicit } = strongest(group);
  const slack = approximate ? SLACK.approximate : SLACK.exact;
  const sources = textsOf(versions).map((text): Source => ({ ...text, lines: linesOf(text.text) }));
  const first = Math.min(...ranges.map(({ start }) => start));
  const last = Math.max(...ranges.map(({ end }) => end));
  // One line past the end is where an editor puts the cursor, and an estimated end may overshoot a little.
  const fitting = sources.filter(({ lines }) =>
    ranges.every(
      ({ start, end }) => start <= lines.length + (approximate ? slack : 1) && end <= lines.length * 1.1 + slack,
    ),
  );
  // A name that the file lacks is a claim of its own.
  const namesIn = ({ lines }: Source) => holds.filter((name) => linesWith(lines, name).length > 0);
  const heldIn = (source: Source) =>
    namesIn(source).find((name) =>
      ranges.some((range) => isNear(source.lines, range, name, isQuote(name) && !approximate ? 1 : slack)),
    );
  const holding = fitting.find((source) => heldIn(source) || namesIn(source).length === 0);
  if (holding) {
    const name = heldIn(holding);
    const receipts = [receiptFor(holding, first, ranges[0]?.end)];
    const isAt = (word: string) => linesWith(holding.lines, word).some((line) => Math.abs(line - first) <= 1);
    // "The `seen` set in `walk()`, `a.ts:98`": that the line is in the function does not show that it has the set.
    const other = name && first === last && !approximate && ![...holds, ...mayHold].some(isAt) && mayHold[0];
    if (other) {
      const message = `Line ${first} of ${holding.path} is in or near ${name}, but does not show ${other}.`;
      return claimOn(group, "UNVERIFIED", message, receipts, { unsettled: "open" });
    }
    return claimOn(
      group,
      "CONFIRMED",
      `${holding.path} has those lines${name ? `, and ${name} is there` : ""}.`,
      receipts,
    );
  }

  const source = fitting[0] ?? sources.toSorted((a, b) => b.lines.length - a.lines.length)[0];
  const unread = tooMany ? "Too many files have that name to tell which is meant." : unreadReason(versions);
  if (unread || !source) {
    const receipts = versions.slice(0, 1).map(({ snapshot, path }) => fileReceipt(snapshot, path));
    return claimOn(group, "UNVERIFIED", unread ?? "", receipts);
  }
  const [name] = namesIn(source);
  const defined = name && !isQuote(name) ? await world.code.definition(name, [source.path]) : undefined;
  const isThere = defined?.path === source.path && defined.snapshot === source.snapshot;
  const moved = name && (isThere ? defined.line : linesWith(source.lines, name)[0]);
  const where = moved ? ` ${name} is at line ${moved}.` : "";
  if (fitting.length > 0) {
    const message = `${source.path} does not hold ${name} at line ${first}.${where}`;
    const { subject } = strongest(group);
    // One line that should hold a definition has one right number. A range's end is anyone's guess.
    const correction = isThere && isFull && /:\d+$/.test(subject) ? subject.replace(/\d+$/, String(moved)) : undefined;
    const isCertain = namesIn(source).length === 1 && linesWith(source.lines, name ?? "").length === 1;
    return claimOn(group, "REFUTED", message, [receiptFor(source, moved || first)], {
      class: "assertion",
      correction: isCertain ? correction : undefined,
    });
  }
  const { length } = source.lines;
  // A range that starts inside the file still points at real code.
  const isPast = isFull && explicit && first > length;
  // A plan that is committed just after its work cites the lines that the work took out.
  const { git, head } = world.repository;
  const earlier = isPast ? await textLately(git, head.commit ?? "HEAD", source.path) : undefined;
  const witness = isPast && linesOf(earlier ?? "").length < first ? "closed-set" : undefined;
  const message = `${source.path} has ${count(length, "line")}, so it has no line ${last}.${where}`;
  return claimOn(group, "REFUTED", message, [receiptFor(source, moved || length)], { class: "assertion", witness });
}

function receiptFor({ snapshot, path, lines }: Source, start: number, end = start) {
  const [startLine, endLine] = [Math.min(start, lines.length), Math.min(end, lines.length)];
  const text = lines.slice(startLine - 1, Math.min(endLine, startLine + 2)).join("\n");
  return fileReceipt(snapshot, path, { startLine, endLine, text });
}

const placesIn = memoizeWeakly((lines: string[]) =>
  memoize((name: string) => {
    const word = wordPattern(name);
    const places: number[] = [];
    for (const [index, text] of lines.entries()) if (text.includes(name) && word.test(text)) places.push(index + 1);
    return places;
  }),
);
const linesWith = (lines: string[], name: string): number[] => placesIn(lines)(name);

/** The name is on or near the lines, or they are indented under it, as inside its definition. */
function isNear(lines: string[], { start, end }: LineRange, name: string, slack: number): boolean {
  const indent = (text = "") => text.search(/\S/);
  const encloses = (place: number) =>
    place < start &&
    lines
      .slice(place, start - 1)
      .every(
        (text) => indent(text) < 0 || indent(text) > indent(lines[place - 1]) || /^\s*(\)|\{|\}[:,)] )/.test(text),
      );
  return linesWith(lines, name).some((place) => (place >= start - slack && place <= end + slack) || encloses(place));
}
