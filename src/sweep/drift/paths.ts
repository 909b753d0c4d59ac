import { groupBy } from "../../core/collections.js";
import type { FindingDraft } from "../../core/finding.js";
import { revisionName } from "../../core/receipt.js";
import { presupposes } from "../../plan/reading/reading.js";
import { isFileName } from "../../plan/references/path-token.js";
import type { Plan } from "../../plan/types.js";
import type { Commit } from "../../repo/history.js";
import { bare } from "../../repo/resolve-path.js";
import { strongest } from "../../rules/claim/claim.js";
import { PlannedPaths, pathMentions } from "../../rules/claim/paths/planned.js";
import { describeFate } from "../delivery/files.js";
import { FinishedWork } from "../finished.js";
import { editReceipt, type Ground, type Past, resolveIn } from "../ground.js";

/** Files that a plan takes to exist, which did when it was committed and no longer do. */
export async function driftedPaths(
  ground: Ground,
  { history, files }: Past,
  birth: Commit,
  plan: Plan,
  siblings: Plan[],
): Promise<FindingDraft[]> {
  const finished = new FinishedWork(plan);
  const planned = new PlannedPaths([plan, ...siblings], ground.files);
  // What the plan itself deletes or moves is gone because it was carried out.
  const removed = [plan, ...siblings]
    .flatMap(pathMentions)
    .filter(({ intent, movedTo }) => intent === "delete" || movedTo)
    .flatMap((mention) => resolveIn(files, plan, mention));
  const heldAtBirth = (path: string) => history.editsOf(path).find(({ by }) => by.rank <= birth.rank)?.after;

  const spelt = new Set(pathMentions(plan).map(({ path }) => bare(path)));
  const gone = pathMentions(plan).flatMap((mention) => {
    if (!presupposes(mention) || !isFileName(mention.path) || finished.at(mention.line)) return [];
    if (ground.resolve(plan, mention).length > 0 || planned.makers(mention.path).some(({ firm }) => firm)) return [];
    const candidates = resolveIn(files, plan, mention).filter(heldAtBirth);
    // A short name that fits several files means the one that the plan spells out elsewhere.
    const former = candidates.find((path) => spelt.has(path)) ?? candidates[0];
    const ownDoing = removed.some((path) => former === path || former?.startsWith(`${path}/`));
    return former === undefined || ownDoing ? [] : [{ ...mention, former }];
  });

  const findings: FindingDraft[] = [];
  for (const [former, group] of groupBy(gone, (mention) => mention.former)) {
    const fate = await history.fateOf(former);
    const { subject, line, firm, why, path } = strongest(group);
    const successor = fate?.renamedTo && ground.files.isFile(fate.renamedTo) ? fate.renamedTo : undefined;
    const text = plan.lines[line - 1] ?? "";
    findings.push({
      rule: "drift/path",
      subject,
      line,
      severity: firm && fate ? "major" : "minor",
      class: "name",
      status: "REFUTED",
      message: `${former} was there when the plan was committed in ${revisionName(birth)}, and was ${fate ? describeFate(fate) : "removed since"}. The plan takes it to exist: ${why}. Update the plan, or mark it as finished or superseded.`,
      receipts: history.editsOf(former).slice(0, 1).map(editReceipt),
      suggestion: successor && bare(path) === former ? text.replaceAll(former, () => successor) : undefined,
    });
  }
  return findings;
}
