import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { once } from "../../core/collections.js";
import { askTool } from "./ask-tool.js";

const CHOOSES_REGISTRY = /^\s*["']?(?:registry|userconfig|globalconfig|prefix)\b/im;

/** The operator's own npm settings: the environment first, and then what npm says outside any project. */
export async function npmSettings(inherited: NodeJS.ProcessEnv): Promise<(key: string) => Promise<string | undefined>> {
  const env = await withoutProjectSettings(inherited);
  const configured = once(() => readConfiguration(env));
  return async (key) =>
    (env[`npm_config_${key}`] ?? env[`NPM_CONFIG_${key.toUpperCase()}`])?.trim() || (await configured()).get(key);
}

/** `npx` and `npm run` export their project's .npmrc, which a pull request can edit, as if the operator had set it. */
async function withoutProjectSettings(env: NodeJS.ProcessEnv): Promise<NodeJS.ProcessEnv> {
  const project = env.npm_config_local_prefix;
  const npmrc = project ? await readFile(join(project, ".npmrc"), "utf8").catch(() => "") : "";
  if (!CHOOSES_REGISTRY.test(npmrc)) return env;
  return Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith("npm_config_")));
}

/** `--global` makes npm leave out the settings of any project. */
async function readConfiguration(env: NodeJS.ProcessEnv): Promise<Map<string, string>> {
  const output = await askTool("npm", ["config", "list", "--json", "--global", "--no-update-notifier"], env);
  try {
    const settings = Object.entries(JSON.parse(output ?? "{}"));
    return new Map(settings.filter((entry): entry is [string, string] => typeof entry[1] === "string"));
  } catch {
    return new Map();
  }
}
