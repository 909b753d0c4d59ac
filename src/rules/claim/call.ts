import type { Call } from "../../code/types.js";
import { uniqueBy } from "../../core/collections.js";
import { codeOf, lineAt } from "../../world/code/sources.js";
import type { Diagnostic, Rule, RuleContext } from "../rule.js";
import { checkArguments, checkKeys } from "./code/arguments.js";
import { type Meaning, meaningOf, typeOfReceiver } from "./code/meaning.js";
import { checkMember } from "./code/member.js";
import { mayFail, merged, type ParsedSample, parseSamples } from "./code/samples.js";

/** `Level::Info`, `cart.total` or `self.cart.total`, and whether it is assigned to. */
const MEMBER_USE = /(?<![\w$.:@])((?:self\.|this\.)?[\w$]*[a-z][\w$]*|[a-z])(\??\.|::)([A-Za-z_$][\w$]*)( *=[^=>])?/g;
const CONSTRUCTORS = /^(?:constructor|__init__|__new__)$/;

export const callRule: Rule = {
  id: "claim/call",
  manual: {
    checks:
      "A call of the repository's own code fits its parameters: the number of arguments, its keywords, and the keys of an options object, a struct or a JSX element. A member that the code takes from one of our types, or from a variable that it declares with one, is there. A call with `...` or a comment among its arguments claims nothing, nor does one of a function that the plan changes. The witness is a list of parameters or members that was read whole.",
    wrong: "`late_fee(loan, max_cents=200)`",
    sound: "`late_fee(loan, cap_cents=200)`",
  },
  async check(context) {
    const samples = await parseSamples(context, ({ span, text }) => !span && /[(.{:<]/.test(text));
    const checks = samples.flatMap((sample) => [
      ...sample.scope.outline.calls.map((call) => checkCall(context, sample, call)),
      ...checkMemberUses(context, sample),
    ]);
    return merged((await Promise.all(checks)).flat());
  },
};

function checkMemberUses(context: RuleContext, sample: ParsedSample): Promise<Diagnostic[]>[] {
  const code = codeOf(sample.scope);
  const uses = [...code.matchAll(MEMBER_USE)];
  const own = new Set([
    ...uses.flatMap(([, , , name, assigned]) => (assigned ? name : [])),
    ...sample.scope.outline.definitions.flatMap(({ name, local }) => (local ? [] : name)),
    // In Kotlin, an import may bring an extension.
    ...sample.scope.outline.imports.flatMap(({ names }) => names.map(({ name }) => name)),
  ]);
  return uniqueBy(uses, ([written]) => written).map(async ({ 0: written, 1: receiver = "", 3: name = "", index }) => {
    const line = sample.line + lineAt(code, index) - 1;
    if (own.has(name) || mayFail(context, line)) return [];
    const type = await typeOfReceiver(context, sample, receiver, index);
    if (/^[A-Z]/.test(receiver)) return checkMember(context, sample, type, { name, line }, written);
    // A list of every field that a snippet reads would bury the claims that matter.
    return (await checkMember(context, sample, type, { name, line }, name)).filter(
      ({ status }) => status !== "CONFIRMED",
    );
  });
}

async function checkCall(context: RuleContext, sample: ParsedSample, call: Call): Promise<Diagnostic[]> {
  const { name, receiver, line } = call;
  const { language } = sample.scope;
  if (call.head || mayFail(context, line)) return [];
  const written = [receiver ?? [], name].flat().join(language.id === "rust" ? "::" : ".");
  const named = await meaningOf(context, sample, written);
  const isMethod = named.meant.length === 0 && receiver !== undefined;
  const callee = isMethod ? await methodsOf(context, sample, call, receiver) : named;

  let { meant } = callee;
  const [first] = meant;
  if (first?.kind === "type" && !call.element) {
    const { members, open } = await context.world.code.members(first);
    const constructors = members.filter(
      (each) => each.kind === "function" && (CONSTRUCTORS.test(each.name) || each.name === first.name),
    );
    if (call.literal || (constructors.length === 0 && language.id === "python"))
      return checkKeys(context, sample, callee, call);
    // A decorator or an unread base may write the constructor, and a record has one that is not written.
    meant = open || /\brecord\b/.test(first.signature) ? [] : constructors.filter(({ owner }) => owner === first.name);
  }
  const isKnown =
    meant.length > 0 && meant.every(({ kind, open, parameters }) => kind === "function" && !open && parameters);
  if (call.literal || !isKnown) return [];
  // In Rust, `Mock.verify()` calls it on the one value of a type with no fields.
  const throughType = isMethod && /^[A-Z]/.test(receiver) && sample.text.includes(written);
  return checkArguments(context, sample, call, { ...callee, meant }, throughType);
}

async function methodsOf(context: RuleContext, sample: ParsedSample, call: Call, receiver: string): Promise<Meaning> {
  const code = codeOf(sample.scope);
  const lineEnd = code.split("\n", call.line - sample.line + 1).join("\n").length;
  const offset = code.lastIndexOf(receiver, lineEnd);
  const { meant, sure } = await typeOfReceiver(context, sample, receiver, offset);
  const [type] = meant;
  // A test may put a mock in the method's place.
  if (!type || code.includes(`.${call.name} = `)) return { meant: [], sure };
  const { members, open } = await context.world.code.members(type);
  // A base that was not read may have overloads.
  const mayHaveMore = open && sample.scope.language.id === "java";
  return { meant: mayHaveMore ? [] : members.filter(({ name }) => name === call.name), sure };
}
