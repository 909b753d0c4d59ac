import type { Definition } from "../../code/types.js";
import { searchReceipt } from "../../core/receipt.js";
import { ADDS_DEFINITION, NOT_YET } from "../../plan/wording/samples.js";
import { codeOf, definedIn, isTopLevel, wordPattern } from "../../world/code/sources.js";
import { type Parsed, siteReceipt } from "../../world/code.js";
import type { Diagnostic, Rule, RuleContext } from "../rule.js";
import { addedElsewhere, Intent, intentOf, siblingsToCome } from "./code/intent.js";
import { claimAt, merged, offer, type ParsedSample, parseSamples } from "./code/samples.js";

export const signatureRule: Rule = {
  id: "claim/signature",
  manual: {
    checks:
      "A function, type or field that the plan shows as a file's current code is in that file, with those parameters. An excerpt may leave things out. The witness is a file, a type or a list of parameters that was read whole. A definition that the plan adds as new, where the file already has one, is a remark.",
    wrong: "The current signature in `retry.go` is `func Backoff(attempt int, base, limit time.Duration)`.",
    sound: "The current signature in `retry.go` is `func Backoff(attempt int, base time.Duration)`.",
  },
  async check(context) {
    const samples = await parseSamples(
      context,
      ({ placed, shows, lead }) =>
        placed && (shows === "current" ? !NOT_YET.test(lead.replace(/\S+\/\S+/g, "")) : ADDS_DEFINITION.test(lead)),
    );
    // What the plan itself goes on to add is still not there today. What a sibling adds may be by then.
    const siblings = new Intent(context.world, siblingsToCome(context));
    const checks = samples.map(async (sample) => {
      const files = sample.home && sample.placed ? await context.world.code.outlines(sample.home) : [];
      const shown = files.length > 0 ? sample.scope.outline.definitions.filter(({ local }) => !local) : [];
      if (sample.shows === "planned") return shown.flatMap((each) => checkNew(context, files, each));
      return (await Promise.all(shown.map((each) => checkCurrent(context, siblings, sample, files, each)))).flat();
    });
    return merged((await Promise.all(checks)).flat());
  },
};

function checkNew({ world: { repository } }: RuleContext, files: Parsed[], shown: Definition): Diagnostic[] {
  const before = repository.base && !repository.atBase(files[0]?.path ?? "") ? [] : files.slice(-1);
  const isSame = (each: Definition) => each.name === shown.name && each.kind === shown.kind && isTopLevel(each);
  const [taken] =
    isTopLevel(shown) && shown.kind !== "variable" ? before.flatMap((file) => definedIn(file, isSame)) : [];
  const message = `${taken?.path} already defines ${shown.name}. Choose another name, or say that the step changes it.`;
  return taken
    ? [{ subject: shown.name, line: shown.line, message, receipts: [siteReceipt(taken)], class: "logic" }]
    : [];
}

async function checkCurrent(
  context: RuleContext,
  siblings: Intent,
  sample: ParsedSample,
  files: Parsed[],
  shown: Definition,
): Promise<Diagnostic[]> {
  const { code, repository } = context.world;
  const { name, owner, line } = shown;
  const path = sample.home as string;
  const say = claimAt(context, sample, name, line);
  const inFile = (wanted: string) => files.flatMap((file) => definedIn(file, (each) => each.name === wanted));
  const isComing = async () =>
    (await intentOf(context).declares(name)) ||
    (siblings.edits([path]) && (await siblings.adds(name, [path]))) ||
    Boolean(await addedElsewhere(context, name, [path]));
  const witness = siblings.edits([path]) ? undefined : "closed-set";

  let real = inFile(name).filter((each) => (owner ? each.owner === owner : true));
  if (real.length === 0 && owner) {
    // A missing type is reported once, and not for each of its members.
    const type = inFile(owner).find(({ kind }) => kind === "type");
    const answer = type && (await code.member(type, name));
    if (answer?.outcome === "found") real = [answer.value];
    else if (!type || answer?.outcome !== "absent" || shown.open || (await isComing())) return [];
    else {
      const { hint } = offer(
        name,
        (await code.members(type)).members.map((each) => each.name),
      );
      return say("REFUTED", `${owner} in ${path} has no member ${name}.${hint}`, [siteReceipt(type)], {
        witness,
        class: "type",
      });
    }
  }
  const [first] = real;
  if (!first) {
    // A variable is often part of an example of use.
    const isHead = shown.kind === "variable" ? /^[A-Z_\d]{4,}$/.test(name) : shown.kind !== "field";
    const isUsed = files.some((file) => wordPattern(name).test(codeOf(file)));
    if (!isHead || isUsed || (await code.export(path, name)).outcome !== "absent" || (await isComing())) return [];
    const other = await code.definition(name, [path]);
    const isKin = other && !other.local && other.path.split(".").at(-1) === path.split(".").at(-1);
    const names = files.flatMap(({ outline }) =>
      outline.definitions.filter((each) => !each.local && each.kind === shown.kind),
    );
    const hint = isKin
      ? ` It is defined in ${other.path}.`
      : offer(
          name,
          names.map((each) => each.name),
        ).hint;
    const receipt = searchReceipt(`${path} for ${name}`, repository.snapshots, "no definition");
    // An excerpt often takes in a type that the file's neighbour defines, which misleads nobody much.
    return say(
      "REFUTED",
      `${path} does not define ${name}.${hint}`,
      isKin ? [receipt, siteReceipt(other)] : [receipt],
      { witness: isKin ? undefined : witness },
    );
  }

  const receipts = [{ ...siteReceipt(first), excerpt: first.signature }];
  const differences = real.map((each) => difference(shown, each));
  const [wrong] = differences;
  if (!wrong || !differences.every(Boolean))
    return owner && shown.kind !== "function" ? [] : say("CONFIRMED", `${first.path} defines ${name}.`, receipts);
  if ((await siblings.reshapes(first)) || (await intentOf(context).declares(name))) return [];
  return say("REFUTED", `${wrong.message} Its signature is \`${first.signature}\`.`, receipts, {
    witness: wrong.closed ? witness : undefined,
    class: "type",
  });
}

/** An excerpt may leave out what is optional, and call a parameter by another name. */
function difference(shown: Definition, real: Definition): { message: string; closed: boolean } | undefined {
  const [said, has] = [shown, real].map(({ parameters }) =>
    parameters?.filter(({ name }) => !/^(?:self|cls)$/.test(name)),
  );
  if (!said || !has || shown.open || real.open || has.some(({ rest }) => rest)) return undefined;
  const extra = said.filter(({ name, rest }) => !rest && !has.some((each) => each.name === name));
  if (said.length > has.length && extra.length > 0) {
    return {
      message: `${shown.name} has no parameter ${extra.map(({ name, type }) => name || type).join(" or ")}.`,
      closed: true,
    };
  }
  const required = has.filter(({ optional }) => !optional);
  const missing = required.filter(({ name }) => !said.some((each) => each.name === name));
  const isCut = said.length === 0 || /\.\.\.|…/.test(shown.signature) || said.some(({ rest }) => rest);
  if (isCut || said.length >= required.length) return undefined;
  return {
    message: `${shown.name} also takes ${missing.map(({ name, type }) => name || type).join(", ")}.`,
    closed: false,
  };
}
