export default {
  roots: ["<rootDir>/__tests__"],
  testMatch: ["**/*.test.ts"],
  testTimeout: 120_000,
  extensionsToTreatAsEsm: [".ts", ".md"],
  moduleNameMapper: { "^(\\.{1,2}/.*)\\.js$": "$1" },
  transform: {
    "\\.ts$": ["@swc/jest", { jsc: { target: "es2023", experimental: { keepImportAttributes: true } } }],
    "\\.md$": "<rootDir>/__tests__/support/markdown-transform.js",
  },
};
