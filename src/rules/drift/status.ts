import { fileReceipt } from "../../core/receipt.js";
import { closing } from "../delivery/status.js";
import type { Rule } from "../rule.js";
import type { SweepContext } from "../sweep.js";
import { progressOf } from "./progress.js";

export const statusRule: Rule<SweepContext> = {
  id: "drift/status",
  manual: {
    checks:
      "A plan is closed once every file that it creates has been added, where it says NOT IMPLEMENTED or the team closes its plans. A plan that keeps its boxes up is judged by them instead.",
    wrong: "Status: NOT IMPLEMENTED",
    sound: "Status: IMPLEMENTED",
  },
  async check(context) {
    const { plan, siblings, world } = context;
    const { status } = plan.metadata;
    const remedy = closing(context);
    if (!remedy || [plan, ...siblings].some(({ tasks }) => tasks.some(({ done }) => done))) return [];
    const { promised, delivered, carriedOut } = await progressOf(context);
    const present = delivered.filter((path) => world.files.isFile(path));
    if (!carriedOut || present.length === 0 || delivered.length < promised) return [];
    const message = `Every file that the plan creates has been added, but it is still open. If the work is done, ${remedy}.`;
    const receipts = present.slice(0, 5).map((path) => fileReceipt(world.repository.head, path));
    return [{ subject: "Status", line: status?.line ?? 1, class: "logic", message, receipts }];
  },
};
