import { excerptOf } from "../../core/receipt.js";
import { CATALOGUES, type CatalogueName } from "../../outside/papers/index.js";
import { findCitations } from "../../plan/outside/citations.js";
import type { CitationMention } from "../../plan/outside/types.js";
import { FILLERS } from "../../plan/wording/sources.js";
import type { Diagnostic, Rule, RuleContext } from "../rule.js";
import { comparableWords, lettersOf } from "./outside/comparable.js";
import { claimsFrom, confirmed, type Judgement, refuted, unanswered, unverified } from "./outside/judgement.js";
import { afterPackages } from "./package.js";

/** Papers are retitled between versions, so a title is refuted only when most of its words are wrong. */
const ANOTHER_PAPER = 0.5;

export const citationRule: Rule = {
  id: "claim/citation",
  manual: {
    checks:
      "An arXiv id or a DOI exists, and has the title that the plan gives it. Papers are retitled, so a title is refuted only when most of its words are wrong. It is a remark.",
    wrong: '"Deep Residual Learning" (arXiv:1706.03762)',
    sound: '"Attention Is All You Need" (arXiv:1706.03762)',
  },
  check: afterPackages(checkCitations),
};

async function checkCitations({ plan, outside }: RuleContext): Promise<Diagnostic[]> {
  const sources = outside.forPlan(plan);

  async function judge({ catalogue, id, title: given }: CitationMention<CatalogueName>): Promise<Judgement> {
    const lookup = await sources.paper(catalogue, id);
    const { receipt } = lookup;
    if (lookup.outcome === "unavailable") return unanswered("The citation", lookup);
    if (lookup.outcome === "absent") {
      return refuted(`${id} is not known to ${CATALOGUES[catalogue].title}. Check the identifier.`, "name", receipt);
    }
    const { title } = lookup.value;
    if (given === undefined) return confirmed(`${id} exists.`, receipt);
    if (title === undefined) return unverified(`${id} exists, but its title could not be fetched.`, receipt);

    const shared = sharedWords(given, title);
    if (shared === 1) return confirmed(`${id} exists and has that title.`, receipt);
    const differs = `${id} is titled "${excerptOf(title)}", not "${excerptOf(given)}"`;
    return shared < ANOTHER_PAPER
      ? refuted(`${differs}.`, "assertion", receipt)
      : unverified(`${differs}; it may have been retitled.`, receipt);
  }

  return claimsFrom(findCitations(plan, CATALOGUES), ({ id, title }) => [id, title], judge);
}

/** The part of the given title's words that the real one has. Either may leave out a subtitle. */
function sharedWords(given: string, real: string): number {
  if (lettersOf(real).includes(lettersOf(given)) || lettersOf(given).includes(lettersOf(real))) return 1;
  const known = new Set(comparableWords(real));
  const words = comparableWords(given).filter((word) => !FILLERS.has(word));
  return words.filter((word) => known.has(word)).length / words.length;
}
