import { isOwnVoice, MENTIONED, reading, supposed } from "../reading/reading.js";
import { readAside } from "../reading/voice.js";
import type { Block, Cue, PathReference, Reading, Reference } from "../types.js";
import { isFileName, parsePath } from "./path-token.js";
import { scriptReference } from "./scripts.js";

const CREATES = /^(touch|mkdir|tee)$/;
const RUNS = /^(node|tsx|ts-node|deno|python3?|bash|sh|ruby|source|pwsh)$/;
const TESTS_PRESENCE = /^(ls|test|\[|stat|find|echo|curl|docker|ssh|kubectl)$/;

/** The scripts and paths in one line of shell. `around` reads the words that introduce it. */
export function shellReferences(text: string, line: number, around: () => Reading): Reference[] {
  const references: Reference[] = [];
  let folder: string | undefined;
  for (const command of text.replace(/(^|\s)#.*/, "").split(/&&|\|\||[;|]/)) {
    const words = command.match(/"[^"]*"|'[^']*'|(?:\\ |\S)+/g)?.map((word) => word.replace(/^["']|["']$/g, "")) ?? [];
    while (/^([$>(]|sudo|time|git|\w+=.*)$/.test(words[0] ?? "")) words.shift();
    if (words[0]?.replace("(", "") === "cd") folder = words[1];
    const script = scriptReference(words, command, folder);
    if (script) references.push({ ...script, line, ...asInvocation(around()) });
    references.push(...pathArguments(words, line, around));
  }
  return references;
}

export function scriptBlockReferences(block: Block, certainlyShell: boolean): Reference[] {
  const around = (): Reading => ({ ...MENTIONED, ...readAside(block) });
  const references: Reference[] = [];
  let heredoc: string | undefined;
  for (const [offset, text] of block.text.split("\n").entries()) {
    if (heredoc !== undefined) {
      if (text.trim() === heredoc) heredoc = undefined;
      continue;
    }
    heredoc = /<<-?\s*["']?(\w+)/.exec(text)?.[1];
    if (text.length < 1000) references.push(...shellReferences(text, block.line + offset, around));
  }
  if (certainlyShell) return references;
  // Untagged code may be output or prose, in which "make sure" and "task one" are not commands.
  const isCommand = (reference: Reference) =>
    reference.kind === "command" &&
    (reference.subject.includes(" run ") ||
      block.text.split("\n")[reference.line - block.line]?.trim().replace(/^\$ /, "") === reference.subject);
  return references.map((reference) =>
    isCommand(reference) || reference.action === "create" ? reference : { ...reference, ...supposed(reference.cue) },
  );
}

/** Running a script presupposes it, whatever verb comes before, unless the plan doubts it or adds it. */
function asInvocation(found: Reading): Reading {
  const doubted = !(isOwnVoice(found) || found.voice === "mentioned") || (found.action === "create" && found.explicit);
  return doubted ? found : reading("use", { kind: "run" }, true);
}

function pathArguments(words: string[], line: number, around: () => Reading): PathReference[] {
  const [program = ""] = words;
  const operands = words.filter((word) => !word.startsWith("-"));
  const moves = /^(mv|cp)$/.test(program);
  const references = words.flatMap((word, index): PathReference[] => {
    const token = word.includes(" ") && !word.includes("/") ? undefined : parsePath(word);
    if (!token) return [];
    const given: Cue = { kind: "argument", word: program };
    const written =
      CREATES.test(program) ||
      /^(>>?|-o|--out(put)?\S*)$/.test(words[index - 1] ?? "") ||
      (moves && word === operands.at(-1));
    const launched = (index === 1 && RUNS.test(program)) || (index === 2 && words[1] === "run");
    const run = isFileName(word) && (launched || (index === 0 && word.includes("/")));
    let found = isFileName(token.path) && !TESTS_PRESENCE.test(program) ? MENTIONED : supposed(given);
    if (written) found = reading("create", given);
    else if (program === "rm" || program === "mv") found = reading("delete", given);
    else if (run) found = { ...asInvocation(around()), explicit: false };
    return [{ kind: "path", subject: word, line, ...found, path: token.path, ranges: [] }];
  });
  const [source, target] = references;
  if (program === "mv" && source && target && references.length === 2) source.movedTo = target.path;
  return references;
}
