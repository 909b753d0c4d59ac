import { posix } from "node:path";
import { foundValue } from "../../core/answer.js";
import { memoize, unique, uniqueBy } from "../../core/collections.js";
import { fileReceipt } from "../../core/receipt.js";
import { count } from "../../core/text.js";
import type { Plan } from "../../plan/types.js";
import type { Repository } from "../../repo/repository.js";
import { readOne, type Snapshot } from "../../repo/snapshot.js";
import { excerpt, type Fetched, nothing, type Source, textOf } from "./request.js";
import { isSecretPath, withoutSecrets } from "./secrets.js";

const LINES_READ = 200;
const LONGEST_LISTING = 60;
/** Models copy a receipt's whole locator as often as they write a bare path. */
const LOCATOR = /^(.*?)(?:(?::|#L)(\d+)(?:-L?(\d+))?)?(?: at (?:[0-9a-f]{7}|the work tree))?$/s;

/** The repository as a model may see it: with no secrets, and with no plan, since a plan is not evidence. */
export class Files {
  /** The file in each snapshot that has it and may show it, the head's first. Equal versions are one source. */
  readonly versions = memoize(async (path: string): Promise<Map<Snapshot, Source>> => {
    const versions = new Map<Snapshot, Source>();
    const known = new Map<string, Source>();
    for (const snapshot of this.hides(path) ? [] : this.repository.snapshots) {
      const raw = foundValue(await readOne(snapshot, path));
      const text = raw === undefined || this.copiesPlan(raw) ? undefined : withoutSecrets(path, raw);
      if (text === undefined) continue;
      const source: Source = known.get(text) ?? {
        request: { kind: "read", target: path },
        locator: fileReceipt(snapshot, path).locator,
        lines: text.trimEnd().split("\n"),
        receipt: (range) => fileReceipt(snapshot, path, range),
      };
      known.set(text, source);
      versions.set(snapshot, source);
    }
    return versions;
  });

  constructor(
    private readonly repository: Repository,
    private readonly plans: Plan[],
    private readonly isPlan: (path: string) => boolean,
  ) {}

  hides(path: string): boolean {
    return isSecretPath(path) || this.isPlan(path) || this.plans.some((plan) => plan.path === path);
  }

  async read(target: string): Promise<Fetched> {
    const [, name = "", from = "1", to] = LOCATOR.exec(target) ?? [];
    const path = posix.normalize(`/${name.replaceAll("\\", "/")}`).slice(1);
    const sources = [...(await this.versions(path)).values()];
    const length = sources[0]?.lines.length;
    if (length === undefined) {
      if (this.repository.files.isFile(path))
        return nothing(
          "That file is withheld: it is a plan, which is not evidence, or it holds secrets, or it is not text.",
        );
      const namesakes = this.repository.files.named(posix.basename(path)).filter((other) => !this.hides(other));
      const hint = namesakes.length > 0 ? ` There is ${namesakes.slice(0, 5).join(", ")}.` : "";
      return nothing((await this.list(path)) || `There is no such file or folder.${hint}`);
    }
    const last = to === undefined ? Number(from) + LINES_READ - 1 : Number(to);
    const excerpts = sources.map((source) => excerpt(source, Number(from), last));
    return { excerpts: uniqueBy(excerpts, textOf), remark: `The file has ${count(length, "line")}.` };
  }

  /** The files in a folder or, when they are many, its direct entries. */
  async list(folder: string): Promise<string> {
    const prefix = folder.replace(/[^/]$/, "$&/");
    const paths = [...(await this.repository.head.entries()).keys()].filter((path) => path.startsWith(prefix));
    const direct = (path: string) => path.slice(0, path.indexOf("/", prefix.length) + 1 || undefined);
    const names = unique(paths.length > LONGEST_LISTING ? paths.map(direct) : paths).filter((one) => !this.hides(one));
    const more = names.length - LONGEST_LISTING;
    return [...names.slice(0, LONGEST_LISTING), ...(more > 0 ? [`and ${more} more`] : [])].join("\n");
  }

  private copiesPlan(text: string): boolean {
    return this.plans.some(({ lines }) => text.includes(lines.join("\n").trim()));
  }
}
