// A check run's `external_id` says what it reviewed, since the events of a fork's run name no pull request.
import type { Subject } from "../github/check.js";
import type { GroupWork, PullWork } from "../github/events.js";

const VERSION = "v1";

export function externalId({ number, group, digest = "-" }: Subject, delivery?: string): string {
  const what = group ? ["group", group.base, group.ref.slice(group.ref.lastIndexOf("/"))] : ["pull", number];
  return [VERSION, ...what, digest, delivery].filter(Boolean).join(" ");
}

/** The digest of the inputs that a run read, and the delivery that it answered. */
export function answerOfRun(id: string | null): { digest?: string; delivery?: string } {
  const [version, kind, ...rest] = id?.split(" ") ?? [];
  const [digest, delivery] = version === VERSION ? rest.slice(kind === "group" ? 2 : 1) : [];
  return { digest, delivery };
}

export function workOfRun(id: string | null | undefined, head: string): PullWork | GroupWork | undefined {
  const [version, kind, first = "", second = ""] = id?.split(" ") ?? [];
  if (version !== VERSION) return undefined;
  if (kind === "pull") return { kind, number: Number(first), head };
  return kind === "group" ? { kind, head, base: first, ref: second } : undefined;
}
