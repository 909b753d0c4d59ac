import { crates } from "./crates.js";
import { go } from "./go.js";
import { npm } from "./npm.js";
import { pypi } from "./pypi.js";
import type { Registry } from "./registry.js";

export const REGISTRIES = { npm, pypi, crates, go } satisfies Record<string, Registry>;

export type RegistryName = keyof typeof REGISTRIES;
