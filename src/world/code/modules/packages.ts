import { once } from "../../../core/collections.js";
import { baseName, folderOf } from "../../../repo/file-index.js";
import { isBuilt } from "../../../repo/file-kinds.js";
import { wordPattern } from "../sources.js";
import { around, filesIn, join, manifests, type Resolver } from "./resolver.js";

/** The folders of each `go.mod`'s module. */
export const go: Resolver = (sources) => {
  const modules = once(async () =>
    (await manifests(sources, /^go\.mod$/)).map((file) => ({
      ...file,
      name: /^module\s+"?([^\s"]+)/m.exec(file.text)?.[1] ?? "",
    })),
  );
  return async (_, specifier) => {
    const owners = (await modules()).filter(({ name }) => `${specifier}/`.startsWith(`${name}/`));
    const [owner] = owners.sort((a, b) => b.name.length - a.name.length);
    if (!owner) return undefined;
    const place = join(owner.folder, specifier.slice(owner.name.length));
    const files = filesIn(sources, place, /\.go$/);
    const required = owner.text.includes(`${owner.name}/`) ? "another module may supply it" : undefined;
    return { places: [place], files, doubt: required };
  };
};

/** A package is a folder under any source root. A library or a build may add to it, so none is known to be absent. */
export const jvm: Resolver = (sources) => async (_, specifier) => {
  const { files } = sources.repository;
  const tail = specifier.replaceAll(".", "/");
  const places = files.endingWith(tail).filter((path) => !isBuilt(path) && specifier.includes("."));
  const found = places.flatMap((place) => filesIn(sources, place, /\.(?:java|kt)$/));
  if (found.length > 0) return { places, files: found };
  const parents = /^(?:[a-z]\w*\.){3,}[a-z]\w*$/.test(specifier)
    ? files.endingWith(folderOf(tail)).filter((path) => !isBuilt(path))
    : [];
  const doubt = "a library or a build may supply it";
  return parents.length > 0
    ? { places: parents.map((path) => join(path, baseName(tail))), files: [], doubt }
    : undefined;
};

/** `crate`, `super`, `self`, a module beside the file, or a crate of the workspace. */
export const rust: Resolver = (sources) => {
  const { files } = sources.repository;
  const crates = once(async () =>
    (await manifests(sources, /^Cargo\.toml$/)).flatMap(({ folder, text }) => {
      const nameIn = (table: string) => new RegExp(`^\\[${table}\\][^[]*?^name\\s*=\\s*"(.+?)"`, "ms").exec(text)?.[1];
      const name = nameIn("lib") ?? nameIn("package");
      return name ? { folder, name: name.replaceAll("-", "_") } : [];
    }),
  );
  const filesAt = (place: string) =>
    [
      `${place}.rs`,
      ...(baseName(place) === "src" ? ["lib.rs", "main.rs"] : ["mod.rs"]).map((name) => join(place, name)),
    ].filter((path) => files.isFile(path));

  return async (from, specifier) => {
    const [first = "", ...rest] = specifier.split("::");
    const own = from.replace(/\/(?:mod|lib|main)\.rs$|\.rs$/, "");
    const near = around(await crates(), from);
    let roots: string[];
    if (first === "crate") {
      // A test, an example or a second program is a crate of its own.
      if (/(?:^|\/)(?:tests|examples|benches|src\/bin)\//.test(from) && !/(?:^|\/)src\/(?!bin)/.test(from))
        return undefined;
      roots = (from !== "" && near.some(({ folder }) => from.startsWith(folder)) ? near.slice(0, 1) : near).map(
        ({ folder }) => join(folder, "src"),
      );
    } else if (first === "super" || first === "self")
      roots = from === "" ? [] : [first === "self" ? own : folderOf(own)];
    else if (from !== "" && filesAt(join(own, first)).length > 0) roots = [join(own, first)];
    else roots = (await crates()).flatMap(({ name, folder }) => (name === first ? join(folder, "src") : []));
    if (roots.length === 0) return undefined;

    const places = roots.map((root) => join(root, ...rest.map((name) => (name === "super" ? ".." : name))));
    // Inside an inline module, such as a file's tests, `super` is the file itself.
    const inline = specifier === "super" && files.isFile(from) ? [from] : [];
    const found = [...places.flatMap(filesAt), ...inline];
    if (found.length > 0) return { places, files: found };
    const parents = await sources.texts(places.flatMap((place) => filesAt(folderOf(place))));
    const word = wordPattern(rest.at(-1) ?? first);
    const isPlain =
      first !== "super" &&
      parents.length > 0 &&
      !parents.some(({ text }) => word.test(text) || /^(?:pub\S* )?use .*\*|^[\w:]+!/m.test(text));
    return { places, files: [], doubt: isPlain ? undefined : "it may be written inside another file" };
  };
};
