import { lastPart } from "../../code/masks.js";
import type { Import } from "../../code/types.js";
import { foundValue } from "../../core/answer.js";
import { uniqueBy } from "../../core/collections.js";
import { escapeRegExp } from "../../core/text.js";
import { aliasOf } from "../../world/code/names.js";
import { codeOf, lineAt, wordPattern } from "../../world/code/sources.js";
import type { Diagnostic, Rule, RuleContext } from "../rule.js";
import { checkExport } from "./code/export.js";
import { intentOf } from "./code/intent.js";
import { checkModule, isRelative } from "./code/module.js";
import { mayFail, merged, type ParsedSample, parseSamples } from "./code/samples.js";

const MOCKS = /^(?:vi|jest)\.(?:mock|doMock|importActual|requireActual)$/;
const PATCHES = /^(?:(?:unittest\.)?mock\.|mocker\.)?patch$|^monkeypatch\.(?:setattr|delattr)$/;
/** Arguments by which a test says that its target need not be there. */
const LENIENT = /^(?:create|raising|virtual)$/;
/** `patch` lets a test replace a builtin in any module. */
const BUILTINS = /^(?:open|print|input|id|exit|__\w+__)$/;

export const importRule: Rule = {
  id: "claim/import",
  manual: {
    checks:
      "An import of the repository's own code, in a code block or a span, finds its module and its names. So does the target of `patch`, `monkeypatch.setattr`, `vi.mock` and `jest.mock`. What the plan or a sibling adds is no mistake. The witness is a folder or a module that was read whole, or an earlier step that deletes the module.",
    wrong: '`import { round } from "./money.js"`, where that file does not export it',
    sound: '`import { scale } from "./money.js"`',
  },
  async check(context) {
    const samples = await parseSamples(context, ({ text }) =>
      /\b(?:import|use|require|patch|mock|setattr|from)\b/.test(text),
    );
    const checks = samples.flatMap((sample) => [
      ...sample.scope.outline.imports
        .filter(({ module }) => module !== "")
        .map((each) => checkImport(context, sample, each)),
      ...checkTargets(context, sample),
    ]);
    return merged((await Promise.all(checks)).flat());
  },
};

async function checkImport(context: RuleContext, sample: ParsedSample, entry: Import): Promise<Diagnostic[]> {
  const { scope } = sample;
  if (mayFail(context, entry.line)) return [];
  const alias = aliasOf(entry, scope.language);
  const code = codeOf(scope);
  // A name reached through the module, as in `retry.Backoff`, unless a variable hides the module.
  const isHidden =
    alias &&
    new RegExp(`(?<![\\w.])${escapeRegExp(alias)}(?:, *\\w+)* *(?::?=|:| +[*\\w[])`).test(
      code.replace(/^\s*import\b.*/gm, ""),
    );
  const reached =
    alias && !isHidden && !entry.exported
      ? [...code.matchAll(new RegExp(`(?<![\\w$.])${escapeRegExp(alias)}\\.([\\w$]+)\\b(?! *=[^=])`, "g"))]
      : [];
  const names = [
    ...entry.names,
    ...reached.map(({ 1: name = "", index }) => ({ name, line: sample.line + lineAt(code, index) - 1 })),
  ];
  const { module } = entry;
  const files = foundValue(await context.world.code.module(scope.path, module, scope.language));
  const claims = await checkModule(context, sample, module, lineHolding(context, module, entry.line, entry.endLine));
  // In a sentence that names no file, a relative import may start from anywhere.
  const isGuess = isRelative(module) && sample.span && !sample.placed;
  if (!files || names.length === 0 || claims.some(({ status }) => status !== "CONFIRMED")) return claims;
  const checks = uniqueBy(isGuess ? [] : names, ({ name }) => name)
    .filter(({ name, line }) => !BUILTINS.test(name) && !mayFail(context, line))
    .map((taken) => checkExport(context, sample, { module, files }, taken));
  return (await Promise.all(checks)).flat();
}

const lineHolding = ({ plan }: RuleContext, text: string, from: number, to: number) =>
  from +
  Math.max(
    0,
    plan.lines.slice(from - 1, to).findIndex((line) => line.includes(text)),
  );

/** What a test replaces by name. */
function checkTargets(context: RuleContext, sample: ParsedSample): Promise<Diagnostic[]>[] {
  const { code } = context.world;
  const { scope } = sample;
  return scope.outline.calls.map(async (call) => {
    const callee = [call.receiver, call.name].filter(Boolean).join(".");
    const target = /^["']([\w@~#$./-]+)["']$/.exec(call.arguments[0]?.text ?? "")?.[1];
    const keys = [call, ...call.arguments.flatMap(({ object }) => object ?? [])].flatMap((each) => each.keys);
    if (!target || keys.some(({ name }) => LENIENT.test(name))) return [];
    const line = lineHolding(context, target, call.line, sample.endLine);
    if (MOCKS.test(callee)) return checkModule(context, sample, target, line);
    if (!PATCHES.test(callee) || !/^\w+(?:\.\w+)+$/.test(target)) return [];

    // The longest start that is a module, and the name after it.
    const parts = target.split(".");
    for (let length = parts.length - 1; length > 0; length--) {
      const [module, name = ""] = [parts.slice(0, length).join("."), parts[length]];
      const answer = await code.module(scope.path, module, scope.language);
      if (answer.outcome === "unavailable") return [];
      if (answer.outcome === "absent") continue;
      // A module that the plan edits may come to import anything that the plan names.
      const isImported =
        intentOf(context).edits(answer.value) &&
        intentOf(context).plans.some(({ lines }) =>
          lines.some((text) => !text.includes(module) && wordPattern(name).test(text)),
        );
      const found = await checkExport(context, sample, { module, files: answer.value }, { name, line }, target);
      const isWhole = lastPart(target) === name;
      return BUILTINS.test(name) ? [] : found.filter(({ status }) => (status === "CONFIRMED" ? isWhole : !isImported));
    }
    return [];
  });
}
