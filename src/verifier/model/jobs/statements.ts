import * as z from "zod";
import { uniqueBy } from "../../../core/collections.js";
import { material, plainWords } from "../../../model/wording.js";
import type { Pass } from "../pass.js";
import { type Chapter, partsOf, place } from "../passages.js";

/** The answer repeats much of the text, so the text must be well under the answer's limit. */
const ANSWER_SHARE = 1 / 4;

const answer = z.object({
  statements: z.array(
    z.object({
      quote: z.string(),
      type: z.enum(["fact", "prediction", "intention", "preference"]),
      test: z.string().nullable(),
    }),
  ),
});

/** Splits the chapters that have not been read yet into single, typed claims. Only facts and predictions are kept. */
export async function listStatements(pass: Pass, part: Chapter[]): Promise<void> {
  const unread = part.filter((chapter) => !pass.of(chapter).statements);
  for (const chapters of partsOf(unread, pass.examiner.model.answerTokens * ANSWER_SHARE)) {
    const focus = material("text", chapters.map(({ text }) => text).join("\n"));
    const { answer: report } = await pass.examiner.run({
      name: "statements",
      ...pass.briefing("Statements", part, chapters.length < part.length && `List only those in this text:\n${focus}`),
      answer,
      quotes: ({ statements }) => statements.map(({ quote }) => place(part, quote) !== undefined),
    });
    const found = report.statements.flatMap(({ quote, type, test }) => {
      const where = type === "fact" || type === "prediction" ? place(chapters, quote) : undefined;
      const statement = { quote: where?.at.text ?? "", test: type === "fact" ? undefined : plainWords(test ?? "") };
      return where ? [{ chapter: where.chapter, statement }] : [];
    });
    for (const chapter of chapters) {
      const own = found.filter((item) => item.chapter.digest === chapter.digest).map(({ statement }) => statement);
      pass.of(chapter).statements = uniqueBy(own, ({ quote }) => quote);
    }
  }
}
