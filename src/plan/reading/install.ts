import type { Block, Reading } from "../types.js";
import * as words from "../wording/commands.js";
import { reading, supposed } from "./reading.js";
import { type Sentence, sentenceAround } from "./sentence.js";
import { leadOf, readAside, readVoice } from "./voice.js";

/**
 * The voice in which a plan installs what stands between two offsets of a block; nothing for an example or a denial.
 * That a package is missing, or a third party's, is the reason to install it and no doubt.
 */
export function readInstall(block: Block, start: number, end: number): Reading | undefined {
  if (readAside(block)?.voice === "supposed") return undefined;
  if (block.kind === "code") return readSentence(block, leadOf(block));
  const own = readSentence(block, sentenceAround(block, start, end));
  const isListed = own?.voice === "ordered" && /[:：]$/.test(block.leads.at(-1) ?? "");
  return isListed ? readSentence(block, leadOf(block)) : own;
}

function readSentence(block: Block, sentence: Sentence): Reading | undefined {
  const { before, after } = sentence;
  const clause =
    before.text
      .replace(/\([^()]*\)/g, "")
      .split(words.INSTALL_CLAUSE_END)
      .at(-1) ?? "";
  if (words.INSTALL_DENIED.test(clause) || words.INSTALL_DENIED_AFTER.test(after.text)) return undefined;
  if (words.INSTALL_EXAMPLE.test(before.text)) return undefined;
  const [word] = words.SPOKEN_OF.exec(after.text) ?? words.FOR_OTHERS.exec(before.text) ?? [];
  if (word) return supposed({ kind: "phrase", word: word.trim() }, "create");
  const doubt = readVoice(block, sentence);
  const doubted = doubt && !doubt.absent && doubt.voice !== "attributed";
  return doubted ? supposed(doubt.cue, "create") : reading("create", { kind: "install" }, true);
}
