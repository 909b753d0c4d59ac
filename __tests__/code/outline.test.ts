import { expect, test } from "@jest/globals";
import { outlineOf } from "../../src/code/outline.js";

const exportsOf = async (path, lines) =>
  (await outlineOf(path, lines.join("\n"))).exports.map(
    ({ owner, name, signature }) => `${owner ? `${owner}.` : ""}${name} = ${signature}`,
  );

test.each([
  [
    "a.ts",
    [
      "export function total(items: Item[] /* all */): number { return 1; }",
      "export const half = (n: number) => n / 2, LIMIT = 3;",
      "export class Cart { add(item: Item) {} private seal() {} }",
      "function hidden() {}\nfunction shown(a) {}\nexport { shown as seen };",
      'export { other } from "../outside/other.js";',
    ],
    [
      "total = function total(items: Item[]): number",
      "half = half = (n: number)",
      "LIMIT = LIMIT",
      "Cart = class Cart",
      "Cart.add = add(item: Item)",
      "seen = function shown(a)",
      "other = undefined",
    ],
  ],
  ["a.tsx", ["export default function View(props) { return <p />; }"], ["View = function View(props)"]],
  [
    "a.cjs",
    ["function one(a) {}", "module.exports = { one };", "exports.two = (b) => b;"],
    ["one = function one(a)", "two = (b)"],
  ],
  [
    "a.py",
    [
      "LIMIT = 3",
      "@cache",
      "def total(items) -> int: ...",
      "def _hidden(): ...",
      "class Cart:",
      "  def add(self, item): ...",
    ],
    ["LIMIT = LIMIT", "total = def total(items) -> int", "Cart = class Cart", "Cart.add = def add(self, item)"],
  ],
  [
    "a.go",
    ["package a", "type Cart struct { n int }", "func (c *Cart) Add(n int) error { return nil }", "func hidden() {}"],
    ["Cart = Cart", "Cart.Add = func (c *Cart) Add(n int) error"],
  ],
  [
    "a.rs",
    ["pub struct Cart { n: u8 }", "impl Cart { pub fn add(&self) {} fn seal(&self) {} }", "fn hidden() {}"],
    ["Cart = pub struct Cart", "Cart.add = pub fn add(&self)"],
  ],
  [
    "A.java",
    ["public class A { public int add(int n) { return n; } private void seal() {} }"],
    ["A = public class A", "A.add = public int add(int n)"],
  ],
])("the exports of %s", async (path, lines, expected) => expect(await exportsOf(path, lines)).toEqual(expected));

test("broken source is marked, and another language is not guessed at", async () => {
  expect((await outlineOf("a.ts", "export function (((")).flawed).toBe(true);
  expect(await outlineOf("a.rb", "def a; end")).toBeUndefined();
});
