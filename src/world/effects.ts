import { isOwnVoice } from "../plan/reading/reading.js";
import type { PathReference, Step, SymbolReference } from "../plan/types.js";
import { baseName, endsWithPath } from "../repo/file-index.js";
import { bare } from "../repo/resolve-path.js";

/** A step's order to create or delete something. */
export interface Effect {
  step: Step;
  reference: PathReference | SymbolReference;
}

type Entry = Effect & { position: number };

/** What the steps so far have made and removed. A run of steps shares one log, of which each sees the start. */
export class Effects {
  constructor(
    private readonly log = new Map<string, Entry[]>(),
    private readonly position = 0,
  ) {}

  after(step: Step): Effects {
    const log = this.position === 0 ? new Map<string, Entry[]>() : this.log;
    for (const reference of step.references) {
      if (reference.kind !== "path" && reference.kind !== "symbol") continue;
      const counts = reference.action === "create" || (reference.action === "delete" && isOwnVoice(reference));
      if (!counts) continue;
      const key = reference.kind === "path" ? baseName(bare(reference.path)) : reference.name;
      const entries = log.get(key) ?? [];
      log.set(key, entries);
      entries.push({ step, reference, position: this.position });
    }
    return new Effects(log, this.position + 1);
  }

  /** The last thing done to a path, which may have been written shorter or longer. */
  onPath(written: string): Effect | undefined {
    const path = bare(written);
    const same = (other: string) => endsWithPath(other, path) || endsWithPath(path, other);
    return this.last(baseName(path), ({ reference }) => reference.kind === "path" && same(bare(reference.path)));
  }

  onSymbol(name: string): Effect | undefined {
    return this.last(name, ({ reference }) => reference.kind === "symbol");
  }

  private last(key: string, fits: (effect: Effect) => boolean): Effect | undefined {
    return this.log.get(key)?.findLast((entry) => entry.position < this.position && fits(entry));
  }
}
