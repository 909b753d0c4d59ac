import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  worstFirst
} from "./chunk-AGIJBQRT.js";
import {
  EXIT_CODES
} from "./chunk-OFFTMLKJ.js";
import {
  count,
  shorten,
  withThousands,
  withoutControls
} from "./chunk-BCWLHWTA.js";

// src/report/markdown-syntax.ts
var LONGEST_TEXT = 1e3;
var LITERAL = /`([^`]+)`|[\w./+-]{0,100}(?:@[\w.-]|#\d|\bGH-\d|:\/\/|www\.)(?:[^\s`]*[\w/])?/gi;
var ESCAPES_A_SPAN = /\||<!--|##\[/;
var oneLine = (text) => shorten(withoutControls(text).replace(/\s+/g, " ").trim(), LONGEST_TEXT);
var escaped = (text) => text.replace(/[\\`*_[\]<>|~$&#!]/g, "\\$&");
var longestTicks = (text) => (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
function code(text) {
  const line = oneLine(text);
  if (line === "") return "";
  if (ESCAPES_A_SPAN.test(line)) {
    return `<code>${line.replace(/[!-/:-@[-`{-~]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</code>`;
  }
  const ticks = "`".repeat(longestTicks(line) + 1);
  return ticks.length === 1 ? `\`${line}\`` : `${ticks} ${line} ${ticks}`;
}
function prose(text) {
  const line = oneLine(text);
  let result = "";
  let end = 0;
  for (const match of line.matchAll(LITERAL)) {
    const gap = escaped(line.slice(end, match.index)) || (end > 0 ? " " : "");
    result += gap + code(match[1] ?? match[0]);
    end = match.index + match[0].length;
  }
  return (result + escaped(line.slice(end))).replace(/^(\d*)([-+=:]|[.)](?= ))/, "$1\\$2");
}
function fence(text, language) {
  const ticks = "`".repeat(Math.max(3, longestTicks(text) + 1));
  return `${ticks}${language}
${withoutControls(text).replace(/\n$/, "")}
${ticks}`;
}
function link(label, url) {
  if (!url || !/^https?:\/\//i.test(url) || !URL.canParse(url)) return label;
  const href = new URL(url).href.replace(/[\s()<>[\]\\`|]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `[${label}](${href})`;
}
var quoted = (line) => line && `> ${line}`;
var folded = (title, body) => `<details>
<summary>${title}</summary>

${body}

</details>`;
var table = (header, rows) => [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
var paragraphs = (...parts) => parts.filter(Boolean).join("\n\n");
var dotted = (...parts) => parts.filter(Boolean).join(" \xB7 ");
function firstRows(items, rows, render) {
  const hidden = items.length - rows;
  return paragraphs(
    rows > 0 && items.length > 0 && render(items.slice(0, rows)),
    hidden > 0 && `${withThousands(hidden)} more left out for length.`
  );
}
function fitted(limit, render) {
  let text = render(Number.POSITIVE_INFINITY);
  for (let rows = 256; text.length > limit && rows >= 0; rows = rows === 0 ? -1 : rows >> 1) text = render(rows);
  return shorten(text, limit);
}

// src/report/markdown-finding.ts
var MOST_RECEIPTS = 3;
var LONGEST_SUBJECT = 80;
var NAMES_A_THING = /^(claim\/|drift\/(path|symbol|command|dependency|package)|delivery\/(missing|empty))/;
var NAME = /^(?=.{1,200}$)(?:[\w.-]+\/[\w./-]+|[\w-]{2,}[\w.-]*\.[a-z]{2,5}|\w+_\w+|[a-z]{3,}[A-Z]\w*)$/;
function sentence(text, subject) {
  if (text.includes("`")) return prose(text);
  const asCode = (word) => {
    const bare = word.replace(/[.,:;]$/, "");
    const name = bare === subject ? bare : bare.replace(/^\(|\)$/g, "");
    return name && (name === subject || NAME.test(name)) ? word.replace(name, "`$&`") : word;
  };
  return prose(text.split(" ").map(asCode).join(" "));
}
function permalink(site, path, start, end) {
  if (!site) return void 0;
  const file = `${site.url}/blob/${site.commit}/${path.split("/").map(encodeURIComponent).join("/")}`;
  if (start === void 0) return file;
  const plain = /\.(md|mdx|markdown)$/i.test(path) ? "?plain=1" : "";
  return `${file}${plain}#L${start}${end === void 0 || end === start ? "" : `-L${end}`}`;
}
function renderReceipt(receipt, site) {
  const { locator, excerpt, path, commit, startLine, endLine, url } = receipt;
  const target = path && commit ? permalink(site && { ...site, commit }, path, startLine, endLine) : url;
  const [, name = locator, revision = ""] = commit && /^(.+)( at \w+)$/.exec(locator) || [];
  const place = path || url ? link(code(name), target) + revision : sentence(locator);
  if (!excerpt) return place;
  return `${place}: ${startLine === void 0 ? prose(excerpt) : code(excerpt)}`;
}
var receiptLines = (receipts, site) => receipts.slice(0, MOST_RECEIPTS).map((receipt) => `Receipt: ${renderReceipt(receipt, site)}`);
function findingLabel({ blocking, status, severity, waived, silenced }) {
  if (waived || silenced) return `\u2796 **${waived ? "WAIVED" : "SILENCED"}**`;
  return `${blocking ? "\u274C" : "\u26A0\uFE0F"} **${status ?? severity.toUpperCase()}**`;
}
function findingMessage({ message, subject, rule }) {
  if (!NAMES_A_THING.test(rule) || message.includes("`")) return prose(message);
  if (message.includes(subject)) return sentence(message, subject);
  return `${code(shorten(subject, LONGEST_SUBJECT))}: ${sentence(message)}`;
}
var findingTags = ({ severity, rule, id, by }) => dotted(severity, code(rule), `id ${code(id)}`, by === "model" && "from the model");
function findingMarks({ waived, silenced, inherited, heldBack }) {
  return [
    waived && `${link("Waived", waived.url)} by ${code(waived.by)}: ${prose(waived.reason)}`,
    silenced && `Silenced on line ${silenced.line}: ${prose(silenced.reason)}`,
    inherited && "Inherited: the base's copy of the plan has this too.",
    heldBack && "Held back until the more damaging findings are fixed."
  ].filter((mark) => typeof mark === "string");
}
function renderFinding(finding, plan, site, bullet = "-") {
  const place = link(`line ${finding.line}`, permalink(site, plan, finding.line));
  const smallPrint = [dotted(...receiptLines(finding.receipts, site)), findingTags(finding)].filter(Boolean);
  return [
    `${bullet} ${findingLabel(finding)}, ${place}: ${findingMessage(finding)}`,
    ...findingMarks(finding),
    ...smallPrint.map((line) => `<sub>${line}</sub>`)
  ].join("<br>");
}

// src/report/markdown-plan.ts
var MOST_UNFOLDED_MINORS = 3;
var VERDICT_ICONS = {
  APPROVE: "\u2705",
  "REQUEST-REVISION": "\u274C",
  "COULD-NOT-RUN": "\u{1F6A7}"
};
var CHECKLIST_ICONS = { SATISFIED: "\u2705", "N-A": "\u2796", MISSED: "\u274C" };
function tally(items, statuses) {
  return statuses.map((status) => [items.filter((item) => item.status === status).length, status]).flatMap(([amount, status]) => amount ? `${amount} ${status}` : []).join(", ");
}
function renderPlan(plan, site, rows, stage) {
  const findings = plan.findings.toSorted(worstFirst);
  const decided = findings.filter(({ blocking, waived }) => blocking || waived);
  const minor = findings.filter(({ blocking, waived }) => !blocking && !waived);
  const list = (items) => firstRows(items, rows, (shown) => shown.map((finding) => renderFinding(finding, plan.path, site)).join("\n\n"));
  const unfold = minor.length <= MOST_UNFOLDED_MINORS;
  const claims = tally(plan.claims, ["REFUTED", "UNVERIFIED", "CONFIRMED"]);
  return paragraphs(
    `#### ${VERDICT_ICONS[plan.verdict]} ${link(code(plan.path), permalink(site, plan.path))}`,
    dotted(stage ?? plan.verdict, claims && `Claims: ${claims}`),
    renderErrors(plan.errors, rows),
    list(unfold ? [...decided, ...minor] : decided),
    !unfold && folded(`${count(minor.length, "finding")} that do not block`, list(minor)),
    renderChecklist(plan, site, rows),
    renderConfirmed(plan, site, rows),
    renderDimensions(plan.dimensions ?? [], rows),
    renderNotes(
      plan.activity ? [...plan.notes, `Model pass: ${plan.activity.mode}. ${plan.activity.why}`] : plan.notes,
      rows
    )
  );
}
var renderErrors = (errors, rows) => firstRows(errors, rows, (shown) => paragraphs(...shown.map((why) => `\u{1F6A7} **Could not run:** ${prose(why)}`)));
var renderNotes = (notes, rows) => firstRows(notes, rows, (shown) => shown.map((note) => quoted(prose(note))).join("\n>\n"));
function renderChecklist({ path, checklist }, site, rows) {
  if (checklist.length === 0) return "";
  const row = ({ section, title, status, note, line }) => [
    prose(`${section} ${title}`),
    `${CHECKLIST_ICONS[status]}&nbsp;${line === void 0 ? status : link(status, permalink(site, path, line))}`,
    prose(note)
  ];
  return folded(
    `Checklist: ${tally(checklist, ["MISSED", "SATISFIED", "N-A"])}`,
    firstRows(checklist, rows, (shown) => table(["Section", "Result", "Why"], shown.map(row)))
  );
}
function renderConfirmed({ path, claims }, site, rows) {
  const confirmed = claims.filter(({ status }) => status === "CONFIRMED");
  if (confirmed.length === 0) return "";
  const row = ({ line, kind, subject, receipts: [receipt], note }) => [
    link(String(line), permalink(site, path, line)),
    `${kind} ${code(subject)}`,
    receipt ? renderReceipt(receipt, site) : prose(note)
  ];
  return folded(
    `${count(confirmed.length, "claim")} CONFIRMED`,
    firstRows(confirmed, rows, (shown) => table(["Line", "Claim", "Receipt"], shown.map(row)))
  );
}
function renderDimensions(dimensions, rows) {
  if (dimensions.length === 0) return "";
  const applying = dimensions.filter(({ applies }) => applies);
  const checked = applying.filter(({ checkedBy }) => checkedBy.length > 0);
  const idle = dimensions.filter(({ applies }) => !applies).map(({ id }) => id);
  const row = ({ id, trigger, checkedBy }) => [
    prose(id),
    trigger ? prose(trigger) : "always",
    checkedBy.join(" and ") || "nothing"
  ];
  return folded(
    `Dimensions: ${checked.length} checked of ${applying.length} that apply`,
    paragraphs(
      firstRows(applying, rows, (shown) => table(["Dimension", "Applies", "Checked by"], shown.map(row))),
      idle.length > 0 && `Not triggered: ${prose(idle.join(", "))}.`
    )
  );
}

// src/report/markdown.ts
var MOST_UNFOLDED_PLANS = 2;
function headline({ verdict, plans }) {
  const findings = plans.flatMap((plan) => plan.findings);
  const blocking = findings.filter((finding) => finding.blocking).length;
  const waived = findings.filter((finding) => finding.waived).length;
  if (verdict === "COULD-NOT-RUN") return "Could not run: the review has no verdict";
  if (verdict === "REQUEST-REVISION") return `${verdict}: ${count(blocking, "blocking finding")}`;
  if (plans.length === 0) return `${verdict}: no plan to review`;
  const minor = findings.length - waived;
  const rest = [waived > 0 && `${waived} waived`, minor > 0 && count(minor, "minor finding")].filter(Boolean);
  return `${verdict}: ${rest.length > 0 ? `nothing blocks (${rest.join(", ")})` : "no findings"}`;
}
var worstPlansFirst = (plans) => plans.toSorted((a, b) => EXIT_CODES[b.verdict] - EXIT_CODES[a.verdict] || b.findings.length - a.findings.length);
function renderDimensionsPatch(patch, rows) {
  if (!patch || rows === 0) return "";
  const inert = patch.replaceAll("##[", "##\\u005b");
  return folded("A patch that adds the dimensions that this run found", fence(inert, "diff"));
}
function renderMarkdown(report, options = {}) {
  const { site, lead, footer, stage, limit = Number.POSITIVE_INFINITY } = options;
  const plans = worstPlansFirst(report.plans);
  const clean = plans.filter(({ findings, errors }) => findings.length + errors.length === 0);
  const tucked = clean.length > MOST_UNFOLDED_PLANS ? clean : [];
  const open = plans.filter((plan) => !tucked.includes(plan));
  const list = (some, rows) => firstRows(some, rows, (shown) => paragraphs(...shown.map((plan) => renderPlan(plan, site, rows, stage?.(plan)))));
  const render = (rows) => paragraphs(
    `## ${VERDICT_ICONS[report.verdict]} ${headline(report)}`,
    lead,
    renderNotes(report.notes, rows),
    list(open, rows),
    tucked.length > 0 && folded(`${count(tucked.length, "plan")} with no findings`, list(tucked, rows)),
    renderDimensionsPatch(report.dimensionsPatch, rows),
    footer
  );
  return `${fitted(limit - 1, render)}
`;
}

export {
  code,
  prose,
  fence,
  link,
  quoted,
  folded,
  table,
  paragraphs,
  dotted,
  firstRows,
  fitted,
  permalink,
  receiptLines,
  findingLabel,
  findingMessage,
  findingTags,
  findingMarks,
  renderFinding,
  renderErrors,
  renderNotes,
  headline,
  worstPlansFirst,
  renderDimensionsPatch,
  renderMarkdown
};
