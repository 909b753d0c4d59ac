import type { Word } from "./types.js";

export interface Arguments {
  operands: Word[];
  flags: { name: string; word: Word; value?: Word }[];
  /** What follows `--`. */
  rest: Word[];
}

/** Matches the flags that take a value, given those that take none. An unknown flag's value is then never an operand. */
export const allBut = (bare: string): RegExp => new RegExp(`^(?!(?:${bare}|--no-.*)$)`);

/** Splits arguments as `getopt` would. After `stopAt` operands, all is `rest`: it belongs to what is being run. */
export function readArguments(words: Word[], takesValue: RegExp, stopAt = Number.POSITIVE_INFINITY): Arguments {
  const found: Arguments = { operands: [], flags: [], rest: [] };
  for (let at = 0, word = words[0]; word; word = words[++at]) {
    if (word.text === "--" || found.operands.length >= stopAt)
      return { ...found, rest: words.slice(word.text === "--" ? at + 1 : at) };
    const [name = "", inline] = word.text.split(/=(.*)/s);
    if (!/^-./.test(name)) found.operands.push(word);
    else if (inline !== undefined)
      found.flags.push({ name, word, value: { ...word, text: inline, start: word.start + name.length + 1 } });
    else {
      const valued = takesValue.test(name) && !words[at + 1]?.text.startsWith("-");
      found.flags.push({ name, word, value: valued ? words[++at] : undefined });
    }
  }
  return found;
}

export const valuesOf = ({ flags }: Arguments, names: RegExp): Word[] =>
  flags.flatMap(({ name, value }) => (value && names.test(name) ? value : []));

export const hasFlag = ({ flags }: Arguments, names: RegExp): boolean => flags.some(({ name }) => names.test(name));

/** The flags of npm, pnpm, yarn and bun that take a value. */
export const PACKAGE_MANAGER_FLAGS = allBut(
  "-[rsqygdAT]|-ws|--(?:silent|quiet|verbose|yes|recursive|workspaces|workspace-root|include-workspace-root|if-present|parallel|sequential|stream|bail|bun|watch|hot|top-level|ignore-scripts|foreground-scripts|aggregate-output|offline|prefer-offline|force|color)",
);
export const PNPM_FLAGS = new RegExp(`(?!-w$)${PACKAGE_MANAGER_FLAGS.source}`);

const PYTHON_MANAGER_FLAGS = allBut(
  "-[qv]|--(?:frozen|locked|all-extras|all-groups|dev|active|isolated|offline|quiet)",
);
const MOVES = /^(?:-[wCFr]|--(?:workspaces?|filter|prefix|cwd|dir|directory|project|package|recursive))$/;

export const programOf = (words: Word[]): string => words[0]?.text.replace(/^.*\//, "") ?? "";

/** The command that `npx`, `uv run`, `python -m` and their like hand over to. `moved` if a flag picks its folder. */
export function delegated(words: Word[], moved = false): { words: Word[]; moved: boolean } {
  const program = programOf(words);
  if (/^(?:python[\d.]*|py|coverage)$/.test(program)) {
    const module = words.findIndex(({ text }, at) => text === "-m" && at <= 2);
    return module < 0 ? { words, moved } : delegated(words.slice(module + 1), moved);
  }
  const python = /^(?:uv|poetry|pipenv|pdm|hatch)$/.test(program);
  if (!python && !/^(?:npx|bunx|npm|pnpm|yarn|bun)$/.test(program)) return { words, moved };
  const flags = python ? PYTHON_MANAGER_FLAGS : program === "pnpm" ? PNPM_FLAGS : PACKAGE_MANAGER_FLAGS;
  const first = readArguments(words.slice(1), flags, 1);
  const [verb] = first.operands;
  const hands = /^(?:run|exec|dlx|x)$/.test(verb?.text ?? "");
  if (!verb || (python && !hands)) return { words, moved };
  const last = hands ? readArguments(first.rest, flags, 1) : first;
  const inner = [...last.operands, ...last.rest];
  return delegated(inner, moved || hasFlag(first, MOVES) || hasFlag(last, MOVES));
}
