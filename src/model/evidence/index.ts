import { classifier } from "../../config/classify.js";
import type { Settings } from "../../config/settings.js";
import { type Answer, absent, found, foundValue, unavailable } from "../../core/answer.js";
import { uniqueBy } from "../../core/collections.js";
import { findQuote, Ledger, lineOf } from "../../core/ledger.js";
import type { Sources } from "../../outside/outside.js";
import type { Plan } from "../../plan/types.js";
import type { Snapshot } from "../../repo/snapshot.js";
import { Files } from "./files.js";
import { type Bookmark, type Citation, type Proof, proofInFile, proofInPassage } from "./proof.js";
import { type Fetched, nothing, type Request } from "./request.js";
import { searchFiles } from "./search.js";
import { Web } from "./web.js";

const LONGEST_TARGET = 2000;

export interface EvidenceScope {
  /** The plan and its siblings. They say what may be fetched, and are never evidence themselves. */
  plans: Plan[];
  task?: string;
  /** The head, then any other revision at which a claim may hold. */
  snapshots: Snapshot[];
  sources: Sources;
  settings: Settings;
}

/** Fetches what a model asks about one plan, and checks what it cites. */
export class Evidence {
  readonly ledger = new Ledger<Request>();
  private readonly files: Files;
  private readonly web: Web;

  constructor({ plans, task, snapshots, sources, settings }: EvidenceScope) {
    const kindOf = classifier(settings);
    this.files = new Files(snapshots, plans, (path) => kindOf(path) === "plan");
    this.web = new Web(sources, plans, task, settings.privatePackages);
  }

  /** What the repository holds, to start from. */
  overview(): Promise<string> {
    return this.files.list("");
  }

  async fetch({ kind, target: written }: Request): Promise<Fetched> {
    const target = written.trim();
    if (target.length > LONGEST_TARGET || target.includes("\0")) return nothing("That is not a usable request.");
    if (kind === "read") return this.files.read(target);
    if (kind === "search") return searchFiles(this.files, target);
    return kind === "page" ? this.web.part(target) : this.web.whole({ kind, target });
  }

  /** The citations that name a receipt in the ledger and quote it truly. The others are dropped. */
  async prove(citations: Citation[]): Promise<Proof[]> {
    const proofs = citations.map(async ({ receipt, quote }) => {
      const passage = this.ledger.holding(receipt, quote);
      if (!passage) return [];
      const offset = lineOf(passage.text, findQuote(passage.text, quote)[0]?.start ?? 0);
      const line = (passage.receipt.startLine ?? 1) + offset - 1;
      return foundValue(await this.reopen({ source: passage.source, quote: quote.trim(), line })) ?? [];
    });
    return uniqueBy((await Promise.all(proofs)).flat(), ({ receipt }) => `${receipt.locator}\0${receipt.excerpt}`);
  }

  /** Fetches a proof afresh, with no model. It is absent when the source no longer holds the quote. */
  async reopen({ source, quote, line }: Omit<Bookmark, "digest">): Promise<Answer<Proof>> {
    let proof: Proof | undefined;
    if (source.kind === "read") {
      proof = proofInFile(await this.files.versions(source.target), this.files.snapshots.length, quote, line);
    } else {
      const { passages, postponed, remark = "" } = await this.web.whole(source);
      if (postponed) return unavailable(remark);
      proof = passages[0] && proofInPassage(passages[0], quote);
    }
    return proof ? found(proof) : absent;
  }
}
