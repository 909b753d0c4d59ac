import { uniqueBy } from "../core/collections.js";
import { shorten } from "../core/text.js";
import { saysGenerated } from "../repo/file-kinds.js";
import { type Capture, closest, DEFINES, lineOf } from "./captures.js";
import { definitionReader, isWithin, listOf, SIGNATURE_LENGTH, TYPE, tidy } from "./definition.js";
import { readImports } from "./imports.js";
import type { Language } from "./languages.js";
import { blank, typeName } from "./masks.js";
import type { Definition, Match, Outline, Parameter } from "./types.js";

const BODILESS = /abstract|overload|\.(group|callback)\b|hookspec|Pointcut|Test\b/;
const quoted = (text: string) => `\`${shorten(tidy(text.split("\n", 1)[0] ?? "").replaceAll("`", "'"), 60)}\``;

/** Puts a file's captures together. It knows the vocabulary, and no language. */
export function assemble(
  captures: Capture[],
  text: string,
  language: Language,
  gaps: number[],
): Omit<Outline, "calls" | "broken"> {
  const rangesOf = (wanted: string) =>
    captures.flatMap(({ role, start, end }) => (role === wanted ? [start, end] : []));
  const comments = rangesOf("comment");
  const code = blank(text, comments);
  const made = new Map<Capture | undefined, Definition>();
  const matches = new Map<Capture | undefined, Match>();
  const header = text.slice(0, code.search(/\S|$/));
  let open = saysGenerated(header) ? "it is generated" : undefined;

  const define = definitionReader(code, language, made, gaps);
  for (const capture of captures) {
    const { role, node, parent } = capture;
    if (DEFINES.test(role)) {
      const definition = define(capture);
      if (definition) made.set(capture, definition);
    } else if (/^(parameter|receiver)/.test(role)) addParameter(capture, code, made);
    else if (role === "base") {
      const type = made.get(closest(capture, TYPE));
      if (type && !isWithin(capture, /^scope$/, TYPE)) type.bases = [...(type.bases ?? []), typeName(node.text)];
    } else if (role === "open" || role === "open.body") {
      const type = made.get(closest(capture, TYPE));
      const why = `it has ${quoted(node.text)}`;
      if (role === "open.body" && isWithin(capture, /^(function|scope|parameter)/, TYPE)) continue;
      const inTests = /^tests?$/.test(made.get(closest(capture, /^module$/))?.name ?? "");
      if (type) type.open ??= why;
      else if (role === "open" && !inTests) open ??= why;
    } else if (role === "match") matches.set(capture, { line: lineOf(node), cases: [] });
    else if (role === "match.case") matches.get(parent)?.cases.push(shorten(tidy(node.text), SIGNATURE_LENGTH));
    else if (role === "match.default") matches.delete(parent);
  }
  decorate(captures, made);

  const all = [...made].map(([capture, definition]) => ({ role: capture?.role, definition }));
  // An assignment to a name that is already defined defines nothing new.
  const key = ({ role, definition }: (typeof all)[number]) =>
    definition.local || !/field|member|variable/.test(role ?? "")
      ? definition
      : `${definition.owner} ${definition.name}`;
  return {
    definitions: uniqueBy(all, key).flatMap(({ role, definition }) => (role === "extension" ? [] : definition)),
    extensions: all.flatMap(({ role, definition: { name, line, bases, open } }) =>
      role === "extension" ? { name, line, bases, open } : [],
    ),
    imports: readImports(captures, code),
    matches: [...matches.values()],
    comments,
    strings: rangesOf("string"),
    open,
  };
}

function addParameter(capture: Capture, code: string, made: Map<Capture | undefined, Definition>): void {
  const { role, node, part } = capture;
  const holder = closest(capture, /^(function|parameter|receiver)/);
  const definition = made.get(holder);
  const list = holder && definition?.parameters && listOf(holder);
  if (!list || capture.start < list.startIndex || capture.end > list.endIndex) return;
  if (role === "receiver" && definition.owner) {
    definition.receiver = true;
    return;
  }
  const type = part("type");
  const name = /^(?:mut |[.*&\s])*([\w$]+)/.exec((part("name") ?? part("pattern") ?? node).text)?.[1] ?? "";
  const rests: Record<string, Parameter["rest"]> = { "parameter.rest": "positional", "parameter.keywords": "keyword" };
  definition.parameters?.push({
    name,
    type: type && shorten(tidy(code.slice(type.startIndex, type.endIndex)).replace(/^: ?/, ""), SIGNATURE_LENGTH),
    optional: role === "parameter.optional" || undefined,
    rest: rests[role],
  });
}

/** Grammars put a decorator before a definition or inside it, but always before its name. */
function decorate(captures: Capture[], made: Map<Capture | undefined, Definition>): void {
  const decorators = captures.filter(({ role }) => role === "decorator");
  if (decorators.length === 0) return;
  const names = [...made].map(([capture, definition]) => ({ at: capture?.part("name")?.startIndex ?? 0, definition }));
  names.sort((a, b) => a.at - b.at);
  let next = 0;
  for (const { node, end } of decorators) {
    while ((names[next]?.at ?? end) < end) next++;
    const definition = names[next]?.definition;
    if (definition) definition.open ??= `it has ${quoted(node.text)}`;
    // With these, a function does its job by its signature alone.
    if (definition && BODILESS.test(node.text)) definition.stub = undefined;
  }
}
