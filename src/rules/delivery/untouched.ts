import { revisionName } from "../../core/receipt.js";
import { differing } from "../../repo/changes.js";
import { editReceipt } from "../../repo/history.js";
import type { Diagnostic, Rule } from "../rule.js";
import type { SweepContext } from "../sweep.js";
import { onlyPath } from "./file-effects.js";
import { DONE_BECAUSE } from "./outcome.js";
import { workOf } from "./work.js";

export const untouchedRule: Rule<SweepContext> = {
  id: "delivery/untouched",
  manual: {
    checks:
      "A file that finished work was to modify has changed since the plan was committed. It is a remark, since the work may be older than its plan, and is not made where the plan arrived finished or none of the history is at hand.",
    wrong: "- [x] Modify `src/mailer.ts` to add a reply address.",
    sound: "- [ ] Modify `src/mailer.ts` to add a reply address.",
  },
  async check(context) {
    const { world, plan, promises, change } = context;
    const files = promises.flatMap((promise) => {
      const { kind, action, binding, done, line, cue } = promise;
      // "Add a footer to `x`" allows that x is new, and so does not bind. As the task itself, it still means an edit.
      const isTask = done.by === "box" && done.line === line && (cue.kind === "verb" || cue.kind === "place");
      const isOrdered = kind === "path" && action === "change" && (binding || isTask);
      const path = isOrdered ? onlyPath(world, plan, promise) : undefined;
      return path !== undefined && world.files.isFile(path) ? [{ promise, path }] : [];
    });
    const base = change?.repository.base;
    const paths = [plan.path, ...files.map(({ path }) => path)];
    const changed = new Set(base && (await differing(base, world.repository.head, paths)));
    const unchanged = files.filter(({ path }) => !changed.has(path));
    if (unchanged.length === 0 || (base && !change.repository.atBase(plan.path) && !plan.done)) return [];

    const work = await workOf(context);
    const birth = work?.birth;
    const isUncommitted = changed.has(plan.path) && !world.repository.head.commit;
    if (!work || !birth || (work.life.length === 1 && !isUncommitted)) return [];
    return unchanged.flatMap(({ promise, path }): Diagnostic[] => {
      const [last] = work.history.editsOf(path);
      // What the first commit holds was there before any work.
      if (!last || (last.by.rank >= birth.rank && last.by.rank > 1)) return [];
      const { subject, line, done } = promise;
      const message = `${path} has not changed since the plan was committed in ${revisionName(birth)}, though ${DONE_BECAUSE[done.by]}. Make the change, or correct the plan.`;
      const status = last.before && work.spans(last.by) ? "UNVERIFIED" : "REFUTED";
      return [{ kind: "path", subject, line, status, class: "assertion", message, receipts: [editReceipt(last)] }];
    });
  },
};
