/** A text's words, without case, accents or punctuation, which differ between a source and a faithful copy. */
export const comparableWords = (text: string): string[] =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

export const lettersOf = (text: string): string => comparableWords(text).join("");
