import { groupBy } from "../../core/collections.js";
import { fileReceipt, searchReceipt } from "../../core/receipt.js";
import { presupposes } from "../../plan/reading/reading.js";
import type { SymbolReference } from "../../plan/types.js";
import { isSource, PROSE_ENDINGS } from "../../repo/file-kinds.js";
import { claimOn } from "../group.js";
import type { Diagnostic, RuleContext } from "../rule.js";

/** Libraries derive `--no-dry-run` from `dry-run`, `dry_run` or `dryRun`. */
function spellingsOf(flag: string): string[] {
  const name = flag.replace(/^--(no-)?/, "");
  const camel = name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const words = [name.replaceAll("-", "_"), camel, camel.replace(/./, (letter) => letter.toUpperCase())];
  return [
    `--${name}`,
    `"${name}"`,
    `'${name}'`,
    ...(name.includes("-") ? words : [`${name}:`, `${name} =`, `${name}=`]),
  ];
}

/** Flags that are said to exist. One may be another program's, so none has a witness. */
export async function checkFlags({ world, planned }: RuleContext, flags: SymbolReference[]): Promise<Diagnostic[]> {
  const stated = flags.filter((flag) => presupposes(flag) && flag.explicit && planned.name(flag.name).length === 0);
  const groups = [...groupBy(stated, ({ name }) => name)];
  if (groups.length === 0) return [];
  const terms = groups.flatMap(([name]) => [name, ...spellingsOf(name)]);
  const { hits, unread } = await world.repository.search({ terms, mode: "substring", skipEndings: PROSE_ENDINGS });
  return groups.flatMap(([name, group]) => {
    const hit = hits.find(({ match }) => match === name);
    if (hit) {
      const receipt = fileReceipt(hit.snapshot, hit.path, { startLine: hit.line, text: hit.match });
      return claimOn(group, "CONFIRMED", `${name} is written in ${hit.path}.`, [receipt]);
    }
    const searched = [searchReceipt(`all code for ${name}`, world.repository.snapshots, "no match")];
    if (unread.some(isSource) || hits.some(({ match }) => spellingsOf(name).includes(match)))
      return claimOn(
        group,
        "UNVERIFIED",
        `${name} is not written in the code, but may be derived from a name there.`,
        searched,
        { unsettled: "open" },
      );
    return onlyRemoves(group) ? [] : claimOn(group, "REFUTED", `No code here has the flag ${name}.`, searched);
  });
}

/** "Drop `--force`" is as often about a command that the plan itself gives. */
const onlyRemoves = (group: SymbolReference[]) => group.every(({ action }) => action === "delete");
