import { fileReceipt, planReceipt, searchReceipt } from "../../../core/receipt.js";
import { escapeRegExp } from "../../../core/text.js";
import { isFileName } from "../../../plan/references/path-token.js";
import type { PathReference } from "../../../plan/types.js";
import { GENERATED_MODULE, GENERATOR_VERBS, RUNS_GENERATOR } from "../../../plan/wording/samples.js";
import { baseName, folderOf, stemOf } from "../../../repo/file-index.js";
import { bare } from "../../../repo/resolve-path.js";
import { Planned, referencesOf } from "../../../world/planned.js";
import { isOrder, isRemoval } from "../../group.js";
import type { Diagnostic, RuleContext } from "../../rule.js";
import { claimAt, offer, type ParsedSample, worldsOf } from "./samples.js";

export const isRelative = (module: string): boolean => /^(?:\.|(?:super|self)\b)/.test(module);

const endingsOf = ({ scope }: ParsedSample) => ["", ...scope.language.names.map((name) => `.${name}`)];

const makesAny = (planned: Planned, sample: ParsedSample, places: string[]) =>
  places.some((place) => endingsOf(sample).some((ending) => planned.path(place + ending).length > 0));

/** That a module of ours is there when the sample's step runs. */
export async function checkModule(
  context: RuleContext,
  sample: ParsedSample,
  module: string,
  line: number,
): Promise<Diagnostic[]> {
  const { plan, world, planned } = context;
  const { scope } = sample;
  const say = claimAt(context, sample, module, line);
  const answer = await world.code.module(scope.path, module, scope.language);
  const places = await world.code.places(scope, module);
  const isPlanned = makesAny(planned, sample, places);
  if (answer.outcome === "found") {
    const [path = "", another] = answer.value;
    const removal = isPlanned ? undefined : removalOf(context, sample, answer.value);
    if (!removal)
      return say("CONFIRMED", `${module} is ${another ? folderOf(path) : path}.`, [
        fileReceipt(world.repository.holder(path), path),
      ]);
    const fate = removal.movedTo
      ? `moves it to ${removal.movedTo}. Import it from there.`
      : "deletes it. Import from where its names are then.";
    return say("REFUTED", `${module} is ${path}, but an earlier step ${fate}`, [planReceipt(plan, removal.line)], {
      witness: "earlier-step",
      class: "logic",
    });
  }

  const [place] = places;
  if (place === undefined || isPlanned || namesFile(context, places)) return [];
  const searched = searchReceipt(`the files for ${places.join(", ")}`, world.repository.snapshots, "no such module");
  if (answer.outcome === "unavailable")
    return say("UNVERIFIED", `${module} was not found, but ${answer.reason}.`, [searched], { unsettled: "open" });
  const stem = stemOf(baseName(place));
  const namesakes = world.files
    .matching(new RegExp(`^${escapeRegExp(stem)}\\.`))
    .filter((path) => endingsOf(sample).some((ending) => ending && path.endsWith(ending)));
  if (startsElsewhere(context, sample, module, namesakes) || (await mayBeWritten(context, sample, module, places)))
    return [];
  const other = (await context.otherPlans([stem])).find((each) =>
    makesAny(new Planned([each], world.files), sample, places),
  );
  if (other) return say("UNVERIFIED", `${module} is not there. The open plan ${other.path} may create it.`, [searched]);

  const beside = world.files.childrenOf(folderOf(place)).map((path) => stemOf(baseName(path)));
  const { near } = offer(stem, beside);
  let hint = "Add a step that creates it, or import from an existing module.";
  if (near || namesakes.length === 1) hint = near ? `The nearest is ${near.name}.` : `There is ${namesakes[0]}.`;
  return say("REFUTED", `${module} is no module: nothing is at ${place}, and no step creates it. ${hint}`, [searched], {
    witness: isRelative(module) && !sample.placed ? undefined : "closed-set",
  });
}

/** Where the plan also gives the module's file by its path, `claim/path` has the one thing to say. */
const namesFile = ({ plan }: RuleContext, places: string[]) =>
  referencesOf(plan, "path").some(
    (each) => isOrder(each) && isFileName(each.path) && places.includes(bare(each.path).replace(/\.\w+$/, "")),
  );

/** The earlier step's order that takes all of a module's files away. */
function removalOf(context: RuleContext, { shows, step }: ParsedSample, files: string[]): PathReference | undefined {
  const effects = shows === "planned" && step !== undefined ? worldsOf(context)[step]?.effects : undefined;
  const orders = files.map((file) => effects?.onPath(file)?.reference);
  const [first] = orders;
  const isWhole = orders.every((order) => order && isRemoval(order));
  const isSure = first?.kind === "path" && context.world.paths(first, context.plan.path).length === 1;
  return isWhole && isSure ? first : undefined;
}

/** Which file a relative import starts from is often a guess. A module of that name elsewhere shows a wrong one. */
function startsElsewhere({ world, planned }: RuleContext, sample: ParsedSample, module: string, namesakes: string[]) {
  if (!isRelative(module)) return false;
  const { path, language } = sample.scope;
  const tail = bare(module.replace(/\.[cm]?[jt]sx?$/, "").replaceAll(language.id === "python" ? "." : "::", "/"));
  const isThere = world.files.endingWith(tail).length > 0 || namesakes.some((each) => each.includes(`${tail}.`));
  return isThere ? !sample.placed || !world.files.has(folderOf(path)) : makesAny(planned, sample, [tail]);
}

/** A build may write it, or the plan may make it without giving its path, as `npx shadcn add checkbox` does. */
async function mayBeWritten({ world, planned }: RuleContext, sample: ParsedSample, module: string, places: string[]) {
  const stem = stemOf(baseName(places[0] ?? ""));
  const added = new RegExp(
    String.raw`\b(?:${GENERATOR_VERBS})\b[^\n/]{0,80}(?<![\w-])${escapeRegExp(stem)}(?![\w-])`,
    "i",
  );
  const isScaffolded = planned.plans.some(({ lines }) =>
    lines.some((text) => text.includes(stem) && RUNS_GENERATOR.test(text) && added.test(text)),
  );
  if (isScaffolded || GENERATED_MODULE.test(module) || planned.name(stem).some(({ explicit }) => explicit)) return true;
  const paths = places.flatMap((place) => [place, `${place}/index.ts`, place + endingsOf(sample)[1]]);
  return (await Promise.all(paths.map((path) => world.isUntracked(path)))).includes(true);
}
