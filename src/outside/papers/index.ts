import { ARXIV, DOI } from "../../plan/outside/syntax/papers.js";
import { onFirstUse } from "../connect.js";
import type { Catalogue } from "./catalogue.js";

export const CATALOGUES = {
  arxiv: { ...ARXIV, connect: onFirstUse(() => import("./arxiv.js")) },
  doi: { ...DOI, connect: onFirstUse(() => import("./doi.js")) },
} satisfies Record<string, Catalogue>;

export type CatalogueName = keyof typeof CATALOGUES;
