// The first format of the memory. What this makes of it is validated like any other memory.
import type { ChecklistSection } from "../config/checklist.js";
import { type Bookmark, digestOf } from "./evidence/proof.js";

interface Said {
  quote?: string;
  status?: string;
  reason: string;
  bookmarks?: Bookmark[];
  tried?: string;
}
type Concern = Said & { problem: string; critical?: boolean };

interface Reviewed {
  path: string;
  chapters: Record<
    string,
    { statements?: { quote: string; test?: string; ruling?: Said }[] } & Partial<Record<keyof typeof RULES, Concern[]>>
  >;
  checklist: Record<string, Said & { seconded?: boolean }>;
}

interface Swept {
  opinions: Said[];
}

const RULES = { audit: "dimension/citation-quality", explanations: "dimension/correctness", panel: "dimension/panel" };

/** A review's results count as unread, since its units were others: they stand until a model has read the plan again. */
export function migrate(plans: Reviewed[] | Record<string, Swept>, checklist: ChecklistSection[]): unknown[] {
  if (Array.isArray(plans))
    return plans.map((plan) => ({ path: plan.path, read: {}, opinions: opinionsOf(plan, checklist) }));
  return Object.entries(plans).map(([basis, { opinions, ...rounds }]) => ({
    path: "",
    read: { completeness: [basis] },
    opinions: opinions.map((one) => ({ ...one, job: "completeness", basis, upheld: one.status === "REFUTED" })),
    rounds,
  }));
}

function opinionsOf(plan: Reviewed, checklist: ChecklistSection[]) {
  const opinion = ({ reason, tried, ...said }: Said, job: string, rule?: string, upheld?: boolean) => {
    const receipt = tried === undefined ? undefined : { locator: "the model's look-ups", excerpt: tried };
    const message = reason.replace(/ ?A spot check agreed\.$/, "");
    return { bookmarks: [], ...said, job, rule, line: 1, message, upheld, tried: receipt, basis: undefined };
  };
  const inChapters = Object.values(plan.chapters).flatMap((chapter) => [
    ...(chapter.statements ?? []).flatMap(({ quote, test, ruling }) => {
      if (ruling) return opinion({ quote, ...ruling }, "steps", "claim/statement", ruling.status === "REFUTED");
      return test === undefined ? [] : opinion({ quote, reason: test }, "steps");
    }),
    ...Object.entries(RULES).flatMap(([job, rule]) =>
      (chapter[job as keyof typeof RULES] ?? []).map((one) =>
        opinion({ ...one, reason: one.problem }, job === "panel" ? job : "audit", rule, one.critical),
      ),
    ),
  ]);
  const missed = checklist.flatMap(({ number, title, guidance }) => {
    const said = plan.checklist[digestOf(number, title, guidance)];
    if (said?.status !== "MISSED") return [];
    return { ...opinion(said, "checklist", `checklist/${number}`, said.seconded), subject: title };
  });
  return [...inChapters, ...missed];
}
