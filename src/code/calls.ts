import type { Node } from "web-tree-sitter";
import { type Capture, lineOf } from "./captures.js";
import { blank } from "./masks.js";
import type { Call, Keys, Outline } from "./types.js";

type Argument = Call["arguments"][number];

const CALLEE = /^(?:new\s+)?(?:([\s\S]*?)\s*(?:[?!]?\.|::))?([\w$]+)\s*(?:(?:::)?<[\s\S]*>)?\s*$/;
const ELISION = /^(?:\.\.\.|…)$/;

/** The calls and literals of a snippet. A comment or an error among the arguments may stand for more of them. */
export function readCalls(captures: Capture[], text: string, { comments }: Pick<Outline, "comments">): Call[] {
  const code = blank(text, comments);
  const calls: Call[] = [];
  const made = new Map<Capture | undefined, Keys>();
  const argumentAt = new Map<number, Argument>();

  for (const capture of captures) {
    const { role, node, parent, part, start, end } = capture;
    const around = made.get(parent);
    const list = role === "call" ? part("arguments") : (part("body") ?? node);
    const isElided = node.hasError || text.slice(start, end) !== code.slice(start, end);
    if (role === "key") {
      around?.keys.push({ name: node.text.replace(/^["']|["']$/g, ""), line: lineOf(node) });
      if (around && node.text.startsWith("[")) around.open = true;
    } else if (role === "spread") {
      if (around) around.open = true;
    } else if (role === "object") {
      // The object of a typed variable is the literal's own body.
      const isBody = parent?.role === "literal" && parent.part("body")?.id === node.id;
      const object = (isBody && around) || { keys: [], open: isElided };
      made.set(capture, object);
      const argument = argumentAt.get(start);
      if (argument?.text.length === end - start) argument.object = object;
    } else if (role === "element") {
      const [name = "", object] = [part("name")?.text, { keys: [] }];
      made.set(capture, object);
      if (/^[A-Z]/.test(name))
        calls.push({ name, line: lineOf(node), arguments: [{ text: "", object }], keys: [], element: true });
    } else if (list) {
      const callee = role === "call" ? code.slice(start, list.startIndex) : (part("name")?.text ?? "");
      const [, receiver, name] = (callee.length < 300 && CALLEE.exec(callee)) || [];
      if (!name) continue;
      const given = role === "call" && code[list.startIndex] === "(" ? list.namedChildren : [];
      const positional = positionalArguments(given, code);
      for (const [at, argument] of positional) argumentAt.set(at, argument);
      const values = positional.map(([, argument]) => argument);
      // A generator or a template is one argument with no list around it.
      const isList = role === "literal" || /argument/.test(list.type);
      const isHead = isMethodHead(code, capture);
      const open = !isList || isHead || isElided || values.some((each) => ELISION.test(each.text));
      const line = lineOf(list);
      const call: Call = {
        name,
        receiver,
        line,
        arguments: values,
        keys: [],
        open,
        head: isHead,
        literal: role === "literal",
      };
      made.set(capture, call);
      calls.push(call);
    }
  }
  return calls;
}

/** Each with the offset at which it starts. */
function positionalArguments(given: (Node | null)[], code: string): [number, Argument][] {
  return given.flatMap((child): [number, Argument][] => {
    if (!child || child.type === "keyword_argument") return [];
    const text = code.slice(child.startIndex, child.endIndex);
    return text.trim() === "" ? [] : [[child.startIndex, { text }]];
  });
}

/** Out of its class, the head of a method parses as a call. */
const isMethodHead = (code: string, { start, end }: Capture): boolean =>
  /^ *(?:\{|: *\w|=>)/.test(code.slice(end, end + 9)) &&
  /(?:^|\n)[\w ]*$/.test(code.slice(Math.max(0, start - 40), start));
