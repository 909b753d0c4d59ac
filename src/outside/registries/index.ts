import { CARGO } from "../../plan/outside/syntax/cargo.js";
import { GO } from "../../plan/outside/syntax/go.js";
import { NPM } from "../../plan/outside/syntax/npm.js";
import { PYTHON } from "../../plan/outside/syntax/python.js";
import { onFirstUse } from "../connect.js";
import type { Registry } from "./registry.js";

const ALL = {
  npm: { ...NPM, connect: onFirstUse(() => import("./npm.js")) },
  pypi: { ...PYTHON, connect: onFirstUse(() => import("./pypi.js")) },
  crates: { ...CARGO, connect: onFirstUse(() => import("./crates.js")) },
  go: { ...GO, connect: onFirstUse(() => import("./go.js")) },
};

export type RegistryName = keyof typeof ALL;

export const REGISTRIES: Record<RegistryName, Registry> = ALL;
