import { setTimeout as sleep } from "node:timers/promises";
import OpenAI, { APIError, type ClientOptions } from "openai";
import { Agent, EnvHttpProxyAgent, fetch } from "undici";
import * as z from "zod";
import type { Operator } from "../../config/operator.js";
import { CouldNotRun } from "../../core/errors.js";
import { shorten } from "../../core/text.js";
import { estimateTokens, type Usage } from "./budget.js";
import { explainFailure, isBadRequest, retryDelay } from "./failure.js";
import { jsonSchema } from "./schema.js";

const DEFAULT_SERVER = "https://api.openai.com/v1";
const ATTEMPTS = 3;
/** A shorter key is a local server's placeholder, such as "ollama", and may be an ordinary word. */
const SHORTEST_SECRET = 8;

export type ModelAccess = NonNullable<Operator["model"]>;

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

/** Gemini puts its error inside an array, where the SDK would lose it. */
class Sdk extends OpenAI {
  protected override makeStatusError(status: number, body: object, message: string | undefined, headers: Headers) {
    return super.makeStatusError(status, Array.isArray(body) ? body[0] : body, message, headers);
  }
}

/** What a server takes. The first refusal of each kind changes it for the rest of the review. */
interface Dialect {
  /** Schemas go with their bounds. */
  bounded: boolean;
  /** Ollama silently ignores the newer name, and OpenAI's reasoning models refuse the older. */
  limit: "max_tokens" | "max_completion_tokens";
}

/** Chat Completions with a JSON Schema answer and no tools, which is what every compatible server supports. */
export class ModelClient {
  private readonly sdk: OpenAI;
  private readonly host: string;
  /** It may hold a token, and a gateway's error may repeat it. */
  private readonly path: string;
  /** Once the server has failed, the other plans of the review do not wait for it again. */
  private failure?: CouldNotRun;
  private readonly dialect: Dialect;

  constructor(
    private readonly access: ModelAccess,
    private readonly timeoutSeconds: number,
  ) {
    const { apiKey, baseUrl = DEFAULT_SERVER } = access;
    const url = checkedServer(access, baseUrl);
    this.host = url.host;
    this.path = url.pathname.replace(/\/$/, "");
    this.dialect = { bounded: true, limit: baseUrl === DEFAULT_SERVER ? "max_completion_tokens" : "max_tokens" };
    // Node's own fetch gives up after five minutes, and knows no proxy.
    const patient = { headersTimeout: 0, bodyTimeout: 0 };
    const local = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(url.hostname);
    const transport = { fetch, fetchOptions: { dispatcher: new (local ? Agent : EnvHttpProxyAgent)(patient) } };
    this.sdk = new Sdk({
      ...(transport as unknown as ClientOptions),
      apiKey: apiKey ?? "none",
      baseURL: baseUrl,
      // The SDK would retry a time-out and an empty account too, and its own time-out does not cover the body.
      maxRetries: 0,
      timeout: timeoutSeconds * 2000,
      logLevel: "off",
    });
  }

  async complete(messages: Message[], name: string, schema: z.ZodType, maxTokens: number): Promise<Completion> {
    const { choices, usage } = await this.send(({ bounded, limit }) => ({
      model: this.access.name,
      messages: messages.map(({ role, content }) => ({ role, content: this.scrub(content) })),
      response_format: {
        type: "json_schema",
        json_schema: { name, strict: true, schema: jsonSchema(schema, { bounded }) },
      },
      [limit]: maxTokens,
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

  private async send(body: (dialect: Dialect) => OpenAI.ChatCompletionCreateParamsNonStreaming) {
    const { name } = this.access;
    for (let attempt = 0; !this.failure; attempt++) {
      const signal = AbortSignal.timeout(this.timeoutSeconds * 1000);
      const sent = { ...this.dialect };
      try {
        return readCompletion(await this.sdk.chat.completions.create(body(sent), { signal }));
      } catch (error) {
        const delay = signal.aborted || attempt + 1 >= ATTEMPTS ? undefined : retryDelay(error, attempt);
        if (delay !== undefined) await sleep(delay);
        else if (sent.limit === "max_tokens" && isBadRequest(error) && String(error).includes("max_completion_tokens"))
          this.dialect.limit = "max_completion_tokens";
        else if (sent.bounded && isBadRequest(error)) this.dialect.bounded = false;
        else {
          this.failure ??= new CouldNotRun(
            signal.aborted
              ? `${name} gave no answer within ${this.timeoutSeconds} s. Run the review again, or raise model.timeoutSeconds in the settings.`
              : explainFailure(error, name, this.host, (text) => this.scrub(text).replaceAll(this.path, "")),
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
