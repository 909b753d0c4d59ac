// git's calls to the server. Only they see the token, and only through their environment.
import { tmpdir } from "node:os";
import { Git } from "../repo/git.js";
import { pauseBefore } from "./client.js";
import { originsOnly } from "./failures.js";
import { type Host, repositoryUrl } from "./host.js";

const ATTEMPTS = 3;
const STALLED_SECONDS = 60;

/** Runs a git command in which `origin` is the host's repository. */
export async function runRemote(host: Host, dir: string, args: string[], input?: string): Promise<string> {
  const url = `${repositoryUrl(host)}.git`;
  const git = new Git(dir, { bare: true, env: remoteEnvironment(url, await signIn(dir, url, await host.token())) });
  for (let attempt = 1; ; attempt++) {
    const { code, stdout, stderr } = await git.run(args, input);
    if (code === 0) return stdout.toString();
    if (attempt === ATTEMPTS) {
      const cause = originsOnly(stderr.trim().split("\n").at(-1) ?? "");
      throw new Error(`git could not fetch from ${url} (${cause}). Check that the token may read its contents`);
    }
    await pauseBefore(attempt);
  }
}

/** Asks for no object, and costs none of the API's rate limit. */
export async function listRefs(host: Host, pattern: string): Promise<{ ref: string; commit: string }[]> {
  // The server applies no pattern, but it can leave out the far more numerous refs of pull requests.
  const scope = pattern.startsWith("refs/heads/") ? ["--heads"] : [];
  const args = ["ls-remote", "--quiet", ...scope, `${repositoryUrl(host)}.git`, pattern];
  const listing = await runRemote(host, host.scratch ?? tmpdir(), args);
  return [...listing.matchAll(/^(\w+)\t(.+)$/gm)]
    .map(([, commit = "", ref = ""]) => ({ ref, commit }))
    .filter(({ ref }) => ref.startsWith(pattern.replace(/\*$/, "")));
}

/** The settings that present the token. With none, git signs in as the user has set it up. */
async function signIn(dir: string, url: string, token: string | undefined): Promise<string[][]> {
  if (!token) return [];
  const key = `http.${url}.extraheader`;
  const theirs = await new Git(dir, { bare: true }).ask(["config", "--get-urlmatch", "http.extraheader", url]);
  return [
    // git would answer a refusal of our token by erasing the user's stored password.
    ["credential.helper", ""],
    // GitHub refuses a request with two. An empty value clears the list.
    ...(/^authorization:/i.test(theirs ?? "") ? [[key, ""]] : []),
    [key, `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`],
  ];
}

function remoteEnvironment(url: string, credentials: string[][]): NodeJS.ProcessEnv {
  const settings = [
    ["remote.origin.url", url],
    ["credential.interactive", "false"],
    ["maintenance.auto", "false"],
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", String(STALLED_SECONDS)],
    ...credentials,
  ];
  // The operator's own settings, such as a proxy, keep their places.
  const first = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const env: NodeJS.ProcessEnv = { GIT_CONFIG_COUNT: String(first + settings.length) };
  for (const [index, [key, value]] of settings.entries()) {
    env[`GIT_CONFIG_KEY_${first + index}`] = key;
    env[`GIT_CONFIG_VALUE_${first + index}`] = value;
  }
  return env;
}
