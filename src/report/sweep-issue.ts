import { posix } from "node:path";
import { groupBy, uniqueBy } from "../core/collections.js";
import type { Report } from "../core/schema.js";
import { count, shorten } from "../core/text.js";
import { commitLink } from "./comments.js";
import { renderDimensionsPatch } from "./markdown.js";
import { findingMarks, findingMessage, permalink, renderReceipt, type Site } from "./markdown-finding.js";
import { renderErrors, renderNotes } from "./markdown-plan.js";
import { code, dotted, firstRows, folded, link, paragraphs } from "./markdown-syntax.js";
import { allErrors, type PlacedFinding } from "./plain.js";
import { CAUSES, type Item, newItems, sweepList } from "./sweep-list.js";

export const SWEEP_TITLE = "Plans that need attention";

/** Nobody reads more each week. */
const MOST_BYTES = 24_000;
/** The items of each list, and the findings that each spells out, tried in turn until the text fits. */
const SIZES = [
  [20, 3],
  [20, 1],
  [15, 1],
  [10, 1],
  [7, 1],
  [5, 1],
  [2, 1],
  [0, 0],
] as const;
const OTHERS_NAMED = 5;

/** `under` is the path that stands above the finding already. */
function renderFinding(finding: PlacedFinding, site: Site | undefined, under?: string): string {
  const { path, line } = finding;
  const receipt = finding.receipts.find((each) => each.path || each.commit || each.url);
  const commit = site && receipt?.commit && !receipt.path ? commitLink({ ...site, commit: receipt.commit }) : undefined;
  const place = link(
    path === under ? `line ${line}` : code(`${posix.relative(under ?? "", path)}:${line}`),
    permalink(site, path, line),
  );
  const small = dotted(
    place,
    commit ?? (receipt && renderReceipt({ ...receipt, excerpt: undefined }, site)),
    code(finding.rule),
    `id ${code(finding.id)}`,
  );
  return [findingMessage(finding), ...findingMarks(finding), `<sub>${small}</sub>`].join("<br>");
}

function renderItem({ path, findings }: Item, site: Site | undefined, spelt: number): string {
  // A second finding of the same rule reads like the first.
  const shown = uniqueBy(findings, ({ rule }) => rule).slice(0, spelt);
  const others = findings.filter((finding) => !shown.includes(finding));
  const named = others
    .slice(0, OTHERS_NAMED)
    .map(({ subject, id }) => `${code(shorten(subject, 80))} <sub>id ${code(id)}</sub>`);
  return [
    `- ${findings[0].blocking ? "❌ " : ""}**${link(code(path), permalink(site, path))}**`,
    ...shown.map((finding) => `  - ${renderFinding(finding, site, path)}`),
    ...(others.length > 0
      ? [`  - And ${others.length} more: ${named.join(", ")}${others.length > named.length ? ", ..." : ""}`]
      : []),
  ].join("\n");
}

/** Plans that need the very same thing share its sentence. */
function renderItems(items: Item[], site: Site | undefined, spelt: number): string {
  const alike = groupBy(items, (item) => {
    const [first, second] = item.findings;
    return second || first.blocking || findingMarks(first).length > 0 ? item : first.message;
  });
  const row = ({ findings: [{ path, line, rule, id }] }: Item) =>
    `  - ${link(code(path), permalink(site, path, line))} <sub>${dotted(code(rule), `id ${code(id)}`)}</sub>`;
  return [...alike.values()]
    .flatMap((group) =>
      group.length === 1
        ? renderItem(group[0], site, spelt)
        : [`- ${findingMessage(group[0].findings[0])}`, ...group.map(row)],
    )
    .join("\n");
}

/** A short list of things to do. `seen` are the ids that the last sweep listed, and what is new goes first. */
export function renderSweepIssue(report: Report, site?: Site, limit = MOST_BYTES, seen?: Set<string>): string {
  const { items, outcome, rest } = sweepList(report);
  const fresh = newItems(items, seen);
  const lists: [string, Item[]][] = [
    ["New since the last sweep", fresh],
    ...Object.entries(CAUSES).map(([cause, title]): [string, Item[]] => [
      title,
      items.filter((item) => item.cause === cause && !fresh.includes(item)),
    ]),
  ];
  const waived = report.plans.flatMap(({ path, findings }) =>
    findings.flatMap((finding) => (finding.waived ? { ...finding, path } : [])),
  );
  const icon = { "COULD-NOT-RUN": "🚧", "REQUEST-REVISION": "❌", APPROVE: items.length > 0 ? "⚠️" : "✅" }[
    report.verdict
  ];
  const render = (rows: number, spelt: number) =>
    paragraphs(
      `## ${icon} ${outcome}`,
      renderErrors(allErrors(report), rows),
      renderNotes(report.notes, rows),
      ...lists.map(
        ([title, some]) =>
          some.length > 0 &&
          paragraphs(
            `### ${title} (${some.length})`,
            firstRows(some, rows, (shown) => renderItems(shown, site, spelt)),
          ),
      ),
      waived.length > 0 &&
        folded(
          `${count(waived.length, "finding")} waived`,
          firstRows(waived, rows, (shown) => shown.map((finding) => `- ${renderFinding(finding, site)}`).join("\n")),
        ),
      renderDimensionsPatch(report.dimensionsPatch, rows),
      "---",
      `${rest} \`plan-critic sweep --format json\` lists every plan and finding.`.trim(),
      site &&
        `<sub>plan-critic swept ${commitLink(site)}, and rewrites this list at each sweep. Comment \`/critic rerun\`, or \`/critic waive ID REASON\`.</sub>`,
    );
  const size = SIZES.find(([rows, spelt]) => Buffer.byteLength(render(rows, spelt)) <= Math.min(limit, MOST_BYTES));
  return shorten(render(size?.[0] ?? 0, size?.[1] ?? 0), limit);
}

/** An edit of an issue tells nobody, so what is new is said in a comment too. */
export const renderSweepNews = (fresh: Item[], site: Site): string =>
  paragraphs(
    `The sweep of ${commitLink(site)} found ${count(fresh.length, "new thing")} to do.`,
    firstRows(fresh, OTHERS_NAMED, (shown) => renderItems(shown, site, 1)),
  );
