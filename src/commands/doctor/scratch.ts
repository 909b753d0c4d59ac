import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Git } from "../../repo/git.js";

export const FALSE_PATH = "src/farewell.js";
export const VERIFICATION = "\n## Verification\n\nRun `npm test`, and expect every case to pass.\n";

/** A plan that changes one file, and does not say how to verify the result. */
export const draftChanging = (path: string): string =>
  `# Plan: greet by name\n\n## Goal\n\nVisitors are greeted by name.\n\n## Steps\n\n1. Modify \`${path}\` to take a name.\n`;

export const REAL_PATH = "src/greeting.js";

const FILES = {
  "package.json": '{ "scripts": { "test": "node --test" } }\n',
  [REAL_PATH]: 'export const greeting = () => "Hello";\n',
};

/** A small repository in a temporary folder. */
export class Scratch {
  readonly dir = mkdtempSync(join(tmpdir(), "plan-critic-doctor-"));

  async init(): Promise<void> {
    await new Git(this.dir).text(["init", "--quiet"]);
    for (const [path, text] of Object.entries(FILES)) this.write(path, text);
  }

  /** Gives the file's full path. */
  write(path: string, text: string): string {
    const file = join(this.dir, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
    return file;
  }

  remove(): void {
    rmSync(this.dir, { recursive: true, force: true });
  }
}
