import type { Node } from "web-tree-sitter";
import { shorten } from "../core/text.js";
import { type Capture, closest, DEFINES, lineOf } from "./captures.js";
import { isLocal } from "./imports.js";
import type { Language } from "./languages.js";
import { lastPart, typeName } from "./masks.js";
import type { Definition } from "./types.js";

export const SIGNATURE_LENGTH = 600;
export const TYPE = /^(type|extension)$/;
const STUB =
  /^[\s{=]*(?:[a-z]*("""|''')(?:(?!\1).)*\1\s*)?(?:pass|\.\.\.|(?:todo|unimplemented)!.*|TODO\(.*|return [^;]{0,40}not (?:yet )?implemented[^;]{0,9}|(?:raise|throw|panic|fatalError)\b.*(?:UnsupportedOperation|not.?(?:yet.?)?implemented|unimplemented|todo\b).*)?[\s;}]*$/i;
/** Such a body is a stub only with a comment that says so. */
const RETURNS_NOTHING = /^[\s{]*return(?: (?:null|nil|None|undefined|false|0|""|''|\[\]|\{\}))?[\s;}]*$/i;
const LONGEST_STUB = 2000;

export const tidy = (text: string) => text.replace(/\s+/g, " ").trim();

/** Whether an `inner` capture lies between this one and the closest `outer`. */
export const isWithin = (capture: Capture, inner: RegExp, outer: RegExp) =>
  (closest(capture, inner)?.start ?? -1) > (closest(capture, outer)?.start ?? -1);

/** Gives a function that reads the definition of one capture. `made` has those that were read before it. */
export function definitionReader(
  code: string,
  language: Language,
  made: Map<Capture | undefined, Definition>,
  gaps: number[],
) {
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
    const name = nameOf(nameNode);
    const isOwned = role === "member" || inType || !local;
    const enclosing = isOwned ? around?.name : undefined;
    const owner = receiver ? lastPart(typeName(receiver.text)) : enclosing;
    const isField = role === "member" || (role === "variable" && inType);
    const kind = (isField ? "field" : role === "extension" ? "type" : role) as Definition["kind"];

    const value = part("value") ?? part("right");
    const body = part("body") ?? (kind === "function" ? value?.childForFieldName("body") : undefined);
    const end = (body ?? (kind === "type" ? undefined : value))?.startIndex ?? capture.end;
    const signature = signatureOf(code, capture, nameNode, end);
    const isMarked = owner === undefined ? !marksExports || parent?.role === "export" : around?.exported !== false;
    // In `const log: Logger = (text) => …`, it is the declared type that says what a call takes and gives.
    const isWritten = kind === "function" && !(value && part("type"));
    const mayBeStub = kind === "function" && name !== "constructor";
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
      stub: (mayBeStub && body && isStub(code, body, node)) || undefined,
    };
  };
}

/** Without its quotes, its `#` or the names that qualify it. */
const nameOf = ({ text }: Node): string =>
  /^["']/.test(text) ? text.slice(1, -1) : lastPart(typeName(text.replace("#", "")));

/** On one line, from the line of the name up to `end`. */
function signatureOf(code: string, capture: Capture, name: Node, end: number): string {
  const start = Math.max(capture.start, name.startIndex - name.startPosition.column);
  return tidy(code.slice(start, Math.min(end, start + 10 * SIGNATURE_LENGTH)))
    .replace(/(?<=[([{<]) |[,;]? ?(?=[)\]}])| ?(?:=>|:=|[=:;]) ?$/g, "")
    .trim();
}

/** `code` has no comments, and the text of `whole` has them. */
function isStub(code: string, body: Node, whole: Node): boolean {
  if (body.endIndex - body.startIndex >= LONGEST_STUB) return false;
  const content = tidy(code.slice(body.startIndex, body.endIndex));
  return STUB.test(content) || (RETURNS_NOTHING.test(content) && /\b(?:TODO|FIXME)\b/.test(whole.text));
}

export const listOf = ({ part }: Capture) => part("parameters") ?? part("value")?.childForFieldName("parameters");

function returnedBy({ part }: Capture): string | undefined {
  const written = (part("return_type") ?? part("result") ?? part("type"))?.text ?? "";
  return /^[:(\s*&]*((?:\w+\.)?[A-Z]\w*)(?:, error\))?$/.exec(written)?.[1];
}
