import * as z from "zod";
import catalogue from "../../../../checklists/lenses.json" with { type: "json" };
import { unique } from "../../../core/collections.js";
import { shorten } from "../../../core/text.js";
import { fewOf, shortText } from "../../schema.js";
import { spotCheck } from "../../spot-check.js";
import { material, plainWords } from "../../wording.js";
import type { Pass } from "../pass.js";
import { type Chapter, surroundingsOf } from "../passages.js";
import { openFor, type Raised, raiseConcerns, recordConcerns } from "./concerns.js";

const LISTED_SEATS = 3;
const LENSES: Record<string, string> = catalogue.lenses;

const chairSchema = z.object({
  lenses: fewOf(LISTED_SEATS, z.enum(Object.keys(LENSES))),
  outsider: z.object({ name: shortText, question: shortText }),
});
const objectionsSchema = z.object({ objections: fewOf(10, z.object({ concern: z.number(), reason: shortText })) });

interface Lens {
  name: string;
  question: string;
}

interface Point extends Raised {
  lens: Lens;
  objections: string[];
}

const describe = ({ name, question }: Lens) => material("lens", `${name}: ${question}`);

/** The lenses review apart and cross-examine once. The panel raises concerns; it never touches a claim's status. */
export async function convenePanel(pass: Pass, part: Chapter[]): Promise<void> {
  const open = openFor(pass, part, "panel");
  if (open.length === 0) return;
  const lenses = await seat(pass, part);
  const points: Point[] = [];
  for (const lens of lenses) {
    const raised = await raiseConcerns(pass, { name: "lens", section: "Lens", detail: describe(lens) }, part, open);
    points.push(...raised.map((concern) => ({ ...concern, lens, objections: [] })));
  }
  for (const lens of lenses) await crossExamine(pass, part, lens, points);

  const concerns: Raised[] = [];
  let rest = points;
  for (let [first] = rest; first; [first] = rest) {
    const lead = first;
    const group = rest.filter((point) => point === lead || (point.lens !== lead.lens && coincide(point, lead)));
    concerns.push(await conclude(pass, lead, group));
    rest = rest.filter((point) => !group.includes(point));
  }
  recordConcerns(pass, "panel", open, concerns);
}

async function seat(pass: Pass, part: Chapter[]): Promise<Lens[]> {
  const listed = Object.entries(LENSES).map(([name, question]) => ({ name, question }));
  const { answer } = await pass.examiner.run({
    name: "chair",
    ...pass.briefing("Chair", part, ...listed.map(describe)),
    answer: chairSchema,
  });
  const picked = unique(answer.lenses).slice(0, LISTED_SEATS);
  const name = shorten(plainWords(answer.outsider.name).replace(/\.$/, "").toLowerCase(), 40);
  // A listed lens seated twice would agree with itself.
  const fresh = name !== "" && !Object.hasOwn(LENSES, name.replaceAll(" ", "-"));
  return [
    ...listed.filter((lens) => picked.includes(lens.name)),
    ...(fresh ? [{ name, question: plainWords(answer.outsider.question) }] : []),
  ];
}

async function crossExamine(pass: Pass, part: Chapter[], lens: Lens, points: Point[]): Promise<void> {
  const others = points.filter((point) => point.lens !== lens);
  if (others.length === 0) return;
  const list = others.map(({ at, problem, proofs }, index) =>
    [
      `${index + 1}. On "${at.text}": ${problem}`,
      ...proofs.map(({ receipt }) => `${receipt.locator}: ${receipt.excerpt}`),
    ].join("\n"),
  );
  const { answer } = await pass.examiner.run({
    name: "cross-examination",
    ...pass.briefing("Cross-examination", part, describe(lens), material("concerns", list.join("\n"))),
    answer: objectionsSchema,
  });
  for (const [index, point] of others.entries()) {
    const reason = plainWords(answer.objections.find(({ concern }) => concern === index + 1)?.reason ?? "");
    if (reason === "") continue;
    const objection = `The ${lens.name} lens objects: ${reason}`;
    point.objections.push(objection);
    pass.examiner.disagreements.push(`"${shorten(point.at.text, 120)}": ${objection}`);
  }
}

/** Two concerns are one when they are about the same lines of the plan and rest on the same source. */
function coincide(a: Point, b: Point): boolean {
  const sources = a.proofs.map(({ bookmark }) => bookmark.source.target);
  const overlap = a.at.line <= b.at.endLine && b.at.line <= a.at.endLine;
  return overlap && b.proofs.some(({ bookmark }) => sources.includes(bookmark.source.target));
}

async function conclude(pass: Pass, { chapter, at, problem, proofs }: Point, group: Point[]): Promise<Raised> {
  const names = unique(group.map(({ lens }) => lens.name));
  const shared = names.length > 1 && proofs.every(({ steady }) => steady);
  const claim = `The plan says "${at.text}". That is a fault, because: ${problem}`;
  const check = { claim, surroundings: surroundingsOf(chapter, at), proofs, expected: "CONFIRMED" } as const;
  const disagreement = shared ? await spotCheck(pass.examiner, check) : undefined;
  const sentences = [
    problem,
    names.length > 1 ? `The ${names.join(" and ")} lenses raised this apart.` : `The ${names[0]} lens raised this.`,
    ...unique(group.flatMap(({ objections }) => objections)),
    ...(shared ? [disagreement ?? "A spot check agreed."] : []),
  ];
  return { chapter, at, proofs, problem: sentences.join(" "), critical: shared && !disagreement };
}
