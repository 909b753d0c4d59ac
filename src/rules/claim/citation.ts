import { excerptOf } from "../../core/receipt.js";
import { CATALOGUES, type CatalogueName } from "../../outside/papers/index.js";
import { findCitations } from "../../plan/outside/citations.js";
import type { CitationMention } from "../../plan/outside/types.js";
import type { ClaimChecker } from "./checker.js";
import { claimsFrom, confirmed, type Judgement, refuted, unanswered, unverified } from "./outside/judgement.js";
import { comparableWords, lettersOf } from "./outside/wording.js";

/** Papers are retitled between versions, so a title is refuted only when most of its words are wrong. */
const ANOTHER_PAPER = 0.5;
const FILLERS = new Set("a an and are as at by for from in is of on the to via with".split(" "));

/** Papers cited by identifier, and the titles that the plan gives them. */
export const checkCitations: ClaimChecker = async ({ plan, outside }) => {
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

  return claimsFrom("citation", findCitations(plan, CATALOGUES), ({ id, title }) => [id, title], judge);
};

/** The part of the given title's words that the real one has. Either may leave out a subtitle. */
function sharedWords(given: string, real: string): number {
  if (lettersOf(real).includes(lettersOf(given)) || lettersOf(given).includes(lettersOf(real))) return 1;
  const known = new Set(comparableWords(real));
  const words = comparableWords(given).filter((word) => !FILLERS.has(word));
  return words.filter((word) => known.has(word)).length / words.length;
}
