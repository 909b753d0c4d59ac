import { unique } from "../core/collections.js";
import type { Report } from "../core/schema.js";
import { shorten } from "../core/text.js";
import { VERSION } from "../core/version.js";
import { CLAIM_RULES, PLAN_RULES } from "../rules/index.js";
import { renderJson } from "./json.js";
import { allErrors, allFindings, describeReceipt, excuseOf, type PlacedFinding } from "./plain.js";

/** The most that code scanning takes. */
const MAX_DESCRIPTION = 1024;

/** SARIF 2.1.0, for code scanning and editors. */
export function renderSarif(report: Report): string {
  const all = allFindings(report);
  // Code scanning ignores `suppressions`, and would show a waived finding as an open alert.
  const isExcused = ({ waived, silenced }: PlacedFinding) => Boolean(waived || silenced);
  const findings = all.filter((finding) => !isExcused(finding));
  const excused = all.filter(isExcused).map((finding) => ({ ...toResult(finding), justification: excuseOf(finding) }));
  const rules = unique(findings.map(({ rule }) => rule)).map(describeRule);
  const invocation = {
    executionSuccessful: report.verdict !== "COULD-NOT-RUN",
    toolExecutionNotifications: allErrors(report).map((text) => ({ level: "error", message: { text } })),
  };
  return renderJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "plan-critic", version: VERSION, rules } },
        invocations: [invocation],
        results: findings.map(toResult),
        properties: { verdict: report.verdict, excused },
      },
    ],
  });
}

function describeRule(id: string) {
  const family = id.replace(/\/.*/, "/*");
  const { manual } = [...CLAIM_RULES, ...PLAN_RULES].find((rule) => rule.id === id || rule.id === family) ?? {};
  const checks = manual?.checks ?? `plan-critic's rule ${id}. Each result says what was found, and gives its receipt.`;
  return {
    id,
    shortDescription: { text: id },
    fullDescription: { text: shorten(checks, MAX_DESCRIPTION) },
    help: { text: manual ? `${checks}\n\nReported: ${manual.wrong}\nSound: ${manual.sound}` : checks },
  };
}

function toResult(finding: PlacedFinding) {
  const { path, line, rule, id, status, severity, message, receipts, blocking, inherited } = finding;
  const text = [
    status ? `${status}: ${message}` : message,
    ...receipts.map((receipt) => `Receipt: ${describeReceipt(receipt)}`),
  ].join("\n");
  const artifactLocation = { uri: path.split("/").map(encodeURIComponent).join("/") };
  return {
    ruleId: rule,
    level: blocking ? "error" : status === "REFUTED" && !inherited ? "warning" : "note",
    // SARIF reads square brackets as links.
    message: { text: text.replace(/[[\]]/g, "\\$&") },
    locations: [{ physicalLocation: { artifactLocation, region: { startLine: line } } }],
    // Code scanning follows an alert by the second key alone. The id outlasts edits of the line.
    partialFingerprints: { "planCritic/v1": id, primaryLocationLineHash: `${id}:1` },
    properties: { severity, status, class: finding.class },
  };
}
