import { extensionOf } from "../plan/references/path-token.js";
import { CODE_EXTENSIONS } from "../plan/wording/files.js";

/** A name that occurs only in prose is no evidence that the code has it. */
export const PROSE_ENDINGS = [".md", ".mdx", ".mdc", ".markdown", ".rst", ".adoc"];

export const isProse = (path: string): boolean =>
  PROSE_ENDINGS.includes(`.${extensionOf(path)}`) || /(?<!CMakeLists|requirements[\w.-]*)\.txt$/.test(path);

export const isCode = (path: string): boolean => CODE_EXTENSIONS.has(extensionOf(path));

export const isTestPath = (path: string): boolean =>
  /(^|\/)(tests?|__tests__|e2e)\/|(^|[/._-])(test|spec)s?[._-][^/]*$|Tests?\.\w+$/.test(path) && isCode(path);

export const isTestData = (path: string): boolean => /(^|\/)_*(fixtures?|testdata|mocks?|snapshots)_*\//i.test(path);

/** Bundled or copied from elsewhere, and so nobody's work in this repository. */
export const isBuilt = (path: string): boolean => /(^|\/)(dist|vendor|third_party|node_modules)\/|\.min\./.test(path);

/** Code that was written here. */
export const isSource = (path: string): boolean => isCode(path) && !isBuilt(path);

/** For the comments at the top of a file. */
export const saysGenerated = (header: string): boolean =>
  /@generated|\b(auto-?|code |is |was |automatically )generated|\bgenerated (by|from|code)|DO NOT EDIT/i.test(header);
