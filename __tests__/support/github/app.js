// Runs the App's bundle as a process against the stand-in, and sends it webhooks as GitHub would.
import { spawn } from "node:child_process";
import { createHmac, generateKeyPairSync, randomUUID } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const SECRET = "webhook-secret";
const PATIENCE_MS = 60_000;

export const PRIVATE_KEY = generateKeyPairSync("rsa", { modulusLength: 2048 })
  .privateKey.export({ type: "pkcs1", format: "pem" })
  .toString();

export const APP_ENV = { APP_ID: "1", PRIVATE_KEY, WEBHOOK_SECRET: SECRET, HOST: "127.0.0.1" };

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Waits for a condition. The limit only keeps a broken run from hanging. */
export async function until(condition, patienceMs = PATIENCE_MS) {
  for (const deadline = Date.now() + patienceMs; !condition(); await sleep(20)) {
    if (Date.now() > deadline) throw new Error(`This never became true: ${condition}`);
  }
}

/** `scratch` becomes the App's temporary folder. */
export async function startApp(dist, github, scratch, env = {}) {
  const port = await freePort();
  const child = spawn(process.execPath, [join(dist, "app.js")], {
    cwd: scratch,
    stdio: ["ignore", "pipe", "inherit"],
    env: {
      PATH: process.env.PATH,
      TMPDIR: scratch,
      ...APP_ENV,
      PORT: String(port),
      GHE_HOST: new URL(github.url).host,
      GHE_PROTOCOL: "http",
      PLAN_CRITIC_OFFLINE: "true",
      PLAN_CRITIC_RETRY_SECONDS: "0.05",
      PLAN_CRITIC_SWEEP_HOURS: "0",
      ...env,
    },
  });
  const exited = once(child, "close").then(([code, signal]) => code ?? signal);
  const logs = [];
  createInterface(child.stdout).on("line", (line) => logs.push(JSON.parse(line)));
  const url = `http://127.0.0.1:${port}`;
  const finished = () => logs.filter(({ msg, work }) => /^Job (done|failed)$/.test(msg) && work !== "backlog").length;

  async function send(name, payload, { id = randomUUID(), secret = SECRET } = {}) {
    const body = JSON.stringify(payload);
    const signature = `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;
    const headers = { "x-github-event": name, "x-github-delivery": id, "x-hub-signature-256": signature };
    // A connection of its own for each delivery, and a client light enough not to be what a benchmark measures.
    const options = { method: "POST", agent: false, headers: { "content-type": "application/json", ...headers } };
    const [response] = await once(request(`${url}/api/github/webhooks`, options).end(body), "response");
    return response.resume().statusCode;
  }

  await until(() => child.exitCode !== null || logs.some(({ msg }) => msg.startsWith("Listening")));
  return {
    url,
    logs,
    pid: child.pid,
    send,
    finished,
    /** Sends a webhook, and waits for its job. */
    async handle(name, payload, options) {
      const before = finished();
      await send(name, payload, options);
      await until(() => finished() > before);
    },
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
}
