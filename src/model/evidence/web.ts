import { globMatcher } from "../../config/globs.js";
import { escapeRegExp } from "../../core/text.js";
import type { Lookup } from "../../outside/lookup.js";
import type { Sources } from "../../outside/outside.js";
import type { Plan } from "../../plan/types.js";
import { PASSAGE_LENGTH } from "./files.js";
import { type Fetched, nothing, type Request } from "./request.js";

const PACKAGE = /^(npm|pypi|crates|go):(@?[^@\s]+)(?:@(\S+))?$/;
const withoutAnchor = (address: string) => address.replace(/#.*/s, "");

/**
 * Pages and packages, but only those that the plan or the task spells out.
 * No part of a request is the model's own, so a request cannot carry code away.
 */
export class Web {
  private readonly named: string;
  private readonly addresses: Set<string>;

  constructor(
    private readonly sources: Sources,
    private readonly plans: Plan[],
    task: string | undefined,
    private readonly privatePackages: string[],
  ) {
    this.named = [...plans.flatMap(({ lines }) => lines), task].join("\n");
    const written = this.named.match(/https?:\/\/[^\s<>"'`\]]+/gi) ?? [];
    const linked = plans.flatMap(({ blocks }) => blocks.flatMap(({ links }) => links.map(({ url }) => url)));
    const unpunctuated = written.map((address) => address.replace(/[).,;:!?*_]{1,9}$/, ""));
    this.addresses = new Set([...written, ...unpunctuated, ...linked].map(withoutAnchor));
  }

  /** The whole of a page or a package's record, as one passage. */
  whole({ kind, target }: Request): Promise<Fetched> {
    return kind === "page" ? this.page(withoutAnchor(target)) : this.package(target);
  }

  /** The part of a page that holds the words after its address, or else its start. */
  async part(target: string): Promise<Fetched> {
    const [address = "", ...words] = target.split(/\s+/);
    const fetched = await this.whole({ kind: "page", target: address });
    const [page] = fetched.passages;
    if (!page || page.text.length <= PASSAGE_LENGTH) return fetched;
    const offsets = [words.join(" "), ...words].map((word) => page.text.search(new RegExp(escapeRegExp(word), "i")));
    const start = Math.max(0, (offsets.find((offset) => offset >= 0) ?? 0) - PASSAGE_LENGTH / 4);
    return {
      passages: [{ ...page, text: page.text.slice(start, start + PASSAGE_LENGTH) }],
      remark: "This is a part of the page.",
    };
  }

  private async page(address: string): Promise<Fetched> {
    if (!this.addresses.has(address)) return nothing("Refused: neither the plan nor the task gives that address.");
    if (this.plans.some(({ path }) => address.replace(/\?.*/s, "").endsWith(`/${path}`))) {
      return nothing("Refused: that is the plan, which is not evidence.");
    }
    return asFetched({ kind: "page", target: address }, await this.sources.page(address), ({ text }) => text);
  }

  private async package(target: string): Promise<Fetched> {
    const [, registry, name, version] = PACKAGE.exec(target) ?? [];
    if (!name) return nothing('Write a package as "npm:name" or "pypi:name@version".');
    if (!this.names(name) || (version && !this.names(version))) {
      return nothing("Refused: neither the plan nor the task names that package or version.");
    }
    if (globMatcher(this.privatePackages)(name)) return nothing("Refused: that package is private.");
    const lookup = await this.sources.package(registry as Parameters<Sources["package"]>[0], name, version);
    return asFetched({ kind: "package", target }, lookup, () => lookup.receipt.excerpt ?? "");
  }

  private names(word: string): boolean {
    return new RegExp(`(?<![\\w-])${escapeRegExp(word)}(?![\\w-])`, "i").test(this.named);
  }
}

function asFetched<T>(source: Request, lookup: Lookup<T>, textOf: (value: T) => string): Fetched {
  if (lookup.outcome === "found")
    return { passages: [{ source, receipt: lookup.receipt, text: textOf(lookup.value) }] };
  if (lookup.outcome === "absent") return nothing("It does not exist.");
  return { ...nothing(`It could not be fetched: ${lookup.reason}.`), postponed: lookup.offline || lookup.outage };
}
