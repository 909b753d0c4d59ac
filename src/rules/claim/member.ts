import { languageOf } from "../../code/languages.js";
import { foundValue } from "../../core/answer.js";
import { unique } from "../../core/collections.js";
import { searchReceipt } from "../../core/receipt.js";
import { presupposes } from "../../plan/reading/reading.js";
import type { SymbolReference } from "../../plan/types.js";
import { baseName, folderOf, stemOf } from "../../repo/file-index.js";
import { isSource } from "../../repo/file-kinds.js";
import { spelling } from "../../repo/resemblance.js";
import { type Defined, type Site, siteReceipt } from "../../world/code.js";
import { claimOn, type Group, strongest } from "../group.js";
import type { Diagnostic, RuleContext } from "../rule.js";
import { addedElsewhere, intentOf } from "./code/intent.js";
import { offer } from "./code/samples.js";

// The qualified names of a plan's sentences: `Cart.total`, `retry.Backoff`.

export type Symbols = Group<SymbolReference>;
/** A verdict, nothing to say, or `missing`: the code does not have the word at all. */
export type Outcome = Diagnostic | undefined | "missing";

export const confirmDefined = (group: Symbols, defined: Defined): Diagnostic =>
  claimOn(
    group,
    "CONFIRMED",
    `${[defined.owner, defined.name].filter(Boolean).join(".")} is defined in ${defined.path}.`,
    [siteReceipt(defined)],
  );

/** No edit of the plan could settle it, so it is a claim and no finding. */
const unsettled = (group: Symbols, message: string, site: Site) =>
  presupposes(strongest(group)) || strongest(group).cue.kind === "verb"
    ? claimOn(group, "UNVERIFIED", message, [siteReceipt(site)], { unsettled: "open" })
    : undefined;

/** Code that writes the name just as the plan does shows that it is someone's, if not ours. */
async function confirmUsed({ world }: RuleContext, group: Symbols, why: string): Promise<Diagnostic | undefined> {
  const said = strongest(group);
  const subject = said.subject === said.name ? `${said.qualifier}.${said.name}` : said.subject;
  const site = await world.code.occurrence(subject);
  return site?.in === "code" || (site?.in === "text" && isSource(site.path))
    ? claimOn(group, "CONFIRMED", `${subject} is used in ${site.path}. ${why}`, [siteReceipt(site)])
    : undefined;
}

/** Of the types of one name, those in the module that the plan gives, and in a language that it works in. */
function typesMeant(all: Defined[], { qualifier = "" }: SymbolReference, near: string[]): Defined[] {
  const module = qualifier.split(/\W+/).at(-2);
  const placed = all.filter(
    ({ path, owner }) => !module || owner === module || module === "crate" || spelling(path).includes(spelling(module)),
  );
  const inLanguage = placed.filter(({ path }) => near.some((other) => languageOf(other) === languageOf(path)));
  return inLanguage.length > 0 ? inLanguage : placed;
}

export async function resolveMember(
  context: RuleContext,
  group: Symbols,
  owner: string,
  near: string[],
): Promise<Outcome> {
  const { world, planned } = context;
  const { name } = group[0];
  const said = strongest(group);
  const all = await world.code.types(owner);
  const answers = await Promise.all(all.map((type) => world.code.member(type, name)));
  const [member] = answers.flatMap((answer) => foundValue(answer) ?? []);
  if (member) return confirmDefined(group, member);
  const types = typesMeant(all, said, near);
  const [type] = types;
  if (!type) return resolveUnowned(context, group, owner, near);

  // A plan that declares the type anew, or gives it the member, says what it will be.
  if (planned.name(name).length > 0 || planned.name(owner).some(({ explicit }) => explicit)) return undefined;
  const open = types.map((each) => answers[all.indexOf(each)]).find((answer) => answer?.outcome === "unavailable");
  if (open) return unsettled(group, `${owner} does not define ${name} itself, but ${open.reason}.`, type);
  // A plan that works on the type may be naming what it adds there.
  const mayAdd = types.some((each) => intentOf(context).mayExtend(each, name));
  if (!presupposes(said) && said.voice !== "mentioned") return undefined;
  if (!presupposes(said) && mayAdd)
    return unsettled(group, `${owner} has no ${name} yet, and the plan may add it.`, type);
  const used = await confirmUsed(context, group, `It is no member of the ${owner} in ${type.path}.`);
  if (used) return used;
  const namesake = await world.code.libraryImport(owner);
  if (namesake)
    return unsettled(group, `Our ${owner} has no ${name}, but a library's ${owner} is in use too.`, namesake);
  return refuteMember(context, group, type, mayAdd, near);
}

async function refuteMember(context: RuleContext, group: Symbols, type: Defined, mayAdd: boolean, near: string[]) {
  const { code } = context.world;
  const said = strongest(group);
  const { name, subject } = said;
  const { members } = await code.members(type);
  const names = unique(members.map((each) => each.name));
  const listed = { ...siteReceipt(type), excerpt: `${type.name} has ${names.slice(0, 20).join(", ") || "no members"}` };
  const stored = storedAs(members, name);
  if (stored) return unsettled(group, `${type.name} has ${stored.name}, which may be stored as ${name}.`, stored);
  const maker = await addedElsewhere(context, name, [type.path]);
  if (maker)
    return claimOn(group, "UNVERIFIED", `${type.name} has no ${name}. The open plan ${maker.path} adds it.`, [listed]);

  const { hint, near: like, correction } = offer(name, names);
  const other = like ? members.find((each) => each.name === like.name) : await code.definition(name, near);
  const belongs = !like && other?.owner && languageOf(other.path) === languageOf(type.path);
  // "Call `x`" may be said of what the plan makes, but this plan leaves the type alone.
  const isCalled = said.voice === "mentioned" && (said.cue.kind === "verb" || said.cue.kind === "argument");
  return claimOn(
    group,
    "REFUTED",
    `${type.name} has no member ${name}.${hint}${belongs ? ` ${other.owner} has one of that name.` : ""}`,
    other && (like || belongs) ? [listed, siteReceipt(other)] : [listed],
    {
      reading: isCalled ? { ...said, voice: "stated" } : said,
      witness: said.explicit || !mayAdd ? "closed-set" : undefined,
      correction: correction && subject.slice(0, -name.length) + correction,
    },
  );
}

/** People also name a field as JSON or a table has it: `created_at` for `CreatedAt`. */
const storedAs = (members: Defined[], name: string) =>
  members.find(
    (each) =>
      (each.kind === "field" || each.kind === "case") &&
      /^[a-z]/.test(name) &&
      (spelling(each.name) === spelling(name) || each.text.includes(`"${name}`)),
  );

/** The owner is no type of ours: a library's, an object, a module, one that the plan makes, or a mistake. */
async function resolveUnowned(context: RuleContext, group: Symbols, owner: string, near: string[]): Promise<Outcome> {
  const { world, planned } = context;
  const { name } = group[0];
  const said = strongest(group);
  if (planned.name(owner).length > 0) return undefined;
  const [seenOwner, seen] = await Promise.all([world.code.occurrence(owner, near), world.code.occurrence(name, near)]);
  if (seenOwner && seenOwner.in !== "comment") {
    const used = await confirmUsed(context, group, `${owner} is no type defined here.`);
    const defined = used ? undefined : await world.code.definition(name, [seenOwner.path]);
    if (defined && (defined.owner ? defined.owner === owner : spelling(defined.path).includes(spelling(owner))))
      return confirmDefined(group, defined);
    return (
      used ??
      unsettled(group, `${owner} is no type whose members can be listed, so ${name} was not checked.`, seenOwner)
    );
  }
  if (!seen) return "missing";
  if (!presupposes(said)) return undefined;
  const defined = await world.code.definition(name, near);
  const searched = searchReceipt(
    `all code for the word ${owner}`,
    world.repository.snapshots,
    "no match outside prose files",
  );
  if (!defined?.owner || !said.explicit)
    return claimOn(group, "UNVERIFIED", `${owner} is not in the code. It may be new, or come from a library.`, [
      searched,
    ]);
  const message = `${owner} is not in the code. ${name} belongs to ${defined.owner}.`;
  return claimOn(group, "REFUTED", message, [searched, siteReceipt(defined)], { witness: "counter-example" });
}

/** The name by which other files know a file's module. */
const moduleName = (path: string) =>
  /\.go$|(?:^|\/)(?:index|__init__|mod)\.\w+$/.test(path) ? baseName(folderOf(path)) : stemOf(baseName(path));

/** A name after a variable may be any type's member. After a module, another module's definition is a namesake. */
export async function resolveQualified(context: RuleContext, group: Symbols, first: Defined): Promise<Outcome> {
  const { world, planned } = context;
  const said = strongest(group);
  const { name, subject, qualifier = "" } = said;
  const module = qualifier.replace(/.*\W/, "");
  const isThere = ({ path, owner }: Defined) => owner !== undefined || spelling(moduleName(path)) === spelling(module);
  if (isThere(first) || /^(?:self|this|crate|super)$/.test(module)) return confirmDefined(group, first);
  const all = foundValue(await world.code.definitions(name));
  const fitting = all?.find(isThere);
  if (fitting) return confirmDefined(group, fitting);
  const used = await confirmUsed(context, group, `No module ${module} of this repository defines it.`);
  if (used || first.local) return used;

  const language = languageOf(first.path);
  const files = world.files
    .matching(/\.\w+$/)
    .filter((path) => moduleName(path) === module && languageOf(path) === language && isSource(path));
  const offers = await Promise.all(files.map((path) => world.code.export(path, name)));
  const [passedOn] = offers.flatMap((answer) => foundValue(answer) ?? []);
  if (passedOn) return claimOn(group, "CONFIRMED", `${module} offers ${name}.`, [siteReceipt(passedOn)]);
  if (planned.name(name).length > 0) return undefined;
  const [path] = files;
  if (!path || !all || offers.some(({ outcome }) => outcome !== "absent") || !presupposes(said))
    return unsettled(group, `${first.path} defines a ${name}, but nothing shows that ${subject} means it.`, first);

  const searched = searchReceipt(`${files.join(", ")} for ${name}`, world.repository.snapshots, "no definition");
  return claimOn(
    group,
    "REFUTED",
    `${module} has no ${name}; it is defined in ${first.path}.`,
    [searched, siteReceipt(first)],
    {
      // A variable or a library may be called what one of our modules is.
      witness:
        said.explicit && said.voice === "stated" && !intentOf(context).edits(files) ? "counter-example" : undefined,
    },
  );
}
