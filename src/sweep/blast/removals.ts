import { uniqueBy } from "../../core/collections.js";
import type { Mention, Plan } from "../../plan/types.js";

/** The files and names that a plan plainly deletes, moves or renames. */
export function removalsIn({ mentions }: Plan): Mention[] {
  const removals = mentions.filter((mention) => {
    const deleted = mention.intent === "delete" && mention.firm;
    if (mention.kind === "path") return mention.movedTo !== undefined || (deleted && mention.ranges.length === 0);
    return mention.kind === "symbol" && (deleted || (mention.intent === "modify" && /"renam\w+"/i.test(mention.why)));
  });
  return uniqueBy(removals, ({ subject }) => subject);
}
