import type { Settings } from "../config/settings.js";
import { findingId, worstFirst } from "../core/finding.js";
import type { Report } from "../core/schema.js";
import { renderConfirmedComment, renderFindingComment } from "../report/comments.js";
import { causeOf } from "../report/folds.js";
import type { Site } from "../report/markdown-finding.js";

/** What a review has to say about one line. A thread shows the latest remark with its path and id. */
export interface Remark {
  path: string;
  id: string;
  subject: string;
  line: number;
  /** A thread is edited only when this changes, not whenever a permalink or a line number does. */
  state: string;
  blocking: boolean;
  /** It is worth a thread of its own. Other remarks only update a thread that exists. */
  opensThread: boolean;
  /** Set for a finding that only the model can withdraw. */
  by?: string;
  /** `onFile`: the comment is not on its line. */
  render(onFile: boolean): string;
}

/** How the state of a finding that blocks ends. */
export const BLOCKING = "blocking";

const placed = (line: number, onFile: boolean, text: string) => (onFile ? `Line ${line}:\n\n${text}` : text);

/** Findings, worst first, then the CONFIRMED claims that a finding may have turned into. */
export function remarksOf({ plans }: Report, { inline }: Settings, site: Site): Remark[] {
  const findings = plans
    .flatMap(({ path, findings }) => findings.map((finding) => ({ path, finding })))
    .sort((a, b) => worstFirst(a.finding, b.finding))
    .map(({ path, finding }) => {
      const { id, subject, line, status, blocking, waived, silenced, inherited, record, by } = finding;
      const excuse =
        (waived && "waived") ||
        (silenced && "silenced") ||
        (inherited && "inherited") ||
        (record && !blocking && "record");
      const state = `${status} ${excuse || (blocking ? BLOCKING : "minor")}`;
      const opensThread = !excuse && causeOf(finding) !== "record" && inline.some((wanted) => wanted === status);
      return {
        path,
        id,
        subject,
        line,
        state,
        blocking,
        opensThread,
        by: by === "model" ? by : undefined,
        // A suggestion replaces the lines that its comment is on.
        render: (onFile: boolean) =>
          placed(line, onFile, renderFindingComment(onFile ? { ...finding, suggestion: undefined } : finding, site)),
      };
    });
  const confirmations = plans.flatMap(({ path, claims }) =>
    claims
      .filter(({ status }) => status === "CONFIRMED")
      .map((claim) => ({
        path,
        id: findingId(path, `claim/${claim.kind}`, claim.subject),
        subject: claim.subject,
        line: claim.line,
        state: "CONFIRMED",
        blocking: false,
        opensThread: inline.includes("CONFIRMED"),
        render: (onFile: boolean) => placed(claim.line, onFile, renderConfirmedComment(claim, site)),
      })),
  );
  return [...findings, ...confirmations];
}
