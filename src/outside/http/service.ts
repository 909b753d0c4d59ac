import { unescape as percentDecode } from "node:querystring";
import { CouldNotRun } from "../../core/errors.js";

/** A server that the operator chose. It may be private, and its credential goes to its own origin only. */
export interface Service {
  /** With no credential in it, and no slash at its end. */
  base: string;
  authorization?: string;
}

/** `setting` names where the address came from. The address itself may hold a password, so no message repeats it. */
export function serviceAt(address: string, setting: string): Service {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new CouldNotRun(`${setting} is not an http or https address. Correct it, or review with --offline.`);
  }
  const login =
    (url.username || url.password) && Buffer.from(percentDecode(`${url.username}:${url.password}`)).toString("base64");
  return {
    base: `${url.origin}${url.pathname.replace(/\/+$/, "")}`,
    authorization: login ? `Basic ${login}` : undefined,
  };
}

/** The server that an environment variable names, or the public one. */
export const serviceFrom = (env: NodeJS.ProcessEnv, variable: string, fallback: string): Service =>
  serviceAt(env[variable]?.trim() || fallback, variable);
