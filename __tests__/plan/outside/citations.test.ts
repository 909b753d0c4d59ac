import { expect, test } from "@jest/globals";
import { CATALOGUES } from "../../../src/outside/papers/index.js";
import { findCitations } from "../../../src/plan/outside/citations.js";
import { readPlan } from "../../../src/plan/read.js";

const read = (text) =>
  findCitations(readPlan("plan.md", text), CATALOGUES)
    .map(({ catalogue, id, title }) => [catalogue, id, title].filter(Boolean).join(" "))
    .join("; ");

test.each([
  ["See arXiv:2101.00001v2.", "arxiv 2101.00001v2"],
  ["https://arxiv.org/pdf/hep-th/9901001.pdf", "arxiv hep-th/9901001"],
  [
    "[Faster Carts for Everyone (arxiv)](https://arxiv.org/abs/2101.00001)",
    "arxiv 2101.00001 Faster Carts for Everyone",
  ],
  ["[the paper on faster carts](https://arxiv.org/abs/2101.00001)", "arxiv 2101.00001"],
  ["[Author et al., Cart Symposium 2021](https://arxiv.org/abs/2101.00001)", "arxiv 2101.00001"],
  ['"Faster carts for everyone" (arXiv:2101.00001)', "arxiv 2101.00001 Faster carts for everyone"],
  [
    '"Faster Carts for Everyone" ([arXiv:2101.00001](https://arxiv.org/abs/2101.00001))',
    "arxiv 2101.00001 Faster Carts for Everyone",
  ],
  ["arXiv 2101.00001: Faster Carts for Everyone - on batching", "arxiv 2101.00001 Faster Carts for Everyone"],
  ["*Faster Carts for Everyone*, doi:10.1234/cart.5.", "doi 10.1234/cart.5 Faster Carts for Everyone"],
  ['arXiv:2101.00001 says "Batching halves the cost".', "arxiv 2101.00001"],
  ['The button reads "Add this item now". Ranking follows arXiv:2101.00001.', "arxiv 2101.00001"],
  ['"Faster Carts for Everyone" is arXiv:2101.00001 or arXiv:2101.00002', "arxiv 2101.00001; arxiv 2101.00002"],
  ["(https://doi.org/10.1234/S01-4(20)3%2F1)", "doi 10.1234/S01-4(20)3/1"],
  ["Accept ids such as arXiv:2101.00001, and 10.1234/xxxx.", ""],
  ["Version 2101.00001 scored 10.1234/20 at https://press.acme.dev/doi/10.1234/cart/full", ""],
])("%s", (text, expected) => expect(read(text)).toBe(expected));
