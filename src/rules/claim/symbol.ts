import { foundValue } from "../../core/answer.js";
import { groupBy, unique } from "../../core/collections.js";
import { searchReceipt } from "../../core/receipt.js";
import { presupposes } from "../../plan/reading/reading.js";
import type { SymbolReference } from "../../plan/types.js";
import { isCode, isSource, PROSE_ENDINGS } from "../../repo/file-kinds.js";
import { nearest, spelling } from "../../repo/resemblance.js";
import { type Defined, type Occurrence, siteReceipt } from "../../world/code.js";
import { filesNamedBy, ownerOf, referencesOf } from "../../world/planned.js";
import type { World } from "../../world/world.js";
import { claimOn, type Group, strongest } from "../group.js";
import type { Diagnostic, Rule, RuleContext } from "../rule.js";
import { checkFlags } from "./flag.js";
import { checkMissingSymbols } from "./missing-symbol.js";

/** A file name that fits more files than this names none of them. */
const HOMES = 5;
/** In a larger repository a plain word such as `Request` is everywhere, and finding it shows nothing. */
const FILES_SEARCHED_FOR_WORDS = 20_000;

type Symbols = Group<SymbolReference>;
/** A verdict, nothing to say, or `missing`: the code does not have the word at all. */
type Outcome = Diagnostic | undefined | "missing";

export const symbolRule: Rule = {
  id: "claim/symbol",
  manual: {
    checks:
      "A function, type, member, field, constant or flag that the plan takes for granted is defined, on the named type and in the named file. A comment, a string or vendored code defines nothing; a library's name is confirmed only as used here. The witness is an order to change or delete it, a type whose members were all read, its definition in another file than the one given, or a slip of the keys.",
    wrong: "Call the existing `Cart.removeItem()`.",
    sound: "Call the existing `Wishlist.removeItem()`.",
  },
  async check(context) {
    const { plan, world } = context;
    const said = referencesOf(plan, "symbol").filter(({ voice }) => voice !== "negated" && voice !== "attributed");
    const [flags, names] = [said.filter(isFlag), said.filter((reference) => !isFlag(reference))];
    const near = filesNamedBy(world, plan);
    const groups = [...groupBy(names, (each) => `${ownerOf(each) ?? ""} ${each.name}`).values()].filter((group) =>
      group.some((each) => isWorthSeeking(each, world.files.size)),
    );
    const outcomes = await Promise.all(groups.map((group) => resolve(context, group, near)));
    const missing = groups.filter((_, index) => outcomes[index] === "missing").flat();
    const rest = await Promise.all([checkMissingSymbols(context, missing, near), checkFlags(context, flags)]);
    return [...outcomes.filter((outcome) => typeof outcome === "object"), ...rest.flat()];
  },
};

const isFlag = ({ name }: SymbolReference) => name.startsWith("--");

/** A name that the plan only creates is no claim, and a plain lower-case word is seldom a symbol. */
function isWorthSeeking(
  { action, explicit, wordlike, name, qualifier, file }: SymbolReference,
  files: number,
): boolean {
  if (action === "create" && explicit) return false;
  return !wordlike || Boolean(qualifier || file) || (/^[A-Z]/.test(name) && files <= FILES_SEARCHED_FOR_WORDS);
}

async function resolve(context: RuleContext, group: Symbols, near: string[]): Promise<Outcome> {
  const { plan, world } = context;
  const owner = ownerOf(group[0]);
  if (owner) return resolveMember(context, group, owner, near);
  const placed = group.find(({ file, action }) => file && action !== "create");
  const homes = placed?.file ? world.paths({ path: placed.file }, plan.path).filter(isCode) : [];
  const hasHome = placed && homes.length > 0 && homes.length <= HOMES;
  const first = hasHome ? unique([...homes, ...near]) : near;
  const { name } = group[0];
  const defined = await world.code.definition(name, first);
  if (defined && (!hasHome || homes.includes(defined.path))) return confirmDefined(group, defined);

  const seen = await world.code.occurrence(name, first);
  if (!defined) return seen && seen.in !== "comment" ? confirmSeen(group, seen) : "missing";
  const usedThere = seen && seen.in !== "comment" && homes.includes(seen.path);
  if (!placed || !presupposes(placed) || placed.wordlike || (usedThere && !placed.definedThere))
    return confirmDefined(group, defined);
  return checkHome(context, placed, homes, defined, Boolean(usedThere)).then(
    (wrong) => wrong ?? confirmDefined(group, defined),
  );
}

const confirmDefined = (group: Symbols, defined: Defined) =>
  claimOn(
    group,
    "CONFIRMED",
    `${[defined.owner, defined.name].filter(Boolean).join(".")} is defined in ${defined.path}.`,
    [siteReceipt(defined)],
  );

/** For a name that nothing here defines. */
function confirmSeen(group: Symbols, seen: Occurrence): Outcome {
  const { name } = group[0];
  const confirm = (message: string) => claimOn(group, "CONFIRMED", message, [siteReceipt(seen)]);
  if (seen.in === "code") return confirm(`${name} is used in ${seen.path}. No definition of it was found here.`);
  if (seen.in === "text") return confirm(`The word ${name} is in ${seen.path}, which was searched but not parsed.`);
  // A key, a column or a variable of the environment is a string in code. A function never is.
  const isKey = !group.some((each) => each.isCode) && new RegExp(`["'\`]${name}["'\`]`).test(seen.text);
  if (isKey) return confirm(`${name} is used as a string in ${seen.path}.`);
  const message = `${name} occurs only inside a string in ${seen.path}, which does not show that it is defined.`;
  return presupposes(strongest(group))
    ? claimOn(group, "UNVERIFIED", message, [siteReceipt(seen)], { unsettled: "open" })
    : undefined;
}

/** The plan puts a name in one file, and another defines it. Nothing if the file may have it after all. */
async function checkHome(
  { world, planned }: RuleContext,
  placed: SymbolReference,
  homes: string[],
  defined: Defined,
  usedThere: boolean,
): Promise<Diagnostic | undefined> {
  const { name, definedThere } = placed;
  if (planned.name(name).some(({ explicit }) => explicit)) return undefined;
  const answers = await Promise.all(homes.map((path) => world.code.export(path, name)));
  if (answers.some(({ outcome }) => outcome === "found") && !definedThere) return undefined;
  const outlines = (await Promise.all(homes.map((path) => world.code.outlines(path)))).flat();
  if (outlines.some(({ outline }) => outline.definitions.some((each) => each.name === name))) return undefined;
  const closed = !usedThere || (outlines.length > 0 && outlines.every(({ outline }) => !outline.broken));
  const message = `${name} is not ${usedThere ? "defined " : ""}in ${homes[0]}; it is defined in ${defined.path}.`;
  const receipts = [
    searchReceipt(`${homes.join(", ")} for ${name}`, world.repository.snapshots, "no definition"),
    siteReceipt(defined),
  ];
  // "Add a call of `total` in `cart.ts`" also puts a name in a file, so the words must be about the name itself.
  const isAboutIt = placed.explicit || (placed.action === "change" && defined.kind === "type");
  return closed && isAboutIt && planned.name(name).length === 0
    ? claimOn([placed], "REFUTED", message, receipts, { witness: "counter-example" })
    : claimOn([placed], "UNVERIFIED", message, receipts);
}

async function resolveMember(context: RuleContext, group: Symbols, owner: string, near: string[]): Promise<Outcome> {
  const { world, planned } = context;
  const { name } = group[0];
  const said = strongest(group);
  const types =
    foundValue(await world.code.definitions(owner))?.filter(({ kind, local }) => kind === "type" && !local) ?? [];
  if (types.length === 0) return resolveUnowned(context, group, owner, near);

  const answers = await Promise.all(types.map((type) => world.code.member(type, name)));
  const [member] = answers.flatMap((answer) => foundValue(answer) ?? []);
  if (member) return confirmDefined(group, member);
  const [type] = types as [Defined];
  // A plan that declares the type anew, or gives it the member, says what it will be.
  if (planned.name(name).length > 0 || planned.name(owner).some(({ explicit }) => explicit)) return undefined;
  const open = answers.find((answer) => answer.outcome === "unavailable");
  if (open) {
    const message = `${owner} does not define ${name} itself, but ${open.reason}.`;
    return presupposes(said)
      ? claimOn(group, "UNVERIFIED", message, [siteReceipt(type)], { unsettled: "open" })
      : undefined;
  }
  // A plan that edits the type's file may be naming what it adds there.
  const mayAdd = planned.plans.some((plan) => types.some(({ path }) => filesNamedBy(world, plan, true).includes(path)));
  if (!presupposes(said) && (mayAdd || said.voice !== "mentioned")) return undefined;

  // Code that writes the two together means a library's type of the same name.
  const used = await confirmUsed(world, group, `The ${owner} in ${type.path} is another one.`);
  if (used) return used;

  const { members } = await world.code.members(type);
  const names = unique(members.map((each) => each.name));
  const like = nearest(name, names);
  const offered = members.find((each) => each.name === like?.name);
  const other = offered ?? (await world.code.definition(name, near));
  const hint = offered ? ` The nearest is ${offered.name}.` : other?.owner ? ` It belongs to ${other.owner}.` : "";
  const listed = { ...siteReceipt(type), excerpt: `${owner} has ${names.slice(0, 20).join(", ") || "no members"}` };
  return claimOn(
    group,
    "REFUTED",
    `${owner} has no member ${name}.${hint}`,
    [listed, ...(other ? [siteReceipt(other)] : [])],
    {
      witness: said.explicit || !mayAdd ? "closed-set" : undefined,
      correction:
        like?.sole && like.likeness === "spelling" ? said.subject.slice(0, -name.length) + like.name : undefined,
    },
  );
}

/** Confirms `Owner.member` as used, where code has it as the plan writes it, outside comments and strings. */
async function confirmUsed({ repository, code }: World, group: Symbols, why: string): Promise<Diagnostic | undefined> {
  const { subject } = strongest(group);
  const { hits } = await repository.search({ terms: [subject], first: true, skipEndings: PROSE_ENDINGS });
  for (const { path } of hits.filter((hit) => isSource(hit.path)).slice(0, HOMES)) {
    const [use] = await code.usesIn(path, subject);
    if (use) return claimOn(group, "CONFIRMED", `${subject} is used in ${path}. ${why}`, [siteReceipt(use)]);
  }
  return undefined;
}

/** The owner is no type of ours: a library's, an object, a module, one that the plan makes, or a mistake. */
async function resolveUnowned(
  { world, planned }: RuleContext,
  group: Symbols,
  owner: string,
  near: string[],
): Promise<Outcome> {
  const { name } = group[0];
  const said = strongest(group);
  if (planned.name(owner).length > 0) return undefined;
  const [seenOwner, seen] = await Promise.all([world.code.occurrence(owner, near), world.code.occurrence(name, near)]);
  if (seenOwner && seenOwner.in !== "comment") {
    const used = await confirmUsed(world, group, `${owner} is no type defined here.`);
    if (used) return used;
    const defined = await world.code.definition(name, [seenOwner.path]);
    if (defined && !defined.owner && spelling(defined.path).includes(spelling(owner)))
      return confirmDefined(group, defined);
    const message = `${owner} is no type whose members can be listed, so ${name} was not checked.`;
    return presupposes(said)
      ? claimOn(group, "UNVERIFIED", message, [siteReceipt(seenOwner)], { unsettled: "open" })
      : undefined;
  }
  if (!seen) return "missing";
  if (!presupposes(said)) return undefined;
  const defined = await world.code.definition(name, near);
  const searched = searchReceipt(
    `all code for the word ${owner}`,
    world.repository.snapshots,
    "no match outside prose files",
  );
  return defined?.owner && said.explicit
    ? claimOn(
        group,
        "REFUTED",
        `${owner} is not in the code. ${name} belongs to ${defined.owner}.`,
        [searched, siteReceipt(defined)],
        {
          witness: "counter-example",
        },
      )
    : claimOn(group, "UNVERIFIED", `${owner} is not in the code. It may be new, or come from a library.`, [searched]);
}
