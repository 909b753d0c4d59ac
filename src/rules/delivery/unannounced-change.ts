import type { Definition } from "../../code/types.js";
import { groupBy } from "../../core/collections.js";
import { fileReceipt } from "../../core/receipt.js";
import { count } from "../../core/text.js";
import { baseName } from "../../repo/file-index.js";
import type { Defined } from "../../world/code.js";
import type { World } from "../../world/world.js";
import type { Diagnostic, Rule } from "../rule.js";
import type { SweepContext } from "../sweep.js";
import { changedSources, wordsIn } from "./changed.js";
import { ordersIn } from "./promises.js";

const FILES_COMPARED = 300;
const CHANGES_SHOWN = 2;
const USERS_SHOWN = 3;

const labelOf = ({ name, owner }: Definition) => (owner ? `${owner}.${name}` : name);

export const unannouncedChangeRule: Rule<SweepContext> = {
  id: "delivery/unannounced-change",
  manual: {
    checks:
      "A change that finishes a plan removes no exported function or type, and changes the signature of none, that its plans never name. The remark lists the files that use it. A name that only moved is neither, and a file that the plan deletes takes its names with it.",
    wrong: "- [x] Tidy `src/cart.ts`.",
    sound: "- [x] Tidy `src/cart.ts`, and remove `legacyTotal`.",
  },
  async check({ plan, siblings, plans, change }) {
    const paths = change ? await changedSources(change) : [];
    if (!change || paths.length > FILES_COMPARED || !paths.some((path) => change.repository.atBase(path))) return [];
    const words = wordsIn([...plans, ...siblings]);
    const leaving = plans.flatMap((each) =>
      ordersIn(each).flatMap((order) =>
        order.kind === "path" && order.action === "delete" ? change.paths(order, each.path) : [],
      ),
    );
    const changes = (await compare(change, paths)).filter(
      ({ old, now }) =>
        !words.has(old.name === "constructor" ? String(old.owner) : old.name) &&
        (now || !leaving.some((gone) => `${old.path}/`.startsWith(`${gone}/`))),
    );
    const more = changes.length - CHANGES_SHOWN;
    return Promise.all(
      changes.slice(0, CHANGES_SHOWN).map(async ({ old, now }, index): Promise<Diagnostic> => {
        const users = (await change.code.users(now ?? old))
          .filter(({ path, snapshot }) => path !== old.path && snapshot === change.repository.head)
          .slice(0, USERS_SHOWN);
        const used = users.length > 0 ? ` It is still used in ${users.map(({ path }) => path).join(", ")}.` : "";
        const rest = index === CHANGES_SHOWN - 1 && more > 0 ? ` The same goes for ${count(more, "more name")}.` : "";
        return {
          subject: `${labelOf(old)} in ${baseName(old.path)}`,
          line: plan.done?.line ?? 1,
          class: now ? "type" : "name",
          message: `This change ${now ? "alters the signature of" : "removes"} ${labelOf(old)}, which ${old.path} exports, and the plan never says so.${used}${rest}`,
          receipts: [old, ...(now ? [now] : []), ...users].map(({ snapshot, path, line, text }) =>
            fileReceipt(snapshot, path, { startLine: line, text }),
          ),
        };
      }),
    );
  },
};

/** Removals first. */
async function compare({ code, repository }: World, paths: string[]): Promise<{ old: Defined; now?: Defined }[]> {
  const versions = (await Promise.all(paths.map((path) => code.outlines(path)))).flat();
  const broken = new Set(versions.flatMap(({ path, outline }) => (outline.broken ? path : [])));
  const exportsAt = (revision: unknown) =>
    versions.flatMap(({ snapshot, path, outline }): Defined[] =>
      outline.definitions
        .filter(
          ({ exported, local, kind }) =>
            snapshot === revision && exported && !local && (kind === "function" || kind === "type"),
        )
        .map((definition) => ({ ...definition, snapshot, path, text: definition.signature })),
    );
  const current = groupBy(exportsAt(repository.head), labelOf);
  const before = exportsAt(repository.base);
  const removed = new Set(before.filter((old) => !current.has(labelOf(old))).map(labelOf));
  return before
    .flatMap((old): { old: Defined; now?: Defined }[] => {
      if (broken.has(old.path) || removed.has(old.owner ?? "")) return [];
      if (removed.has(labelOf(old))) return [{ old }];
      const overloads = current.get(labelOf(old))?.filter(({ path }) => path === old.path) ?? [];
      const [now] = overloads;
      return now?.kind === "function" && overloads.every(({ signature }) => signature !== old.signature)
        ? [{ old, now }]
        : [];
    })
    .sort((a, b) => Number(a.now !== undefined) - Number(b.now !== undefined));
}
