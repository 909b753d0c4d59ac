import type { Block, Reading } from "../types.js";
import { CHANGES_LABEL, FILE_LABEL, HTTP_METHOD } from "../wording/grammar.js";
import { readAction } from "./action.js";
import { readContext } from "./context.js";
import { readEffect } from "./effect.js";
import { isVerb, MENTIONED, type Named, reading, supposed, verbCue } from "./reading.js";
import { type Sentence, sentenceAround, wordCount, wordsOf } from "./sentence.js";
import { readVoice } from "./voice.js";

/**
 * What the plan means by the name between two offsets of a block. The sentence gives the action, or else the table,
 * list and headings around it do. The voice is read apart, and the same way for every kind of name.
 */
export function readAt(block: Block, start: number, end: number, named: Named = "name"): Reading {
  const sentence = sentenceAround(block, start, end);
  const before = sentence.before.text;
  if (HTTP_METHOD.test(before) && /^`?\//.test(block.text.slice(start, end))) return supposed({ kind: "none" });
  const opens = wordCount(before.replace(/^[^:：]{0,20}[:：]|\band\b/g, "")) === 0;
  const found =
    readAction(sentence, named) ??
    readChanges(block, before, end) ??
    (named === "command" ? undefined : readContext(block, start, opens, named));
  // "Generate the migration: `make migration`" says what the command does.
  const describes = named === "command" && found?.action === "create" && /[:：]\s*$/.test(before);
  const said = describes || !found ? MENTIONED : found;
  const doubt = readVoice(block, sentence);
  if (!doubt) return readEffect(said, block, sentence, named);
  // "Add the missing x" still makes x.
  if (said.action === "create")
    return doubt.absent && isBetween(sentence, doubt.cue.word) ? said : { ...said, voice: doubt.voice };
  const action = doubt.voice === "negated" && doubt.absent ? "use" : said.action;
  return { action, voice: doubt.voice, explicit: doubt.absent === true, cue: doubt.cue };
}

/** The first word about a file's changes says whether it is there. */
function readChanges({ text }: Block, before: string, end: number): Reading | undefined {
  const changes = FILE_LABEL.test(before) ? CHANGES_LABEL.exec(text.slice(end, end + 200))?.[1] : undefined;
  const verb = changes === undefined ? undefined : wordsOf(changes).keywords[0];
  if (verb?.start !== 0 || !isVerb(verb) || verb.role === "use") return undefined;
  const isNew = verb.role === "new" || verb.role === "create";
  return reading(isNew ? "create" : "change", verbCue(verb), verb.role === "modify" || verb.role === "delete");
}

/** Whether a word stands after the first verb of the sentence, and so does not deny it. */
const isBetween = ({ before }: Sentence, word = "") =>
  before.keywords[0]?.word !== word && before.keywords.some((keyword) => keyword.word === word);
