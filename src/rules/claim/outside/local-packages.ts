import { unique } from "../../../core/collections.js";
import { fileReceipt } from "../../../core/receipt.js";
import type { Receipt } from "../../../core/schema.js";
import { REGISTRIES, type RegistryName } from "../../../outside/registries/index.js";
import type { Manifest } from "../../../repo/manifests/dependencies.js";
import type { Repository } from "../../../repo/repository.js";

/** Why a registry's "no" may not be the last word, as a clause, and where that shows. */
export interface Excuse {
  why: string;
  receipt?: Receipt;
}

/** A table's address follows its header within a few lines. */
const TABLE_LINES = 5;

const isRegistry = (name: string): name is RegistryName => name in REGISTRIES;
const scopeOf = (name = "") => /^@[^/]+/.exec(name)?.[0];

function sameName(registry: string, a: string, b: string): boolean {
  const plain = (name: string) => (registry === "npm" ? name : name.toLowerCase().replace(/[-_.]+/g, "-"));
  return plain(a) === plain(b);
}

const declares = ({ ecosystem, dependencies }: Manifest, name: string) =>
  dependencies.some(([other]) => sameName(ecosystem, other, name));

/** What the repository itself knows about packages. */
export class LocalPackages {
  constructor(
    private readonly repository: Repository,
    private readonly manifests: Manifest[],
  ) {}

  /** The registries of the manifests that depend on a name. */
  registriesOf(name: string): RegistryName[] {
    return registriesIn(this.manifests.filter((manifest) => declares(manifest, name)));
  }

  get registries(): RegistryName[] {
    return registriesIn(this.manifests);
  }

  /** The manifest of a package that the repository itself holds. */
  ownManifest(registry: RegistryName, name: string): Receipt | undefined {
    const own = this.manifests.find(
      ({ ecosystem, name: other }) =>
        ecosystem === registry && other && (sameName(registry, other, name) || name.startsWith(`${other}/`)),
    );
    return own && fileReceipt(own.snapshot, own.path, { text: own.name });
  }

  /** Reads the base only: a pull request must not be able to excuse its own package. `asked` is the registry's host. */
  async excuse(registry: RegistryName, name: string, asked: string, isListed: boolean): Promise<Excuse | undefined> {
    const manifests = this.manifests.filter((manifest) => manifest.ecosystem === registry && this.isAtBase(manifest));
    const scope = scopeOf(name);
    const user = manifests.find((manifest) => declares(manifest, name));
    const neighbour = scope && manifests.find((manifest) => scopeOf(manifest.name) === scope);
    if (!isListed && user) {
      return { why: "the repository already depends on it", receipt: fileReceipt(user.snapshot, user.path) };
    }
    if (!isListed && neighbour) {
      return {
        why: `${scope} is the repository's own scope`,
        receipt: fileReceipt(neighbour.snapshot, neighbour.path),
      };
    }
    return this.ownIndex(registry, name, asked);
  }

  private async ownIndex(registry: RegistryName, name: string, asked: string): Promise<Excuse | undefined> {
    const { ownIndex } = REGISTRIES[registry];
    if (!ownIndex) return undefined;
    const base = this.repository.base ?? this.repository.head;
    const paths = [...(await base.entries()).keys()].filter((path) => ownIndex.files.test(path));
    const setting = ownIndex.lines(name);
    for (const [path, answer] of await base.read(paths)) {
      const why = `${path} may get it from somewhere else`;
      if (answer.outcome === "unavailable") return { why };
      const lines = answer.outcome === "found" ? answer.value.split("\n") : [];
      const namesAsked = (line: string, index: number) =>
        lines
          .slice(index, index + (line.startsWith("[") ? TABLE_LINES : 1))
          .some((text) => text.includes(`//${asked}`));
      const index = lines.findIndex((line, at) => setting.test(line) && !namesAsked(line, at));
      // The line is not quoted, since it may hold a token.
      if (index >= 0) return { why, receipt: fileReceipt(base, path, { startLine: index + 1 }) };
    }
    return undefined;
  }

  /** A manifest that the change leaves alone is read once, from the head. */
  private isAtBase({ snapshot, path }: Manifest): boolean {
    const { base, head } = this.repository;
    if (!base || snapshot !== head) return true;
    return (
      this.repository.atBase(path) && !this.manifests.some((other) => other.path === path && other.snapshot === base)
    );
  }
}

const registriesIn = (manifests: Manifest[]): RegistryName[] =>
  unique<string>(manifests.map(({ ecosystem }) => ecosystem)).filter(isRegistry);
