import { unescape as percentDecode } from "node:querystring";
import { memoize } from "../../core/collections.js";
import { excerptOf } from "../../core/receipt.js";
import type { Receipt } from "../../core/schema.js";
import { nearestWord, shorten } from "../../core/text.js";
import type { Page } from "../../outside/pages.js";
import { CATALOGUES } from "../../outside/papers/index.js";
import { targetOf } from "../../plan/outside/references.js";
import type { UrlMention } from "../../plan/outside/types.js";
import { findUrls } from "../../plan/outside/urls.js";
import type { Diagnostic, Rule, RuleContext } from "../rule.js";
import { lettersOf } from "./outside/comparable.js";
import { claimsFrom, confirmed, type Judgement, refuted, unanswered, unverified } from "./outside/judgement.js";
import { afterPackages } from "./package.js";

/** These answer 404 for what a visitor may not see. */
const HIDES_PRIVATE =
  /(?:^|\.)(?:githubusercontent\.com|atlassian\.net|notion\.(?:so|site)|sharepoint\.com|slack\.com)$|^(?:(?:www\.|gist\.|api\.)?github\.com|gitlab\.com|bitbucket\.org|dev\.azure\.com|(?:docs|drive)\.google\.com|(?:www\.)?figma\.com|linear\.app)$/;
/** A route, a text fragment, a viewer's parameters, or the top of the page. */
const NOT_AN_ANCHOR = /^(?:$|top$|[/!?])|:~:|=/;
const OMISSION = /\.{3}|…|\[[^\]]*\]/;

export const urlRule: Rule = {
  id: "claim/url",
  manual: {
    checks:
      "A page that the plan cites is there, with its anchor and the words quoted from it. An endpoint, an example and a page still to be built are no claims, and a site that hides private pages behind a 404 refutes nothing. It is a remark.",
    wrong: "See https://nodejs.org/api/files.html.",
    sound: "See https://nodejs.org/api/fs.html.",
  },
  check: afterPackages(checkUrls),
};

async function checkUrls({ plan, outside }: RuleContext): Promise<Diagnostic[]> {
  const { serverUrl } = outside.github;
  const sources = outside.forPlan(plan);
  const lettersOn = memoize((page: Page) => lettersOf(`${page.title} ${page.text}`));
  const hasOwnKind = (url: string) =>
    targetOf(new URL(url), serverUrl) || Object.values(CATALOGUES).some(({ pattern }) => url.search(pattern) >= 0);
  const mentions = findUrls(plan, outside.allows).filter(({ url }) => !hasOwnKind(url));

  async function judge({ url, quotation }: UrlMention): Promise<Judgement> {
    const { hostname, hash } = new URL(url);
    const [address] = url.split("#");
    const lookup = await sources.page(url);
    const { receipt } = lookup;
    if (lookup.outcome === "unavailable") return unanswered("The page", lookup);
    if (lookup.outcome === "absent") {
      const answers = `${address} answers ${receipt.status}`;
      return HIDES_PRIVATE.test(hostname) || url.startsWith(`${serverUrl}/`)
        ? unverified(`${answers}, as that site also does for a private page.`, receipt)
        : refuted(`${answers}. Link to where the page is now, or drop the source.`, "name", receipt);
    }

    const page = lookup.value;
    const lacks = (what: string, kind: "name" | "assertion", hint = "") =>
      page.incomplete
        ? unverified(`The page is there. It does not show ${what}, but ${page.incomplete}.`, receipt)
        : refuted(`${address} does not have ${what}.${hint}`, kind, receipt);
    const anchor = percentDecode(hash.slice(1));
    if (page.html && !NOT_AN_ANCHOR.test(anchor) && !hasAnchor(page, anchor)) {
      const nearest = nearestWord(anchor, [...page.anchors]);
      return lacks(`the anchor #${anchor}`, "name", nearest ? ` The nearest is #${shorten(nearest, 100)}.` : "");
    }
    if (quotation === undefined) return confirmed("The page is there.", receipt);
    return hasQuotation(lettersOn(page), quotation)
      ? confirmed("The page has the quoted words.", quoting(receipt, page, quotation))
      : lacks(`the words "${excerptOf(quotation)}"`, "assertion");
  }

  return claimsFrom(mentions, ({ url, quotation }) => [url, quotation], judge);
}

/** Forges put `user-content-` before the anchors of a rendered file. */
function hasAnchor({ anchors }: Page, anchor: string): boolean {
  const wanted = anchor.toLowerCase();
  return [...anchors].some((id) => [wanted, `user-content-${wanted}`].includes(percentDecode(id).toLowerCase()));
}

/** The parts on either side of an ellipsis or an editor's bracket must come in order. */
function hasQuotation(letters: string, quotation: string): boolean {
  let from = 0;
  return quotation.split(OMISSION).every((written) => {
    const part = lettersOf(written);
    const at = letters.indexOf(part, from);
    from = at + part.length;
    return at >= 0;
  });
}

/** Shows the page's own words where the quotation starts, if they are easy to find. */
function quoting(receipt: Receipt, { text }: Page, quotation: string): Receipt {
  const at = text.toLowerCase().indexOf(quotation.toLowerCase().split(/\s+/, 3).join(" "));
  return at < 0 ? receipt : { ...receipt, excerpt: excerptOf(text.slice(at, at + 1000)) };
}
