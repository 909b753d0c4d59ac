import { beforeAll, describe, expect, test } from "@jest/globals";
import { commitSnapshot } from "../../src/repo/commit-snapshot.js";
import { Git } from "../../src/repo/git.js";
import { World } from "../../src/world/world.js";
import { createRepo } from "../support/repo.js";

const lines = (...texts) => `${texts.join("\n")}\n`;

const FILES = {
  "web/tsconfig.json": '{ "files": [], "references": [{ "path": "./tsconfig.app.json" }] }',
  "web/tsconfig.app.json": '{ "extends": "../tsconfig.base" }',
  "tsconfig.base.json":
    '{ // shared\n "compilerOptions": { "paths": { "@/*": ["web/src/*"], "@zoo/*": ["libs/*"], }, } }',
  "web/src/pen/index.ts": lines('export * from "./pen.js";', 'export { feed as serve } from "./feed.js";'),
  "web/src/pen/pen.ts": lines(
    "export class Pen { size = 1; constructor() { this.opened = true; } sweepFloor() {} }",
    "export class Aviary extends Pen {}",
    "export class Tank extends Widget {}",
    "export interface Tags { [name: string]: string }",
    "export enum Diet { Meat, Seed }",
    "const secret = 1; // mopFloor",
    'export default function build() { return "hoseDown"; }',
  ),
  "web/src/pen/feed.ts": lines("export function feed(grams: number) {}"),
  "web/src/pen/all.ts": lines('export * from "some-library";'),
  "web/src/round.ts": lines(
    'import { Diet, Pen, serve } from "@/pen";',
    'import { feed } from "@/pen/feed";',
    "export function round(pen: Pen, diet: Diet) {",
    "  pen.sweepFloor();",
    "  switch (diet) { case Diet.Meat: case Diet.Seed: feed(1); }",
    "  switch (diet) { case Diet.Meat: case Diet.Seed: default: }",
    "}",
  ),
  "web/src/news.ts": lines('import { feed, Hall } from "rss";', "const hall: Hall = feed();", "hall.sweepFloor();"),
  "packages/map/package.json": '{ "name": "zoo-map", "main": "dist/index.js" }',
  "packages/map/src/index.ts": lines("export const scale = 1;"),
  "vendor/lib.ts": lines("export function vendored() {}"),
  "schema.sql": lines("create table keepers (badge_no int);"),

  "api/pyproject.toml": "",
  "api/src/vet/__init__.py": lines("from .visits import Visit"),
  "api/src/vet/visits.py": lines(
    "from pydantic import BaseModel",
    "class Visit:",
    "    def __init__(self):",
    "        self.notes = []",
    "class Chart(BaseModel):",
    "    weight: int",
    "class Lazy:",
    "    def __getattr__(self, name): ...",
    "@register",
    "class Dressed: ...",
    "def book_visit():",
    "    import json",
  ),
  "api/alembic/env.py": "",
  "api/tests/test_visits.py": lines("from vet import visits", "visit = visits.book_visit()", "visit.patched = 1"),

  "go.mod": lines("module zoo.test/gate"),
  "turn/turn.go": lines(
    "package turn",
    "type Stile struct{ Count int }",
    "type Locked struct{ sync.Mutex }",
    "type Wide struct{ Stile }",
  ),
  "turn/spin.go": lines("package turn", "func (s *Stile) Spin() { Oil() }"),
  "turn/oil.go": lines("package turn", "func Oil() {}"),
  "main.go": lines("package main", 'import "zoo.test/gate/turn"', "func main() { turn.Oil() }"),
  "other/oil.go": lines("package other", "func Oil() {}", "func run() { Oil() }"),

  "Cargo.toml": lines("[package]", 'name = "zoo-till"'),
  "src/lib.rs": lines("mod coin;", "pub use coin::Coin;"),
  "src/coin.rs": lines(
    "#[derive(Debug, Clone)]",
    "pub struct Purse;",
    "#[derive(EnumIter)]",
    "pub enum Coin { Penny }",
    "pub struct Stack;",
  ),
  "src/till.rs": lines(
    "use crate::coin::{Purse, Stack};",
    "impl Purse { fn weigh(&self) {} }",
    "impl Iterator for Stack {}",
  ),

  "src/main/java/zoo/shop/Toy.java": lines("package zoo.shop;", "public class Toy { int price; }"),
  "src/main/java/zoo/shop/Hat.java": lines("package zoo.shop;", "@Getter", "public class Hat extends Toy {}"),
  "src/main/java/zoo/shop/Kite.java": lines("package zoo.shop;", "public class Kite extends Toy {}"),
  "Tour.kt": lines("data class Tour(val stops: Int)"),
  "Tours.kt": lines("fun Tour.shorten() = this"),
  "Badge.swift": lines("struct Badge { let code: Int }"),
  "Badges.swift": lines("extension Badge { func scan() {} }"),
  "Shift.cs": lines("public partial class Shift { public int Hours { get; } }"),
  "Shift.Pay.cs": lines("public partial class Shift { public int Pay() => 1; }"),
  "ticket.dart": lines("class Ticket { final int seat = 1; }"),
  "cage.h": lines("typedef struct { int bars; } Cage;", "typedef struct hut { int logs; } Hut;"),
  "Stall.php": lines("<?php", "class Stall { function open() {} }"),
  "keeper.rb": lines("class Keeper", "  attr_reader :shift", "end"),
  "public/site.js": "function squeezed(){}".repeat(300),
  "broken.ts": lines("export class Torn { a = 1; }", "function ( {"),
};

let code;
beforeAll(async () => {
  const repo = createRepo(FILES);
  const git = new Git(repo.dir);
  ({ code } = await World.open(git, commitSnapshot(git, repo.git("rev-parse", "HEAD"))));
});

const places = (sites) => sites.map(({ path, line }) => `${path}:${line}`).sort();
const outcome = (answer) =>
  answer.outcome === "found"
    ? [answer.value]
        .flat()
        .map((each) => each.path ?? each)
        .join()
    : answer.outcome;

describe("definitions", () => {
  test("are found where they are written, and not where they are imported", async () => {
    expect(await code.definition("feed", ["web/src/round.ts"])).toMatchObject({ path: "web/src/pen/feed.ts", line: 1 });
    expect(places((await code.definitions("Oil")).value)).toEqual(["other/oil.go:2", "turn/oil.go:2"]);
  });

  test.each([
    ["mopFloor", "comment"],
    ["hoseDown", "string"],
    ["vendored", "text"],
    ["squeezed", "text"],
    ["badge_no", "text"],
    ["Hall", "code"],
  ])("%s has none, and stands in a %s", async (word, where) => {
    expect(await code.definition(word)).toBeUndefined();
    expect((await code.occurrence(word)).in).toBe(where);
  });
});

test.each([
  ["Pen.opened", "web/src/pen/pen.ts"],
  ["Aviary.size", "web/src/pen/pen.ts"],
  ["Aviary.mopFloor", "absent"],
  ["Aviary.toString", "unavailable"],
  ["Tank.size", "unavailable"],
  ["Tags.colour", "unavailable"],
  ["Diet.Fish", "absent"],
  ["Torn.b", "unavailable"],
  ["Visit.notes", "api/src/vet/visits.py"],
  ["Visit.weight", "absent"],
  ["Visit.patched", "unavailable"],
  ["Chart.height", "absent"],
  ["Chart.model_dump", "unavailable"],
  ["Lazy.height", "unavailable"],
  ["Dressed.height", "unavailable"],
  ["Wide.Spin", "turn/spin.go"],
  ["Wide.Oil", "absent"],
  ["Locked.Lock", "unavailable"],
  ["Purse.weigh", "src/till.rs"],
  ["Purse.clone", "unavailable"],
  ["Purse.spend", "absent"],
  ["Stack.count", "unavailable"],
  ["Coin.iter", "unavailable"],
  ["Coin.Dime", "absent"],
  ["Kite.price", "src/main/java/zoo/shop/Toy.java"],
  ["Kite.getPrice", "absent"],
  ["Hat.getPrice", "unavailable"],
  ["Tour.shorten", "Tours.kt"],
  ["Tour.copy", "unavailable"],
  ["Tour.guide", "absent"],
  ["Badge.scan", "Badges.swift"],
  ["Badge.print", "absent"],
  ["Shift.Hours", "Shift.cs"],
  ["Shift.Pay", "Shift.Pay.cs"],
  ["Shift.Tips", "absent"],
  ["Ticket.seat", "ticket.dart"],
  ["Ticket.row", "absent"],
  ["Cage.bars", "cage.h"],
  ["Cage.logs", "absent"],
  ["Hut.logs", "unavailable"],
  ["Stall.open", "Stall.php"],
  ["Stall.shut", "absent"],
  ["Keeper.shift", "keeper.rb"],
  ["Keeper.blank", "unavailable"],
])("the member %s: %s", async (written, expected) => {
  const [type, name] = written.split(".");
  expect(outcome(await code.member(await code.definition(type), name))).toBe(expected);
});

test.each([
  ["web/src/round.ts", "./pen/feed.js", "web/src/pen/feed.ts"],
  ["web/src/round.ts", "@/pen", "web/src/pen/index.ts"],
  ["web/src/round.ts", "@/barn", "absent"],
  ["web/src/round.ts", "@zoo/published", "unavailable"],
  ["web/src/round.ts", "./$types", "unavailable"],
  ["web/src/round.ts", "zoo-map", "packages/map/src/index.ts"],
  ["web/src/round.ts", "react", "unavailable"],
  ["api/tests/test_visits.py", "vet.visits", "api/src/vet/visits.py"],
  ["api/tests/test_visits.py", "vet.bills", "absent"],
  ["api/tests/test_visits.py", "alembic.config", "unavailable"],
  ["api/src/vet/visits.py", ".", "api/src/vet/__init__.py"],
  ["main.go", "zoo.test/gate/other", "other/oil.go"],
  ["main.go", "zoo.test/gate/exit", "absent"],
  ["src/till.rs", "crate::coin", "src/coin.rs"],
  ["src/till.rs", "crate::note", "absent"],
  ["src/till.rs", "crate::coin::Coin", "unavailable"],
  ["tests/it.rs", "zoo_till", "src/lib.rs"],
  ["A.java", "zoo.cafe", "unavailable"],
])("from %s, the module %s: %s", async (from, specifier, expected) => {
  expect(outcome(await code.module(from, specifier))).toBe(expected);
});

test.each([
  ["web/src/pen/index.ts", "Pen", "web/src/pen/pen.ts"],
  ["web/src/pen/index.ts", "serve", "web/src/pen/feed.ts"],
  ["web/src/pen/index.ts", "feed", "absent"],
  ["web/src/pen/pen.ts", "secret", "absent"],
  ["web/src/pen/pen.ts", "build", "absent"],
  ["web/src/pen/pen.ts", "default", "web/src/pen/pen.ts"],
  ["web/src/pen/all.ts", "anything", "unavailable"],
  ["api/src/vet/__init__.py", "Visit", "api/src/vet/visits.py"],
  ["api/src/vet/visits.py", "BaseModel", "api/src/vet/visits.py"],
  ["api/src/vet/visits.py", "json", "absent"],
  ["src/lib.rs", "Coin", "src/coin.rs"],
])("%s offers %s: %s", async (path, name, expected) => {
  expect(outcome(await code.export(path, name))).toBe(expected);
});

test.each([
  ["feed", "web/src/pen/feed.ts", ["web/src/pen/index.ts:2", "web/src/round.ts:5"]],
  ["sweepFloor", "web/src/pen/pen.ts", ["web/src/round.ts:4"]],
  ["book_visit", "api/src/vet/visits.py", ["api/tests/test_visits.py:2"]],
  ["Oil", "turn/oil.go", ["main.go:3", "turn/spin.go:2"]],
])("the users of %s leave out its namesakes", async (name, path, expected) => {
  expect(places(await code.users(await code.definition(name, [path])))).toEqual(expected);
});

test("the importers of a file include those that import it as a name", async () => {
  expect(places(await code.importers("api/src/vet/visits.py"))).toEqual([
    "api/src/vet/__init__.py:1",
    "api/tests/test_visits.py:1",
  ]);
  expect(places(await code.importers("web/src/pen/index.ts"))).toEqual(["web/src/round.ts:1"]);
});

test("a match with a catch-all is not exhaustive", async () => {
  expect(places(await code.exhaustiveMatches(await code.definition("Diet")))).toEqual(["web/src/round.ts:5"]);
});
