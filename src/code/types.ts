// What a source file defines and uses, as plain data that can be cached by blob id. Lines count from 1.

export interface Parameter {
  name: string;
  /** It has a default, or may be left out. */
  optional?: boolean;
  /** It takes all further arguments: `...rest`, `*args`, or by keyword `**kwargs`. */
  rest?: "positional" | "keyword";
}

export interface Definition {
  name: string;
  /** `type` is a class, struct, interface, trait, enum or alias; a `function` with an owner is a method. */
  kind: "function" | "type" | "field" | "case" | "variable" | "module";
  /** The type that it is a member of. */
  owner?: string;
  line: number;
  endLine: number;
  /** It is inside a function, so nothing else can see it. */
  local?: boolean;
  exported?: boolean;
  /** Its head, without body, comments and layout. */
  signature: string;
  /** Without the receiver. */
  parameters?: Parameter[];
  /** What a type extends, implements or embeds. */
  bases?: string[];
  /** Why there may be more to it than is written, as a clause: a derive, a decorator, a parse error. */
  open?: string;
  /** Its body is empty, or only says that it is not implemented. */
  stub?: boolean;
}

export interface Import {
  /** As written. */
  module: string;
  /** What it takes, by the module's own names. */
  names: { name: string; as?: string; line: number }[];
  line: number;
}

export interface Call {
  name: string;
  /** What stands before the name: `cart` in `cart.total()`. */
  receiver?: string;
  line: number;
  positional: number;
  keywords: string[];
  /** Arguments are spread or left out, so they cannot be counted. */
  open?: boolean;
}

export interface Outline {
  definitions: Definition[];
  imports: Import[];
  calls: Call[];
  /** The parser had to skip something, so the lists may lack an entry. */
  broken: boolean;
}
