import type { CommandReference } from "../../plan/types.js";
import { parseJson } from "./json.js";
import { parseToml } from "./toml.js";

/** What one file defines. In a name, `*` stands for anything. */
export interface Listing {
  names: string[];
  /** Names that the tool may accept too: computed ones, or `*` where the file could not be read whole. */
  maybe?: string[];
  /** Other files, each as the paths that it may have. Their names get each of the prefixes. */
  includes?: { paths: string[]; prefixes?: string[] }[];
}

/** How one runner's scripts are defined. */
export interface ScriptFormat {
  /** For messages: "package.json". */
  label: string;
  /** The end of a path that the runner finds by itself. What comes before it is the folder that the file serves. */
  file: RegExp;
  /** Whether it also looks in the folders above: up to the first that has a file, or in all. */
  climbs?: "nearest" | "all";
  list(text: string, path: string): Listing | Promise<Listing>;
}

const UNREADABLE: Listing = { names: [], maybe: ["*"] };
const VARIABLE = /\$[({]([\w.-]+)[)}]/g;

const entriesOf = (value: unknown) => (typeof value === "object" && value !== null ? Object.entries(value) : []);
const keysOf = (value: unknown) => entriesOf(value).map(([key]) => key);
const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, name = ""]) => name);
const wordsIn = (lists: string[]) => lists.flatMap((list) => list.match(/\S+/g) ?? []);

const packageJson: ScriptFormat = {
  label: "package.json",
  file: /(?<=^|\/)package\.json$/,
  climbs: "nearest",
  list(text) {
    const manifest = parseJson(text);
    return manifest ? { names: keysOf(manifest.scripts), maybe: ["env", "restart"] } : UNREADABLE;
  },
};

const makefile: ScriptFormat = {
  label: "Makefile",
  file: /(?<=^|\/)(?:GNUm|[Mm])akefile$/,
  list(written) {
    const text = written.replace(/\\\n\s*/g, " ").replace(/#.*/g, "");
    // A variable that is set once, to plain words, is known. Any other may hold anything.
    const values = new Map<string, string>();
    for (const [, name = "", operator, value = ""] of text.matchAll(/^ *(?:export )?([\w.-]+) *([:+?!]*)=(.*)/gm))
      values.set(name, values.has(name) || /[$+!]/.test(operator + value) ? "$" : value.trim());
    const expanded = (list: string) => list.replace(VARIABLE, (_, name) => values.get(name) ?? "$");
    // Neither a variable's body nor `target: NAME = value` is a rule.
    const ruled = text.replace(/^define .*?^endef/gms, "").replace(/^[^\n:=]+: *(?:export )?[\w.-]+ *[:+?]?=.*/gm, "");
    const rules = captures(ruled, /^(?!\t)((?:[^\n:=$]|\$[({][^\n)}]*[)}]|\$(?![({]))+?)&?::?(?!:?=)/gm);
    const targets = wordsIn(rules.map((list) => expanded(list).replace(/\$[({].*[)}]/, "$")));
    const isComputed = (name: string) => /\$|^%$|^\.DEFAULT$/.test(name);
    const evaluates = /\$[({]eval|^ *\$[({](?:call|foreach)/m.test(text);
    return {
      names: targets.filter((name) => !isComputed(name)).map((name) => name.replace("%", "*")),
      // make accepts a target that is only listed as phony.
      maybe: [
        ...targets.filter(isComputed).map((name) => name.replace(/\$|%|^\.DEFAULT$/g, "*")),
        ...wordsIn(captures(text, /^\.PHONY *:(.*)/gm)),
        ...(evaluates ? ["*"] : []),
      ],
      includes: wordsIn(captures(text, /^ *[-s]?include +(.*)/gm).map(expanded))
        .filter((path) => !/\.env\b|\.d\W*$/.test(path))
        .map((path) => ({ paths: [path] })),
    };
  },
};

const justfile: ScriptFormat = {
  label: "justfile",
  file: /(?<=^|\/)\.?justfile$/i,
  climbs: "nearest",
  list(text) {
    const modules = [...text.matchAll(/^mod\?? +([\w-]+)(?: +["'](.+?)["'])?/gm)];
    return {
      names: [...captures(text, /^@?([\w-]+)[^\n:]*:(?!=)/gm), ...captures(text, /^(?:alias|mod\??) +([\w-]+)/gm)],
      maybe: /^set +fallback/m.test(text) ? ["*"] : [],
      includes: [
        ...captures(text, /^import\?? +["'](.+?)["']/gm).map((path) => ({ paths: [path] })),
        ...modules.map(([, name, path = name]) => ({
          paths: ["", ".just", "/mod.just", "/justfile", "/Justfile", "/.justfile"].map((ending) => path + ending),
          prefixes: [`${name}::`],
        })),
      ],
    };
  },
};

const taskfile: ScriptFormat = {
  label: "Taskfile",
  file: /(?<=^|\/)[Tt]askfile(?:\.dist)?\.ya?ml$/,
  climbs: "nearest",
  async list(text) {
    // The bundle gives a CommonJS package no named exports.
    const { default: yaml } = await import("yaml");
    const file = await Promise.resolve(text)
      .then((source) => yaml.parse(source, { merge: true, logLevel: "error" }))
      .catch(() => undefined);
    if (!file) return UNREADABLE;
    const namesOf = ([name, entry]: [string, { aliases?: unknown } | null]) =>
      [name, entry?.aliases ?? []].flat().map(String);
    const includes = entriesOf(file.includes);
    return {
      names: entriesOf(file.tasks).flatMap((task) => (task[1]?.internal ? [] : namesOf(task))),
      // A namespace alone runs its default task, and a step may make an internal task public.
      maybe: [...includes, ...entriesOf(file.tasks)].flatMap(namesOf),
      includes: includes.map(([name, entry]) => ({
        paths: ["", "/Taskfile.yml", "/Taskfile.yaml"].map((ending) => (entry?.taskfile ?? entry) + ending),
        prefixes: entry?.flatten ? undefined : namesOf([name, entry]).map((space) => `${space}:`),
      })),
    };
  },
};

const MISE_TASK = /(?<=^|\/)(?:\.config\/)?\.?mise[-/]tasks\/(.+)$/;

const mise: ScriptFormat = {
  label: "mise.toml",
  file: new RegExp(
    `(?<=^|/)(?:\\.config/)?\\.?mise(?:/config|/conf\\.d/[^/.]+)?(?:\\.[\\w.]+)?\\.toml$|${MISE_TASK.source}`,
  ),
  climbs: "all",
  list(text, path) {
    const aliases = captures(text, /\balias(?:es)?\s*=(.*)$/gm).flatMap((list) => captures(list, /["']([^"']+)["']/g));
    const task = MISE_TASK.exec(path)?.[1]?.replaceAll("/", ":");
    if (task) return { names: [task.replace(/:_default$|\.\w+$/, ""), task, ...aliases] };
    const file = parseToml(text);
    if (!file) return UNREADABLE;
    return { names: [...keysOf(file.tasks), ...aliases], maybe: "task_config" in file ? ["*"] : [] };
  },
};

export const SCRIPT_FORMATS: Record<CommandReference["runner"], ScriptFormat> = {
  npm: packageJson,
  pnpm: packageJson,
  yarn: packageJson,
  bun: packageJson,
  make: makefile,
  just: justfile,
  task: taskfile,
  mise,
};
