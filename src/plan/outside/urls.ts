import type { Block, Plan } from "../types.js";
import {
  ACCORDING_TO,
  DEVELOPMENT_HOST,
  EXAMPLE_HOST,
  NOT_SAID,
  PAGE_SAYS,
  QUOTED_FROM,
  SIGNED,
  SOURCED,
} from "../wording/sources.js";
import { type Address, addressesIn } from "./addresses.js";
import type { UrlMention } from "./types.js";

const QUOTED = /["“]([^"“”]{15,600})["”]/g;
const MIN_WORDS = 4;
const REACH = 80;

/** The pages that a plan cites. `isReal` overrules a host that looks like a developer's own. */
export function findUrls(plan: Plan, isReal: (url: URL) => boolean): UrlMention[] {
  return plan.blocks.flatMap((block, index) => {
    const addresses = addressesIn(block);
    // With two sources in a paragraph, a quotation could be from either.
    const quote = (address: Address) =>
      addresses.length === 1 ? (quotedInline(block, address) ?? quotedInBlock(plan, index, address)) : undefined;
    return addresses
      .filter(
        ({ url, cited }) =>
          cited && (isReal(url) || !(EXAMPLE_HOST.test(url.hostname) || DEVELOPMENT_HOST.test(url.hostname))),
      )
      .map((address) => ({
        subject: address.subject,
        line: address.line,
        url: address.url.href,
        quotation: quote(address),
      }));
  });
}

const isLongEnough = (text: string) => text.trim().split(/\s+/).length >= MIN_WORDS;

/** `The [guide](...) says "..."`, or `"..." ([guide](...))`. */
function quotedInline({ text }: Block, address: Address): string | undefined {
  const addressEnd = address.start + address.text.length;
  return [...text.matchAll(QUOTED)].find(({ 0: whole, 1: words = "", index: start }) => {
    const end = start + whole.length;
    if (!isLongEnough(words) || (start < addressEnd && address.start < end)) return false;
    const gap = start < address.start ? text.slice(end, address.start) : text.slice(addressEnd, start);
    if (gap.length > REACH || /[.!?;]\s|\|/.test(gap)) return false;
    const opening = text.slice(Math.max(0, address.start - 20), address.start);
    const isSourced = start < address.start && SOURCED.test(gap);
    const isDenied = NOT_SAID.test(gap);
    return !isDenied && (isSourced || PAGE_SAYS.test(gap) || ACCORDING_TO.test(opening));
  })?.[1];
}

/** A block quotation under a line that introduces it, or above a dash and its source. */
function quotedInBlock({ blocks, lines }: Plan, index: number, address: Address): string | undefined {
  const isQuoted = (block?: Block) => block?.kind === "prose" && /^\s*>/.test(lines[block.line - 1] ?? "");
  const [previous, block, next] = [blocks[index - 1], blocks[index], blocks[index + 1]];
  if (!block) return undefined;
  const introduces = /:$/.test(block.text) && (PAGE_SAYS.test(block.text) || QUOTED_FROM.test(block.text));
  const [signed, above] = SIGNED.exec(block.text.slice(0, address.start)) ?? [];
  let words: string | undefined;
  if (introduces && !isQuoted(block) && isQuoted(next)) words = next?.text;
  else if (signed && above === undefined && isQuoted(previous)) words = previous?.text;
  else if (signed && above !== undefined && block.text[above.length] === "\n" && isQuoted(block)) words = above;
  return words && isLongEnough(words) ? words : undefined;
}
