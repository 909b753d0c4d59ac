import { isCode } from "../rules/claim/symbols/lookup.js";

export const isTestPath = (path: string): boolean =>
  /(^|\/)(tests?|__tests__|e2e)\/|(^|[/._-])(test|spec)s?[._-][^/]*$|Tests?\.\w+$/.test(path) && isCode(path);

export const isTestData = (path: string): boolean => /(^|\/)_*(fixtures?|testdata|mocks?|snapshots)_*\//i.test(path);

/** Bundled or copied from elsewhere, and so nobody's work in this repository. */
export const isBuilt = (path: string): boolean => /(^|\/)(dist|vendor|node_modules)\/|\.min\./.test(path);

/** Code that was written here. */
export const isSource = (path: string): boolean => isCode(path) && !isBuilt(path);
