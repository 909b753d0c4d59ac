import { unique } from "../../../core/collections.js";
import { baseName, folderOf } from "../../../repo/file-index.js";
import { isBuilt, isTestData } from "../../../repo/file-kinds.js";
import { around, filesIn, isUnder, join, type Resolver } from "./resolver.js";

const PROJECT_FILES = ["pyproject.toml", "setup.py", "setup.cfg", "manage.py", "requirements.txt"];

/** A package is ours when it lies at the top of a project or in its `src`. A script also sees its own folder. */
export const python: Resolver = (sources) => async (from, specifier) => {
  const { files } = sources.repository;
  const isProject = (folder: string) => folder === "" || PROJECT_FILES.some((name) => files.isFile(join(folder, name)));
  const isRoot = (folder: string) => isProject(folder) || (baseName(folder) === "src" && isProject(folderOf(folder)));
  const filesAt = (place: string) =>
    [`${place}.py`, `${place}.pyi`, join(place, "__init__.py"), join(place, "__init__.pyi")].filter((path) =>
      files.isFile(path),
    );

  const dots = specifier.search(/[^.]|$/);
  const segments = specifier.slice(dots).split(".").filter(Boolean);
  const [top = ""] = segments;
  if (dots > 0 && from === "") return undefined;
  const homes = [...files.named(top), ...files.named(`${top}.py`)]
    .filter((path) => !isBuilt(path) && !isTestData(path))
    .map(folderOf)
    .filter((folder) => isRoot(folder) || (isUnder(from, folder) && !files.isFile(join(folder, "__init__.py"))));
  const roots = dots > 0 ? [join(folderOf(from), "../".repeat(dots - 1))] : unique(homes);
  // A sibling project's package may be installed too, so all count, the nearest first.
  const nearest = around(
    roots.map((folder) => ({ folder })),
    from,
  ).map(({ folder }) => folder);
  const places = unique([...nearest, ...roots]).map((root) => join(root, ...segments));
  const found = places.flatMap(filesAt);
  if (found.length > 0) return { places, files: found };

  // With no `__init__.py`, a folder such as `alembic` does not hide the library of that name.
  const isPackage = (root: string) => isRoot(root) && files.isFile(join(root, top, "__init__.py"));
  if (places.some((place) => files.has(place)))
    return { places, files: [], doubt: "it is a package with no `__init__.py`" };
  if (dots === 0 && !roots.some(isPackage)) return undefined;
  const isCompiled = (place: string) =>
    baseName(place).startsWith("_") ||
    filesIn(sources, folderOf(place), /./).some((path) => path.startsWith(`${place}.`));
  return { places, files: [], doubt: places.some(isCompiled) ? "a build may write it" : undefined };
};
