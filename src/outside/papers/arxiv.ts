import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { DomUtils, parseDocument } from "htmlparser2";
import pLimit from "p-limit";
import { absent } from "../../core/answer.js";
import { memoize } from "../../core/collections.js";
import type { Format } from "../http/format.js";
import { serviceFrom } from "../http/service.js";
import { foundIn, type Lookup, notAsked } from "../lookup.js";
import type { Catalogue } from "./catalogue.js";

/** arXiv's terms allow one request every three seconds, so ids are asked for together. */
const INTERVAL_MS = 3000;
const BATCH_SIZE = 100;
/** One malformed id would fail its whole batch. */
const ID = /^(?:\d\d(?:0[1-9]|1[0-2])\.\d{4,5}|[a-z-]+\/\d\d(?:0[1-9]|1[0-2])\d{3})$/;

type Titles = Map<string, string>;

const FEED: Format<Titles> = {
  accept: "application/atom+xml",
  // A missing paper is a feed without its entry; a 404 means that the API itself has moved.
  isAbsent: () => false,
  parse(text) {
    if (!/<\/feed>\s*$/.test(text)) throw new Error("not a whole feed");
    const titles: Titles = new Map();
    for (const entry of DomUtils.getElementsByTagName("entry", parseDocument(text, { xmlMode: true }))) {
      const field = (name: string) => DomUtils.textContent(DomUtils.getElementsByTagName(name, entry, true, 1));
      if (field("id").includes("/api/errors")) throw new Error("the feed reports an error");
      const id = /\/abs\/(.+?)(?:v\d+)?$/.exec(field("id").trim())?.[1];
      const title = field("title").replace(/\s+/g, " ").trim();
      if (id && title) titles.set(id, title);
    }
    return titles;
  },
};

export const connect: Catalogue["connect"] = (http, env) => {
  const api = serviceFrom(env, "PLAN_CRITIC_ARXIV_URL", "https://export.arxiv.org");
  const oneAtATime = pLimit(1);
  let notBefore = 0;
  let gathering: { ids: string[]; feed: Promise<Lookup<Titles>> } | undefined;

  async function send(ids: string[]): Promise<Lookup<Titles>> {
    await nextTurn();
    if (notBefore > Date.now()) await sleep(notBefore - Date.now());
    if (gathering?.ids === ids) gathering = undefined;
    const feed = await http.ask(api, `api/query?id_list=${ids.join(",")}&max_results=${ids.length}`, FEED);
    notBefore = Date.now() + INTERVAL_MS;
    return feed;
  }

  const feedWith = memoize((id: string) => {
    if (!gathering || gathering.ids.length === BATCH_SIZE) {
      const ids: string[] = [];
      gathering = { ids, feed: oneAtATime(send, ids) };
    }
    gathering.ids.push(id);
    return gathering.feed;
  });

  return async (written) => {
    const id = written.replace(/v\d+$/, "").replace(/\.[A-Z]{2}\//, "/");
    if (!ID.test(id)) return notAsked(`arXiv:${written}`, "it does not have the form of an arXiv id");
    const feed = await feedWith(id);
    if (feed.outcome !== "found") return feed;
    const title = feed.value.get(id);
    if (title) return foundIn(feed, { title }, title);
    return { ...absent, receipt: { ...feed.receipt, excerpt: `The feed has no entry for ${id}.` } };
  };
};
