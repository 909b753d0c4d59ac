import type * as z from "zod";
import type { Host } from "./host.js";

export type MarkerKind = "summary" | "thread" | "reply" | "sweep";

const VERSION = "1";

/** Only the very start of a body is a marker, and no text from a plan is ever written there. */
const MARKER = /^<!-- plan-critic:(\w+) v(\d+) ([\w-]+)(?: (\S+))? -->/;

export interface Authored {
  body?: string | null;
  user?: { login: string } | null;
}

export const isMarked = (body: string): boolean => MARKER.test(body);

/** `memory` is base64url already, and too large to encode twice. */
export function writeMarker(kind: MarkerKind, data: object, memory?: string): string {
  const encoded = Buffer.from(JSON.stringify(data)).toString("base64url");
  return `<!-- plan-critic:${kind} v${VERSION} ${encoded}${memory ? ` ${memory}` : ""} -->\n`;
}

/** Nothing for a marker that is damaged, or of a version that this code does not know. */
export function readMarker<T>(item: Authored | undefined, schema: z.ZodType<T>): T | undefined {
  const [, , version, encoded = ""] = MARKER.exec(item?.body ?? "") ?? [];
  if (version !== VERSION) return undefined;
  try {
    return schema.parse(JSON.parse(Buffer.from(encoded, "base64url").toString()));
  } catch {
    return undefined;
  }
}

/** The `memory` that a marker was written with. */
export function markerAttachment(item: Authored | undefined): string | undefined {
  const [, , version, , memory] = MARKER.exec(item?.body ?? "") ?? [];
  return version === VERSION ? memory : undefined;
}

/** The items that carry our marker and that we wrote. Anyone can copy a marker. */
export async function ownedBy<T extends Authored>(host: Host, kind: MarkerKind, items: T[]): Promise<T[]> {
  const marked = items.filter(({ body }) => MARKER.exec(body ?? "")?.[1] === kind);
  if (marked.length === 0) return [];
  const login = await host.login();
  return marked.filter(({ user }) => user?.login === login);
}

/** GitHub refuses a longer comment or issue. */
const BODY_LIMIT = 65_536;
/** Leaves a third of the body for the report. */
const MEMORY_LIMIT = 40_000;

/** A marker, then as much Markdown as fits. Memory that would crowd out the report is dropped, with a note. */
export function markedBody(
  { kind, data, memory }: { kind: MarkerKind; data: object; memory?: string },
  render: (limit: number, notes: string[]) => string,
): string {
  const tooLarge = (memory?.length ?? 0) > MEMORY_LIMIT;
  const marker = writeMarker(kind, data, tooLarge ? undefined : memory);
  const notes = tooLarge ? ["The model's results are too large to keep here, so the next review asks again."] : [];
  return marker + render(BODY_LIMIT - marker.length, notes).trimEnd();
}
