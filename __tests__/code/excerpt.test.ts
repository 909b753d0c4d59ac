import { expect, test } from "@jest/globals";
import { CUT, Excerpts, inPlace } from "../../src/code/excerpt.js";
import { LANGUAGES, languageNamed } from "../../src/code/languages.js";
import { codeOnly } from "../../src/code/masks.js";
import { parse } from "../../src/code/parser.js";

const FILES = {
  ts: [
    "// a stray ` in a comment",
    "export class Cart {",
    "  private lines = [];",
    "  total(",
    "    rate: number,",
    "  ): number {",
    "    if (rate) {",
    "      return 1;",
    "    } else {",
    "      const rounded = 2;",
    "    }",
    "  }",
    "}",
    "const sample = `",
    "function decoy() {}",
    "`;",
    "/*",
    "function hidden() {}",
    "*/",
  ],
  py: [
    "class Cart(Base):",
    '    """',
    "    def decoy(self): ...",
    '    """',
    "    def total(",
    "        self,",
    "    ) -> int:",
    "        try:",
    "            pass",
    "        except Error:",
    "            rounded = 2",
    "            self.lines = []",
    "# def hidden(): ...",
  ],
  go: [
    "package shop",
    "type Cart struct {",
    "\tlines []int",
    "}",
    "func (c *Cart) total(",
    "\trate int,",
    ") int {",
    "\trounded := 2",
    "\treturn rounded",
    "}",
    "var sample = `",
    "func decoy() {}",
    "`",
  ],
  cs: ["class Cart", "{", "    int lines;", "    int total()", "    {", "        return 1;", "    }", "}"],
  php: ["<?php", "", "class Cart", "{", "    private $lines;", "    function total()", "    {", "    }", "}"],
  rb: ["class Cart", "  def total", "    1", "  end", "end"],
  java: ["package shop;", "class Cart {", "  int lines;", "  int total() {", "    return 1;", "  }", "}"],
  kt: ["class Cart {", "  val lines = 1", "  fun total(): Int {", "    return 1", "  }", "}"],
  swift: ["struct Cart {", "  var lines = 1", "  func total() -> Int {", "    return 1", "  }", "}"],
  dart: ["class Cart {", "  int lines = 1;", "  int total() {", "    return 1;", "  }", "}"],
  cpp: ["class Cart {", " public:", "  int lines;", "  int total() {", "    return 1;", "  }", "};"],
  rs: ["struct Cart {", "    lines: u8,", "}", "impl Cart {", "    fn total(&self) {}", "}"],
};

test("every language has a file to cut", () => {
  expect(new Set(Object.keys(FILES).map(languageNamed))).toEqual(new Set(LANGUAGES));
});

async function around(language, text, word) {
  const excerpt = new Excerpts(text).around([text.indexOf(word)]);
  return inPlace(excerpt, await parse(languageNamed(language), excerpt.text));
}

test.each(Object.entries(FILES))("an excerpt of %s defines what the whole file does", async (language, lines) => {
  const text = `${lines.join("\n")}\n`;
  const whole = await parse(languageNamed(language), text);
  const described = ({ definitions }, word) =>
    definitions.filter(({ name }) => name === word).map(({ kind, owner, line, local }) => [kind, owner, line, local]);
  expect(described(whole, "total")).toHaveLength(1);
  for (const word of ["Cart", "lines", "total", "rounded", "decoy", "hidden"].filter((each) => text.includes(each))) {
    const part = await around(language, text, word);
    expect([word, part.outline.broken]).toEqual([word, false]);
    expect(described(part.outline, word)).toEqual(described(whole, word));
    expect(codeOnly(part.text, part.outline).includes(word)).toBe(codeOnly(text, whole).includes(word));
  }
});

test("a long definition keeps its head and its extent, and is not taken for a stub", async () => {
  const { text, outline } = await around(
    "py",
    `def other():\n    pass\ndef total():\n${"    step()\n".repeat(200)}`,
    "total",
  );
  expect(text).toBe("\n\ndef total():");
  expect(outline.definitions).toMatchObject([{ name: "total", line: 3, endLine: 203, open: CUT }]);
  expect(outline.definitions[0].stub).toBeUndefined();
});
