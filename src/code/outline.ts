import { uniqueBy } from "../core/collections.js";
import { shorten } from "../core/text.js";
import { saysGenerated } from "../repo/file-kinds.js";
import { type Capture, closest, DEFINES, lineOf } from "./captures.js";
import { isLocal, readImports } from "./imports.js";
import type { Language } from "./languages.js";
import { blank, lastPart, typeName } from "./masks.js";
import type { Definition, Match, Outline, Parameter } from "./types.js";

const SIGNATURE_LENGTH = 600;
const TYPE = /^(type|extension)$/;
const BODILESS = /abstract|overload|\.(group|callback)\b|hookspec|Pointcut|Test\b/;
const STUB =
  /^[\s{=]*(?:[a-z]*("""|''')(?:(?!\1).)*\1\s*)?(?:pass|\.\.\.|(?:todo|unimplemented)!.*|TODO\(.*|return [^;]{0,40}not (?:yet )?implemented[^;]{0,9}|(?:raise|throw|panic|fatalError)\b.*(?:UnsupportedOperation|not.?(?:yet.?)?implemented|unimplemented|todo\b).*)?[\s;}]*$/i;
/** Such a body is a stub only with a comment that says so. */
const RETURNS_NOTHING = /^[\s{]*return(?: (?:null|nil|None|undefined|false|0|""|''|\[\]|\{\}))?[\s;}]*$/i;

const isStub = (body: string, withComments: string) =>
  STUB.test(body) || (RETURNS_NOTHING.test(body) && /\b(?:TODO|FIXME)\b/.test(withComments));
const tidy = (text: string) => text.replace(/\s+/g, " ").trim();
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

  const define = definer(code, language, made, gaps);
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

/** Whether an `inner` capture lies between this one and the closest `outer`. */
const isWithin = (capture: Capture, inner: RegExp, outer: RegExp) =>
  (closest(capture, inner)?.start ?? -1) > (closest(capture, outer)?.start ?? -1);

function definer(code: string, language: Language, made: Map<Capture | undefined, Definition>, gaps: number[]) {
  const hidden = new RegExp(language.facts("private")[0] ?? "$^");
  const marksExports = language.facts("exports").length > 0;
  const readsParameters = language.query.includes("@parameter");

  return (capture: Capture): Definition | undefined => {
    const { role, node, parent, part } = capture;
    const nameNode = part("name");
    const holder = closest(capture, role === "member" ? TYPE : DEFINES);
    if (!nameNode || nameNode.isMissing || parent?.role === "import" || (role === "member" && !holder))
      return undefined;

    const around = made.get(holder);
    const inType = holder !== undefined && TYPE.test(holder.role) && !isWithin(capture, /^(scope|parameter)/, TYPE);
    const local = role === "member" || inType ? around?.local : isLocal(capture);
    const receiver = part("owner");
    const written = nameNode.text;
    const name = /^["']/.test(written) ? written.slice(1, -1) : lastPart(typeName(written.replace("#", "")));
    const owner = receiver
      ? lastPart(typeName(receiver.text))
      : role === "member" || inType || !local
        ? around?.name
        : undefined;
    const isField = role === "member" || (role === "variable" && inType);
    const kind = (isField ? "field" : role === "extension" ? "type" : role) as Definition["kind"];

    const value = part("value") ?? part("right");
    const body = part("body") ?? (kind === "function" ? value?.childForFieldName("body") : undefined);
    const end = (body ?? (kind === "type" ? undefined : value))?.startIndex ?? capture.end;
    const start = Math.max(capture.start, nameNode.startIndex - nameNode.startPosition.column);
    const signature = tidy(code.slice(start, Math.min(end, start + 10 * SIGNATURE_LENGTH)))
      .replace(/(?<=[([{<]) |[,;]? ?(?=[)\]}])| ?(?:=>|:=|[=:;]) ?$/g, "")
      .trim();
    const isMarked = owner === undefined ? !marksExports || parent?.role === "export" : around?.exported !== false;
    // In `const log: Logger = (text) => …`, it is the declared type that says what a call takes and gives.
    const isWritten = kind === "function" && !(value && part("type"));
    const content =
      kind === "function" && body && body.endIndex - body.startIndex < 2000
        ? code.slice(body.startIndex, body.endIndex)
        : undefined;
    return {
      name,
      kind,
      owner,
      extension: receiver !== undefined || holder?.role === "extension" || undefined,
      line: lineOf(nameNode),
      endLine: node.endPosition.row + 1,
      local: local || undefined,
      exported:
        role === "extension" || (!local && isMarked && (kind === "case" || !hidden.test(`${name} ${signature}`))),
      signature: shorten(signature, SIGNATURE_LENGTH),
      parameters: isWritten && readsParameters && listOf(capture) ? [] : undefined,
      returns: isWritten && !/\basync\b/.test(signature) ? returnedBy(capture) : undefined,
      open: gaps.some((at) => capture.start <= at && at <= capture.end) ? "part of it could not be parsed" : undefined,
      stub: (content !== undefined && name !== "constructor" && isStub(tidy(content), node.text)) || undefined,
    };
  };
}

const listOf = ({ part }: Capture) => part("parameters") ?? part("value")?.childForFieldName("parameters");

function returnedBy({ part }: Capture): string | undefined {
  const written = (part("return_type") ?? part("result") ?? part("type"))?.text ?? "";
  return /^[:(\s*&]*((?:\w+\.)?[A-Z]\w*)(?:, error\))?$/.exec(written)?.[1];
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
