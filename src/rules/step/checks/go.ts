import { folderOf } from "../../../repo/file-index.js";
import { fits } from "../../../repo/manifests/scripts.js";
import { checkFolder, checkName, filesUnder, locate, type Miss, type Selection } from "./selection.js";

const TEST_FUNCTION = /(?<=^func )(?:Test|Example|Fuzz)\w*/gm;

/** `go test ./internal/queue/... -run TestOrder`. An import path may be another module's, and is left alone. */
export async function checkGo(selection: Selection): Promise<Miss[]> {
  const { paths, names } = selection;
  if (paths.some(({ text }) => !text.startsWith(".") || text.endsWith(".go"))) return [];
  const folderIn = (pattern: string) => pattern.replace(/\/\.\.\.$/, "/");
  const missing = await Promise.all(paths.map((word) => checkFolder(selection, word, folderIn(word.text))));
  const patterns = paths.length > 0 ? paths.map(({ text }) => text) : ["./..."];
  const files = patterns.flatMap((pattern) => {
    const folders = locate(selection, folderIn(pattern));
    const tests = filesUnder(selection, folders, /_test\.go$/);
    return pattern.endsWith("...") ? tests : tests.filter((path) => folders.includes(folderOf(path)));
  });
  const unmatched = names.map((word) => {
    // What follows a slash selects subtests. `-run NONE -bench .` is meant to select no test.
    const [top = ""] = word.text.split("/");
    if (!/^(?:[\w^$|]|\.\*)+$/.test(top) || !/[a-z]/.test(top) || /^\^?(?:none|xxx|nothing)/i.test(top)) return [];
    return checkName(selection, word, top.split("|"), files, matchesTest, TEST_FUNCTION);
  });
  return [...missing, ...(await Promise.all(unmatched))].flat();
}

function matchesTest(pattern: string, { text }: { text: string }): boolean {
  const wildcard = `*${pattern.replaceAll(".*", "*")}*`.replace(/^\*\^|\$\*$/g, "");
  return (text.match(TEST_FUNCTION) ?? []).some((name) => fits(wildcard, name));
}
