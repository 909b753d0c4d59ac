import type { CitationSyntax } from "../../plan/outside/types.js";
import type { Connect } from "../connect.js";
import type { Lookup } from "../lookup.js";

export interface Paper {
  /** Absent when the catalogue knows the identifier but gives no title. */
  title?: string;
}

/** How plans write a kind of identifier, and how to look one up. */
export interface Catalogue extends CitationSyntax {
  connect: Connect<(id: string) => Promise<Lookup<Paper>>>;
}
