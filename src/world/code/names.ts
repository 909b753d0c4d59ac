import type { Language } from "../../code/languages.js";
import { lastPart } from "../../code/masks.js";
import type { Import } from "../../code/types.js";
import { type Answer, absent, found, foundValue, unavailable } from "../../core/answer.js";
import { memoize } from "../../core/collections.js";
import { folderOf } from "../../repo/file-index.js";
import type { Defined, Parsed, Scope, Site } from "../code.js";
import { definitions, types } from "./definitions.js";
import { go, jvm, rust } from "./modules/packages.js";
import { python } from "./modules/python.js";
import { join, type Resolution, type Resolver } from "./modules/resolver.js";
import { typescript } from "./modules/typescript.js";
import { codeOf, definedIn, isTopLevel, type Sources, siteIn, wordPattern } from "./sources.js";

const RESOLVERS: Record<string, Resolver> = { typescript, python, go, rust, java: jvm, kotlin: jvm };
const NOT_OURS = "it is not a module of this repository";

type From = Pick<Scope, "path" | "language">;
/** The definitions, or the line that passes on a name from a library. */
type Offer = Answer<(Site | Defined)[]>;

export const isDefined = (site: Site): site is Defined => "kind" in site;
export const scopeOf = (language: Language): string => language.facts("scope")[0] ?? "file";

/** The name by which a file knows a whole module. Go takes it from the path. */
export const aliasOf = ({ alias, module, names, all }: Import, language: Language): string | undefined =>
  alias ?? (scopeOf(language) === "folder" && names.length === 0 && !all ? lastPart(module) : undefined);

function firstOf(offers: Offer[]): Offer {
  const sites = offers.flatMap((offer) => foundValue(offer) ?? []);
  return sites.length > 0 ? found(sites) : (offers.find(({ outcome }) => outcome === "unavailable") ?? absent);
}

/** Follows imports and re-exports to what a name means. */
export class Names {
  private readonly resolverOf = memoize((language: Language) => RESOLVERS[language.id]?.(this.sources));
  private readonly resolutions = new Map<string, Promise<Resolution | undefined> | undefined>();

  constructor(readonly sources: Sources) {}

  async locate({ path, language }: From, specifier: string): Promise<Resolution | undefined> {
    const key = `${language.id} ${path} ${specifier}`;
    if (!this.resolutions.has(key)) this.resolutions.set(key, this.resolverOf(language)?.(path, specifier));
    return this.resolutions.get(key);
  }

  async module(from: From, specifier: string): Promise<Answer<string[]>> {
    const resolution = await this.locate(from, specifier);
    if (!resolution) return unavailable(NOT_OURS);
    const { files, places, doubt } = resolution;
    if (files.length > 0) return found(files);
    const opaque = places.map((place) => this.sources.repository.files.opaqueParent(join(place, "_"))).find(Boolean);
    return doubt || opaque ? unavailable(doubt ?? `it would lie in ${opaque}, which was not read`) : absent;
  }

  async imported(from: From, specifier: string, name: string, seen = new Set<string>()): Promise<Offer> {
    const module = await this.module(from, specifier);
    const { id } = from.language;
    // In Python, a module is also a name in its package.
    const inner = id === "python" ? await this.module(from, `${specifier.replace(/\w$/, "$&.")}${name}`) : absent;
    let paths = foundValue(module) ?? [];
    if (scopeOf(from.language) !== "file") {
      const holders = new Set((await this.sources.holders(name)).paths);
      paths = paths.filter((path) => holders.has(path));
    }
    const offer = firstOf(await Promise.all(paths.map((path) => this.export(path, name, seen))));
    if (offer.outcome === "found") return offer;
    if (inner.outcome === "found") return found((await this.sources.texts(inner.value)).map((file) => siteIn(file, 1)));
    if (module.outcome !== "found") return module;
    if (inner.outcome === "unavailable" && inner.reason !== NOT_OURS && paths.some((path) => /__init__/.test(path)))
      return inner;
    return (await this.mayBeGenerated(from.language, name)) ? unavailable("a build may write it") : offer;
  }

  /** Where a package is a folder, a build may add a file to it. So it does if code uses a name that none defines. */
  private async mayBeGenerated(language: Language, name: string): Promise<boolean> {
    if (scopeOf(language) === "file") return false;
    if (language.facts("generated").some((pattern) => new RegExp(`^(?:${pattern})$`).test(name))) return true;
    if ((await definitions(this.sources, name, language)).outcome === "found") return false;
    const files = await this.sources.outlines((await this.sources.codeHolding(name, language)).slice(0, 3));
    return files.some((file) => wordPattern(name).test(codeOf(file)));
  }

  async export(path: string, name: string, seen = new Set<string>()): Promise<Offer> {
    if (seen.has(`${path} ${name}`)) return absent;
    seen.add(`${path} ${name}`);
    const files = await this.sources.outlines([path]);
    const offer = firstOf(await Promise.all(files.map((file) => this.offered(file, name, seen))));
    const doubt = offer.outcome === "absent" && (await this.sources.doubt(path));
    return doubt ? unavailable(doubt) : offer;
  }

  private async offered(file: Parsed, name: string, seen: Set<string>): Promise<Offer> {
    const { outline, language, path } = file;
    const marked = language.facts("exports").length > 0;
    const passed = outline.imports.filter((each) =>
      marked ? each.exported : !each.local && scopeOf(language) === "file",
    );
    const defaultLine = passed.find(({ names }) => names[0]?.as === "default" && names[0].name === name)?.line;
    const own = definedIn(
      file,
      (each) =>
        each.name === name && isTopLevel(each) && (!marked || (each.exported === true && each.line !== defaultLine)),
    );
    if (own.length > 0) return found(own);

    for (const each of passed) {
      const entry = each.names.find((taken) => (taken.as ?? taken.name) === name);
      if (each.alias?.split(".")[0] === name) return found([siteIn(file, each.line)]);
      if (!entry) continue;
      const origin =
        each.module === ""
          ? await this.resolve(file, entry.name, seen)
          : foundValue(await this.imported(file, each.module, entry.name, seen));
      return found(origin?.length ? origin : [siteIn(file, entry.line)]);
    }
    const stars = passed.filter(({ all }) => all && name !== "default");
    const offer = firstOf(
      await Promise.all(
        stars.map(async ({ module }) => {
          const answer = await this.starred(file, module, name, seen);
          return answer.outcome === "unavailable"
            ? unavailable(`${path} takes every name of \`${module}\`, and ${answer.reason}`)
            : answer;
        }),
      ),
    );
    if (offer.outcome !== "absent") return offer;
    if (outline.open) return unavailable(`${path} may offer more, as ${outline.open}`);
    return !marked && this.mayBind(file, name) ? unavailable(`${path} may bind it in another way`) : absent;
  }

  /** A barrel may pass on a hundred files, of which only those that could supply the name are parsed. */
  private async starred(file: From, specifier: string, name: string, seen: Set<string>): Promise<Offer> {
    const module = await this.module(file, specifier);
    if (module.outcome !== "found")
      return module.outcome === "absent" ? unavailable("that module was not found") : module;
    const texts = await this.sources.texts(module.value);
    const couldSupply =
      texts.length === 0 ||
      texts.some(
        ({ text }) => text.includes(name) || /(?:export|import) \*|::\*|^[\w:]+!|exports|__getattr__/m.test(text),
      );
    return couldSupply ? this.imported(file, specifier, name, seen) : absent;
  }

  /** A loop, a `with` or a `global` binds a module's name with no definition. */
  private mayBind(file: Parsed, name: string): boolean {
    const word = wordPattern(name);
    const lines = codeOf(file).split("\n");
    return lines.some(
      (text, index) =>
        word.test(text) &&
        /\b(?:global|for|with|except|extern)\b|:=/.test(text) &&
        (/\bglobal\b/.test(text) ||
          !file.outline.definitions.some(({ line, endLine }) => line <= index + 1 && index < endLine)),
    );
  }

  async resolve(scope: Scope, written: string, seen = new Set<string>()): Promise<Defined[]> {
    const { outline, language } = scope;
    const name = lastPart(written);
    const qualifier = written.slice(0, -name.length).replace(/(?:\.|::|\\)$/, "");
    const through = async (module: string, wanted: string) =>
      (foundValue(await this.imported(scope, module, wanted, seen)) ?? []).filter(isDefined);
    const binding = (wanted: string) =>
      outline.imports.flatMap(({ module, names }) =>
        names.flatMap((entry) =>
          module !== "" && (entry.as ?? entry.name) === wanted ? { module, name: entry.name } : [],
        ),
      )[0];

    if (qualifier !== "") {
      const whole = outline.imports.find((each) => aliasOf(each, language) === qualifier)?.module;
      const part = binding(qualifier);
      const separator = written.includes("::") ? "::" : ".";
      if (whole) return through(whole, name);
      if (part)
        return language.id === "typescript"
          ? []
          : through(part.module.replace(/\w$/, `$&${separator}`) + part.name, name);
      return separator === "::" ? through(qualifier, name) : [];
    }
    const own = "snapshot" in scope ? definedIn(scope as Parsed, (each) => each.name === name && isTopLevel(each)) : [];
    if (own.length > 0) return own;
    const bound = binding(name);
    if (bound) return through(bound.module, bound.name);
    for (const { module, all, exported } of outline.imports) {
      if (!all || (exported && language.id === "typescript")) continue;
      const taken = (foundValue(await this.starred(scope, module, name, seen)) ?? []).filter(isDefined);
      if (taken.length > 0) return taken;
    }
    return this.visible(scope, name);
  }

  /** What a file sees with no import: its package's names or, in some languages, a name that the project defines once. */
  private async visible({ path, language }: From, name: string): Promise<Defined[]> {
    const scope = scopeOf(language);
    if (scope === "file" || (scope === "folder" && path === "")) return [];
    const typed = /^[A-Z]/.test(name) && scope === "project" ? await types(this.sources, name, language) : [];
    const defined = typed.length > 0 ? typed : foundValue(await definitions(this.sources, name, language));
    const all = defined?.filter(isTopLevel) ?? [];
    const packageOf = (file: string) => folderOf(file).replace(/\bsrc\/\w+\//, "");
    const beside = all.filter((each) => packageOf(each.path) === packageOf(path));
    if (beside.length > 0 || scope === "folder") return beside;
    return all.every((each) => each.path === all[0]?.path || /\bpartial\b/.test(each.signature)) ? all : [];
  }
}
