import { groupBy, unique } from "../../core/collections.js";
import { lineReceipt, searchReceipt } from "../../core/receipt.js";
import { count, escapeRegExp } from "../../core/text.js";
import { presupposes } from "../../plan/reading/reading.js";
import type { DependencyMention, Plan } from "../../plan/types.js";
import { LOCK_FILE, type Manifest, readManifests } from "../../repo/manifests/dependencies.js";
import { textsOf, unreadReason } from "../../repo/repository.js";
import { nearest, otherNumber } from "../../repo/resemblance.js";
import type { CheckedClaim, ClaimChecker, ClaimContext } from "./checker.js";
import { claimOf, type Group, strongest } from "./claim.js";

/** A manifest states only the oldest version of these that works. */
const RUNTIMES = new Set(["node", "python", "go", "npm", "pnpm", "yarn", "bun", "rust"]);

/** "Next.js" is `next`, "typing_extensions" is `typing-extensions`, and "chi" is `github.com/go-chi/chi/v5`. */
const keyOf = (name: string) =>
  name
    .toLowerCase()
    .replace(/\.js$|\/v\d+$/, "")
    .replace(/[_.]/g, "-");

interface Declared {
  manifest: Manifest;
  name: string;
  range: string;
}

export const checkDependencies: ClaimChecker = async (context) => {
  const said = context.plan.mentions.filter((mention) => mention.kind === "dependency");
  if (said.length === 0) return [];
  const manifests = await readManifests(context.repository);
  const declared = manifests.flatMap((manifest) =>
    manifest.dependencies.map(([name, range]) => ({ manifest, name, range })),
  );
  const byKey = groupBy(declared, ({ name, manifest }) =>
    manifest.ecosystem === "go" ? keyOf(name).replace(/.*\//, "") : keyOf(name),
  );

  const claims = [...groupBy(said, ({ name, version }) => `${keyOf(name)}\0${version}`).values()].map((group) => {
    const key = keyOf(group[0].name);
    const entries =
      byKey.get(key) ?? byKey.get(key.replace(/.*\//, ""))?.filter(({ name }) => keyOf(name).endsWith(key));
    if (entries?.[0]) return judgeVersion(context, group, entries[0], entries);
    return group.some(({ firm }) => firm) ? judgeAbsent(context, group, manifests) : undefined;
  });
  return (await Promise.all(claims)).filter((claim) => claim !== undefined);
};

const receiptFor = ({ manifest, name, range }: Declared) =>
  lineReceipt(manifest, (line) => line.includes(name) && line.includes(range));

function judgeVersion(
  { plan, siblings }: ClaimContext,
  group: Group<DependencyMention>,
  first: Declared,
  entries: Declared[],
): CheckedClaim | undefined {
  const mention = strongest(group);
  const { version } = mention;
  const match = entries.find(({ range }) => version === undefined || admits(range, version));
  if (match)
    return claimOf(
      "dependency",
      group,
      "CONFIRMED",
      `${match.manifest.path} has ${`${match.name} ${match.range}`.trim()}.`,
      [receiptFor(match)],
    );
  if (
    !presupposes(mention) ||
    RUNTIMES.has(keyOf(mention.name)) ||
    [plan, ...siblings].some((each) => changesVersion(each, mention.name))
  )
    return undefined;

  const stated = `${first.manifest.path} has ${first.name} ${first.range}, not version ${version}.`;
  if (entries.some(({ range }) => !/^[\^~=v\s]*\d/.test(range)))
    return claimOf("dependency", group, "UNVERIFIED", `${stated} That does not say which version is installed.`, [
      receiptFor(first),
    ]);
  // A stack that a plan lists may be the one that it aims for, or have been copied from an older plan.
  const severity = mention.why.startsWith("the plan says") ? undefined : "minor";
  return claimOf(
    "dependency",
    group,
    "REFUTED",
    `${stated} It is taken to be in use because ${mention.why}.`,
    [receiptFor(first)],
    { class: "type", severity },
  );
}

/** Compares major versions, and minor ones below 1.0: a plan that is a patch release behind is not wrong. */
function admits(range: string, version: string): boolean {
  const line = (text: string) => /^0\.\d+|^\d+/.exec(text)?.[0] ?? "";
  const wanted = line(version);
  const [floor, ceiling] = [/>=?\s*v?([\d.]+)/, /<=?\s*v?([\d.]+)/].map((bound) => bound.exec(range)?.[1]);
  if (floor !== undefined)
    return (
      Number.parseInt(wanted, 10) >= Number.parseInt(floor, 10) &&
      (ceiling === undefined || Number.parseFloat(wanted) < Number.parseFloat(ceiling))
    );
  return (range.match(/\d+(?:\.\d+)*/g) ?? []).some(
    (written) => line(written) === wanted || (wanted === "0" && written.startsWith("0")),
  );
}

function changesVersion(plan: Plan, name: string): boolean {
  const named = new RegExp(escapeRegExp(name.replace(/\.js$/i, "")), "i");
  return plan.blocks.some(
    ({ text }) => named.test(text) && /upgrad|downgrad|bump|migrat|install|\badd\b|\bpin\b|升级|→|->/i.test(text),
  );
}

async function judgeAbsent(
  { repository }: ClaimContext,
  group: Group<DependencyMention>,
  manifests: Manifest[],
): Promise<CheckedClaim> {
  const { name, why } = strongest(group);
  const locks = await repository.read(repository.files.matching(LOCK_FILE));
  const word = new RegExp(`(?<![\\w-])${escapeRegExp(name).replace(/[-_]/g, "[-_]")}(?![\\w-])`, "i");
  const holder = [...manifests, ...textsOf(locks)].find(({ text }) => word.test(text));
  if (holder)
    return claimOf("dependency", group, "CONFIRMED", `${holder.path} has ${name}.`, [
      lineReceipt(holder, (line) => word.test(line)),
    ]);

  const files = unique([...manifests, ...locks].map(({ path }) => path));
  const receipt = searchReceipt(
    `${count(files.length, "manifest or lock file")} for ${name}`,
    repository.snapshots,
    "no match",
  );
  const doubt = manifests.length === 0 ? "The repository has no manifest that could be read." : unreadReason(locks);
  if (doubt) return claimOf("dependency", group, "UNVERIFIED", `${name} was not found. ${doubt}`, [receipt]);
  const names = unique(manifests.flatMap(({ dependencies }) => dependencies.map(([other]) => other)));
  const offer = nearest(name, names)?.name ?? otherNumber(name, names);
  return claimOf(
    "dependency",
    group,
    "REFUTED",
    `${name} is in no manifest or lock file. It is taken to be in use because ${why}.${offer ? ` The nearest is ${offer}.` : ""}`,
    [receipt],
  );
}
