import type { Witness } from "../../core/schema.js";
import { presupposes } from "../../plan/reading/reading.js";
import { isFileName } from "../../plan/references/path-token.js";
import type { PathReference } from "../../plan/types.js";
import { USUAL_TOP } from "../../plan/wording/promises.js";
import { baseName, endsWithPath, folderOf, stemOf } from "../../repo/file-index.js";
import { isProse, isTestPath } from "../../repo/file-kinds.js";
import type { NearMiss } from "../../repo/resemblance.js";
import { bare, isAnchored } from "../../repo/resolve-path.js";
import { referencesOf } from "../../world/planned.js";
import { type Group, isOrder, strongest } from "../group.js";
import type { RuleContext } from "../rule.js";
import { sharesSubject } from "./misremembered.js";
import { hasUnseenCode } from "./unseen-code.js";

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
  if (!presupposes(said) || (isNamedAfterNewSymbol(context, path) && !isOrder(said))) return undefined;
  if (meant?.likeness !== "spelling" && isExcused(context, missing, said)) return undefined;
  const isNear = meant !== undefined && isLikeName(path, meant) && fitsMention(path, meant, said);
  if (isOrder(said) && ours && (isNear || !mayBeNew(context, missing, said))) return "order";
  return isNear ? "near-name" : undefined;
}

/** "Create `TaxTable`" makes the file that is called after it. */
const isNamedAfterNewSymbol = ({ planned }: RuleContext, path: string): boolean =>
  planned.name(stemOf(baseName(path))).some(({ explicit, action }) => explicit && action === "create");

/** The reasons not to block on a path, unless it is a misspelling of a real one. */
function isExcused(context: RuleContext, { path, group }: MissingPath, said: PathReference): boolean {
  // `billing-api/src/tax.ts` starts with the name of a repository or a package.
  const isForeign = path.includes("/") && !isAnchored(context.world.files, path) && !USUAL_TOP.test(path);
  // A page that the plan only points to misleads nobody about the code.
  const isCitedPage = isProse(path) && !isOrder(said);
  // A test that the plan also lists as one of its files is one that it writes.
  const isOwnTest =
    isTestPath(path) && (group.some((each) => !presupposes(each)) || context.planned.path(path).length > 0);
  return isForeign || isCitedPage || isOwnTest || isListedEarlier(context, path);
}

/** Where the plan may be listing new files, only a misspelling or a wrong folder shows a mistake. */
function fitsMention(path: string, { likeness }: NearMiss, said: PathReference): boolean {
  // Under "Port mapping" or "Changes" stand the old names and the new ones too.
  const isUnderHeading =
    !said.explicit && said.action !== "use" && said.cue.kind !== "verb" && said.cue.kind !== "place";
  // Tests have like names by design, and a plan attaches those that the plans before it are to write.
  const isAttachedTest = isTestPath(path) && said.cue.kind === "attachment";
  if (!isUnderHeading && !isAttachedTest) return true;
  return likeness === "spelling" || (likeness === "another folder" && !said.rooted);
}

/** A typo, a like name in the very folder, or the same name in a folder close by. */
function isLikeName(path: string, near: NearMiss): boolean {
  // `RESEARCH.md` is how a plan calls the `02-RESEARCH.md` beside it.
  if (isProse(path) && !path.includes("/")) return false;
  if (near.likeness === "spelling" || near.likeness === "other ending") return true;
  if (near.likeness === "another folder") return isNextDoor(path, near);
  return path.includes("/") && sharesSubject(stemOf(baseName(path)), stemOf(baseName(near.name)));
}

/**
 * The two end in the same folder, or start in the same one and differ in one more. `models/tax.py` is no mistake for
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
function mayBeNew(context: RuleContext, { path, group }: MissingPath, said: PathReference): boolean {
  // Whoever is told to extend a test or a page that is not there writes it, and nothing is lost.
  if (isTestPath(path) || isProse(path)) return true;
  // "Modify `routes/__ui`" may be the start of a name, a module, or a folder that is empty and so not in git.
  if (!isFileName(path)) return true;
  // An earlier step lists it with no verb, as steps list what they write.
  if (group.some(({ step, voice }) => voice === "mentioned" && step !== undefined && step < (said.step ?? 0)))
    return true;
  return hasUnseenCode(context, said.line);
}
