// What a source file defines and uses, as plain data that can be cached by blob id. Lines count from 1.

export interface Parameter {
  /** Empty for a pattern that takes the argument apart. */
  name: string;
  /** As written. */
  type?: string;
  /** It has a default, or may be left out. */
  optional?: boolean;
  /** It takes all further arguments: `...rest`, `*args`, or by keyword `**kwargs`. */
  rest?: "positional" | "keyword";
}

export interface Definition {
  name: string;
  /** `type` is a class, struct, interface, trait, enum or alias; a `function` with an owner is a method. */
  kind: "function" | "type" | "field" | "case" | "variable" | "module";
  /** The type that it is a member of, or the module or constant that it is written in. */
  owner?: string;
  /** It is added from outside its owner's body: a Go method, or a member of an `impl` or an extension. */
  extension?: boolean;
  /** The line of its name. */
  line: number;
  endLine: number;
  /** It is inside a function, so nothing else can see it. */
  local?: boolean;
  exported?: boolean;
  /** Its head, without body, comments and layout. */
  signature: string;
  /** Without the receiver. Left out in a language whose parameters are not read. */
  parameters?: Parameter[];
  /** The one type that a call gives at once, where that is written: `Queue` for `(*Queue, error)`, and not for `Queue[]`. */
  returns?: string;
  /** It lists its receiver, as `self`, so a call through its type passes one argument more. */
  receiver?: boolean;
  /** What a type extends, implements or embeds. */
  bases?: string[];
  /** Why there may be more to it than is written, as a clause: a derive, a decorator, a parse error. */
  open?: string;
  /** Its body is empty, or only says that it is not implemented. */
  stub?: boolean;
}

/** A block that adds to a type that is defined elsewhere. */
type Extension = Pick<Definition, "name" | "line" | "bases" | "open">;

export interface Import {
  /** As written. Empty for `export { a as b }`, which offers the file's own names. */
  module: string;
  /** What it takes, by the module's own names. */
  names: { name: string; as?: string; line: number }[];
  /** The name that it gives the module as a whole. */
  alias?: string;
  /** It takes every name. */
  all?: boolean;
  /** It passes the names on. */
  exported?: boolean;
  /** It is inside a function or an inner module. */
  local?: boolean;
  line: number;
  endLine: number;
}

/** The keys of an object, or the keywords of a call. */
export interface Keys {
  keys: { name: string; line: number }[];
  /** Something is spread or left out, so there may be more. */
  open?: boolean;
}

export interface Call extends Keys {
  name: string;
  /** What stands before the name: `cart` in `cart.total()`. */
  receiver?: string;
  line: number;
  /** Those without a keyword. */
  arguments: { text: string; object?: Keys }[];
  /** It is the head of a method, which parses as a call when it is shown out of its class. */
  head?: boolean;
  /** It is a JSX element, whose attributes are the keys of its one argument. */
  element?: boolean;
  /** It builds a struct or a typed object from its keys. */
  literal?: boolean;
}

/** A `match` or `switch` with no catch-all. */
export interface Match {
  line: number;
  cases: string[];
}

export interface Outline {
  definitions: Definition[];
  extensions: Extension[];
  imports: Import[];
  /** Read only in a snippet. */
  calls: Call[];
  matches: Match[];
  /** Offsets of starts and ends, in turn. */
  comments: number[];
  strings: number[];
  /** Why the file may define more than is listed, as a clause. */
  open?: string;
  /** The parser had to skip something that may be a definition, so the lists may lack an entry. */
  broken: boolean;
}
