import { groupBy } from "../../core/collections.js";
import { searchReceipt } from "../../core/receipt.js";
import type { SymbolReference } from "../../plan/types.js";
import { isProse, isSource } from "../../repo/file-kinds.js";
import { likeNames } from "../../repo/near-name.js";
import { spelling } from "../../repo/resemblance.js";
import { siteReceipt } from "../../world/code.js";
import { Planned } from "../../world/planned.js";
import { claimOn, type Group, strongest } from "../group.js";
import type { Diagnostic, RuleContext } from "../rule.js";
import { writes } from "./misremembered.js";
import { type Surroundings, type Suspect, weighSymbol } from "./symbol-suspect.js";

/** Judges the names that are in no code, at base or head. Most are new, or a library's. */
export async function checkMissingSymbols(
  context: RuleContext,
  references: SymbolReference[],
  named: string[],
): Promise<Diagnostic[]> {
  const { world, planned } = context;
  const groups = [...groupBy(references, ({ name }) => name)].filter(
    ([name, group]) => group.some(({ wordlike }) => !wordlike) && !planned.name(name).some(({ explicit }) => explicit),
  );
  if (groups.length === 0) return [];
  const names = groups.map(([name]) => name);
  const [{ holders, unread }, inDocuments] = await Promise.all([
    likeNames(world.repository, names, named),
    // A step that edits a document names its keys and headings.
    world.repository.search({
      terms: names,
      within: named.filter((path) => isProse(path) && !planned.plans.some((plan) => plan.path === path)),
    }),
  ]);
  const modules = new Set([...world.files.names()].flatMap((name) => name.split(".").map(spelling)));
  const documented = new Set(inDocuments.hits.map(({ match }) => match));
  const suspects = groups.flatMap(([name, group]) => {
    const suspect = weighSymbol(context, group, { holders, named, modules });
    return suspect && (suspect.mistaken || !documented.has(name)) ? [suspect] : [];
  });

  const others = await context.otherPlans(suspects.filter(({ refuted }) => refuted).map(({ group }) => group[0].name));
  const elsewhere = new Planned(others, world.files);
  return Promise.all(
    suspects.map((suspect) => {
      const { name } = suspect.group[0];
      // With nothing like it in the code, a name that another open plan shares is most likely that plan's.
      const maker = suspect.mistaken ? elsewhere.name(name)[0]?.plan : others.find((other) => writes(other, name));
      const hidden = unread.find((path) => couldHold(context, path, suspect.group));
      const doubt = maker ? `The open plan ${maker.path} may create it.` : hidden && `${hidden} could not be searched.`;
      return report(context, suspect, doubt, holders);
    }),
  );
}

/** A file that was not read weakens only a claim that could lie in it. */
function couldHold({ plan, world }: RuleContext, path: string, group: Group<SymbolReference>): boolean {
  const { file, name } = group.find((each) => each.file) ?? group[0];
  if (file) return world.paths({ path: file }, plan.path).includes(path);
  if (path.endsWith(".sql")) return !/[a-z][A-Z]/.test(name) && !group.some((each) => each.isCode);
  return isSource(path) && !/\.(html|css)$/.test(path);
}

async function report(
  { world }: RuleContext,
  { group, near, offer, refuted, witness }: Suspect,
  doubt: string | undefined,
  holders: Surroundings["holders"],
): Promise<Diagnostic> {
  const { name, subject } = strongest(group);
  const searched = searchReceipt(
    `all code for the word ${name}`,
    world.repository.snapshots,
    "no match outside prose and comments",
  );
  const hint = offer ? ` The nearest real name is ${offer}.` : "";
  if (doubt || !refuted)
    return claimOn(
      group,
      "UNVERIFIED",
      `${name} is not in the code. ${doubt ?? `It may be new, or come from a library.${hint}`}`,
      [searched],
    );
  const real =
    offer &&
    ((await world.code.definition(offer, holders.get(offer))) ??
      (await world.code.occurrence(offer, holders.get(offer))));
  return claimOn(
    group,
    "REFUTED",
    `${name} is not in the code.${hint || " Correct the name, or add a step that defines it."}`,
    real ? [searched, siteReceipt(real)] : [searched],
    {
      witness,
      correction: near?.sole && near.likeness === "spelling" ? subject.slice(0, -name.length) + near.name : undefined,
    },
  );
}
