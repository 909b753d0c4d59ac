import { Probot, ProbotOctokit } from "probot";
import { type Client, PAGE_SIZE, withRetries } from "../github/client.js";
import { explain } from "../github/failures.js";
import type { Host } from "../github/host.js";
import type { ServerConfig } from "./config.js";
import { laneOf, type RepositoryJob } from "./jobs.js";
import { LOG_FORMAT } from "./log.js";
import { isWorthRetrying } from "./queue.js";

/** Probot's own client repeats POSTs, and waits out rate limits without a cap. `withRetries` takes its place. */
const Octokit = ProbotOctokit.defaults((options: object) => ({
  ...options,
  retry: { enabled: false },
  throttle: { enabled: false },
}));

type Place = Pick<RepositoryJob, "installation" | "owner" | "repo">;

/** GitHub as the App sees it: the repositories it is installed on, and a host for each. */
export class Installations {
  private appClient?: Client;
  private login?: string;

  private constructor(
    readonly app: Probot,
    private readonly shared: Pick<Host, "operator" | "scratch" | "memoryKey">,
  ) {}

  /** `scratch` is the folder for clones. */
  static async open({ appId, privateKey, logLevel, operator }: ServerConfig, scratch: string): Promise<Installations> {
    const baseUrl = operator.github.apiUrl;
    const app = await new Probot({ appId, privateKey, baseUrl, Octokit, logLevel, ...LOG_FORMAT }).ready();
    return new Installations(app, { operator, scratch, memoryKey: privateKey });
  }

  async hostFor(job: RepositoryJob): Promise<Host> {
    const api = withRetries(await this.app.auth(job.installation));
    const log = this.app.log.child({ lane: laneOf(job) });
    return {
      api,
      repo: { owner: job.owner, repo: job.repo },
      ...this.shared,
      token: async () => ((await api.auth({ type: "installation" })) as { token: string }).token,
      login: () => this.botLogin(),
      willRetry: isWorthRetrying,
      progress: (message) => log.debug(message),
      warn: (message) => log.warn(message),
    };
  }

  /** Every repository that can be written to. One installation's trouble does not hide the others. */
  async *places(only?: number): AsyncGenerator<Place> {
    const app = await this.asApp();
    for (const { id, suspended_at } of await app.paginate(app.rest.apps.listInstallations, { per_page: PAGE_SIZE })) {
      if (suspended_at || (only !== undefined && id !== only)) continue;
      const api = withRetries(await this.app.auth(id));
      const repositories = await api
        .paginate(api.rest.apps.listReposAccessibleToInstallation, { per_page: PAGE_SIZE })
        .catch((error) => this.app.log.error({ installation: id }, explain(error)));
      for (const { archived, owner, name } of repositories ?? []) {
        if (!archived) yield { installation: id, owner: owner.login, repo: name };
      }
    }
  }

  private async asApp(): Promise<Client> {
    const client = await this.app.auth();
    // Probot has one such client, and it is to be wrapped once.
    this.appClient ??= withRetries(client);
    return this.appClient;
  }

  private async botLogin(): Promise<string> {
    this.login ??= `${(await (await this.asApp()).rest.apps.getAuthenticated()).data?.slug}[bot]`;
    return this.login;
  }
}
