import { Parser } from "htmlparser2";
import type { Http } from "./http/client.js";
import type { Format } from "./http/format.js";
import { foundIn, inconclusive, type Lookup } from "./lookup.js";

export interface Page {
  title: string;
  /** What a reader sees, with white space collapsed. Empty for a PDF, an image or a download. */
  text: string;
  /** Every `id`, and every link's `name`. */
  anchors: ReadonlySet<string>;
  html: boolean;
  /** Why a browser may show more than is here, as a clause. While it is set, what is missing proves nothing. */
  incomplete?: string;
}

/** The parser's time grows with the square of the depth. */
const MAX_DEPTH = 1000;
const UNSEEN = new Set(["script", "style", "template", "title"]);
const EMBEDDING = new Set(["iframe", "frame", "object", "embed"]);
const INLINE = new Set(
  "a abbr b cite code del em i ins kbd mark q s samp small span strong sub sup tt u var".split(" "),
);
const SIGN_IN = /(?:^|[/._-])(?:log-?in|sign[-_]?in|sso|oauth2?|authorize|captcha|consent)(?:$|[/._-])/i;

const isText = (type: string) =>
  type === "" || /^text\/|^application\/(?:[\w.-]+\+)?(?:json|xml|yaml|toml)\b/.test(type);
const collapse = (text: string) => text.replace(/\s+/g, " ").trim();

const PAGE: Format<Page> = {
  accept: "text/html, text/plain;q=0.9, */*;q=0.8",
  skips: (type) => !isText(type),
  parse(text, type) {
    if (type.includes("html") || (type === "" && /^\s*</.test(text))) return readHtml(text);
    const readable = isText(type) && !text.includes("\0");
    const incomplete = readable ? undefined : "it is not text";
    return { title: "", text: readable ? collapse(text) : "", anchors: new Set(), html: false, incomplete };
  },
};

export async function fetchPage(http: Http, address: string): Promise<Lookup<Page>> {
  const lookup = await http.get(address, PAGE);
  if (lookup.outcome === "unavailable") return lookup;
  if (isSignIn(lookup.receipt.locator) && !isSignIn(address)) {
    return inconclusive(lookup, "it redirects to a sign-in page");
  }
  if (lookup.outcome === "absent") return lookup;
  const { title, text } = lookup.value;
  return title || text ? foundIn(lookup, lookup.value, title || text.slice(0, 1000)) : lookup;
}

function isSignIn(address: string): boolean {
  const { hostname, pathname } = new URL(address);
  return SIGN_IN.test(`${hostname}${pathname}`);
}

function readHtml(html: string): Page {
  const anchors = new Set<string>();
  const open: string[] = [];
  const parts: string[] = [];
  let title = "";
  let unseen = 0;
  let incomplete: string | undefined;

  const parser = new Parser({
    onopentag(tag, attributes) {
      if (open.push(tag) > MAX_DEPTH) {
        incomplete = "it is nested too deeply to read";
        parser.pause();
      }
      if (attributes.id) anchors.add(attributes.id);
      if (tag === "a" && attributes.name) anchors.add(attributes.name);
      if (tag === "script" && attributes.type !== "application/ld+json") incomplete ??= "it may be built by script";
      if (EMBEDDING.has(tag)) incomplete ??= "it embeds another page";
      if (attributes["http-equiv"]?.toLowerCase() === "refresh") incomplete ??= "it forwards to another page";
      if (UNSEEN.has(tag)) unseen++;
      if (!INLINE.has(tag)) parts.push(" ");
    },
    ontext(text) {
      if (unseen === 0) parts.push(text);
      else if (open.at(-1) === "title" && !open.includes("svg")) title += text;
    },
    onclosetag(tag) {
      open.pop();
      if (UNSEEN.has(tag)) unseen--;
      if (!INLINE.has(tag)) parts.push(" ");
    },
  });
  parser.end(html);
  const text = collapse(parts.join(""));
  if (text === "") incomplete ??= "it has no text";
  return { title: collapse(title), text, anchors, html: true, incomplete };
}
