import { type Capture, closest, lineOf } from "./captures.js";
import type { Import } from "./types.js";

export const isLocal = (capture: Capture): boolean => closest(capture, /^(function|scope)$/) !== undefined;

/** `code` is the text without its comments. */
export function readImports(captures: Capture[], code: string): Import[] {
  const imports: Import[] = [];
  const made = new Map<Capture | undefined, Import>();
  for (const capture of captures) {
    const { role, node, parent, part } = capture;
    const around = made.get(parent);
    if (role === "import" || role === "export.default") {
      const common = {
        line: lineOf(node),
        endLine: node.endPosition.row + 1,
        exported: parent?.role === "export" && !closest(parent, /^module$/),
        local: isLocal(capture) || closest(capture, /^module$/) !== undefined,
      };
      const path = part("tree");
      const source = part("source")?.text ?? "";
      const entry: Import = { ...common, module: /["'`](.*)["'`]/.exec(source)?.[1] ?? source, names: [] };
      if (role === "export.default") {
        const name = /^\s*(?:(?:async|abstract|function|class)\b[\s*]*)*([\w$]*)/.exec(code.slice(capture.end))?.[1];
        entry.names.push({ name: name ?? "", as: "default", line: entry.line });
      } else entry.alias = part("alias")?.text;
      made.set(capture, entry);
      imports.push(...(path ? expand(code.slice(path.startIndex, path.endIndex), lineOf(path), entry) : [entry]));
    } else if (around) {
      const name = part("name") ?? node;
      const line = lineOf(name);
      const isWhole = role === "import.alias" || (role === "variable" && name.id === parent?.part("name")?.id);
      if (isWhole) around.alias = name.text;
      else if (role === "import.all") around.all = true;
      else if (role === "import.default") around.names.push({ name: "default", as: name.text, line });
      else if (role === "import.name") around.names.push({ name: name.text, as: part("alias")?.text, line });
      else if (role === "variable") {
        const key = /([\w$]+)\s*:\s*$/.exec(code.slice(capture.start, name.startIndex))?.[1];
        around.names.push({ name: key ?? name.text, as: key && name.text, line });
      }
    }
  }
  return imports;
}

/** One import for each leaf of a path such as `a::{b, c::{self, d as e}}` or `import a.b.*;`. */
function expand(path: string, firstLine: number, common: Import): Import[] {
  const separator = path.includes("::") ? "::" : ".";
  const imports: Import[] = [];
  const prefixes: string[][] = [[]];
  let words: string[] = [];
  let [line, wordLine] = [firstLine, firstLine];
  for (const [token] of `${path.replace(/^import\s+(static\b)?/, (start) => start.replace(/\S/g, " "))},`.matchAll(
    /[\w$#]+|[*{},\n]/g,
  )) {
    if (token === "\n") line++;
    else if (!"{},".includes(token)) [words, wordLine] = [[...words, token], line];
    else {
      const as = words.at(-2) === "as" ? words.splice(-2)[1] : undefined;
      const whole = [...(prefixes.at(-1) ?? []), ...words];
      if (token === "{") prefixes.push(whole);
      else if (words.length > 0) {
        if (whole.at(-1) === "self") whole.pop();
        const name = whole.pop() ?? "";
        const module = whole.join(separator);
        if (name === "*") imports.push({ ...common, module, all: true });
        else if (module === "") imports.push({ ...common, module: name, alias: as ?? name });
        else imports.push({ ...common, module, names: [{ name, as, line: wordLine }] });
      }
      if (token === "}") prefixes.pop();
      words = [];
    }
  }
  return imports;
}
