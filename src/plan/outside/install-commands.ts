import { readInstall } from "../reading/install.js";
import { blocksIn } from "../sections.js";
import type { Command, Plan, Word } from "../types.js";
import { ENGLISH } from "../wording/commands.js";
import type { PackageMention, PackageSyntax } from "./types.js";

const PREFIX = /^(?:-|-m|(?:\S*\/)?(?:python[\d.]*|py))$/;
const OWN_INDEX =
  /^(?:-i|-f|--(?:registry|(?:extra-|default-)?index(?:-url)?|find-links|source))(?:=|$)|^\w*(?:registry|index|proxy|private)\w*=/i;

/** The packages that a command installs or runs. */
export function commandPackages<R extends string>(
  plan: Plan,
  command: Command,
  syntaxes: [R, PackageSyntax][],
): PackageMention<R>[] {
  const { words, variables, line, span, form, runsOn } = command;
  return syntaxes.flatMap(([registry, syntax]) => {
    const operands = operandsOf(words, syntax);
    const [block] = operands.length > 0 ? blocksIn(plan, { line, endLine: line }) : [];
    if (!block || (form === "prose" && !/[:：] $/.test(block.text.slice(0, span.start)))) return [];
    const sentence = operands.findIndex(({ text }) => ENGLISH.test(text));
    const isUnmarked = runsOn || sentence >= 0 || (form !== "marked" && block.kind !== "code");
    const reading = readInstall(block, span.start, span.end);
    const ownIndex = [...variables, ...words.map(({ text }) => text)].some((text) => OWN_INDEX.test(text));
    return operands.slice(0, sentence < 0 ? undefined : sentence).flatMap(({ text: subject, line }) => {
      const requirement = syntax.parse(subject);
      // In "npm install takes a minute", only the shape of a word can show that it is a package.
      const isWord = isUnmarked && /^[a-z]+$/i.test(subject);
      return reading && requirement && !isWord ? { ...requirement, subject, line, registry, reading, ownIndex } : [];
    });
  });
}

function operandsOf(words: Word[], { installs, runs, runsLocally, flags = {} }: PackageSyntax): Word[] {
  const plain: Word[] = [];
  let named: Word | undefined;
  let consented = false;
  for (let at = words.findIndex(({ text }) => !PREFIX.test(text)), word = words[at]; word; word = words[++at]) {
    const { text } = word;
    if (/^(?:--|\/\/|->|=>|[—–→-])$/.test(text)) break;
    if (!text.startsWith("-")) {
      plain.push(word);
      continue;
    }
    const [flag = "", value] = text.split(/=(.*)/);
    if (flags.local?.test(flag)) return [];
    consented ||= flag === "-y" || flag === "--yes";
    const operand = value === undefined ? words[at + 1] : { ...word, text: value };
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
const joined = (words: Word[]) =>
  words
    .map(({ text }) => `${text.replaceAll(" ", "")} `)
    .join("")
    .replace(/^\S*\//, "");
