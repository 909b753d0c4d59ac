import { unique } from "../../core/collections.js";
import { escapeRegExp } from "../../core/text.js";

const KEYWORDS =
  "function\\*?|func(?: \\([^)]*\\))?|fn|def|class|interface|type|struct|enum|trait|const|let|var|val|static|record|protocol|module|namespace|fun";

/** The numbers of the lines that hold an identifier, those that declare it first. */
export function linesWith(lines: string[], name: string): number[] {
  const word = new RegExp(`(?<![\\w$])${escapeRegExp(name)}(?![\\w$])`);
  const places = lines.flatMap((text, index) => (text.includes(name) && word.test(text) ? [index + 1] : []));
  const declared = places.filter((place) => declaredNames(lines[place - 1] ?? "").includes(name));
  return unique([...declared, ...places]);
}

const DECLARATION = new RegExp(
  `\\b(?:${KEYWORDS})\\s+([A-Za-z_$][\\w$]*)|^[\\s+]*(?:[a-z]+ ){0,3}["']?([A-Za-z_$][\\w$]*)["']?\\??\\s*(?::|=(?!=)|\\(.*\\{\\s*$)`,
  "g",
);

/** The names that a line of code in any common language seems to declare. */
export function declaredNames(line: string): string[] {
  return [...line.slice(0, 500).matchAll(DECLARATION)].map((match) => match[1] ?? match[2] ?? "");
}
