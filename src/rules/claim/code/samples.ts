import { groupBy, memoizeWeakly, unique } from "../../../core/collections.js";
import type { Receipt } from "../../../core/schema.js";
import { type Sample, samplesOf } from "../../../plan/references/samples.js";
import { PLACEHOLDER } from "../../../plan/wording/files.js";
import { HEDGE, MAY_FAIL } from "../../../plan/wording/samples.js";
import { type NearMiss, nearest } from "../../../repo/resemblance.js";
import { bare } from "../../../repo/resolve-path.js";
import { languageOfSnippet } from "../../../world/code/index.js";
import type { Scope } from "../../../world/code.js";
import { referencesOf } from "../../../world/planned.js";
import type { Diagnostic, RuleContext } from "../../rule.js";

const LINES_ABOVE = 3;

export interface ParsedSample extends Sample {
  scope: Scope;
  /** Its file, where the repository has it. */
  home?: string;
}

/** The samples that pass a test, parsed. */
export async function parseSamples(context: RuleContext, wanted: (sample: Sample) => boolean): Promise<ParsedSample[]> {
  const parsed = samplesOf(context.plan)
    .filter(wanted)
    .map(async (sample) => {
      const [language, outline] = [languageOfSnippet(sample), await context.world.code.snippet(sample)];
      if (!language || !outline) return [];
      const isOwn = sample.file !== undefined && languageOfSnippet({ ...sample, language: "" }) === language;
      const { path = "", home } = isOwn ? locate(context, sample.file as string, sample.line) : {};
      return [
        { ...sample, placed: sample.placed && isOwn, home, scope: { path, language, outline, text: sample.text } },
      ];
    });
  return (await Promise.all(parsed)).flat();
}

/** A file is often written in full once and shorter after that, or from a folder below the root. */
function locate({ plan, world }: RuleContext, file: string, line: number): { path?: string; home?: string } {
  const fuller = referencesOf(plan, "path").filter(({ path }) => bare(path).endsWith(`/${bare(file)}`));
  const meant = world.files.isFile(bare(file))
    ? undefined
    : (fuller.findLast((each) => each.line <= line) ?? fuller[0]);
  const path = bare(meant?.path ?? file);
  const real = world.paths({ path }, plan.path).filter((each) => world.files.isFile(each));
  if (real.length === 1) return { path: real[0], home: real[0] };
  return real.length === 0 && path.includes("/") ? { path } : {};
}

/** The first of some lines that holds a text, or else the first. */
export const lineHolding = ({ plan }: RuleContext, text: string, from: number, to: number): number =>
  from +
  Math.max(
    0,
    plan.lines.slice(from - 1, to).findIndex((line) => line.includes(text)),
  );

/** Whether a line, or one just above it, allows that the code is wrong. */
export function mayFail({ plan }: RuleContext, line: number): boolean {
  return plan.lines
    .slice(Math.max(0, line - 1 - LINES_ABOVE), line)
    .some((text) => MAY_FAIL.test(text) || HEDGE.test(text));
}

/** Writes the diagnostics for one name of a sample. A document's blocks only illustrate, and its sentences may tell a history. */
export function claimAt({ kind }: RuleContext, sample: Sample, subject: string, line: number) {
  const reading =
    kind === "plan"
      ? sample.reading
      : { ...sample.reading, voice: sample.span ? ("supposed" as const) : ("mentioned" as const) };
  // In code, `$` is a letter.
  const isPlaceholder = PLACEHOLDER.test(subject.replaceAll("$", "").replace(/(?<=\w)(?:\.|::)/g, "/"));
  return (
    status: Diagnostic["status"],
    message: string,
    receipts: Receipt[],
    extra: Partial<Diagnostic> = {},
  ): Diagnostic[] =>
    status !== "CONFIRMED" && (reading.voice === "supposed" || isPlaceholder)
      ? []
      : [{ subject, line, status, message, receipts, reading, ...extra }];
}

/** One claim for each thing that is said, with all its lines. */
export const merged = (diagnostics: Diagnostic[]): Diagnostic[] =>
  [...groupBy(diagnostics, ({ subject, message }) => `${subject} ${message}`).values()].map((group) => ({
    ...(group.find(({ witness, reading }) => witness && reading?.voice !== "mentioned") ?? group[0]),
    lines: unique(group.map(({ line }) => line)).sort((a, b) => a - b),
  }));

/** What to say, and to correct, where a closed set lacks a name. */
export function offer(name: string, names: string[]): { hint: string; near?: NearMiss; correction?: string } {
  const near = nearest(name, unique(names));
  const listed = names.length > 0 && names.length <= 12 ? ` It has ${unique(names).join(", ")}.` : "";
  return {
    hint: near ? ` The nearest is ${near.name}.` : listed,
    near,
    correction: near?.sole && near.likeness === "spelling" ? near.name : undefined,
  };
}

/** The World before each step. */
export const worldsOf = memoizeWeakly(({ plan, world }: RuleContext) => {
  const worlds = [world];
  for (const step of plan.steps) worlds.push((worlds.at(-1) ?? world).after(step));
  return worlds;
});
