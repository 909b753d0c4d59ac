import { classifier, type FileKind, MARKDOWN, namedAsPlan } from "../config/classify.js";
import type { Settings } from "../config/settings.js";
import { foundValue } from "../core/answer.js";
import { once, unique } from "../core/collections.js";
import { CouldNotRun } from "../core/errors.js";
import { type Family, familyOf } from "../plan/family.js";
import { isArchived, planState } from "../plan/state.js";
import type { Plan } from "../plan/types.js";
import { isEmpty, laysOutWork } from "../plan/work.js";
import { withoutBox } from "../repo/changes.js";
import type { Snapshot } from "../repo/snapshot.js";
import type { Services } from "../rules/services.js";

/** Other plans are read only to excuse a missing name, so a few are enough. */
const OTHER_PLANS_READ = 12;

/** The plans and documents of one snapshot, each parsed at most once. */
export class Library {
  readonly kindOf: (path: string) => FileKind | undefined;
  readonly markdown = once(async () =>
    [...(await this.snapshot.entries())].flatMap(([path, { type }]) =>
      type === "file" && MARKDOWN.test(path) ? [path] : [],
    ),
  );
  readonly paths = once(async () => (await this.markdown()).filter(this.kindOf));
  private readonly isNamed: (path: string) => boolean;
  private readonly parsed = new Map<string, Promise<Plan>>();

  constructor(
    readonly snapshot: Snapshot,
    settings: Settings,
    private readonly services: Services,
  ) {
    this.kindOf = classifier(settings);
    this.isNamed = namedAsPlan(settings);
  }

  /** What a file is, by its content as well as its path: trackers, prompts and notes are kept among plans too. */
  kindOfPlan(plan: Plan): FileKind {
    const byPath = this.kindOf(plan.path);
    if (byPath === "document" || isEmpty(plan)) return "document";
    return this.isNamed(plan.path) || laysOutWork(plan, byPath === "plan") ? "plan" : "document";
  }

  /** Plans that are read only for context. One that is absent or cannot be parsed is left out. */
  async load(paths: string[]): Promise<Plan[]> {
    const plans = [...(await this.snapshot.read(paths))].map(async ([path, answer]) => {
      const text = foundValue(answer);
      try {
        return text === undefined ? [] : [await this.parse(path, text)];
      } catch (error) {
        if (error instanceof CouldNotRun) return [];
        throw error;
      }
    });
    return (await Promise.all(plans)).flat();
  }

  parse(path: string, text: string): Promise<Plan> {
    const plan = this.parsed.get(path) ?? this.services.readPlan(path, text);
    this.parsed.set(path, plan);
    return plan;
  }

  async familyOf(path: string): Promise<Family> {
    return familyOf(path, await this.markdown());
  }

  async siblingsOf(path: string): Promise<Plan[]> {
    return this.load((await this.familyOf(path)).siblings);
  }

  /** The open plans that lay out work, other than this one and its siblings, that hold one of the strings. */
  async openPlansWith(strings: string[], path: string): Promise<Plan[]> {
    if (strings.length === 0) return [];
    const own = [path, ...(await this.familyOf(path)).siblings];
    const entries = await this.snapshot.entries();
    const within = (await this.paths()).filter(
      (other) =>
        !own.includes(other) &&
        this.kindOf(other) === "plan" &&
        !isArchived(other) &&
        !entries.has(familyOf(other).summary ?? ""),
    );
    if (within.length === 0) return [];
    const { hits } = await this.snapshot.search({ terms: unique(strings), mode: "substring", within });
    const plans = await this.load(unique(hits.map((hit) => hit.path)).slice(-OTHER_PLANS_READ));
    // A copy that says nothing else of these strings is this plan itself, saved before it was presented or piped in.
    const mine = new Set((await this.parsed.get(path))?.lines.map(withoutBox));
    const isMine = (line = "") => mine.has(withoutBox(line));
    const isCopy = ({ path: other, lines }: Plan) =>
      lines.filter((line) => line !== "" && isMine(line)).length * 2 > lines.filter(Boolean).length &&
      hits.every((hit) => hit.path !== other || isMine(lines[hit.line - 1]));
    return plans.filter((plan) => planState(plan) === "open" && this.kindOfPlan(plan) === "plan" && !isCopy(plan));
  }
}
