import { groupBy, memoize, unique } from "../../core/collections.js";
import { fileReceipt, lineReceipt, searchReceipt } from "../../core/receipt.js";
import { count, escapeRegExp, nearestWord } from "../../core/text.js";
import { presupposes } from "../../plan/reading/reading.js";
import type { CommandMention, Plan } from "../../plan/types.js";
import { endsWithPath, folderOf } from "../../repo/file-index.js";
import { parseJson } from "../../repo/manifests/json.js";
import { SCRIPT_SOURCES, type ScriptSource } from "../../repo/manifests/scripts.js";
import { type Repository, type Text, textsOf, unreadReason } from "../../repo/repository.js";
import { nearest } from "../../repo/resemblance.js";
import { bare } from "../../repo/resolve-path.js";
import type { CheckedClaim, ClaimChecker, ClaimContext } from "./checker.js";
import { because, claimOf, type Group, strongest } from "./claim.js";
import { pathMentions } from "./paths/planned.js";
import { Lexicon } from "./ruling.js";

interface Definitions extends Text {
  names: string[];
  open?: boolean;
}

export const checkCommands: ClaimChecker = async (context) => {
  const said = context.plan.mentions
    .filter((mention) => mention.kind === "command")
    .filter(({ intent }) => intent !== "none");
  const load = memoize((source: ScriptSource) => loadDefinitions(context.repository, source));
  const groups = [
    ...groupBy(said, ({ runner, script, scope }) => [SCRIPT_SOURCES[runner].label, script, scope].join("\0")).values(),
  ];
  const results = await Promise.all(
    groups.map(async (group) => ({ group, claim: judge(context, group, await load(SCRIPT_SOURCES[group[0].runner])) })),
  );

  const refuted = results.filter(({ claim }) => claim?.status === "REFUTED");
  const others = await context.otherPlans(refuted.map(({ group }) => group[0].script));
  return results.flatMap(({ group: [mention], claim }): CheckedClaim[] => {
    const maker = claim?.status === "REFUTED" && others.find((other) => defines(other, mention.script));
    if (claim && maker)
      return [
        {
          ...claim,
          status: "UNVERIFIED",
          note: `${mention.script} is not defined yet. The open plan ${maker.path} adds it.`,
        },
      ];
    return claim ? [claim] : [];
  });
};

async function loadDefinitions(repository: Repository, source: ScriptSource) {
  const paths = repository.files.matching(source.fileName).sort((a, b) => a.split("/").length - b.split("/").length);
  const versions = await repository.read(paths);
  const files = await Promise.all(
    textsOf(versions).map(async (text): Promise<Definitions> => ({ ...text, ...(await source.list(text.text)) })),
  );
  return { files, unread: unreadReason(versions) };
}

function judge(
  { plan, siblings, repository }: ClaimContext,
  group: Group<CommandMention>,
  { files, unread }: Awaited<ReturnType<typeof loadDefinitions>>,
): CheckedClaim | undefined {
  const mention = strongest(group);
  const { runner, script, scope } = mention;
  const source = SCRIPT_SOURCES[runner];
  const inScope = files.filter(
    ({ path, text }) => scope && (endsWithPath(folderOf(path), bare(scope)) || parseJson(text)?.name === scope),
  );
  // Other runners look in parent folders and includes, so only a package's own scripts are certain to be all of them.
  const searched =
    inScope.length > 0 && source.label === "package.json" && !script.includes(":") ? inScope : [...inScope, ...files];

  const home = searched.find(({ names }) => names.some((name) => matches(name, script)));
  if (home) {
    const definition = new RegExp(`^[\\s@"'\\[]*(tasks\\.)?"?${escapeRegExp(script)}(?![\\w-]|:\\w)`);
    return claimOf("command", group, "CONFIRMED", `${script} is defined in ${home.path}.`, [
      lineReceipt(home, (line) => definition.test(line)),
    ]);
  }
  const fileTask =
    runner === "mise" &&
    repository.files.endingWith(script.replaceAll(":", "/")).find((path) => /mise[-/]tasks\//.test(path));
  if (fileTask)
    return claimOf("command", group, "CONFIRMED", `${script} is the task file ${fileTask}.`, [
      fileReceipt(repository.holder(fileTask), fileTask),
    ]);

  const plans = [plan, ...siblings];
  if (
    !presupposes(mention) ||
    group.some(({ intent }) => intent === "create") ||
    plans.some((each) => defines(each, script))
  )
    return undefined;
  const names = unique(searched.flatMap((file) => file.names)).filter((name) => /^\w/.test(name));
  const near = nearest(script, names);
  const installed = source.label === "package.json" && files.some(({ text }) => text.includes(`"${script}"`));
  if (!mention.onlyScript && (installed || !near)) return undefined;

  const paths = unique(searched.map(({ path }) => path));
  const receipt = searchReceipt(
    `${paths.length === 1 ? paths[0] : count(paths.length, `${source.label} file`)} for ${script}`,
    repository.snapshots,
    "not defined",
  );
  const editsManifest = plans
    .flatMap(pathMentions)
    .some(
      ({ path, intent, firm }) =>
        source.fileName.test(path.replace(/.*\//, "")) &&
        ((intent === "create" && firm) || (intent !== "exists" && plans.some(speaksOfScripts))),
    );
  const doubts: [unknown, string | undefined][] = [
    [unread, unread],
    [files.length === 0, `The repository has no ${source.label}.`],
    [
      scope && inScope.length === 0 && !repository.files.has(bare(scope)),
      `It runs in ${scope}, which is not in the repository.`,
    ],
    [searched.some(({ open }) => open), `A ${source.label} here may define more than can be listed.`],
    [
      near && !new Lexicon(plan).isTelling(script, near, mention),
      "It is named after what the plan builds, so it may be new.",
    ],
    [
      source.label === "package.json" && plan.lines.some((line) => SCAFFOLDS.test(line)),
      "The plan sets up a new package, which may define it.",
    ],
    [editsManifest, `The plan changes a ${source.label}, and may add it.`],
  ];
  const doubt = doubts.find(([holds]) => holds)?.[1];
  if (doubt) return claimOf("command", group, "UNVERIFIED", `${script} is not defined. ${doubt}`, [receipt]);

  const offer = near?.name ?? names.find((name) => name.split(/[:_-]/).includes(script)) ?? nearestWord(script, names);
  const correction =
    near?.sole && near.likeness === "spelling" ? mention.subject.slice(0, -script.length) + near.name : undefined;
  const note = `${script} is not defined in ${paths.length === 1 ? paths[0] : `any ${source.label}`}. ${because(mention)}${offer ? ` The nearest is ${offer}.` : ""}`;
  return claimOf("command", group, "REFUTED", note, [receipt], { correction });
}

/** `%` stands for anything, as in a pattern rule. */
function matches(name: string, script: string): boolean {
  const [start = "", end] = name.split("%");
  return end === undefined ? name === script : name !== "%" && script.startsWith(start) && script.endsWith(end);
}

/** The plan shows the script's definition, or names it apart from running it in a sentence that adds a script. */
function defines(plan: Plan, script: string): boolean {
  const name = escapeRegExp(script);
  const shown = new RegExp(
    `"${name}"\\s*:|^[\\s+]*(?:\\[tasks\\."?)?${name}(?:"?\\]|(?: [\\w=*+"' ]+)?:(?:\\s|$))`,
    "m",
  );
  const named = new RegExp(`(?<![\\w:-]|(?:run|make|just|task|pnpm|yarn) )${name}(?![\\w-]|:\\w)`);
  return plan.blocks.some(({ kind, text, leads }) => {
    if (!text.includes(script)) return false;
    return (
      (shown.test(text) && (kind === "code" || text.includes(`"${script}"`))) ||
      (kind !== "code" && named.test(text) && ADDS_SCRIPT.test(`${leads.at(-1) ?? ""} ${text}`))
    );
  });
}

const SCAFFOLDS = /\b(npm|pnpm|yarn|bun) (create|init)\b|\bcreate-[a-z]+-app\b/;
const ADDS_SCRIPT =
  /\b(add|creat|new|defin|introduc|expos|renam|wire)\w*\b.{0,120}\b(scripts?|targets?|recipes?|tasks?|commands?|Makefile|package\.json)\b|(新增|添加|追加|추가)/is;

const speaksOfScripts = (plan: Plan) =>
  plan.blocks.some(
    ({ kind, text }) =>
      kind !== "code" && /\b(add|creat|new|defin|introduc)\w*\b[^.]{0,80}\b(scripts|targets|recipes)\b/i.test(text),
  );
