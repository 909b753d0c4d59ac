import type { Witness } from "../../core/schema.js";
import { presupposes } from "../../plan/reading/reading.js";
import { isFileName } from "../../plan/references/path-token.js";
import type { PathReference } from "../../plan/types.js";
import { SCAFFOLDS } from "../../plan/wording/files.js";
import { USUAL_TOP } from "../../plan/wording/promises.js";
import { baseName, endsWithPath, folderOf, stemOf } from "../../repo/file-index.js";
import { isProse, isSource, isTestPath } from "../../repo/file-kinds.js";
import type { NearMiss } from "../../repo/resemblance.js";
import { bare, isAnchored } from "../../repo/resolve-path.js";
import { referencesOf } from "../../world/planned.js";
import { type Group, isOrder, strongest } from "../group.js";
import type { RuleContext } from "../rule.js";
import { sharesSubject } from "./misremembered.js";

/** A path that is at neither base nor head. */
export interface MissingPath {
  path: string;
  group: Group<PathReference>;
  /** It would be a tracked file of this repository, if it existed. */
  ours: boolean;
  /** The real path that it is probably a mistake for. */
  meant?: NearMiss;
}

/** What shows that a missing path is a mistake, rather than new, uncommitted or someone else's. */
export function pathWitness(context: RuleContext, missing: MissingPath): Witness | undefined {
  const { path, group, ours, meant } = missing;
  const said = strongest(group);
  // "Create `TaxTable`" makes the file that is called after it.
  const isMade = context.planned
    .name(stemOf(baseName(path)))
    .some(({ explicit, action }) => explicit && action === "create");
  if (!presupposes(said) || (isMade && !isOrder(said))) return undefined;
  if (isListedEarlier(context, path) && meant?.likeness !== "spelling") return undefined;
  // `billing-api/src/tax.ts` starts with the name of a repository or a package.
  const isForeign = path.includes("/") && !isAnchored(context.world.files, path) && !USUAL_TOP.test(path);
  if (isForeign && meant?.likeness !== "spelling") return undefined;
  // A page that the plan only points to misleads nobody about the code.
  if (isProse(path) && !isOrder(said) && meant?.likeness !== "spelling") return undefined;
  // Under "Port mapping" or "Changes" stand the old names and the new ones too.
  const isUnderHeading =
    !said.explicit && said.action !== "use" && said.cue.kind !== "verb" && said.cue.kind !== "place";
  // Tests have like names by design, and a plan attaches those that the plans before it are to write.
  const isLoose = isUnderHeading || (isTestPath(path) && said.cue.kind === "attachment");
  const isNear =
    meant !== undefined &&
    isLikeName(path, meant) &&
    (!isLoose || meant.likeness === "spelling" || (meant.likeness === "another folder" && !said.rooted));
  const isListed = group.some((each) => !presupposes(each)) || context.planned.path(path).length > 0;
  // A test that the plan also lists as one of its files is one that it writes.
  if (isTestPath(path) && isListed && meant?.likeness !== "spelling") return undefined;
  if (isOrder(said) && ours && (isNear || !mayBeNew(context, missing, said))) return "order";
  return isNear ? "near-name" : undefined;
}

/** A slip of the keys, a like name in the very folder, or the same name in a folder close by. */
function isLikeName(path: string, near: NearMiss): boolean {
  // `RESEARCH.md` is how a plan calls the `02-RESEARCH.md` beside it.
  if (isProse(path) && !path.includes("/")) return false;
  if (near.likeness === "spelling" || near.likeness === "other ending") return true;
  if (near.likeness === "another folder") return isNextDoor(path, near);
  return path.includes("/") && sharesSubject(stemOf(baseName(path)), stemOf(baseName(near.name)));
}

/**
 * The two end in the same folder, or start in the same one and differ in one more. `models/tax.py` is no slip for
 * `api/tax.py`, nor `src/tax.py` for `crates/cli/src/ops/tax.py`. Only its folder tells one `page.tsx` from another.
 */
export function isNextDoor(written: string, { name, sole }: NearMiss): boolean {
  const [own, other] = [folderOf(written).split("/"), folderOf(name).split("/")];
  const wrong = own.filter((folder) => !other.includes(folder)).length;
  const isRooted = own[0] === other[0] || own.length - wrong > 1;
  return own.at(-1) === other.at(-1) || (isRooted && wrong <= Math.min(Number(sole), own.length - 1));
}

/** A step of a sibling that runs first lists it with no verb, as steps list what they write. */
function isListedEarlier({ plan, siblings }: RuleContext, path: string): boolean {
  const lists = (each: PathReference) =>
    (each.rooted || (each.step !== undefined && !presupposes(each))) && endsWithPath(path, bare(each.path));
  return siblings.some((other) => other.path < plan.path && referencesOf(other, "path").some(lists));
}

/** Why an order to change a file may be sound although the file is not there. */
function mayBeNew({ plan, planned, world }: RuleContext, { path, group }: MissingPath, said: PathReference): boolean {
  // Whoever is told to extend a test or a page that is not there writes it, and nothing is lost.
  if (isTestPath(path) || isProse(path)) return true;
  // "Modify `routes/__ui`" may be the start of a name, a module, or a folder that is empty and so not in git.
  if (!isFileName(path)) return true;
  // An earlier step lists it with no verb, as steps list what they write.
  if (group.some(({ step, voice }) => voice === "mentioned" && step !== undefined && step < (said.step ?? 0)))
    return true;
  const scaffolds = planned.plans.some((each) =>
    each.commands.some(
      ({ words, line }) =>
        (each !== plan || line < said.line) && SCAFFOLDS.test(words.map(({ text }) => text).join(" ")),
    ),
  );
  // With no code at all, the plan is about a tree that is not committed, or kept elsewhere.
  return scaffolds || !world.files.matching(/\./).some(isSource);
}
