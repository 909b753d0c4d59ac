import { fileReceipt, revisionName, searchReceipt } from "../../core/receipt.js";
import { isVerb } from "../../plan/reading/reading.js";
import type { Plan, SymbolMention } from "../../plan/types.js";
import { searchBlobs } from "../../repo/old-blobs.js";
import { declaredNames } from "../../rules/claim/source-lines.js";
import { isCode } from "../../rules/claim/symbols/lookup.js";
import type { Finished } from "../commitments.js";
import { editReceipt, type Ground, NO_HISTORY } from "../ground.js";
import type { Names } from "../names.js";
import { excuseFor } from "./excuses.js";
import { type Checked, kept, NOTHING, unkept } from "./result.js";
import { substituteName } from "./substitute.js";
import type { Work } from "./work.js";

type SymbolPromise = Finished<SymbolMention>;

const CALLED_CODE = /\b(?:function|method|class|struct|interface|enum|trait|component|hook|helper|constant|type)\b/i;
const DETAIL = /^(?:_|[Tt]est[_A-Z])/;
const DEFINITION = /\b(?:function|func|fn|def|class|interface|type|struct|enum|trait)\b|^(?:export |pub )?const\b/;

/** A plain word, or a name that the plan only might mean, would be found or missed by chance. */
export const isCheckable = ({ mention, plain }: SymbolPromise): boolean => plain && !mention.wordlike;

/** A name that finished work was to add is in the code, or once was. */
export async function checkCreatedSymbol(
  ground: Ground,
  plan: Plan,
  promise: SymbolPromise,
  names: Names,
  workOf: () => Promise<Work | undefined>,
): Promise<Checked> {
  const { name } = promise.mention;
  const { present, former, doubt } = names.locate(plan, name);
  if (present) return kept(promise, `${name} is in ${present.path}.`, [present]);
  const [removal] = former;
  if (removal)
    return kept(promise, `${name} was delivered, and removed in ${revisionName(removal.by)}.`, [editReceipt(removal)]);

  return unkept(promise, {
    rule: promise.done.boxOpen ? "delivery/dropped" : "delivery/missing",
    fact: `${name} is not in the code${doubt ? "" : ", nor in an earlier version of it"}.`,
    remedy: "Add it, or correct the plan.",
    receipts: [searchReceipt(`all code for the word ${name}`, [ground.head], "no match outside prose files")],
    doubt: doubt ?? (await doubtAbout(ground, await workOf(), promise, names)),
  });
}

async function doubtAbout(ground: Ground, work: Work | undefined, { mention, wording }: SymbolPromise, names: Names) {
  const { before, after, block } = wording;
  const around = `${before.text.slice(-20)} ${after.text.slice(0, 20)}`;
  const toSource = /^\s*to §/.test(after.text) && block.text.split(/[\s`]/).some(isCode);
  const isCalledCode =
    mention.file || toSource || block.text.includes(`${mention.subject}(`) || CALLED_CODE.test(around);
  // A name that is only listed under a heading is as often a sketch of the design.
  if (!isCalledCode || ![...before.keywords, ...after.keywords.slice(0, 1)].some(isVerb))
    return "The plan may use the name only to describe the work.";
  if (DETAIL.test(mention.name) || /\b(?:private|unexported)\b/i.test(around))
    return "It is a test or a private helper, which may well have been given another name.";
  if (!work) return NO_HISTORY;
  const substitute = await substituteName(ground, work, names, mention.name);
  return substitute ? `It may have been delivered as ${substitute}; if so, correct the plan.` : excuseFor(work);
}

/** A name that finished work was to remove is no longer defined in the files that the plan names. */
export async function checkDeletedSymbol(ground: Ground, plan: Plan, promise: SymbolPromise): Promise<Checked> {
  const { name, file } = promise.mention;
  // "Remove x from y" may take away one use and leave the definition.
  if (file === undefined && /^\s*(?:\w+\s+)?(?:from|in)\b/i.test(promise.wording.after.text)) return NOTHING;
  const homes = file === undefined ? undefined : ground.resolve(plan, { path: file });
  const sources = await ground.repository.texts(ground.filesNamedBy(plan).filter(isCode));
  const definitions = sources.flatMap(({ path, text }) => {
    if (!text.includes(name) || homes?.includes(path) === false) return [];
    const lines = text.split("\n");
    const index = lines.findIndex((line) => DEFINITION.test(line) && declaredNames(line)[0] === name);
    return index < 0 ? [] : [{ path, startLine: index + 1, text: lines[index] }];
  });
  const [definition] = definitions;
  if (!definition) return NOTHING;

  return unkept(promise, {
    rule: promise.done.boxOpen ? "delivery/dropped" : "delivery/not-removed",
    fact: `${name} is still defined in ${definition.path}.`,
    remedy: "Remove it, or correct the plan.",
    receipts: [fileReceipt(ground.head, definition.path, definition)],
    doubt: homes ? await cameBack(ground, plan, definition.path, name) : "The plan may mean another of that name.",
  });
}

async function cameBack(ground: Ground, plan: Plan, path: string, name: string): Promise<string | undefined> {
  const [past, birth] = await Promise.all([ground.past(), ground.birthOf(plan)]);
  if (!past) return "This clone has no history to show whether it was removed and came back.";
  const since = past.history.editsOf(path).filter(({ by }) => by.rank >= (birth?.rank ?? Number.POSITIVE_INFINITY));
  const versions = since.flatMap(({ after }) => after ?? []);
  const { holders } = await searchBlobs(past.history.git, versions, [name]);
  return versions.every((id) => holders.get(name)?.has(id)) ? undefined : "It may have been removed and brought back.";
}
