import { memoizeWeakly } from "../../core/collections.js";
import { planReceipt } from "../../core/receipt.js";
import { isFileName } from "../../plan/references/path-token.js";
import type { PathReference, SymbolReference } from "../../plan/types.js";
import { REPLACES } from "../../plan/wording/grammar.js";
import type { World } from "../../world/world.js";
import { isOrder, isRemoval } from "../group.js";
import type { Diagnostic, Rule, RuleContext } from "../rule.js";

type Named = PathReference | SymbolReference;

/** An order to change a thing, and the earlier order that took it away. */
interface Conflict {
  change: Named;
  removal: Named;
  /** Its new path or name. */
  successor?: string;
}

export const removedRule: Rule = {
  id: "step/removed",
  manual: {
    checks:
      "No step is ordered to change a file that an earlier step has moved, or a name that one has renamed or deleted. The witness is the earlier move or rename. A deleted name is a remark, since the plan may have meant a use of it.",
    wrong: "1. Rename `a.py` to `b.py`. 2. Modify `a.py`.",
    sound: "1. Rename `a.py` to `b.py`. 2. Modify `b.py`.",
  },
  check: (context) => conflictsIn(context).flatMap((each) => (isDeletedFile(each) ? [] : diagnose(context, each))),
};

export const consistencyRule: Rule = {
  id: "dimension/consistency",
  manual: {
    checks: "No step is ordered to change a file that an earlier step has deleted. The witness is that earlier step.",
    wrong: "1. Delete `a.py`. 2. Modify `a.py`.",
    sound: "1. Modify `a.py`. 2. Delete `a.py`.",
  },
  check: (context) => conflictsIn(context).flatMap((each) => (isDeletedFile(each) ? diagnose(context, each) : [])),
};

const isDeletedFile = ({ change, successor }: Conflict) => change.kind === "path" && successor === undefined;

const conflictsIn = memoizeWeakly(({ plan, world: first }: RuleContext): Conflict[] => {
  let world = first;
  return plan.steps.flatMap((step) => {
    const before = world;
    world = world.after(step);
    return step.references.flatMap((change) => {
      if (change.action !== "change" || !isOrder(change)) return [];
      if (change.kind === "path") return pathConflict(change, plan.path, before, world) ?? [];
      return (change.kind === "symbol" && nameConflict(change, before, world)) || [];
    });
  });
});

function pathConflict(change: PathReference, from: string, before: World, after: World): Conflict | undefined {
  // "Replace `old/` with `new/`" is about the text that names a path.
  if (!isFileName(change.path) || change.movedTo || REPLACES.test(change.cue.word ?? "")) return undefined;
  const earlier = before.effects.onPath(change.path);
  const removal = earlier?.reference;
  // A step that makes the file again may change it too.
  if (removal?.kind !== "path" || !isRemoval(removal) || after.effects.onPath(change.path) !== earlier)
    return undefined;
  const [paths, removed] = [before.paths(change, from), before.paths(removal, from)];
  return paths[0] === removed[0] && paths.length <= 1 ? { change, removal, successor: removal.movedTo } : undefined;
}

function nameConflict(change: SymbolReference, before: World, after: World): Conflict | undefined {
  const earlier = before.effects.onSymbol(change.name);
  const removal = earlier?.reference;
  if (removal?.kind !== "symbol" || !isRemoval(removal) || after.effects.onSymbol(change.name) !== earlier)
    return undefined;
  // Two files, or two types, may each have that name.
  const isSame =
    change.qualifier === removal.qualifier && (change.file ?? removal.file) === (removal.file ?? change.file);
  return isSame && change.binding && change.isCode ? { change, removal, successor: removal.renamedTo } : undefined;
}

function diagnose({ plan }: RuleContext, { change, removal, successor }: Conflict): Diagnostic {
  const { subject, line } = change;
  const [name, verb] = change.kind === "path" ? [change.path, "moves"] : [subject, "renames"];
  const remedy = successor
    ? `${verb} it to ${successor}. Name that instead.`
    : "deletes it. Reorder the steps, or drop one.";
  const isBare = change.kind === "path" ? change.ranges.length === 0 : change.qualifier === undefined;
  return {
    subject,
    line,
    status: "REFUTED",
    class: "logic",
    message: `${name} is changed here, after line ${removal.line} ${remedy}`,
    receipts: [planReceipt(plan, removal.line), planReceipt(plan, line)],
    reading: change,
    witness: change.kind === "path" || successor ? "earlier-step" : undefined,
    correction: isBare && subject === removal.subject ? successor : undefined,
  };
}
