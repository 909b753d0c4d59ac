import { groupBy, unique } from "../../core/collections.js";
import { fileReceipt } from "../../core/receipt.js";
import type { PathMention } from "../../plan/types.js";
import type { Repository } from "../../repo/repository.js";
import { bare, resolvePath } from "../../repo/resolve-path.js";
import type { CheckedClaim, ClaimChecker } from "./checker.js";
import { claimOf, type Group } from "./claim.js";
import { checkAnchors } from "./paths/anchors.js";
import { checkMissing } from "./paths/missing.js";
import { PlannedPaths, pathMentions } from "./paths/planned.js";

export const checkPaths: ClaimChecker = async (context) => {
  const { plan, siblings, repository } = context;
  const planned = new PlannedPaths([plan, ...siblings], repository.files);
  const claims: CheckedClaim[] = [];
  const missing: PathMention[] = [];
  const anchored: [Group<PathMention>, string][] = [];

  const said = pathMentions(plan).filter(({ intent }) => intent !== "none");
  for (const group of groupBy(said, ({ subject, path }) => `${subject}\0${path}`).values()) {
    const [mention] = group;
    const [found] = resolvePath(repository.files, plan.path, mention);
    if (found === undefined) missing.push(...group);
    else if (mention.anchor && mention.linked) anchored.push([group, found]);
    else if (mention.ranges.length === 0) claims.push(...confirm(repository, planned, group, found));
  }
  const rest = await Promise.all([checkMissing(context, planned, missing), checkAnchors(repository, plan, anchored)]);
  return [...claims, ...rest.flat()];
};

function confirm(
  repository: Repository,
  planned: PlannedPaths,
  group: Group<PathMention>,
  found: string,
): CheckedClaim[] {
  const isFile = repository.files.isFile(found);
  const created = planned
    .makers(group[0].path)
    .find(({ intent, firm, path }) => intent === "create" && firm && bare(path) === bare(group[0].path));
  const clash = created && bare(created.path) === found && repository.atBase(found) && group.includes(created);
  // A namesake in another folder is not the file that the plan creates.
  if (created && !clash && (bare(created.path).includes("/") || group.includes(created)) && !repository.atBase(found))
    return [];

  const snapshot = clash && repository.base ? repository.base : repository.holder(found);
  const note = `${isFile ? "The file" : "The folder"} ${found} exists.`;
  const warning = clash
    ? `The plan creates ${found}, which already exists. Say "modify", or choose another name.`
    : undefined;
  return [
    claimOf("path", clash ? [created] : group, "CONFIRMED", note, [fileReceipt(snapshot, found)], {
      warning,
      lines: unique(group.map(({ line }) => line)),
    }),
  ];
}
