import { memoizeWeakly, unique } from "../../core/collections.js";
import { familyOf } from "../../plan/family.js";
import { isAllTicked } from "../../plan/finished.js";
import { isFileName } from "../../plan/references/path-token.js";
import { KEPT_STATUS } from "../../plan/wording/promises.js";
import { isSource, PROSE_ENDINGS } from "../../repo/file-kinds.js";
import { searchBlobs } from "../../repo/old-blobs.js";
import { declaredNames } from "../../world/declared-names.js";
import { type Named, ordersIn } from "../delivery/promises.js";
import { type Work, workOf } from "../delivery/work.js";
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

/** GSD files a milestone's plans away together, whether it carried them out or not. */
const FILED_AWAY = /(^|\/)\.planning\/milestones\//;
/** Edits of fewer files may as well be someone else's. */
const FILES_OF_A_PATTERN = 3;

export const progressOf = memoizeWeakly(async (context: SweepContext): Promise<Progress> => {
  const { plan, siblings, world } = context;
  const family = [plan, ...siblings];
  const work = await workOf(context);
  const orders = family.flatMap(ordersIn);
  const files = newFiles(context, work, ordersIn(plan).length > 0 ? ordersIn(plan) : orders);
  const delivered = files.filter((path) => path !== undefined);
  const names = await newNames(context, orders);
  const [made, planned] = [delivered.length + names.made, files.length + names.planned];

  const tasks = family.flatMap((each) => each.tasks);
  const ticked = tasks.filter(({ done }) => done).length;
  // A team that writes NOT IMPLEMENTED is believed over what the history hints at.
  const keepsStatus = KEPT_STATUS.test(plan.metadata.status?.raw ?? "");
  const edits = keepsStatus || !work ? undefined : editsSince(work, orders);
  const carriedOut =
    isAllTicked(plan) ||
    ticked * 2 > tasks.length ||
    world.files.isFile(familyOf(plan.path).summary ?? "") ||
    FILED_AWAY.test(plan.path) ||
    edits?.mostOrdered === true ||
    (edits?.withPlan === true && ticked === 0) ||
    (planned > 0 ? made * 2 >= planned : edits?.prompt === true);
  // Notes on what was tried order nothing, so no work of theirs is waiting.
  const isNotes = !orders.some(({ explicit }) => explicit);
  const begun = carriedOut || (!keepsStatus && (made > 0 || ticked > 0 || isNotes || edits?.any === true));
  return { promised: files.length, delivered, carriedOut, begun };
});

/** For each file that the plan creates, where it has appeared, if it has. */
function newFiles({ plan, world }: SweepContext, work: Work | undefined, orders: Named[]): (string | undefined)[] {
  return orders.flatMap((order) => {
    if (order.kind !== "path" || order.action !== "create" || !order.binding || !isFileName(order.path)) return [];
    const path = work?.locate(order) ?? world.paths(order, plan.path)[0];
    const added = path === undefined ? undefined : work?.history.editsOf(path).at(-1)?.by;
    // A file that was there long before the plan shows nothing either way.
    return added && work?.birth && added.rank < work.birth.rank && !work.spans(added) ? [] : [path];
  });
}

/** What the edits of a plan's files say of its work. One edit says nothing: it may be the very one that broke a claim. */
function editsSince(work: Work, orders: Named[]) {
  const { history, birth } = work;
  // What the first commit holds was there before any work.
  const editsOf = (path: string) =>
    history.editsOf(path).filter(({ by, after }) => after && by.rank > 1 && by.rank >= (birth?.rank ?? 0));
  const ordered = unique(
    orders.flatMap((order) => (order.kind === "path" && order.action === "change" && work.locate(order)) || []),
  ).filter((path) => history.files().isFile(path));
  const own = unique([...ordered, ...[...work.named()].filter(isSource)]);
  const edits = own.flatMap(editsOf);
  const later = unique(edits.flatMap(({ by, before }) => (before ? by : [])));
  const withCode = birth !== undefined && birth.rank > 1 && birth.edits.some(({ path }) => isSource(path));
  const withPlan = own.length > 0 ? edits.some(({ by }) => by === birth) : withCode;
  const reached = ordered.filter((path) => editsOf(path).some(({ by }) => work.spans(by))).length;
  return {
    /** The work's commits edited nearly all the files that the plan orders changed. */
    mostOrdered: reached >= FILES_OF_A_PATTERN && reached * 4 >= ordered.length * 3,
    /** The commit that added the plan edited its files too. */
    withPlan,
    /** Its files were edited with the plan, or more than once soon after. */
    prompt: withPlan || later.filter((commit) => work.spans(commit)).length > 1,
    any: withPlan || withCode || later.length > 1,
  };
}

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
