import { worstFirst } from "../core/finding.js";
import type { Finding } from "../core/schema.js";

/** The delivery rules by class, most damaging first: honesty, completeness, consistency, groundedness. */
const CLASSES = [
  ["delivery/missing", "delivery/empty", "delivery/not-removed"],
  ["delivery/dropped", "delivery/dropped-test", "delivery/untouched"],
  ["delivery/status", "delivery/successor", "delivery/collision"],
  ["delivery/ungrounded"],
];

const classOf = ({ rule }: Finding) => CLASSES.findIndex((rules) => rules.includes(rule));

/** Holds back the classes after the first that blocks. Apply it after waivers, so that a waiver lets the next through. */
export function holdBack(findings: Finding[]): Finding[] {
  const failing = Math.min(
    ...findings
      .filter(({ blocking }) => blocking)
      .map(classOf)
      .filter((index) => index >= 0),
  );
  return findings
    .map((finding) =>
      classOf(finding) > failing && !finding.waived && !finding.silenced
        ? { ...finding, blocking: false, heldBack: true }
        : finding,
    )
    .sort(worstFirst);
}
