import { expect, test } from "@jest/globals";
import * as z from "zod";
import { Model } from "../../src/model/client/model.js";
import { answerFormat, jsonSchema } from "../../src/model/client/schema.js";
import { citationSchema } from "../../src/model/evidence/proof.js";
import { probeModel } from "../../src/model/probe.js";
import { KEY, raw, saying, serveModel } from "../support/model.js";
import { hang, html, json, reply } from "../support/web.js";

const LIMITS = { tokenBudget: 100_000, contextTokens: 8000, timeoutSeconds: 60, concurrency: 4 };
const schema = z.object({ line: z.int().min(1).max(99) });
const ask = (model, content = "Where?") => model.ask([{ role: "user", content }], "probe", schema, () => {});
const failing = (status, error) => raw(json({ error }, status));
const busy = raw(reply(503, "overloaded", { "retry-after": "0" }));

test("sends a strict schema with no tools or sampling settings", async () => {
  const server = await serveModel({ probe: { line: 3, confidence: 0.9 } });
  expect(await ask(new Model(server.access, LIMITS))).toEqual({ value: { line: 3 } });
  const [{ body, headers }] = server.calls;
  expect(headers.authorization).toBe(`Bearer ${KEY}`);
  expect(Object.keys(body).sort()).toEqual(["max_tokens", "messages", "model", "response_format"]);
  expect(body.response_format.json_schema).toEqual({
    name: "probe",
    strict: true,
    schema: {
      type: "object",
      properties: { line: { type: "integer", minimum: 1, maximum: 99 } },
      required: ["line"],
      additionalProperties: false,
    },
  });
});

test.each([
  ["a wrong key", failing(401, { message: `Incorrect key ${KEY.slice(0, 12)}` }), /refused the key.*OPENAI_API_KEY/, 1],
  [
    "a wrong key, inside an array",
    raw(json([{ error: { message: "API key not valid." } }], 400)),
    /refused the key/,
    1,
  ],
  ["another error inside an array", raw(json([{ error: { message: "No such field" } }], 400)), /No such field/, 2],
  ["no quota", failing(429, { type: "insufficient_quota" }), /no quota left\. Add credit/, 1],
  ["no credit, with status 200", failing(200, { code: 402, message: "Pay" }), /no quota left/, 1],
  ["an unknown model", failing(404, { message: `None for ${KEY}` }), /does not know scripted.*\[key\]/, 1],
  ["a small context", failing(400, { message: "exceeds the available context size" }), /Lower model.contextTokens/, 2],
  ["an outage", busy, /busy or failing.*again later/, 3],
  ["a long wait", raw(reply(429, "", { "retry-after": "3600" })), /busy or failing/, 1],
  ["a web page", raw(html("<p>Hello</p>")), /Chat Completions.*OPENAI_BASE_URL/, 1],
  ["a refusal", saying(null, { refusal: "I cannot" }), /refused to answer \(I cannot\)/, 1],
  ["a filter", saying("", { finish: "content_filter" }), /content filter/, 1],
  ["prose", saying("Ready!"), /JSON was malformed/, 1],
  ["a cut-off answer", saying('{"rea', { finish: "length" }), /cut off/, 1],
  ["another shape", { ready: "yes" }, /did not fit the schema at "ready"/, 1],
])("%s is an error with its cause, and without the key", async (_name, answer, message, attempts) => {
  const server = await serveModel({ probe: answer });
  const error = await probeModel(server.access).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: "CouldNotRun", message: expect.stringMatching(message) });
  expect(error.message).not.toContain(KEY.slice(0, 12));
  expect(server.calls).toHaveLength(attempts);
});

test.each([
  [{ apiKey: undefined, baseUrl: undefined }, /without a key/],
  [{ apiKey: "two\nlines" }, /Copy the key again/],
  [{ baseUrl: "localhost:8080" }, /not an http or https address/],
])("bad access %j is refused before any request", async (access, message) => {
  const server = await serveModel();
  await expect(probeModel({ ...server.access, ...access })).rejects.toThrow(message);
  expect(server.requests).toEqual([]);
});

test("a server that refuses bounds is asked without them from then on", async () => {
  const bounded = ({ body }) => JSON.stringify(body.response_format).includes("maximum");
  const server = await serveModel({ probe: (call) => (bounded(call) ? failing(400, { message: "No" }) : { line: 1 }) });
  const model = new Model(server.access, LIMITS);
  await Promise.all([ask(model), ask(model)]);
  await ask(model);
  expect(server.calls.map(bounded).sort()).toEqual([false, false, false, true, true]);
});

test("a server that refuses max_tokens gets the newer name, and keeps its bounds", async () => {
  const refusal = failing(400, { message: "Use 'max_completion_tokens' instead." });
  const server = await serveModel({ probe: ({ body }) => (body.max_tokens ? refusal : { line: 1 }) });
  await ask(new Model(server.access, LIMITS));
  expect(server.calls[1].body).toMatchObject({ max_completion_tokens: 2000 });
  expect(JSON.stringify(server.calls[1].body)).toContain("maximum");
});

test("the prompt spells out the answer's shape", () => {
  const nested = z.object({ all: z.array(z.object({ kind: z.enum(["a", "b"]), why: z.string().nullable() })) });
  expect(answerFormat(nested)).toContain('{"all": [{"kind": "a" | "b", "why": string | null}]}');
});

test("a citation's receipt is held to the form of an id, where the server takes bounds", () => {
  const receipt = (bounded) => jsonSchema(citationSchema, { bounded }).properties.receipt;
  expect(["R12", "src/a.js"].map((id) => new RegExp(receipt(true).pattern).test(id))).toEqual([true, false]);
  expect(receipt(false).pattern).toBeUndefined();
});

test("a passing outage is retried, and a local server needs no key", async () => {
  const server = await serveModel({ probe: [busy, { ready: true }] });
  await probeModel({ ...server.access, apiKey: undefined });
  expect(server.calls).toHaveLength(2);
});

test.each([
  ["before the headers", hang],
  ["in the body", (_request, response) => response.writeHead(200, { "content-type": "application/json" }).write("{")],
])("a time-out %s ends the review's calls", async (_where, handler) => {
  const server = await serveModel({ probe: raw(handler) });
  const model = new Model(server.access, { ...LIMITS, timeoutSeconds: 0.3 });
  await expect(ask(model)).rejects.toThrow(/no answer within 0.3 s.*model.timeoutSeconds/);
  await expect(ask(model)).rejects.toThrow(/no answer within/);
  expect(server.calls.length).toBeLessThan(2);
});

test("reads an object inside thoughts and a fence, and never sends the key as text", async () => {
  const server = await serveModel({ probe: saying('<think>{ hm }</think>\n```json\n{"line": 2}\n```') });
  expect(await ask(new Model(server.access, LIMITS), `key=${KEY}`)).toEqual({ value: { line: 2 } });
  expect(server.calls[0].prompt).toBe("key=[key]");
});

test("the budget caps each answer and then stops the calls, however many start at once", async () => {
  const server = await serveModel({ probe: { line: 1 } });
  const model = new Model(server.access, { ...LIMITS, tokenBudget: 400 });
  const [, , third] = await Promise.allSettled([ask(model), ask(model), ask(model)]);
  expect(third.reason.message).toMatch(/budget of 400 tokens.*model.tokenBudget/);
  expect(server.calls.map(({ body }) => body.max_tokens)).toEqual([398, 288]);
});
