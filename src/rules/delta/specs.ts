import { requirementsIn, specOf } from "../../plan/delta.js";
import { textsOf, unreadReason } from "../../repo/repository.js";
import type { RuleContext } from "../rule.js";

/** A delta's entries, and each version of the spec that it edits. A change may bring the spec up to date early. */
export async function readDelta({ plan, world }: RuleContext) {
  const path = specOf(plan.path);
  const versions = await world.repository.read([path]);
  return {
    path,
    entries: requirementsIn(plan),
    specs: textsOf(versions).map(({ snapshot, text }) => ({
      snapshot,
      requirements: requirementsIn({ lines: text.split("\n") }),
    })),
    unread: unreadReason(versions),
  };
}
