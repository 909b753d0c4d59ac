import { groupBy, unique } from "../../core/collections.js";
import { fileReceipt, searchReceipt } from "../../core/receipt.js";
import type { PathReference } from "../../plan/types.js";
import { bare } from "../../repo/resolve-path.js";
import { referencesOf } from "../../world/planned.js";
import { claimOn, type Group } from "../group.js";
import type { Diagnostic, Rule, RuleContext } from "../rule.js";
import { checkAnchors } from "./anchors.js";
import { checkMissingPaths } from "./missing-path.js";

export const pathRule: Rule = {
  id: "claim/path",
  manual: {
    checks:
      "A file or folder that the plan takes for granted exists, relative links and their anchors included. The witness is an order to change or delete it, its rename or deletion in the history, or a like name in its folder. What the plan, a sibling or another open plan creates is no mistake, nor is what the base's ignore rules cover. A file to create that already exists is a remark.",
    wrong: "Modify `src/basket.ts`.",
    sound: "Modify `src/cart.ts`.",
  },
  async check(context) {
    const { plan, world } = context;
    const claims: Diagnostic[] = [];
    const missing: PathReference[] = [];
    const anchored: [Group<PathReference>, string][] = [];
    const said = referencesOf(plan, "path").filter(({ voice }) => voice !== "negated" && voice !== "attributed");
    for (const group of groupBy(said, ({ subject, path }) => `${subject}\0${path}`).values()) {
      const [reference] = group;
      const [found] = world.paths(reference, plan.path);
      if (found === undefined) missing.push(...group);
      else if (reference.anchor && reference.linked) anchored.push([group, found]);
      else if (reference.ranges.length === 0) claims.push(...confirm(context, group, found));
    }
    const rest = await Promise.all([checkMissingPaths(context, missing), checkAnchors(world, plan, anchored)]);
    return [...claims, ...rest.flat()];
  },
};

function confirm({ plan, world, planned }: RuleContext, group: Group<PathReference>, found: string): Diagnostic[] {
  const { repository, files } = world;
  const path = bare(group[0].path);
  const created = group.find(({ action, explicit, voice }) => action === "create" && explicit && voice === "ordered");
  const message = `${files.isFile(found) ? "The file" : "The folder"} ${found} exists.`;
  if (created && !created.done && path === found && repository.base && repository.atBase(found)) {
    const warning = `The plan creates ${found}, which already exists. Say "modify", or choose another name.`;
    const lines = unique(group.map(({ line }) => line));
    const receipts = [fileReceipt(repository.base, found)];
    return [claimOn([created], "CONFIRMED", message, receipts, { warning, lines, class: "logic" })];
  }
  const listed = group.find(({ rooted }) => rooted);
  const root = plan.path.replace(/\.(?:planning|gsd)\/.*/, "");
  if (listed && found !== path && found !== root + path && !planned.path(path).some(({ explicit }) => explicit)) {
    const receipts = [
      searchReceipt(`the top folder for ${path}`, repository.snapshots, "no match"),
      fileReceipt(repository.holder(found), found),
    ];
    return [
      claimOn(
        [listed],
        "REFUTED",
        `${path} is not at the top of the repository, where its list looks for it. There is ${found}.`,
        receipts,
      ),
    ];
  }
  // A namesake in another folder is not the file that the plan creates.
  const maker = planned.path(path).find((each) => each.action === "create" && each.explicit && each.path === path);
  const isNew = maker && (path.includes("/") || (maker.plan === plan && created)) && !repository.atBase(found);
  return isNew ? [] : [claimOn(group, "CONFIRMED", message, [fileReceipt(repository.holder(found), found)])];
}
