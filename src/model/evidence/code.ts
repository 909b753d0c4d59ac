import { foundValue } from "../../core/answer.js";
import { groupBy, unique, uniqueBy } from "../../core/collections.js";
import { count } from "../../core/text.js";
import { isBuilt, isProse, isSource } from "../../repo/file-kinds.js";
import type { Hits } from "../../repo/repository.js";
import type { Search, Snapshot } from "../../repo/snapshot.js";
import type { Defined } from "../../world/code.js";
import type { World } from "../../world/world.js";
import type { Files } from "./files.js";
import { excerpt, type Fetched, nothing } from "./request.js";

const LONGEST_DEFINITION = 80;
const MOST_NAMESAKES = 3;
const MOST_HITS = 40;
const MOST_WORDS = 6;
/** Few hits are shown with the lines around them, and many with none. */
const LINES_FOR_HITS = 36;
const GENERATED = [".lock", "-lock.json", "-lock.yaml", ".sum", ".min.js", ".map", ".svg"];
const NOT_FOUND = "Nothing was found. That proves nothing: the code may use other words.";

interface Place {
  snapshot: Snapshot;
  path: string;
  line: number;
  endLine?: number;
}

/** "Cart.total()" as `total`, qualified by `Cart`. */
function partsOf(target: string) {
  const [name = "", qualifier] = (target.replace(/\([^(]*\)$/, "").match(/[\p{L}\p{N}_$]+/gu) ?? []).reverse();
  return { name, qualifier };
}

/** What the World knows of names, as lines of the files that a model may see. */
export class CodeLookups {
  constructor(
    private readonly world: World,
    private readonly files: Files,
    /** The files that the plan names. */
    private readonly near: string[],
  ) {}

  /** The definitions that a name most likely means. */
  async resolve(target: string): Promise<Defined[]> {
    const { name, qualifier } = partsOf(target);
    if (name === "") return [];
    const { code } = this.world;
    const all = foundValue(await code.definitions(name)) ?? [(await code.definition(name, this.near)) ?? []].flat();
    const nearness = ({ owner, path, kind }: Defined) =>
      4 * Number(qualifier !== undefined && [owner, ...path.split(/[/.]/)].includes(qualifier)) +
      2 * Number(kind !== "field") +
      Number(this.near.includes(path));
    const visible = all.filter(({ local, path }) => !local && !this.files.hides(path));
    const best = Math.max(...visible.map(nearness));
    return visible.filter((one) => nearness(one) === best);
  }

  async definition(target: string): Promise<Fetched> {
    const found = await this.resolve(target);
    if (found.length === 0) return this.users(target, "No definition was found. ");
    const places = found
      .slice(0, MOST_NAMESAKES)
      .map((one) => ({ ...one, endLine: Math.min(one.endLine, one.line + LONGEST_DEFINITION) }));
    const spans = found.slice(0, 10).map(({ path, line, endLine }) => `${path}:${line}-${endLine}`);
    return { excerpts: await this.show(places), remark: `It is at ${unique(spans).join(", ")}.` };
  }

  async members(target: string): Promise<Fetched> {
    const type = (await this.resolve(target)).find(({ kind }) => kind === "type");
    if (!type) return this.users(target, "No such type was found. ");
    const { members, open } = await this.world.code.members(type);
    const excerpts = await this.show([type, ...members].map((one) => ({ ...one, endLine: one.line })));
    return { excerpts, remark: open ? `It may have more: ${open}.` : "It has no others." };
  }

  /** Every line of code with the name, since the model can tell a namesake. Files known to use it come first. */
  async users(target: string, preface = ""): Promise<Fetched> {
    const { name } = partsOf(target);
    const [definition] = await this.resolve(target);
    const known = new Set(definition && (await this.world.code.users(definition)).map(({ path }) => path));
    const hits = name === "" ? [] : (await this.hits({ terms: [name] })).filter(({ path }) => !isProse(path));
    hits.sort((a, b) => Number(known.has(b.path)) - Number(known.has(a.path)));
    const { excerpts, remark } = await this.listed(await this.unmasked(hits), 0);
    return { excerpts, remark: preface + remark };
  }

  /** The lines that hold the text or, when none does, those that hold the rarest of its words. */
  async search(query: string): Promise<Fetched> {
    if (query.length < 3) return nothing("Search for at least three characters.");
    const exact = await this.unmasked(await this.hits({ terms: [query], mode: "substring" }));
    if (exact.length > 0) return this.listed(exact, Math.min(6, Math.floor(LINES_FOR_HITS / exact.length / 2)));
    const terms = spellingsOf(query);
    const loose = terms.length > 0 ? await this.hits({ terms, mode: "substring" }) : [];
    const words = [...groupBy(loose, ({ match }) => match.toLowerCase()).values()].sort((a, b) => a.length - b.length);
    const rarest = await this.unmasked(words.flatMap((hits) => hits.slice(0, 2)).slice(0, 4));
    const excerpts = await this.show(rarest, 4);
    return { excerpts, remark: excerpts.length > 0 ? "No exact match; the nearest:" : NOT_FOUND };
  }

  /** The heads of a file's definitions. */
  async outline(path: string): Promise<Fetched> {
    const [first] = await this.world.code.outlines(path);
    const heads = first?.outline.definitions.filter(({ local, kind }) => !local && kind !== "field") ?? [];
    const lines = [...(first?.outline.imports ?? []), ...heads].map(({ line }) => line);
    return { excerpts: first ? await this.show(lines.map((line) => ({ ...first, line }))) : [] };
  }

  /** Source code first, and prose last. */
  private async hits(search: Search) {
    const { hits } = await this.world.repository.search({ ...search, skipEndings: GENERATED, bounded: true });
    const rank = (path: string) => (isSource(path) ? 0 : isProse(path) || isBuilt(path) ? 2 : 1);
    return hits.filter(({ path }) => !this.files.hides(path)).sort((a, b) => rank(a.path) - rank(b.path));
  }

  /** The hits in the first files, but for those in a masked value: a search must not be a way to guess one. */
  private async unmasked(hits: Hits["hits"]) {
    const byFile = [...groupBy(hits, ({ path }) => path).values()].slice(0, MOST_HITS);
    const checked = byFile.map(async (found) => {
      const versions = await this.files.versions(found[0].path);
      return found.filter(({ snapshot, line, match }) => versions.get(snapshot)?.lines[line - 1]?.includes(match));
    });
    return (await Promise.all(checked)).flat();
  }

  /** Says how many lines each file has, so that none is hidden by the cut. */
  private async listed(all: Place[], around: number): Promise<Fetched> {
    const files = [...groupBy(all, ({ path }) => path).values()].map((hits) =>
      uniqueBy(hits, ({ line }) => line).filter(({ snapshot }) => snapshot === hits[0].snapshot),
    );
    if (files.length === 0) return nothing(NOT_FOUND);
    const share = Math.ceil(MOST_HITS / files.length);
    const counts = files.map((hits) => `${hits.length} in ${hits[0]?.path}`).join(", ");
    return {
      excerpts: await this.show(
        files.flatMap((hits) => hits.slice(0, share)),
        around,
      ),
      remark: `Lines that hold it: ${counts}${files.length === MOST_HITS ? ", and perhaps more files" : ""}.${
        files.some(({ length }) => length > share) ? ` Only ${count(share, "line")} of each file follow.` : ""
      }`,
    };
  }

  private async show(places: Place[], around = 0) {
    const excerpts = places.map(async ({ snapshot, path, line, endLine = line }) => {
      const source = (await this.files.versions(path)).get(snapshot);
      return source ? [excerpt(source, line - around, endLine + around)] : [];
    });
    return (await Promise.all(excerpts)).flat();
  }
}

function spellingsOf(query: string): string[] {
  const words = unique(query.match(/[\p{L}\p{N}_]{4,}/gu) ?? []).sort((a, b) => b.length - a.length);
  const stems = words.slice(0, MOST_WORDS).map((word) => word.replace(/(?<=.{4})(?:ing|ed|es|s)$/, ""));
  return unique(
    stems.flatMap((stem) => [stem, stem.toLowerCase(), stem.toUpperCase(), stem.replace(/./, (c) => c.toUpperCase())]),
  );
}
