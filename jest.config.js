export default {
  roots: ["<rootDir>/__tests__"],
  testMatch: ["**/*.test.ts"],
  testTimeout: 120_000,
  extensionsToTreatAsEsm: [".ts", ".md", ".yml"],
  moduleNameMapper: { "^(\\.{1,2}/.*)\\.js$": "$1" },
  transform: {
    "\\.ts$": ["@swc/jest", { jsc: { target: "es2023", experimental: { keepImportAttributes: true } } }],
    "\\.(md|yml)$": "<rootDir>/__tests__/support/text-transform.js",
  },
};
