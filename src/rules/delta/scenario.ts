import { fileReceipt } from "../../core/receipt.js";
import { count } from "../../core/text.js";
import type { Diagnostic, Rule } from "../rule.js";
import { readDelta } from "./specs.js";

/** Scenarios may share a name, and each of them counts. */
function without(names: string[], kept: string[]): string[] {
  const left = [...kept];
  return names.filter((name) => !left.includes(name) || left.splice(left.indexOf(name), 1).length === 0);
}

export const scenarioRule: Rule = {
  id: "delta/scenario",
  manual: {
    checks:
      "A MODIFIED requirement of an OpenSpec delta replaces the whole requirement, so it repeats every scenario that the spec has for it. Otherwise `openspec archive` refuses the change.",
    wrong: "#### Scenario: Full cart",
    sound: "#### Scenario: Full cart, and then #### Scenario: Empty cart",
  },
  async check(context) {
    const { path, entries, specs } = await readDelta(context);
    return entries.flatMap(({ name, line, operation, scenarios }): Diagnostic[] => {
      if (operation !== "MODIFIED") return [];
      const formerName = entries[entries.findIndex((each) => each.operation === "TO" && each.name === name) - 1]?.name;
      const versions = specs.flatMap(({ snapshot, requirements }) => {
        const current = requirements.find((each) => each.name === name || each.name === formerName);
        return current ? [{ snapshot, current, lost: without(current.scenarios, scenarios) }] : [];
      });
      const [first] = versions;
      if (!first || versions.some(({ lost }) => lost.length === 0)) return [];
      const listed = first.lost
        .slice(0, 5)
        .map((scenario) => `"${scenario}"`)
        .join(", ");
      return [
        {
          subject: name,
          line,
          status: "REFUTED",
          class: "assertion",
          message: `The new "${name}" leaves out ${count(first.lost.length, "scenario")} of the spec: ${listed}. Copy what is missing into the delta, since it replaces the whole requirement.`,
          receipts: [fileReceipt(first.snapshot, path, { startLine: first.current.line, text: name })],
          witness: "closed-set",
        },
      ];
    });
  },
};
