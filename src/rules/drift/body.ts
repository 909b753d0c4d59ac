import type { Definition } from "../../code/types.js";
import { once, uniqueBy } from "../../core/collections.js";
import { fileReceipt, revisionName } from "../../core/receipt.js";
import { editReceipt, lastRewrite } from "../../repo/history.js";
import { workOf } from "../delivery/work.js";
import type { Diagnostic, Rule } from "../rule.js";
import type { SweepContext } from "../sweep.js";
import { culprit, inText, reliedOn, worldAt } from "./then.js";

const packed = (text: string) => text.replace(/\s+/g, "");

export const bodyRule: Rule<SweepContext> = {
  id: "drift/body",
  manual: {
    checks:
      "A function that an open plan relies on, in a file that it names, has not changed since the plan was last edited, white space aside. The remark names the commit, and the next edit of the plan clears it.",
    wrong: "Update `cartTotal()` in `src/cart.ts`, which ignores the tax.",
    sound: "Update `cartTotal()` in `src/cart.ts`, which adds the tax.",
  },
  async check(context) {
    const { plan, world } = context;
    const cited = uniqueBy(
      reliedOn(plan, "symbol").filter(({ wordlike }) => !wordlike),
      ({ name }) => name,
    );
    const work = cited.length > 0 ? await workOf(context) : undefined;
    const then = work && lastRewrite(work.life);
    if (!then) return [];
    const { history } = work;
    const edited = [...work.named()].filter(
      (path) => world.files.isFile(path) && (history.editsOf(path)[0]?.by.rank ?? 0) > then.rank,
    );
    const { hits } = await world.repository.head.search({
      terms: cited.map(({ name }) => name),
      within: edited,
      first: true,
    });
    const earlier = once(() => worldAt(history, then));

    const reports = hits.map(async ({ path, match }): Promise<Diagnostic[]> => {
      const isIt = ({ name, kind, local }: Definition) => name === match && kind === "function" && !local;
      const [now] = await world.code.outlines(path);
      const current = now?.outline.definitions.find(isIt);
      const [old] = current ? await (await earlier()).code.outlines(path) : [];
      const [defined, namesake] = old?.outline.definitions.filter(isIt) ?? [];
      const said = cited.find(({ name }) => name === match);
      if (!now || !current || !old || !defined || namesake || !said) return [];
      const body = packed(
        old.text
          .split("\n")
          .slice(defined.line - 1, defined.endLine)
          .join(""),
      );
      const holds = (text: string) => packed(text).includes(body);
      const edit = holds(now.text) ? undefined : await culprit(history, path, then, inText(history, holds));
      if (!edit) return [];
      const message = `${match} in ${path} was changed in ${revisionName(edit.by)}, after the plan's last edit. Check that the plan still fits it.`;
      const receipt = fileReceipt(now.snapshot, path, {
        startLine: current.line,
        endLine: current.endLine,
        text: current.signature,
      });
      return [
        { subject: said.subject, line: said.line, class: "assertion", message, receipts: [editReceipt(edit), receipt] },
      ];
    });
    return (await Promise.all(reports)).flat();
  },
};
