import { groupBy } from "../../core/collections.js";
import { fileReceipt } from "../../core/receipt.js";
import { count } from "../../core/text.js";
import type { LineRange, PathMention } from "../../plan/types.js";
import { type Text, textsOf, unreadReason, type Version } from "../../repo/repository.js";
import { resolvePath } from "../../repo/resolve-path.js";
import type { CheckedClaim, ClaimChecker } from "./checker.js";
import { because, claimOf, type Group, strongest } from "./claim.js";
import { pathMentions } from "./paths/planned.js";
import { linesWith } from "./source-lines.js";

/** How far from its cited lines a name may stand, for an exact citation and for "around line 60". */
const SLACK = { exact: 5, approximate: 40 };
const CANDIDATES = 25;

export const checkLines: ClaimChecker = async ({ plan, repository }) => {
  const mentions = pathMentions(plan);
  const cited = mentions.filter(({ ranges, intent }) => ranges.length > 0 && intent !== "none");
  const groups = [
    ...groupBy(cited, ({ subject, ranges, holds }) => JSON.stringify([subject, ranges, holds])).values(),
  ].map((group) => ({
    group,
    paths: resolvePath(repository.files, plan.path, group[0]).filter((path) => repository.files.isFile(path)),
  }));
  const versions = groupBy(
    await repository.read(groups.flatMap(({ paths }) => paths.slice(0, CANDIDATES))),
    ({ path }) => path,
  );

  return groups.flatMap(({ group, paths }) => {
    const exact = paths.filter((path) => path === group[0].path && path.includes("/"));
    const candidates = (exact.length > 0 ? exact : paths).flatMap((path) => versions.get(path) ?? []);
    const claim = candidates.length > 0 ? judge(group, candidates, paths.length > CANDIDATES) : undefined;
    return claim &&
      (claim.status === "CONFIRMED" ||
        strongest(group).intent === "exists" ||
        (strongest(group).firm && strongest(group).intent !== "create"))
      ? [claim]
      : [];
  });
};

interface Source extends Text {
  lines: string[];
}

function judge(group: Group<PathMention>, versions: Version[], tooMany: boolean): CheckedClaim {
  const mention = strongest(group);
  const { ranges, holds, approximate } = mention;
  const slack = approximate ? SLACK.approximate : SLACK.exact;
  const sources = textsOf(versions).map(
    (text): Source => ({ ...text, lines: text.text.replace(/\n$/, "").split("\n") }),
  );
  const first = Math.min(...ranges.map(({ start }) => start));
  const last = Math.max(...ranges.map(({ end }) => end));
  // One line past the end is where an editor puts the cursor, and an estimated end may overshoot a little.
  const fits = ({ lines }: Source) =>
    ranges.every(
      ({ start, end }) => start <= lines.length + (approximate ? slack : 1) && end <= lines.length * 1.1 + slack,
    );
  const fitting = sources.filter(fits);
  const holding = fitting.find(({ lines }) => !holds || ranges.some((range) => holdsName(lines, range, holds, slack)));
  const receipt = ({ snapshot, path, lines }: Source, start: number, end = start) => {
    const [startLine, endLine] = [Math.min(start, lines.length), Math.min(end, lines.length)];
    return fileReceipt(snapshot, path, {
      startLine,
      endLine,
      text: lines.slice(startLine - 1, Math.min(endLine, startLine + 2)).join("\n"),
    });
  };
  if (holding)
    return claimOf(
      "line",
      group,
      "CONFIRMED",
      `${holding.path} has those lines${holds ? `, and ${holds} is there` : ""}.`,
      [receipt(holding, first, ranges[0]?.end)],
    );

  const longest = sources.toSorted((a, b) => b.lines.length - a.lines.length)[0];
  const unread = tooMany ? "Too many files have that name to tell which is meant." : unreadReason(versions);
  if (unread || !longest)
    return claimOf(
      "line",
      group,
      "UNVERIFIED",
      unread ?? "",
      versions.slice(0, 1).map(({ snapshot, path }) => fileReceipt(snapshot, path)),
    );

  const source = fitting[0] ?? longest;
  const moved = holds === undefined ? undefined : linesWith(source.lines, holds)[0];
  const where = moved === undefined ? "" : ` ${holds} is at line ${moved}.`;
  if (fitting.length > 0) {
    const note = `${source.path} does not hold ${holds} at line ${first}.${where} The plan cites the lines for it.`;
    return claimOf("line", group, "REFUTED", note, [receipt(source, moved ?? first)], {
      severity: "minor",
      class: "assertion",
    });
  }
  const note = `${source.path} has ${count(source.lines.length, "line")}, so it has no line ${last}. ${because(mention)}${where}`;
  // A range that starts inside the file still points at real code.
  const severity = first <= source.lines.length && last < source.lines.length * 2 ? "minor" : undefined;
  return claimOf("line", group, "REFUTED", note, [receipt(source, moved ?? source.lines.length)], {
    severity,
    class: "assertion",
  });
}

/** The name is on or near the lines, or they lie inside its definition. A name that the file lacks is another claim. */
function holdsName(lines: string[], { start, end }: LineRange, name: string, slack: number): boolean {
  const places = linesWith(lines, name);
  const indent = (text: string) => text.search(/\S/);
  const encloses = (place: number) =>
    place < start &&
    lines
      .slice(place, start - 1)
      .every(
        (text) =>
          indent(text) < 0 || indent(text) > indent(lines[place - 1] ?? "") || /^\s*(\)|\{|\}[:,)] )/.test(text),
      );
  return (
    places.length === 0 || places.some((place) => (place >= start - slack && place <= end + slack) || encloses(place))
  );
}
