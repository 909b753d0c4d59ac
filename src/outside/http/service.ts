import { unescape as percentDecode } from "node:querystring";
import { CouldNotRun } from "../../core/errors.js";

/** The one public service whose address has a path. */
const PYPI = "https://pypi.org/simple";

/** A server that the operator chose. It may be private, and its credential goes to its own origin only. */
export interface Service {
  /** With no credential in it, and no slash at its end. */
  base: string;
  /** What a receipt may show in place of `base`, whose path may hold a token. */
  shown: string;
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
  const base = `${url.origin}${url.pathname.replace(/\/+$/, "")}`;
  return {
    base,
    shown: base === url.origin || base === PYPI ? base : `${url.origin}/...`,
    authorization: login ? `Basic ${login}` : undefined,
  };
}

/** The server that an environment variable names, or the public one. */
export const serviceFrom = (env: NodeJS.ProcessEnv, variable: string, fallback: string): Service =>
  serviceAt(env[variable]?.trim() || fallback, variable);
