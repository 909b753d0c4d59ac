import { describe, expect, test } from "@jest/globals";
import { REGISTRIES } from "../../../src/outside/registries/index.js";
import { findPackages } from "../../../src/plan/outside/packages.js";
import { packagesMadeBy } from "../../../src/plan/outside/planned-packages.js";
import { readPlan } from "../../../src/plan/read.js";

const mentionsIn = (text) => findPackages(readPlan("plan.md", text), REGISTRIES);
const fence = (language, ...rows) => [`~~~${language}`, ...rows, "~~~"].join("\n");

/** Each mention as "registry name wanted", with any doubt about it. */
const read = (text) =>
  mentionsIn(text)
    .map(({ registry, name, wanted, reading, unsure, latest }) =>
      [
        registry ?? "any",
        name,
        wanted,
        latest && "latest",
        unsure ? "unsure" : reading.voice === "supposed" && "tentative",
      ]
        .filter(Boolean)
        .join(" "),
    )
    .join("; ");

describe("commands", () => {
  test.each([
    ["npm install -D cart @acme/till@^2.1", "npm cart; npm @acme/till ^2.1"],
    ["$ cd web && sudo npm i -g cart@latest # or till", "npm cart latest"],
    ["pnpm --filter web add cart --save-exact", "npm cart"],
    ["yarn workspace web add old@npm:cart@1", "npm cart 1"],
    ["npm install --prefix web --tag=beta cart > log.txt 2>&1", "npm cart"],
    ["npm install --some-new-flag value", ""],
    ["npm install ./cart ../till cart.tgz acme/cart git+ssh://host/cart cart@workspace:*", ""],
    ["npm install <package> $NAME", ""],
    ["npm install my-package @your-org/cart PACKAGE", ""],
    ["npm install && npm test", ""],
    ["npx tsc --noEmit", ""],
    ["npx -y cart init till", "npm cart"],
    ["npx -y -p cart till", "npm cart"],
    ["npx cart@2 build -p tsconfig.prod", "npm cart 2"],
    ["npx tsc -p web", ""],
    ['python3 -m pip install -U "cart[fast]>=1.2,<2" till==3.0', "pypi cart >=1.2,<2; pypi till ==3.0"],
    [".venv/bin/pip install -r requirements.txt -e . -c pins.txt dist/cart.whl", ""],
    ["uv add --group docs cart", "pypi cart"],
    ["uvx --from cart till", "pypi cart"],
    ["poetry add cart@^0.4.1", "pypi cart >=0.4.1,==0.4.*"],
    ["cargo add cart@1.2 --features derive", "crates cart 1.2"],
    ["cargo install cart --git https://example.com/cart", ""],
    ["go get -u github.com/acme/cart/v2@v2.1.0 ./... net/http", "go github.com/acme/cart/v2 v2.1.0"],
    ["go install ./cmd/cart && go run main.go", ""],
    ['echo "npm install cart"', ""],
    ["mytool add fs -- npx -y cart", ""],
    ['git commit -m "Add docs\n\nnpm install cart"', ""],
    ["cat > README.md <<'END'\nnpm install cart\nEND\nnpm i till", "npm till"],
  ])("%s", (command, expected) => expect(read(fence("bash", command))).toBe(expected));

  test("a continued line keeps its own number", () => {
    const mentions = mentionsIn(fence("dockerfile", "RUN pip install \\", "  cart \\", "  'till<2'"));
    expect(mentions.map(({ subject, line }) => [subject, line])).toEqual([
      ["cart", 3],
      ["till<2", 4],
    ]);
  });

  test.each(["npm i cart --registry https://example.com", "PIP_INDEX_URL=https://example.com pip install cart"])(
    "%s names its own index",
    (command) => expect(mentionsIn(fence("sh", command))).toMatchObject([{ name: "cart", ownIndex: true }]),
  );

  test.each([
    ["Run `npm install cart`.", "npm cart"],
    ["- [ ] Run npm install shop-cart in the web folder", "npm shop-cart"],
    ["If it is not installed, run `npm i cart`.", "npm cart tentative"],
    ["Users then run `npm i -g cart`.", "npm cart tentative"],
    ["`npm i -g cart` keeps working.", "npm cart tentative"],
    ["Install the missing third-party parser: `npm i cart`.", "npm cart"],
    ["Do not run `npm install cart`.", ""],
    ["Use the parser that we have rather than `pip install cart`.", ""],
    ["Show a hint, e.g. `npm install cart`.", ""],
    ["`npm install cart` fails with a 404.", ""],
    ["npm install takes a minute on CI.", ""],
    ["npm install succeeds", ""],
    ["- npm install dependencies", ""],
    ["Note: npm install hangs", ""],
    ["npm install auto-detects the lock file.", ""],
    ["Given `npm install cart`, the hook warns.", ""],
    ["# Plan\n\n## Alternatives considered\n\n`npm install cart`", ""],
    [`Never do this:\n\n${fence("sh", "npm install cart")}`, ""],
    [fence("", "npm install failed with code 1"), ""],
    [fence("ts", "npm install cart"), ""],
    [fence("markdown", "npm install cart"), ""],
  ])("%s", (text, expected) => expect(read(text)).toBe(expected));
});

describe("snippets of manifests", () => {
  test.each([
    [
      fence(
        "json",
        '{ "version": "1.0.0", "scripts": { "a": "1" },',
        '"dependencies": { "cart": "^1.2.0",',
        '"ui": "workspace:*", "till": "^x.y.z" },',
        '"engines": { "node": ">=20" } }',
      ),
      "npm cart ^1.2.0; npm till",
    ],
    [`Add to the dependencies in package.json:\n\n${fence("json", '"cart": "^1.2.0"')}`, "npm cart ^1.2.0"],
    [
      fence("diff", ' "dependencies": {', '-  "cart": "^1.0.0",', '+  "cart": "^2.0.0",', '   "till": "^1.0.0"'),
      "npm cart ^2.0.0",
    ],
    [`In \`plugin.json\`:\n\n${fence("json", '"dependencies": { "cart": "^1.0.0" }')}`, ""],
    [fence("json", '"dependencies": { "step-one": "2" }'), "npm step-one 2 unsure"],
    [`The test fixture:\n\n${fence("json", '"dependencies": { "cart": "^1.0.0" }')}`, ""],
    [`Current:\n\n${fence("json", '"dependencies": { "cart": "^1.0.0" }')}`, ""],
    [
      fence(
        "toml",
        "[package]",
        'edition = "2021"',
        "[dependencies]",
        'cart = "1.2" # why',
        'pay = { package = "till", version = "0.3" }',
        'core = { path = "../core", version = "1" }',
        "log.workspace = true",
      ),
      "crates cart 1.2; crates till 0.3",
    ],
    [`In pixi.toml:\n\n${fence("toml", "[dependencies]", 'cart = "1"')}`, ""],
    [
      fence(
        "toml",
        "[project]",
        'keywords = ["shop"]',
        "dependencies = [",
        "  \"cart[fast]>=1.2; os_name == 'nt'\",",
        "]",
        'classifiers = ["Typed"]',
        "[dependency-groups]",
        'dev = ["till", { include-group = "docs" }]',
      ),
      "pypi cart >=1.2; pypi till",
    ],
    [fence("toml", "[tool.poetry.dependencies]", 'python = "^3.11"', 'cart = "~1.2"'), "pypi cart >=1.2,==1.2.*"],
    [`Add to requirements.txt:\n\n${fence("text", "cart==1.2  # why", "-r base.txt", "...")}`, "pypi cart ==1.2"],
    [
      fence(
        "go",
        "require (",
        "\tgithub.com/acme/cart v1.2.0",
        "\tgithub.com/acme/till v0.0.0",
        ")",
        "replace github.com/acme/till => ../till",
      ),
      "go github.com/acme/cart v1.2.0",
    ],
  ])("%s", (text, expected) => expect(read(text)).toBe(expected));
});

describe("prose", () => {
  test.each([
    ["Add the `cart` npm package.", "npm cart"],
    ["Add `cart` and `till` to the `package.json` dependencies.", "npm cart; npm till"],
    ["Add @acme/cart and @acme/till dependencies.", "npm @acme/cart; npm @acme/till"],
    ["Add `cart` as a dev dependency.", "any cart"],
    ["Install `cart@2.1.0`.", "any cart 2.1.0"],
    ["Add `cart` 1.2 to `requirements.txt`.", "pypi cart 1.2"],
    ["Use the `cart` package from PyPI.", "pypi cart"],
    ["Add the `cart` crate.", "crates cart unsure"],
    ["Add `lint` to package.json.", "npm lint unsure"],
    ["Install dependencies: `ffmpeg`.", "any ffmpeg unsure"],
    ["Upgrade `cart` from 1.4 to 2.0.1.", "any cart 2.0.1"],
    ["The latest version of `cart` is 2.1.0.", "any cart 2.1.0 latest"],
    ["Install `cart` 2.1.0 (latest) from npm.", "npm cart 2.1.0 latest"],
    ["Add the `cart` package.", ""],
    ["Add `lint` to the package.json scripts.", ""],
    ["Add `userId` to the dependencies.", ""],
    ["Add `src/cart.ts` as a dependency.", ""],
    ["Add `retries` 3 times.", ""],
    ["We will not add the `cart` npm package.", ""],
  ])("%s", (text, expected) => expect(read(text)).toBe(expected));
});

test.each([
  [fence("json", '{ "name": "@acme/cart" }'), true],
  ["Publish `@acme/cart` to npm.", true],
  ["- Create: `packages/cart/package.json`", true],
  ["Create the page with `@acme/cart`.", false],
  ["Create `@acme/cart-tests`.", false],
  ["Create `cart.test.ts`: mock @acme/cart", false],
  ["Create tests for `@acme/cart`.", false],
  ["Create the project: `npm i @acme/cart`", false],
  ["Create the page. Then `@acme/cart` renders it.", false],
])("whether the plan makes the package: %s", (text, expected) =>
  expect(packagesMadeBy([readPlan("plan.md", text)])("@acme/cart")).toBe(expected),
);
