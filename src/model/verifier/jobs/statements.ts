import * as z from "zod";
import { unique, uniqueBy } from "../../../core/collections.js";
import { fewOf, shortText } from "../../schema.js";
import { plainWords } from "../../wording.js";
import type { Statement } from "../memory.js";
import type { Pass } from "../pass.js";
import { type Chapter, locate } from "../passages.js";
import { askAboutEach, inBatches } from "../questionnaire.js";
import { sentencesOf } from "../sentences.js";

const TYPED_PER_JOB = 80;
const SPLIT_PER_JOB = 12;
const TYPES = ["fact", "prediction", "intention", "preference"] as const;

const typeSchema = z.enum([...TYPES, "several", "none"]);
const claimsSchema = fewOf(6, z.object({ quote: shortText, type: z.enum(TYPES), test: shortText.nullable() }));

interface Sentence {
  chapter: Chapter;
  text: string;
}

/**
 * Turns the chapters that have not been read yet into single facts and predictions. Code lists the sentences and the
 * model answers for each: asked for a list of its own, a model skips some, and a small one paraphrases without end.
 */
export async function listStatements(pass: Pass, part: Chapter[]): Promise<void> {
  const unread = uniqueBy(part, ({ digest }) => digest).filter((chapter) => !pass.of(chapter).statements);
  const sentences = unread.flatMap((chapter) =>
    unique(sentencesOf(pass.subject.plan, chapter)).map((text) => ({ chapter, text })),
  );
  const found = new Map<Sentence, Statement[]>();
  const compound: Sentence[] = [];
  for (const batch of inBatches(pass, sentences, TYPED_PER_JOB, ({ text }) => text)) {
    const { answers } = await askAboutEach(pass, part, batch, {
      name: "statements",
      section: "Statements",
      answer: typeSchema,
    });
    for (const [sentence, type] of answers) {
      const at = type === "fact" && locate(sentence.chapter, sentence.text);
      if (at) found.set(sentence, [{ quote: at.text }]);
      else if (["fact", "several", "prediction"].includes(type)) compound.push(sentence);
    }
  }
  for (const batch of inBatches(pass, compound, SPLIT_PER_JOB, ({ text }) => text)) {
    for (const [sentence, statements] of await split(pass, part, batch)) found.set(sentence, statements);
  }
  for (const chapter of unread) {
    const own = sentences.flatMap((sentence) => (sentence.chapter === chapter && found.get(sentence)) || []);
    pass.of(chapter).statements = uniqueBy(own, ({ quote }) => quote);
  }
}

async function split(pass: Pass, part: Chapter[], batch: Sentence[]): Promise<[Sentence, Statement[]][]> {
  const { answers } = await askAboutEach(pass, part, batch, { name: "split", section: "Split", answer: claimsSchema });
  return answers.map(([sentence, claims]) => {
    const statements = claims.flatMap(({ quote, type, test }) => {
      // A claim that is misquoted is not lost: the whole sentence stands for it.
      const at = locate(sentence.chapter, quote) ?? locate(sentence.chapter, sentence.text);
      if (!at || (type !== "fact" && type !== "prediction")) return [];
      return [{ quote: at.text, test: type === "fact" ? undefined : plainWords(test ?? "") }];
    });
    return [sentence, statements];
  });
}
