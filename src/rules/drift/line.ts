import { uniqueBy } from "../../core/collections.js";
import { fileReceipt, revisionName } from "../../core/receipt.js";
import type { LineRange } from "../../plan/types.js";
import { editReceipt } from "../../repo/history.js";
import { readBlobs } from "../../repo/old-blobs.js";
import { onlyPath } from "../delivery/file-effects.js";
import { workOf } from "../delivery/work.js";
import type { Diagnostic, Rule } from "../rule.js";
import type { SweepContext } from "../sweep.js";
import { culprit, inText, reliedOn, writtenIn } from "./then.js";

/** How far cited code may move before a reader would miss it, for an exact citation and for "around line 60". */
const SLACK = { exact: 3, approximate: 40 };

const linesOf = (text: string) => text.split("\n").map((line) => line.trim());
/** Without braces and blank lines, which are everywhere. */
const cut = (text: string, { start, end }: LineRange, slack = 0) =>
  linesOf(text)
    .slice(Math.max(0, start - 1 - slack), end + slack)
    .filter((line) => /\w{3}/.test(line));

export const lineRule: Rule<SweepContext> = {
  id: "drift/line",
  manual: {
    checks:
      "The lines that an open plan cites still hold most of what they held when it cited them. The remark names the commit, and says where the code went.",
    wrong: "Modify `src/orders.ts:1-4`.",
    sound: "Modify `src/orders.ts:31-34`.",
  },
  async check(context) {
    const { plan, world } = context;
    const cited = uniqueBy(
      reliedOn(plan, "path").filter(({ ranges }) => ranges.length > 0),
      ({ subject }) => subject,
    );
    const work = cited.length > 0 ? await workOf(context) : undefined;
    if (!work) return [];
    const { history } = work;

    const reports = cited.map(async (reference): Promise<Diagnostic[]> => {
      const { subject, line, approximate } = reference;
      const range = reference.ranges[0] as LineRange;
      const path = onlyPath(world, plan, reference);
      const then = await writtenIn(work, subject);
      const id = path && then && history.blobAt(path, then);
      if (!id) return [];
      const [[now], blobs] = await Promise.all([world.repository.texts([path]), readBlobs(history.git, [id])]);
      const held = cut(blobs.get(id) ?? "", range);
      const holds = (text: string) => {
        const near = new Set(cut(text, range, approximate ? SLACK.approximate : SLACK.exact));
        return held.filter((each) => near.has(each)).length * 2 >= held.length;
      };
      if (!now || holds(now.text)) return [];

      const edit = await culprit(history, path, then, inText(history, holds));
      const lines = linesOf(now.text);
      const first = held[0] ?? "";
      const moved = lines.indexOf(first) === lines.lastIndexOf(first) ? lines.indexOf(first) + 1 : 0;
      const message = `${subject} holds other code ${edit ? `since ${revisionName(edit.by)}` : "now"}. ${moved ? `What the plan cites is at line ${moved}` : "What the plan cites was rewritten"}, so check the step and correct its lines.`;
      const receipts = [
        fileReceipt(then, path, { startLine: range.start, endLine: range.end, text: first }),
        ...(edit ? [editReceipt(edit)] : []),
      ];
      return [{ subject, line, status: "REFUTED", class: "assertion", message, receipts }];
    });
    return (await Promise.all(reports)).flat();
  },
};
