import { uniqueBy } from "../../core/collections.js";
import { planReceipt } from "../../core/receipt.js";
import type { Plan } from "../../plan/types.js";
import { baseName } from "../../repo/file-index.js";
import { referencesOf } from "../../world/planned.js";
import { siblingsToCome } from "../claim/code/intent.js";
import type { Diagnostic, Rule, RuleContext } from "../rule.js";
import { isSameModule, moduleOf, needsOf, newFiles } from "./needs.js";

export const waveRule: Rule = {
  id: "step/wave",
  manual: {
    checks:
      "Between sibling plans that run in waves, a plan comes in a later wave than those in its `depends_on`, and does not build on a file or a name that a plan of its own or a later wave creates.",
    wrong: '`wave: 1` and `depends_on: ["02-01"]`, where 02-01 is in wave 1',
    sound: '`wave: 2` and `depends_on: ["02-01"]`',
  },
  async check(context) {
    const { plan } = context;
    const wave = waveOf(plan);
    const rivals =
      wave === undefined || plan.done ? [] : siblingsToCome(context).filter((other) => (waveOf(other) ?? -1) >= wave);
    if (rivals.length === 0) return [];
    const named = (plan.metadata.dependsOn ?? []).flatMap(({ id, line }) => {
      const other = rivals.find((rival) => isCalled(rival, id));
      return other ? [{ other, subject: id, line, deed: "depends on", at: other.metadata.wave?.line ?? 1 }] : [];
    });
    const implied = await builtOn(
      context,
      rivals.filter((rival) => !named.some(({ other }) => other === rival)),
    );
    return [...named, ...uniqueBy(implied, ({ other }) => other)].map(
      ({ other, subject, line, deed, at }): Diagnostic => ({
        subject,
        line,
        class: "logic",
        message: `This plan is in wave ${wave} and ${deed} ${baseName(other.path)}, which is in wave ${waveOf(other)} and so may not have run. Move this plan to a later wave.`,
        receipts: [planReceipt(plan, line), planReceipt(other, at)],
      }),
    );
  },
};

const waveOf = ({ metadata }: Plan) => metadata.wave?.value;

/** `02-01`, `01` and `1` all mean `02-01-PLAN.md`, and `02-01b` does not. */
function isCalled({ path }: Plan, id: string): boolean {
  const numbers = (text: string) =>
    (text.match(/\d+(?:\.\d+)?[a-z]?(?![a-z])/g) ?? []).map((each) => each.replace(/^0+(?=\d)/, "")).join("-");
  const [own, wanted] = [numbers(baseName(path)), numbers(id)];
  return wanted !== "" && (own === wanted || (/^\d+[a-z]?$/.test(id) && own.endsWith(`-${wanted}`)));
}

/**
 * What the plan's steps need that is not in the repository, and that only one of these plans makes. Outside its steps, a
 * plan also tells what later ones will do with its work.
 */
async function builtOn({ plan, world, planned }: RuleContext, rivals: Plan[]) {
  const deed = (subject: string) => `needs ${subject} from`;
  // Research and notes beside the plans make nothing.
  const made = planned.plans
    .filter((other) => waveOf(other) !== undefined)
    .flatMap((other) => newFiles(other, world).map((file) => ({ other, file, module: moduleOf(file.path) })));
  const files = needsOf(plan, world)
    .filter(({ step }) => step !== undefined)
    .flatMap(({ subject, line, module }) => {
      const creators = made.filter(
        (each) => each.file.action === "create" && each.file.explicit && isSameModule(each.module, module),
      );
      const [maker] = creators;
      const onlyRivals = creators.every(({ other }) => rivals.includes(other));
      return maker && onlyRivals
        ? [{ other: maker.other, subject, line, deed: deed(subject), at: maker.file.line }]
        : [];
    });
  // A test is nothing to build on.
  const used = referencesOf(plan, "symbol").filter(
    ({ wordlike, voice, action, step, name, subject, line }) =>
      step !== undefined &&
      !wordlike &&
      !/^test/i.test(name) &&
      action !== "create" &&
      (voice === "stated" || (voice === "mentioned" && plan.lines[line - 1]?.includes(`\`${subject}`))),
  );
  const names = uniqueBy(used, ({ name }) => name).map(async ({ name, subject, line }) => {
    const makers = planned.name(name).filter((each) => each.action === "create" && waveOf(each.plan) !== undefined);
    const maker = makers.find(({ explicit }) => explicit);
    if (
      !maker ||
      !makers.every((each) => each.plan === maker.plan && rivals.includes(each.plan)) ||
      (await world.code.occurrence(name))
    )
      return [];
    return [{ other: maker.plan, subject, line, deed: deed(subject), at: maker.line }];
  });
  return [...files, ...(await Promise.all(names)).flat()];
}
