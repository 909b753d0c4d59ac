import { groupBy } from "../../core/collections.js";
import { revisionName, searchReceipt } from "../../core/receipt.js";
import { PROSE_ENDINGS } from "../../repo/file-kinds.js";
import { editReceipt } from "../../repo/history.js";
import { ordersIn, targetOf } from "../delivery/promises.js";
import { workOf } from "../delivery/work.js";
import { strongest } from "../group.js";
import type { Diagnostic, Rule } from "../rule.js";
import type { SweepContext } from "../sweep.js";
import { reliedOn, writtenIn } from "./then.js";

export const symbolRule: Rule<SweepContext> = {
  id: "drift/symbol",
  manual: {
    checks:
      "A name that an open plan takes for granted, and that the code had when the plan wrote it, is still in the code. The witness is the commit that removed it. What the plan itself renames, replaces or removes is no drift.",
    wrong: "Update `basketTotal()`.",
    sound: "Update `cartTotal()`.",
  },
  async check(context) {
    const { plan, siblings, world } = context;
    const { head } = world.repository;
    const own = new Set(
      [plan, ...siblings]
        .flatMap(ordersIn)
        .filter(({ action }) => action !== "change")
        .map(targetOf),
    );
    const groups = groupBy(
      reliedOn(plan, "symbol").filter(({ name, wordlike }) => !wordlike && !own.has(name)),
      ({ name }) => name,
    );
    const { hits, unread } = await head.search({ terms: [...groups.keys()], first: true, skipEndings: PROSE_ENDINGS });
    for (const { match } of hits) groups.delete(match);
    const work = groups.size > 0 ? await workOf(context) : undefined;
    if (!work) return [];
    const past = await work.editsHolding([...groups.keys()]);

    const reports = [...groups].map(async ([name, group]): Promise<Diagnostic[]> => {
      const said = strongest(group);
      const then = await writtenIn(work, said.subject);
      const edits = past.of(name);
      const [removal] = edits;
      if (!then || !removal || !edits.some(({ path, before }) => work.history.blobAt(path, then) === before)) return [];
      const message = `${name} left ${removal.path} in ${revisionName(removal.by)}, after the plan named it. Update the plan, or close it.`;
      const receipts = [editReceipt(removal), searchReceipt(`all code for the word ${name}`, [head], "no match")];
      const witness = said.explicit && !unread.includes(removal.path) ? "history" : undefined;
      return [{ subject: said.subject, line: said.line, status: "REFUTED", message, receipts, reading: said, witness }];
    });
    return (await Promise.all(reports)).flat();
  },
};
