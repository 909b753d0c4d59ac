// The real git repository behind the stand-in, and its smart HTTP endpoint.
import { execFile, execFileSync, spawn } from "node:child_process";
import { promisify } from "node:util";
import { gunzipSync } from "node:zlib";
import parseDiff from "parse-diff";

const ENV = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };

export function createRepository(dir, hash) {
  const run = (args, input) => execFileSync("git", ["-C", dir, ...args], { env: ENV, input, encoding: "utf8" }).trim();
  const ask = async (...args) => (await promisify(execFile)("git", ["-C", dir, ...args], { env: ENV })).stdout.trim();
  run(["init", "--quiet", "--bare", "--template=", "--initial-branch=main", `--object-format=${hash}`]);
  let clock = 1_700_000_000;

  return {
    ask,
    setRef: (ref, commit) => run(["update-ref", ref, commit]),

    /** Commits on top of `parent`, moves `ref` there and gives the commit. A file set to null is deleted. */
    commit(ref, parent, files) {
      const data = (content) => [`data ${Buffer.byteLength(content)}\n`, content, "\n"];
      const stream = [
        `commit ${ref}\nmark :1\ncommitter test <test@example.com> ${clock++} +0000\n`,
        ...data("Change"),
        parent ? `from ${parent}\n` : "",
        ...Object.entries(files).flatMap(([path, content]) => {
          if (content === null) return `D ${path}\n`;
          if (content.submodule) return `M 160000 ${content.submodule} ${path}\n`;
          return [`M 100644 inline ${path}\n`, ...data(content)];
        }),
        "\nget-mark :1\n",
      ];
      return run(["fast-import", "--quiet", "--force"], Buffer.concat(stream.map((part) => Buffer.from(part))));
    },

    /** A file's bytes at a commit. */
    async show(commit, path) {
      const args = ["-C", dir, "cat-file", "blob", `${commit}:${path}`];
      return (await promisify(execFile)("git", args, { env: ENV, encoding: "buffer" })).stdout;
    },

    /** The files that the head changes, as the API lists them. */
    async changedFiles(base, head) {
      const listing = await ask("diff", "-z", "--name-status", "--find-renames", `${base}...${head}`);
      return [...listing.matchAll(/(?:R\d+\0([^\0]+)|\w)\0([^\0]+)\0/g)].map(([, previous_filename, filename]) => ({
        filename,
        previous_filename,
      }));
    },

    /** The lines of each file that a pull request's diff shows on its right side. */
    async diffLines(base, head) {
      const diff = await ask("-c", "core.quotePath=false", "diff", "--find-renames", `${base}...${head}`);
      const lines = ({ chunks }) =>
        chunks.flatMap(({ newStart, newLines }) => Array.from({ length: newLines }, (_, index) => newStart + index));
      return new Map(parseDiff(diff).map((file) => [file.to, lines(file)]));
    },

    /** Answers a fetch, as `git http-backend` would for protocol version 2. */
    serve(request, body, response) {
      const advertise = request.method === "GET";
      const kind = advertise ? "advertisement" : "result";
      response.writeHead(200, { "content-type": `application/x-git-upload-pack-${kind}` });
      const args = ["upload-pack", "--stateless-rpc", ...(advertise ? ["--advertise-refs"] : []), dir];
      const env = { ...ENV, GIT_PROTOCOL: request.headers["git-protocol"] };
      const child = spawn("git", ["-c", "uploadpack.allowFilter=true", ...args], { env });
      child.stdout.pipe(response);
      response.on("close", () => child.kill());
      child.stdin.on("error", () => {});
      child.stdin.end(request.headers["content-encoding"] === "gzip" ? gunzipSync(body) : body);
    },
  };
}
