import { groupBy, unique } from "../../core/collections.js";
import { fileReceipt, lineReceipt, searchReceipt } from "../../core/receipt.js";
import type { QuoteReference } from "../../plan/types.js";
import { PROSE_ENDINGS } from "../../repo/file-kinds.js";
import { type Repository, textsOf, unreadReason, type Version } from "../../repo/repository.js";
import { resolvePath } from "../../repo/resolve-path.js";
import { referencesOf } from "../../world/planned.js";
import { claimOn } from "../group.js";
import type { Diagnostic, Rule, RuleContext } from "../rule.js";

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

export const quoteRule: Rule = {
  id: "claim/quote",
  manual: {
    checks: "Code that is shown as current, and the removed lines of a diff, are in the repository, white space aside.",
    wrong: "Current code: a block with `const limit = 10;`",
    sound: "Current code: a block with `const limit = 50;`",
  },
  check: checkQuotes,
};

async function checkQuotes({ plan, world: { repository } }: RuleContext): Promise<Diagnostic[]> {
  const quotes = referencesOf(plan, "quote").filter(({ code }) => quotedLines(code).length > 0);
  if (quotes.length === 0) return [];
  // The file named last before a quote is only a guess at its home, so its longest line is sought as well.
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
}

const longestLine = ({ code }: QuoteReference) =>
  quotedLines(code)
    .reduce((a, b) => (b.length > a.length ? b : a))
    .slice(0, 60);

function judge(repository: Repository, quote: QuoteReference, versions: Version[]): Diagnostic {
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
    return claimOn([quote], "CONFIRMED", `The quoted code is in ${best.path}.`, [receipt]);
  }
  if (!best || unread) {
    const note = unread ?? "The quoted code was not found, and the plan does not say which file it is from.";
    return claimOn([quote], "UNVERIFIED", note, [
      searchReceipt("all code for its longest line", repository.snapshots, "no match"),
    ]);
  }
  const note = `${best.path} does not have the line "${best.absent[0]}".`;
  const receipts = [
    searchReceipt(
      `${best.path}, white space aside,`,
      repository.snapshots,
      `${wanted.length - best.absent.length} of ${wanted.length} quoted lines match`,
    ),
    fileReceipt(best.snapshot, best.path),
  ];
  return claimOn([quote], "REFUTED", note, receipts, { class: "assertion" });
}
