import { foundValue } from "../../core/answer.js";
import { uniqueBy } from "../../core/collections.js";
import { fileReceipt } from "../../core/receipt.js";
import type { PathReference, SymbolReference, Usage } from "../../plan/types.js";
import { isTestPath } from "../../repo/file-kinds.js";
import { touchedSince } from "../../repo/history.js";
import { bare } from "../../repo/resolve-path.js";
import { type Defined, siteReceipt } from "../../world/code.js";
import { claimOn } from "../group.js";
import type { Diagnostic, Rule, RuleContext } from "../rule.js";
import { accountedFor, definitionOf, listFiles } from "../users.js";

type Said = (PathReference | SymbolReference) & { usage: Usage };

export const usageRule: Rule = {
  id: "claim/usage",
  manual: {
    checks:
      'What the plan says of users is true: "unused", "only called from" and "does not exist yet". The witness is a user outside the tests, in a file that neither the plan nor its siblings name, or the definition of what is called missing.',
    wrong: "`formatFee()` is unused, so delete it.",
    sound: "`formatFee()` is used only in `src/mail.ts`, so move it there.",
  },
  async check(context) {
    const said = context.plan.references.filter(
      (reference): reference is Said =>
        "usage" in reference && reference.voice !== "attributed" && reference.voice !== "supposed",
    );
    const distinct = uniqueBy(said, ({ subject, usage }) => `${usage.says} ${subject}`);
    const claims = distinct.map((each) => (each.usage.says === "missing" ? checkAbsence : checkUsers)(context, each));
    return (await Promise.all(claims)).flat();
  },
};

/** The words are about the users, whatever they do with the name itself. */
const stated = (said: Said): [Said] => [{ ...said, voice: "stated", cue: { kind: "none" } }];

async function checkAbsence(context: RuleContext, said: Said): Promise<Diagnostic[]> {
  const { repository } = context.world;
  if (said.kind === "path") {
    const path = bare(said.path);
    if (
      !repository.base ||
      !path.includes("/") ||
      !repository.atBase(path) ||
      repository.holder(path) !== repository.head
    )
      return [];
    return [
      claimOn(stated(said), "REFUTED", `${path} exists already.`, [fileReceipt(repository.base, path)], {
        class: "assertion",
        witness: "counter-example",
      }),
    ];
  }
  const defined = await definitionOf(context, said);
  // What the change itself defines did not exist when the plan was written.
  if (!defined || !repository.base || !repository.atBase(defined.path) || repository.isEdited(defined.path)) return [];
  const message = `${said.subject} exists already, in ${defined.path}. Reuse it, or choose another name.`;
  // A bare name may be a namesake of what the plan means, and a dated plan may have been right on its day.
  const day = /\d{4}-\d\d-\d\d/.exec(context.plan.path)?.[0];
  const cameLater = day && (await touchedSince(repository.git, repository.base.commit, day, defined.path, said.name));
  const witness = (said.qualifier || said.file) && !cameLater ? "counter-example" : undefined;
  return [claimOn(stated(said), "REFUTED", message, [siteReceipt(defined)], { class: "assertion", witness })];
}

async function checkUsers(context: RuleContext, said: Said): Promise<Diagnostic[]> {
  const { world, plan } = context;
  const [file] = said.kind === "path" ? world.paths(said, plan.path) : [];
  const defined = said.kind === "symbol" ? await definitionOf(context, said) : undefined;
  const home = defined?.path ?? file;
  if (home === undefined || !world.files.isFile(home)) return [];
  const users = (defined ? await world.code.users(defined) : await world.code.importers(home)).filter(
    ({ path }) => path !== home,
  );

  // The plan may be about to change the files that it names, and "only in `checkout()`" names that function's file.
  const callers = await Promise.all(
    said.usage.places.map((name) => world.code.definitions(name.replace(/.*\W(?=\w)/, ""))),
  );
  const allowed = callers.flatMap((answer) => foundValue(answer) ?? []).map(({ path }: Defined) => path);
  const isNamed = accountedFor(context);
  const others = users.filter(
    ({ path, snapshot }) => snapshot === world.repository.head && !isNamed(path) && !allowed.includes(path),
  );
  const { says, places } = said.usage;
  // People say "only in the handlers" of files that they do not name.
  if (others.length === 0 || (says === "only" && places.length === 0)) return [];
  // They also say "unused" of what only a test calls, which matters once it is deleted.
  const onlyTests = others.every(({ path }) => isTestPath(path));
  if (onlyTests && !plan.references.some(({ subject, action }) => subject === said.subject && action === "delete"))
    return [];
  const message = `${said.subject} is ${says === "only" ? "also " : ""}used in ${listFiles(others)}, which the plan does not name.`;
  return [
    claimOn(stated(said), "REFUTED", message, others.slice(0, 5).map(siteReceipt), {
      class: "assertion",
      witness: onlyTests ? undefined : "counter-example",
    }),
  ];
}
