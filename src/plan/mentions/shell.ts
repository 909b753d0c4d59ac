import { PASSING, reading } from "../reading.js";
import type { Mention, PathMention, Reading } from "../types.js";
import { isFileName, parsePath } from "./path-token.js";
import { scriptMention } from "./scripts.js";

const CREATES = /^(touch|mkdir|tee)$/;
const RUNS = /^(node|tsx|ts-node|deno|python3?|bash|sh|ruby|source|pwsh)$/;
const TESTS_PRESENCE = /^(ls|test|\[|stat|find|echo|curl|docker|ssh|kubectl)$/;

/** The scripts and paths in one line of shell. `around` reads the words that introduce it. */
export function shellMentions(text: string, line: number, around: () => Reading): Mention[] {
  const mentions: Mention[] = [];
  let folder: string | undefined;
  for (const command of text.replace(/(^|\s)#.*/, "").split(/&&|\|\||[;|]/)) {
    const words = command.match(/"[^"]*"|'[^']*'|(?:\\ |\S)+/g)?.map((word) => word.replace(/^["']|["']$/g, "")) ?? [];
    while (/^([$>(]|sudo|time|git|\w+=.*)$/.test(words[0] ?? "")) words.shift();
    if (words[0]?.replace("(", "") === "cd") folder = words[1];
    const script = scriptMention(words, command, folder);
    if (script) mentions.push({ ...script, line, ...asInvocation(around()) });
    mentions.push(...pathArguments(words, line, around));
  }
  return mentions;
}

/** Running a script presupposes it, whatever verb comes before, unless the plan doubts it or adds it. */
function asInvocation(found: Reading): Reading {
  const doubted = found.intent === "none" || found.intent === "possible" || (found.intent === "create" && found.firm);
  return doubted ? found : reading("exists", true, "the plan runs it");
}

function pathArguments(words: string[], line: number, around: () => Reading): PathMention[] {
  const [program = ""] = words;
  const operands = words.filter((word) => !word.startsWith("-"));
  const moves = /^(mv|cp)$/.test(program);
  const mentions = words.flatMap((word, index): PathMention[] => {
    const token = word.includes(" ") && !word.includes("/") ? undefined : parsePath(word);
    if (!token) return [];
    const given = `it is given to "${program}"`;
    const written =
      CREATES.test(program) ||
      /^(>>?|-o|--out(put)?\S*)$/.test(words[index - 1] ?? "") ||
      (moves && word === operands.at(-1));
    const launched = (index === 1 && RUNS.test(program)) || (index === 2 && words[1] === "run");
    const run = isFileName(word) && (launched || (index === 0 && word.includes("/")));
    let found = isFileName(token.path) && !TESTS_PRESENCE.test(program) ? PASSING : reading("possible", false, given);
    if (written) found = reading("create", false, given);
    else if (program === "rm" || program === "mv") found = reading("delete", false, given);
    else if (run) found = { ...asInvocation(around()), firm: false };
    return [{ kind: "path", subject: word, line, ...found, path: token.path, ranges: [] }];
  });
  const [source, target] = mentions;
  if (program === "mv" && source && target && mentions.length === 2) source.movedTo = target.path;
  return mentions;
}
