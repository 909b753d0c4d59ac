import { groupBy } from "../../core/collections.js";
import type { FindingDraft } from "../../core/finding.js";
import { revisionName, searchReceipt } from "../../core/receipt.js";
import { presupposes } from "../../plan/reading/reading.js";
import type { Plan, SymbolMention } from "../../plan/types.js";
import type { Commit, Edit } from "../../repo/history.js";
import { strongest } from "../../rules/claim/claim.js";
import { plannedSymbols, symbolMentions } from "../../rules/claim/symbols/planned.js";
import { FinishedWork } from "../finished.js";
import { editReceipt, type Ground, type Past } from "../ground.js";
import type { Names } from "../names.js";

/** The names that a plan's unfinished work relies on, leaving out those that it makes, renames or removes. */
export function reliedOn(plan: Plan, siblings: Plan[]): SymbolMention[] {
  const finished = new FinishedWork(plan);
  const makersOf = plannedSymbols(plan, siblings);
  return [...groupBy(symbolMentions(plan), ({ name }) => name)].flatMap(([name, group]) => {
    const mention = strongest(group);
    const retired = group.some(({ intent, line }) => intent === "delete" || REPLACES.test(plan.lines[line - 1] ?? ""));
    const relied = presupposes(mention) && !mention.wordlike && !finished.at(mention.line);
    return relied && !retired && !makersOf(name).some(({ firm }) => firm) ? [mention] : [];
  });
}

const REPLACES = /\b(?:renam|replac|remov|delet|extract|migrat|split|convert|inlin)\w*|→|->/i;

/** Names that the code had when the plan was committed, and has no longer. */
export function driftedSymbols(
  ground: Ground,
  { history }: Past,
  birth: Commit,
  plan: Plan,
  mentions: SymbolMention[],
  names: Names,
): FindingDraft[] {
  const replacedVersionAtBirth = (edit: Edit) =>
    history.editsOf(edit.path).find(({ by }) => by.rank <= birth.rank)?.after === edit.before;
  return mentions.flatMap(({ name, subject, line, firm, why }): FindingDraft[] => {
    const { former } = names.locate(plan, name);
    const [removal] = former;
    if (!removal || removal.by.rank <= birth.rank || !former.some(replacedVersionAtBirth)) return [];
    return [
      {
        rule: "drift/symbol",
        subject,
        line,
        severity: firm ? "major" : "minor",
        class: "name",
        status: "REFUTED",
        message: `${name} was in the code when the plan was committed in ${revisionName(birth)}, and left ${removal.path} in ${revisionName(removal.by)}. The plan takes it to exist: ${why}. Update the plan, or mark it as finished or superseded.`,
        receipts: [editReceipt(removal), searchReceipt(`all code for the word ${name}`, [ground.head], "no match")],
      },
    ];
  });
}
