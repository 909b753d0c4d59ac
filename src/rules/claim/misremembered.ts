import { groupBy, memoizeWeakly } from "../../core/collections.js";
import { presupposes } from "../../plan/reading/reading.js";
import type { Plan, Reading } from "../../plan/types.js";
import { FILLERS } from "../../plan/wording/promises.js";
import { type NearMiss, wordsOfName } from "../../repo/resemblance.js";

/** A word that a plan uses this often, outside the name in question, is part of what the plan is about. */
const TOPICAL = 12;

const vocabularyOf = memoizeWeakly(({ path, lines, sections }: Plan) => {
  // The folders of its paths say where a plan works, not what it is about.
  const text = lines.join("\n").replace(/(?<![\w.-])[\w.-]{1,100}\/(?=[\w.-])/g, "");
  return {
    names: groupBy(text.match(/[\w-]+/g) ?? [], (name) => name),
    uses: groupBy(wordsOfName(text), (word) => word),
    title: wordsOfName(`${path} ${sections.find(({ kind }) => kind === "heading")?.title ?? ""}`),
  };
});

/**
 * Whether a near miss is better explained by a mistake than by a new name, which resembles old ones too. The two must
 * share most of their words, and the word that sets the written one apart may not be what the plan is about:
 * `e2e_oauth_test`, in a plan on OAuth, is new.
 */
export function isMisremembered(plan: Plan, written: string, { name, likeness }: NearMiss, said: Reading): boolean {
  if (likeness === "spelling" || likeness === "other ending") return true;
  const [own, real] = [wordsOfName(written), wordsOfName(name)];
  const extra = own.filter((word) => !real.includes(word));
  const shared = own.filter((word) => real.includes(word) && !/^\d+$/.test(word)).length;
  const slight = extra.length === 0 || (shared === 1 && likeness === "word swapped");
  if (shared < extra.length || (slight && !presupposes(said))) return false;
  const { names, uses, title } = vocabularyOf(plan);
  const repeats = names.get(written)?.length ?? 0;
  return extra.every((word) => !title.includes(word) && (uses.get(word)?.length ?? 0) - repeats < TOPICAL);
}

/** Whether two names share a word that says what they are about. `test_tax` and `test_cart` do not. */
export function sharesSubject(written: string, real: string): boolean {
  const fillers = FILLERS.split(" ");
  return wordsOfName(written).some((word) => wordsOfName(real).includes(word) && !fillers.includes(word));
}

/** Whether the plan has a name anywhere, its code included. One that writes both of two like names means two things. */
export const writes = (plan: Plan, name: string): boolean => vocabularyOf(plan).names.has(name);
