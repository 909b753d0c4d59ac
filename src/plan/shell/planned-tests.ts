import { memoizeWeakly } from "../../core/collections.js";
import type { Plan } from "../types.js";
import { WRITES_TESTS } from "../wording/commands.js";

const TEST_FILE = /(?:^|[/._-])(?:test|spec)s?[/._-]/i;

/** The plan's text without what its test runners are given. */
const textApart = memoizeWeakly(({ lines, commands }: Plan) => {
  const rest = [...lines];
  for (const { text, line } of commands.flatMap(({ tests, words }) => (tests ? words : [])))
    rest[line - 1] = rest[line - 1]?.replace(text, " ") ?? "";
  return rest.join("\n").toLowerCase();
});

/** Whether a plan has a name anywhere but in the commands that run tests. */
export const namesApart = (plan: Plan, name: string): boolean => textApart(plan).includes(name.toLowerCase());

/** Whether a plan adds or changes tests, whose names it need not give. */
export const mayWriteTests = memoizeWeakly(
  ({ blocks, references }: Plan): boolean =>
    references.some((each) => each.kind === "path" && each.action !== "use" && TEST_FILE.test(each.path)) ||
    blocks.some(({ kind, text }) => kind !== "code" && WRITES_TESTS.test(text.replace(/`[^`]*`/g, ""))),
);
