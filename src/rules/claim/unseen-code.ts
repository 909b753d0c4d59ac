import { SCAFFOLDS } from "../../plan/wording/files.js";
import { isSource } from "../../repo/file-kinds.js";
import type { RuleContext } from "../rule.js";

/** Whether an order on this line may be about code that the repository does not show, and so is no witness. */
export function hasUnseenCode({ plan, planned, world }: RuleContext, line: number): boolean {
  const scaffolds = planned.plans.some((each) =>
    each.commands.some(
      (command) =>
        (each !== plan || command.line < line) && SCAFFOLDS.test(command.words.map(({ text }) => text).join(" ")),
    ),
  );
  // With no code at all, the plan is about a tree that is not committed, or kept elsewhere.
  return scaffolds || !world.files.all().some(isSource);
}
