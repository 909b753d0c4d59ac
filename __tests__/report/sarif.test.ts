import { expect, test } from "@jest/globals";
import { renderSarif } from "../../src/report/sarif.js";

const finding = (id, rule, rest = {}) => ({ id, rule, line: 3, severity: "major", message: id, receipts: [], ...rest });
const findings = [
  finding("open", "claim/package", { blocking: true }),
  finding("missed", "checklist/6"),
  finding("own", "dimension/house-style"),
  finding("waived", "claim/path", { waived: { by: "maintainer", reason: "the build makes it" } }),
  finding("silenced", "claim/path", { silenced: { line: 2, reason: "an example" } }),
];
const report = { verdict: "REQUEST-REVISION", plans: [{ path: "plan.md", findings, errors: [] }] };
const [run] = JSON.parse(renderSarif(report)).runs;

test("a waived or silenced finding is no result, since code scanning would open an alert for it", () => {
  expect(run.results.map(({ message }) => message.text).sort()).toEqual(["missed", "open", "own"]);
  expect(run.results.filter((result) => "suppressions" in result)).toEqual([]);
  expect(run.properties.excused.map(({ justification }) => justification).sort()).toEqual([
    "silenced on line 2: an example",
    "waived by maintainer: the build makes it",
  ]);
});

test("every rule and result has what code scanning reads", () => {
  const text = expect.stringMatching(/\w/);
  expect(run.tool.driver.rules).toMatchObject(Array(3).fill({ fullDescription: { text }, help: { text } }));
  expect(run.tool.driver.rules[0].help.text).toContain("npm install left-pad");
  expect(run.results[0].partialFingerprints).toEqual({ "planCritic/v1": "open", primaryLocationLineHash: "open:1" });
});
