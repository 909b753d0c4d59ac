import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import Ajv from "ajv";
import { runCli } from "./support/bundle.js";
import { createRepo, scratchFolder } from "./support/repo.js";
import { PLAN, planWith, SHOP } from "./support/review.js";

const FALSE_PLAN = planWith("Modify `src/cart_cmd.ts` and `src/cart.ts`.");
const repo = createRepo({ ...SHOP, [PLAN]: FALSE_PLAN });
const review = (args, options?) => runCli(["review", "--offline", ...args], { cwd: repo.dir, ...options });
const json = async (args, options?) => JSON.parse((await review([...args, "--format", "json"], options)).stdout);
const shipped = (path) => JSON.parse(readFileSync(new URL(`../${path}`, import.meta.url), "utf8"));

test("a false path gives exit 1, outcome first, worst first, and leaves the plan alone", async () => {
  const { code, stdout, stderr } = await review([PLAN]);
  const [outcome, , first, message] = stdout.split("\n");
  expect([code, stderr]).toEqual([1, ""]);
  expect(outcome).toMatch(/^REQUEST-REVISION {2}docs\/plans\/change\.md: 1 blocking finding/);
  expect(first).toMatch(/^docs\/plans\/change\.md:9 {2}major REFUTED {2}claim\/path [\da-f]{6}$/);
  expect(message).toContain("src/cart_cmd.ts does not exist");
  expect(repo.git("status", "--porcelain", "--", PLAN)).toBe("");
});

test("a plan with no verification is blocked by number until it has one", async () => {
  const draft = "# Plan\n\n## Goal\n\nShow codes.\n\n## Steps\n\n- [ ] Modify `src/cart.ts`\n";
  const { code, stdout } = await review(["-"], { input: draft });
  expect([code, stdout]).toEqual([1, expect.stringContaining("major MISSED  checklist/6")]);
  expect((await review(["-"], { input: `${draft}\n## Verification\n\nRun \`npm test\`.\n` })).code).toBe(0);
});

describe("formats", () => {
  test("json fits its published schema", async () => {
    const report = await json([PLAN]);
    const validate = new Ajv().compile(shipped("schemas/report.schema.json"));
    expect(validate(report) || validate.errors).toBe(true);
    expect(validate({ ...report, verdict: "FINE" })).toBe(false);
  });

  test("sarif places each finding", async () => {
    const [run] = JSON.parse((await review([PLAN, "--format", "sarif"])).stdout).runs;
    expect(run.results[0]).toMatchObject({
      ruleId: "claim/path",
      level: "error",
      locations: [{ physicalLocation: { artifactLocation: { uri: PLAN }, region: { startLine: 9 } } }],
    });
    expect(run.tool.driver.rules.map(({ id }) => id)).toEqual(
      expect.arrayContaining(run.results.map(({ ruleId }) => ruleId)),
    );
  });

  test("agent gives claim, status, receipt and note in ASCII", async () => {
    const { stdout } = await review([PLAN, "--format", "agent"]);
    expect(stdout).toMatch(
      /^VERDICT: REQUEST-REVISION.*\n\n\[1\] BLOCKING .*\nclaim: src\/cart_cmd\.ts\nstatus: REFUTED\n(receipt: .*\n)+note: /,
    );
    expect(stdout).toMatch(/^[\n -~]+$/);
  });

  test("text is coloured only when asked or on a terminal", async () => {
    expect((await review([PLAN])).stdout).not.toContain("\u001b");
    expect((await review([PLAN], { env: { FORCE_COLOR: "1" } })).stdout).toContain("\u001b[1;31mREQUEST-REVISION");
  });

  test.each(["text", "json", "markdown", "sarif", "agent"])(
    "%s passes on no escape or workflow command from a plan",
    async (format) => {
      const input = planWith(
        "Current code in `src/cart.ts`:\n\n```ts\n::error::MARKER \u001b[2J \u009b2J ##[error]x\n```",
      );
      const { stdout } = await review(["-", "--format", format], { input });
      expect(stdout).toContain("MARKER");
      expect(stdout).not.toMatch(/[^\P{Cc}\n]|##\[|^\s*::/mu);
    },
  );
});

describe("a plan gives the same result however it was saved or named", () => {
  const utf16 = Buffer.from(`\uFEFF${FALSE_PLAN}`, "utf16le");
  const essence = ({ plans: [{ kind, claims, findings }] }) => [
    kind,
    claims.map(({ subject, line, status }) => [subject, line, status]),
    findings.map(({ rule, line }) => [rule, line]),
  ];

  test.each([
    ["a BOM", "plans/bom.md", `\uFEFF${FALSE_PLAN}`],
    ["CRLF", "plans/crlf.md", FALSE_PLAN.replaceAll("\n", "\r\n")],
    ["UTF-16 LE", "plans/le.md", utf16],
    ["UTF-16 BE", "plans/be.md", Buffer.from(utf16).swap16()],
    ["capitals, spaces and non-ASCII", "plans/Größe 计划.MD", FALSE_PLAN],
  ])("%s", async (_, path, content) => {
    repo.write({ [path]: content });
    expect(essence(await json([path]))).toEqual(essence(await json([PLAN])));
  });

  test.each([
    ["a Windows path", () => json([".\\docs\\plans\\change.md"])],
    ["an absolute path", () => json([join(repo.dir, PLAN)])],
    ["a path from a subfolder", () => json(["plans/change.md"], { cwd: join(repo.dir, "docs") })],
    ["--repo", () => json([PLAN, "--repo", repo.dir, "--ref", "main"], { cwd: scratchFolder() })],
  ])("%s", async (_, run) => expect((await run()).plans).toMatchObject([{ path: PLAN, verdict: "REQUEST-REVISION" }]));
});

describe("bad input gives exit 2 and one clear line", () => {
  repo.write({
    "bad/empty.md": " \n",
    "bad/binary.md": Buffer.from([137, 80, 0, 0, 0]),
    "bad/huge.md": "a ".repeat(600_000),
    "bad/settings.yml": "profle: strict",
  });

  test.each([
    [["docs/plans/chnage.md"], "Did you mean docs/plans/change.md?"],
    [["bad/empty.md"], "bad/empty.md is empty"],
    [["bad/binary.md"], "binary file"],
    [["bad/huge.md"], "limit of 1 MB"],
    [["docs"], "docs is a folder"],
    [[PLAN, "--ref", "nowhere"], "The revision nowhere is not in"],
    [[PLAN, "--base", "nowhere"], "The revision nowhere is not in"],
    [[PLAN, "--repo", scratchFolder()], "is not a git repository"],
    [[PLAN, "--config", "bad/settings.yml"], 'unknown key "profle"; did you mean "profile"?'],
    [[PLAN, "--task", "none.md"], "none.md cannot be read"],
    [[PLAN, "--format", "xml"], "Allowed choices are text, json"],
  ])("%j", async (args, message) => {
    const { code, stdout, stderr } = await review(args);
    expect([code, stdout, stderr.trimEnd().split("\n")]).toEqual([2, "", [expect.stringContaining(message)]]);
  });
});

test("a review that stalls gives no verdict's exit code", async () => {
  const stall = join(scratchFolder(), "stall.cjs");
  writeFileSync(
    stall,
    `const stream = { on() {}, end() {} };
    require("node:child_process").spawn = () => ({ on() {}, stdin: stream, stdout: stream, stderr: stream });`,
  );
  const { code, stdout } = await review([PLAN], { env: { NODE_OPTIONS: `--require ${JSON.stringify(stall)}` } });
  expect([code > 1, stdout]).toEqual([true, ""]);
});

test("the number of git processes does not grow with the number of claims", async () => {
  const bin = scratchFolder();
  const realGit = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
  writeFileSync(join(bin, "git"), `#!/bin/sh\necho >> "$COUNT"\nexec "${realGit}" "$@"\n`);
  chmodSync(join(bin, "git"), 0o755);
  const numbers = (amount) => Array.from({ length: amount }, (_, index) => index);
  const large = createRepo({
    ...SHOP,
    ...Object.fromEntries(
      numbers(60).flatMap((n) => [
        [`src/m${n}.ts`, `export const realName${n} = 1;\n`],
        [`lib/o${n}.ts`, `farName${n}`],
      ]),
    ),
  });
  const processes = async (amount) => {
    const steps = numbers(amount).map(
      (n) =>
        `- Update \`realName${n}\` in \`src/m${n}.ts:1\`, \`farName${n}\`, \`goneName${n}\` and \`src/gone${n}.ts\`. Run \`npm run s${n}\`.`,
    );
    const count = join(bin, `count-${amount}`);
    const { plans } = await json(["-"], {
      cwd: large.dir,
      input: planWith(steps.join("\n")),
      env: { COUNT: count, PATH: bin + delimiter + process.env.PATH },
    });
    expect(plans[0].claims).toHaveLength(amount * 6);
    return readFileSync(count, "utf8").length;
  };
  expect(await processes(60)).toBe(await processes(2));
});

test("--version and --help", async () => {
  expect((await runCli(["--version"])).stdout.trim()).toBe(shipped("package.json").version);
  expect(await runCli(["review", "--help"])).toMatchObject({ code: 0, stdout: expect.stringContaining("Examples:") });
});
