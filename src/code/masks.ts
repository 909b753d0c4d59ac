import type { Outline } from "./types.js";

/** The text with spaces in place of some ranges, so that offsets and lines stay. */
export function blank(text: string, ranges: number[]): string {
  let result = "";
  for (let index = 0; index < ranges.length; index += 2) {
    const [start, end] = [Math.max(ranges[index] as number, result.length), ranges[index + 1] as number];
    if (end > start) result += text.slice(result.length, start) + text.slice(start, end).replace(/[^\n]/g, " ");
  }
  return result + text.slice(result.length);
}

/** Without comments, and without what its strings hold. */
export const codeOnly = (text: string, { comments, strings }: Pick<Outline, "comments" | "strings">): string =>
  blank(blank(text, comments), strings);

/** The name with which a written type starts, with its qualifier: `io.Reader` for `*io.Reader[T]`. */
export const typeName = (written: string): string =>
  /[\w$]+(?:(?:\.|::|\\)[\w$]+)*/.exec(written.replace(/^(?:[&*\s]|'\w+|mut |dyn )+/, ""))?.[0] ?? written;

export const lastPart = (name: string): string => name.slice(name.search(/[^.:\\/]*$/));
