import { typeName } from "../../../code/masks.js";
import type { Call, Keys, Parameter } from "../../../code/types.js";
import { count } from "../../../core/text.js";
import { type Defined, siteReceipt } from "../../../world/code.js";
import type { Diagnostic, RuleContext } from "../../rule.js";
import { intentOf } from "./intent.js";
import type { Meaning } from "./meaning.js";
import { checkMember } from "./member.js";
import { claimAt, offer, type ParsedSample } from "./samples.js";

/** That a call fits one of a function's overloads. `throughType` if it is written as `Cart::total(&cart)`. */
export async function checkArguments(
  context: RuleContext,
  sample: ParsedSample,
  call: Call,
  { meant: overloads, sure }: Meaning,
  throughType: boolean,
): Promise<Diagnostic[]> {
  const intent = intentOf(context);
  const misfits = overloads.map((each) => misfit(call, each, throughType && each.receiver === true));
  const target = overloads[Math.max(0, misfits.indexOf(undefined))] as Defined;
  const receipts = [{ ...siteReceipt(target), excerpt: target.signature }];
  const [wrong] = misfits;
  if (wrong && misfits.every(Boolean)) {
    const { key, message, correction } = wrong;
    if ((await intent.reshapes(target)) || (key && (await intent.adds(key.name, [target.path])))) return [];
    const witness = sure && !intent.mayExtend(target, key?.name ?? call.name) ? "closed-set" : undefined;
    const say = claimAt(context, sample, key?.name ?? call.name, key?.line ?? call.line);
    return say("REFUTED", message, receipts, { witness, class: "type", correction });
  }

  const isOverloaded = overloads.some(({ line }) => line !== target.line);
  const objects = call.arguments.map(async ({ object }, index) =>
    object && !isOverloaded
      ? checkKeys(context, sample, { meant: await optionsOf(context, target, index), sure }, object)
      : [],
  );
  const keys = (await Promise.all(objects)).flat();
  if (keys.length > 0) return (await intent.reshapes(target)) ? [] : keys;
  if (call.open || call.element || !sure) return [];
  const say = claimAt(context, sample, call.name, call.line);
  return say("CONFIRMED", `${call.name} takes as many arguments as the call gives it.`, receipts);
}

/** The one type that a TypeScript function declares for a parameter. */
async function optionsOf({ world: { code } }: RuleContext, target: Defined, index: number): Promise<Defined[]> {
  const written = target.parameters?.[index]?.type?.replace(/^(?:Partial|Readonly|Required)<(.*)>$/, "$1") ?? "";
  const [file] = /^[\w$.]+(?:<[^|&]*>)?$/.test(written) ? await code.outlines(target.path) : [];
  return file?.language.id === "typescript" ? code.resolve(file, typeName(written)) : [];
}

/** Why a call cannot be one of this function. */
function misfit(call: Call, { parameters = [], path, signature }: Defined, passesReceiver: boolean) {
  const named = parameters.filter(({ rest }) => !rest);
  const takes = (rest: Parameter["rest"]) => parameters.some((each) => each.rest === rest);
  const key = takes("keyword") ? undefined : call.keys.find(({ name }) => !named.some((each) => each.name === name));
  if (key) {
    const { hint, correction } = offer(
      key.name,
      named.map(({ name }) => name),
    );
    return { key, correction, message: `${call.name} has no parameter ${key.name}.${hint}` };
  }
  // JavaScript takes any number of arguments, and a class method in Python gets its class without being passed it.
  if (call.open || call.element || /\.[cm]?jsx?$/.test(path) || /^get /.test(signature)) return undefined;
  const given = call.arguments.length - Number(passesReceiver && !/\(cls\b/.test(signature));
  if (given > named.length && !takes("positional")) {
    return {
      message: `${call.name} takes ${named.length > 0 ? `at most ${count(named.length, "argument")}` : "no arguments"}, and the call gives it ${given}.`,
    };
  }
  // In Go, one call may give several values.
  const isSpread = path.endsWith(".go") && given === 1 && call.arguments[0]?.text.endsWith(")");
  const missing = named
    .slice(Math.max(0, given))
    .filter(
      ({ name, optional, type }) => !optional && type !== "void" && !call.keys.some((each) => each.name === name),
    );
  const list = missing.map(({ name, type }) => name || type).join(", ");
  return missing.length > 0 && !isSpread
    ? { message: `${call.name} also needs ${list}, which the call leaves out.` }
    : undefined;
}

/** That a type has each key of an object, a struct or a call that builds it. */
export async function checkKeys(context: RuleContext, sample: ParsedSample, type: Meaning, { keys }: Keys) {
  const checks = keys
    .filter(({ name }) => /^[\w$]+$/.test(name))
    .map((key) => checkMember(context, sample, type, key, key.name));
  return (await Promise.all(checks)).flat().filter(({ status }) => status === "REFUTED");
}
