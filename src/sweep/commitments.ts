import { memoizeWeakly, uniqueBy } from "../core/collections.js";
import type { Mention, PathMention, Plan, SymbolMention } from "../plan/types.js";
import { isTestPath } from "../repo/file-kinds.js";
import { bare } from "../repo/resolve-path.js";
import { isCode } from "../rules/claim/symbols/lookup.js";
import { type DoneMark, FinishedWork } from "./finished.js";
import {
  asWritten,
  isOrder,
  isOrderedHome,
  isRenamed,
  isSetAside,
  ordersTests,
  removesItself,
  type Wording,
  wordingOf,
} from "./wording.js";

/** A change that a plan promises, in a form that can be read back from the repository. */
export interface Commitment<M extends Mention = PathMention | SymbolMention> {
  mention: M;
  action: "create" | "modify" | "delete";
  wording: Wording;
  /** The words leave no other reading. Only such a promise can block. */
  plain: boolean;
  done?: DoneMark;
}

export type Finished<M extends Mention = PathMention | SymbolMention> = Commitment<M> & { done: DoneMark };

export const ofPath = <C extends Commitment>(commitment: C): commitment is C & Commitment<PathMention> =>
  commitment.mention.kind === "path";

export const ofSymbol = <C extends Commitment>(commitment: C): commitment is C & Commitment<SymbolMention> =>
  commitment.mention.kind === "symbol";

const isFinished = <C extends Commitment>(commitment: C): commitment is C & { done: DoneMark } =>
  commitment.done !== undefined;

const targetOf = (mention: PathMention | SymbolMention) =>
  mention.kind === "path" ? bare(mention.path) : mention.name;

export const commitmentKey = ({ mention, action }: Commitment): string => `${action} ${targetOf(mention)}`;

/** Each thing that a plan says it will create, modify or delete, once: the finished and the plainest mention wins. */
export const commitmentsOf = memoizeWeakly((plan: Plan): Commitment[] => read(plan, plan.mentions));

function read(plan: Plan, mentions: Mention[]): Commitment[] {
  const finished = new FinishedWork(plan);
  const all = mentions.flatMap((mention): Commitment[] => {
    const wording = mayPromise(mention) && wordingOf(plan, mention);
    const promise = wording && promiseIn(asWritten(mention, wording), wording);
    return promise && !isSetAside(plan, wording) ? [{ ...promise, wording, done: finished.at(mention.line) }] : [];
  });
  const rank = ({ plain, done }: Commitment) => Number(!done) * 4 + Number(!plain) * 2 + Number(done?.boxOpen === true);
  return uniqueBy(
    all.sort((a, b) => rank(a) - rank(b)),
    commitmentKey,
  ).sort((a, b) => a.mention.line - b.mention.line);
}

const mayPromise = (mention: Mention): mention is PathMention | SymbolMention =>
  mention.kind === "path" || (mention.kind === "symbol" && mention.intent !== "passing");

function promiseIn(
  mention: PathMention | SymbolMention,
  wording: Wording,
): Omit<Commitment, "wording" | "done"> | undefined {
  const path = mention.kind === "path" ? mention : undefined;
  const leaves = path ? path.movedTo !== undefined : mention.intent === "modify" && isRenamed(wording);
  const action = leaves ? "delete" : mention.intent;
  const placed = path?.path.includes("/") === true;
  const plain = mention.firm && isOrder(wording);
  // "Write `report.md`" is as often what the program is to do.
  if (action === "create" && path && !placed && !isCode(path.path) && /\bwrite\b/i.test(wording.before.text))
    return { mention, action, plain: false };
  if (action === "create") return { mention, action, plain: plain || (placed && isOrderedHome(wording)) };
  if (action === "delete")
    return path?.ranges.length || !removesItself(mention, wording) ? undefined : { mention, action, plain };
  if (path && placed && isTestPath(path.path) && action !== "possible" && ordersTests(wording))
    return { mention, action: "modify", plain: true };
  return path && action === "modify" ? { mention, action, plain: mention.firm } : undefined;
}

/** The files and names that a plan deletes, moves or renames. */
export const removalsIn = memoizeWeakly((plan: Plan): Commitment[] => {
  // Every review asks this, so it spares the cost of reading the words around a name that cannot be leaving.
  const ticked = plan.tasks.some(({ done }) => done);
  const mayLeave = (mention: Mention) =>
    mention.intent === "delete" ||
    (ticked && mention.intent === "possible") ||
    (mention.kind === "path" ? mention.movedTo !== undefined : mention.intent === "modify");
  return read(plan, plan.mentions.filter(mayLeave)).filter(
    ({ action, mention }) => action === "delete" && (mention.firm || (mention.kind === "path" && mention.movedTo)),
  );
});

/** The finished promises that the repository must show. What the plan makes and then removes leaves no trace. */
export function finishedCommitments(plan: Plan): Finished[] {
  const all = commitmentsOf(plan);
  const keys = new Set(all.map(commitmentKey));
  const undone = (commitment: Commitment) =>
    commitment.action !== "modify" &&
    keys.has(commitmentKey({ ...commitment, action: commitment.action === "create" ? "delete" : "create" }));
  const finished = all.filter(isFinished).filter((commitment) => !undone(commitment));
  // A file is promised once, however often the plan shortens its path.
  const spelt = finished.filter(ofPath).filter(({ plain }) => plain);
  const isShortened = ({ mention, action }: Commitment) =>
    spelt.some((other) => other.action === action && targetOf(other.mention).endsWith(`/${targetOf(mention)}`));
  return finished.filter((commitment) => targetOf(commitment.mention).includes("/") || !isShortened(commitment));
}
