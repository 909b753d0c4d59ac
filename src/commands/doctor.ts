import type { Operator } from "../config/operator.js";
import { describeError } from "../core/errors.js";
import { count, plainLine } from "../core/text.js";
import { INSTALLED, type Installation } from "./doctor/installation.js";
import { productRows } from "./doctor/product-rows.js";
import type { Row } from "./doctor/row.js";
import { Scratch } from "./doctor/scratch.js";
import { setupRows } from "./doctor/setup-rows.js";

const REINSTALL =
  'Mend any row above that failed. If none did, install plan-critic again, or in its own checkout undo your edit and run "npm run bundle".';

export interface Diagnosis {
  text: string;
  healthy: boolean;
}

/** Proves an installation by running it. */
export async function doctor(
  repo: string | undefined,
  operator: Operator,
  progress: (message: string) => void,
  installed: Installation = INSTALLED,
): Promise<Diagnosis> {
  const lines: string[] = [];
  let failed = 0;
  const run = async (rows: Row[], remedy?: string) => {
    for (const { title, check } of rows) {
      progress(`Checking that ${title}`);
      try {
        const warnings: string[] = [];
        const seen = await check((message) => warnings.push(`warn  ${plainLine(message)}`));
        lines.push(`ok    ${title} (${plainLine(seen)})`, ...warnings);
      } catch (error) {
        failed++;
        const advice = [describeError(error), ...(remedy ? [remedy] : [])];
        lines.push(`FAIL  ${title}`, ...advice.map((line) => `      ${plainLine(line)}`));
      }
    }
  };

  await run(setupRows(repo, operator));
  const scratch = new Scratch();
  await run(productRows(installed, scratch), REINSTALL).finally(() => scratch.remove());
  const outcome = failed === 0 ? "Every check passed." : `${count(failed, "check")} failed.`;
  return { text: [...lines, "", outcome].join("\n"), healthy: failed === 0 };
}
