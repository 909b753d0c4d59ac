import { type Arguments, allBut, delegated, hasFlag, programOf, readArguments, valuesOf } from "./arguments.js";
import type { TestRun, Word } from "./types.js";

const PYTEST_FLAGS = allBut(
  "-[xvqsl]+|-r\\w+|-n\\w+|--(?:co|collect-only|lf|ff|sw|exitfirst|verbose|quiet|strict-markers|disable-warnings|pdb)",
);
const GO_FLAGS = allBut("--?(?:v|race|short|cover|json|failfast|benchmem|[acx])");
const CARGO_FLAGS = allBut(
  "-[qvr]+|--(?:lib|bins|tests|doc|all|workspace|all-targets|all-features|release|locked|offline|frozen|quiet|verbose)",
);
const JS_FLAGS = allBut(
  "-[iu]|--(?:run|runInBand|ci|coverage|verbose|silent|watch|headed|ui|debug|list|forceExit|passWithNoTests|pass-with-no-tests|runTestsByPath)",
);

const NOTHING = { paths: [], names: [], projects: [], packages: [], targets: [] };

/** What a command selects, if it runs tests. */
export function readTestRun(command: Word[]): TestRun | undefined {
  const { words, moved } = delegated(command);
  const program = programOf(words);
  const verb = words[1]?.text ?? "";
  const read = (skipped: number, flags: RegExp) => readArguments(words.slice(skipped), flags);
  let run: (Partial<TestRun> & Pick<TestRun, "runner">) | undefined;

  if (program === "pytest") run = pytest(read(1, PYTEST_FLAGS));
  else if (program === "go" && verb === "test") {
    const given = read(2, GO_FLAGS);
    run = { runner: "go", paths: given.operands, names: valuesOf(given, /^--?run$/), moved: hasFlag(given, /^-C$/) };
  } else if (program === "cargo" && verb === "test") run = cargo(read(2, CARGO_FLAGS));
  else if (program === "jest") run = javascript(program, read(1, JS_FLAGS));
  else if (program === "vitest")
    run = javascript(program, read(/^(?:run|watch|related)$/.test(verb) ? 2 : 1, JS_FLAGS));
  else if (program === "playwright" && verb === "test") run = javascript(program, read(2, JS_FLAGS));
  else if (words !== command && /^test(?::|$)/.test(program)) {
    const given = readArguments(words.slice(verb === "--" ? 2 : 1), JS_FLAGS);
    run = { runner: "script", paths: given.operands, mayBeEmpty: hasFlag(given, /^--pass/) };
  }
  return run && { ...NOTHING, ...run, moved: moved || run.moved };
}

function pytest(given: Arguments) {
  const paths = given.operands.map((word) => {
    // `tests/test_cart.py::TestCart::test_total[empty]`
    const [path = "", test] = word.text.replace(/\[.*\]$/, "").split(/::(.+)/);
    return { ...word, text: path, test: test ? { ...word, text: test } : undefined };
  });
  return { runner: "pytest" as const, paths, names: valuesOf(given, /^-k$/), moved: hasFlag(given, /^--pyargs$/) };
}

const cargo = (given: Arguments) => ({
  runner: "cargo" as const,
  names: given.operands,
  packages: valuesOf(given, /^(?:-p|--package)$/),
  targets: [...given.flags.flatMap(({ name, word }) => (name === "--lib" ? word : [])), ...valuesOf(given, /^--test$/)],
  moved: hasFlag(given, /^--(?:manifest-path|workspace|all)$/),
});

const javascript = (runner: TestRun["runner"], given: Arguments) => ({
  runner,
  paths: [...given.operands, ...valuesOf(given, /^--testPathPatterns?$/)],
  names: valuesOf(given, /^(?:-t|--testNamePattern|-g|--grep)$/),
  projects: runner === "playwright" ? valuesOf(given, /^--project$/) : [],
  mayBeEmpty: hasFlag(given, /^--pass/),
});
