import { deflateRawSync, inflateRawSync } from "node:zlib";
import type * as z from "zod";

const LONGEST_INFLATED = 8 * 1024 * 1024;

/** A model's results as one word, which can stand in an HTML comment. */
export const packMemory = (memory: unknown): string =>
  deflateRawSync(JSON.stringify(memory), { level: 9 }).toString("base64url");

/** Memory that cannot be read is no memory. */
export function unpackMemory<T>(text: string | undefined, schema: z.ZodType<T>): T | undefined {
  try {
    const json = inflateRawSync(Buffer.from(text ?? "", "base64url"), { maxOutputLength: LONGEST_INFLATED });
    return schema.parse(JSON.parse(json.toString()));
  } catch {
    return undefined;
  }
}
