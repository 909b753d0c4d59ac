import { languageOf } from "../../code/languages.js";
import type { Definition } from "../../code/types.js";
import { uniqueBy } from "../../core/collections.js";
import { count } from "../../core/text.js";
import type { PathReference, Reference, Snippet, SymbolReference } from "../../plan/types.js";
import { isSource } from "../../repo/file-kinds.js";
import { type Defined, type Site, siteReceipt } from "../../world/code.js";
import { referencesOf } from "../../world/planned.js";
import type { World } from "../../world/world.js";
import { isRemoval } from "../group.js";
import type { Diagnostic, Rule, RuleContext } from "../rule.js";
import { accountedFor, definitionOf, listFiles } from "../users.js";

/** Something that a step does to a thing which others rely on. */
interface Breakage extends Pick<Reference, "subject" | "line"> {
  deed: string;
  users: Site[];
}

export const unmentionedUsersRule: Rule = {
  id: "delivery/unmentioned-users",
  manual: {
    checks:
      "Where a step that is still to do deletes or renames a file or a name, changes a function's parameters, or adds a case to an enum that is matched in full, this lists the users that neither the plan nor its siblings name, tests included.",
    wrong: "Rename `release()` to `freeSlot()` in `Booking.java`.",
    sound: "Rename `release()` to `freeSlot()` in `Booking.java` and `NoShowJob.java`.",
  },
  async check(context) {
    const { plan, world } = context;
    const pending = <T extends { done?: unknown }>(items: T[]) => items.filter(({ done }) => !done);
    const names = pending(referencesOf(plan, "symbol")).filter(
      // `claim/usage` lists the users of what is called unused.
      (each) =>
        (isRemoval(each) && each.usage?.says !== "unused") ||
        (each.breaks && each.voice !== "negated" && each.voice !== "attributed"),
    );
    const breakages = await Promise.all([
      ...uniqueBy(pending(referencesOf(plan, "path")).filter(isRemoval), ({ path }) => path).map((each) =>
        ofFile(context, each),
      ),
      ...uniqueBy(names, ({ subject }) => subject).map((each) => ofName(context, each)),
      ...pending(plan.snippets).map((snippet) => ofSnippet(context, snippet)),
    ]);
    return uniqueBy(breakages.flat(), ({ subject }) => subject).flatMap(
      ({ subject, line, deed, users }): Diagnostic[] => {
        const isNamed = accountedFor(context);
        const others = uniqueBy(users, ({ path }) => path).filter(
          ({ path, snapshot }) => snapshot === world.repository.head && !isNamed(path),
        );
        if (others.length === 0) return [];
        const files = count(others.length, "file that uses", "files that use");
        const message = `The plan ${deed} ${subject}, and does not mention ${files} it: ${listFiles(others)}. Add each to the plan.`;
        return [{ subject, line, message, receipts: others.slice(0, 5).map(siteReceipt) }];
      },
    );
  },
};

/** Where the change itself adds or edits the file, the step is done, and its users are those of what came of it. */
const isChanged = ({ repository }: World, path: string) =>
  repository.base !== undefined && (!repository.atBase(path) || repository.isEdited(path));

async function ofFile({ plan, world }: RuleContext, reference: PathReference): Promise<Breakage[]> {
  const [path, rival] = world.paths(reference, plan.path);
  const isSure = path !== undefined && (rival === undefined || path === reference.path);
  if (!isSure || !isSource(path) || !world.files.isFile(path)) return [];
  if (isChanged(world, path)) return [];
  return [{ ...reference, deed: reference.movedTo ? "moves" : "removes", users: await world.code.importers(path) }];
}

async function ofName(context: RuleContext, reference: SymbolReference): Promise<Breakage[]> {
  const { code } = context.world;
  const defined = await definitionOf(context, reference);
  if (!defined || !accountedFor(context)(defined.path) || isChanged(context.world, defined.path)) return [];
  const { breaks, renamedTo } = reference;
  if (breaks === "matches")
    return [{ ...reference, deed: "adds a case to", users: await code.exhaustiveMatches(defined) }];
  if (breaks && defined.kind !== "function") return [];
  if (breaks === "strict calls" && !languageOf(defined.path)?.facts("parameters").includes("required")) return [];
  const deed = breaks ? "changes the parameters of" : renamedTo ? "renames" : "removes";
  return [{ ...reference, deed, users: await code.users(defined) }];
}

/** The functions that planned code declares anew, such that a call which fitted no longer does. */
async function ofSnippet({ plan, world }: RuleContext, snippet: Snippet): Promise<Breakage[]> {
  const [path, rival] =
    snippet.file && snippet.shows === "planned" ? world.paths({ path: snippet.file }, plan.path) : [];
  if (!path || rival || !isSource(path) || isChanged(world, path)) return [];
  const [file] = await world.code.outlines(path);
  const fresh =
    file && (await world.code.snippet(snippet))?.definitions.filter(({ local, parameters }) => parameters && !local);
  const breakages = (fresh ?? []).map(async (next): Promise<Breakage[]> => {
    const [old, overload] = file?.outline.definitions.filter(({ name, local }) => name === next.name && !local) ?? [];
    if (
      !file ||
      !old?.parameters ||
      overload ||
      (next.owner && next.owner !== old.owner) ||
      /\.\.\.\s*[,)]/.test(next.signature)
    )
      return [];
    const [before, after] = [arityOf(old), arityOf(next)];
    if (after.least <= before.least && after.most >= before.most) return [];
    const defined: Defined = { ...old, snapshot: file.snapshot, path, text: old.signature };
    return [
      {
        subject: next.name,
        line: next.line,
        deed: "changes the parameters of",
        users: await world.code.users(defined),
      },
    ];
  });
  return (await Promise.all(breakages)).flat();
}

function arityOf({ parameters = [] }: Definition): { least: number; most: number } {
  // Shown without its class, a method looks like a function that takes `self`.
  const own = parameters.filter(({ name }) => name !== "self" && name !== "cls");
  const least = own.filter(({ optional, rest }) => !optional && !rest).length;
  return { least, most: own.some(({ rest }) => rest) ? Number.POSITIVE_INFINITY : own.length };
}
