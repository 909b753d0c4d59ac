import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  renderJson
} from "./chunk-FVNEPYKX.js";
import {
  VERSION
} from "./chunk-KTPUZQFU.js";
import {
  allErrors,
  allFindings,
  describeReceipt,
  excuseOf
} from "./chunk-5KKJO2V5.js";
import "./chunk-YELTCQZO.js";
import "./chunk-MYJVC2GF.js";
import "./chunk-SSTERU4M.js";
import "./chunk-AGIJBQRT.js";
import "./chunk-OFFTMLKJ.js";
import "./chunk-YVLHATFI.js";
import "./chunk-KAS5PUW7.js";
import "./chunk-BCWLHWTA.js";
import {
  unique
} from "./chunk-7TCKWRIR.js";
import "./chunk-HDT3ERCX.js";
import "./chunk-4GLGME67.js";

// src/report/sarif.ts
function renderSarif(report) {
  const findings = allFindings(report);
  const rules = unique(findings.map(({ rule }) => rule)).map((id) => ({ id, shortDescription: { text: id } }));
  const invocation = {
    executionSuccessful: report.verdict !== "COULD-NOT-RUN",
    toolExecutionNotifications: allErrors(report).map((text) => ({ level: "error", message: { text } }))
  };
  return renderJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "plan-critic", version: VERSION, rules } },
        invocations: [invocation],
        results: findings.map(toResult),
        properties: { verdict: report.verdict }
      }
    ]
  });
}
function toResult(finding) {
  const { path, line, rule, id, status, severity, message, receipts, blocking, waived, silenced, inherited } = finding;
  const text = [
    status ? `${status}: ${message}` : message,
    ...receipts.map((receipt) => `Receipt: ${describeReceipt(receipt)}`)
  ].join("\n");
  const artifactLocation = { uri: path.split("/").map(encodeURIComponent).join("/") };
  return {
    ruleId: rule,
    level: blocking ? "error" : status === "REFUTED" && !inherited ? "warning" : "note",
    // SARIF reads square brackets as links.
    message: { text: text.replace(/[[\]]/g, "\\$&") },
    locations: [{ physicalLocation: { artifactLocation, region: { startLine: line } } }],
    partialFingerprints: { "planCritic/v1": id },
    suppressions: waived || silenced ? [{ kind: waived ? "external" : "inSource", justification: excuseOf(finding) }] : void 0,
    properties: { severity, status, class: finding.class }
  };
}
export {
  renderSarif
};
