import { memoizeRecent } from "../../core/collections.js";
import type { Block, Cue, Voice } from "../types.js";
import {
  CLAUSE_END,
  ELSEWHERE,
  OPTIONAL,
  POSSESSOR,
  REPOSITORY_LABEL,
  RETRACTS,
  THIS_REPOSITORY,
} from "../wording/grammar.js";
import { findAsides } from "../wording/keywords.js";
import { CONTRASTS } from "../wording/promises.js";
import { isPreposition, isVerb, REACH } from "./reading.js";
import { type Keyword, type Sentence, sentenceAround, wordCount, wordsOf } from "./sentence.js";

/** A longer heading is a sentence about something else. */
const TITLE_WORDS = 9;

/** Why a name is not in the plan's own voice. */
export interface Doubt {
  voice: Extract<Voice, "supposed" | "negated" | "attributed">;
  cue: Cue;
  /** The plan says that the thing itself is not there. */
  absent?: boolean;
}

const saying = (voice: Doubt["voice"], word: string): Doubt => ({ voice, cue: { kind: "phrase", word: word.trim() } });

/** Negations, conditions, examples and attributions around a name, which outweigh any verb. */
export function readVoice(block: Block, sentence: Sentence): Doubt | undefined {
  const { before, after } = sentence;
  const elsewhere = POSSESSOR.exec(before.text) ?? ELSEWHERE.exec(`${before.text}§${after.text}`);
  const optional = OPTIONAL.exec(`${before.text}§${after.text}`);
  const retracted = RETRACTS.exec(after.text);
  return (
    readHedge(sentence) ??
    (retracted ? saying("supposed", retracted[0].replace(/.*[^\w ]/s, "")) : undefined) ??
    (elsewhere ? saying("attributed", elsewhere[0]) : undefined) ??
    (optional ? { voice: "supposed", cue: { kind: "optional", word: optional[0].trim() } } : undefined) ??
    readAside(block)
  );
}

function readHedge({ before, after }: Sentence): Doubt | undefined {
  const clause = [...before.text.matchAll(CLAUSE_END)].at(-1)?.index ?? -1;
  const earlier = before.keywords.filter(({ start }) => start > clause);
  const gapAfter = ({ end }: Keyword) => before.text.slice(end);
  const gapBefore = ({ start }: Keyword) => after.text.slice(0, start);
  // "No changes to x" denies the changes, not x.
  const governs = (keyword: Keyword) =>
    wordCount(gapAfter(keyword)) <= REACH && !earlier.some((next) => next.start > keyword.start && isPreposition(next));

  const denial =
    earlier.find((keyword) => keyword.role === "absent" && governs(keyword)) ??
    after.keywords.find(
      (keyword) =>
        keyword.role === "absent" &&
        !/^no$/i.test(keyword.word) &&
        wordCount(gapBefore(keyword)) <= REACH &&
        !after.keywords.some((other) => other.start < keyword.start && isVerb(other)),
    );
  if (denial) return { ...saying("negated", denial.word), absent: true };

  const isHedge = ({ role }: Keyword) => role === "hedge" || role === "not";
  const hedge =
    earlier.find(
      (keyword) =>
        keyword.role === "suppose" ||
        ((isHedge(keyword) || keyword.role === "absent") &&
          wordCount(gapAfter(keyword)) <= REACH + 1 &&
          !/[:：]|§.* to /.test(gapAfter(keyword))),
    ) ??
    after.keywords.find(
      (keyword) =>
        (isHedge(keyword) || keyword.role === "suppose") &&
        !CONTRASTS.test(keyword.word) &&
        wordCount(gapBefore(keyword)) === 0,
    );
  if (hedge) return saying(hedge.role === "not" && earlier.includes(hedge) ? "negated" : "supposed", hedge.word);

  const quoted =
    (before.text.match(/["“”]/g)?.length ?? 0) % 2 === 1 && wordCount(before.text.replace(/^.*["“]/s, "")) > 0;
  return quoted ? { voice: "supposed", cue: { kind: "quotation" } } : undefined;
}

const voiceOfTitle = memoizeRecent((title: string): Doubt["voice"] | undefined => {
  const { text } = wordsOf(title);
  if (wordCount(text) <= TITLE_WORDS && findAsides(text).length > 0) return "supposed";
  if (ELSEWHERE.test(text)) return "attributed";
  return wordCount(text) <= TITLE_WORDS && OPTIONAL.test(text) ? "supposed" : undefined;
});

/** All under "Alternatives", "Examples" or "In the other repository" is out of the plan's own voice. */
export function readAside({ headings, leads, cells = [] }: Block): Doubt | undefined {
  const column = cells.find(({ header, text }) => REPOSITORY_LABEL.test(header) && !THIS_REPOSITORY.test(text));
  if (column) return { voice: "supposed", cue: { kind: "column", word: column.header } };
  for (const title of [...headings.slice(1), ...leads]) {
    const voice = voiceOfTitle(title);
    if (voice) return { voice, cue: { kind: "heading", word: title.slice(0, 60).trim() } };
  }
  return undefined;
}

/** "Repo: acme/site" speaks for the rest of its section. At the top of a plan it is more often this very repository. */
export function readRepositoryLabel({ kind, text, headings }: Block): Doubt | undefined {
  const label = kind === "prose" ? text.split("\n").find((line) => REPOSITORY_LABEL.test(line)) : undefined;
  if (label === undefined || THIS_REPOSITORY.test(label)) return undefined;
  return ELSEWHERE.test(label) || headings.length > 1 ? saying("supposed", label.slice(0, 60)) : undefined;
}

/** The words that introduce a code block, as if the block were a name at their end. */
export function leadOf(block: Block): Sentence {
  const lead = block.leads.at(-1) ?? "";
  return sentenceAround({ ...block, text: `${lead} ` }, lead.length, lead.length);
}

/** The voice of a block of commands. "No test may fail:" denies no command. */
export function readLead(block: Block): Doubt | undefined {
  const doubt = readVoice(block, leadOf(block));
  return doubt?.absent ? readAside(block) : doubt;
}
