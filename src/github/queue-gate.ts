import { assess } from "./assess.js";
import type { Check, Gated } from "./check.js";
import type { GroupWork } from "./events.js";
import type { Host } from "./host.js";
import { baseAt, type Inputs, readInputs } from "./inputs.js";
import { getPull } from "./pull.js";
import { listRefs } from "./remote.js";
import { isSettled, settle } from "./settle.js";

/** The event lists no pull request, but GitHub names the branch after it and after the commit that it is put on. */
const QUEUE_BRANCH = /\/pr-(\d+)-([0-9a-f]+)$/;

const CIRCUMSTANCES = {
  published: true,
  modelWithheld: "The model is not asked in a merge queue, where a new opinion could eject an approved plan.",
};

const numberOf = (ref: string) => Number(QUEUE_BRANCH.exec(ref)?.[1]);

async function readGroup(host: Host, { ref, base }: GroupWork): Promise<Inputs[]> {
  if (!numberOf(ref)) return [];
  // A group has no summary of its own.
  return [{ ...(await readInputs(host, await getPull(host, numberOf(ref)), base)), staleSummary: false }];
}

/** A group is one pull request on top of those ahead of it in the queue, which its base holds. */
export function gateMergeGroup(host: Host, check: Check, group: GroupWork): Promise<Gated> {
  const { head } = group;
  return settle(host, check, {
    subject: { head, group },
    read: () => readGroup(host, group),
    async review([inputs]) {
      const base = await baseAt(host, group.base);
      const { report, advisory } = await assess(host, { ...inputs, base, head }, CIRCUMSTANCES);
      return { report, advisory };
    },
  });
}

export const isGroupSettled = (host: Host, check: Check, group: GroupWork): Promise<boolean> =>
  isSettled(check, group.head, () => readGroup(host, group));

/** The groups that are in a merge queue now, for every pull request or for one. */
export async function listMergeGroups(host: Host, number?: number): Promise<GroupWork[]> {
  const refs = await listRefs(host, "refs/heads/gh-readonly-queue/*");
  return refs.flatMap(({ ref, commit }) => {
    const base = QUEUE_BRANCH.exec(ref)?.[2];
    return base && (number === undefined || numberOf(ref) === number) ? { kind: "group", head: commit, base, ref } : [];
  });
}
