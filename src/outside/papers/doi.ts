import pLimit from "p-limit";
import * as z from "zod";
import { foundValue } from "../../core/answer.js";
import { jsonFormat } from "../http/format.js";
import { serviceFrom } from "../http/service.js";
import { foundIn } from "../lookup.js";
import type { Catalogue } from "./catalogue.js";

// The handle system's codes: 1 and 200 for a name that exists, and 100 for one that does not.
const HANDLE = jsonFormat(z.object({ responseCode: z.literal([1, 200]) }), {
  isAbsent: (status, text) => status === 404 && /"responseCode"\s*:\s*100\b/.test(text),
});

const titles = z.array(z.string()).default([]);
const WORK = jsonFormat(z.object({ message: z.object({ title: titles, subtitle: titles }) }));

export const connect: Catalogue["connect"] = (http, env) => {
  const resolver = serviceFrom(env, "PLAN_CRITIC_DOI_URL", "https://doi.org");
  const crossref = serviceFrom(env, "PLAN_CRITIC_CROSSREF_URL", "https://api.crossref.org");
  // Crossref allows one request at a time to those who give no account.
  const inTurn = pLimit(1);

  return async (id) => {
    const path = encodeURIComponent(id).replace("%2F", "/");
    const handle = await http.ask(resolver, `api/handles/${path}`, HANDLE);
    if (handle.outcome !== "found") return handle;
    // Crossref knows only its own members' DOIs, so it gives titles and never refutes.
    const work = await inTurn(() => http.ask(crossref, `works/${path}`, WORK));
    const { title: [main] = [], subtitle = [] } = foundValue(work)?.message ?? {};
    if (!main) return foundIn(handle, {}, `${id} is registered`);
    const title = [main, ...subtitle.slice(0, 1)].join(": ").replace(/<\/?[a-z][^<>]*>/gi, "");
    return foundIn(work, { title }, title);
  };
};
