const KEYWORDS =
  "function\\*?|func(?: \\([^)]*\\))?|fn|def|class|interface|type|struct|enum|trait|const|let|var|val|static|record|protocol|module|namespace|fun";
const DECLARATION = new RegExp(
  `\\b(?:${KEYWORDS})\\s+([A-Za-z_$][\\w$]*)|^[\\s+]*(?:[a-z]+ ){0,3}["']?([A-Za-z_$][\\w$]*)["']?\\??\\s*(?::|=(?!=)|\\(.*\\{\\s*$|\\($)`,
  "g",
);

/**
 * The names that a line of a plan's code seems to declare. Such code is often a fragment, a diff or in a language with
 * no grammar. This errs towards "the plan may make it", which can only lift a finding.
 */
export function declaredNames(line: string): string[] {
  return [...line.slice(0, 500).matchAll(DECLARATION)].map((match) => match[1] ?? match[2] ?? "");
}
