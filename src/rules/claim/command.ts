import { posix } from "node:path";
import { groupBy, memoize, unique } from "../../core/collections.js";
import { fileReceipt, lineReceipt, searchReceipt } from "../../core/receipt.js";
import { count, escapeRegExp, nearestWord } from "../../core/text.js";
import { isOwnVoice, presupposes } from "../../plan/reading/reading.js";
import { addsScripts, definesScript, scaffoldsPackage } from "../../plan/references/scripts.js";
import { isAbsolute } from "../../plan/shell/parse.js";
import type { CommandReference } from "../../plan/types.js";
import { USUAL_SCRIPTS } from "../../plan/wording/commands.js";
import { baseName, endsWithPath } from "../../repo/file-index.js";
import { SCRIPT_FORMATS, type ScriptFormat } from "../../repo/manifests/script-formats.js";
import { fits, readScriptFiles, type ScriptFile } from "../../repo/manifests/scripts.js";
import { nearest } from "../../repo/resemblance.js";
import { foldersOf } from "../../world/folders.js";
import { referencesOf } from "../../world/planned.js";
import { claimOn, type Group, strongest } from "../group.js";
import type { Diagnostic, Rule, RuleContext } from "../rule.js";

/** What `make hello` needs no rule for: `hello` itself, `hello.c`, `hello.sh`. */
const MAKE_SOURCES = ["", ".c", ".cc", ".cpp", ".s", ".sh"];

export const commandRule: Rule = {
  id: "claim/command",
  manual: {
    checks:
      "A script or target that the plan runs with npm, pnpm, yarn, bun, make, just, task or mise is defined where the command runs: after its `cd`, in the workspace that it selects, or in a file that is included from there. With no folder given, any manifest will do. The witness is the list of scripts, read whole. A computed target, an unread include or a manifest that the plan writes leaves the list open. A command that may fail (`|| true`, `--if-present`), runs outside the repository or may name an installed program (`yarn tsc`) claims nothing.",
    wrong: "Run `cd admin && npm run build`, where only the root's package.json has `build`.",
    sound: "Run `cd admin && npm run bundle`.",
  },
  async check(context) {
    const { plan, world } = context;
    const said = referencesOf(plan, "command").filter(({ voice }) => voice !== "negated" && voice !== "attributed");
    const groups = groupBy(said, ({ runner, script, next, folders, workspaces, file }) =>
      JSON.stringify([SCRIPT_FORMATS[runner].label, script, runner === "just" && next, folders, workspaces, file]),
    );
    const load = memoize((format: ScriptFormat) => readScriptFiles(world.repository, format));
    const claims = [...groups.values()].map(async (group) => {
      const { runner, file, folders } = strongest(group);
      const format = SCRIPT_FORMATS[runner];
      const places = foldersOf(world.files, folders);
      const named = file && places.map((folder) => posix.join(folder, file)).filter((path) => world.files.isFile(path));
      const files = named
        ? await readScriptFiles(world.repository, format, named)
        : inScope(await load(format), strongest(group), places);
      const meant = group.map((each) => inModule(each, files)) as Group<CommandReference>;
      return confirm(context, meant, files, places) ?? refute(context, meant, files, places);
    });
    return (await Promise.all(claims)).filter((claim) => claim !== undefined);
  },
};

/** `just db migrate` runs `db::migrate`, if `db` is a module. */
function inModule(said: CommandReference, files: ScriptFile[]): CommandReference {
  const { runner, script, next = "" } = said;
  const isModule = files.some(({ scripts }) => scripts.some(({ name }) => name.startsWith(`${script}::`)));
  return runner === "just" && isModule && /^[\w-]+$/.test(next) ? { ...said, script: `${script}::${next}` } : said;
}

/** The files in which the runner would look. */
function inScope(files: ScriptFile[], { runner, script, workspaces = [] }: CommandReference, places: string[]) {
  if (workspaces.length > 0) return files.filter((file) => workspaces.some((selector) => selects(selector, file)));
  // A plan often leaves it to its reader where to run a command. Yarn finds a name with a colon in any workspace.
  if (places.includes("") || (runner === "yarn" && script.includes(":") && places.length > 0)) return files;
  const { climbs } = SCRIPT_FORMATS[runner];
  return places.flatMap((place) => {
    const above = files.filter(({ folder }) => folder === "" || `${place}/`.startsWith(`${folder}/`));
    const closest = climbs ? Math.max(...above.map(({ folder }) => folder.length)) : place.length;
    return above.filter(({ folder }) => climbs === "all" || folder.length === closest);
  });
}

/** A workspace goes by its name, with or without its scope, or by its folder. One with its dependencies may be any. */
function selects(selector: string, { packageName, folder }: ScriptFile): boolean {
  if (/\.\.\.|[![$]|^\.$/.test(selector)) return true;
  const pattern = selector.replace(/^\{|\}$/g, "").replace(/^(?:\.\.?\/)+|\/$/g, "");
  const names = [String(packageName), baseName(String(packageName)), folder];
  return names.some((name) => fits(pattern, name)) || endsWithPath(folder, pattern) || folder.startsWith(`${pattern}/`);
}

function confirm({ world }: RuleContext, group: Group<CommandReference>, files: ScriptFile[], places: string[]) {
  const { runner, script } = group[0];
  const found = files.flatMap(({ scripts }) => scripts).find(({ name }) => fits(name, script));
  if (found) {
    const own = escapeRegExp(found.own.replace("*", "\0")).replace("\0", "[%*]");
    const definition = new RegExp(`^(?:[\\s@"'[]*(?:tasks\\."?)?|[\\w. -]+ )${own}(?![\\w-]|:\\w)(?:"?\\]|.*:)`);
    const receipt = lineReceipt(found.file, (line) => definition.test(line));
    return claimOn(group, "CONFIRMED", `${script} is defined in ${found.file.path}.`, [receipt]);
  }
  const server = places.map((place) => posix.join(place, "server.js")).find((path) => world.files.isFile(path));
  if (script !== "start" || !server || !runner.endsWith("npm")) return undefined;
  const receipt = fileReceipt(world.repository.holder(server), server);
  return claimOn(group, "CONFIRMED", `With no start script, ${runner} runs ${server}.`, [receipt]);
}

async function refute(
  context: RuleContext,
  group: Group<CommandReference>,
  files: ScriptFile[],
  places: string[],
): Promise<Diagnostic | undefined> {
  const { plan, world, planned } = context;
  const said = strongest(group);
  const { runner, script, subject, folders } = said;
  const isPlanned =
    group.some(({ action }) => action === "create") || planned.plans.some((plan) => definesScript(plan, script));
  if (isPlanned || !presupposes(said)) return undefined;
  const names = unique(files.flatMap(({ scripts }) => scripts.map(({ name }) => name))).filter((name) =>
    /^\w/.test(name),
  );
  const near = nearest(script, names);
  if (!said.onlyScript && (await mayBeProgram(context, script, near !== undefined))) return undefined;

  const paths = unique(files.map(({ path }) => path));
  const where = paths.length === 1 ? paths[0] : count(paths.length, `${SCRIPT_FORMATS[runner].label} file`);
  const receipts = [searchReceipt(`${where} for ${script}`, world.repository.snapshots, "not defined")];
  const doubt = await doubtAbout(context, said, files, places);
  if (doubt) return claimOn(group, "UNVERIFIED", `${script} was not found. ${doubt}`, receipts);

  const offer = near?.name ?? names.find((name) => name.split(/[:_-]/).includes(script)) ?? nearestWord(script, names);
  const remedy = offer ? `The nearest is ${offer}.` : "Run one that is, or add a step that defines it.";
  // A folder on the author's disk may hold another repository, and a plan need not repeat where a script runs.
  const runs = folders[0] ? [said] : referencesOf(plan, "command").filter((each) => each.script === script);
  const isOurs = runs.every(
    ({ folders: [folder = ""] }) =>
      !isAbsolute(folder) || files.some(({ packageName }) => folder.split("/").includes(String(packageName))),
  );
  return claimOn(group, "REFUTED", `${script} is not defined in ${where}. ${remedy}`, receipts, {
    witness: isOurs ? "closed-set" : undefined,
    correction:
      near?.sole && near.likeness === "spelling" && subject.endsWith(script)
        ? subject.slice(0, -script.length) + near.name
        : undefined,
  });
}

/** pnpm, yarn and bun run an installed program where there is no such script. Its name need not be its package's. */
async function mayBeProgram({ world }: RuleContext, word: string, likeScript: boolean): Promise<boolean> {
  const manifests = await world.manifests();
  const installed = manifests.some(({ dependencies }) => dependencies.some(([name]) => baseName(name) === word));
  return installed || !(likeScript || USUAL_SCRIPTS.test(word));
}

/** Why the list of scripts may not be the whole of it. */
async function doubtAbout(
  { planned, world, otherPlans }: RuleContext,
  { runner, script, workspaces = [], folders, file }: CommandReference,
  files: ScriptFile[],
  places: string[],
): Promise<string | undefined> {
  const format = SCRIPT_FORMATS[runner];
  const { label } = format;
  if (places.length === 0) return `It runs in ${folders[0]}, which is not in the repository.`;
  if (files.length === 0 && workspaces.length > 0) return `The repository has no workspace ${workspaces.join(" or ")}.`;
  // CMake and its like write the Makefile where make runs.
  if (files.length === 0 || (!format.climbs && !file && !files.some(({ folder }) => places.includes(folder))))
    return `The repository has no ${file ?? label} where it runs.`;
  // An empty manifest is a tool's leftover, and the command is meant for another.
  if (label === "package.json" && files.every(({ scripts }) => scripts.length === 0))
    return `${files[0]?.path} defines nothing at all.`;
  const open = files.find(({ maybe }) => maybe.some((name) => fits(name, script)));
  if (open) return `${open.path} may accept more than can be listed.`;
  const sources = places.flatMap((place) => MAKE_SOURCES.map((ending) => posix.join(place, script + ending)));
  if (runner === "make" && sources.some((path) => world.files.has(path)))
    return "make accepts the name of a file that is there, or that its built-in rules can make.";
  if (runner === "pnpm" && script === "test" && workspaces.length > 0)
    return "pnpm passes over a workspace with no test script, so the command succeeds and runs nothing.";

  const edits = planned.plans
    .flatMap((plan) => referencesOf(plan, "path"))
    .filter((each) => format.file.test(each.path) && (each.action !== "use" || !isOwnVoice(each)));
  const creates = edits.some(
    ({ action, explicit, path }) => action === "create" && (explicit || !world.files.has(path)),
  );
  if (creates || (edits.length > 0 && planned.plans.some(addsScripts)))
    return `The plan writes a ${label}, and may add it.`;
  if (label === "package.json" && planned.plans.some(scaffoldsPackage))
    return "The plan sets up a new package, which may define it.";
  const maker = (await otherPlans([script])).find((other) => definesScript(other, script));
  return maker && `The open plan ${maker.path} adds it.`;
}
