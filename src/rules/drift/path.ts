import { groupBy } from "../../core/collections.js";
import { isFileName } from "../../plan/references/path-token.js";
import { describeFate, editReceipt } from "../../repo/history.js";
import { bare } from "../../repo/resolve-path.js";
import { referencesOf } from "../../world/planned.js";
import { workOf } from "../delivery/work.js";
import { strongest } from "../group.js";
import type { Diagnostic, Rule } from "../rule.js";
import type { SweepContext } from "../sweep.js";
import { reliedOn, writtenIn } from "./then.js";

export const pathRule: Rule<SweepContext> = {
  id: "drift/path",
  manual: {
    checks:
      "A file that an open plan takes for granted, and that was there when the plan named it, is still there. The witness is the commit that renamed or removed it. What the plan itself deletes or moves is no drift.",
    wrong: "Modify `src/basket.ts`.",
    sound: "Modify `src/cart.ts`.",
  },
  async check(context) {
    const { plan, siblings, world, planned } = context;
    const missing = reliedOn(plan, "path").filter(
      (each) =>
        isFileName(each.path) &&
        world.paths(each, plan.path).length === 0 &&
        !planned.path(each.path).some(({ explicit }) => explicit),
    );
    const work = missing.length > 0 ? await workOf(context) : undefined;
    if (!work) return [];
    const leaving = [plan, ...siblings]
      .flatMap((each) => referencesOf(each, "path"))
      .flatMap((each) => (each.action === "delete" || each.movedTo ? work.formerly(each) : []));
    const spelt = new Set(missing.map(({ path }) => bare(path)));

    const gone = [];
    for (const reference of missing) {
      const then = await writtenIn(work, reference.subject);
      const candidates = work.formerly(reference).filter((path) => then && work.history.blobAt(path, then));
      // A short name that fits several files means the one that the plan spells out elsewhere.
      const former = candidates.find((path) => spelt.has(path)) ?? candidates[0];
      if (former && !leaving.some((path) => `${former}/`.startsWith(`${path}/`))) gone.push({ ...reference, former });
    }
    const reports = [...groupBy(gone, ({ former }) => former)].map(async ([former, group]): Promise<Diagnostic> => {
      const said = strongest(group);
      const fate = await work.history.fateOf(former);
      const successor = fate?.renamedTo && world.files.isFile(fate.renamedTo) ? fate.renamedTo : undefined;
      return {
        subject: said.subject,
        line: said.line,
        status: "REFUTED",
        message: `${former} was ${fate ? describeFate(fate) : "removed"}, after the plan named it. Update the plan, or close it.`,
        receipts: work.history.editsOf(former).slice(0, 1).map(editReceipt),
        reading: said,
        witness: fate && said.explicit ? "history" : undefined,
        correction: successor && bare(said.path) === former ? said.subject.replace(former, () => successor) : undefined,
      };
    });
    return Promise.all(reports);
  },
};
