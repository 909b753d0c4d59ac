import { uniqueBy } from "../../core/collections.js";
import { fileReceipt } from "../../core/receipt.js";
import { baseName, folderOf, stemOf } from "../../repo/file-index.js";
import { bare } from "../../repo/resolve-path.js";
import { referencesOf } from "../../world/planned.js";
import type { Diagnostic, Rule } from "../rule.js";

const numberOf = (path: string) => /^V?(\d{3,})[_-]/.exec(baseName(path))?.[1];

export const numberTakenRule: Rule = {
  id: "step/number-taken",
  manual: {
    checks:
      "A new file in a folder whose files each have their own number, such as migrations, takes a number that is free.",
    wrong: "Create `migrations/002_rounding.sql`. (`002_buyers.sql` is there.)",
    sound: "Create `migrations/004_rounding.sql`.",
  },
  check({ plan, world }) {
    const { repository, files } = world;
    const created = referencesOf(plan, "path").filter(
      ({ action, done, path }) => action === "create" && !done && numberOf(path),
    );
    return uniqueBy(created, ({ path }) => baseName(path)).flatMap((reference): Diagnostic[] => {
      const path = bare(reference.path);
      if (!files.has(folderOf(path)) || world.paths(reference, plan.path).length > 0) return [];
      const neighbours = files
        .inFolder(folderOf(path))
        .filter((other) => numberOf(other) && (!repository.base || repository.atBase(other)));
      const series = uniqueBy(neighbours, (other) => stemOf(baseName(other)));
      const holder = series.find((other) => numberOf(other) === numberOf(path));
      if (!holder || uniqueBy(series, numberOf).length < series.length || series.length < 2) return [];
      const message = `${holder} already has the number ${numberOf(path)}. The highest in use is ${series.map(numberOf).sort().at(-1)}.`;
      return [
        {
          subject: reference.subject,
          line: reference.line,
          class: "logic",
          message,
          receipts: [fileReceipt(repository.holder(holder), holder)],
        },
      ];
    });
  },
};
