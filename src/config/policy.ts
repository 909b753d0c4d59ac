import standardChecklist from "../../checklists/pre-planning.md";
import { CouldNotRun } from "../core/errors.js";
import { readOne, type Snapshot } from "../repo/snapshot.js";
import { type ChecklistSection, parseChecklist } from "./checklist.js";
import { DEFAULT_SETTINGS, SETTINGS_PATHS } from "./defaults.js";
import { BUILT_IN_REGISTRY, type Registry } from "./dimensions.js";
import type { Profile, Settings } from "./settings.js";

/** Everything that a team decides, read from one revision. */
export interface Policy {
  settings: Settings;
  checklist: ChecklistSection[];
  registry: Registry;
  /** The team's own dimensions file, if it has one. */
  registryFile?: { path: string; text: string };
}

/** What the command line puts in place of the repository's policy. */
export interface PolicyOverrides {
  settingsFile?: { path: string; text: string };
  profile?: Profile;
}

/** With no snapshot, the defaults. */
export async function loadPolicy(snapshot: Snapshot | undefined, overrides: PolicyOverrides = {}): Promise<Policy> {
  const file = overrides.settingsFile ?? (snapshot && (await findSettingsFile(snapshot)));
  const stored = file ? (await import("./settings-schema.js")).parseSettings(file.text, file.path) : DEFAULT_SETTINGS;
  const settings = { ...stored, profile: overrides.profile ?? stored.profile };
  const checklist = snapshot && settings.checklist ? await readPolicyFile(snapshot, settings.checklist) : undefined;
  return {
    settings,
    checklist: parseChecklist(checklist ?? standardChecklist, settings.checklist ?? "checklists/pre-planning.md"),
    ...(await loadRegistry(snapshot, settings.dimensions)),
  };
}

async function loadRegistry(
  snapshot: Snapshot | undefined,
  path: string | undefined,
): Promise<Pick<Policy, "registry" | "registryFile">> {
  if (!snapshot || !path) return { registry: BUILT_IN_REGISTRY };
  const text = await readPolicyFile(snapshot, path);
  const { parseDimensions } = await import("./dimensions-schema.js");
  return { registry: parseDimensions(text, path), registryFile: { path: fromRoot(path), text } };
}

/** The files that a policy was read from, or would be. */
export function policyPaths({ checklist, dimensions }: Settings): string[] {
  return [...SETTINGS_PATHS, checklist, dimensions].filter((path) => path !== undefined).map(fromRoot);
}

const fromRoot = (path: string) => path.replaceAll("\\", "/").replace(/^\.?\//, "");

async function findSettingsFile(snapshot: Snapshot): Promise<PolicyOverrides["settingsFile"]> {
  const entries = await snapshot.entries();
  const path = SETTINGS_PATHS.find((candidate) => entries.has(candidate));
  return path === undefined ? undefined : { path, text: await readPolicyFile(snapshot, path) };
}

async function readPolicyFile(snapshot: Snapshot, path: string): Promise<string> {
  const answer = await readOne(snapshot, fromRoot(path));
  if (answer.outcome === "found") return answer.value;
  throw new CouldNotRun(
    answer.outcome === "absent"
      ? `The settings name ${path}, which is not in the repository. Add the file, or correct the path.`
      : `${path} cannot be read: ${answer.reason}. Commit it as a text file.`,
  );
}
