import type { ZodType } from "zod";

export const MEGABYTE = 1024 * 1024;

/** How a source's answers are asked for and read. Keep each in a constant: answers are remembered by format. */
export interface Format<T> {
  accept: string;
  /** Throws on a malformed body, which makes the answer unavailable. */
  parse(text: string, contentType: string): T;
  /** Whether a failure is the source's own word that there is no such thing. By default, 404 and 410 are. */
  isAbsent?(status: number, text: string): boolean;
  /** Whether a body of this type is of no use, so that `parse` gets no text. */
  skips?(contentType: string): boolean;
  maxBytes?: number;
}

export const jsonFormat = <T>(schema: ZodType<T>, rest: Partial<Format<T>> = {}): Format<T> => ({
  accept: "application/json",
  parse: (text) => schema.parse(JSON.parse(text)),
  ...rest,
});
