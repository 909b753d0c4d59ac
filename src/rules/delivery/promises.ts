import { groupBy, memoizeWeakly } from "../../core/collections.js";
import { isShelved } from "../../plan/finished.js";
import { blocksIn } from "../../plan/sections.js";
import type { DoneMark, PathReference, Plan, SymbolReference } from "../../plan/types.js";
import {
  DEFINED,
  DEFINES,
  OF_TYPE,
  OUT_OF,
  REPORTS_MADE,
  REPORTS_REMOVED,
  WANTS_STUB,
  WHOLE_OBJECT,
} from "../../plan/wording/promises.js";
import { baseName, endsWithPath } from "../../repo/file-index.js";
import { bare } from "../../repo/resolve-path.js";

export type Named = PathReference | SymbolReference;

/** The effect of a finished step on one file or name. */
export type Promised<R extends Named = Named> = R & { done: DoneMark };

export const targetOf = (named: Named): string => (named.kind === "path" ? bare(named.path) : named.name);
export const effectOf = (named: Named): string => `${named.action} ${targetOf(named)}`;

const namedIn = (plan: Plan): Named[] =>
  plan.references.filter((each) => each.kind === "path" || (each.kind === "symbol" && !each.wordlike)) as Named[];

/** The references to each file and name, where a file is known by its last segment. */
const byName = memoizeWeakly((plan: Plan) => groupBy(namedIn(plan), (named) => baseName(targetOf(named))));

/** All of a plan's references to the same thing, however it shortens the path. */
function repeatsOf(plan: Plan, named: Named): Named[] {
  const target = targetOf(named);
  const same = (other: string) => endsWithPath(other, target) || endsWithPath(target, other);
  return (
    byName(plan)
      .get(baseName(target))
      ?.filter((other) => same(targetOf(other))) ?? []
  );
}

/** What a plan orders done to files and names, each effect once: on its finished and plainest reference. */
export const ordersIn = memoizeWeakly((plan: Plan): Named[] => {
  const orders = namedIn(plan).filter(({ voice, action }) => voice === "ordered" && action !== "use");
  const weight = ({ done, binding }: Named) => (done ? 4 : 0) + (binding ? 2 : 0) + (done?.boxOpen ? 0 : 1);
  return [...groupBy(orders, effectOf).values()].map((group) =>
    group.reduce((best, next) => (weight(next) > weight(best) ? next : best)),
  );
});

/** The finished orders that the repository must show. */
export function promisesOf(plan: Plan): Promised[] {
  const cancels = (promise: Named) => (other: Named) =>
    other.voice === "ordered"
      ? // What the plan makes and then removes leaves no trace, and a path is promised in its fullest spelling.
        [promise.action, other.action].sort().join() === "create,delete" ||
        (other.binding &&
          other.done &&
          other.action === promise.action &&
          targetOf(other).length > targetOf(promise).length)
      : other.action === promise.action && (other.voice === "negated" || other.cue.kind === "optional");
  return (isShelved(plan) ? [] : ordersIn(plan)).filter(
    (order): order is Promised => order.done !== undefined && !repeatsOf(plan, order).some(cancels(order)),
  );
}

/** What the summary of the work reports as made or removed, and what its task asks for, placed on a line of the plan. */
export function promisesIn(summary: Plan, line: number): Promised[] {
  const done = { line, by: "summary" as const };
  return namedIn(summary).flatMap((named): Promised[] => {
    const { action, voice, binding, cue } = named;
    const [before = "", after = ""] = summary.lines[named.line - 1]?.replaceAll("`", "").split(named.subject) ?? [];
    if (REPORTS_REMOVED.test(before) && WHOLE_OBJECT.test(after) && !OUT_OF.test(after))
      return [{ ...named, line, done, action: "delete", voice: "stated", binding: true }];
    if (action !== "create" || voice !== "ordered" || !binding) return [];
    return [{ ...named, line, done, voice: REPORTS_MADE.test(cue.word ?? "") ? "stated" : "mentioned" }];
  });
}

/** The words of its line on either side of a name. */
function around({ lines }: Plan, { line, subject }: Named): { before: string; after: string } {
  const [before = "", after = ""] = lines[line - 1]?.split(subject, 2) ?? [];
  return { before, after };
}

/** "Add the function `total()`" and "implement `total()`". */
export function asksForDefinition(plan: Plan, named: Named): boolean {
  const { before, after } = around(plan, named);
  return DEFINES.test(before) || DEFINED.test(after);
}

/** The type of `Cart.total`, and of "`total` from `Cart`". */
export const ownerOf = (plan: Plan, named: SymbolReference): string | undefined =>
  named.qualifier?.replace(/.*\W/, "") ?? OF_TYPE.exec(around(plan, named).after)?.[1];

/** Wherever it speaks of the thing, the plan may ask for no more than a shell. */
export const wantsStub = (plan: Plan, named: Named): boolean =>
  repeatsOf(plan, named).some(({ line, subject }) =>
    blocksIn(plan, { line, endLine: line }).some(({ text, leads, headings }) =>
      WANTS_STUB.test([text.replace(subject, ""), ...leads, headings.at(-1)].join("\n")),
    ),
  );
