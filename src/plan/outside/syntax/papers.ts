import type { CitationSyntax } from "../types.js";

export const ARXIV: CitationSyntax = {
  title: "arXiv",
  pattern:
    /\barxiv(?:\.org\/(?:abs|pdf|html)\/|(?: id| preprint)?[: .] ?)((?:\d{4}\.\d{4,5}|[a-z-]+(?:\.[a-z]{2})?\/\d{7})(?:v\d+)?)(?!\d)/gi,
};

export const DOI: CitationSyntax = {
  title: "the DOI system",
  // In a publisher's own address, nothing shows where the DOI ends.
  pattern:
    /(?:\bdoi\.org\/|\bdoi:? ?|(?<![\w/.=-]))(10\.\d{4,9}\/(?!\d{1,3}\b(?![.\w-]))[^\s`"“”?#|\u3000-\u303F\uFF00-\uFFEF]+)/gi,
};
