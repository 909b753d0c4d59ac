import { groupBy, unique } from "../../core/collections.js";
import { lineReceipt, searchReceipt } from "../../core/receipt.js";
import { count, escapeRegExp } from "../../core/text.js";
import { presupposes } from "../../plan/reading/reading.js";
import { changesVersion } from "../../plan/references/dependencies.js";
import type { DependencyReference } from "../../plan/types.js";
import { NAMESAKES, PRODUCTS, PROGRAMS, RUNTIMES } from "../../plan/wording/dependencies.js";
import { baseName } from "../../repo/file-index.js";
import { PROSE_ENDINGS } from "../../repo/file-kinds.js";
import { LOCK_FILE, type Manifest, UNPARSED_MANIFEST } from "../../repo/manifests/dependencies.js";
import { admits } from "../../repo/manifests/ranges.js";
import { textsOf, unreadReason } from "../../repo/repository.js";
import { nearest, otherNumber } from "../../repo/resemblance.js";
import { referencesOf } from "../../world/planned.js";
import { claimOn, type Group, strongest } from "../group.js";
import type { Diagnostic, Rule, RuleContext } from "../rule.js";

interface Entry {
  manifest: Manifest;
  name: string;
  range: string;
}

/** "Next.js" is `next`, "typing_extensions" is `typing-extensions`, and "chi" is `github.com/go-chi/chi/v5`. */
const keyOf = (name: string) =>
  name
    .toLowerCase()
    .replace(/\.js$|\/v\d+$/, "")
    .replace(/[_.]/g, "-");

export const dependencyRule: Rule = {
  id: "claim/dependency",
  manual: {
    checks:
      'A package that the plan says is in use is in a manifest, and a version that it gives is of a release line that the manifest\'s range admits, by semver or PEP 440. npm, Python, Cargo, Go and NuGet manifests are parsed, and others are searched. The witness is the manifests, read whole, or the line that gives another version. These are remarks: a package that only a lock file has, and a wrong version in a list of the stack, which may be the one aimed for. "Redis 7" and "UUID v4" are no versions of the packages `redis` and `uuid`.',
    wrong: "`left-pad` is already a dependency.",
    sound: "Add `left-pad` as a dependency.",
  },
  async check(context) {
    const said = referencesOf(context.plan, "dependency");
    if (said.length === 0) return [];
    const manifests = await context.world.manifests();
    const entries = manifests.flatMap((manifest) =>
      manifest.dependencies.map(([name, range]) => ({ manifest, name, range })),
    );
    const byKey = groupBy(entries, ({ name }) => keyOf(name));
    const modules = groupBy(
      entries.filter(({ manifest }) => manifest.ecosystem === "go"),
      ({ name }) => baseName(keyOf(name)),
    );
    const claims = [...groupBy(said, ({ name, version }) => `${keyOf(name)}\0${version}`).values()].map((group) => {
      const key = keyOf(group[0].name);
      const isExplicit = group.some(({ explicit }) => explicit);
      // `react-dom/client` is a part of `react-dom`.
      const whole = () => (isExplicit ? [...byKey].find(([other]) => key.startsWith(`${other}/`))?.[1] : undefined);
      const [first, ...rest] =
        byKey.get(key) ?? modules.get(baseName(key))?.filter(({ name }) => keyOf(name).endsWith(key)) ?? whole() ?? [];
      if (first) return checkVersion(context, group, [first, ...rest]);
      return isExplicit ? checkAbsent(context, group, manifests) : undefined;
    });
    return (await Promise.all(claims)).filter((claim) => claim !== undefined);
  },
};

const receiptFor = ({ manifest, name, range }: Entry) =>
  lineReceipt(manifest, (line) => line.includes(name) && line.includes(range));

async function checkVersion({ planned }: RuleContext, group: Group<DependencyReference>, entries: Group<Entry>) {
  const said = strongest(group);
  const { name, version, exact, cue } = said;
  if (version !== undefined && !exact && NAMESAKES.test(name)) return undefined;
  const answers = await Promise.all(
    entries.map(({ manifest, range }) => version === undefined || admits(manifest.ecosystem, range, version)),
  );
  const entry = entries[answers.indexOf(true)] ?? entries[0];
  const has = `${entry.manifest.path} has ${`${entry.name} ${entry.range}`.trim()}`;
  const receipts = [receiptFor(entry)];
  if (answers.includes(true)) return claimOn(group, "CONFIRMED", `${has}.`, receipts);
  if (!presupposes(said) || RUNTIMES.test(name) || planned.plans.some((plan) => changesVersion(plan, name)))
    return undefined;
  if (answers.includes(undefined))
    return claimOn(
      group,
      "UNVERIFIED",
      `${has}, which does not say whether version ${version} is installed.`,
      receipts,
    );

  // A capitalised name may be a product's, with versions of its own. A stack may be the one that the plan aims for.
  const isPackage = exact || name === entry.name || PRODUCTS.test(name);
  const message = `${has}, not version ${version}. Plan for that version, or add a step that changes it.`;
  const witness = isPackage && cue.kind === "phrase" ? "counter-example" : undefined;
  return claimOn(group, "REFUTED", message, receipts, { class: "type", witness });
}

async function checkAbsent(
  { world: { repository } }: RuleContext,
  group: Group<DependencyReference>,
  manifests: Manifest[],
): Promise<Diagnostic | undefined> {
  const { name } = strongest(group);
  const declared = group.some((each) => each.declared);
  const read = (pattern: RegExp) => repository.read(repository.files.matching(pattern));
  const [others, locks] = await Promise.all([read(UNPARSED_MANIFEST), read(LOCK_FILE)]);
  const word = new RegExp(`(?<![\\w-])${escapeRegExp(name).replace(/[-_]/g, "[-_]")}(?![\\w-])`, "i");
  const [listed, locked] = [[...manifests, ...textsOf(others)], textsOf(locks)].map((texts) =>
    texts.find(({ text }) => word.test(text)),
  );
  const holder = listed ?? locked;
  if (holder) {
    const receipts = [lineReceipt(holder, (line) => word.test(line))];
    if (listed) return claimOn(group, "CONFIRMED", `${listed.path} names ${name}.`, receipts);
    const message = `${name} is in ${holder.path} only because another package needs it. Add it to a manifest before using it.`;
    return claimOn(group, declared ? "REFUTED" : "CONFIRMED", message, receipts, { warning: message });
  }
  if (!declared && (PROGRAMS.test(name) || RUNTIMES.test(name) || NAMESAKES.test(name))) return undefined;

  const paths = unique([...manifests, ...others, ...locks].map(({ path }) => path));
  const scope = `${count(paths.length, "manifest or lock file")} for ${name}`;
  const receipts = [searchReceipt(scope, repository.snapshots, "no match")];
  // What is only "installed" may be a program that an image or a workflow installs.
  const [user] = declared
    ? []
    : (await repository.search({ terms: [name], mode: "word", skipEndings: PROSE_ENDINGS })).hits;
  const doubt =
    manifests.length === 0
      ? "The repository has no manifest that could be parsed."
      : (unreadReason(others) ?? (user && `It may be installed in another way, since ${user.path} names it.`));
  if (doubt) return claimOn(group, "UNVERIFIED", `${name} was not found in a manifest. ${doubt}`, receipts);
  const names = unique(manifests.flatMap(({ dependencies }) => dependencies.map(([other]) => other)));
  const offer = nearest(name, names)?.name ?? otherNumber(name, names);
  const remedy = offer ? `The nearest is ${offer}.` : "Add a step that installs it.";
  const witness = unreadReason(locks) && !declared ? undefined : "closed-set";
  return claimOn(group, "REFUTED", `${name} is in no manifest or lock file. ${remedy}`, receipts, { witness });
}
