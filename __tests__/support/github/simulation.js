// The stand-in with no socket and no git. Every request waits until the test lets it through, so a seed fixes the order.
import { Octokit } from "@octokit/rest";
import { answer, createGitHub } from "./server.js";

const QUIET = { debug() {}, info() {}, warn() {}, error() {} };

function memoryRepository() {
  const trees = new Map();
  const refs = new Map();
  return {
    trees,
    refs,
    ask: async () => "",
    setRef: (ref, commit) => refs.set(ref, commit),
    commit(ref, parent, files) {
      const commit = (trees.size + 1).toString(16).padStart(4, "0").repeat(10);
      trees.set(commit, { ...trees.get(parent), ...files });
      refs.set(ref, commit);
      return commit;
    },
    show: async (commit, path) => trees.get(commit)[path],
    diffLines: async (_base, head) => new Map(Object.keys(trees.get(head)).map((path) => [path, [1]])),
  };
}

export function simulate() {
  const github = Object.assign(createGitHub(memoryRepository(), {}), { url: "https://github.test", waiting: [] });

  /** A client whose requests wait in `github.waiting`, each with its `caller`, whether it `writes`, and a `go(fault)`. */
  github.clientFor = (caller, token) => {
    async function fetch(url, { method, headers, body }) {
      const fault = await new Promise((go) =>
        github.waiting.push({ caller, go, writes: method !== "GET" && !url.endsWith("graphql") }),
      );
      const reply = await answer(github, { method, url, headers }, body, () => fault);
      if (reply === "dropped") throw new Error("The connection was dropped");
      const [status, data, extra] = reply;
      const text = JSON.stringify(data);
      return {
        url,
        status,
        headers: new Headers({ "content-type": "application/json", ...extra }),
        text: async () => text,
      };
    }
    return new Octokit({ auth: token, baseUrl: `${github.url}/api/v3`, log: QUIET, request: { fetch } });
  };
  return github;
}
