import { typeName } from "../../code/masks.js";
import type { Call, Keys, Parameter } from "../../code/types.js";
import { foundValue } from "../../core/answer.js";
import { uniqueBy } from "../../core/collections.js";
import { count, escapeRegExp } from "../../core/text.js";
import { samplesOf } from "../../plan/references/samples.js";
import { wordsOfName } from "../../repo/resemblance.js";
import { codeOf, lineAt } from "../../world/code/sources.js";
import { declaredType } from "../../world/code/users.js";
import { type Defined, siteReceipt } from "../../world/code.js";
import type { Diagnostic, Rule, RuleContext } from "../rule.js";
import { intentOf } from "./code/intent.js";
import { checkMember } from "./code/member.js";
import { claimAt, mayFail, merged, offer, type ParsedSample, parseSamples } from "./code/samples.js";

const MEMBER_USE = /(?<![\w$.:"'`/@])([A-Z][\w$]*[a-z][\w$]*)(\.|::)([A-Za-z_$][\w$]*)(?![\w$]| *=[^=>])/g;
const CONSTRUCTORS = /^(?:constructor|__init__)$/;

export const callRule: Rule = {
  id: "claim/call",
  manual: {
    checks:
      "A call of the repository's own code fits its parameters: the number of arguments, its keywords, and the keys of an options object or a struct. A member that the code takes from one of our types is there. A call with `...` or a comment among its arguments claims nothing, nor does one of a function that the plan changes. The witness is a list of parameters or members that was read whole.",
    wrong: "`late_fee(loan, max_cents=200)`",
    sound: "`late_fee(loan, cap_cents=200)`",
  },
  async check(context) {
    const samples = await parseSamples(context, ({ span, text }) => !span && /[(.{:]/.test(text));
    const checks = samples.flatMap((sample) => [
      ...sample.scope.outline.calls.map((call) => checkCall(context, sample, call)),
      ...memberUses(context, sample),
    ]);
    const spans = samplesOf(context.plan).filter(({ language }) => language === "expression");
    for (const span of spans) {
      for (const [subject, type = "", , name = ""] of span.text.matchAll(MEMBER_USE)) {
        checks.push(
          onlyDefinition(context, type).then((types) =>
            checkMember(context, span, types, { name, line: span.line }, subject),
          ),
        );
      }
    }
    return merged((await Promise.all(checks)).flat());
  },
};

/** A name of several words that one file defines is ours, although the code does not show its import. */
async function onlyDefinition({ world }: RuleContext, name: string): Promise<Defined[]> {
  const all = wordsOfName(name).length > 1 ? (foundValue(await world.code.definitions(name)) ?? []) : [];
  return all.every(({ path, owner, local }) => path === all[0]?.path && !owner && !local) ? all : [];
}

/** What a name means in a sample: by its imports, or else by its file's. `sure` is false for a likely meaning. */
async function meaningOf(
  context: RuleContext,
  sample: ParsedSample,
  written: string,
): Promise<{ meant: Defined[]; sure: boolean }> {
  const { code } = context.world;
  const { scope, home, placed } = sample;
  const [head = ""] = written.split(/\.|::/);
  const isImported = scope.outline.imports.some(
    ({ alias, names, module }) =>
      alias === head || module.endsWith(`/${head}`) || names.some(({ name, as }) => (as ?? name) === head),
  );
  const isBound = scope.outline.definitions.some(
    ({ name, parameters }) => name === head || parameters?.some((each) => each.name === head),
  );
  if (isBound || !/^[\w$.:]+$/.test(written)) return { meant: [], sure: false };
  const own = await code.resolve(scope, written);
  if (isImported || own.length > 0) return { meant: own, sure: isImported || placed };
  const [file] = home ? await code.outlines(home) : [];
  const inFile = file ? await code.resolve(file, written) : [];
  if (inFile.length > 0) return { meant: inFile, sure: placed };
  const only = written === head ? await onlyDefinition(context, written) : [];
  return {
    meant: only.filter(
      ({ exported, path }) => exported && scope.language.names.some((name) => path.endsWith(`.${name}`)),
    ),
    sure: false,
  };
}

/** `Level::Info`, and `Cart.empty` whether it is called or not. */
function memberUses(context: RuleContext, sample: ParsedSample): Promise<Diagnostic[]>[] {
  const code = codeOf(sample.scope);
  return uniqueBy(code.matchAll(MEMBER_USE), ([subject]) => subject).map(
    async ({ 0: subject, 1: type = "", 3: name = "", index }) => {
      const line = sample.line + lineAt(code, index) - 1;
      if (mayFail(context, line) || sample.scope.outline.definitions.some((each) => each.name === name)) return [];
      const { meant, sure } = await meaningOf(context, sample, type);
      return checkMember(context, sample, meant, { name, line }, subject, sure);
    },
  );
}

async function checkCall(context: RuleContext, sample: ParsedSample, call: Call): Promise<Diagnostic[]> {
  const { code } = context.world;
  const { name, receiver, line } = call;
  if (call.head || mayFail(context, line)) return [];
  const separator = sample.scope.language.id === "rust" ? "::" : ".";
  let { meant, sure } = await meaningOf(context, sample, receiver ? receiver + separator + name : name);
  let throughType = false;

  const variable = receiver && /^(?:(?:self|this)\.)?([\w$]+)$/.exec(receiver)?.[1];
  if (meant.length === 0 && variable) {
    const text = codeOf(sample.scope);
    const offset = text.split("\n", line - sample.line).join("\n").length + 1;
    throughType = /^[A-Z]/.test(variable);
    const written = throughType ? variable : declaredType(text, variable, offset);
    const owner = written === undefined ? undefined : await meaningOf(context, sample, written);
    const types = owner?.meant.filter(({ kind }) => kind === "type") ?? [];
    const [type] = types;
    if (!type || !owner || new RegExp(`\\.${escapeRegExp(name)} *=[^=]|instanceof|isinstance`).test(text)) return [];
    const method = foundValue(await code.member(type, name));
    if (!method) return throughType ? [] : checkMember(context, sample, types, call, name, owner.sure);
    meant = (await code.members(type)).members.filter((each) => each.name === name);
    // A base that was not read may have overloads.
    if (sample.scope.language.id === "java" && (await code.members(type)).open) return [];
    ({ sure } = owner);
  }

  const [first] = meant;
  if (first?.kind === "type") {
    const { members, open } = await code.members(first);
    const constructors = members.filter(
      (each) => each.kind === "function" && (CONSTRUCTORS.test(each.name) || each.name === first.name),
    );
    if (call.literal || (constructors.length === 0 && sample.scope.language.id === "python"))
      return checkKeys(context, sample, meant, call, sure);
    // A decorator or an unread base may write the constructor.
    meant = open ? [] : constructors.filter(({ owner }) => owner === first.name);
  }
  if (
    call.literal ||
    meant.length === 0 ||
    meant.some(({ kind, open, parameters }) => kind !== "function" || open || !parameters)
  )
    return [];
  return checkArguments(context, sample, call, meant, sure, throughType);
}

async function checkArguments(
  context: RuleContext,
  sample: ParsedSample,
  call: Call,
  overloads: Defined[],
  sure: boolean,
  throughType: boolean,
) {
  const misfits = overloads.map((each) => misfit(call, each, throughType && each.receiver === true));
  const target = overloads[Math.max(0, misfits.indexOf(undefined))] as Defined;
  const [wrong] = misfits;
  const receipts = [{ ...siteReceipt(target), excerpt: target.signature }];
  if (wrong && misfits.every(Boolean)) {
    const intent = intentOf(context);
    if ((await intent.reshapes(target)) || (wrong.key && (await intent.adds(wrong.key.name, [target.path])))) return [];
    const witness = sure && !intent.edits([target.path]) ? "closed-set" : undefined;
    const say = claimAt(context, sample, wrong.key?.name ?? call.name, wrong.key?.line ?? call.line);
    return say("REFUTED", wrong.message, receipts, { witness, class: "type", correction: wrong.correction });
  }

  const { code } = context.world;
  const [file] = overloads.every(({ line }) => line === target.line) ? await code.outlines(target.path) : [];
  const objects = call.arguments.map(async ({ object }, index) => {
    const written = target.parameters?.[index]?.type?.replace(/^(?:Partial|Readonly|Required)<(.*)>$/, "$1") ?? "";
    const isOneType = /^[\w$.]+(?:<[^|&]*>)?$/.test(written);
    const types =
      object && file && isOneType && sample.scope.language.id === "typescript"
        ? await code.resolve(file, typeName(written))
        : [];
    const found = object ? await checkKeys(context, sample, types, object, sure) : [];
    return found.length > 0 && (await intentOf(context).reshapes(target)) ? [] : found;
  });
  const keys = (await Promise.all(objects)).flat();
  if (keys.length > 0 || call.open || !sure) return keys;
  return claimAt(
    context,
    sample,
    call.name,
    call.line,
  )("CONFIRMED", `${call.name} takes as many arguments as the call gives it.`, receipts);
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
  if (call.open || /\.[cm]?jsx?$/.test(path) || /^get /.test(signature)) return undefined;
  const given = call.arguments.length - Number(passesReceiver && !/\(cls\b/.test(signature));
  if (given > named.length && !takes("positional")) {
    return {
      message: `${call.name} takes at most ${count(named.length, "argument")}, and the call gives it ${given}.`,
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

async function checkKeys(context: RuleContext, sample: ParsedSample, types: Defined[], { keys }: Keys, sure: boolean) {
  const checks = keys
    .filter(({ name }) => /^[\w$]+$/.test(name))
    .map((key) => checkMember(context, sample, types, key, key.name, sure));
  return (await Promise.all(checks)).flat().filter(({ status }) => status === "REFUTED");
}
