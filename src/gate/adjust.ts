import type { Settings } from "../config/settings.js";
import { withSeverity, worstFirst } from "../core/finding.js";
import type { Finding, PlanReport, PlanResult } from "../core/schema.js";
import { concludePlan } from "../core/verdict.js";
import { holdBack } from "../critics/hold-back.js";
import { isArchived } from "../plan/state.js";
import type { Plan } from "../plan/types.js";
import { withoutBox } from "../repo/changes.js";
import type { Change, Waiver } from "./change.js";
import type { Library } from "./library.js";
import type { Target } from "./targets.js";

/**
 * The team's severities. They do not raise an UNVERIFIED claim or a warning about a claim that holds:
 * `claim/url: major` means dead links, not a site that is down.
 */
export function applySeverities(findings: Finding[], { severity }: Settings): Finding[] {
  return findings.flatMap((finding) => {
    const chosen = severity[finding.rule] ?? severity[finding.rule.replace(/\/.*/, "/*")];
    if (chosen === "off") return [];
    const unproven = finding.rule.startsWith("claim/") && finding.status !== "REFUTED";
    const unconfirmedOpinion = finding.by === "model" || finding.heldBack;
    return [
      chosen === undefined || (!finding.blocking && (unproven || unconfirmedOpinion))
        ? finding
        : withSeverity(finding, chosen),
    ];
  });
}

/** An edit answers only for what it changes. */
export function markInherited(findings: Finding[], earlier: Finding[]): Finding[] {
  const key = ({ rule, subject }: Finding) => `${rule}\0${subject}`;
  const before = new Map(earlier.map((finding) => [key(finding), finding]));
  return findings.map((finding) => {
    const old = before.get(key(finding));
    // Turning a passing mention into a presupposition is the edit's own doing.
    return old && (old.blocking || !finding.blocking)
      ? { ...withSeverity(finding, "minor"), inherited: true }
      : finding;
  });
}

/** Of a plan that moves to an archive, only the lines that the move adds are reviewed. */
export function afterArchiving(result: PlanResult, { plan, previous }: Target): PlanResult {
  if (!previous || !isArchived(plan.path) || isArchived(previous.path)) return result;
  const before = new Set(previous.lines.map(withoutBox));
  const isAdded = (line: number) => !before.has(withoutBox(plan.lines[line - 1] ?? ""));
  const claims = result.claims.filter(({ lines }) => lines.some(isAdded));
  const isNew = ({ line, subject, status, inherited }: Finding) =>
    !inherited && status !== "MISSED" && (isAdded(line) || claims.some((claim) => claim.subject === subject));
  const note = "The plan moved to an archive, so only the text that the move adds is reviewed.";
  const notes = [note, ...(claims.length > 0 ? result.notes : [])];
  return { ...result, claims, checklist: [], findings: result.findings.filter(isNew), notes, dimensions: undefined };
}

/** Siblings share one checklist: a section that they all miss is reported on the first of those that answer most for it. */
export async function shareChecklists(results: PlanResult[], library: Library): Promise<PlanResult[]> {
  const weight = ({ blocking, inherited }: Finding) => (blocking ? 2 : inherited ? 0 : 1);
  const shared = results.map(async (result, index) => {
    const { siblings } = await library.familyOf(result.path);
    const others = results.flatMap(({ path, findings }, at) =>
      siblings.includes(path) ? findings.map((finding) => ({ finding, earlier: at < index })) : [],
    );
    const isRepeat = (own: Finding) =>
      own.rule.startsWith("checklist/") &&
      own.by === "code" &&
      others.some(
        ({ finding, earlier }) => finding.rule === own.rule && weight(finding) + Number(earlier) > weight(own),
      );
    return { ...result, findings: result.findings.filter((finding) => !isRepeat(finding)) };
  });
  return Promise.all(shared);
}

/** Applies the plan's own `ignore` comments, and says why one has no effect. */
export function applySilences(
  findings: Finding[],
  { silences }: Plan,
  settings: Settings,
): { findings: Finding[]; notes: string[] } {
  const notes: string[] = [];
  const adjusted = findings.map((finding) => {
    const silence = silences.find(({ target }) => target === finding.id || target === finding.subject);
    if (!silence) return finding;
    const { reason, line } = silence;
    if (reason === "") notes.push(`The comment on line ${line} gives no reason, so it silences nothing.`);
    else if (finding.blocking && !settings.waivers.inPlan) {
      notes.push(
        `The comment on line ${line} ("${reason}") cannot silence ${finding.id}, which blocks: the settings do not set waivers.inPlan.`,
      );
    } else return { ...finding, blocking: false, silenced: { reason, line } };
    return finding;
  });
  return { findings: adjusted, notes };
}

/** The last step of either critic: waivers, then the order of damage, then each plan's verdict. */
export async function concludePlans(results: PlanResult[], change: Change, settings: Settings): Promise<PlanReport[]> {
  const waivers = (results.some(({ findings }) => findings.length > 0) && (await change.waivers?.(settings))) || [];
  return results.map((result) =>
    concludePlan({ ...result, findings: holdBack(applyWaivers(result.findings, waivers)) }),
  );
}

function applyWaivers(findings: Finding[], waivers: Waiver[]): Finding[] {
  const adjusted = findings.map((finding) => {
    const waiver = waivers.find(({ id }) => id === finding.id);
    return waiver
      ? { ...finding, blocking: false, waived: { by: waiver.by, reason: waiver.reason, url: waiver.url } }
      : finding;
  });
  return adjusted.sort(worstFirst);
}
