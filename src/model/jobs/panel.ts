import * as z from "zod";
import catalogue from "../../../checklists/lenses.json" with { type: "json" };
import { unique } from "../../core/collections.js";
import { shorten } from "../../core/text.js";
import { fewOf, shortText } from "../client/schema.js";
import type { Opinion } from "../memory.js";
import type { Job, Pass, ReviewJob } from "../pass.js";
import { settled } from "../runner.js";
import { locate, type Unit } from "../units.js";
import { material, plainWords } from "../wording.js";
import { raiseConcerns } from "./audit.js";
import { spotChecked } from "./spot-check.js";

const LISTED_SEATS = 3;
const LENSES: Record<string, string> = catalogue.lenses;
const REVIEWER = { name: "lens", rules: { concern: "dimension/panel" } };

const lensSchema = z.object({ name: shortText, question: shortText });
const chairSchema = z.object({ lenses: fewOf(LISTED_SEATS, z.enum(Object.keys(LENSES))), outsider: lensSchema });
const objectionsSchema = z.object({ objections: fewOf(10, z.object({ concern: z.number(), reason: shortText })) });

type Lens = z.infer<typeof lensSchema>;
type Point = Opinion & { lens: Lens };

const describe = ({ name, question }: Lens) => material("lens", `${name}: ${question}`);

/** The lenses review apart and cross-examine once. The panel raises concerns; it never touches a claim's status. */
export const panelJob = (pass: Pass): ReviewJob => ({
  name: "panel",
  label: "the panel's review",
  units: pass.units,
  batches: (unread) => pass.inParts(unread),
  async run(open) {
    return spotChecked(pass, this, open, await convene(pass, this, open));
  },
});

async function convene(pass: Pass, job: Job, open: Unit[]): Promise<Opinion[]> {
  const lenses = await seat(pass, open);
  const reviews = lenses.map(async (lens) =>
    (await raiseConcerns(pass, job, open, { ...REVIEWER, lens: describe(lens) })).map((one) => ({ ...one, lens })),
  );
  let points: Point[] = (await settled(reviews)).flat();
  const objections = (await settled(lenses.map((lens) => crossExamine(pass, open, lens, points)))).flat();
  const concerns: Opinion[] = [];
  for (let [first] = points; first; [first] = points) {
    const lead = first;
    const group = points.filter((one) => one === lead || (one.lens !== lead.lens && coincide(pass, one, lead)));
    const names = unique(group.map(({ lens }) => lens.name));
    const message = [
      lead.message,
      names.length > 1 ? `The ${names.join(" and ")} lenses raised this apart.` : `The ${names[0]} lens raised this.`,
      ...unique(objections.filter(({ point }) => group.includes(point)).map(({ objection }) => objection)),
    ];
    concerns.push({ ...lead, message: message.join(" "), upheld: names.length > 1 });
    points = points.filter((point) => !group.includes(point));
  }
  return concerns;
}

async function seat(pass: Pass, open: Unit[]): Promise<Lens[]> {
  const listed = Object.entries(LENSES).map(([name, question]) => ({ name, question }));
  const briefing = pass.briefing("chair", open, ...listed.map(describe));
  const { answer } = await pass.runner.run({ ...briefing, answer: chairSchema });
  const picked = unique(answer.lenses).slice(0, LISTED_SEATS);
  const name = shorten(plainWords(answer.outsider.name).replace(/\.$/, "").toLowerCase(), 40);
  // A listed lens seated twice would agree with itself.
  const fresh = name !== "" && !Object.hasOwn(LENSES, name.replaceAll(" ", "-"));
  return [
    ...listed.filter((lens) => picked.includes(lens.name)),
    ...(fresh ? [{ name, question: plainWords(answer.outsider.question) }] : []),
  ];
}

async function crossExamine(pass: Pass, open: Unit[], lens: Lens, points: Point[]) {
  const others = points.filter((point) => point.lens !== lens);
  if (others.length === 0) return [];
  const list = others.flatMap(({ quote, message, proofs = [] }, index) => [
    `${index + 1}. On "${quote}": ${message}`,
    ...proofs.map(({ receipt }) => `${receipt.locator}: ${receipt.excerpt}`),
  ]);
  const { answer } = await pass.runner.run({
    ...pass.briefing("cross-examination", open, describe(lens), material("concerns", list.join("\n"))),
    answer: objectionsSchema,
  });
  return others.flatMap((point, index) => {
    const reason = plainWords(answer.objections.find(({ concern }) => concern === index + 1)?.reason ?? "");
    if (reason === "") return [];
    const objection = `The ${lens.name} lens objects: ${reason}`;
    pass.runner.work.disagreements.push(`"${shorten(point.quote ?? "", 120)}": ${objection}`);
    return [{ point, objection }];
  });
}

/** Two concerns are one when they are about the same lines of the plan and rest on the same source. */
function coincide({ lines }: Pass, a: Point, b: Point): boolean {
  const endOf = ({ quote = "", line }: Point) => locate(lines, quote, line)?.endLine ?? line;
  const sources = a.bookmarks.map(({ source }) => source.target);
  return a.line <= endOf(b) && b.line <= endOf(a) && b.bookmarks.some(({ source }) => sources.includes(source.target));
}
