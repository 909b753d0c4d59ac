import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  extensionOf
} from "./chunk-55RV473K.js";
import {
  groupBy,
  once
} from "./chunk-OC2OFPTY.js";

// src/claims/paths/file-index.ts
var baseName = (path) => path.slice(path.lastIndexOf("/") + 1);
var folderOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf("/")));
var stemOf = (name) => /^\.?[^.]*/.exec(name)?.[0] ?? name;
var endsWithPath = (path, tail) => path === tail || path.endsWith(`/${tail}`);
var FileIndex = class {
  entries = /* @__PURE__ */ new Map();
  /** Each folder, with one file that lies in it. */
  folders = /* @__PURE__ */ new Map();
  byName = once(
    () => groupBy([...this.entries.keys(), ...this.folders.keys()], (path) => baseName(path).normalize("NFC"))
  );
  byFolder = once(() => groupBy([...this.entries.keys(), ...this.folders.keys()], folderOf));
  extensions = once(() => new Set([...this.names()].map(extensionOf)));
  constructor(listings) {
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
  get size() {
    return this.entries.size;
  }
  isFile(path) {
    return this.entries.has(path);
  }
  has(path) {
    return this.entries.has(path) || this.folders.has(path);
  }
  /** A submodule or a link, whose content is not in the listing. */
  isOpaque(path) {
    return (this.entries.get(path)?.type ?? "file") !== "file";
  }
  firstFileIn(path) {
    return this.entries.has(path) ? path : this.folders.get(path) ?? path;
  }
  /** The distinct last segments of all paths. */
  names() {
    return this.byName().keys();
  }
  named(name) {
    return this.byName().get(name) ?? [];
  }
  hasExtension(extension) {
    return this.extensions().has(extension);
  }
  /** The files whose name matches. */
  matching(pattern) {
    return [...this.names()].flatMap((name) => pattern.test(name) ? this.named(name) : []).filter((path) => this.isFile(path));
  }
  /** What lies directly in each folder whose path ends with these segments. */
  inFolder(tail) {
    return this.endingWith(tail).flatMap((folder) => this.byFolder().get(folder) ?? []);
  }
  /** Files and folders whose path ends with these segments. */
  endingWith(tail) {
    return this.named(baseName(tail)).filter((path) => endsWithPath(path.normalize("NFC"), tail));
  }
};

export {
  baseName,
  folderOf,
  stemOf,
  endsWithPath,
  FileIndex
};
