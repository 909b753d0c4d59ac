import { expect, test } from "@jest/globals";
import { createRepo } from "../../support/repo.js";
import { claimsOf, outcomes, SHOP } from "../../support/review.js";

const repo = createRepo({
  ...SHOP,
  "package-lock.json": '{ "packages": {\n"node_modules/loose-envify": {}\n} }',
  "api/pyproject.toml":
    '[project]\nname = "api"\nrequires-python = ">=3.11"\ndependencies = ["typing_extensions>=4.2", "Django[argon2]==5.0.1"]\n',
  "core/Cargo.toml": '[package]\nname = "core"\n[dependencies]\nserde = { version = "1.0" }\nrand = "0.8"\n',
  "go.mod": "module example.com/shop\n\ngo 1.24\n\nrequire (\n\tgithub.com/go-chi/chi/v5 v5.0.12\n)\n",
});
const dependencies = (steps, options?) => claimsOf(repo, "dependency", steps, options);

test.each(["React 18", "zod 3.22", "Django 5", "typing-extensions 4.9", "Python 3.12", "serde 1", "chi v5", "Go 1.24"])(
  "%s is CONFIRMED",
  async (name) => {
    expect(outcomes(await dependencies(`**Tech stack:** ${name}`))).toEqual(["CONFIRMED"]);
  },
);

test.each([
  ["`loose-envify` is already installed.", ["CONFIRMED minor"]],
  ["`left-pad` is already a dependency.", ["REFUTED major"]],
  ["The app uses React 17.", ["REFUTED major"]],
  ["The core uses rand 0.7.", ["REFUTED major"]],
  ["**Tech stack:** React 17", ["REFUTED minor"]],
  ["**Tech stack:** React 19\n\nUpgrade React first.", []],
  ["**Tech stack:** Redis 7, `left-pad`", []],
  ["It works when `cursor-agent` is installed.", []],
])("%j gives %j", async (steps, expected) => {
  expect(
    outcomes(await dependencies(steps)).filter((outcome) => expected.length > 0 || outcome !== "CONFIRMED"),
  ).toEqual(expected);
});

test("a wrong version is of class type, with the manifest's line", async () => {
  expect(await dependencies("The app uses React 17.")).toMatchObject([
    { finding: { class: "type" }, receipts: [{ path: "package.json", excerpt: '"react": "^18.2.0",' }] },
  ]);
});

test("with no manifest it is UNVERIFIED, which only the strict profile blocks on", async () => {
  const bare = createRepo({ "a.c": "" });
  const steps = "`left-pad` is already a dependency.";
  expect(outcomes(await claimsOf(bare, "dependency", steps))).toEqual(["UNVERIFIED minor"]);
  expect(outcomes(await claimsOf(bare, "dependency", steps, { profile: "strict" }))).toEqual(["UNVERIFIED major"]);
});
