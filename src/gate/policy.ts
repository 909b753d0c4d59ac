import { SETTINGS_PATH, SETTINGS_PATHS } from "../config/defaults.js";
import { loadPolicy, type Policy, policyPaths } from "../config/policy.js";
import { CouldNotRun } from "../core/errors.js";
import { createFinding } from "../core/finding.js";
import { fileReceipt } from "../core/receipt.js";
import type { PlanResult } from "../core/schema.js";
import { unreviewed } from "../core/verdict.js";
import { differing } from "../repo/changes.js";
import type { Snapshot } from "../repo/snapshot.js";
import type { Change } from "./change.js";

export interface ChosenPolicy {
  policy: Policy;
  notes: string[];
  /** Set when the change makes the settings invalid. */
  broken?: PlanResult;
}

/** Policy comes from the base, so a change cannot relax its own review. It still may not break the next one's. */
export async function choosePolicy({ head, base, tip, overrides }: Change): Promise<ChosenPolicy> {
  const source = tip ?? base;
  if (!source || overrides?.settingsFile) return { policy: await loadPolicy(head, overrides), notes: [] };

  const [current, proposed] = await Promise.all([attempt(source, overrides), attempt(head, overrides)]);
  const watched = [current, proposed].flatMap((result) =>
    result instanceof CouldNotRun ? SETTINGS_PATHS : policyPaths(result.settings),
  );
  const [edited] = await differing(base ?? source, head, watched);

  if (current instanceof CouldNotRun) {
    if (edited === undefined || proposed instanceof CouldNotRun)
      throw edited !== undefined && proposed instanceof CouldNotRun ? proposed : current;
    return {
      policy: await loadPolicy(undefined, overrides),
      notes: ["The base's settings are not valid and this change repairs them, so it is reviewed with the defaults."],
    };
  }
  if (edited === undefined) return { policy: current, notes: [] };
  if (proposed instanceof CouldNotRun)
    return { policy: current, notes: [], broken: await brokenSettings(head, edited, proposed) };
  return {
    policy: current,
    notes: [`This change edits ${edited}. That takes effect once it is merged; this review follows the base.`],
  };
}

async function attempt(snapshot: Snapshot, overrides: Change["overrides"]): Promise<Policy | CouldNotRun> {
  // A repository that cannot be listed is not a fault of its settings.
  await snapshot.entries();
  try {
    return await loadPolicy(snapshot, overrides);
  } catch (error) {
    if (error instanceof CouldNotRun) return error;
    throw error;
  }
}

async function brokenSettings(head: Snapshot, edited: string, { message }: CouldNotRun): Promise<PlanResult> {
  const path = (await head.entries()).has(edited) ? edited : SETTINGS_PATH;
  const finding = createFinding(path, {
    rule: "settings/invalid",
    subject: path,
    line: 1,
    severity: "major",
    class: "other",
    message,
    receipts: [fileReceipt(head, path)],
  });
  return { ...unreviewed(path, "settings"), findings: [finding] };
}
