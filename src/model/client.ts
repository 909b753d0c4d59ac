import { setTimeout as sleep } from "node:timers/promises";
import OpenAI, { APIError, type ClientOptions } from "openai";
import { Agent, EnvHttpProxyAgent, fetch } from "undici";
import * as z from "zod";
import type { Operator } from "../config/operator.js";
import { CouldNotRun } from "../core/errors.js";
import { shorten } from "../core/text.js";
import { estimateTokens, type Usage } from "./budget.js";
import { explainFailure, isBadRequest, retryDelay } from "./failure.js";
import { jsonSchema } from "./schema.js";

const DEFAULT_SERVER = "https://api.openai.com/v1";
const ATTEMPTS = 3;
/** A model on a laptop's processor needs minutes for one answer. */
const TIMEOUT_MS = 600_000;
/** A shorter key is a local server's placeholder, such as "ollama", and may be an ordinary word. */
const SHORTEST_SECRET = 8;

export type ModelAccess = NonNullable<Operator["model"]> & { timeoutMs?: number };

export interface Message {
  role: "system" | "user" | "assistant";
  content: string;
}

export interface Completion {
  text: string;
  cutOff: boolean;
  usage: Usage;
}

const completionSchema = z.object({
  choices: z.tuple(
    [
      z.object({
        finish_reason: z.string().nullish(),
        message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
      }),
    ],
    z.unknown(),
  ),
  usage: z
    .object({ prompt_tokens: z.int().min(1), completion_tokens: z.int().min(0) })
    .nullable()
    .catch(null),
});

/** Chat Completions with a JSON Schema answer and no tools, which is what every compatible server supports. */
export class ModelClient {
  private readonly sdk: OpenAI;
  private readonly host: string;
  /** Once the server has failed, the other plans of the review do not wait for it again. */
  private failure?: CouldNotRun;
  /** Schemas go with their bounds until the server refuses a request. */
  private bounded = true;

  constructor(private readonly access: ModelAccess) {
    const { apiKey, baseUrl = DEFAULT_SERVER, timeoutMs = TIMEOUT_MS } = access;
    const url = checkedServer(access, baseUrl);
    this.host = url.host;
    // Node's own fetch gives up after five minutes, and knows no proxy.
    const patient = { headersTimeout: 0, bodyTimeout: 0 };
    const local = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(url.hostname);
    const transport = { fetch, fetchOptions: { dispatcher: new (local ? Agent : EnvHttpProxyAgent)(patient) } };
    this.sdk = new OpenAI({
      ...(transport as unknown as ClientOptions),
      apiKey: apiKey ?? "none",
      baseURL: baseUrl,
      // The SDK would retry a time-out and an empty account too, and its own time-out does not cover the body.
      maxRetries: 0,
      timeout: timeoutMs * 2,
      logLevel: "off",
    });
  }

  async complete(messages: Message[], name: string, schema: z.ZodType, maxTokens: number): Promise<Completion> {
    const { choices, usage } = await this.send(() => ({
      model: this.access.name,
      messages: messages.map(({ role, content }) => ({ role, content: this.scrub(content) })),
      response_format: {
        type: "json_schema",
        json_schema: { name, strict: true, schema: jsonSchema(schema, { bounded: this.bounded }) },
      },
      max_completion_tokens: maxTokens,
    }));
    const [{ message, finish_reason: ending }] = choices;
    if (message.refusal || ending === "content_filter") {
      const why = shorten(this.scrub(message.refusal || "its content filter stopped it"), 200).replace(/\s+/g, " ");
      throw new CouldNotRun(`${this.access.name} refused to answer (${why}). Run it again, or name another model.`);
    }
    const text = this.scrub(message.content ?? "");
    return {
      text,
      cutOff: ending === "length",
      usage: {
        input: usage?.prompt_tokens ?? estimateTokens(messages.map(({ content }) => content).join("")),
        output: usage?.completion_tokens ?? estimateTokens(text),
      },
    };
  }

  private async send(body: () => OpenAI.ChatCompletionCreateParamsNonStreaming) {
    const { name, timeoutMs = TIMEOUT_MS } = this.access;
    for (let attempt = 0; !this.failure; attempt++) {
      const signal = AbortSignal.timeout(timeoutMs);
      try {
        return readCompletion(await this.sdk.chat.completions.create(body(), { signal }));
      } catch (error) {
        const delay = signal.aborted || attempt + 1 >= ATTEMPTS ? undefined : retryDelay(error, attempt);
        if (delay !== undefined) await sleep(delay);
        else if (this.bounded && isBadRequest(error)) this.bounded = false;
        else {
          this.failure = new CouldNotRun(
            signal.aborted
              ? `${name} gave no answer within ${timeoutMs / 1000} s. Run the review again, or name a faster model.`
              : explainFailure(error, name, this.host, (text) => this.scrub(text)),
          );
        }
      }
    }
    throw this.failure;
  }

  private scrub(text: string): string {
    const { apiKey = "" } = this.access;
    return apiKey.length < SHORTEST_SECRET ? text : text.replaceAll(apiKey, "[key]");
  }
}

function checkedServer({ name, apiKey, baseUrl }: ModelAccess, address: string): URL {
  if (apiKey === undefined && baseUrl === undefined) {
    throw new CouldNotRun(
      `${name} is named without a key. Set OPENAI_API_KEY, or OPENAI_BASE_URL for your own server.`,
    );
  }
  if (/[^!-~]/.test(apiKey ?? "")) {
    throw new CouldNotRun("OPENAI_API_KEY holds a space or a character that no key has. Copy the key again.");
  }
  const url = /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
  if (url && !url.username && !url.password) return url;
  throw new CouldNotRun(
    "OPENAI_BASE_URL is not an http or https address without a password. Write it as http://localhost:8080/v1.",
  );
}

function readCompletion(body: unknown): z.output<typeof completionSchema> {
  // Gateways report errors with status 200.
  const error = (body as { error?: { code?: unknown } } | null)?.error;
  if (error) throw APIError.generate(Number(error.code) || 500, { error }, undefined, new Headers());
  const { data } = completionSchema.safeParse(body);
  if (!data) throw new Error("the answer holds no message");
  return data;
}
