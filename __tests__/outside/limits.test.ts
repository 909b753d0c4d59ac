import { expect, test } from "@jest/globals";
import { runCli } from "../support/bundle.js";
import { createRepo } from "../support/repo.js";
import { packument, serve } from "../support/web.js";

test.each([
  [200, 0, /APPROVE/],
  [201, 2, /cart-200 could not be checked.*more than 200 look-ups.*Split the plan/],
])("a plan that installs %i packages exits with %i", async (packages, code, output) => {
  const server = await serve({ "*": packument(["1.0.0"]) });
  const installs = Array.from({ length: packages }, (_, index) => `npm install cart-${index}\n`).join("");
  const { dir } = createRepo({ "docs/adr/tools.md": `# Tools\n\n\`\`\`sh\n${installs}\`\`\`\n` });
  const result = await runCli(["review", "docs/adr/tools.md", "--repo", dir], {
    env: { npm_config_registry: server.url },
  });
  expect([result.code, result.stdout]).toEqual([code, expect.stringMatching(output)]);
});
