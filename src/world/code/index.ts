import { renumbered } from "../../code/excerpt.js";
import { type Language, languageNamed, languageOf } from "../../code/languages.js";
import { type Answer, found, unavailable } from "../../core/answer.js";
import { memoize, memoizeWeakly } from "../../core/collections.js";
import type { Snippet } from "../../plan/types.js";
import type { Repository } from "../../repo/repository.js";
import type { Code, Site } from "../code.js";
import { definition, definitions, Near, occurrence, types } from "./definitions.js";
import { member, membersOf } from "./members.js";
import { Names } from "./names.js";
import { Sources } from "./sources.js";
import { exhaustiveMatches, importers, importsOf, libraryImport, users } from "./users.js";
import { typeOfValue } from "./variables.js";

/** By its fence, or else by its file. A diff is in no language. */
export const languageOfSnippet = ({ language, file }: Snippet): Language | undefined =>
  language === "" ? languageOf(file ?? "") : languageNamed(language);

const first = (answer: Answer<Site[]>): Answer<Site> =>
  answer.outcome === "found" ? found(answer.value[0] as Site) : answer;

const NOWHERE: string[] = [];

export function openCode(repository: Repository): Code {
  const sources = new Sources(repository);
  const names = new Names(sources);
  // The two versions of an edited plan ask the same questions, and mostly name the same files.
  const byFiles = memoize((paths: string) => {
    const near = new Near(paths.split("\0"));
    return {
      definition: memoize((name: string) => definition(sources, name, near)),
      occurrence: memoize((word: string) => occurrence(sources, word, near)),
    };
  });
  const around = memoizeWeakly((paths: string[]) => byFiles(paths.toSorted().join("\0")));
  return {
    outlines: (path) => sources.outlines([path]),
    snippet: memoizeWeakly(async (snippet: Snippet) => {
      const language = languageOfSnippet(snippet);
      const outline = language && (await sources.outline(language, snippet.text, true));
      return outline && renumbered(outline, (line) => line + snippet.line - 1);
    }),
    definition: (name, near = NOWHERE) => around(near).definition(name),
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
    imports: (path) => importsOf(names, path),
    importers: (path) => importers(names, path),
    exhaustiveMatches: (type) => exhaustiveMatches(names, type),
    occurrence: (word, near = NOWHERE) => around(near).occurrence(word),
  };
}
