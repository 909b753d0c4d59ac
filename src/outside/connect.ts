import type { Http } from "./http/client.js";

/** Called once a run, when a source is first asked. `Ask` is the function that answers from then on. */
export type Connect<Ask> = (http: Http, env: NodeJS.ProcessEnv) => Ask | Promise<Ask>;

/** Every review loads the lists of sources, so a source that needs libraries is listed through this. */
export const onFirstUse =
  <Ask>(load: () => Promise<{ connect: Connect<Ask> }>): Connect<Ask> =>
  async (http, env) =>
    (await load()).connect(http, env);
