import { foundValue } from "../../core/answer.js";
import { unique } from "../../core/collections.js";
import { revisionName, searchReceipt } from "../../core/receipt.js";
import { escapeRegExp } from "../../core/text.js";
import type { SymbolReference } from "../../plan/types.js";
import { isSource } from "../../repo/file-kinds.js";
import { editReceipt } from "../../repo/history.js";
import { readBlobs, searchBlobs } from "../../repo/old-blobs.js";
import { wordsOfName } from "../../repo/resemblance.js";
import { type Defined, type Site, siteReceipt } from "../../world/code.js";
import type { SweepContext } from "../sweep.js";
import { kept, type Outcome, unkept } from "./outcome.js";
import { asksForDefinition, ordersIn, ownerOf, type Promised, targetOf, wantsStub } from "./promises.js";
import { namesInstead } from "./reshaped.js";
import { standInForName } from "./stand-ins.js";
import { NO_HISTORY, namesIn, workOf } from "./work.js";

type NamePromise = Promised<SymbolReference>;

/** A promised name that the code lacks. `seen` is where the word stands all the same. */
interface Lack {
  promise: NamePromise;
  fact: string;
  seen?: Site;
  doubt?: string;
}

/** A test or a private helper is named as the work goes. */
const DETAIL = /^(?:_|[Tt]est[_A-Z])/;
const OLD_VERSIONS_READ = 20;
/** A large report or style sheet is no place for a promised name. */
const MARKUP = /\.(html|css)$/;

const homesOf = ({ world, plan }: SweepContext, { file }: NamePromise) =>
  file ? world.paths({ path: file }, plan.path) : [];

/** A plan may write `cart_total` for what the code calls `cartTotal` or `CartTotal`. */
function spellings(name: string): string[] {
  const words = wordsOfName(name);
  const pascal = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
  const swapped = name.replace(/^./, (first) => (/[a-z]/.test(first) ? first.toUpperCase() : first.toLowerCase()));
  return unique([
    name,
    swapped,
    pascal,
    words[0] + pascal.slice(words[0]?.length),
    words.join("_"),
    name.replace(/^_|^/, (mark) => (mark ? "" : "_")),
  ]);
}

/** `CartTotalMixin` may be written as `CartTotal`. One word alone is too common to tell. */
const withoutLastWord = (name: string) =>
  wordsOfName(name).length > 2 ? name.replace(/_[^_]+$|[A-Z][a-z]*$/, "") : name;

/** The names that finished work was to add are defined, and more than stubs; or they once were. */
export async function checkAddedNames(context: SweepContext, promises: NamePromise[]): Promise<Outcome[]> {
  const sought = await Promise.all(promises.map((promise) => seek(context, promise)));
  const lacks = sought.filter((each): each is Lack => "fact" in each);
  const work = lacks.length > 0 ? await workOf(context) : undefined;
  const past = await work?.editsHolding(
    lacks.flatMap(({ promise }) => [...spellings(promise.name), withoutLastWord(promise.name)]),
  );

  const explain = async ({ promise, fact, seen, doubt }: Lack) => {
    const { name, isCode, file } = promise;
    const { git, head } = context.world.repository;
    let edits = spellings(name).flatMap((word) => past?.of(word) ?? []);
    if (seen) {
      // The word is still there, so an earlier version shows something only if it declared the name where today's does not.
      const others = edits
        .filter(({ path }) => path !== seen.path || !namesIn(seen.text).includes(name))
        .slice(0, OLD_VERSIONS_READ);
      const texts = await readBlobs(
        git,
        others.map(({ before }) => String(before)),
      );
      edits = others.filter(({ before }) =>
        namesIn(texts.get(String(before))?.replace(/^\s*(?:\/[/*]|[#*]).*/gm, "")).includes(name),
      );
    }
    const [removal] = edits;
    if (removal)
      return kept(promise, `${name} was delivered, and removed in ${revisionName(removal.by)}.`, [
        editReceipt(removal),
      ]);

    const receipts = [
      seen ? siteReceipt(seen) : searchReceipt(`all code for the word ${name}`, [head], "no match outside prose files"),
    ];
    const lack = (why?: string) => unkept(promise, "absent", fact, receipts, why);
    if (!work) return lack(NO_HISTORY);
    if ((!isCode && !file) || promise.cue.kind === "heading")
      return lack("The plan may use the name only to describe the work.");
    if (DETAIL.test(name)) return lack("It is a test or a private helper, which may well have another name.");
    const unread = past?.unread.find((path) =>
      file ? work.formerly({ path: file }).includes(path) : !MARKUP.test(path),
    );
    if (unread) return lack(`An earlier version of ${unread} could not be searched, and may have held it.`);
    const shorter = withoutLastWord(name);
    const isShortened =
      !seen &&
      !ordersIn(context.plan).some((order) => targetOf(order) === shorter) &&
      (past?.of(shorter)[0] ?? (await context.world.code.definition(shorter)));
    const standIn = isShortened ? shorter : await standInForName(work, name, file);
    if (standIn) return lack(`It may have been delivered as ${standIn}; if so, correct the plan.`);
    // A comment or a call that still speaks of it shows that the name was not given up.
    return lack(seen ? doubt : await namesInstead(work, promise));
  };
  return (await Promise.all(sought.map((each) => ("fact" in each ? explain(each) : each)))).flat();
}

async function seek(context: SweepContext, promise: NamePromise): Promise<Outcome[] | Lack> {
  const { plan, world } = context;
  const { code } = world;
  const { name, isCode, qualifier } = promise;
  const near = homesOf(context, promise);
  // "Add `retry()` to `Client`" may be a call of a library's function, unlike "add the method `retry()`".
  const mustBeDefined = asksForDefinition(plan, promise);
  const owner = qualifier || mustBeDefined ? ownerOf(plan, promise) : undefined;
  const types = (owner && foundValue(await code.definitions(owner))?.filter(({ kind }) => kind === "type")) || [];
  const members = await Promise.all(types.flatMap((type) => spellings(name).map((word) => code.member(type, word))));
  let defined = members.map(foundValue).find(Boolean);
  for (const word of spellings(name)) defined ??= await code.definition(word, near);
  const closed = members.length > 0 && members.every(({ outcome }) => outcome === "absent");
  if (defined && closed && (defined.owner || isCode)) {
    const beside = !defined.owner && types.some(({ path }) => path === defined.path);
    const fact = `${owner} has no member ${name}, which is ${defined.owner ? `on ${defined.owner}` : `in ${defined.path}`}`;
    return { promise, seen: defined, fact, doubt: beside ? "It may have been written beside the type." : undefined };
  }
  if (defined) return checkBody(context, promise, defined);

  const sites = (await Promise.all(spellings(name).map((word) => code.occurrence(word, near)))).flatMap(
    (site) => site ?? [],
  );
  // A key, a route or a tool's name is delivered as a string, but a message that speaks of a function is not.
  const quoted = new RegExp(`["'\`/]${escapeRegExp(name)}["'\`]`);
  const shown = sites.find(
    (site) => site.in !== "comment" && (site.in !== "string" || !isCode || quoted.test(site.text)),
  );
  if (!shown) {
    const [seen] = sites;
    return { promise, seen, fact: `${name} is ${seen ? `only in a ${seen.in} of ${seen.path}` : "not in the code"}` };
  }
  if (closed && isCode) return { promise, seen: shown, fact: `${owner} has no member ${name}` };
  if (!mustBeDefined || shown.in === "text" || (await code.definitions(name)).outcome !== "absent")
    return kept(promise, `${name} is in ${shown.path}.`, [siteReceipt(shown)]);
  const isUnexported = near[0] !== undefined && (await code.export(near[0], name)).outcome === "absent";
  const doubt = isUnexported ? undefined : "It may be a library's, or be generated.";
  return { promise, seen: shown, fact: `${name} is used in ${shown.path} and defined nowhere`, doubt };
}

async function checkBody({ world, plan }: SweepContext, promise: NamePromise, defined: Defined): Promise<Outcome[]> {
  const { name, path } = defined;
  // An abstract method is a stub where it is declared, and has its body elsewhere.
  const all = defined.stub && !wantsStub(plan, promise) ? foundValue(await world.code.definitions(name)) : undefined;
  return all?.every(({ stub, kind }) => stub && kind === "function")
    ? unkept(promise, "hollow", `${name} in ${path} is only a stub`, [siteReceipt(defined)])
    : kept(promise, `${name} is defined in ${path}.`, [siteReceipt(defined)]);
}

/** A name that finished work was to remove is no longer defined in the file, or on the type, that the plan gives. */
export async function checkRemovedName(context: SweepContext, promise: NamePromise): Promise<Outcome[]> {
  const { code } = context.world;
  const { name, file, renamedTo } = promise;
  const [homes, owner] = [homesOf(context, promise), ownerOf(context.plan, promise)];
  const all = foundValue(await code.definitions(name))?.filter(({ local, path }) => !local && isSource(path)) ?? [];
  const left = all.filter((each) => (!file || homes.includes(each.path)) && (!owner || each.owner === owner));
  const [defined] = left;
  if (!defined) return [];

  const work = await workOf(context);
  const since =
    work?.history.editsOf(defined.path).filter(({ by }) => by.rank >= (work.birth?.rank ?? Number.POSITIVE_INFINITY)) ??
    [];
  const versions = since.flatMap(({ after }) => after ?? []);
  const { holders } = await searchBlobs(context.world.repository.git, versions, [name]);
  let doubt = work ? undefined : NO_HISTORY;
  if (versions.some((id) => !holders.get(name)?.has(id))) doubt = "It may have been removed and brought back.";
  if (renamedTo && (await code.definition(renamedTo, homes)))
    doubt = `${renamedTo} is there too, so it may only forward to that.`;
  const isPlain = defined.kind === "function" || defined.kind === "type" || !defined.owner;
  if (!owner && !(file && (isPlain || (promise.isCode && left.length === 1))))
    doubt = "The plan may mean a use of it, or another of that name.";
  return unkept(promise, "remains", `${name} is still defined in ${defined.path}`, [siteReceipt(defined)], doubt);
}
