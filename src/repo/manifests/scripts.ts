import type { CommandMention } from "../../plan/types.js";
import { parseJson } from "./json.js";
import { parseToml } from "./toml.js";

/** Where a runner's scripts are defined, and how to list them. */
export interface ScriptSource {
  /** For messages: "package.json". */
  label: string;
  fileName: RegExp;
  /** `open` if the file may define scripts that cannot be listed without running it. */
  list(text: string): Promise<{ names: string[]; open?: boolean }>;
}

const keysOf = (value: unknown): string[] => (typeof value === "object" && value !== null ? Object.keys(value) : []);
const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, name = ""]) => name);

const packageJson: ScriptSource = {
  label: "package.json",
  fileName: /^package\.json$/,
  async list(text) {
    const manifest = parseJson(text);
    return { names: keysOf(manifest?.scripts), open: manifest === undefined };
  },
};

const makefile: ScriptSource = {
  label: "Makefile",
  fileName: /^(GNUm|[Mm])akefile(\.\w+)?$|\.(mk|make)$/,
  async list(text) {
    const names = captures(text, /^([^\s#=:][^#=:\n]*)::?(?!:?=)/gm).flatMap((targets) => targets.trim().split(/\s+/));
    const computed =
      names.some((name) => /^\$[({][^/]*$|^%$|^\.DEFAULT$/.test(name)) || /\$\(eval|^-?include\s+.*\$/m.test(text);
    return { names, open: computed };
  },
};

const justfile: ScriptSource = {
  label: "justfile",
  fileName: /^\.?justfile$|\.just$/i,
  list: async (text) => ({
    names: [...captures(text, /^@?([\w-]+)[^\n:]*:(?!=)/gm), ...captures(text, /^(?:alias|mod\??)\s+([\w-]+)/gm)],
  }),
};

const taskfile: ScriptSource = {
  label: "Taskfile",
  fileName: /^taskfile(\.\w+)?\.ya?ml$/i,
  async list(text) {
    const { parseDocument } = await import("yaml");
    const document = parseDocument(text);
    const file = document.errors.length === 0 ? document.toJS() : undefined;
    const aliases = Object.values<{ aliases?: string[] } | null>(file?.tasks ?? {}).flatMap(
      (task) => task?.aliases ?? [],
    );
    const names = [
      ...keysOf(file?.tasks),
      ...aliases.map(String),
      ...keysOf(file?.includes).map((name) => `${name}:%`),
    ];
    return { names: names.map((name) => name.replace("*", "%")), open: file === undefined };
  },
};

const mise: ScriptSource = {
  label: "mise.toml",
  fileName: /^\.?mise(\.\w+)?\.toml$/,
  async list(text) {
    const file = parseToml(text);
    const aliases = captures(text, /^alias\s*=(.*)$/gm).flatMap((list) => captures(list, /["']([^"']+)["']/g));
    return { names: [...keysOf(file?.tasks), ...aliases], open: file === undefined || "task_config" in file };
  },
};

export const SCRIPT_SOURCES: Record<CommandMention["runner"], ScriptSource> = {
  npm: packageJson,
  pnpm: packageJson,
  yarn: packageJson,
  bun: packageJson,
  make: makefile,
  just: justfile,
  task: taskfile,
  mise,
};
