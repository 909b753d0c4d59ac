// Which file of dist/ each module goes in. A module is in one file only, with the first group that needs it.

/** What the usual runs load, in few files, since Node pays for each. A group takes its static imports with it. */
const EVERY_RUN = {
  start: /src\/commands\/(program|hook)\.ts$/,
  workspace: /src\/commands\/review\.ts$/,
  review: /src\/(gate\/review|commands\/(run-critic|hook\/gates)|report\/(text|json))\.ts$/,
};

/** Large packages, the most used first. */
const LIBRARIES = {
  zod: "zod",
  yaml: "yaml",
  "tree-sitter": "web-tree-sitter",
  mdast: "(mdast|micromark)[^/]*",
  http: "undici|htmlparser2|dom[^/]+|ipaddr\\.js",
  openai: "openai",
  secretlint: "@secretlint",
  mcp: "@modelcontextprotocol",
  octokit: "@octokit/(?!auth-app|webhooks)[^/]+",
  actions: "@actions",
  probot: "probot",
  redis: "bullmq|ioredis",
};

const packageTests = Object.entries(LIBRARIES).map(([name, packages]) => [
  name,
  // A package's private copy of another, in its own node_modules, goes with it.
  new RegExp(`(?<!node_modules/.*)node_modules/(${packages})/`),
]);
const slashed = (id) => id.replaceAll("\\", "/");
const isPackage = (id) => id.includes("node_modules");

/** The rarest library that importing a module loads. */
function libraryOf(id, graph) {
  const imports = new Set([id]);
  for (const module of imports) for (const next of graph.getModuleInfo(module)?.importedIds ?? []) imports.add(next);
  const paths = [...imports].filter(isPackage).map(slashed);
  return packageTests.findLast(([, test]) => paths.some((path) => test.test(path)))?.[0];
}

export function chunkGroups(entryPoints) {
  const matching = ([name, test]) => ({ name, test: (id) => test.test(slashed(id)) });
  const light = (name, test) => ({ name: (id, graph) => (test(id, graph) && !libraryOf(id, graph) ? name : null) });
  const importedByUs = (id, graph) => graph.getModuleInfo(id)?.importers.some((importer) => !isPackage(importer));
  const groups = [
    ...Object.entries(EVERY_RUN).map(matching),
    // Before the large ones, of which one may use them too.
    light("packages", (id, graph) => isPackage(id) && importedByUs(id, graph)),
    ...packageTests.map(matching),
    // Many reviews need these, and nothing else that goes with their libraries.
    matching(["settings", /src\/config\/.*-schema\.ts$/]),
    light("code", (id) => slashed(id).includes("/src/code/") && !isPackage(id)),
    {
      name: (id, graph) => libraryOf(id, graph)?.replace(/^/, "with-") ?? "extras",
      test: (id) => !entryPoints.some((entry) => slashed(id).endsWith(entry)),
      includeDependenciesRecursively: false,
    },
  ];
  return groups.map((group, index) => ({ ...group, priority: groups.length - index }));
}
