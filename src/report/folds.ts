// Decides what a reader sees one by one, and what is said once for many findings. The JSON report holds them all.
import { groupBy, unique } from "../core/collections.js";
import type { Claim, Finding, Report } from "../core/schema.js";
import { count, plainLine, shorten } from "../core/text.js";
import { allFindings, excuseOf, type PlacedFinding } from "./plain.js";

const MOST_NAMED = 8;

const TITLES = {
  record: (amount: number) =>
    `The work went another way: ${count(amount, "claim does", "claims do")} not match the code`,
  begun: (amount: number) => `This work seems to have begun: ${amount} files to create are already there`,
  inherited: (amount: number) => `${count(amount, "finding")} inherited from the base`,
  checklist: (amount: number) => `${count(amount, "checklist section")} missed, not blocking`,
};

type Cause = keyof typeof TITLES | "unverified";

/** What a finding is folded under, if it is not shown on its own. */
export function causeOf(finding: Finding): Cause | undefined {
  const { blocking, waived, silenced, heldBack, inherited, record, rule, status, by } = finding;
  if (blocking || waived || silenced || heldBack) return undefined;
  if (status === "UNVERIFIED") return "unverified";
  if (inherited) return "inherited";
  if (record) return "record";
  if (rule === "claim/path" && finding.class === "logic" && !status) return "begun";
  return rule.startsWith("checklist/") && by === "code" ? "checklist" : undefined;
}

export interface Fold {
  /** It holds nothing from the plan. */
  title: string;
  findings: [PlacedFinding, ...PlacedFinding[]];
}

/** `repeats` are the other places of which the same remark is made. */
export type Shown = PlacedFinding & { repeats: PlacedFinding[] };

export interface Arrangement {
  /** Worst first. */
  shown: Shown[];
  /** Each is one remark: the findings of one plan that have one cause. */
  causes: Fold[];
  /** What asks nothing of this change, over all its plans. */
  background: Fold[];
  /** The claims and findings that could not be settled. */
  unverified: (Pick<Claim, "subject" | "line" | "note"> & { path: string })[];
  /** No model read the plans. */
  codeOnly: boolean;
}

export function arrange(report: Report): Arrangement {
  const findings = allFindings(report);
  // One file that is there already is a mistake of its own.
  const begun = groupBy(findings, (finding) => causeOf(finding) === "begun" && finding.path);
  const byCause = groupBy(findings, (finding) => {
    const cause = causeOf(finding);
    return cause === "begun" && begun.get(finding.path)?.length === 1 ? undefined : cause;
  });
  const foldsOf = (cause: keyof typeof TITLES, keyOf: (finding: PlacedFinding) => string): Fold[] =>
    [...groupBy(byCause.get(cause) ?? [], keyOf).values()].map((group) => ({
      title: TITLES[cause](group.length),
      findings: group,
    }));
  const open = [
    ...report.plans.flatMap(({ path, claims }) =>
      claims.flatMap((claim) => (claim.status === "UNVERIFIED" ? { ...claim, path } : [])),
    ),
    ...(byCause.get("unverified") ?? []).map((finding) => ({ ...finding, note: finding.message })),
  ];
  const reviewed = report.plans.filter(({ claims, checklist }) => claims.length + checklist.length > 0);
  return {
    shown: withoutRepeats(byCause.get(undefined) ?? []),
    causes: [...foldsOf("record", ({ path }) => path), ...foldsOf("begun", ({ path }) => path)],
    background: [...foldsOf("inherited", () => ""), ...foldsOf("checklist", () => "")],
    unverified: [...groupBy(open, ({ path, subject }) => `${path}\0${subject}`).values()].map(([first]) => first),
    codeOnly:
      reviewed.length > 0 &&
      !reviewed.some(
        ({ activity, dimensions }) => activity ?? dimensions?.some(({ checkedBy }) => checkedBy.includes("model")),
      ),
  };
}

/** Only plain remarks are joined: each other finding has its own waiver, reason or correction. */
function withoutRepeats(findings: PlacedFinding[]): Shown[] {
  const groups = groupBy(findings, (finding) => {
    const { blocking, suggestion, rule, subject, message } = finding;
    return blocking || excuseOf(finding) || suggestion ? finding : `${rule}\0${subject}\0${message}`;
  });
  return [...groups.values()].map(([first, ...repeats]) => ({ ...first, repeats }));
}

/** "a.md:3, b.md:9". */
export const placesOf = (findings: PlacedFinding[]): string =>
  firstFew(findings.map(({ path, line }) => `${plainLine(path)}:${line}`));

/** What a verdict rests on, in counts: "1 blocking finding", or "nothing blocks, 2 remarks". */
export function countsOf(report: Report): string {
  const { shown, causes, background, unverified } = arrange(report);
  const blocking = shown.filter((finding) => finding.blocking).length;
  if (blocking > 0) return count(blocking, "blocking finding");
  const waived = shown.filter((finding) => finding.waived).length;
  const remarks = shown.length - waived + causes.length;
  const none = shown.length + causes.length + background.length + unverified.length === 0;
  const parts = [
    none ? "no findings" : "nothing blocks",
    waived > 0 && `${waived} waived`,
    remarks > 0 && count(remarks, "remark"),
    unverified.length > 0 && `${count(unverified.length, "claim")} UNVERIFIED`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** What follows the verdict on the first line of plain text. */
export function outcomeOf(report: Report): string {
  const { plans } = report;
  if (plans.length === 0) return "no plan to review";
  return plainLine(`${plans.length === 1 ? plans[0]?.path : count(plans.length, "file")}: ${countsOf(report)}`);
}

export const NEEDS_A_MODEL = "the approach, and facts stated only in prose, which need a model";

/** "a, b, and 3 more". */
export function firstFew(names: string[]): string {
  const rest = names.length - MOST_NAMED;
  return [...names.slice(0, MOST_NAMED), ...(rest > 0 ? [`and ${rest} more`] : [])].join(", ");
}

export const subjectsOf = (items: { subject: string }[]): string =>
  firstFew(unique(items.map(({ subject }) => shorten(plainLine(subject), 60))));

/** The folds in plain text, a line each. The last say what was not checked, so that APPROVE does not overstate. */
export function foldLines({ background, unverified, codeOnly }: Arrangement): string[] {
  return [
    ...background.map(({ title, findings }) => `${title}: ${subjectsOf(findings)}`),
    ...(unverified.length > 0 ? [`${count(unverified.length, "claim")} UNVERIFIED: ${subjectsOf(unverified)}`] : []),
    ...(codeOnly ? [`Not checked: ${NEEDS_A_MODEL}`] : []),
  ];
}
