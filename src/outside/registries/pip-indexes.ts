import { askTool } from "./ask-tool.js";

const words = (text = "") => text.split(/\s+|\\n/).filter(Boolean);

/** The indexes that the operator's pip installs from, the main one first. Empty when there is no answer. */
export async function pipIndexes(env: NodeJS.ProcessEnv): Promise<string[]> {
  if (env.PIP_INDEX_URL?.trim()) return [env.PIP_INDEX_URL.trim(), ...words(env.PIP_EXTRA_INDEX_URL)];
  for (const pip of ["pip", "pip3"]) {
    // pip has no command that prints its default index, but its help names it. The width keeps that on one line.
    const [listing, help] = await Promise.all([
      askTool(pip, ["config", "list"], env),
      askTool(pip, ["install", "--help"], { ...env, COLUMNS: "1000", NO_COLOR: "1" }),
    ]);
    if (listing === undefined) continue;
    const settings = new Map([...listing.matchAll(/^(.+?)='(.*)'\r?$/gm)].map(([, key, value]) => [key, value]));
    const setting = (key: string) =>
      settings.get(`:env:.${key}`) ?? settings.get(`install.${key}`) ?? settings.get(`global.${key}`);
    const main = setting("index-url") ?? /--index-url\b[^(]*\(default:?\s+([^\s)]+)\)/.exec(help ?? "")?.[1];
    if (main) return [main, ...words(setting("extra-index-url"))];
  }
  return [];
}
