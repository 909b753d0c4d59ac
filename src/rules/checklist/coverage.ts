import { groupBy, memoizeWeakly, once } from "../../core/collections.js";
import { touchedDomains } from "../../plan/domains.js";
import { isOwnVoice, presupposes } from "../../plan/reading/reading.js";
import { wordCount } from "../../plan/reading/sentence.js";
import { sectionText } from "../../plan/sections.js";
import type { Block, Plan, Section } from "../../plan/types.js";
import { NUMBERED_TITLE, TEST_COMMAND } from "../../plan/wording/checklist.js";
import { PLAN_PART } from "../../plan/wording/kinds.js";
import { findTopics, type Topic } from "../../plan/wording/topics.js";
import { isPlaceholder, isWork } from "../../plan/work.js";

/** What a plan offers for one section of the checklist. */
interface Cover {
  /** False for a section that is empty, or only a placeholder. */
  filled: boolean;
  line: number;
  note: string;
  /** It was found by its title, which shows that our words fit the plan's language. */
  titled?: boolean;
}

export const coverageOf = memoizeWeakly((plan: Plan) => new Coverage(plan));

/** Looks for each topic under a title, then in the content. */
export class Coverage {
  readonly domains = once(() => touchedDomains(this.plan));
  private readonly titled = once(() =>
    groupBy(
      this.plan.sections
        .filter((section) => !this.isTitle(section))
        .flatMap((section) =>
          findTopics(section.title.replaceAll("_", " ").replace(/`[^`]*`/g, "")).map(({ role }) => ({ role, section })),
        ),
      ({ role }) => role,
    ),
  );
  private readonly spoken = once(() =>
    groupBy(
      this.plan.blocks.flatMap((block) =>
        block.kind === "code" || block.kind === "heading"
          ? []
          : findTopics(block.text.replace(/`[^`]*`/g, "")).map(({ role }) => ({ role, block })),
      ),
      ({ role }) => role,
    ),
  );

  constructor(readonly plan: Plan) {}

  forTopic(topic: Topic): Cover | undefined {
    const titled = this.under(
      this.titled()
        .get(topic)
        ?.map(({ section }) => section) ?? [],
    );
    if (titled?.filled) return titled;
    // A section left empty is made good only by content that leaves no doubt.
    return this.plainContent(topic) ?? titled ?? this.likelyContent(topic);
  }

  /** For a team's own section, which has only its title to go by. */
  forTitle(title: string): Cover | undefined {
    const stems = (text: string) =>
      text
        .toLowerCase()
        .match(/\p{L}{4,}|\p{Script=Han}{2}/gu)
        ?.map((word) => word.slice(0, 5)) ?? [text.toLowerCase()];
    const wanted = stems(title);
    const shares = (text: string) =>
      wanted.filter((stem) => stems(text).includes(stem)).length * 2 >= wanted.length + Number(wanted.length > 2);
    return this.under(this.plan.sections.filter((section) => !this.isTitle(section) && shares(section.title)));
  }

  /** The plan's name covers all of it, and so shows nothing about any part. */
  private isTitle(section: Section): boolean {
    return (
      section.depth === 1 &&
      section.endLine === this.plan.lines.length &&
      section === this.plan.sections.find(({ kind }) => kind === "heading")
    );
  }

  private under(sections: Section[]): Cover | undefined {
    // Tools write empty keys such as `todos: []` into every plan.
    const written = sections.filter(
      (section) => section.kind !== "key" || !isPlaceholder(sectionText(this.plan, section)),
    );
    const byRank = written.toSorted((a, b) => Number(wordCount(a.title) > 3) - Number(wordCount(b.title) > 3));
    const filled = byRank.find(
      (section) =>
        !isPlaceholder(sectionText(this.plan, section)) ||
        this.plan.sections.some(
          (inner) =>
            inner.kind === "heading" &&
            inner.line > section.line &&
            inner.line <= section.endLine &&
            NUMBERED_TITLE.test(inner.title),
        ),
    );
    // An "Outcomes" or "Summary" that waits for the work to be done is no goal left empty.
    const empty = byRank.find(({ title }) => PLAN_PART.test(title) || findTopics(title)[0]?.role !== "goal");
    if (filled) return { filled: true, line: filled.line, note: `Under "${filled.title}".`, titled: true };
    return empty && { filled: false, line: empty.line, note: `"${empty.title}" is empty or only a placeholder.` };
  }

  private plainContent(topic: Topic): Cover | undefined {
    const { blocks, tasks, references } = this.plan;
    if (topic === "verification")
      return present(
        blocks.find(({ text }) => TEST_COMMAND.test(text)),
        "The plan runs a check.",
      );
    if (topic === "steps")
      return present(
        tasks.find(({ text }) => !isPlaceholder(text)),
        "The plan lists tasks.",
      );
    if (topic === "files")
      return present(
        references.find((named) => named.kind === "path" && (isOwnVoice(named) || named.voice === "mentioned")),
        "The plan names its files.",
      );
    return undefined;
  }

  private likelyContent(topic: Topic): Cover | undefined {
    const { blocks, sections, references, lines } = this.plan;
    const spoken = present(this.spoken().get(topic)?.[0].block, "The plan's text speaks of it.");
    switch (topic) {
      case "goal":
        return present(this.opening(), "The plan opens by saying what it is for.");
      case "steps": {
        const numbered = blocks.find(({ listed, line }) => listed && /^\s*2[.)]/.test(lines[line - 1] ?? ""));
        return present(
          numbered ??
            sections.find(({ title, depth }) => depth > 1 && NUMBERED_TITLE.test(title)) ??
            references.find(isWork),
          "The plan lays out its work.",
        );
      }
      case "current":
        return present(
          references.find((named) => named.action === "use" && named.explicit && presupposes(named)),
          "The plan describes existing code.",
        );
      case "verification":
        return (
          spoken ??
          present(
            references.find(({ kind }) => kind === "command"),
            "The plan runs a command.",
          )
        );
      case "alternatives":
      case "risks":
      case "security":
      case "performance":
      case "compatibility":
      case "rollback":
        return spoken;
      default:
        return undefined;
    }
  }

  /** A sentence before the work is laid out. */
  private opening(): Block | undefined {
    const work =
      this.titled()
        .get("steps")
        ?.find(({ section }) => section.kind !== "key")?.section.line ?? Number.POSITIVE_INFINITY;
    const isField = ({ text }: Block) =>
      text.split("\n").every((line) => /^[^:：]{1,25}[:：]/.test(line) && wordCount(line) < 8);
    return this.plan.blocks.find(
      (block) =>
        block.kind === "prose" &&
        block.line < work &&
        wordCount(block.text) >= 4 &&
        !isField(block) &&
        (!block.listed || block.headings.length < 2),
    );
  }
}

function present(place: { line: number } | undefined, note: string): Cover | undefined {
  return place && { filled: true, line: place.line, note };
}
