import { arxiv } from "./arxiv.js";
import type { Catalogue } from "./catalogue.js";
import { doi } from "./doi.js";

export const CATALOGUES = { arxiv, doi } satisfies Record<string, Catalogue>;

export type CatalogueName = keyof typeof CATALOGUES;
