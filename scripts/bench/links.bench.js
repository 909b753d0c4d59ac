// A whole review of a plan with 100 links, on 10 loopback hosts that each take 200 ms to answer.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { promisify } from "node:util";
import { buildRepository, cli, median } from "./tools.js";

const HOSTS = 10;
const LINKS = 100;
const DELAY_MS = 200;
const RUNS = 5;
const PLAN = "docs/adr/links.md";
const PAGE = `<title>Guide</title>${"<p>Carts expire after one hour, or at midnight.</p>".repeat(400)}`;

async function listen() {
  const server = createServer((_request, response) =>
    setTimeout(() => response.writeHead(200, { "content-type": "text/html" }).end(PAGE), DELAY_MS),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

export default async function measure() {
  const servers = await Promise.all(Array.from({ length: HOSTS }, listen));
  const hosts = servers.map((server) => `127.0.0.1:${server.address().port}`);
  const links = Array.from({ length: LINKS }, (_, page) => `- [Guide ${page}](http://${hosts[page % HOSTS]}/${page})`);
  const repository = buildRepository({ [PLAN]: `# Sources\n\n${links.join("\n")}\n` });
  const args = [cli, "review", PLAN, "--repo", repository, "--ref", "main", "--format", "json"];
  const env = { PATH: process.env.PATH, PLAN_CRITIC_ALLOW_HOSTS: hosts.join(",") };

  // The servers live in this process, so the review cannot be waited for synchronously.
  async function review() {
    const start = performance.now();
    const { stdout } = await promisify(execFile)(process.execPath, args, { env });
    const seconds = (performance.now() - start) / 1000;
    const confirmed = JSON.parse(stdout).plans[0].claims.filter(({ status }) => status === "CONFIRMED").length;
    if (confirmed !== LINKS) throw new Error(`Only ${confirmed} of ${LINKS} links were confirmed.`);
    return seconds;
  }

  try {
    const times = [];
    while (times.length < RUNS) times.push(await review());
    return [{ what: `${LINKS} links on ${HOSTS} hosts`, value: median(times), unit: "s", limit: 2 }];
  } finally {
    for (const server of servers) server.close();
  }
}
