import { memoize, memoizeWeakly } from "../../../core/collections.js";
import { escapeRegExp } from "../../../core/text.js";
import { familyOf } from "../../../plan/family.js";
import { expectsAbsence } from "../../../plan/reading/reading.js";
import type { Plan, Snippet } from "../../../plan/types.js";
import { BRINGS_IN, PARAMETERS, RESHAPES } from "../../../plan/wording/samples.js";
import { folderOf } from "../../../repo/file-index.js";
import { wordsOfName } from "../../../repo/resemblance.js";
import { wordPattern } from "../../../world/code/sources.js";
import type { Defined } from "../../../world/code.js";
import { filesNamedBy, referencesOf } from "../../../world/planned.js";
import type { World } from "../../../world/world.js";
import type { RuleContext } from "../../rule.js";

/** GSD's research and notes beside a phase's plans, which name many files and edit none. */
const PHASE_NOTES = /\d-(?!PLAN)[A-Z-]+\.md$/;

/** What some plans mean to do to the code. It errs towards "they may", which can only lift a finding. */
export class Intent {
  /** Whether their code declares a name, or declares it anew. */
  readonly declares = memoize(async (name: string) => {
    const word = wordPattern(name);
    const holders = this.plans
      .flatMap(({ snippets }) => snippets)
      .filter(({ shows, text }) => shows !== "before" && shows !== "current" && word.test(text));
    for (const snippet of holders) if (await this.isDeclaredIn(snippet, name)) return true;
    return false;
  });

  constructor(
    private readonly world: World,
    readonly plans: Plan[],
  ) {}

  /** Whether they edit one of the files or, for the entry point of a package, one beside it. */
  edits(paths: string[]): boolean {
    const edited = this.working().flatMap((plan) => filesNamedBy(this.world, plan, true));
    const isEntry = (path: string) => /(?:^|\/)(?:index|__init__|mod|lib)\.\w+$|\.go$/.test(path);
    return paths.some((path) =>
      edited.some((other) => other === path || (isEntry(path) && folderOf(other) === folderOf(path))),
    );
  }

  private working(): Plan[] {
    return this.plans.filter(({ path }) => !PHASE_NOTES.test(path));
  }

  /** Whether their words may bring a name in, although they name no file for it. */
  mayBringIn(name: string): boolean {
    const word = wordPattern(name, "g");
    return this.sentences(name).some((text) =>
      [...text.matchAll(word)].some(({ index }) => BRINGS_IN.test(text.slice(Math.max(0, index - 80), index))),
    );
  }

  /** Whether they work on a type in a way that may give it a member which they do not announce. */
  mayExtend({ name, path }: Defined, member: string): boolean {
    const isChanged = this.working().some((plan) =>
      referencesOf(plan, "symbol").some((each) => each.name === name && each.action === "change"),
    );
    return isChanged || this.edits([path]) || this.mayBringIn(member);
  }

  /** Their sentences that hold a word, other than in an import. */
  private sentences(name: string): string[] {
    const word = wordPattern(name);
    const blocks = this.plans
      .flatMap((plan) => plan.blocks)
      .filter(
        ({ kind, fence, text }) =>
          (kind !== "code" || !fence || /^(?:|text|diff|ya?ml)$/.test(fence.language)) && word.test(text),
      );
    return blocks
      .map(
        ({ text, leads }) =>
          `${leads.at(-1) ?? ""} ${text.replace(/\bfrom [\w.]+ import [\w, ]+|\bimport [^`]* from ["']/g, "")}`,
      )
      .filter((text) => word.test(text));
  }

  /** Whether they give one of the files a name that it lacks. */
  async adds(name: string, paths: string[]): Promise<boolean> {
    return (this.edits(paths) && this.sentences(name).length > 0) || this.makes(name);
  }

  /** Whether they say that they make a name, or show its definition. */
  async makes(name: string): Promise<boolean> {
    const isSaid = this.plans.some((plan) =>
      referencesOf(plan, "symbol").some(
        (each) => (each.name === name && expectsAbsence(each) && each.explicit) || each.renamedTo === name,
      ),
    );
    return isSaid || this.declares(name);
  }

  /** Whether they may change what a function takes, or what a type holds. */
  async reshapes({ name, owner, path }: Defined): Promise<boolean> {
    const known = /^(?:__init__|constructor)$/.test(name) && owner ? owner : name;
    return (
      this.sentences(known).some((text) => (this.edits([path]) ? RESHAPES : PARAMETERS).test(text)) ||
      (await this.declares(known)) ||
      (known !== name && this.edits([path]) && this.declares(name))
    );
  }

  /** A fragment, such as a new field or case by itself, parses as no definition. It starts its line, though. */
  private async isDeclaredIn(snippet: Snippet, name: string): Promise<boolean> {
    const outline = await this.world.code.snippet(snippet);
    if (outline?.definitions.some((each) => each.name === name && !each.local)) return true;
    const entries =
      outline?.imports.flatMap(({ exported, names }) =>
        names.map((entry) => ({ exported, name: entry.as ?? entry.name })),
      ) ?? [];
    const isPassedOn = /__init__\.py$/.test(snippet.file ?? "");
    const entry = entries.find((each) => each.name === name);
    if (entry) return entry.exported === true || isPassedOn;
    const used = (outline?.calls ?? []).flatMap((call) => [
      ...(call.head ? [] : [call]),
      ...[call, ...call.arguments.flatMap(({ object }) => object ?? [])].flatMap(({ keys }) => (call.head ? [] : keys)),
    ]);
    const start = new RegExp(
      `^[\\s+]*(?!return|await|assert|raise|throw|new|if|with|yield)(?:(?:\\([^)]*\\)|[\\w<>[\\]*&?,]+|pub\\(\\w+\\)) +)*(?:self\\.|this\\.)?${escapeRegExp(name)}(?![\\w$.])`,
    );
    // In `private Cart cart;`, the line defines another name.
    const others = outline && !outline.broken ? outline.definitions.filter((each) => each.name !== name) : [];
    const taken = new Set([...used.filter((each) => each.name === name), ...others].map(({ line }) => line));
    return snippet.text
      .split("\n")
      .some((text, offset) => start.test(text.slice(0, 200)) && !taken.has(snippet.line + offset));
  }
}

/** A sibling that has its summary was carried out, so what it was to add is in the code or never will be. */
export const siblingsToCome = ({ world, siblings }: RuleContext): Plan[] =>
  siblings.filter(({ path }) => !world.files.isFile(familyOf(path).summary ?? ""));

/** Of the plan and the siblings that are still to come. */
export const intentOf = memoizeWeakly(
  (context: RuleContext) => new Intent(context.world, [context.plan, ...siblingsToCome(context)]),
);

/** Another open plan that gives one of the files the name, and so may be meant to go first. */
export async function addedElsewhere(
  { world, otherPlans }: RuleContext,
  name: string,
  paths: string[],
): Promise<Plan | undefined> {
  for (const plan of await otherPlans([name])) {
    const intent = new Intent(world, [plan]);
    const isCompound = wordsOfName(name).length > 1;
    if (intent.edits(paths) && ((await intent.makes(name)) || (isCompound && intent.mayBringIn(name)))) return plan;
  }
  return undefined;
}
