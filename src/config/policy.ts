import { CouldNotRun } from "../core/errors.js";
import type { Snapshot } from "../repo/snapshot.js";
import { type ChecklistSection, parseChecklist, standardChecklist } from "./checklist.js";
import { DEFAULT_SETTINGS } from "./defaults.js";
import { BUILT_IN_REGISTRY, type Registry } from "./dimensions.js";
import type { Profile, Settings } from "./settings.js";
import { SETTINGS_PATHS } from "./settings-path.js";
import { readLayers, readShared, type SharedFiles, withinShared } from "./shared.js";

/** Everything that a team decides, read from one revision. */
export interface Policy {
  settings: Settings;
  checklist: ChecklistSection[];
  registry: Registry;
  /** The team's own dimensions file, if this repository has one. */
  registryFile?: PolicyFile;
  /** What a reader should know of where the policy came from. */
  notes: string[];
}

interface PolicyFile {
  path: string;
  text: string;
}

type Files = Pick<Snapshot, "read">;

/** What the caller puts in place of the repository's policy, or adds to it. */
export interface PolicyOverrides {
  settingsFile?: PolicyFile;
  profile?: Profile;
  /** The way to what `extends` names. */
  shared?: SharedFiles;
}

/** With no files, the defaults. */
export async function loadPolicy(files: Files | undefined, overrides: PolicyOverrides = {}): Promise<Policy> {
  const notes: string[] = [];
  const file = overrides.settingsFile ?? (files && (await readFirst(files, SETTINGS_PATHS)));
  const layers = file ? await readLayers(file.text, file.path, overrides.shared, notes) : [];
  const stored = file ? (await import("./settings-schema.js")).mergeSettings(layers) : DEFAULT_SETTINGS;
  const settings = { ...stored, profile: overrides.profile ?? stored.profile };

  /** A path means a file of the repository whose settings give it. */
  async function load<T>(key: "checklist" | "dimensions", parse: (text: string, name: string) => T | Promise<T>) {
    const path = settings[key];
    if (!files || !path) return undefined;
    const repository = layers.find(({ written }) => key in written)?.repository;
    if (repository) {
      return withinShared(async () => {
        const { text, name } = await readShared(overrides.shared, repository, [fromRoot(path)], notes);
        return { value: await parse(text, name), file: undefined };
      });
    }
    const file = await readFirst(files, [fromRoot(path)]);
    if (file) return { value: await parse(file.text, path), file };
    throw new CouldNotRun(
      `The settings name ${path}, which is not in the repository. Add the file, or correct the path.`,
    );
  }

  const checklist = await load("checklist", parseChecklist);
  const registry = await load("dimensions", async (text, name) =>
    (await import("./dimensions-schema.js")).parseDimensions(text, name),
  );
  return {
    settings,
    checklist: checklist?.value ?? standardChecklist(),
    registry: registry?.value ?? BUILT_IN_REGISTRY,
    registryFile: registry?.file,
    notes,
  };
}

/** The files that a policy was read from, or would be. */
export function policyPaths({ checklist, dimensions }: Settings): string[] {
  return [...SETTINGS_PATHS, checklist, dimensions].filter((path) => path !== undefined).map(fromRoot);
}

const fromRoot = (path: string) => path.replaceAll("\\", "/").replace(/^\.?\//, "");

async function readFirst(files: Files, paths: string[]): Promise<PolicyFile | undefined> {
  for (const [path, answer] of await files.read(paths)) {
    if (answer.outcome === "found") return { path, text: answer.value };
    if (answer.outcome === "unavailable")
      throw new CouldNotRun(`${path} cannot be read: ${answer.reason}. Commit it as a text file.`);
  }
  return undefined;
}
