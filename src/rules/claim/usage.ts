import { foundValue } from "../../core/answer.js";
import { uniqueBy } from "../../core/collections.js";
import { fileReceipt, searchReceipt } from "../../core/receipt.js";
import { dateInName } from "../../plan/dates.js";
import type { PathReference, SymbolReference, Usage } from "../../plan/types.js";
import { isSource, isTestPath, PROSE_ENDINGS } from "../../repo/file-kinds.js";
import { touchedSince } from "../../repo/past.js";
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
      'What the plan says of users is true: "unused", "only called from" and "does not exist yet". The witness is a user outside the tests, in a file that neither the plan nor its siblings name, or the definition of what is called missing. A user among the tests is a remark, if the plan deletes the thing. A claim is confirmed only where no other code has the word.',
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
  const { plan, world } = context;
  const { repository } = world;
  const { base } = repository;
  const defined = said.kind === "symbol" ? await definitionOf(context, said) : undefined;
  const path = said.kind === "path" && said.path.includes("/") ? bare(said.path) : defined?.path;
  if (path === undefined || !world.files.has(path) || repository.holder(path) !== repository.head) return [];
  // What the change itself brings did not exist when the plan was written.
  if (base && (!repository.atBase(path) || (defined && repository.isEdited(path)))) return [];

  // A bare name may be a namesake of what the plan means, and a dated plan may have been right on its day.
  const isSure = base && (said.kind === "path" || said.qualifier || said.file);
  const day = dateInName(plan.path);
  const cameLater =
    isSure &&
    day &&
    (await touchedSince(
      repository.git,
      base.commit ?? "HEAD",
      day,
      [path],
      defined ? { word: defined.name } : { statuses: "AD" },
    ));
  const message = defined
    ? `${said.subject} exists already, in ${path}. Reuse it, or choose another name.`
    : `${path} exists already.`;
  const receipt = defined ? siteReceipt(defined) : fileReceipt(base ?? repository.head, path);
  const witness = isSure && !cameLater ? "counter-example" : undefined;
  return [claimOn(stated(said), "REFUTED", message, [receipt], { class: "assertion", witness })];
}

async function checkUsers(context: RuleContext, said: Said): Promise<Diagnostic[]> {
  const { world, plan } = context;
  const { says, places } = said.usage;
  const [file] = said.kind === "path" ? world.paths(said, plan.path) : [];
  const defined = said.kind === "symbol" ? await definitionOf(context, said) : undefined;
  const home = defined?.path ?? file;
  // People say "only in the handlers" of files that they do not name.
  if (home === undefined || !world.files.isFile(home) || (says === "only" && places.length === 0)) return [];

  // "Only in `checkout()`" names that function's file.
  const callers = await Promise.all(places.map((name) => world.code.definitions(name.replace(/.*\W(?=\w)/, ""))));
  const allowed = [
    ...callers.flatMap((answer) => foundValue(answer) ?? []).map(({ path }) => path),
    ...places.flatMap((path) => world.paths({ path }, plan.path)),
  ];
  // The plan may be about to change the files that it names.
  const isNamed = accountedFor(context);
  const others = (defined ? await world.code.users(defined) : await world.code.importers(home)).filter(
    ({ path, snapshot }) =>
      path !== home && snapshot === world.repository.head && !isNamed(path) && !allowed.includes(path),
  );
  // People also say "unused" of what only a test calls, which matters once it is deleted.
  const onlyTests = others.every(({ path }) => isTestPath(path));
  const isDeleted = plan.references.some(({ subject, action }) => subject === said.subject && action === "delete");
  if (others.length === 0 || (onlyTests && !isDeleted))
    return defined ? [await searchForUsers(context, said, defined, says === "only" ? allowed : [])] : [];

  const message = `${said.subject} is ${says === "only" ? "also " : ""}used in ${listFiles(others)}, which the plan does not name.`;
  return [
    claimOn(stated(said), "REFUTED", message, others.slice(0, 5).map(siteReceipt), {
      class: "assertion",
      witness: onlyTests ? undefined : "counter-example",
    }),
  ];
}

/** The users that we can trace may not be all, so only a word that stands nowhere else confirms that there are no more. */
async function searchForUsers({ world }: RuleContext, said: Said, defined: Defined, allowed: string[]) {
  const { name, path, line, snapshot } = defined;
  const { hits, unread } = await snapshot.search({ terms: [name], skipEndings: PROSE_ENDINGS });
  const other = hits.find((hit) => !allowed.includes(hit.path) && !(hit.path === path && hit.line === line));
  const doubt = other ? `${other.path} has the word too` : unread.some(isSource) && "not every file could be searched";
  const result = doubt || `only its definition${allowed.length > 0 ? " and the files given" : ""}`;
  const receipts = [searchReceipt(`all code for the word ${name}`, world.repository.snapshots, result)];
  return doubt
    ? claimOn(stated(said), "UNVERIFIED", `No user that the plan overlooks was traced, but ${doubt}.`, receipts, {
        unsettled: "open",
      })
    : claimOn(stated(said), "CONFIRMED", `No other code has the word ${name}.`, receipts);
}
