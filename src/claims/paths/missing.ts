import { groupBy } from "../../core/collections.js";
import { fileReceipt, searchReceipt } from "../../core/receipt.js";
import { count } from "../../core/text.js";
import { extensionOf, isFileName } from "../../plan/mentions/path-token.js";
import { presupposes } from "../../plan/reading.js";
import type { PathMention } from "../../plan/types.js";
import { CODE_EXTENSIONS } from "../../plan/vocabulary/files.js";
import type { CheckedClaim, ClaimContext } from "../checker.js";
import { because, claimOf, type Group, strongest } from "../claim.js";
import type { NearMiss } from "../likeness.js";
import { type Ruling, rule } from "../ruling.js";
import { opaqueParent, untrackedTest } from "./excuses.js";
import { baseName, endsWithPath, folderOf } from "./file-index.js";
import { nearPath } from "./near-path.js";
import { PlannedPaths, pathMentions } from "./planned.js";
import { type Fate, fatesOf } from "./renames.js";
import { bare, isAnchored, resolvePath } from "./resolve.js";

interface Suspect {
  path: string;
  group: Group<PathMention>;
  near?: NearMiss;
  ruling: Ruling;
}

/** Judges the paths that are at neither base nor head. Few of them are mistakes. */
export async function checkMissing(
  context: ClaimContext,
  planned: PlannedPaths,
  mentions: PathMention[],
): Promise<CheckedClaim[]> {
  const { plan, repository } = context;
  const { files } = repository;
  const known = new Set(pathMentions(plan).flatMap((mention) => resolvePath(files, plan.path, mention)[0] ?? []));

  let suspects = [...groupByPath(mentions)].flatMap(([path, group]): Suspect[] => {
    const mention = strongest(group);
    const anchored = isAnchored(files, path);
    const code = CODE_EXTENSIONS.has(extensionOf(path));
    // `read/write`, `/api/users` and `Node.js` have the shape of a path and are none.
    const pathlike = isFileName(path)
      ? !/^[A-Z]\w*\.js$/.test(path) || mention.intent === "modify"
      : anchored && !mention.path.startsWith("/") && (files.endingWith(folderOf(path)).length > 0 || mention.firm);
    if (!pathlike || (mention.path.startsWith("/") && !anchored)) return [];
    const near = nearPath(files, path);
    const ruling = rule(group, {
      makers: planned.makers(path),
      near,
      nearIsNamed: near !== undefined && known.has(near.name),
      ours: (anchored || mention.intent === "modify" || mention.linked === true) && (code || anchored),
    });
    return ruling ? [{ path, group, near, ruling }] : [];
  });
  if (suspects.length === 0) return [];

  const untracked = await untrackedTest(repository);
  suspects = suspects.filter(({ path }) => !untracked(path));
  const refuted = suspects.filter(({ ruling }) => ruling !== "unsettled").map(({ path }) => path);
  const [others, fates] = await Promise.all([context.otherPlans(refuted.map(baseName)), fatesOf(repository, refuted)]);
  const plannedElsewhere = others.map((other) => ({ other, paths: new PlannedPaths([other], files) }));

  return suspects.map((suspect) => {
    const maker = plannedElsewhere.find(({ paths }) =>
      paths.makers(suspect.path).some(({ intent }) => intent === "create"),
    )?.other;
    const opaque = opaqueParent(repository, suspect.path);
    const doubt = opaque
      ? `It would lie in ${opaque}, a submodule or link that was not read.`
      : maker && `The open plan ${maker.path} creates it.`;
    return report(context, suspect, fates.get(suspect.path), doubt);
  });
}

/** A path and its shortened repeats are one mistake. */
function groupByPath(mentions: PathMention[]): Map<string, Group<PathMention>> {
  const byName = groupBy(new Set(mentions.map(({ path }) => bare(path))), baseName);
  const fullest = (path: string) =>
    byName
      .get(baseName(path))
      ?.filter((other) => endsWithPath(other, path))
      .sort((a, b) => b.length - a.length)[0] ?? path;
  return groupBy(
    mentions.toSorted((a, b) => a.line - b.line),
    ({ path }) => fullest(bare(path)),
  );
}

function report(
  { repository }: ClaimContext,
  { path, group, near, ruling }: Suspect,
  fate: Fate | undefined,
  doubt: string | undefined,
): CheckedClaim {
  const mention = strongest(group);
  const subject = mention.subject.replace(/(?<=\w)(?::~?L?\d|#).*$/, "");
  const searched = searchReceipt(
    `${count(repository.files.size, "path")} for ${path}`,
    repository.snapshots,
    "no file or folder has that path or ends with it",
  );
  if (doubt || ruling === "unsettled") {
    const unclear = presupposes(mention)
      ? "It may be new, or belong elsewhere."
      : "The plan does not say whether it should be.";
    const hint = near && !doubt ? ` The nearest real path is ${near.name}.` : "";
    return claimOf(
      "path",
      group,
      "UNVERIFIED",
      `${path} is not in the repository. ${doubt ?? unclear}${hint}`,
      [searched],
      { subject },
    );
  }

  const renamed = fate?.renamedTo && repository.files.has(fate.renamedTo) ? fate.renamedTo : undefined;
  const real = renamed ?? near?.name;
  const history = fate
    ? ` It was ${fate.renamedTo ? `renamed to ${fate.renamedTo}` : "deleted"} in ${fate.commit.slice(0, 7)}.`
    : "";
  const hint = real && !renamed ? ` The nearest real path is ${real}.` : "";
  const certain =
    renamed !== undefined ||
    (near?.sole === true && (near.likeness === "spelling" || near.likeness === "another folder"));
  const receipts = real ? [searched, fileReceipt(repository.holder(real), real)] : [searched];
  return claimOf("path", group, "REFUTED", `${path} does not exist.${history}${hint} ${because(mention)}`, receipts, {
    subject,
    severity: ruling === "slip" ? "minor" : undefined,
    correction: certain && subject === path ? real : undefined,
  });
}
