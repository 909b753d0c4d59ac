import type { Import } from "../../code/types.js";
import { foundValue } from "../../core/answer.js";
import { uniqueBy } from "../../core/collections.js";
import { escapeRegExp } from "../../core/text.js";
import { aliasOf } from "../../world/code/names.js";
import { codeOf, lineAt } from "../../world/code/sources.js";
import type { Diagnostic, Rule, RuleContext } from "../rule.js";
import { checkExport } from "./code/export.js";
import { checkModule, isRelative } from "./code/module.js";
import { lineHolding, mayFail, merged, type ParsedSample, parseSamples } from "./code/samples.js";
import { checkTarget } from "./code/target.js";

export const importRule: Rule = {
  id: "claim/import",
  manual: {
    checks:
      "An import of the repository's own code, in a code block or a span, finds its module and its names. So does the target of `patch`, `patch.object`, `monkeypatch.setattr`, and `mock` and `spyOn` in vitest and jest. What the plan or a sibling adds is no mistake. The witness is a folder or a module that was read whole, or an earlier step that deletes the module.",
    wrong: '`import { round } from "./money.js"`, where that file does not export it',
    sound: '`import { scale } from "./money.js"`',
  },
  async check(context) {
    const samples = await parseSamples(context, ({ text }) =>
      /\b(?:import|use|require|patch|mock|setattr|spyOn|from)\b/.test(text),
    );
    const checks = samples.flatMap((sample) => [
      ...sample.scope.outline.imports
        .filter(({ module }) => module !== "")
        .map((each) => checkImport(context, sample, each)),
      ...sample.scope.outline.calls.map((call) => checkTarget(context, sample, call)),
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
    .filter(({ name, line }) => !/^__\w+__$/.test(name) && !mayFail(context, line))
    .map((taken) => checkExport(context, sample, { module, files }, taken));
  return (await Promise.all(checks)).flat();
}
