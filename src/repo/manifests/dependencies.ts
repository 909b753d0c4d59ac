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

/** `"vue2": "npm:vue@^2"` depends on vue too. */
function withAlias([name, range]: [string, string]): [string, string][] {
  const [, real, realRange = ""] = /^npm:(@?[^@]+)@?(.*)/.exec(range) ?? [];
  return real ? [name, real].map((each) => [each, realRange]) : [[name, range]];
}

const READERS: [RegExp, (text: string) => Contents][] = [
  [
    /(^|\/)package\.json$/,
    (text) => ({
      ecosystem: "npm",
      name: asText(parseJson(text)?.name),
      dependencies: dependenciesIn(parseJson(text)).flatMap(withAlias),
    }),
  ],
  [
    /(^|\/)(pyproject\.toml|Pipfile)$/,
    (text) => {
      const file = parseToml(text);
      const project = asTable(file?.project ?? asTable(file?.tool).poetry);
      const python = pairs(text, /^requires-(python)\s*=\s*["']([^"']*)/gm);
      return { ecosystem: "pypi", name: asText(project.name), dependencies: [...python, ...dependenciesIn(file)] };
    },
  ],
  [
    /(^|[/_.-])requirements[^/]*(\/[^/]+)?\.(txt|in)$/,
    (text) => ({ ecosystem: "pypi", dependencies: requirements(text) }),
  ],
  [
    /(^|\/)Cargo\.toml$/,
    (text) => ({
      ecosystem: "crates",
      name: asText(asTable(parseToml(text)?.package).name),
      dependencies: dependenciesIn(parseToml(text)),
    }),
  ],
  [
    /(^|\/)go\.mod$/,
    (text) => ({
      ecosystem: "go",
      name: /^module\s+(\S+)/m.exec(text)?.[1],
      dependencies: pairs(text, /^(?:require)?[ \t]*(\S+) v?(\d\S*)/gm),
    }),
  ],
  [
    /\.csproj$|(^|\/)Directory\.Packages\.props$/,
    (text) => ({
      ecosystem: "nuget",
      dependencies: pairs(text, /<Package\w+ Include="([^"]+)"(?: Version="([^"]*)")?/g),
    }),
  ],
];

/** What a package manager has resolved, the needs of other packages included. These are searched as text. */
export const LOCK_FILE =
  /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|(yarn|bun|uv|poetry|pdm|Pipfile|Cargo|Gemfile|composer|mix|pubspec|Podfile|deno)\.lock|go\.sum|Package\.resolved)$/;

/** Manifests that are programs, or of other ecosystems. These too are searched as text. */
export const UNPARSED_MANIFEST =
  /^(pnpm-workspace\.yaml|setup\.(py|cfg)|(environment|pubspec|package)\.ya?ml|pom\.xml|Gemfile|Podfile|Brewfile|mix\.exs|(composer|vcpkg|deno|import_map)\.jsonc?|Package\.swift|conanfile\.\w+|CMakeLists\.txt|DESCRIPTION|deps\.edn|(Project|pixi|\.?mise)\.toml|build\.zig\.zon)$|\.(gradle(\.kts)?|versions\.toml|gemspec|podspec|sbt|cabal|[fv]\w?proj|props)$/;

/** Every manifest at base and head, workspaces included, nearest the root first. */
export async function readManifests(repository: Repository): Promise<Manifest[]> {
  const readerOf = (path: string) => READERS.find(([pattern]) => pattern.test(path))?.[1];
  const paths = repository.files.all().filter((path) => readerOf(path) && !path.includes("node_modules/"));
  const texts = await repository.texts(paths.sort((a, b) => a.split("/").length - b.split("/").length));
  return texts.flatMap((text) => {
    const read = readerOf(text.path);
    return read ? [{ ...text, ...read(text.text) }] : [];
  });
}
