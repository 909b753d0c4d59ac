import { diffArrays } from "diff";
import { encodingOf } from "../../core/text.js";

/** A run that is not ASCII is one token however it is decoded, so a line's text and its bytes have the same tokens. */
const tokensOf = (text: string): string[] => text.match(/\P{ASCII}+|\w+|./gsu) ?? [];

/** Makes in `stored` the edit that turns `read` into `wanted`. `read` is `stored` as it was read, token for token. */
function edit(stored: string[], read: string[], wanted: string[], encode = (text: string) => text): string {
  const pieces = diffArrays(read, wanted).map(({ value, added, removed }) => {
    if (added) return encode(value.join(""));
    const old = stored.splice(0, value.length).join("");
    return removed ? "" : old;
  });
  return pieces.join("");
}

/** A correction is made to the line as the critic read it, with plain spaces for no-break ones. */
export function edited(line: string, correct: (read: string) => string): string {
  const read = line.replace(/[\u00A0\u202F]/g, " ");
  return edit([...line], [...read], [...correct(read)]);
}

/** Writes changed lines into a file's bytes. Line ends, the byte order mark and bytes that are not valid text all stay. */
export function rewriteLines(bytes: Buffer, before: string[], after: string[]): Buffer {
  const encoding = encodingOf(bytes);
  const unit = encoding === "utf-8" ? "latin1" : "utf16le";
  const end = unit === "latin1" ? bytes.length : bytes.length - (bytes.length % 2);
  const ordered = (part: Buffer) => (encoding === "utf-16be" ? Buffer.from(part).swap16() : part);
  const encode = (text: string) => (unit === "latin1" ? Buffer.from(text).toString(unit) : text);

  const whole = ordered(bytes.subarray(0, end)).toString(unit);
  const mark = whole.startsWith(encode("\uFEFF")) ? encode("\uFEFF") : "";
  const parts = whole.slice(mark.length).split(/(\r\n?|\n)/);
  for (const [index, line] of after.entries()) {
    if (line !== before[index])
      parts[index * 2] = edit(tokensOf(parts[index * 2] ?? ""), tokensOf(before[index] ?? ""), tokensOf(line), encode);
  }
  return Buffer.concat([ordered(Buffer.from(mark + parts.join(""), unit)), bytes.subarray(end)]);
}
