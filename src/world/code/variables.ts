import { foundValue } from "../../core/answer.js";
import { uniqueBy } from "../../core/collections.js";
import { escapeRegExp } from "../../core/text.js";
import type { Defined } from "../code.js";
import { member } from "./members.js";
import type { Names } from "./names.js";

const TYPE = String.raw`((?:\w+\.)*[A-Z][\w$]*)`;
const LONGEST_CALL = 2000;

/** Where a variable gets its type: the name of a type or a function, or a type's member as in `Cart::new()`. */
export interface Binding {
  written: string;
  member?: string;
}

/**
 * What the code says of the variable that is used at an offset: `x: T`, `T x`, `x *T`, `x = new T()` or `x := f()`. A
 * field, as in `self.x`, has the type on which all its bindings agree.
 */
export function bindingOf(code: string, variable: string, offset: number, isField: boolean): Binding | undefined {
  const name = String.raw`(?<![\w$${isField ? "" : "."}])${escapeRegExp(variable)}(?![\w$])`;
  const forms = [
    String.raw`${name}[?!]?: *(?:&(?:mut )?)?${TYPE}(?=(?:<[^<>]*>)?(?:\?| \| (?:None|null|undefined))? *(?:[,;=)}\n]|$))`,
    String.raw`(?<![\w$.])${TYPE}\??(?:<[^<>]*>)? +${name}(?= *[=;,):])`,
    String.raw`${name} +\*?${TYPE}(?= *[,)\n])`,
    String.raw`${name}(?<!, *\w+)(?:, *(?:err|_) *:| *:?)= *(?:new +|&)?(?<callee>[\w$]+(?:(?:\.|::)[\w$]+)*) *[({]`,
    // Any other binding hides the earlier ones: an assignment, a loop, a pattern, a parameter with no type.
    String.raw`${name}(?: *:(?!:)| in | of | *->|=(?!=)|[\w ,:]{0,80}[)\]}]* (?::?=(?!=)|in |of ))`,
    String.raw`\bas +${name}|${name}(?<=(?:\bdef |\bfunction\b|\blambda |\|)[^\n]{0,200})(?= *[,)|])`,
  ];
  const all = [...code.matchAll(new RegExp(forms.join("|"), "g"))];
  const match = isField ? agreed(all) : inScope(code, all, offset);
  const written = match && writtenIn(match);
  if (!match || !written) return undefined;
  if (!match.groups?.callee) return { written };
  if (!endsStatement(code, match.index + match[0].length)) return undefined;
  const [, type, taken] = /^((?:.*\W)?[A-Z][\w$]*)(?:\.|::)([\w$]+)$/.exec(written) ?? [];
  return type ? { written: type, member: taken } : { written };
}

const writtenIn = (match: RegExpExecArray) => match.slice(1).find(Boolean);

function agreed(bindings: RegExpExecArray[]): RegExpExecArray | undefined {
  const typed = bindings.filter(writtenIn);
  return uniqueBy(typed, writtenIn).length === 1 ? typed[0] : undefined;
}

/** A declared type outlasts what an inner block assigns. An inferred one does not. */
function inScope(code: string, bindings: RegExpExecArray[], offset: number): RegExpExecArray | undefined {
  const before = bindings.filter(({ index }) => index < offset);
  const nearest = before.findLast(({ index }) => reaches(code, index, offset));
  return nearest?.groups?.callee && nearest !== before.at(-1) ? undefined : nearest;
}

/** Goes by indentation, which a fragment keeps. A parameter belongs to the block under its line. */
function reaches(code: string, from: number, to: number): boolean {
  const start = code.lastIndexOf("\n", from) + 1;
  const depth = code.slice(start).search(/\S/) + Number(/\([^)]*$/.test(code.slice(start, from)));
  const left = new RegExp(String.raw`\n[ \t]{0,${depth - 1}}[^\s){]`);
  return depth === 0 || !left.test(code.slice(from, to + 1));
}

/** Whether nothing follows the bracket that is open at an offset. `Cart().total()` is no cart. */
function endsStatement(code: string, offset: number): boolean {
  const rest = code.slice(offset, offset + LONGEST_CALL);
  let depth = 1;
  for (const { 0: bracket, index } of rest.matchAll(/[(){}]/g)) {
    depth += "({".includes(bracket) ? 1 : -1;
    if (depth === 0) return /^ *(?:;|$|\n(?!\s*\??\.))/.test(rest.slice(index + 1));
  }
  return false;
}

export async function typeOfValue(names: Names, meant: Defined[], name?: string): Promise<Defined[]> {
  const [first] = meant;
  if (!first || meant.some(({ kind, returns }) => kind !== first.kind || returns !== first.returns)) return [];
  if (first.kind === "type" && name === undefined) return meant;
  const maker =
    name === undefined ? first : first.kind === "type" ? foundValue(await member(names, first, name)) : undefined;
  if (!maker?.returns || maker.open) return [];
  if (maker.returns === "Self") return name === undefined ? [] : meant;
  const [file] = await names.sources.outlines([maker.path]);
  return file ? (await names.resolve(file, maker.returns)).filter(({ kind }) => kind === "type") : [];
}
