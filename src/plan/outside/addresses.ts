import { lineAt } from "../sections.js";
import type { Block } from "../types.js";
import {
  API_ADDRESS,
  CITES,
  ENDPOINT,
  KNOWN_DEAD,
  NEW_LABEL,
  TO_BE_BUILT,
  TO_BE_BUILT_AFTER,
  URL_EXAMPLE,
  URL_PLACEHOLDER,
} from "../wording/sources.js";
import { codeSpans, type Span, textAround } from "./spans.js";

/** A web address in a plan's prose. The span is what a reader sees: the address, or a link's label. */
export interface Address extends Span {
  /** As the plan wrote it. */
  subject: string;
  url: URL;
  line: number;
  /** The plan offers it as a source, and does not only name it. */
  cited: boolean;
}

const BARE = /\bhttps?:\/\/[^\s`"“”|\u3000-\u303F\uFF00-\uFFEF]+/gi;

/** The addresses that a block offers as real and present. Those in code are the program's own business. */
export function addressesIn(block: Block): Address[] {
  if (block.kind === "code" || (block.links.length === 0 && !block.text.includes("://"))) return [];
  const spans = codeSpans(block);
  return [...labelled(block), ...bare(block)].flatMap(({ subject, isLabel, ...span }) => {
    if (!URL.canParse(subject) || URL_PLACEHOLDER.test(subject)) return [];
    const url = new URL(subject);
    const { before, after } = textAround(block, span);
    const words = (text: string) => text.replace(BARE, " ");
    const isFuture =
      TO_BE_BUILT.test(words(before)) || ((!isLabel || NEW_LABEL.test(span.text)) && TO_BE_BUILT_AFTER.test(after));
    if (url.username || isFuture || KNOWN_DEAD.test(words(`${before.slice(-40)} ${after.slice(0, 40)}`))) return [];

    const code = spans.find(({ start, text }) => start <= span.start && span.start < start + text.length);
    const cited =
      isLabel || [words(before), ...block.leads, block.headings.at(-1) ?? ""].some((text) => CITES.test(text));
    const isValue = ENDPOINT.test(before) || URL_EXAMPLE.test(before) || (code !== undefined && code.text !== subject);
    if (!isLabel && (isValue || (!CITES.test(words(before)) && API_ADDRESS.test(`${url.host}${url.pathname}`))))
      return [];
    return { ...span, subject, url, line: lineAt(block, span.start), cited: cited || code === undefined };
  });
}

type Found = Span & { subject: string; isLabel: boolean };

function labelled({ links, text, line: firstLine }: Block): Found[] {
  let from = 0;
  let line = firstLine;
  return links.flatMap((link) => {
    for (; line < link.line; line++) from = text.indexOf("\n", from) + 1;
    const start = Math.max(from, text.indexOf(link.text, from));
    from = start + link.text.length;
    line += link.text.split("\n").length - 1;
    const isLabel = /^https?:\/\//i.test(link.url) && !/^(?:https?:\/\/|www\.)/i.test(link.text);
    return isLabel ? { subject: link.url, text: link.text, start, isLabel } : [];
  });
}

function bare({ text, links }: Block): Found[] {
  return [...text.matchAll(BARE)].map(({ 0: written, index: start }) => {
    const shown = withoutTrailingMarks(written);
    // A label that looks like an address may be a shortened form of its link's.
    const link = links.find((link) => link.text !== link.url && withoutTrailingMarks(link.text) === shown);
    return { subject: link?.url ?? shown, text: shown, start, isLabel: false };
  });
}

/** Drops the sentence's punctuation, and keeps the bracket of `wiki/Cart_(shop)`. */
export function withoutTrailingMarks(text: string): string {
  let spare = text.split(")").length - text.split("(").length;
  let end = text.length;
  while (/[.,;:!?'\]]/.test(text.charAt(end - 1)) || (text[end - 1] === ")" && spare-- > 0)) end--;
  return text.slice(0, end);
}
