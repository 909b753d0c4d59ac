import { memoizeWeakly } from "../../core/collections.js";
import { baseName } from "../../repo/file-index.js";
import { isTestPath } from "../../repo/file-kinds.js";
import type { Diagnostic } from "../rule.js";
import type { SweepContext } from "../sweep.js";
import { checkDeletedFile, checkWrittenFile } from "./file-effects.js";
import { checkAddedNames, checkRemovedName } from "./name-effects.js";
import type { Outcome } from "./outcome.js";

/** Each promise is looked up once, and five rules report what came of it. */
const outcomesOf = memoizeWeakly(async (context: SweepContext): Promise<Outcome[]> => {
  const { world, plan, siblings, promises } = context;
  const files = promises.filter((promise) => promise.kind === "path");
  const names = promises.filter((promise) => promise.kind === "symbol").filter(({ binding }) => binding);
  // A missing file to modify is a wrong name, which is for a review to say. A file to add tests to may be new.
  const written = files.filter(
    ({ action, explicit, path }) => action === "create" || (action === "change" && !explicit && isTestPath(path)),
  );
  await world.repository.head.read(
    written.flatMap((promise) => (promise.binding && world.paths(promise, plan.path)[0]) || []),
  );
  const outcomes = await Promise.all([
    ...written.map((promise) => checkWrittenFile(context, promise)),
    ...files.filter(({ action }) => action === "delete").map((promise) => checkDeletedFile(context, promise)),
    checkAddedNames(
      context,
      names.filter(({ action }) => action === "create"),
    ),
    ...names.filter(({ action }) => action === "delete").map((promise) => checkRemovedName(context, promise)),
  ]);
  // A design only sketches the work that the boxes beside it lay down.
  const isSketch = baseName(plan.path) === "design.md" && siblings.some(({ tasks }) => tasks.length > 0);
  return outcomes.flat().filter(({ shortfall }) => !(isSketch && shortfall));
});

function ruleOf({ promise, shortfall }: Outcome): string {
  if (shortfall === "hollow") return "delivery/empty";
  if (shortfall === "absent" && promise.kind === "path" && isTestPath(promise.path)) return "delivery/dropped-test";
  if (shortfall && promise.done.boxOpen) return "delivery/dropped";
  return promise.action === "delete" ? "delivery/not-removed" : "delivery/missing";
}

/** The check of a rule that reports outcomes. */
export const outcomesFor =
  (id: string) =>
  async (context: SweepContext): Promise<Diagnostic[]> =>
    (await outcomesOf(context)).flatMap((outcome) => (ruleOf(outcome) === id ? outcome.diagnostic : []));
