import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);

// package.json
var package_default = {
  name: "plan-critic",
  version: "0.1.0",
  description: "Fact-checks implementation plans before they merge.",
  license: "MIT",
  private: true,
  type: "module",
  engines: {
    node: ">=20.19"
  },
  bin: {
    "plan-critic": "dist/cli.js"
  },
  files: [
    "dist",
    "checklists",
    "schemas",
    "docs",
    "dimensions.json",
    "action.yml"
  ],
  scripts: {
    test: "node --experimental-vm-modules --disable-warning=ExperimentalWarning node_modules/jest/bin/jest.js",
    "test:live": 'npm test -- --testMatch "**/*.live.ts" --verbose',
    lint: "biome check --error-on-warnings . && node scripts/check-imports.js",
    format: "biome check --write .",
    typecheck: "tsc",
    bundle: "node scripts/bundle.js",
    schemas: "node scripts/schemas.js",
    demo: "node scripts/demo.js",
    bench: "node scripts/bench.js",
    eval: "node scripts/eval.js",
    start: "node dist/app.js"
  },
  overrides: {
    "@octokit/request": {
      "content-type": "2.1.0"
    }
  },
  devDependencies: {
    "@actions/core": "3.0.1",
    "@actions/github": "9.1.1",
    "@biomejs/biome": "2.6.11",
    "@jest/globals": "30.5.2",
    "@octokit/rest": "22.0.1",
    "@renovatebot/pep440": "4.2.4",
    "@swc/core": "1.16.31",
    "@swc/jest": "0.2.39",
    "@types/mdast": "4.0.4",
    "@types/node": "20.19.43",
    "@types/picomatch": "4.0.3",
    "@types/semver": "7.8.0",
    "@vscode/tree-sitter-wasm": "0.3.1",
    ajv: "8.20.0",
    bullmq: "6.9.0",
    commander: "14.0.3",
    esbuild: "0.28.2",
    "fast-check": "4.11.1",
    "fastest-levenshtein": "1.0.16",
    "github-slugger": "2.0.0",
    htmlparser2: "12.0.0",
    ignore: "7.0.18",
    ioredis: "6.2.0",
    "ipaddr.js": "2.5.0",
    jest: "30.5.2",
    "mdast-util-from-markdown": "2.1.0",
    "mdast-util-frontmatter": "2.0.1",
    "mdast-util-gfm": "3.1.0",
    "mdast-util-gfm-footnote": "2.1.0",
    "mdast-util-gfm-strikethrough": "2.0.1",
    "mdast-util-gfm-table": "2.0.1",
    "mdast-util-gfm-task-list-item": "2.0.1",
    "micromark-extension-frontmatter": "2.0.0",
    "micromark-extension-gfm": "3.0.0",
    "micromark-extension-gfm-footnote": "2.1.0",
    "micromark-extension-gfm-strikethrough": "2.1.0",
    "micromark-extension-gfm-table": "2.1.2",
    "micromark-extension-gfm-task-list-item": "2.1.0",
    "micromark-util-types": "2.0.3",
    nock: "14.0.17",
    openai: "6.49.0",
    "p-limit": "7.3.3",
    "parse-diff": "0.12.0",
    picomatch: "4.0.7",
    probot: "14.3.2",
    semver: "7.8.6",
    "smol-toml": "1.9.1",
    typescript: "7.1.2",
    undici: "7.30.5",
    "web-tree-sitter": "0.27.2",
    yaml: "2.9.1",
    zod: "4.6.7"
  }
};

// src/core/version.ts
var VERSION = package_default.version;

export {
  VERSION
};
