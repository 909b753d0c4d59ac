import ignore from "ignore";
import { foundValue } from "../core/answer.js";
import { isFileName } from "../plan/references/path-token.js";
import { GENERATED_FOLDERS } from "../plan/wording/files.js";
import { endsWithPath, folderOf } from "./file-index.js";
import { isCode } from "./file-kinds.js";
import type { Repository } from "./repository.js";

/** Tells whether a path is one that git would not show even if it were there. */
export async function untrackedTest(repository: Repository): Promise<(path: string) => boolean> {
  // From the base, so that a change cannot excuse its own mistake.
  const files = await (repository.base ?? repository.head).read(repository.files.named(".gitignore"));
  const rules = [...files].map(([path, answer]) => ({
    folder: folderOf(path),
    matcher: ignore({ allowRelativePaths: true }).add(foundValue(answer) ?? ""),
  }));
  const lines = [...files].flatMap(([, answer]) => (foundValue(answer) ?? "").match(/^[^#!\s]\S*/gm) ?? []);
  return (path) => {
    // A plan says `config.js` for the ignored `extension/config.js`.
    if (isFileName(path) && lines.some((line) => endsWithPath(line, path))) return true;
    if (
      path.split("/").some((segment) => GENERATED_FOLDERS.has(segment) && repository.files.named(segment).length === 0)
    )
      return true;
    return rules.some(({ folder, matcher }) => {
      const inside = folder === "" ? path : path.startsWith(`${folder}/`) && path.slice(folder.length + 1);
      // A path written from inside a package is covered by that package's rules, unless they ignore everything.
      const relative =
        inside || (!matcher.ignores("unlikely-name") && !repository.files.has(path.split("/")[0] ?? "") && path);
      if (!relative) return false;
      // A rule that ignores a folder of tracked code is meant for something else, such as a built program. Notes are
      // often ignored as a whole, and a few of them added by force.
      const outruled =
        isCode(path) &&
        repository.files.has(folderOf(path)) &&
        relative.includes("/") &&
        matcher.ignores(`${folderOf(relative)}/`);
      return !outruled && (matcher.ignores(relative) || (!/\.\w+$/.test(relative) && matcher.ignores(`${relative}/`)));
    });
  };
}
