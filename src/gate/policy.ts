import { loadPolicy, type Policy, policyPaths } from "../config/policy.js";
import { SETTINGS_PATH, SETTINGS_PATHS } from "../config/settings-path.js";
import { SharedInvalid, SharedUnavailable } from "../config/shared.js";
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

/** Anyone can propose an `extends`, and must not learn from the answer what a private repository holds. */
const SHARED_INVALID =
  "The settings that `extends` names cannot be read, or are not valid. They must be on the default branch of a " +
  "repository of the same owner that the token may read. `plan-critic doctor` on this branch gives the cause.";

const chosen = (policy: Policy, ...notes: string[]): ChosenPolicy => ({ policy, notes: [...policy.notes, ...notes] });

/** Policy comes from the base, so a change cannot relax its own review. It still may not break the next one's. */
export async function choosePolicy({ head, base, tip, policy, overrides }: Change): Promise<ChosenPolicy> {
  if (policy) return chosen(policy);
  const source = tip ?? base;
  if (!source || overrides?.settingsFile) return chosen(await loadPolicy(head, overrides));

  const current = await attempt(source, overrides);
  // Settings that cannot be loaded do not say which files belong to them, so the head's have to.
  const mended = current instanceof CouldNotRun ? await attempt(head, overrides) : current;
  const watched = mended instanceof CouldNotRun ? SETTINGS_PATHS : policyPaths(mended.settings);
  const [edited] = await differing(base ?? source, head, watched);
  if (edited === undefined) {
    if (current instanceof CouldNotRun) throw current;
    return chosen(current);
  }

  const proposed = await attempt(head, overrides);
  const fault = proposed instanceof SharedInvalid ? new CouldNotRun(SHARED_INVALID) : proposed;
  if (current instanceof CouldNotRun) {
    if (fault instanceof CouldNotRun) throw fault;
    return chosen(
      await loadPolicy(undefined, overrides),
      "The base's settings are not valid and this change repairs them, so it is reviewed with the defaults.",
    );
  }
  if (fault instanceof CouldNotRun) return { ...chosen(current), broken: await brokenSettings(head, edited, fault) };
  return chosen(
    current,
    `This change edits ${edited}. That takes effect once it is merged; this review follows the base.`,
  );
}

async function attempt(snapshot: Snapshot, overrides: Change["overrides"]): Promise<Policy | CouldNotRun> {
  // A repository that cannot be listed is not a fault of its settings.
  await snapshot.entries();
  try {
    return await loadPolicy(snapshot, overrides);
  } catch (error) {
    if (error instanceof CouldNotRun && !(error instanceof SharedUnavailable)) return error;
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
