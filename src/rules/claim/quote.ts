import { groupBy, unique } from "../../core/collections.js";
import { fileReceipt, lineReceipt, searchReceipt } from "../../core/receipt.js";
import type { QuoteMention } from "../../plan/types.js";
import { type Repository, textsOf, unreadReason, type Version } from "../../repo/repository.js";
import { resolvePath } from "../../repo/resolve-path.js";
import type { CheckedClaim, ClaimChecker } from "./checker.js";
import { claimOf } from "./claim.js";
import { PROSE_ENDINGS } from "./symbols/lookup.js";

const CANDIDATES = 5;

/** White space, and the punctuation that formatters disagree on. */
const squeeze = (code: string) => code.replace(/[\s;,]/g, "").replaceAll("'", '"');

/** The lines that a quote vouches for: not its comments, nor what it abridges. */
function quotedLines(code: string): string[] {
  return code
    .split("\n")
    .map((line) => line.replace(/(^|\s)(\/\/|#\s|\/\*|\{\/\*|<!--|←|\*\s).*$/, "").trim())
    .filter((line) => /\w/.test(line) && !/\.\.\.(?!\w)|…/.test(line));
}

export const checkQuotes: ClaimChecker = async ({ plan, repository }) => {
  const quotes = plan.mentions
    .filter((mention) => mention.kind === "quote")
    .filter(({ code }) => quotedLines(code).length > 0);
  // The file named last before a quote is only a guess at its home, so its most telling line is sought as well.
  const { hits } = await repository.search({
    terms: quotes.map(longestLine),
    mode: "substring",
    skipEndings: PROSE_ENDINGS,
  });
  const holders = groupBy(hits, ({ match }) => match);
  const homes = quotes.map((quote) => {
    const named = quote.file ? resolvePath(repository.files, plan.path, { path: quote.file }).slice(0, CANDIDATES) : [];
    const holding = holders.get(longestLine(quote))?.map(({ path }) => path) ?? [];
    return { quote, paths: unique([...named, ...holding.slice(0, CANDIDATES)]) };
  });
  const versions = groupBy(await repository.read(homes.flatMap(({ paths }) => paths)), ({ path }) => path);
  return homes.map(({ quote, paths }) =>
    judge(
      repository,
      quote,
      paths.flatMap((path) => versions.get(path) ?? []),
    ),
  );
};

const longestLine = ({ code }: QuoteMention) =>
  quotedLines(code)
    .reduce((a, b) => (b.length > a.length ? b : a))
    .slice(0, 60);

function judge(repository: Repository, quote: QuoteMention, versions: Version[]): CheckedClaim {
  const wanted = quotedLines(quote.code);
  const [best] = textsOf(versions)
    .map((source) => {
      const squeezed = squeeze(source.text);
      return { ...source, absent: wanted.filter((line) => !squeezed.includes(squeeze(line))) };
    })
    .sort((a, b) => a.absent.length - b.absent.length);
  const unread = unreadReason(versions);

  if (best?.absent.length === 0) {
    const receipt = lineReceipt(best, (line) => squeeze(line).includes(squeeze(wanted[0] ?? "")));
    return claimOf("quote", [quote], "CONFIRMED", `The quoted code is in ${best.path}.`, [receipt]);
  }
  if (!best || unread) {
    const note = unread ?? "The quoted code was not found, and the plan does not say which file it is from.";
    return claimOf("quote", [quote], "UNVERIFIED", note, [
      searchReceipt("all code for its longest line", repository.snapshots, "no match"),
    ]);
  }
  const note = `${best.path} does not have the line "${best.absent[0]}". It is taken to be current because ${quote.why}.`;
  const receipts = [
    searchReceipt(
      `${best.path}, white space aside,`,
      repository.snapshots,
      `${wanted.length - best.absent.length} of ${wanted.length} quoted lines match`,
    ),
    fileReceipt(best.snapshot, best.path),
  ];
  return claimOf("quote", [quote], "REFUTED", note, receipts, { class: "assertion" });
}
