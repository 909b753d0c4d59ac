import { groupBy, memoizeWeakly } from "../../core/collections.js";
import { planReceipt } from "../../core/receipt.js";
import { isFileName } from "../../plan/references/path-token.js";
import { planState } from "../../plan/state.js";
import type { Plan } from "../../plan/types.js";
import { bare } from "../../repo/resolve-path.js";
import type { World } from "../../world/world.js";
import type { Rule } from "../rule.js";
import type { SweepContext } from "../sweep.js";
import { onlyPath } from "./file-effects.js";
import { ordersIn } from "./promises.js";

const VERBS = { create: "create", change: "modify", delete: "delete", use: "use" };
const CLASHES = { create: "create", change: "delete", delete: "change", use: "" };

/** What an open plan has yet to do to files. */
const pendingIn = (world: World, plan: Plan) =>
  (planState(plan) === "open" ? ordersIn(plan) : []).flatMap((order) => {
    if (order.kind !== "path" || order.done || !order.binding || !order.explicit || !isFileName(order.path)) return [];
    const isNew = order.path.includes("/") && world.paths(order, plan.path).length === 0;
    const path = order.action === "create" ? isNew && bare(order.path) : onlyPath(world, plan, order);
    return path ? [{ plan, order, path }] : [];
  });

const pendingBy = memoizeWeakly((plans: Plan[]) =>
  memoizeWeakly((world: World) =>
    groupBy(
      plans.flatMap((plan) => pendingIn(world, plan)),
      ({ order, path }) => `${order.action} ${path}`,
    ),
  ),
);

export const collisionRule: Rule<SweepContext> = {
  id: "delivery/collision",
  manual: {
    checks:
      "Two open plans can both be carried out: neither deletes a file that the other modifies, and they do not both create one.",
    wrong: "Delete `src/cart.ts`.",
    sound: "Modify `src/cart.ts`.",
  },
  check: ({ plan, siblings, plans, world }) =>
    pendingIn(world, plan).flatMap(({ order: { action, subject, line }, path }) => {
      const rivals = pendingBy(plans)(world).get(`${CLASHES[action]} ${path}`);
      const rival = rivals?.find((other) => other.plan !== plan && !siblings.includes(other.plan));
      if (!rival) return [];
      const message = `This plan is to ${VERBS[action]} ${path}, and the open plan ${rival.plan.path} is to ${VERBS[rival.order.action]} it. Say which goes first, or supersede one of them.`;
      const receipts = [planReceipt(plan, line), planReceipt(rival.plan, rival.order.line)];
      return [{ subject, line, class: "logic" as const, message, receipts }];
    }),
};
