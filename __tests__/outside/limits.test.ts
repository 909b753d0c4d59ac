import { expect, test } from "@jest/globals";
import { runCli } from "../support/bundle.js";
import { createRepo } from "../support/repo.js";
import { packument, serve } from "../support/web.js";

const LEFT_OVER = /cart-200 could not be checked.*more than 200 look-ups.*Split the plan/;

test.each([
  ["review", 200, 0, /APPROVE/],
  ["review", 201, 2, LEFT_OVER],
  ["sweep", 201, 2, LEFT_OVER],
])("the %s of a plan that installs %i packages exits with %i", async (command, packages, code, output) => {
  const server = await serve({ "*": packument(["1.0.0"]) });
  const installs = Array.from({ length: packages }, (_, index) => `npm install cart-${index}\n`).join("");
  const { dir } = createRepo({ "docs/adr/tools.md": `# Tools\n\n\`\`\`sh\n${installs}\`\`\`\n` });
  const result = await runCli([command, "docs/adr/tools.md", "--repo", dir], {
    env: { npm_config_registry: server.url },
  });
  expect([result.code, result.stdout]).toEqual([code, expect.stringMatching(output)]);
});
