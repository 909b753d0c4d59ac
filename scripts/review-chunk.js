import { join, relative, resolve } from "node:path";

/** What every review runs. */
const REVIEW = ["src/gate/review.ts", "src/gate/services.ts"];

/** These are loaded before the review's code, or instead of it. */
const LIGHT = [
  "src/commands/hook.js",
  "src/commands/hook/gates.js",
  "src/commands/hook/shell-effects.js",
  "src/commands/review.js",
  "src/server/config.js",
  "src/server/front.js",
];

/**
 * esbuild makes a chunk for each set of lazy imports that share code, which cuts a review into some fifty files, and
 * Node pays for each. Here every other lazy import also imports the whole review, so its code stays together.
 */
export const reviewChunk = {
  name: "review-chunk",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      const file = relative(".", join(resolveDir, path)).replaceAll("\\", "/");
      const joins = kind === "dynamic-import" && file.startsWith("src/") && !LIGHT.includes(file);
      return joins ? { path: file, namespace: "lazy" } : undefined;
    });
    build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: [...REVIEW.map((file) => `import "./${file}";`), `export * from "./${path}";`].join("\n"),
      resolveDir: resolve("."),
    }));
  },
};
