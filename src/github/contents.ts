// Single files through the API, for policy: it is needed before anything is fetched, and from other repositories.
import { type SharedFiles, SharedUnavailable } from "../config/shared.js";
import { decodeText } from "../core/text.js";
import type { Client } from "./client.js";
import { explain, statusOf } from "./failures.js";

/** Nothing for a file that is not there. With no `ref`, it comes from the default branch. */
export async function readContents(api: Client, repository: string, path: string, ref?: string) {
  const [owner = "", repo = ""] = repository.split("/");
  try {
    const { data } = await api.rest.repos.getContent({ owner, repo, path, ref });
    if (!("encoding" in data)) return undefined;
    const text = data.encoding === "base64" ? decodeText(Buffer.from(data.content, "base64")) : undefined;
    if (text === undefined) throw new Error(`${path} is not a text file of at most 1 MB`);
    return text;
  } catch (error) {
    if (statusOf(error) === 404) return undefined;
    throw error;
  }
}

export async function readSharedContents(api: Client, repository: string, path: string): Promise<string | undefined> {
  return readContents(api, repository, path).catch((error) => {
    throw new SharedUnavailable(`The shared file ${repository}:${path} could not be fetched. ${explain(error)}`);
  });
}

export const sharedOnGitHub = (api: Client, owner: string): SharedFiles => ({
  owner: async () => owner,
  async read(repository, path) {
    const text = await readSharedContents(api, repository, path);
    return text === undefined ? undefined : { text };
  },
});
