import { count } from "../../../core/text.js";
import { isFileName } from "../../../plan/references/path-token.js";
import type { Word } from "../../../plan/types.js";
import { baseName } from "../../../repo/file-index.js";
import { bare } from "../../../repo/resolve-path.js";
import {
  checkName,
  filesUnder,
  hasWords,
  isPlanned,
  type Miss,
  miss,
  type Selection,
  writesTests,
} from "./selection.js";

const SOURCE = /\.(?:[cm]?[jt]sx?|vue|svelte)$/;
const TEST_FILE = /(?:^|[/._-])(?:test|spec|e2e|setup)s?[/._-]|__tests__/i;
const CONFIG = /(?:^|\/)playwright[\w.-]*\.config\.[cm]?[jt]s$/;
/** A title that is not all written out: a table, a variable or a template. */
const COMPUTED_TITLE = /\.(?:each|for)\b|\b(?:describe|test|it)\(\s*(?:[^\s"'`]|`[^`]*\$\{)/;

/** `jest cart -t "adds tax"`, `vitest run src/cart`, `playwright test --project=chromium`. */
export async function checkJavaScript(selection: Selection): Promise<Miss[]> {
  const { paths, names, projects, context } = selection;
  const sources = filesUnder(selection, [""], SOURCE);
  const selected = paths.map(({ text }) =>
    sources.filter((path) => path.toLowerCase().includes(bare(text).toLowerCase())),
  );
  const unmatched = paths.flatMap((word, index) => {
    // A file's name is a path like any other, and a regular expression may match more than it seems to.
    const isPlain =
      /^[\w/-]+$/.test(word.text.replace(/^\.\//, "")) && !word.text.startsWith("/") && !isFileName(word.text);
    if (!isPlain || selected[index]?.length || isPlanned(selection, baseName(bare(word.text)))) return [];
    const found = miss(
      selection,
      word,
      `No test file's path has ${word.text} in it.`,
      count(context.world.files.size, "path"),
    );
    return { ...found, closed: !writesTests(selection) };
  });
  const isKnown = selected.every((found) => found.length > 0);
  const files = paths.length > 0 ? selected.flat() : sources.filter((path) => TEST_FILE.test(path));
  const misses = await Promise.all([
    ...(isKnown ? names : []).map((word) =>
      checkName(
        selection,
        word,
        /[(?[]/.test(word.text) ? [""] : word.text.split("|"),
        files,
        (pattern, file) => hasWords(pattern, file) || COMPUTED_TITLE.test(file.text),
      ),
    ),
    checkProjects(selection, projects),
  ]);
  return [...unmatched, ...misses.flat()];
}

async function checkProjects(selection: Selection, projects: Word[]): Promise<Miss[]> {
  const { world, planned } = selection.context;
  if (projects.length === 0) return [];
  const edited = planned.plans.some(({ references }) =>
    references.some((each) => each.kind === "path" && CONFIG.test(each.path) && each.action !== "use"),
  );
  const configs = await world.repository.texts(filesUnder(selection, [""], CONFIG));
  const text = configs.map((config) => config.text).join("\n");
  const real = [...text.matchAll(/\bname: *["']([^"']+)/g)].map(([, name = ""]) => name);
  // A computed name, or a list that comes from another file, leaves the list open.
  const closed =
    real.length > 0 && !/\bname(?:,|: *[^\s"'])|from ["']\.|require\(["']\.|\.\.\.\w*[pP]rojects/.test(text);
  const scope = configs.length === 1 ? (configs[0]?.path ?? "") : "any Playwright configuration";
  return projects
    .filter(
      ({ text: name }) =>
        configs.length > 0 && /^[\w -]+$/.test(name) && !text.toLowerCase().includes(name.toLowerCase()),
    )
    .filter(({ text: name }) => !(edited && isPlanned(selection, name)))
    .map((word) => ({
      ...miss(selection, word, `There is no project ${word.text} in ${scope}.`, scope, real),
      ...(closed
        ? { closed: !edited }
        : {
            status: "UNVERIFIED",
            message: `${word.text} is not written in ${scope}, whose projects may be computed.`,
          }),
    }));
}
