import { memoizeWeakly } from "../../core/collections.js";
import { familyOf } from "../../plan/family.js";
import { isAllTicked } from "../../plan/finished.js";
import { isFileName } from "../../plan/references/path-token.js";
import { KEPT_STATUS } from "../../plan/wording/promises.js";
import { isSource, PROSE_ENDINGS } from "../../repo/file-kinds.js";
import { searchBlobs } from "../../repo/old-blobs.js";
import { declaredNames } from "../../world/declared-names.js";
import { type Named, ordersIn } from "../delivery/promises.js";
import { workOf } from "../delivery/work.js";
import type { SweepContext } from "../sweep.js";

/** How far an open plan has got. Many plans ship and are never marked, and their claims are expected to age. */
export interface Progress {
  /** The files that it creates: how many, and those that have appeared. */
  promised: number;
  delivered: string[];
  /** By its boxes, its summary, or most of the files and names that it makes. */
  carriedOut: boolean;
  /** Some of its work may have been done. */
  begun: boolean;
}

export const progressOf = memoizeWeakly(async (context: SweepContext): Promise<Progress> => {
  const { plan, siblings, world } = context;
  const family = [plan, ...siblings];
  const work = await workOf(context);
  const birth = work?.birth;
  const editsOf = (path: string) => work?.history.editsOf(path) ?? [];
  const orders = family.flatMap(ordersIn);

  const creates = ordersIn(plan).length > 0 ? ordersIn(plan) : orders;
  const isNewFile = (order: Named) =>
    order.kind === "path" && order.action === "create" && order.binding && isFileName(order.path);
  const files = creates
    .filter((order) => order.kind === "path")
    .filter(isNewFile)
    .flatMap((order) => {
      const path = work?.locate(order) ?? world.paths(order, plan.path)[0];
      const added = path === undefined ? undefined : editsOf(path).at(-1)?.by;
      // A file that was there long before the plan shows nothing either way.
      return added && birth && added.rank < birth.rank && !work.spans(added) ? [] : [path];
    });
  const delivered = files.filter((path) => path !== undefined);
  const names = await newNames(context, orders);
  const [made, planned] = [delivered.length + names.made, files.length + names.planned];

  const tasks = family.flatMap((each) => each.tasks);
  const ticked = tasks.filter(({ done }) => done).length;
  const edits = [...(work?.named() ?? [])]
    .filter(isSource)
    .flatMap(editsOf)
    .filter(({ by, after }) => after && by.rank > 1);
  const withPlan = edits.some(({ by }) => by === birth);
  // One edit may be the very one that broke a claim.
  const since = edits.filter(({ by, before }) => before && by.rank >= (birth?.rank ?? 0));
  const soonAfter = since.filter(({ by }) => work?.spans(by));
  const keepsStatus = KEPT_STATUS.test(plan.metadata.status?.raw ?? "");
  const carriedOut =
    isAllTicked(plan) ||
    ticked * 2 > tasks.length ||
    world.files.isFile(familyOf(plan.path).summary ?? "") ||
    (planned > 0 ? made * 2 >= planned : !keepsStatus && (withPlan || soonAfter.length > 1));
  const begun = carriedOut || (!keepsStatus && (made > 0 || ticked > 0 || withPlan || since.length > 1));
  return { promised: files.length, delivered, carriedOut, begun };
});

/** Counts the names that the plan makes, in words or in code, and that its files did not hold before it. */
async function newNames(context: SweepContext, orders: Named[]): Promise<{ planned: number; made: number }> {
  const { plan, world } = context;
  const work = await workOf(context);
  const shown = plan.snippets.flatMap(({ shows, text }) => (shows === "planned" ? text.split("\n") : []));
  const names = new Set([
    ...orders.flatMap((order) =>
      order.kind === "symbol" && order.action === "create" && order.explicit ? order.name : [],
    ),
    ...shown
      .filter((text) => /^\S/.test(text))
      .flatMap(declaredNames)
      .filter((name) => /[a-z][A-Z_]/.test(name)),
  ]);
  if (!work || names.size === 0) return { planned: 0, made: 0 };
  const before = [...work.named()].flatMap(
    (path) =>
      work.history
        .editsOf(path)
        .find(({ by }) => by.rank <= (work.birth?.rank ?? Number.POSITIVE_INFINITY) && !work.spans(by))?.after ?? [],
  );
  const old = await searchBlobs(work.history.git, before, [...names]);
  const terms = [...names].filter((name) => !old.holders.has(name));
  const { hits } = await world.repository.head.search({ terms, first: true, skipEndings: PROSE_ENDINGS });
  return { planned: terms.length, made: new Set(hits.map(({ match }) => match)).size };
}
