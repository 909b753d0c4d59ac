import { foundValue } from "../../../core/answer.js";
import type { Sample } from "../../../plan/references/samples.js";
import { spelling } from "../../../repo/resemblance.js";
import { siteReceipt } from "../../../world/code.js";
import type { Diagnostic, RuleContext } from "../../rule.js";
import { addedElsewhere, intentOf } from "./intent.js";
import type { Meaning } from "./meaning.js";
import { claimAt, offer } from "./samples.js";

/** That a type has a member. */
export async function checkMember(
  context: RuleContext,
  sample: Sample,
  { meant: types, sure }: Meaning,
  { name, line }: { name: string; line: number },
  subject: string,
): Promise<Diagnostic[]> {
  const { code } = context.world;
  const [type] = types;
  if (!type || types.some(({ kind }) => kind !== "type")) return [];
  const say = claimAt(context, sample, subject, line);
  const answer = await code.member(type, name);
  const member = foundValue(answer);
  if (member) return say("CONFIRMED", `${type.name}.${name} is defined in ${member.path}.`, [siteReceipt(member)]);

  const intent = intentOf(context);
  if ((await intent.adds(name, [type.path])) || (await intent.declares(type.name))) return [];
  if (answer.outcome === "unavailable") {
    return say(
      "UNVERIFIED",
      `${type.name} does not define ${name} itself, but ${answer.reason}.`,
      [siteReceipt(type)],
      { unsettled: "open" },
    );
  }
  const { members } = await code.members(type);
  // A Python model may take a field by an alias.
  const aliased =
    type.path.endsWith(".py") &&
    members.some(
      (each) => (spelling(each.name) === spelling(name) && /[a-z][A-Z]/.test(name)) || each.text.includes(`"${name}"`),
    );
  if (aliased) return [];
  const maker = await addedElsewhere(context, name, [type.path]);
  if (maker)
    return say("UNVERIFIED", `${type.name} has no ${name}. The open plan ${maker.path} adds it.`, [siteReceipt(type)]);
  if (!sure && (await code.libraryImport(type.name))) return [];
  const { hint, correction } = offer(
    name,
    members.filter(({ name }) => !name.startsWith("_")).map((each) => each.name),
  );
  return say("REFUTED", `${type.name} has no member ${name}.${hint}`, [siteReceipt(type)], {
    witness: sure && !intent.mayExtend(type, name) ? "closed-set" : undefined,
    correction: correction && subject.slice(0, -name.length) + correction,
  });
}
