import { Repository } from "../claims/repository.js";
import { once } from "../core/collections.js";
import type { FindingDraft } from "../core/finding.js";
import type { Plan } from "../plan/types.js";
import type { Git } from "../sources/git.js";
import type { Snapshot } from "../sources/snapshot.js";
import type { Services } from "../verifier/services.js";
import { type Blast, unmentionedUsers } from "./blast/planned.js";
import { unannouncedChanges } from "./blast/unannounced.js";
import { commitmentKey, finishedCommitments } from "./commitments.js";
import { checkStatus } from "./delivery/consistency.js";
import { checkGrounds } from "./delivery/groundedness.js";
import { readBack } from "./delivery/read-back.js";
import { NOTHING } from "./delivery/result.js";
import { readBackSummary, readSummary } from "./delivery/summary.js";
import { FinishedWork } from "./finished.js";
import { Ground } from "./ground.js";

export interface GatedChange {
  git: Git;
  head: Snapshot;
  base?: Snapshot;
  task?: string;
}

/** The completeness critic's part in the review of one change. */
export class DeliveryGate {
  private readonly ground = once(async () => new Ground(await Repository.open(this.change.git, this.change.head)));
  /** The summary and the exported names belong to the change, so only its first finished plan reports them. */
  private changeReported = false;

  /** `plans` are all the plans of the change, any of which may announce a part of it. */
  constructor(
    private readonly change: GatedChange,
    private readonly plans: Plan[],
    private readonly services: Services,
  ) {}

  async blastRadius(plan: Plan, siblings: Plan[]): Promise<Blast> {
    return unmentionedUsers(await this.ground(), plan, siblings);
  }

  /** Reads back the work that this change calls done. What the base's copy called done is not its doing. */
  async deliver(plan: Plan, siblings: Plan[], previous: Plan | undefined): Promise<Blast> {
    const { base, head, task } = this.change;
    const ground = await this.ground();
    const earlier = new Set((previous ? finishedCommitments(previous) : []).map(commitmentKey));
    const promises = finishedCommitments(plan).filter((promise) => !earlier.has(commitmentKey(promise)));
    const { findings } = (await readBack(ground, new Map([[plan, promises]]), base)).get(plan) ?? NOTHING;

    const { whole, complete } = new FinishedWork(plan);
    // Plans are often committed with their boxes already ticked, in a change apart from their work.
    if (!previous && !whole) return { findings: findings.map(apartFromItsWork), notes: [] };
    if (!complete || (previous && new FinishedWork(previous).whole)) return { findings, notes: [] };

    const all = [...findings, ...checkStatus(plan), ...(await checkGrounds(ground, plan))];
    const notes: string[] = [];
    if (this.changeReported || !base) return { findings: all, notes };
    this.changeReported = true;
    const summary = await readSummary(task, this.services, notes);
    const claimed = summary ? await readBackSummary(ground, summary, plan) : NOTHING;
    const api = await unannouncedChanges(base, head, [...this.plans, ...siblings], whole?.line ?? 1);
    return { findings: [...all, ...claimed.findings, ...api.findings], notes: [...notes, ...api.notes] };
  }
}

const apartFromItsWork = (finding: FindingDraft): FindingDraft =>
  finding.severity === "minor"
    ? finding
    : { ...finding, severity: "minor", message: `${finding.message} The plan is new, and its work may follow it.` };
