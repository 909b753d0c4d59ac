import { isOwnVoice, MENTIONED, reading, supposed } from "../reading/reading.js";
import { delegated, programOf } from "../shell/arguments.js";
import { enter, isAbsolute } from "../shell/parse.js";
import type { Word } from "../shell/types.js";
import type { Block, Command, Cue, PathReference, Reading, Reference } from "../types.js";
import { isFileName, parsePath } from "./path-token.js";
import { scriptReferences } from "./scripts.js";

const CREATES = /^(?:touch|mkdir|tee)$/;
const INTERPRETERS = /^(?:node|tsx|ts-node|deno|python[\d.]*|bash|sh|ruby|source|pwsh)$/;
/** These ask whether a path is there, only print it, or take it to another machine. */
const CLAIMS_NOTHING = /^(?:ls|test|\[|stat|find|echo|printf|curl|docker|ssh|kubectl)$/;
const OUTPUT_FLAG = /^(?:-o|--out(?:put)?\S*)$/;

/** The scripts that a command runs, and the paths that it is given. */
export function commandReferences(block: Block, command: Command): Reference[] {
  if (command.form === "file") return [];
  // The paths in running text are read as prose.
  return [...scriptReferences(block, command), ...(command.form === "prose" ? [] : pathArguments(command))];
}

function pathArguments(command: Command): PathReference[] {
  const { tests, writes, folders } = command;
  const { words: inner, moved } = delegated(command.words);
  const words = programOf(inner) === "git" ? inner.slice(1) : inner;
  const program = programOf(words);
  const given: Cue = { kind: "argument", word: program };
  const operands = words.slice(1).filter(({ text }) => !text.startsWith("-"));
  const launched =
    INTERPRETERS.test(program) || words[1]?.text === "run" ? words[words[1]?.text === "run" ? 2 : 1] : words[0];
  const selected = (word: Word) => tests?.paths.find(({ start }) => start === word.start);

  function readWord(word: Word, path: string): Reading {
    const isTarget = /^(?:mv|cp)$/.test(program) && word === operands.at(-1);
    const isOutput = writes.includes(word) || OUTPUT_FLAG.test(words[words.indexOf(word) - 1]?.text ?? "");
    if (CREATES.test(program) || isTarget || isOutput) return reading("create", given);
    if (program === "rm" || program === "mv")
      return reading("delete", given, !words.some(({ text }) => /^-\w*f|^--ignore/.test(text)));
    if (!isFileName(path) || CLAIMS_NOTHING.test(program) || tests?.mayBeEmpty) return supposed(given);
    if (selected(word)) return reading("use", given, true);
    const isRun = word === launched && (word !== words[0] || word.text.includes("/"));
    return isRun ? reading("use", { kind: "run" }) : MENTIONED;
  }

  const [folder = ""] = folders;
  // These runners take a part of a path, which need not start where they run.
  const partial = (word: Word) => selected(word) && tests?.runner !== "pytest" && tests?.runner !== "go";
  const isPlaced = folders.length === 1 && folder !== "" && !isAbsolute(folder) && !moved && program !== "cd";
  const references = [...words, ...writes].flatMap((word): PathReference[] => {
    const { text: subject, line, expands } = selected(word) ?? word;
    const token = expands || (subject.includes(" ") && !subject.includes("/")) ? undefined : parsePath(subject);
    if (!token) return [];
    const path = isPlaced && !partial(word) ? enter(folder, token.path) : token.path;
    const found = inVoiceOf(command, readWord(word, token.path));
    return [{ kind: "path", subject, line, ...found, path, ranges: [], ...(partial(word) && { partial: true }) }];
  });
  const [source, target] = references;
  if (program === "mv" && source && target && references.length === 2) source.movedTo = target.path;
  return references;
}

/** A line of an untagged fence may be output or a list. */
const isRunnable = ({ form, tests, words }: Command) =>
  form === "marked" ||
  tests !== undefined ||
  /^(?:rm|mv|git|grep|rg|cat|node|python3?|bash|npx|uv)$/.test(programOf(words));

/** What the plan doubts of a command, it doubts of its arguments. */
function inVoiceOf(command: Command, found: Reading): Reading {
  const { voice, cue, folders } = command;
  if (voice === "attributed") return { ...found, voice, cue };
  if (found.action === "create" || found.voice === "supposed") return found;
  if (!isOwnVoice(command) || command.action === "create") return supposed(cue, found.action);
  if (!isRunnable(command)) return supposed(found.cue, found.action);
  // A folder on the author's disk may hold another repository.
  return isAbsolute(folders[0] ?? "") ? { ...found, voice: "mentioned", explicit: false } : found;
}
