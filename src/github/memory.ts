// The model's results, as they are kept in a marker between runs.
import { createHmac } from "node:crypto";
import type { Host } from "./host.js";
import { type Authored, markerAttachment } from "./markers.js";

/** Anyone with write access can edit our comment, and could otherwise delete a model's finding from it. */
export function sealMemory({ memoryKey }: Host, memory: string | undefined): string | undefined {
  if (!memory || !memoryKey) return memory;
  return `${memory}.${createHmac("sha256", memoryKey).update(memory).digest("base64url")}`;
}

/** Nothing if it is missing, or is not as we left it. */
export function readMemory(host: Host, item: Authored | undefined): string | undefined {
  const sealed = markerAttachment(item);
  const memory = host.memoryKey ? sealed?.replace(/\.[\w-]+$/, "") : sealed;
  return sealMemory(host, memory) === sealed ? memory : undefined;
}
