import { languageOf } from "../../../code/languages.js";
import type { Import } from "../../../code/types.js";
import { searchReceipt } from "../../../core/receipt.js";
import { folderOf } from "../../../repo/file-index.js";
import { isTopLevel } from "../../../world/code/sources.js";
import { type Defined, siteReceipt } from "../../../world/code.js";
import type { Diagnostic, RuleContext } from "../../rule.js";
import { addedElsewhere, intentOf } from "./intent.js";
import { isRelative } from "./module.js";
import { claimAt, offer, type ParsedSample } from "./samples.js";

/** A package of more files than this is not parsed for the sake of a hint. */
const FILES_LISTED = 12;

interface Source {
  /** As the plan writes it. */
  module: string;
  files: string[];
}

type Taken = Import["names"][number];

/** That a module offers a name. `written` is how the plan names it, if not by itself. */
export async function checkExport(
  context: RuleContext,
  sample: ParsedSample,
  source: Source,
  taken: Taken,
  written?: string,
): Promise<Diagnostic[]> {
  const { code, repository } = context.world;
  const { module, files } = source;
  const { name, as = name, line } = taken;
  const isDefault = name === "default";
  const say = claimAt(context, sample, written ?? (isDefault ? as : name), line);
  const answer = await code.imported(sample.scope, module, name);
  if (answer.outcome === "found") return say("CONFIRMED", `${module} offers ${name}.`, [siteReceipt(answer.value)]);
  if (await isPlanned(context, files, name)) return [];

  const [path = "", another] = files;
  const scope = `${another ? folderOf(path) : path} for ${name}`;
  const receipt = searchReceipt(scope, repository.snapshots, "not among the names that it offers");
  if (answer.outcome === "unavailable")
    return say("UNVERIFIED", `${name} was not found in ${module}, but ${answer.reason}.`, [receipt], {
      unsettled: "open",
    });
  // In words, "import `App` from" does not say whether it is the default.
  const isInWords = sample.span && sample.lead !== "";
  if (isInWords && (await code.imported(sample.scope, module, "default")).outcome === "found") return [];
  const other = isDefault ? undefined : await addedElsewhere(context, name, files);
  if (other)
    return say("UNVERIFIED", `${module} does not offer ${name}. The open plan ${other.path} adds it.`, [receipt]);

  const found = await code.definition(isDefault ? as : name, files);
  const real = found && isTopLevel(found) && languageOf(found.path) === languageOf(path) ? found : undefined;
  const { message, correction } = await explain(context, source, taken, real);
  const intent = intentOf(context);
  const inDoubt = intent.edits(files) || intent.mayBringIn(name) || (isRelative(module) && !sample.placed);
  return say("REFUTED", message, real ? [receipt, siteReceipt(real)] : [receipt], {
    witness: inDoubt ? undefined : "closed-set",
    correction: written ? undefined : correction,
  });
}

/** The plan adds the name, makes a module of that name in the package, or writes the module anew. */
async function isPlanned(context: RuleContext, files: string[], name: string): Promise<boolean> {
  const { planned } = context;
  const inner = `${folderOf(files[0] ?? "")}/${name}`;
  return (
    ["", ".py", ".rs", ".java", ".kt"].some((ending) => planned.path(inner + ending).length > 0) ||
    files.some((file) =>
      planned
        .path(file)
        .some(
          ({ explicit, action, plan }) => explicit && action === "create" && intentOf(context).plans.includes(plan),
        ),
    ) ||
    (name === "default" ? intentOf(context).edits(files) : intentOf(context).adds(name, files))
  );
}

async function explain({ world }: RuleContext, { module, files }: Source, { name, as }: Taken, real?: Defined) {
  const isHere = real && files.includes(real.path);
  if (name === "default")
    return { message: `${module} has no default export.${isHere ? ` Write \`{ ${as} }\`.` : ""}` };
  if (isHere) {
    return {
      message: real.exported
        ? `${name} is the default export of ${module}. Import it without braces.`
        : `${real.path} defines ${name} but does not export it. Add a step that exports it.`,
    };
  }
  const listed = files.length > FILES_LISTED ? [] : files;
  const outlines = (await Promise.all(listed.map(world.code.outlines))).flat().map(({ outline }) => outline);
  if (
    outlines.some(({ imports }) =>
      imports.some(({ local, names }) => local && names.some((each) => each.name === name)),
    )
  )
    return {
      message: `${files[0]} imports ${name} only inside a function or a block, so it is no attribute of ${module}. Name the module that defines it.`,
    };
  if (real) return { message: `${module} does not offer ${name}. It is defined in ${real.path}.` };
  const offered = outlines.flatMap(({ definitions }) =>
    definitions.filter((each) => isTopLevel(each) && each.exported),
  );
  const { hint, correction } = offer(
    name,
    offered.map((each) => each.name),
  );
  return { message: `${module} does not offer ${name}.${hint}`, correction };
}
