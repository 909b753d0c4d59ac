import { groupBy } from "../../core/collections.js";
import { fileReceipt, searchReceipt } from "../../core/receipt.js";
import { count } from "../../core/text.js";
import { presupposes } from "../../plan/reading/reading.js";
import type { PathReference } from "../../plan/types.js";
import { baseName, endsWithPath, folderOf } from "../../repo/file-index.js";
import { type Fate, History } from "../../repo/history.js";
import { otherNumber } from "../../repo/resemblance.js";
import { bare } from "../../repo/resolve-path.js";
import { Planned, referencesOf } from "../../world/planned.js";
import { claimOn, type Group, strongest } from "../group.js";
import type { Diagnostic, RuleContext } from "../rule.js";
import { type Suspect, weighPath } from "./path-suspect.js";

/** Judges the paths that are at neither base nor head. Few of them are mistakes. */
export async function checkMissingPaths(context: RuleContext, references: PathReference[]): Promise<Diagnostic[]> {
  const { plan, world } = context;
  const realOf = (some: PathReference[]) => new Set(some.flatMap((each) => world.paths(each, plan.path)[0] ?? []));
  const all = referencesOf(plan, "path");
  const known = { any: realOf(all), placed: realOf(all.filter(({ path }) => path.includes("/"))) };
  const suspects: Suspect[] = [];
  for (const [path, group] of groupByPath(references)) {
    const suspect = weighPath(context, path, group, known);
    if (suspect && !(await world.isUntracked(path))) suspects.push(suspect);
  }
  const paths = suspects.filter(({ group }) => presupposes(strongest(group))).map(({ path }) => path);
  const refuted = suspects.filter((suspect) => suspect.refuted).map(({ path }) => baseName(path));
  const [others, fates] = await Promise.all([
    context.otherPlans(refuted),
    History.fatesOf(world.repository.git, world.repository.head.commit, paths),
  ]);
  const elsewhere = new Planned(others, world.files);

  return suspects.flatMap((suspect) => {
    const fate = fates.get(suspect.path);
    // What the plan deletes and the history has deleted is done, not wrong.
    if (fate && suspect.group.some(({ action }) => action === "delete")) return [];
    const opaque = world.files.opaqueParent(suspect.path);
    const maker = elsewhere.path(suspect.path).find(({ action }) => action === "create");
    const doubt = opaque
      ? `It would lie in ${opaque}, a submodule or link that was not read.`
      : maker && `The open plan ${maker.plan.path} creates it.`;
    return report(context, suspect, fate, doubt);
  });
}

/** A path and its shortened repeats are one mistake. */
function groupByPath(references: PathReference[]): Map<string, Group<PathReference>> {
  const byName = groupBy(new Set(references.map(({ path }) => bare(path))), baseName);
  const fullest = (path: string) =>
    byName
      .get(baseName(path))
      ?.filter((other) => endsWithPath(other, path))
      .sort((a, b) => b.length - a.length)[0] ?? path;
  return groupBy(
    references.toSorted((a, b) => a.line - b.line),
    ({ path }) => fullest(bare(path)),
  );
}

function report(
  { world: { repository, files } }: RuleContext,
  { path, group, near, refuted, witness }: Suspect,
  fate: Fate | undefined,
  doubt: string | undefined,
): Diagnostic {
  const said = strongest(group);
  const subject = said.subject.replace(/(?<=\w)(?::~?L?\d|#).*$/, "");
  const scope = `${count(files.size, "path")} for ${path}`;
  const searched = searchReceipt(scope, repository.snapshots, "no file or folder has that path or ends with it");
  if (doubt || !(refuted || fate)) {
    const unclear = presupposes(said)
      ? "It may be new, or belong elsewhere."
      : "The plan does not say whether it should be.";
    const hint = near && !doubt ? ` The nearest real path is ${near.name}.` : "";
    return claimOn(group, "UNVERIFIED", `${path} is not in the repository. ${doubt ?? unclear}${hint}`, [searched], {
      subject,
    });
  }

  const renamed = fate?.renamedTo && files.has(fate.renamedTo) ? fate.renamedTo : undefined;
  const real = renamed ?? near?.name ?? otherNumber(baseName(path), files.inFolder(folderOf(path)), baseName);
  const history = fate
    ? ` It was ${fate.renamedTo ? `renamed to ${fate.renamedTo}` : "deleted"} in ${fate.removal.by.commit.slice(0, 7)}.`
    : "";
  const remedy = real ? ` The nearest real path is ${real}.` : " Correct the path, or add a step that creates it.";
  const hint = renamed ? "" : remedy;
  const certain =
    renamed !== undefined || (near?.sole && (near.likeness === "spelling" || near.likeness === "another folder"));
  const receipts = real ? [searched, fileReceipt(repository.holder(real), real)] : [searched];
  return claimOn(group, "REFUTED", `${path} does not exist.${history}${hint}`, receipts, {
    subject,
    witness: fate && said.explicit ? "history" : witness,
    correction: certain && subject === path ? real : undefined,
  });
}
