import { groupBy, unique } from "../../core/collections.js";
import { searchReceipt } from "../../core/receipt.js";
import { presupposes } from "../../plan/reading/reading.js";
import type { SymbolReference } from "../../plan/types.js";
import { isCode } from "../../repo/file-kinds.js";
import { type Defined, type Occurrence, siteReceipt } from "../../world/code.js";
import { filesNamedBy, ownerOf, referencesOf } from "../../world/planned.js";
import { claimOn, strongest } from "../group.js";
import type { Diagnostic, Rule, RuleContext } from "../rule.js";
import { checkFlags } from "./flag.js";
import { confirmDefined, type Outcome, resolveMember, resolveQualified, type Symbols } from "./member.js";
import { checkMissingSymbols } from "./missing-symbol.js";

/** A file name that fits more files than this names none of them. */
const HOMES = 5;
/** In a larger repository a plain word such as `Request` is everywhere, and finding it shows nothing. */
const FILES_SEARCHED_FOR_WORDS = 20_000;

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
  if (defined && !hasHome && group.every(({ qualifier }) => qualifier))
    return resolveQualified(context, group, defined);
  if (defined && (!hasHome || homes.includes(defined.path))) return confirmDefined(group, defined);

  if (!defined) {
    const seen = await world.code.occurrence(name, first);
    return seen && seen.in !== "comment" ? confirmSeen(group, seen) : "missing";
  }
  if (!placed || !presupposes(placed) || (placed.wordlike && !placed.definedThere))
    return confirmDefined(group, defined);
  const { hits, unread } = await world.repository.search({ terms: [name], within: homes, first: true });
  const usedThere = hits.length + unread.length > 0;
  const wrong =
    usedThere && !placed.definedThere ? undefined : await checkHome(context, placed, homes, defined, usedThere);
  return wrong ?? confirmDefined(group, defined);
}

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
  const isAboutIt = placed.explicit || definedThere || (placed.action === "change" && defined.kind === "type");
  return closed && isAboutIt && planned.name(name).length === 0
    ? claimOn([placed], "REFUTED", message, receipts, { witness: "counter-example" })
    : claimOn([placed], "UNVERIFIED", message, receipts);
}
