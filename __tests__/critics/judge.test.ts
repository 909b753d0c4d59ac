import { expect, test } from "@jest/globals";
import { judge } from "../../src/critics/judge.js";

const WRONG = { rule: "claim/path", status: "REFUTED", witness: "order", reading: { voice: "ordered" } };
const UNKNOWN = { rule: "claim/package", status: "UNVERIFIED", witness: undefined };
const SECTION = { rule: "checklist/goal", status: "MISSED", witness: undefined, requiredBy: "standard" };

/** What becomes of a diagnostic in a proposal and in a record, under `standard` and then under `strict`. */
const outcomes = (changes) =>
  ["standard", "strict"]
    .flatMap((profile) => [false, true].map((record) => ({ profile, isRecord: () => record })))
    .map((trial) => {
      const diagnostic = { ...WRONG, subject: "x", line: 1, message: "It is not there.", receipts: [], ...changes };
      const [finding] = judge([diagnostic], { plan: { path: "plan.md", lines: ["x"] }, ...trial }).findings;
      return !finding ? "none" : finding.blocking ? "block" : finding.record ? "record" : "remark";
    })
    .join(" ");

test.each([
  ["a refuted order with a witness", {}, "block record block block"],
  ["one whose voice is not in doubt", { reading: undefined }, "block record block block"],
  ["a supposition", { reading: { voice: "supposed" } }, "remark record remark record"],
  ["no witness", { witness: undefined }, "remark record remark record"],
  ["a registry's word", { witness: "authority" }, "block block block block"],
  ["a broken promise", { witness: "promise" }, "block block block block"],
  ["a dead link", { rule: "claim/url", witness: "authority" }, "remark remark remark remark"],
  ["a true claim", { status: "CONFIRMED" }, "none none none none"],
  ["a true claim with a warning", { status: "CONFIRMED", warning: "Deprecated." }, "remark remark remark remark"],
  ["an unverified path", { status: "UNVERIFIED" }, "remark remark remark remark"],
  ["an unverified package", UNKNOWN, "remark remark block block"],
  ["a package, offline", { ...UNKNOWN, unsettled: "offline" }, "none none block block"],
  ["a package whose registry is down", { ...UNKNOWN, unsettled: "outage" }, "remark remark remark remark"],
  ["a private package", { ...UNKNOWN, unsettled: "private" }, "remark remark remark remark"],
  ["a member of an open set", { status: "UNVERIFIED", unsettled: "open" }, "none none none none"],
  ["a required section", SECTION, "block remark block block"],
  ["a section that only strict requires", { ...SECTION, requiredBy: "strict" }, "remark remark block block"],
])("the judge, given %s", (_, changes, expected) => {
  expect(outcomes(changes)).toBe(expected);
});
