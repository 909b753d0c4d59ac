// Settings that `extends` takes from the default branch of another repository.
import { CouldNotRun } from "../core/errors.js";
import { SETTINGS_PATHS } from "./settings-path.js";
import type { SettingsFile } from "./settings-schema.js";

const MOST_SHARED_FILES = 5;

/** The way to other repositories' files. */
export interface SharedFiles {
  /** The owner of the repository under review, where that is known. */
  owner(): Promise<string | undefined>;
  /** Nothing for a file that is not there, or that the token may not see. It rejects when it cannot ask. */
  read(repository: string, path: string): Promise<{ text: string; note?: string } | undefined>;
}

/** A shared file could not be asked for. That is no fault of the settings, so no change can repair it. */
export class SharedUnavailable extends CouldNotRun {}

/** A shared file is missing or wrong. The message may quote a private repository. */
export class SharedInvalid extends CouldNotRun {}

/** Marks the errors of a step that reads shared files. */
export const withinShared = <T>(step: () => Promise<T>): Promise<T> =>
  step().catch((error) => {
    throw error instanceof CouldNotRun && !(error instanceof SharedUnavailable)
      ? new SharedInvalid(error.message)
      : error;
  });

/** A settings file, then those that it extends, each with its repository. */
export async function readLayers(text: string, name: string, shared: SharedFiles | undefined, notes: string[]) {
  const { readSettingsFile } = await import("./settings-schema.js");
  let last = readSettingsFile(text, name);
  const layers: (SettingsFile & { repository?: string })[] = [last];
  return withinShared(async () => {
    let owner: string | undefined;
    while (last.settings.extends !== undefined) {
      const [repository = "", path] = last.settings.extends.split(":");
      const [named = ""] = repository.split("/");
      const refusal = (why: string) => new CouldNotRun(`${last.name} extends ${last.settings.extends}, ${why}`);
      owner ??= (await shared?.owner()) ?? named;
      if (named.toLowerCase() !== owner.toLowerCase())
        throw refusal(`but only a repository of the same owner, ${owner}, may be extended. Move the settings to one.`);
      const file = await readShared(shared, repository, path ? [path.replace(/^\.?\//, "")] : SETTINGS_PATHS, notes);
      if (layers.some((layer) => layer.name === file.name)) throw refusal("which makes a cycle. Remove that line.");
      if (layers.length > MOST_SHARED_FILES)
        throw refusal(`which is past the limit of ${MOST_SHARED_FILES} shared files. Merge some.`);
      last = readSettingsFile(file.text, file.name);
      layers.push({ ...last, repository });
    }
    return layers;
  });
}

/** The first of the paths that is there. What the reader says of it goes into `notes`. */
export async function readShared(
  shared: SharedFiles | undefined,
  repository: string,
  paths: string[],
  notes: string[],
) {
  for (const path of paths) {
    // It becomes part of an address, where `..` would lead out of the repository.
    if (path.split(/[\\/]/).includes("..")) break;
    const file = await shared?.read(repository, path);
    if (file?.note) notes.push(file.note);
    if (file) return { name: `${repository}:${path}`, text: file.text };
  }
  throw new CouldNotRun(
    `The shared file ${repository}:${paths[0]} cannot be read. Check that it is on the default branch and, if that repository is private, that the token or the App may read it.`,
  );
}
