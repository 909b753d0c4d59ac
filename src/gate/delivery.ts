import { memoize, once, unique } from "../core/collections.js";
import { CouldNotRun } from "../core/errors.js";
import { withSeverity } from "../core/finding.js";
import type { Finding } from "../core/schema.js";
import { isAllTicked } from "../plan/finished.js";
import type { Plan } from "../plan/types.js";
import { differing } from "../repo/changes.js";
import { isSource } from "../repo/file-kinds.js";
import type { Snapshot } from "../repo/snapshot.js";
import { effectOf, ordersIn, promisesIn, promisesOf } from "../rules/delivery/promises.js";
import type { RuleContext } from "../rules/rule.js";
import type { Services } from "../rules/services.js";
import type { SweepContext } from "../rules/sweep.js";
import { World } from "../world/world.js";
import type { Change } from "./change.js";

/** The task and summary, parsed as a plan is. One that is past the limits is left out, and `notes` says so. */
export async function readSummary(
  task: string | undefined,
  services: Services,
  notes: string[],
): Promise<Plan | undefined> {
  try {
    return task?.trim() ? await services.readPlan("The task", task) : undefined;
  } catch (error) {
    if (!(error instanceof CouldNotRun)) throw error;
    notes.push(`What the task and summary claim was not read back. ${error.message}`);
    return undefined;
  }
}

/** Reads back the work that one change calls done. The critic is loaded by the first plan that has any. */
export class DeliveryGate {
  private readonly worldAt = memoize((revision: Snapshot) => World.open(this.change.git, revision));
  private readonly reported = new Map<string, Finding[]>();
  /** What belongs to the whole change is reported on the first plan that answers for it. */
  private readonly unasked = new Set(["carriedOut", "finished"] as const);
  private readonly summary = once(() => readSummary(this.change.task, this.services, this.notes));

  constructor(
    private readonly change: Change,
    /** All the plans of the change, any of which may name a part of it. */
    private readonly plans: Plan[],
    private readonly services: Services,
    private readonly notes: string[],
  ) {}

  async check(review: RuleContext, previous: Plan | undefined): Promise<Finding[]> {
    const { plan, siblings } = review;
    const { base, head, tip } = this.change;
    if (!base || review.kind !== "plan") return [];
    const declared = plan.done !== undefined && !previous?.done;
    const finishes =
      declared || (previous !== undefined && !previous.done && isAllTicked(plan) && !isAllTicked(previous));
    // Calling a whole plan done vouches for all of it. Any other edit answers only for what it adds.
    const earlier = new Set(previous && !declared ? promisesOf(previous).map(effectOf) : []);
    const promises = promisesOf(plan).filter((promise) => !earlier.has(effectOf(promise)));
    if (!finishes && promises.length === 0 && !(await carriesOut(review, base))) return [];

    const { checkDelivery, withoutEchoes } = await import("../critics/completeness.js");
    const ofChange = [...this.unasked].filter(
      (part) => (finishes || part === "carriedOut") && this.unasked.delete(part),
    );
    const summary = ofChange.includes("finished") ? await this.summary() : undefined;
    promises.push(...(summary ? promisesIn(summary, plan.done?.line ?? 1) : []));
    const at = async (revision: Snapshot): Promise<SweepContext> => {
      const world = await this.worldAt(revision);
      return { ...review, world, change: review.world, promises, summary, plans: this.plans };
    };
    const context = await at(head);
    let unkept = await checkDelivery(context, ["promises"]);
    if (tip && unkept.length > 0) {
      // Work that reached the base branch after this change left it will be there once the two are merged.
      const atTip = new Set((await checkDelivery(await at(tip), ["promises"])).map(({ subject }) => subject));
      unkept = unkept.filter(({ subject }) => atTip.has(subject));
    }
    // Plans are often committed with their boxes already ticked, in a change apart from their work.
    if (!previous && !plan.done) unkept = unkept.map(aheadOfItsWork);
    const rest = await checkDelivery(
      context,
      finishes && (plan.done || plan.metadata.status) ? ["plan", ...ofChange] : ofChange,
    );
    const findings = withoutEchoes(
      [...unkept, ...rest],
      siblings.flatMap(({ path }) => this.reported.get(path) ?? []),
    );
    this.reported.set(plan.path, findings);
    return findings;
  }
}

/** The change edits most of the source files that the plan orders work on. */
async function carriesOut({ plan, world }: RuleContext, base: Snapshot): Promise<boolean> {
  const paths = unique(
    ordersIn(plan).flatMap((order) => (order.kind === "path" ? (world.paths(order, plan.path)[0] ?? order.path) : [])),
  ).filter(isSource);
  return (await differing(base, world.repository.head, paths)).length * 2 > paths.length;
}

const aheadOfItsWork = (finding: Finding): Finding =>
  finding.blocking
    ? { ...withSeverity(finding, "minor"), message: `${finding.message} The plan is new, and its work may follow it.` }
    : finding;
