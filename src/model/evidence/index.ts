import { classifier } from "../../config/classify.js";
import type { Settings } from "../../config/settings.js";
import { type Answer, absent, found, unavailable } from "../../core/answer.js";
import { unique } from "../../core/collections.js";
import type { Sources } from "../../outside/outside.js";
import type { Plan } from "../../plan/types.js";
import { referencesOf } from "../../world/planned.js";
import type { World } from "../../world/world.js";
import { CodeLookups } from "./code.js";
import { Files } from "./files.js";
import { type Bookmark, type Proof, proofIn } from "./proof.js";
import { type Fetched, nothing, type Request } from "./request.js";
import { Web } from "./web.js";

const LONGEST_TARGET = 2000;

export interface EvidenceScope {
  /** The plan and its siblings say what may be fetched, and are never evidence themselves. */
  plan: Plan;
  siblings: Plan[];
  task?: string;
  world: World;
  sources: Sources;
  settings: Settings;
}

/** Answers what a model asks about one plan, and finds again what it has cited. */
export class Evidence {
  readonly files: Files;
  readonly code: CodeLookups;
  /** The files that the plan names. */
  readonly named: string[];
  private readonly web: Web;
  private readonly revisions: number;

  constructor({ plan, siblings, task, world, sources, settings }: EvidenceScope) {
    const kindOf = classifier(settings);
    const paths = referencesOf(plan, "path").flatMap((path) => world.paths(path, plan.path)[0] ?? []);
    this.named = unique(paths).filter((path) => world.files.isFile(path));
    this.files = new Files(world.repository, [plan, ...siblings], (path) => kindOf(path) === "plan");
    this.code = new CodeLookups(world, this.files, this.named);
    this.web = new Web(sources, [plan, ...siblings], task, settings.privatePackages);
    this.revisions = world.repository.snapshots.length;
  }

  async fetch({ kind, target: written }: Request): Promise<Fetched> {
    const target = written.trim();
    if (target.length > LONGEST_TARGET || target.includes("\0")) return nothing("That is not a usable request.");
    if (kind === "read") return this.files.read(target);
    if (kind === "page") return this.web.part(target);
    if (kind === "package") return this.web.whole({ kind, target });
    return this.code[kind](target.split("\n")[0] ?? "");
  }

  /** Fetches a proof afresh, with no model. It is absent when the source no longer holds the quote. */
  async reopen({ source, quote, line }: Omit<Bookmark, "digest">): Promise<Answer<Proof>> {
    const page = source.kind === "read" ? undefined : await this.web.whole(source);
    if (page?.postponed) return unavailable(page.remark ?? "");
    const versions = page?.excerpts.map((one) => one.source) ?? (await this.files.versions(source.target)).values();
    const proof = proofIn([...versions], page ? 1 : this.revisions, quote, line);
    return proof ? found(proof) : absent;
  }
}
