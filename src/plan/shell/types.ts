import type { DoneMark, Reading } from "../references/types.js";
import type { ShellCommand, ShellWord } from "./parse.js";
import type { Script } from "./scripts-in.js";

/** Its offsets are in its block's text. */
export type Word = ShellWord & { line: number };

/** One simple command of a plan. Its reading says whether the plan, in its own voice, runs it in this repository. */
export interface Command extends Reading, Pick<ShellCommand, "variables" | "folders">, Pick<Script, "form"> {
  line: number;
  words: Word[];
  writes: Word[];
  /** A sentence went on after its words, so its end is a guess. */
  runsOn: boolean;
  /** The offsets of the code span, line or fence that it stands in. */
  span: { start: number; end: number };
  tests?: TestRun;
  step?: number;
  done?: DoneMark;
}

/** What a test runner is told to run. */
export interface TestRun {
  /** `script` is a package's test script, which is likely to pass its arguments to one of the others. */
  runner: "pytest" | "go" | "cargo" | "jest" | "vitest" | "playwright" | "script";
  /** Files and folders. jest, vitest and Playwright take them as parts of a path. */
  paths: (Word & { test?: Word })[];
  /** Patterns for the names of tests. */
  names: Word[];
  /** Playwright's projects. */
  projects: Word[];
  /** Cargo's packages. */
  packages: Word[];
  /** Cargo's targets: the flag `--lib`, or the value of `--test`. */
  targets: Word[];
  /** It runs in a workspace that a flag selects, or succeeds where it selects nothing. */
  moved?: boolean;
  mayBeEmpty?: boolean;
}
