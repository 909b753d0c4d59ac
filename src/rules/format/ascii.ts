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
export function asciiSpelling(text: string): string | undefined {
  const spelt = text.replace(
    /\P{ASCII}/gu,
    (character) => BY_CHARACTER.get(character) ?? character.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, ""),
  );
  return /\P{ASCII}/u.test(spelt) ? undefined : spelt;
}
