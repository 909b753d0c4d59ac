// A check run's `external_id` says what it reviewed, since the events of a fork's run name no pull request.
import { createHash } from "node:crypto";
import type { Subject } from "../github/check.js";
import type { GroupWork, PullWork } from "../github/events.js";

const VERSION = "v1";

export function externalId(subject: Subject, delivery?: string): string {
  return [VERSION, ...describe(subject), delivery].filter(Boolean).join(" ");
}

function describe(subject: Subject): string[] {
  if ("ref" in subject) return ["group", subject.base, subject.ref.slice(subject.ref.lastIndexOf("/"))];
  if (!("baseRef" in subject)) return subject.number ? ["pull", String(subject.number), "-"] : [];
  // All that can change the review without changing the head.
  const { number, baseRef, draft, title, body } = subject;
  const digest = createHash("sha256").update(JSON.stringify([baseRef, draft, title, body]));
  return ["pull", String(number), digest.digest("hex").slice(0, 12)];
}

export function workOfRun(id: string | null | undefined, head: string): PullWork | GroupWork | undefined {
  const [version, kind, first = "", second = ""] = id?.split(" ") ?? [];
  if (version !== VERSION) return undefined;
  if (kind === "pull") return { kind, number: Number(first), head };
  return kind === "group" ? { kind, head, base: first, ref: second } : undefined;
}
