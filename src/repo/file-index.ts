import { groupBy, once } from "../core/collections.js";
import { extensionOf } from "../plan/references/path-token.js";
import type { Entry } from "./snapshot.js";

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));

/** A name up to its first dot: `cart` for `cart.test.ts`. */
export const stemOf = (name: string): string => /^\.?[^.]*/.exec(name)?.[0] ?? name;

/** Whether `path` is `tail`, or ends with it after a slash. */
export const endsWithPath = (path: string, tail: string): boolean => path === tail || path.endsWith(`/${tail}`);

/** Every file and folder of several listings, found by path or by name. */
export class FileIndex {
  private readonly entries = new Map<string, Entry>();
  /** Each folder, with one file that lies in it. */
  private readonly folders = new Map<string, string>();
  private readonly byName = once(() =>
    groupBy([...this.entries.keys(), ...this.folders.keys()], (path) => baseName(path).normalize("NFC")),
  );
  private readonly byFolder = once(() => groupBy([...this.entries.keys(), ...this.folders.keys()], folderOf));
  private readonly extensions = once(() => new Set([...this.names()].map(extensionOf)));

  constructor(listings: ReadonlyMap<string, Entry>[]) {
    for (const listing of listings) {
      for (const [path, entry] of listing) {
        if (this.entries.has(path)) continue;
        this.entries.set(path, entry);
        for (let folder = folderOf(path); folder !== "" && !this.folders.has(folder); folder = folderOf(folder)) {
          this.folders.set(folder, path);
        }
      }
    }
  }

  get size(): number {
    return this.entries.size;
  }

  isFile(path: string): boolean {
    return this.entries.has(path);
  }

  has(path: string): boolean {
    return this.entries.has(path) || this.folders.has(path);
  }

  /** A submodule or a link, whose content is not in the listing. */
  isOpaque(path: string): boolean {
    return (this.entries.get(path)?.type ?? "file") !== "file";
  }

  /** The submodule or link that a path leads into. */
  opaqueParent(path: string): string | undefined {
    for (let folder = folderOf(path); folder !== ""; folder = folderOf(folder)) {
      const found = this.endingWith(folder).find((candidate) => this.isOpaque(candidate));
      if (found) return found;
    }
    return undefined;
  }

  firstFileIn(path: string): string {
    return this.entries.has(path) ? path : (this.folders.get(path) ?? path);
  }

  /** The distinct last segments of all paths. */
  names(): Iterable<string> {
    return this.byName().keys();
  }

  named(name: string): string[] {
    return this.byName().get(name) ?? [];
  }

  hasExtension(extension: string): boolean {
    return this.extensions().has(extension);
  }

  /** Every file, with those of one name together. */
  readonly all = once(() => [...this.byName().values()].flat().filter((path) => this.isFile(path)));

  /** The files whose name matches. */
  matching(pattern: RegExp): string[] {
    return [...this.names()]
      .flatMap((name) => (pattern.test(name) ? this.named(name) : []))
      .filter((path) => this.isFile(path));
  }

  childrenOf(folder: string): string[] {
    return this.byFolder().get(folder) ?? [];
  }

  /** What lies directly in each folder whose path ends with these segments. */
  inFolder(tail: string): string[] {
    return this.endingWith(tail).flatMap((folder) => this.byFolder().get(folder) ?? []);
  }

  /** Files and folders whose path ends with these segments. */
  endingWith(tail: string): string[] {
    return this.named(baseName(tail)).filter((path) => endsWithPath(path.normalize("NFC"), tail));
  }
}
