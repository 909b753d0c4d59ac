import { readFile } from "node:fs/promises";
import { join } from "node:path";

/** The operator's Go settings: the environment first, and then the file that `go env -w` writes. */
export async function goSettings(env: NodeJS.ProcessEnv): Promise<(name: string) => string> {
  const folder = configFolder(env);
  const file = env.GOENV || (folder && join(folder, "go", "env"));
  const text = file && file !== "off" ? await readFile(file, "utf8").catch(() => "") : "";
  const stored = new Map([...text.matchAll(/^(\w+)=(.*)/gm)].map(([, name, value]) => [name, value]));
  return (name) => (env[name] || stored.get(name) || "").trim();
}

/** Go's `os.UserConfigDir`. */
function configFolder({ APPDATA, HOME, XDG_CONFIG_HOME }: NodeJS.ProcessEnv): string | undefined {
  if (process.platform === "win32") return APPDATA;
  if (process.platform === "darwin") return HOME && join(HOME, "Library", "Application Support");
  return XDG_CONFIG_HOME || (HOME && join(HOME, ".config"));
}
