import { MARKDOWN } from "../config/classify.js";
import { groupBy } from "../core/collections.js";
import type { Finding, Receipt } from "../core/schema.js";
import { shorten } from "../core/text.js";
import { firstFew, type Shown } from "./folds.js";
import { code, dotted, link, prose } from "./markdown-syntax.js";
import { groundsOf, type PlacedFinding } from "./plain.js";

/** Where a report's files can be seen: a repository's web address, and the commit under review. */
export interface Site {
  url: string;
  commit: string;
}

const MOST_RECEIPTS = 3;
const LONGEST_SUBJECT = 80;
/** The rules whose subject is text from the plan, not a label of ours. */
const NAMES_A_THING = /^(claim\/|drift\/(path|symbol|command|dependency|package)|delivery\/(missing|empty))/;

/** A path, a file's name, or a name in snake or camel case. */
const NAME = /^(?=.{1,200}$)(?:[\w.-]+\/[\w./-]+|[\w-]{2,}[\w.-]*\.[a-z]{2,5}|\w+_\w+|[a-z]{3,}[A-Z]\w*)$/;

/** Our sentences are plain text, for terminals too. Here their names are set as code, to be found at a glance. */
export function sentence(text: string, subject?: string): string {
  if (text.includes("`")) return prose(text);
  const asCode = (word: string) => {
    const bare = word.replace(/[.,:;]$/, "");
    const name = bare === subject ? bare : bare.replace(/^\(|\)$/g, "");
    return name && (name === subject || NAME.test(name)) ? word.replace(name, "`$&`") : word;
  };
  return prose(text.split(" ").map(asCode).join(" "));
}

export function permalink(site: Site | undefined, path: string, start?: number, end?: number): string | undefined {
  if (!site) return undefined;
  const file = `${site.url}/blob/${site.commit}/${path.split("/").map(encodeURIComponent).join("/")}`;
  if (start === undefined) return file;
  // A rendered Markdown file has no line anchors.
  const plain = MARKDOWN.test(path) ? "?plain=1" : "";
  return `${file}${plain}#L${start}${end === undefined || end === start ? "" : `-L${end}`}`;
}

export function renderReceipt(receipt: Receipt, site: Site | undefined): string {
  const { locator, excerpt, path, commit, startLine, endLine, url } = receipt;
  const target = path && commit ? permalink(site && { ...site, commit }, path, startLine, endLine) : url;
  const [, name = locator, revision = ""] = (commit && /^(.+)( at \w+)$/.exec(locator)) || [];
  const place = path || url ? link(code(name), target) + revision : sentence(locator);
  if (!excerpt) return place;
  return `${place}: ${startLine === undefined ? prose(excerpt) : code(excerpt)}`;
}

/** Receipts that are only places share a line. */
export function receiptLines(receipts: Receipt[], site: Site | undefined): string[] {
  const lines = groupBy(receipts.slice(0, MOST_RECEIPTS), (receipt) => (receipt.excerpt ? receipt : "places"));
  return [...lines.values()].map((line) => `Receipt: ${line.map((one) => renderReceipt(one, site)).join(", ")}`);
}

/** A finding's receipts, and then why they refute it. */
export function evidenceLines(finding: Finding, site: Site | undefined): string[] {
  const grounds = groundsOf(finding);
  return [...receiptLines(finding.receipts, site), ...(grounds ? [`Why: ${prose(grounds)}`] : [])];
}

/** The icon and the word that a reader scans for. */
export function findingLabel({ blocking, status, severity, waived, silenced }: Finding): string {
  if (waived || silenced) return `➖ **${waived ? "WAIVED" : "SILENCED"}**`;
  return `${blocking ? "❌" : "⚠️"} **${status ?? (blocking ? severity.toUpperCase() : "REMARK")}**`;
}

/** The message, with its subject and other names set as code. A claim that the message does not name goes first. */
export function findingMessage({ message, subject, rule }: Finding): string {
  if (!NAMES_A_THING.test(rule) || message.includes("`")) return sentence(message);
  if (message.includes(subject)) return sentence(message, subject);
  return `${code(shorten(subject, LONGEST_SUBJECT))}: ${sentence(message)}`;
}

export const findingTags = ({ severity, rule, id, by }: Finding): string =>
  dotted(severity, code(rule), `id ${code(id)}`, by === "model" && "from the model");

/** Why a finding does not block, where that is not its severity. */
export function findingMarks({ waived, silenced, inherited, heldBack }: Finding): string[] {
  return [
    waived && `${link("Waived", waived.url)} by ${code(waived.by)}: ${prose(waived.reason)}`,
    silenced && `Silenced on line ${silenced.line}: ${prose(silenced.reason)}`,
    inherited && "Inherited: the base's copy of the plan has this too.",
    heldBack && "Held back until the more damaging findings are fixed.",
  ].filter((mark) => typeof mark === "string");
}

/** The plan's path stands above its findings already. */
const receiptsUnder = ({ path, receipts }: PlacedFinding): Receipt[] =>
  receipts.map((receipt) =>
    receipt.path
      ? receipt
      : { ...receipt, locator: receipt.locator.replace(`${path}:`, "line ").replace(path, "this file") },
  );

/** A finding as a list item. */
export function renderFinding(finding: Shown, site: Site | undefined): string {
  const place = link(`line ${finding.line}`, permalink(site, finding.path, finding.line));
  const others = finding.repeats.map(({ path, line }) => link(code(`${path}:${line}`), permalink(site, path, line)));
  const smallPrint = [
    ...(others.length > 0 ? [`Also at ${firstFew(others)}`] : []),
    ...evidenceLines({ ...finding, receipts: receiptsUnder(finding) }, site),
    findingTags(finding),
  ];
  return [
    `- ${findingLabel(finding)}, ${place}: ${findingMessage(finding)}`,
    ...findingMarks(finding),
    ...smallPrint.map((line) => `<sub>${line}</sub>`),
  ].join("<br>");
}

/** A finding inside a fold, whose title says what it has in common with the others. A missing section has no line. */
export function renderBrief(finding: PlacedFinding, site: Site | undefined): string {
  const { path, line, status, id } = finding;
  const place = status === "MISSED" && line === 1 ? "" : `${link(`Line ${line}`, permalink(site, path, line))}: `;
  const smallPrint = dotted(...receiptLines(receiptsUnder(finding).slice(0, 1), site), `id ${code(id)}`);
  return `- ${place}${findingMessage(finding)}<br><sub>${smallPrint}</sub>`;
}
