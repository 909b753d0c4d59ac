import { posix } from "node:path";
import { foundValue } from "../../core/answer.js";
import { unique, uniqueBy } from "../../core/collections.js";
import type { Passage } from "../../core/ledger.js";
import { fileReceipt } from "../../core/receipt.js";
import { count } from "../../core/text.js";
import type { Plan } from "../../plan/types.js";
import { readOne, type Snapshot } from "../../repo/snapshot.js";
import { type Fetched, nothing, type Request } from "./request.js";
import { isSecretPath, withoutSecrets } from "./secrets.js";

export const PASSAGE_LENGTH = 6000;
const LONGEST_LISTING = 80;
/** Models copy a receipt's whole locator as often as they write a bare path. */
const LOCATOR = /^(.*?)(?:(?::|#L)(\d+)(?:-L?\d+)?)?(?: at (?:[0-9a-f]{7}|the work tree))?$/s;

export interface Version {
  snapshot: Snapshot;
  path: string;
  text: string;
}

/** The repository as a model may see it: with no secrets, and with no plan, since a plan is not evidence. */
export class Files {
  constructor(
    readonly snapshots: Snapshot[],
    private readonly plans: Plan[],
    private readonly isPlan: (path: string) => boolean,
  ) {}

  hides(path: string): boolean {
    return isSecretPath(path) || this.isPlan(path) || this.plans.some((plan) => plan.path === path);
  }

  /** The file in each snapshot that has it and may show it, the head's first. */
  async versions(path: string): Promise<Version[]> {
    if (this.hides(path)) return [];
    const versions = this.snapshots.map(async (snapshot) => {
      const raw = foundValue(await readOne(snapshot, path));
      const text = raw === undefined || this.copiesPlan(raw) ? undefined : withoutSecrets(path, raw);
      return text === undefined ? [] : [{ snapshot, path, text }];
    });
    return (await Promise.all(versions)).flat();
  }

  async read(target: string): Promise<Fetched> {
    const [, name = "", from = "1"] = LOCATOR.exec(target) ?? [];
    const path = posix.normalize(`/${name.replaceAll("\\", "/")}`).slice(1);
    const versions = uniqueBy(await this.versions(path), ({ text }) => text);
    const [first] = versions;
    if (!first) {
      const listings = await Promise.all(this.snapshots.map((snapshot) => snapshot.entries()));
      return listings.some((entries) => entries.has(path))
        ? nothing("That file is withheld: it is a plan, which is not evidence, or it holds secrets, or it is not text.")
        : nothing((await this.list(path)) || "There is no such file or folder.");
    }
    const passages = uniqueBy(
      versions.map((version) => passageOf(version, Math.max(1, Number(from)))),
      ({ text }) => text,
    ).filter(({ text }) => text !== "");
    const length = first.text.trimEnd().split("\n").length;
    const whole = passages[0]?.receipt.endLine === length && passages[0].receipt.startLine === 1;
    return { passages, remark: whole ? undefined : `The file has ${count(length, "line")}.` };
  }

  /** The files in a folder or, when they are many, its direct entries. */
  async list(folder: string): Promise<string> {
    const prefix = folder.replace(/[^/]$/, "$&/");
    const entries = (await this.snapshots[0]?.entries()) ?? new Map();
    const paths = [...entries.keys()].filter((path) => path.startsWith(prefix));
    const direct = (path: string) => path.slice(0, path.indexOf("/", prefix.length) + 1 || undefined);
    const names = unique(paths.length > LONGEST_LISTING ? paths.map(direct) : paths).filter(
      (path) => !this.hides(path),
    );
    const more = names.length - LONGEST_LISTING;
    return [...names.slice(0, LONGEST_LISTING), ...(more > 0 ? [`and ${more} more`] : [])].join("\n");
  }

  private copiesPlan(text: string): boolean {
    return this.plans.some(({ lines }) => text.includes(lines.join("\n").trim()));
  }
}

/** As many of the lines as fit in one passage. */
export function passageOf({ snapshot, path, text }: Version, startLine: number, last?: number): Passage<Request> {
  const rest = text
    .trimEnd()
    .split("\n")
    .slice(startLine - 1, last)
    .join("\n");
  const end = rest.length > PASSAGE_LENGTH ? rest.lastIndexOf("\n", PASSAGE_LENGTH) : rest.length;
  const shown = rest.slice(0, end > 0 ? end : PASSAGE_LENGTH);
  const endLine = startLine + shown.split("\n").length - 1;
  return {
    source: { kind: "read", target: path },
    receipt: fileReceipt(snapshot, path, { startLine, endLine }),
    text: shown,
  };
}
