import { foundValue } from "../../../core/answer.js";
import { escapeRegExp } from "../../../core/text.js";
import { wordsOfName } from "../../../repo/resemblance.js";
import { codeOf } from "../../../world/code/sources.js";
import { type Binding, bindingOf } from "../../../world/code/variables.js";
import type { Defined } from "../../../world/code.js";
import type { RuleContext } from "../../rule.js";
import { intentOf } from "./intent.js";
import type { ParsedSample } from "./samples.js";

/** After such a test, a variable may have more than its declared type gives it. */
const isNarrowed = (text: string, variable: string) =>
  new RegExp(
    String.raw`(?:\b(?:is\w+|has\w+|assert\w+|when) ?\(|["'] in )(?:\w+\.)?§[,) ]|\b§ (?:instanceof|!?is (?!None|True|False)[A-Z]|as [A-Z])`.replaceAll(
      "§",
      () => escapeRegExp(variable),
    ),
  ).test(text);

export interface Meaning {
  /** Several are overloads or versions. None is a library's, or not known. */
  meant: Defined[];
  /** False where that is only likely. */
  sure: boolean;
}

/** A name of several words that one file defines is ours, although the code does not show its import. */
async function onlyDefinition({ world }: RuleContext, name: string): Promise<Defined[]> {
  const all = wordsOfName(name).length > 1 ? (foundValue(await world.code.definitions(name)) ?? []) : [];
  return all.every(({ path, owner, local }) => path === all[0]?.path && !owner && !local) ? all : [];
}

/** What a name means in a sample: by its imports, or else by its file's. */
export async function meaningOf(context: RuleContext, sample: ParsedSample, written: string): Promise<Meaning> {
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
  // Each file of tests has its own helpers, so a file that is only a guess says nothing of them.
  const isOwnHelper = !placed && inFile.some(({ path }) => path === home);
  if (inFile.length > 0 && !isOwnHelper) return { meant: inFile, sure: placed };
  const only = written === head ? await onlyDefinition(context, written) : [];
  return {
    meant: only.filter(
      ({ exported, path }) => exported && scope.language.names.some((name) => path.endsWith(`.${name}`)),
    ),
    sure: false,
  };
}

/** The type of what stands before a member at an offset: a type's own name, or a variable that the sample declares. */
export async function typeOfReceiver(
  context: RuleContext,
  sample: ParsedSample,
  receiver: string,
  offset: number,
): Promise<Meaning> {
  const variable = receiver.replace(/^(?:self|this)\./, "");
  const binding: Binding | false | undefined = /^[A-Z]/.test(receiver)
    ? { written: receiver }
    : /^[\w$]+$/.test(variable) &&
      !isNarrowed(sample.text, variable) &&
      bindingOf(codeOf(sample.scope), variable, offset, variable !== receiver);
  if (!binding) return { meant: [], sure: false };
  const { meant, sure } = await meaningOf(context, sample, binding.written);
  if (binding.written === receiver) return { meant: meant.filter(({ kind }) => kind === "type"), sure };
  // The plan may change what a function gives.
  const [maker] = meant;
  const isRewritten = maker?.kind === "function" && intentOf(context).edits([maker.path]);
  return { meant: isRewritten ? [] : await context.world.code.typeOfValue(meant, binding.member), sure };
}
