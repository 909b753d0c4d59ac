import { once, unique } from "../../../core/collections.js";
import { baseName, folderOf } from "../../../repo/file-index.js";
import type { Sources } from "../sources.js";
import { around, filesIn, join, manifests, type Resolution, type Resolver } from "./resolver.js";

const SCRIPT = /\.[cm]?[jt]sx?$/;
type Json = Record<string, unknown>;
const record = (value: unknown): Json => (typeof value === "object" && value !== null ? (value as Json) : {});
const strings = (value: unknown): string[] =>
  typeof value === "string" ? [value] : Object.values(record(value)).flatMap(strings);

async function readJson(sources: Sources, name: RegExp) {
  const [files, { default: json5 }] = await Promise.all([manifests(sources, name), import("json5")]);
  return files.flatMap(({ path, folder, text }) => {
    try {
      return { path, folder, json: record(json5.parse(text)) };
    } catch {
      return [];
    }
  });
}

/** What a table such as `paths` or `exports` maps a specifier to, and whether by a pattern that takes any name. */
function mapped(table: unknown, specifier: string): { target: string; wide: boolean }[] {
  return Object.entries(record(table)).flatMap(([pattern, targets]) => {
    const [prefix = "", suffix] = pattern.split("*");
    const fits =
      suffix === undefined ? specifier === prefix : specifier.startsWith(prefix) && specifier.endsWith(suffix);
    const middle = specifier.slice(prefix.length, specifier.length - (suffix?.length ?? 0));
    // `@/*` is ours alone, while `@acme/*` may also name published packages.
    const wide = suffix !== undefined && !/^(?:[@~#$]|[~#$]\w+|src|app)\/|^[~#]$/.test(prefix);
    return fits ? strings(targets).map((target) => ({ target: target.replace("*", () => middle), wide })) : [];
  });
}

/** Relative paths, `paths` and `baseUrl`, a package's `imports`, and the packages of a workspace. */
export const typescript: Resolver = (sources) => {
  const packages = once(() => readJson(sources, /^package\.json$/));
  const configs = once(async () => {
    const all = await readJson(sources, /^[jt]sconfig.*\.json$/);
    type Config = (typeof all)[number];
    const chain = (config: Config, seen: Config[] = []): Config[] => {
      const bases = strings(config.json.extends).map((base) =>
        join(config.folder, base).replace(/(\.json)?$/, ".json"),
      );
      const parents = all.filter((other) => bases.includes(other.path) && other !== config && !seen.includes(other));
      return [config, ...parents.flatMap((parent) => chain(parent, [...seen, config]))];
    };
    // Every config in a folder counts, which covers those that it lists as references.
    return all.map((config) => {
      const option = (name: string) =>
        chain(config)
          .map(({ folder, json }) => ({ folder, value: record(json.compilerOptions)[name] }))
          .find(({ value }) => value !== undefined);
      const [baseUrl, paths] = [option("baseUrl"), option("paths")];
      const base = baseUrl && join(baseUrl.folder, String(baseUrl.value));
      return {
        folder: config.folder,
        base,
        root: base ?? paths?.folder ?? "",
        paths: paths?.value,
        merged: option("rootDirs"),
      };
    });
  });

  /** `x.js` may be `x.ts`, and `x` may be `x.ios.tsx` or `x/index.ts`. */
  function at(targets: string[], doubt?: string): Resolution {
    const { files } = sources.repository;
    const places = unique(targets.map((target) => target.replace(SCRIPT, "")));
    const versions = (place: string) =>
      filesIn(sources, folderOf(place), /./).filter(
        (path) =>
          path.startsWith(place) &&
          /^(?:\.(?:d|android|ios|native|web))?\.(?:[cm]?[jt]sx?|json|vue|svelte)$/.test(path.slice(place.length)),
      );
    const found = places.flatMap((place) => {
      const own = [...(files.isFile(place) ? [place] : []), ...versions(place)];
      return own.length > 0 ? own : versions(join(place, "index"));
    });
    const nested = places.some((place) => files.isFile(join(place, "package.json")));
    const virtual = places.some((place) => /(?:^|\/)(?:[$+]|node_modules\/|\.\.\/)/.test(place));
    return {
      places,
      files: found,
      doubt: doubt ?? (nested || virtual ? "a tool or a package may supply it" : undefined),
    };
  }

  return async (from, written) => {
    const specifier = written.replace(/\?.*/, "");
    if (/^\.\.?(?:\/|$)/.test(specifier)) {
      if (from === "") return undefined;
      const near = at([join(folderOf(from), specifier)]);
      const merged = near.files.length === 0 && around(await configs(), from).some(({ merged }) => merged);
      return merged ? { ...near, doubt: "`rootDirs` merges several folders" } : near;
    }

    const aliasesOf = (some: Awaited<ReturnType<typeof configs>>) =>
      some.flatMap(({ folder, root, paths }) =>
        mapped(paths, specifier).map(({ target, wide }) => ({ folder, wide, place: join(root, target) })),
      );
    const candidates = around(aliasesOf(await configs()), from);
    const isInside = from !== "" && candidates.some(({ folder }) => from.startsWith(folder));
    const aliases = candidates.filter(({ folder }) => !isInside || folder === candidates[0]?.folder);
    const aliased = at(aliases.map(({ place }) => place));
    if (aliased.files.length > 0 || aliases.some(({ wide }) => !wide)) return aliased;

    const based = at(
      around(await configs(), from).flatMap(({ base }) => (base === undefined ? [] : join(base, specifier))),
    );
    if (specifier.includes("/") && based.files.length > 0) return based;

    for (const { folder, json } of specifier.startsWith("#") ? around(await packages(), from) : await packages()) {
      const rest = `./${specifier.slice(String(json.name).length + 1)}`.replace(/\/$/, "");
      const isPackage = `${specifier}/`.startsWith(`${json.name}/`);
      const entries =
        rest === "." ? [record(json.exports)["."] ?? json.exports, json.source, json.main, "index"] : [rest];
      const listed = isPackage ? mapped(json.exports, rest) : mapped(json.imports, specifier);
      const targets = [
        ...listed.map(({ target }) => target),
        ...(isPackage && listed.length === 0 ? strings(entries) : []),
      ];
      // An entry point is often built, from a source of the same name.
      const places = targets.flatMap((target) => {
        const source = target
          .replace(/^(?:\.\/)?(?:(?:dist|build|lib|out)\/(?:(?:esm|cjs|src|types)\/)?)?/, "src/")
          .replace(/\.d(?=\.[cm]?ts$)/, "");
        return [join(folder, source), join(folder, target)];
      });
      if (places.length > 0) return at(places, `the build of ${baseName(folder) || "the package"} may supply it`);
    }
    return undefined;
  };
};
