import type { Call } from "../../../code/types.js";
import { foundValue } from "../../../core/answer.js";
import { isDefined } from "../../../world/code/names.js";
import { wordPattern } from "../../../world/code/sources.js";
import type { Diagnostic, RuleContext } from "../../rule.js";
import { checkExport } from "./export.js";
import { intentOf } from "./intent.js";
import { meaningOf } from "./meaning.js";
import { checkMember } from "./member.js";
import { checkModule } from "./module.js";
import { lineHolding, mayFail, type ParsedSample } from "./samples.js";

const MOCKS_MODULE = /^(?:vi|jest)\.(?:mock|doMock|importActual|requireActual)$/;
const PATCHES_PATH = /^(?:(?:unittest\.)?mock\.|mocker\.)?patch$|^monkeypatch\.(?:setattr|delattr)$/;
const PATCHES_MEMBER = /^(?:vi|jest)\.spyOn$|\bpatch\.object$|^monkeypatch\.setattr$/;
/** Arguments by which a test says that its target need not be there. */
const LENIENT = /^(?:create|raising|virtual)$/;
/** `patch` lets a test replace a builtin in any module. */
const BUILTINS = /^(?:open|print|input|id|exit|__\w+__)$/;

const unquoted = (text = "") => /^["']([\w@~#$./-]+)["']$/.exec(text)?.[1];

/** That what a test replaces by name is there. */
export async function checkTarget(context: RuleContext, sample: ParsedSample, call: Call): Promise<Diagnostic[]> {
  const callee = [call.receiver ?? [], call.name].flat().join(".");
  const [first = "", second] = call.arguments.map(({ text }) => text);
  const target = unquoted(first) ?? unquoted(second);
  const keys = [call, ...call.arguments.flatMap(({ object }) => object ?? [])].flatMap((each) => each.keys);
  if (!target || keys.some(({ name }) => LENIENT.test(name)) || mayFail(context, call.line)) return [];
  const line = lineHolding(context, target, call.line, sample.endLine);

  if (!unquoted(first)) {
    if (!PATCHES_MEMBER.test(callee)) return [];
    const type = await meaningOf(context, sample, first.replace(/\.prototype$/, ""));
    return checkMember(context, sample, type, { name: target, line }, target);
  }
  if (MOCKS_MODULE.test(callee)) return checkModule(context, sample, target, line);
  return PATCHES_PATH.test(callee) && /^\w+(?:\.\w+)+$/.test(target) ? checkDotted(context, sample, target, line) : [];
}

/** `shop.cart.Cart.total`: the longest start that is a module, the name after it, and that name's member. */
async function checkDotted(context: RuleContext, sample: ParsedSample, target: string, line: number) {
  const { code } = context.world;
  const { scope } = sample;
  const parts = target.split(".");
  for (let length = parts.length - 1; length > 0; length--) {
    const module = parts.slice(0, length).join(".");
    const [name = "", member, deeper] = parts.slice(length);
    const answer = await code.module(scope.path, module, scope.language);
    if (answer.outcome === "absent") continue;
    if (answer.outcome === "unavailable" || BUILTINS.test(name)) return [];

    const offered = foundValue(await code.imported(scope, module, name));
    if (offered && member) {
      const meant = isDefined(offered) && !deeper ? [offered] : [];
      return checkMember(context, sample, { meant, sure: true }, { name: member, line }, target);
    }
    // A module that the plan edits may come to import anything that the plan names.
    const intent = intentOf(context);
    const isNamed = (text: string) => !text.includes(module) && wordPattern(name).test(text);
    if (!offered && intent.edits(answer.value) && intent.plans.some(({ lines }) => lines.some(isNamed))) return [];
    return checkExport(context, sample, { module, files: answer.value }, { name, line }, target);
  }
  return [];
}
