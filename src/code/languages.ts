import { memoize } from "../core/collections.js";
import { extensionOf } from "../plan/references/path-token.js";
import cpp from "./queries/cpp.scm";
import csharp from "./queries/csharp.scm";
import dart from "./queries/dart.scm";
import go from "./queries/go.scm";
import java from "./queries/java.scm";
import kotlin from "./queries/kotlin.scm";
import php from "./queries/php.scm";
import python from "./queries/python.scm";
import ruby from "./queries/ruby.scm";
import rust from "./queries/rust.scm";
import swift from "./queries/swift.scm";
import typescript from "./queries/typescript.scm";

export interface Language {
  id: string;
  /** Its file endings, and any other names that a fence gives it. */
  names: string[];
  /** Keys of grammars.json. A later one is tried only on what the earlier cannot parse. */
  grammars: string[];
  query: string;
  /** What the query's `; KEY: VALUE` lines say of the language. docs/languages.md lists the keys. */
  facts(key: string): readonly string[];
}

function language(id: string, names: string, query: string, grammars = id): Language {
  const facts = memoize((key: string): string[] => query.match(new RegExp(`(?<=^; ${key}: ).+`, "gm")) ?? []);
  return { id, names: names.split(" "), grammars: grammars.split(" "), query, facts };
}

export const LANGUAGES = [
  // TSX reads nearly all TypeScript and JavaScript, so most reviews load one grammar for the three.
  language("typescript", "ts tsx mts cts js jsx mjs cjs javascript", typescript, "tsx typescript"),
  language("python", "py pyi", python),
  language("go", "go golang", go),
  language("rust", "rs", rust),
  language("java", "java", java),
  language("kotlin", "kt kts", kotlin),
  language("swift", "swift", swift),
  language("csharp", "cs c#", csharp),
  language("dart", "dart", dart),
  language("cpp", "c h cc cpp cxx hh hpp hxx c++", cpp),
  language("ruby", "rb rake", ruby),
  language("php", "php", php),
];

const BY_NAME = new Map(LANGUAGES.flatMap((each) => [each.id, ...each.names].map((name) => [name, each])));

/** By a fence's word. Asking loads no parser. */
export const languageNamed = (name: string): Language | undefined => BY_NAME.get(name.toLowerCase());
export const languageOf = (path: string): Language | undefined => BY_NAME.get(extensionOf(path));
