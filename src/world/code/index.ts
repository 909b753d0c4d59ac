import { type Language, languageNamed, languageOf } from "../../code/languages.js";
import type { Outline } from "../../code/types.js";
import { type Answer, found, unavailable } from "../../core/answer.js";
import { memoize, memoizeWeakly } from "../../core/collections.js";
import type { Snippet } from "../../plan/types.js";
import type { Repository } from "../../repo/repository.js";
import type { Code, Site } from "../code.js";
import { definition, definitions, occurrence, types } from "./definitions.js";
import { member, membersOf } from "./members.js";
import { Names } from "./names.js";
import { Sources } from "./sources.js";
import { exhaustiveMatches, importers, libraryImport, users } from "./users.js";
import { typeOfValue } from "./variables.js";

/** By its fence, or else by its file. A diff is in no language. */
export const languageOfSnippet = ({ language, file }: Snippet): Language | undefined =>
  language === "" ? languageOf(file ?? "") : languageNamed(language);

const first = (answer: Answer<Site[]>): Answer<Site> =>
  answer.outcome === "found" ? found(answer.value[0] as Site) : answer;

/** The same outline, with its lines counted from another start. */
const shifted = (outline: Outline, by: number): Outline =>
  JSON.parse(JSON.stringify(outline), (key, value) => (key === "line" || key === "endLine" ? value + by : value));

export function openCode(repository: Repository): Code {
  const sources = new Sources(repository);
  const names = new Names(sources);
  return {
    outlines: (path) => sources.outlines([path]),
    snippet: memoizeWeakly(async (snippet: Snippet) => {
      const language = languageOfSnippet(snippet);
      const outline = language && (await sources.outline(language, snippet.text, true));
      return outline && shifted(outline, snippet.line - 1);
    }),
    definition: (name, near) => definition(sources, name, near),
    definitions: memoize((name: string) => definitions(sources, name)),
    types: memoize((name: string) => types(sources, name)),
    member: (type, name) => member(names, type, name),
    members: (type) => membersOf(names, type),
    module: async (path, specifier, language = languageOf(path)) =>
      language ? names.module({ path, language }, specifier) : unavailable(`there is no grammar for ${path}`),
    export: async (path, name) => first(await names.export(path, name)),
    imported: async (from, specifier, name) => first(await names.imported(from, specifier, name)),
    places: async (from, specifier) => (await names.locate(from, specifier))?.places ?? [],
    resolve: (scope, name) => names.resolve(scope, name),
    users: (target) => users(names, target),
    typeOfValue: (meant, name) => typeOfValue(names, meant, name),
    libraryImport: memoize((name: string) => libraryImport(names, name)),
    importers: (path) => importers(names, path),
    exhaustiveMatches: (type) => exhaustiveMatches(names, type),
    occurrence: (word, near) => occurrence(sources, word, near),
  };
}
