import { memoize } from "../core/collections.js";
import type { FindingDraft } from "../core/finding.js";
import type { Plan } from "../plan/types.js";
import type { Git } from "../repo/git.js";
import { Repository } from "../repo/repository.js";
import type { Snapshot } from "../repo/snapshot.js";
import type { Services } from "../rules/services.js";
import { type Blast, unmentionedUsers } from "./blast/planned.js";
import { unannouncedChanges } from "./blast/unannounced.js";
import { commitmentKey, finishedCommitments } from "./commitments.js";
import { checkStatus } from "./delivery/consistency.js";
import { checkGrounds } from "./delivery/groundedness.js";
import { readBack } from "./delivery/read-back.js";
import { type Checked, NOTHING, withoutEchoes } from "./delivery/result.js";
import { readBackSummary, readSummary } from "./delivery/summary.js";
import { FinishedWork } from "./finished.js";
import { Ground } from "./ground.js";

export interface GatedChange {
  git: Git;
  head: Snapshot;
  base?: Snapshot;
  tip?: Snapshot;
  task?: string;
}

/** The completeness critic's part in the review of one change. */
export class DeliveryGate {
  private readonly groundAt = memoize(async (at: Snapshot) => new Ground(await Repository.open(this.change.git, at)));
  private readonly reported = new Map<string, FindingDraft[]>();
  /** The summary and the exported names belong to the change, so only its first finished plan reports them. */
  private changeReported = false;

  /** `plans` are all the plans of the change, any of which may announce a part of it. */
  constructor(
    private readonly change: GatedChange,
    private readonly plans: Plan[],
    private readonly services: Services,
  ) {}

  async blastRadius(plan: Plan, siblings: Plan[]): Promise<Blast | undefined> {
    return (await unmentionedUsers(await this.groundAt(this.change.head), new Map([[plan, siblings]]))).get(plan);
  }

  /** Reads back the work that this change calls done. */
  async deliver(plan: Plan, siblings: Plan[], previous: Plan | undefined): Promise<Blast> {
    const { base, head } = this.change;
    const { whole, complete } = new FinishedWork(plan);
    const wasWhole = previous && new FinishedWork(previous).whole;
    // Calling a whole plan done vouches for all of it. Any other edit answers only for what it adds.
    const earlier = new Set(previous && (wasWhole || !whole) ? finishedCommitments(previous).map(commitmentKey) : []);
    const promises = finishedCommitments(plan).filter((promise) => !earlier.has(commitmentKey(promise)));
    const unshown = await this.unshown(
      async (ground) => (await readBack(ground, new Map([[plan, promises]]), base)).get(plan) ?? NOTHING,
    );
    const findings = withoutEchoes(
      unshown,
      siblings.flatMap(({ path }) => this.reported.get(path) ?? []),
    );
    this.reported.set(plan.path, findings);

    // Plans are often committed with their boxes already ticked, in a change apart from their work.
    if (!previous && !whole) return { findings: findings.map(apartFromItsWork), notes: [] };
    if (!complete || wasWhole) return { findings, notes: [] };
    const own = [...findings, ...checkStatus(plan), ...(await checkGrounds(await this.groundAt(head), plan))];
    const rest = await this.checkChange(plan, siblings, whole?.line ?? 1);
    return { ...rest, findings: [...own, ...rest.findings] };
  }

  private async checkChange(plan: Plan, siblings: Plan[], line: number): Promise<Blast> {
    const { base, head, task } = this.change;
    if (this.changeReported || !base) return { findings: [], notes: [] };
    this.changeReported = true;
    const notes: string[] = [];
    const summary = await readSummary(task, this.services, notes);
    const claimed = summary ? await this.unshown((ground) => readBackSummary(ground, summary, plan)) : [];
    const api = await unannouncedChanges(base, head, [...this.plans, ...siblings], line);
    return { findings: [...claimed, ...api.findings], notes: [...notes, ...api.notes] };
  }

  /** Work that reached the base branch after this change left it will be there once the two are merged. */
  private async unshown(check: (ground: Ground) => Promise<Checked>): Promise<FindingDraft[]> {
    const { head, tip } = this.change;
    const { findings } = await check(await this.groundAt(head));
    if (!tip || findings.length === 0) return findings;
    const atTip = (await check(await this.groundAt(tip))).findings;
    return findings.filter(({ subject }) => atTip.some((other) => other.subject === subject));
  }
}

const apartFromItsWork = (finding: FindingDraft): FindingDraft =>
  finding.severity === "minor"
    ? finding
    : { ...finding, severity: "minor", message: `${finding.message} The plan is new, and its work may follow it.` };
