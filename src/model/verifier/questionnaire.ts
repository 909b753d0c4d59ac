import * as z from "zod";
import { estimateTokens } from "../budget.js";
import type { Citation } from "../evidence/proof.js";
import type { Request } from "../evidence/request.js";
import { material } from "../wording.js";
import type { Pass } from "./pass.js";
import { type Chapter, packed } from "./passages.js";

/** What an item's label and its field in the schema add to a prompt. */
const TOKENS_PER_ITEM = 40;

interface Questionnaire<T> {
  name: string;
  section: string;
  /** The answer for one item. */
  answer: z.ZodType<T>;
  lookups?: Request[];
  /** The citations of an answer that claims a check. */
  check?(answer: T): Citation[] | undefined;
}

/** One job with one field for each item, so that the model can neither skip an item nor invent one. */
export async function askAboutEach<Item extends { text: string }, T>(
  pass: Pass,
  part: Chapter[],
  items: Item[],
  { name, section, answer, lookups, check }: Questionnaire<T>,
) {
  const keyOf = (index: number) => `S${index + 1}`;
  const list = material("statements", items.map(({ text }, index) => `${keyOf(index)}: ${text}`).join("\n"));
  const { answer: report, ...lookedUp } = await pass.examiner.run({
    name,
    ...pass.briefing(section, part, list),
    reminder: lookups && list,
    answer: z.object(Object.fromEntries(items.map((_, index) => [keyOf(index), answer]))),
    lookups,
    checks: (all) =>
      Object.values(all)
        .map((one) => check?.(one))
        .filter((citations) => citations !== undefined),
  });
  return { answers: items.map((item, index): [Item, T] => [item, report[keyOf(index)] as T]), ...lookedUp };
}

/** Groups of at most `most` items, and of no more than a quarter of a prompt. */
export function inBatches<Item>(pass: Pass, items: Item[], most: number, textOf: (item: Item) => string): Item[][] {
  const room = pass.examiner.model.promptTokens / 4;
  return packed(items, room, (item) =>
    Math.max(estimateTokens(textOf(item)) + TOKENS_PER_ITEM, Math.floor(room / most)),
  );
}
