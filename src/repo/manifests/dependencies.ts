import { baseName } from "../file-index.js";
import type { Repository, Text } from "../repository.js";
import { parseJson } from "./json.js";
import { parseToml } from "./toml.js";

export type Ecosystem = "npm" | "pypi" | "crates" | "go" | "nuget";

export interface Manifest extends Text {
  ecosystem: Ecosystem;
  /** The package that the manifest describes. */
  name?: string;
  /** Names to version ranges as written. The language's own version is among them. */
  dependencies: [name: string, range: string][];
}

type Contents = Pick<Manifest, "ecosystem" | "name" | "dependencies">;
type Table = Record<string, unknown>;

const asTable = (value: unknown): Table => (typeof value === "object" && value !== null ? (value as Table) : {});
const asText = (value: unknown) => (typeof value === "string" ? value : undefined);
const pairs = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, name = "", range = ""]): [string, string] => [name, range.trim()]);
const requirements = (text: string) => pairs(text, /^\s*([A-Za-z\d][\w.-]*)(?:\[[^\]\n]*\])?([^;#\n]*)/gm);

/** The entries of every table or list, at any depth, whose key speaks of dependencies. */
function dependenciesIn(value: unknown, inside = false): [string, string][] {
  if (Array.isArray(value))
    return inside ? requirements(value.filter((item) => typeof item === "string").join("\n")) : [];
  return Object.entries(asTable(value)).flatMap(([key, entry]): [string, string][] => {
    if (inside && !Array.isArray(entry)) return [[key, asText(entry) ?? asText(asTable(entry).version) ?? ""]];
    return dependenciesIn(entry, inside || /dependenc|^(engines|packages|dev-packages|requires|catalog)$/i.test(key));
  });
}

const READERS: [RegExp, (text: string) => Contents][] = [
  [
    /^package\.json$/,
    (text) => ({
      ecosystem: "npm",
      name: asText(parseJson(text)?.name),
      dependencies: dependenciesIn(parseJson(text)),
    }),
  ],
  [
    /^(pyproject\.toml|Pipfile)$/,
    (text) => {
      const file = parseToml(text);
      const project = asTable(file?.project ?? asTable(file?.tool).poetry);
      const python = pairs(text, /^requires-(python)\s*=\s*["']([^"']*)/gm);
      return { ecosystem: "pypi", name: asText(project.name), dependencies: [...python, ...dependenciesIn(file)] };
    },
  ],
  [/^(.*[-_.])?requirements.*\.(txt|in)$/, (text) => ({ ecosystem: "pypi", dependencies: requirements(text) })],
  [
    /^Cargo\.toml$/,
    (text) => ({
      ecosystem: "crates",
      name: asText(asTable(parseToml(text)?.package).name),
      dependencies: dependenciesIn(parseToml(text)),
    }),
  ],
  [
    /^go\.mod$/,
    (text) => ({
      ecosystem: "go",
      name: /^module\s+(\S+)/m.exec(text)?.[1],
      dependencies: pairs(text, /^(?:require)?[ \t]*(\S+) v?(\d\S*)/gm),
    }),
  ],
  [
    /\.csproj$|^Directory\.Packages\.props$/,
    (text) => ({
      ecosystem: "nuget",
      dependencies: pairs(text, /<Package\w+ Include="([^"]+)"(?: Version="([^"]*)")?/g),
    }),
  ],
];

const MANIFEST = new RegExp(READERS.map(([name]) => name.source).join("|"));

/** Lock files, and manifests that are programs. These are searched as text. */
export const LOCK_FILE =
  /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|(yarn|bun|uv|poetry|pdm|Pipfile|Cargo|Gemfile|composer)\.lock|go\.sum|setup\.(py|cfg)|environment\.ya?ml|pom\.xml|build\.gradle(\.kts)?)$/;

/** Every manifest at base and head, workspaces included, nearest the root first. */
export async function readManifests(repository: Repository): Promise<Manifest[]> {
  const paths = repository.files.matching(MANIFEST).filter((path) => !path.includes("node_modules/"));
  const texts = await repository.texts(paths.sort((a, b) => a.split("/").length - b.split("/").length));
  return texts.flatMap((text) => {
    const read = READERS.find(([name]) => name.test(baseName(text.path)))?.[1];
    return read ? [{ ...text, ...read(text.text) }] : [];
  });
}
