import { uniqueBy } from "../../core/collections.js";
import { planReceipt } from "../../core/receipt.js";
import type { TextRule } from "../rule.js";

const SPELLINGS: [characters: string, spelling: string][] = [
  ["‘’‚′", "'"],
  ["“”„″«»", '"'],
  ["‐‑‒–−─━", "-"],
  ["—―", "--"],
  ["→⟶➜", "->"],
  ["←", "<-"],
  ["↔", "<->"],
  ["⇒", "=>"],
  ["≤", "<="],
  ["≥", ">="],
  ["≠", "!="],
  ["≈", "~"],
  ["±", "+/-"],
  ["×", "x"],
  ["•·", "*"],
  ["│├┃", "|"],
  ["└", "\\"],
  ["✓✔✅", "[x]"],
  ["✗✘❌", "[ ]"],
  ["§", "section "],
  ["ß", "ss"],
];

const BY_CHARACTER = new Map(
  SPELLINGS.flatMap(([characters, spelling]) => [...characters].map((character) => [character, spelling] as const)),
);

/** The text in ASCII, if each of its characters has a spelling there. */
function asciiSpelling(text: string): string | undefined {
  const spelt = text.replace(
    /\P{ASCII}/gu,
    (character) => BY_CHARACTER.get(character) ?? character.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, ""),
  );
  return /\P{ASCII}/u.test(spelt) ? undefined : spelt;
}

export const nonAscii: TextRule = {
  id: "format/non-ascii",
  manual: { checks: "Under `strict`, the plan is written in ASCII.", wrong: "cart → till", sound: "cart -> till" },
  check({ plan }) {
    const runs = plan.lines.flatMap((text, index) =>
      [...text.matchAll(/\P{ASCII}+/gu)].map(([run]) => ({ run, text, line: index + 1, spelling: asciiSpelling(run) })),
    );
    // Text in another script is one mistake, however many words it has.
    const distinct = uniqueBy(runs, ({ run, spelling }) => spelling !== undefined && run);
    return distinct.map(({ run, text, line, spelling }) => {
      const remedy =
        spelling === undefined ? "Write it in ASCII." : spelling === "" ? "Remove it." : `Write "${spelling}".`;
      const code = `U+${run.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
      return {
        subject: run,
        line,
        message: `"${run}" (${code}) is not ASCII. ${remedy}`,
        suggestion: asciiSpelling(text),
        receipts: [planReceipt(plan, line)],
        requiredBy: "strict",
      };
    });
  },
};
