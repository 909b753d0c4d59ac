import { foundValue } from "../../core/answer.js";
import { fileReceipt } from "../../core/receipt.js";
import { count } from "../../core/text.js";
import { baseName, folderOf, stemOf } from "../../repo/file-index.js";
import { referencesOf } from "../../world/planned.js";
import type { World } from "../../world/world.js";
import type { Rule } from "../rule.js";
import type { SweepContext } from "../sweep.js";
import { changedSources, wordsIn } from "./changed.js";
import { ordersIn } from "./promises.js";

const FILES_SHOWN = 5;
/** A larger change is more than the work of its plans, such as a merged branch. */
const MOST_FILES = 100;

export const unplannedRule: Rule<SweepContext> = {
  id: "delivery/unplanned",
  manual: {
    checks:
      "A change that finishes or carries out a plan edits only source files that its plans name. One remark lists the others. It leaves out tests, generated code, files in a folder that the plan orders work in, and the users of what the plan changes. A plan that names none of the changed files does not work by files, and gets no remark.",
    wrong: "- [x] Create `src/tax.ts`.",
    sound: "- [x] Create `src/tax.ts`, and modify `src/mailer.ts` to show the tax.",
  },
  async check({ plan, siblings, plans, change }) {
    if (!change) return [];
    const all = [...plans, ...siblings];
    const changed = await changedSources(change);
    const named = new Set(
      all.flatMap((each) =>
        referencesOf(each, "path").flatMap((reference) =>
          change
            .paths(reference, each.path)
            .filter((path) => change.files.isFile(path) || (reference.action !== "use" && path.includes("/"))),
        ),
      ),
    );
    const words = wordsIn(all);
    const isNamed = (path: string): boolean => path !== "" && (named.has(path) || isNamed(folderOf(path)));
    // A plan may call a file by its class or module, as in "the `TaxTable`".
    const isCalled = (stem: string) => /.[A-Z_]/.test(stem) && words.has(stem);
    const others = changed.filter((path) => !isNamed(path) && !isCalled(stemOf(baseName(path))));
    if (!changed.some((path) => named.has(path)) || others.length > MOST_FILES) return [];

    const names = new Set(all.flatMap(ordersIn).flatMap((order) => (order.kind === "symbol" ? order.name : [])));
    const planned = new Set(changed.filter(isNamed));
    const follows = await Promise.all(others.map((path) => isUser(change, path, planned, names)));
    const unplanned = others.filter((_, index) => !follows[index]);
    if (unplanned.length === 0) return [];
    const shown = unplanned.slice(0, FILES_SHOWN);
    const rest = unplanned.length > shown.length ? ` and ${unplanned.length - shown.length} more` : "";
    return [
      {
        subject: "Unplanned files",
        line: plan.steps[0]?.line ?? 1,
        message: `The change also edits ${count(unplanned.length, "source file")} that no step names: ${shown.join(", ")}${rest}. Add that work to the plan, or move it to a change of its own.`,
        receipts: shown.map((path) => fileReceipt(change.repository.holder(path), path)),
      },
    ];
  },
};

/** It holds one of the `names`, or imports one of the `files`. */
async function isUser(
  { code, repository }: World,
  path: string,
  files: Set<string>,
  names: Set<string>,
): Promise<boolean> {
  const texts = await repository.texts([path]);
  if (texts.some(({ text }) => text.match(/[\w$]+/g)?.some((word) => names.has(word)))) return true;
  const imports = await code.imports(path);
  const modules = await Promise.all(imports.map(({ module }) => code.module(path, module)));
  return modules.some((answer) => foundValue(answer)?.some((file) => files.has(file)));
}
