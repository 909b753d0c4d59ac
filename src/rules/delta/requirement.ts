import { fileReceipt, searchReceipt } from "../../core/receipt.js";
import { nearestWord } from "../../core/text.js";
import { isDelta, type Requirement, requirementsIn, specOf } from "../../plan/delta.js";
import type { Diagnostic, Rule } from "../rule.js";
import { readDelta } from "./specs.js";

const VERBS: Record<string, string> = { MODIFIED: "modifies", REMOVED: "removes", FROM: "renames" };
const folded = (name: string) => name.toLowerCase().replace(/\s+/g, " ");

export const requirementRule: Rule = {
  id: "delta/requirement",
  manual: {
    checks:
      "A requirement that an OpenSpec delta lists as MODIFIED, REMOVED or RENAMED is in its capability's spec, under exactly that name, or `openspec archive` refuses the change. A requirement that the delta renames is modified under its new name. A removal or rename that the spec shows already is no mistake, nor is a requirement that another open change adds.",
    wrong: "### Requirement: Amount at the till",
    sound: "### Requirement: Amount on the cart page",
  },
  async check(context) {
    const { path, entries, specs, unread } = await readDelta(context);
    const names = specs.flatMap(({ requirements }) => requirements.map(({ name }) => name));
    const twinOf = (name: string) => names.find((other) => folded(other) === folded(name));
    // OpenSpec renames first, so a MODIFIED entry goes by the new name.
    const known = new Set([...names, ...entries.flatMap(({ operation, name }) => (operation === "TO" ? name : []))]);
    const renamed = new Map<string, string | undefined>(
      entries.flatMap(({ operation, name }, index) => (operation === "FROM" ? [[name, entries[index + 1]?.name]] : [])),
    );
    const newNameOf = ({ operation, name }: Requirement) => (operation === "MODIFIED" ? renamed.get(name) : undefined);
    const missing = entries.filter(({ name, operation = "" }) => {
      if (!(operation in VERBS) || known.has(name)) return false;
      return !(operation === "FROM" && names.includes(renamed.get(name) ?? "") && !twinOf(name));
    });
    const { files, repository } = context.world;
    const deltas = files
      .named("spec.md")
      .filter((other) => isDelta(other) && specOf(other) === path && other !== context.plan.path);
    const others = (await repository.texts(missing.length > 0 ? deltas : [])).flatMap(({ text }) =>
      requirementsIn({ lines: text.split("\n") }),
    );
    const makes = (name: string) =>
      others.some((each) => each.name === name && ["ADDED", "TO"].includes(each.operation ?? ""));

    const [spec] = specs;
    const unmade = entries.filter((entry) => newNameOf(entry) || (missing.includes(entry) && !makes(entry.name)));
    // With no spec at all, that is the one thing to say.
    return (spec ? unmade : unmade.slice(0, 1)).map((entry): Diagnostic => {
      const { name, line, operation = "" } = entry;
      const twin = newNameOf(entry) ?? twinOf(name);
      const near = twin ?? nearestWord(name, names);
      const isDone = operation === "REMOVED" && !twin;
      const lack = spec ? `${path} has no such requirement` : `there is no ${path}`;
      const fact = newNameOf(entry) ? "it renames that requirement first" : lack;
      const remedy = near
        ? `The nearest is "${near}".`
        : isDone
          ? "It may be gone already."
          : "Correct the name, or list it under ADDED.";
      return {
        subject: name,
        line,
        status: unread || (isDone && !near) ? "UNVERIFIED" : "REFUTED",
        message: unread ?? `The delta ${VERBS[operation]} "${name}", but ${fact}. ${remedy}`,
        receipts: [
          spec
            ? fileReceipt(spec.snapshot, path)
            : searchReceipt(`all paths for ${path}`, repository.snapshots, "no match"),
        ],
        witness: isDone ? undefined : "closed-set",
        correction: twin,
      };
    });
  },
};
