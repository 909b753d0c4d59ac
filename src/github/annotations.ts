import { shorten, withoutControls } from "../core/text.js";
import { causeOf } from "../report/folds.js";
import { allFindings } from "../report/plain.js";
import type { Result } from "./check.js";

const LONGEST_TITLE = 255;
const LONGEST_MESSAGE = 4000;

export interface Annotation {
  path: string;
  line: number;
  blocking: boolean;
  title: string;
  message: string;
}

/** The findings that this change answers for, worst first, as plain text. What the summary says once is left out. */
export function annotationsOf({ report, advisory }: Result): Annotation[] {
  return allFindings(report)
    .filter((finding) => !finding.waived && !finding.silenced && (finding.blocking || !finding.inherited))
    .filter((finding) => (causeOf(finding) ?? "unverified") === "unverified")
    .map(({ path, line, blocking, status, severity, rule, id, message, receipts }) => {
      const lines = [message, ...receipts.map(({ locator }) => `Receipt: ${locator}`)];
      return {
        path,
        line,
        blocking: blocking && !advisory,
        title: shorten(`${status ?? severity} ${rule} (id ${id})`, LONGEST_TITLE),
        message: shorten(withoutControls(lines.join("\n")), LONGEST_MESSAGE),
      };
    });
}
