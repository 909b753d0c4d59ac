import { lineAt } from "../sections.js";
import type { Block } from "../types.js";
import { commandsIn } from "./commands.js";
import type { Span } from "./spans.js";
import { stanceAt } from "./stance.js";
import type { PackageMention, PackageSyntax } from "./types.js";

const PREFIX = /^(?:[$%>!-]|sudo|time|then|do|else|RUN|run:|\w+=.*|-m|(?:\S*\/)?(?:python[\d.]*|py))$/;
const OWN_INDEX =
  /^(?:-i|-f|--(?:registry|(?:extra-|default-)?index(?:-url)?|find-links|source))(?:=|$)|^\w*(?:registry|index|proxy|private)\w*=/i;
const REDIRECTION = /^\d?[<>]/;
/** These show that the command has run on into a sentence. */
const ENGLISH =
  /^(?:a|an|the|and|or|to|in|into|on|at|of|for|from|with|without|as|if|when|then|before|after|first|again|once|so|but|is|are|was|will|should|must|can|does|has|works?|fails?|failed|succeeds|passes|runs?|completes?|inside|via|that|which|it)$/i;

/** The packages that a block's commands install or run. */
export function commandPackages<R extends string>(block: Block, syntaxes: [R, PackageSyntax][]): PackageMention<R>[] {
  return commandsIn(block).flatMap(({ words, script, unmarked }) =>
    syntaxes.flatMap(([registry, syntax]) => {
      const operands = operandsOf(words, syntax);
      const sentence = operands.findIndex(({ text }) => ENGLISH.test(text));
      const requirements = operands.slice(0, sentence < 0 ? undefined : sentence).flatMap(({ text, start }) => {
        const requirement = syntax.parse(text);
        // In "npm install takes a minute", only the shape of a word can show that it is a package.
        const isWord = (unmarked || sentence >= 0) && /^[a-z]+$/i.test(text);
        return requirement && !isWord ? { ...requirement, subject: text, line: lineAt(block, start) } : [];
      });
      if (requirements.length === 0) return [];
      const reading = stanceAt(block, script.start, script.start + script.text.length);
      const ownIndex = words.some(({ text }) => OWN_INDEX.test(text));
      return reading === "none" ? [] : requirements.map((found) => ({ ...found, registry, reading, ownIndex }));
    }),
  );
}

function operandsOf(words: Span[], { installs, runs, runsLocally, flags = {} }: PackageSyntax): Span[] {
  const plain: Span[] = [];
  let named: Span | undefined;
  let consented = false;
  for (let at = words.findIndex(({ text }) => !PREFIX.test(text)), word = words[at]; word; word = words[++at]) {
    const { text, start } = word;
    if (REDIRECTION.test(text) || /^(?:--|\/\/|->|=>|[—–→-])$/.test(text)) break;
    if (!text.startsWith("-")) {
      plain.push(word);
      continue;
    }
    const [flag = "", value] = text.split(/=(.*)/);
    if (flags.local?.test(flag)) return [];
    consented ||= flag === "-y" || flag === "--yes";
    const operand = value === undefined ? words[at + 1] : { text: value, start: start + flag.length + 1 };
    // Flags after the program that is run are that program's own.
    if (flags.package?.test(flag) && !runs?.test(joined(plain.slice(0, -1)))) named = operand;
    if (value === undefined && !flags.bare?.test(flag) && !operand?.text.startsWith("-")) at++;
  }

  const command = joined(plain);
  const after = (match: RegExpExecArray) => plain.slice(match[0].trim().split(" ").length);
  const installing = installs.exec(command);
  if (installing) return after(installing);
  const running = runs?.exec(command);
  const program = running && (named ?? after(running)[0]);
  if (!program) return [];
  const mayBeInstalled = runsLocally?.test(command) && !named && !consented && !program.text.includes("@");
  return mayBeInstalled ? [] : [program];
}

/** The words as `installs` and `runs` see them: each followed by one space, and the program without its folder. */
const joined = (words: Span[]) =>
  words
    .map(({ text }) => `${text.replaceAll(" ", "")} `)
    .join("")
    .replace(/^\S*\//, "");
