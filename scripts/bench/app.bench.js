// A burst of pull-request webhooks, sent to the App's bundle with the tests' stand-in for GitHub behind it.
import { readFileSync } from "node:fs";
import { startApp, until } from "../../__tests__/support/github/app.js";
import { FILES, PLAN, planModifying } from "../../__tests__/support/github/plans.js";
import { startGitHub } from "../../__tests__/support/github/server.js";
import { dist, scratchFolder } from "./tools.js";

const PULLS = 200;
/** GitHub does not say how many deliveries it has in flight, so the burst is measured with two numbers. */
const SENDERS = [20, PULLS];
const paths = Array.from({ length: 40 }, (_, index) => `src/module-${index}.ts`);

/** The process's peak, threads included. Only Linux tells it of another process. */
const peakMegabytes = (pid) => Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;

async function burst(senders) {
  const files = { ...FILES, ...Object.fromEntries(paths.map((path) => [path, "export {};\n"])) };
  const github = await startGitHub(scratchFolder(), files);
  const app = await startApp(dist, github, scratchFolder());
  try {
    await until(() => app.logs.some(({ work }) => work === "backlog"));
    // Every other plan has a wrong path, and so gets inline comments too.
    const plan = (index) => ({ [PLAN]: planModifying(...paths, ...(index % 2 ? [`src/missing-${index}.ts`] : [])) });
    const events = Array.from({ length: PULLS }, (_, index) => github.pullEvent(github.openPull(plan(index))));
    github.calls.length = 0;
    github.billed.length = 0;

    const waits = [];
    const start = performance.now();
    async function sender() {
      for (let event = events.shift(); event; event = events.shift()) {
        const sent = performance.now();
        const status = await app.send("pull_request", event);
        if (status !== 200) throw new Error(`A webhook was answered with ${status}.`);
        waits.push(performance.now() - sent);
      }
    }
    await Promise.all(Array.from({ length: senders }, sender));
    await until(() => app.finished() === PULLS, 900_000);

    const right = github.pulls.filter(
      ({ head }, index) => github.check(head.sha) === (index % 2 ? "failure" : "success"),
    );
    const p99 = waits.sort((a, b) => a - b)[Math.ceil(PULLS * 0.99) - 1];
    const rows = [
      { what: "acknowledged, 99th percentile", value: p99, unit: "ms", limit: 250 },
      { what: "checks that did not conclude with the right verdict", value: PULLS - right.length, unit: "", limit: 0 },
      { what: "all concluded after", value: (performance.now() - start) / 1000, unit: "s" },
      { what: "API calls for a review, on average", value: github.calls.length / PULLS, unit: "", limit: 12 },
      { what: "those that count towards the rate limit", value: github.billed.length / PULLS, unit: "", limit: 20 },
    ];
    if (process.platform === "linux")
      rows.push({ what: "peak memory", value: peakMegabytes(app.pid), unit: "MB", limit: 500 });
    return rows.map((row) => ({ ...row, what: `${PULLS} webhooks, ${senders} at a time: ${row.what}` }));
  } finally {
    await app.stop();
    await github.close();
  }
}

export default async function measure() {
  const rows = [];
  for (const senders of SENDERS) rows.push(...(await burst(senders)));
  return rows;
}
