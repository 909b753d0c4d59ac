import { pipeline, type Readable, type Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";

export const ACCEPT_ENCODING = "gzip, br";

const DECOMPRESSORS = new Map<string, () => Transform>([
  ["gzip", createUnzip],
  ["x-gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

/** The decompressed bytes, or nothing as soon as they pass the limit. */
export async function readBytes(body: Readable, encoding: string, maxBytes: number): Promise<Buffer | undefined> {
  const decompress = DECOMPRESSORS.get(encoding.toLowerCase());
  if (!decompress && encoding !== "" && encoding !== "identity") throw new Error("unknown content encoding");
  // A failure anywhere in the pipeline destroys its last stream, and so reaches the loop.
  const stream = decompress ? pipeline(body, decompress(), () => {}) : body;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Decodes by the charset in the header or near the top of the page, and otherwise as UTF-8. */
export function decodeBody(bytes: Buffer, contentType: string): string {
  const top = contentType.includes("html") ? bytes.toString("latin1", 0, 1024) : "";
  const charset = /charset=["']?([\w-]+)/i.exec(`${contentType} ${top}`)?.[1];
  try {
    return new TextDecoder(charset).decode(bytes);
  } catch {
    return new TextDecoder().decode(bytes);
  }
}
