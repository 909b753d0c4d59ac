import { bare } from "../claims/paths/resolve.js";
import { uniqueBy } from "../core/collections.js";
import type { Mention, PathMention, Plan, SymbolMention } from "../plan/types.js";
import { type DoneMark, FinishedWork } from "./finished.js";
import { isOrder, isSetAside, removesItself, type Wording, wordingOf } from "./wording.js";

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

export const isFinished = <C extends Commitment>(commitment: C): commitment is C & { done: DoneMark } =>
  commitment.done !== undefined;

const targetOf = (mention: PathMention | SymbolMention) =>
  mention.kind === "path" ? bare(mention.path) : mention.name;

export const commitmentKey = ({ mention, action }: Commitment): string => `${action} ${targetOf(mention)}`;

const known = new WeakMap<Plan, Commitment[]>();

/** Each thing that a plan says it will create, modify or delete, once: the finished and the plainest mention wins. */
export function commitmentsOf(plan: Plan): Commitment[] {
  const commitments = known.get(plan) ?? read(plan);
  known.set(plan, commitments);
  return commitments;
}

function read(plan: Plan): Commitment[] {
  const finished = new FinishedWork(plan);
  const all = plan.mentions.flatMap((mention): Commitment[] => {
    if (mention.kind !== "path" && mention.kind !== "symbol") return [];
    const action = mention.kind === "path" && mention.movedTo ? "delete" : mention.intent;
    if (action !== "create" && action !== "modify" && action !== "delete") return [];
    if (mention.kind === "symbol" && action === "modify") return [];
    const wording = wordingOf(plan, mention);
    if (!wording || isSetAside(plan, wording)) return [];
    const someLines = mention.kind === "path" && mention.ranges.length > 0;
    if (action === "delete" && (someLines || !removesItself(mention, wording))) return [];
    const plain = mention.firm && (action === "modify" || isOrder(wording));
    return [{ mention, action, wording, plain, done: finished.at(mention.line) }];
  });
  const rank = ({ plain, done }: Commitment) => Number(!done) * 4 + Number(!plain) * 2 + Number(done?.boxOpen === true);
  return uniqueBy(
    all.sort((a, b) => rank(a) - rank(b)),
    commitmentKey,
  ).sort((a, b) => a.mention.line - b.mention.line);
}

/** The finished promises that the repository must show. What the plan makes and then removes leaves no trace. */
export function finishedCommitments(plan: Plan): Finished[] {
  const all = commitmentsOf(plan);
  const keys = new Set(all.map(commitmentKey));
  const undone = (commitment: Commitment) =>
    commitment.action !== "modify" &&
    keys.has(commitmentKey({ ...commitment, action: commitment.action === "create" ? "delete" : "create" }));
  return all.filter(isFinished).filter((commitment) => !undone(commitment));
}
