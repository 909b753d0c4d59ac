import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { LANGUAGES, languageNamed } from "../../src/code/languages.js";
import { codeOnly } from "../../src/code/masks.js";
import { parse } from "../../src/code/parser.js";

const outline = (language, ...lines) => parse(languageNamed(language), `${lines.join("\n")}\n`, true);

const parameter = ({ name, optional, rest }) => `${rest ? "*" : ""}${name}${optional ? "?" : ""}`;
const brief = ({ kind, owner, name, parameters, bases, local }) =>
  `${local ? "local" : kind} ${owner ? `${owner}.` : ""}${name}${parameters ? `(${parameters.map(parameter)})` : ""}${bases ? ` < ${bases}` : ""}`;

const SAMPLES = {
  typescript: [
    `class Pen extends Yard<T> implements Fence {
      size = 1;
      constructor(private gate: Gate) { this.open = true; }
      feed = (grams, ...extras) => { const bowl = 1; };
    }
    const { hay } = barn, { oats } = require("./oats");
    enum Diet { Meat }
    const width = <number>size;`,
    "type Pen < Yard,Fence; field Pen.size; function Pen.constructor(gate); field Pen.gate; field Pen.open; function Pen.feed(grams,*extras); local bowl; variable hay; type Diet; case Diet.Meat; variable width",
  ],
  python: [
    "LIMIT = 1\nclass Pen(yard.Yard):\n    size: int\n    def feed(self, grams: int, times=1, **more):\n        self.fed, self.at = bowl = 1, 2",
    "variable LIMIT; type Pen < yard.Yard; field Pen.size; function Pen.feed(grams,times?,*more); field Pen.fed; field Pen.at; local bowl",
  ],
  go: [
    "package zoo\ntype Pen struct {\n*yard.Yard\nw, h int\n}\nfunc (p *Pen) Feed(a, b int, c ...int) { bowl := 1 }",
    "type Pen < yard.Yard; field Pen.Yard; field Pen.w; field Pen.h; function Pen.Feed(a,b,*c); local bowl",
  ],
  rust: [
    "struct Pen { size: u8 }\nenum Diet { Meat }\nimpl<'a> Fence for Pen { fn feed(&self, mut grams: u8) { let bowl = 1; } }",
    "type Pen; field Pen.size; type Diet; case Diet.Meat; function Pen.feed(grams); local bowl",
  ],
  java: [
    "class Pen extends Yard { int w, h; void feed(int a, int... b) { int bowl = 1; } }\nrecord Meal(int grams) {}",
    "type Pen < Yard; field Pen.w; field Pen.h; function Pen.feed(a,*b); local bowl; type Meal; field Meal.grams",
  ],
  kotlin: [
    "class Pen(val size: Int, gate: Gate) : Yard() {\n  fun feed() {\n    val bowl = 1\n  }\n}\nfun Pen.sweep() = 1",
    "type Pen < Yard; field Pen.size; function Pen.feed; local bowl; function Pen.sweep",
  ],
  swift: [
    "class Pen: Yard {\n  var size = 1\n}\nenum Diet { case meat, seed }\nextension Pen {\n  func feed() { let bowl = 1 }\n}",
    "type Pen < Yard; field Pen.size; type Diet; case Diet.meat; case Diet.seed; function Pen.feed; local bowl",
  ],
  csharp: [
    "class Pen : Yard { int Size { get; } static void Sweep(this Barn barn) { var broom = 1; } }",
    "type Pen < Yard; field Pen.Size; function Barn.Sweep; local broom",
  ],
  dart: [
    "class Pen extends Yard with Fence { final int size; Pen.empty(); void feed() { var bowl = 1; } }",
    "type Pen < Yard,Fence; field Pen.size; function Pen.empty; function Pen.feed; local bowl",
  ],
  cpp: [
    "#define LIMIT 1\nclass Pen : public Yard { int *size; };\nvoid Pen::feed() { int bowl = 1; }",
    "variable LIMIT; type Pen < Yard; field Pen.size; function Pen.feed; local bowl",
  ],
  ruby: [
    "class Pen < Yard\n  attr_reader :size\n  def feed\n    @fed = true\n  end\nend",
    "type Pen < Yard; field Pen.size; function Pen.feed; field Pen.fed",
  ],
  php: [
    "<?php class Pen extends Yard { use Fence; private $size; function feed() { $this->fed = 1; } }",
    "type Pen < Yard,Fence; field Pen.size; function Pen.feed; field Pen.fed",
  ],
};

test.each(LANGUAGES.map((language) => [language.id, language]))("the definitions of %s", async (id, language) => {
  const [source, expected] = SAMPLES[id];
  const { definitions, broken } = await parse(language, `${source}\n`);
  expect(definitions.map(brief).join("; ")).toBe(expected);
  expect(broken).toBe(false);
});

test.each([
  ["ts", 'import A, { b as c } from "m"; import * as d from "n"; export * from "o";', "m default=A b=c; n as d; o *"],
  ["js", 'const { a, b: c } = require("m"), d = require("n");', "m a b=c; n as d"],
  ["py", "import a.b, c as d\nfrom ..m import (p as q, r)\nfrom s import *", "a.b as a.b; c as d; ..m p=q r; s *"],
  ["go", 'package p\nimport (\n"a/b"\nc "d/e"\n. "f"\n)', "a/b; d/e as c; f *"],
  ["rs", "use crate::a::{self, b::{C as D, *}};", "crate a; crate::a::b C=D; crate::a::b *"],
  ["java", "import static a.B.c;\nimport d.e.*;", "a.B c; d.e *"],
])("the imports of %s", async (language, source, expected) => {
  const briefly = ({ module, names, alias, all }) =>
    [module, ...names.map(({ name, as }) => (as ? `${name}=${as}` : name)), alias && `as ${alias}`, all && "*"]
      .filter(Boolean)
      .join(" ");
  expect((await outline(language, source)).imports.map(briefly).join("; ")).toBe(expected);
});

test("a signature leaves out the body, comments and layout", async () => {
  const { definitions } = await outline(
    "ts",
    "export function feed(",
    "  grams: number, // whole",
    "): void {",
    "  eat();",
    "}",
  );
  expect(definitions).toMatchObject([
    { signature: "function feed(grams: number): void", line: 1, endLine: 5, exported: true },
  ]);
});

test.each([
  ["py", 'def f():\n    """Later."""\n    raise NotImplementedError', true],
  ["rs", "fn f() { todo!() }", true],
  ["ts", 'function f() { throw new Error("not implemented"); }', true],
  ["ts", 'function f() { throw new Error("closed"); }', undefined],
  ["ts", "function f() {\n  // TODO\n  return 0;\n}", true],
  ["ts", "function f() {\n  // No tax is due.\n  return 0;\n}", undefined],
  ["go", 'package a\nfunc f() error { return errors.New("not implemented") }', true],
  ["java", "class A { int f() { throw new UnsupportedOperationException(); } }", true],
  ["ts", "function f() { throw new TodoListFull(); }", undefined],
  ["py", 'def f():\n    """Greets."""\n    return """Hello"""', undefined],
  ["py", "@click.group()\ndef f():\n    pass", undefined],
  ["py", "class A:\n    @abstractmethod\n    def f(self): ...", undefined],
])("a stub in %s: %s", async (language, source, stub) => {
  expect((await outline(language, source)).definitions.at(-1).stub).toBe(stub);
});

test("a call is open when arguments are spread or left out", async () => {
  const { calls } = await outline("ts", "a(1, { b, c: 2 });", "d(...e);", "f(1 /* and more */);", "g`x`;");
  expect(calls.map(({ name, open }) => [name, open])).toEqual([
    ["a", false],
    ["d", true],
    ["f", true],
    ["g", true],
  ]);
  expect(calls[0].arguments[1].object.keys.map(({ name }) => name)).toEqual(["b", "c"]);
});

test("any text parses, and masking it keeps its offsets and lines", async () => {
  const pieces = fc.constantFrom(
    "class A",
    "def f(",
    "fn ",
    "{",
    "}",
    "(",
    ")",
    '"',
    "`",
    "//",
    "#",
    "\n",
    " ",
    "é😀",
    "import ",
    "x",
    ":",
    "=",
    "@d",
  );
  const property = fc.asyncProperty(
    fc.constantFrom(...LANGUAGES.slice(0, 5)),
    fc.array(pieces, { maxLength: 30 }),
    async (language, parts) => {
      const text = parts.join("");
      const shape = (some) => some.split("\n").map((line) => line.length);
      expect(shape(codeOnly(text, await parse(language, text, true)))).toEqual(shape(text));
    },
  );
  await fc.assert(property, { seed: 14, numRuns: 200 });
});
