import { lastPart } from "../../code/masks.js";
import type { Import } from "../../code/types.js";
import { foundValue } from "../../core/answer.js";
import { uniqueBy } from "../../core/collections.js";
import { fileReceipt, planReceipt, searchReceipt } from "../../core/receipt.js";
import { escapeRegExp } from "../../core/text.js";
import { baseName, folderOf, stemOf } from "../../repo/file-index.js";
import { bare } from "../../repo/resolve-path.js";
import { aliasOf } from "../../world/code/names.js";
import { codeOf, lineAt, wordPattern } from "../../world/code/sources.js";
import { siteReceipt } from "../../world/code.js";
import { Planned } from "../../world/planned.js";
import type { Diagnostic, Rule, RuleContext } from "../rule.js";
import { addedElsewhere, intentOf } from "./code/intent.js";
import { claimAt, mayFail, merged, offer, type ParsedSample, parseSamples, worldsOf } from "./code/samples.js";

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
  const { files, diagnostics } = await checkModule(context, sample, entry.module, entry.endLine, names.length === 0);
  const wanted = files
    ? uniqueBy(names, ({ name }) => name).filter(({ name, line }) => !BUILTINS.test(name) && !mayFail(context, line))
    : [];
  const checks = wanted.map(({ name, line }) => checkName(context, sample, entry.module, files ?? [], name, line));
  return [...diagnostics, ...(await Promise.all(checks)).flat()];
}

async function checkModule(context: RuleContext, sample: ParsedSample, module: string, near: number, confirm = true) {
  const { plan, world, planned } = context;
  const { scope } = sample;
  const line =
    near -
    Math.max(
      0,
      plan.lines
        .slice(sample.line - 1, near)
        .reverse()
        .findIndex((text) => text.includes(module)),
    );
  const say = claimAt(context, sample, module, line);
  const done = (diagnostics: Diagnostic[] = [], files?: string[]) => ({ diagnostics, files });
  const [answer, places] = await Promise.all([
    world.code.module(scope.path, module, scope.language),
    world.code.places(scope, module),
  ]);
  const isRelative = module.startsWith(".") || /^(?:super|self)\b/.test(module);
  const endings = ["", ...scope.language.names.map((name) => `.${name}`)];
  const isMadeBy = (plans: Planned) =>
    places.some((place) => endings.some((ending) => plans.path(place + ending).length > 0));

  const files = foundValue(answer);
  if (files) {
    const [path = ""] = files;
    const effects =
      sample.shows === "planned" && sample.step !== undefined ? worldsOf(context)[sample.step]?.effects : undefined;
    const removals = files
      .map((file) => effects?.onPath(file))
      .map((effect) => (effect?.reference.action === "delete" && effect.reference.explicit ? effect : undefined));
    const removal = removals.every(Boolean) && !isMadeBy(planned) ? removals[0]?.reference : undefined;
    if (removal && removal.kind === "path" && world.paths(removal, plan.path).length === 1) {
      const fate = removal.movedTo
        ? `moves it to ${removal.movedTo}. Import it from there.`
        : "deletes it. Import from where its names are then.";
      return done(
        say("REFUTED", `${module} is ${path}, but an earlier step ${fate}`, [planReceipt(plan, removal.line)], {
          witness: "earlier-step",
          class: "logic",
        }),
      );
    }
    const receipt = fileReceipt(world.repository.holder(path), path);
    return done(
      confirm ? say("CONFIRMED", `${module} is ${files.length > 1 ? folderOf(path) : path}.`, [receipt]) : [],
      isRelative && !sample.placed && sample.span ? undefined : files,
    );
  }
  const [place] = places;
  if (answer.outcome !== "absent" || place === undefined || isMadeBy(planned)) return done();
  const stem = stemOf(baseName(place));
  const untracked = await Promise.all(
    places
      .flatMap((each) => [`${each}/index.ts`, ...endings.slice(0, 2).map((ending) => each + ending)])
      .map((path) => world.isUntracked(path)),
  );
  if (
    untracked.includes(true) ||
    /(?:^|[/_.])(?:gen|generated|proto|pb|ent|sqlc|mocks?|docs)(?:$|[/_.])|_pb2/.test(module)
  )
    return done();
  // A plan may make a module without giving its path, as by running a generator: `shadcn add checkbox`.
  const isScaffolded = new RegExp(
    `\\b(?:add|generate|install|create|new|mod)\\b[^\\n/]{0,80}(?<![\\w-])${escapeRegExp(stem)}(?![\\w-])`,
    "i",
  );
  if (
    planned.name(stem).some(({ explicit }) => explicit) ||
    planned.plans.some(({ lines }) =>
      lines.some(
        (text) => text.includes(stem) && /\bnpx |\bdlx |\bbunx |shadcn|\bmod /.test(text) && isScaffolded.test(text),
      ),
    )
  )
    return done();

  const namesakes = world.files
    .matching(new RegExp(`^${escapeRegExp(stem)}\\.`))
    .filter((path) => endings.some((ending) => ending && path.endsWith(ending)));
  // Which file a relative import starts from is often a guess. A module of that name elsewhere shows a wrong one.
  const tail = bare(module.replace(/\.[cm]?[jt]sx?$/, "").replaceAll(scope.language.id === "python" ? "." : "::", "/"));
  const fits = [...world.files.endingWith(tail), ...namesakes.filter((path) => path.includes(`${tail}.`))];
  if (
    isRelative &&
    (fits.length > 0
      ? !sample.placed || !world.files.has(folderOf(scope.path))
      : endings.some((ending) => planned.path(tail + ending).length > 0))
  )
    return done();

  const searched = searchReceipt(`the files for ${places.join(", ")}`, world.repository.snapshots, "no such module");
  const other = (await context.otherPlans([stem])).find((each) => isMadeBy(new Planned([each], world.files)));
  if (other)
    return done(say("UNVERIFIED", `${module} is not there. The open plan ${other.path} may create it.`, [searched]));
  const beside = world.files.childrenOf(folderOf(place)).map((path) => stemOf(baseName(path)));
  const { near: like } = offer(stem, beside);
  const hint = like
    ? ` The nearest is ${like.name}.`
    : namesakes.length === 1
      ? ` There is ${namesakes[0]}.`
      : " Add a step that creates it, or import from an existing module.";
  return done(
    say("REFUTED", `${module} is no module: nothing is at ${place}, and no step creates it.${hint}`, [searched], {
      witness: isRelative && !sample.placed ? undefined : "closed-set",
    }),
  );
}

async function checkName(
  context: RuleContext,
  sample: ParsedSample,
  module: string,
  files: string[],
  name: string,
  line: number,
  written?: string,
) {
  const { world, planned } = context;
  const intent = intentOf(context);
  const local = sample.scope.outline.imports
    .flatMap(({ names }) => names)
    .find((each) => each.name === name && each.line === line)?.as;
  const say = claimAt(context, sample, written ?? (name === "default" ? (local ?? name) : name), line);
  const answer = await world.code.imported(sample.scope, module, name);
  if (answer.outcome === "found") return say("CONFIRMED", `${module} offers ${name}.`, [siteReceipt(answer.value)]);

  const [path = ""] = files;
  const inner = `${folderOf(path)}/${name}`;
  const isNewFile = [inner, `${inner}.py`, `${inner}.rs`, `${inner}.java`, `${inner}.kt`].some(
    (each) => planned.path(each).length > 0,
  );
  const isRewritten = files.some((file) =>
    planned.path(file).some(({ explicit, action }) => explicit && action === "create"),
  );
  if (isNewFile || isRewritten || (name === "default" ? intent.edits(files) : await intent.adds(name, files)))
    return [];
  const receipt = searchReceipt(
    `${files.length > 1 ? folderOf(path) : path} for ${name}`,
    world.repository.snapshots,
    "not among the names that it offers",
  );
  if (answer.outcome === "unavailable")
    return say("UNVERIFIED", `${name} was not found in ${module}, but ${answer.reason}.`, [receipt], {
      unsettled: "open",
    });
  // In words, "import `App` from" does not say whether it is the default.
  if (
    sample.span &&
    sample.lead !== "" &&
    (await world.code.imported(sample.scope, module, "default")).outcome === "found"
  )
    return [];
  const other = await addedElsewhere(context, name, files);
  if (other)
    return say("UNVERIFIED", `${module} does not offer ${name}. The open plan ${other.path} may add it.`, [receipt]);

  const outlines = await world.code.outlines(path);
  const names = outlines.flatMap(({ outline }) =>
    outline.definitions.filter((each) => !each.owner && !each.local && each.exported),
  );
  const { hint, correction } = offer(
    name,
    names.map((each) => each.name),
  );
  const real = await world.code.definition(name === "default" ? (local ?? name) : name, files);
  const isHere = real && files.includes(real.path) && !real.owner && !real.local;
  let message = `${module} does not offer ${name}.${hint}`;
  if (name === "default") message = `${module} has no default export.${isHere ? ` Write \`{ ${local} }\`.` : ""}`;
  else if (isHere)
    message = real.exported
      ? `${name} is the default export of ${module}. Import it without braces.`
      : `${real.path} defines ${name} but does not export it. Add a step that exports it.`;
  else if (real && !real.local && !real.owner && real.path.endsWith(path.slice(path.lastIndexOf("."))))
    message = `${module} does not offer ${name}. It is defined in ${real.path}.`;
  const isImportedInside = outlines.some(({ outline }) =>
    outline.imports.some((each) => each.local && each.names.some((taken) => taken.name === name)),
  );
  if (isImportedInside)
    message = `${path} imports ${name} only inside a function, so it is no attribute of ${module}. Name the module that defines it.`;
  return say("REFUTED", message, real ? [receipt, siteReceipt(real)] : [receipt], {
    witness: intent.edits(files) || (module.startsWith(".") && !sample.placed) ? undefined : "closed-set",
    correction: written ? undefined : correction,
  });
}

/** What a test replaces by name. */
function checkTargets(context: RuleContext, sample: ParsedSample): Promise<Diagnostic[]>[] {
  const { code } = context.world;
  const { scope } = sample;
  return scope.outline.calls.map(async (call) => {
    const callee = [call.receiver, call.name].filter(Boolean).join(".");
    const target = /^["']([\w@~#$./-]+)["']$/.exec(call.arguments[0]?.text ?? "")?.[1];
    const keys = [call, ...call.arguments.flatMap(({ object }) => object ?? [])].flatMap((each) => each.keys);
    if (!target || keys.some(({ name }) => LENIENT.test(name))) return [];
    const line =
      call.line +
      Math.max(
        0,
        context.plan.lines.slice(call.line - 1, sample.endLine).findIndex((text) => text.includes(target)),
      );
    if (MOCKS.test(callee)) return (await checkModule(context, sample, target, line)).diagnostics;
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
        context.planned.plans.some(({ lines }) =>
          lines.some((text) => !text.includes(module) && wordPattern(name).test(text)),
        );
      const found = await checkName(context, sample, module, answer.value, name, line, target);
      const isWhole = lastPart(target) === name;
      return BUILTINS.test(name) ? [] : found.filter(({ status }) => (status === "CONFIRMED" ? isWhole : !isImported));
    }
    return [];
  });
}
