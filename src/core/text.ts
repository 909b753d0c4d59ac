import { closest, distance } from "fastest-levenshtein";

/** A file's text with LF line ends, however an editor saved it. Nothing for a binary file. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  // git calls any file with a NUL binary, but source may have one in a string.
  const binary = text.includes("\0") && (text.includes("\0\0") || text.includes("\uFFFD"));
  return binary ? undefined : text.replace(/\r\n?/g, "\n");
}

export function encodingOf(bytes: Uint8Array): string {
  const [a, b, c, d] = bytes;
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return "utf-16le";
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return "utf-16be";
  return "utf-8";
}

export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 3).replace(/[\uD800-\uDBFF]$/, "")}...`;
}

/** By hand, since `toLocaleString` would make every run load a locale. */
export const withThousands = (amount: number): string => String(amount).replace(/\B(?=(\d{3})+$)/g, ",");

export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${withThousands(amount)} ${amount === 1 ? noun : plural}`;

export const escapeRegExp = (text: string): string => text.replace(/[.*+?^${}()|[\]\\/]/g, "\\$&");

/** Replaces a name wherever it stands whole: `cart.js` is not in `cart.json`, `my-cart.js` or `src/cart.js`. */
export function replaceWhole(text: string, name: string, replacement: string): string {
  const before = /^\w/.test(name) ? "(?<![\\w-]|\\w/)" : "";
  const after = /\w$/.test(name) ? `(?![${name.includes("/") ? "." : ""}-]?\\w)` : "";
  return text.replace(new RegExp(before + escapeRegExp(name) + after, "g"), () => replacement);
}

/** The choice that a mistyped word most likely meant, if any is close. */
export function nearestWord(word: string, choices: readonly string[]): string | undefined {
  if (choices.length === 0) return undefined;
  const best = closest(word, choices);
  return distance(word, best) <= Math.max(2, word.length / 2) ? best : undefined;
}

/** Drops what a terminal would obey or hide: control characters other than tab and newline, and bidi overrides. */
export const withoutControls = (text: string): string =>
  text.replace(/[^\P{Cc}\t\n]|[\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu, "");

/** One line that neither a terminal nor a CI runner will take for a command. */
export const plainLine = (text: string): string =>
  withoutControls(text).replace(/\s+/g, " ").trim().replaceAll("##[", "## [").replace(/^::/, ": :");
