import { once, unique } from "../../core/collections.js";
import type { Plan } from "../../plan/types.js";
import type { Snapshot } from "../../repo/snapshot.js";
import { type Finished, ofPath, ofSymbol } from "../commitments.js";
import type { Ground } from "../ground.js";
import { locateNames } from "../names.js";
import { ordersTests } from "../wording.js";
import { checkCreatedFile, checkDeletedFile } from "./files.js";
import { type Checked, merge } from "./result.js";
import { contentsOf } from "./substitute.js";
import { checkCreatedSymbol, checkDeletedSymbol, isCheckable } from "./symbols.js";
import { checkModifiedFiles } from "./untouched.js";
import { Work } from "./work.js";

/** Reads the finished promises of many plans back from the repository, sharing its reads and searches among them. */
export async function readBack(
  ground: Ground,
  promises: Map<Plan, Finished[]>,
  before?: Snapshot,
): Promise<Map<Plan, Checked>> {
  const symbolsOf = (all: Finished[]) => all.filter(ofSymbol).filter(isCheckable);
  const sought = (plan: Plan, all: Finished[]) => {
    const created = all.filter(({ action }) => action === "create");
    const absent = created
      .filter(ofPath)
      .filter(({ mention, plain }) => plain && ground.resolve(plan, mention).length === 0);
    return [
      ...symbolsOf(created).map(({ mention }) => mention.name),
      ...absent.flatMap((file) => contentsOf(plan, file)),
    ];
  };
  const named = unique(
    [...promises].flatMap(([plan, all]) => (all.length > 0 ? [plan.path, ...ground.filesNamedBy(plan)] : [])),
  );
  // One read for all, after which each check finds its files at hand.
  await Promise.all([ground.head.read(named), ground.head.commit === undefined && before?.read(named)]);
  const names = await locateNames(ground, new Map([...promises].map(([plan, all]) => [plan, sought(plan, all)])));

  const results = new Map<Plan, Checked>();
  for (const [plan, all] of promises) {
    const files = (action: Finished["action"]) => all.filter(ofPath).filter((promise) => promise.action === action);
    const workOf = once(() => Work.of(ground, plan));
    // Tests that were to go in a file that is not there are as dropped as a test file to create.
    const unwrittenTests = files("modify").filter(
      ({ mention, wording }) => ordersTests(wording) && ground.resolve(plan, mention).length === 0,
    );
    const parts = await Promise.all([
      ...files("create").map((promise) => checkCreatedFile(ground, plan, promise, names, workOf)),
      ...unwrittenTests.map((test) => checkCreatedFile(ground, plan, { ...test, action: "create" }, names, workOf)),
      ...files("delete").map((promise) => checkDeletedFile(ground, plan, promise)),
      ...symbolsOf(all).map((promise) =>
        promise.action === "create"
          ? checkCreatedSymbol(ground, plan, promise, names, workOf)
          : checkDeletedSymbol(ground, plan, promise),
      ),
      checkModifiedFiles(ground, plan, files("modify"), before),
    ]);
    results.set(plan, merge(parts));
  }
  return results;
}
