import { posix } from "node:path";
import type { Word } from "../../../plan/types.js";
import { folderOf } from "../../../repo/file-index.js";
import type { Manifest } from "../../../repo/manifests/dependencies.js";
import { checkName, filesUnder, isPlanned, type Miss, miss, type Selection, writesTests } from "./selection.js";

/** `cargo test -p till --lib drawer::opens`. */
export async function checkCargo(selection: Selection): Promise<Miss[]> {
  const { context, packages, targets, names, places } = selection;
  const manifests = (await context.world.manifests()).filter(({ ecosystem }) => ecosystem === "crates");
  const all = manifests.flatMap(({ name }) => name ?? []);
  const unknown = packages.filter(({ text }) => !all.includes(text));
  if (unknown.length > 0) {
    // cargo also tests a dependency, and takes globs.
    const isDependency = (name: string) => manifests.some(({ text }) => text.includes(`\n${name} `));
    return unknown
      .filter(
        ({ text }) => all.length > 0 && /^[\w-]+$/.test(text) && !isDependency(text) && !isPlanned(selection, text),
      )
      .map((word) => miss(selection, word, `No Cargo.toml has a package ${word.text}.`, "each Cargo.toml", all));
  }

  const overlap = (a: string, b: string) =>
    a === "" || b === "" || `${a}/`.startsWith(`${b}/`) || b.startsWith(`${a}/`);
  const crates = manifests.filter(({ name, path }) =>
    packages.length > 0
      ? packages.some(({ text }) => text === name)
      : name && places.some((place) => overlap(place, folderOf(path))),
  );
  if (crates.length === 0) return [];
  const files = filesUnder(
    selection,
    crates.map(({ path }) => folderOf(path)),
    /\.rs$/,
  );
  // A test's name is its module's path and its function, and the filter may be any part of that.
  const unmatched = names.map((word) =>
    checkName(selection, word, [word.text.split("::").findLast(Boolean) ?? ""], files, (part, { path, text }) =>
      `${path} ${text}`.includes(part),
    ),
  );
  return [...targets.flatMap((word) => checkTarget(selection, word, crates)), ...(await Promise.all(unmatched)).flat()];
}

function checkTarget(selection: Selection, word: Word, crates: Manifest[]): Miss[] {
  const { world, planned } = selection.context;
  const isLibrary = word.text === "--lib";
  const files = isLibrary ? ["src/lib.rs"] : [`tests/${word.text}.rs`, `tests/${word.text}/main.rs`];
  const has = ({ path, text }: Manifest) =>
    text.includes(isLibrary ? "[lib]" : `"${word.text}"`) ||
    files
      .map((file) => posix.join(folderOf(path), file))
      .some((file) => world.files.has(file) || planned.path(file).length > 0);
  if (!/^[\w-]+$/.test(word.text) || crates.some(has) || isPlanned(selection, isLibrary ? "lib.rs" : word.text))
    return [];
  const owner = crates.every(({ name }) => name === crates[0]?.name) ? `${crates[0]?.name} has no` : "No crate has a";
  const found = miss(selection, word, `${owner} test target ${word.text}.`, files.join(" and "));
  if (isLibrary)
    return [{ ...found, message: `${owner} library, so cargo stops at --lib. Leave it out, or write --bins.` }];
  return [{ ...found, closed: !writesTests(selection) }];
}
