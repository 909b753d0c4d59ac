import { globMatcher } from "../../config/globs.js";
import { escapeRegExp } from "../../core/text.js";
import type { Lookup } from "../../outside/lookup.js";
import type { Sources } from "../../outside/outside.js";
import type { Plan } from "../../plan/types.js";
import { excerpt, type Fetched, nothing, type Request } from "./request.js";
import { maskedLines } from "./secrets.js";

const PACKAGE = /^(npm|pypi|crates|go):(@?[^@\s]+)(?:@(\S+))?$/;
const LINES_SHOWN = 30;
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

  /** The whole of a page or a package's record, as one excerpt. */
  whole({ kind, target }: Request): Promise<Fetched> {
    return kind === "page" ? this.page(withoutAnchor(target)) : this.package(target);
  }

  /** The part of a page that holds the words after its address, or else its start. */
  async part(target: string): Promise<Fetched> {
    const [address = "", ...words] = target.split(/\s+/);
    const fetched = await this.whole({ kind: "page", target: address });
    const page = fetched.excerpts[0]?.source;
    if (!page || page.lines.length <= LINES_SHOWN) return fetched;
    const places = [words.join(" "), ...words].map((word) =>
      page.lines.findIndex((line) => line.toLowerCase().includes(word.toLowerCase())),
    );
    const start = Math.max(1, (places.find((place) => place >= 0) ?? 0) - LINES_SHOWN / 5);
    return { excerpts: [excerpt(page, start, start + LINES_SHOWN)], remark: "This is a part of the page." };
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
  if (lookup.outcome === "found") {
    // A paragraph of a page is one long line.
    const lines = maskedLines(textOf(lookup.value)).flatMap(
      (line) => line.match(/\S.{0,200}(?=\s|$)|\S{1,200}/g) ?? [],
    );
    const { receipt } = lookup;
    const page = { request: source, locator: receipt.locator, lines, receipt: () => receipt };
    return { excerpts: [excerpt(page, 1, lines.length)] };
  }
  if (lookup.outcome === "absent") return nothing("It does not exist.");
  return { ...nothing(`It could not be fetched: ${lookup.reason}.`), postponed: lookup.offline || lookup.outage };
}
