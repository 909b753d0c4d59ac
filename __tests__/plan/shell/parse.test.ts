import { expect, test } from "@jest/globals";
import { parseShell } from "../../../src/plan/shell/parse.js";

/** Each command but `cd`, with "?" if it may fail, "@" before its folders and ">" before what it writes. */
const read = (script) =>
  parseShell(script)
    .commands.filter(({ words }) => words[0]?.text !== "cd")
    .map(({ words, optional, folders, writes }) =>
      [
        words.map(({ text }) => text).join(" ") + (optional ? "?" : ""),
        ...(folders.join() ? [`@${folders.join()}`] : []),
        ...writes.map(({ text }) => `>${text}`),
      ].join(" "),
    );

test.each([
  ["a && b | c; d # e", ["a", "b", "c", "d"]],
  ['git commit -m "tidy; make it fast"', ["git commit -m tidy; make it fast"]],
  ["cat > a.md <<'END'\nmake all\nEND\nb 2>&1 >> log", ["cat >a.md", "b >log"]],
  ["CI=1 sudo -u shop timeout 60s env A=b make \\\n  all", ["make all"]],
  ['echo "$(make version)"', ["make version", "echo $(make version)"]],
  ["cd web\na\ncd ..\nb", ["a @web", "b"]],
  ["(cd web && a) && b", ["a @web", "b"]],
  ["cd web && a\nb", ["a @web", "b @web,"]],
  ["cd web; a", ["a @web"]],
  ["cd web\na\ncd api\nb", ["a @web", "b @web/api,api"]],
  ["cd web && a && cd ../api && b", ["a @web", "b @api"]],
  ['cd "$APP" && cd src && a', ["a @$"]],
  ["cd web && cd $(git rev-parse --show-toplevel) && a", ["git rev-parse --show-toplevel @web", "a"]],
  ["cd C:\\shop\\web && a", ["a @C:/shop/web"]],
  ["a && b || c && d", ["a?", "b?", "c?", "d"]],
  ["a || { echo no; exit 1; }", ["a", "echo no", "exit 1"]],
  ["! a\nif b; then c; fi", ["a?", "b?", "c?"]],
])("%j", (script, expected) => expect(read(script)).toEqual(expected));

test("a word keeps its place, and says whether the shell replaces it", () => {
  const [{ words, variables }] = parseShell(`A=1 run 'a b' "$B"`).commands;
  expect(variables).toEqual(["A=1"]);
  expect(words.slice(1)).toEqual([
    { text: "a b", start: 9, end: 12 },
    { text: "$B", start: 15, end: 17, expands: true },
  ]);
});

test("an error has its place", () => expect(parseShell("make all ) twice").errorAt).toBe(9));
