import { groupBy, memoizeWeakly, once, unique } from "../core/collections.js";
import { expectsAbsence } from "../plan/reading/reading.js";
import type { PathReference, Plan, Reading, Reference, SymbolReference } from "../plan/types.js";
import { baseName, endsWithPath, type FileIndex, folderOf, stemOf } from "../repo/file-index.js";
import { spelling } from "../repo/resemblance.js";
import { bare, resolvePath } from "../repo/resolve-path.js";
import { declaredNames } from "./declared-names.js";

/** A place where a plan creates a thing, or says that it is not there. */
export interface Maker extends Pick<Reading, "action" | "explicit"> {
  plan: Plan;
  line: number;
}

export const referencesOf = <K extends Reference["kind"]>(plan: Plan, kind: K) =>
  plan.references.filter((reference): reference is Extract<Reference, { kind: K }> => reference.kind === kind);

/** `Cart` in `shop.Cart.total`. A name in lower case is a variable or a module, whose type we do not know. */
export const ownerOf = ({ qualifier }: SymbolReference): string | undefined =>
  /(?:^|\W)([A-Z]\w*[a-z]\w*)$/.exec(qualifier ?? "")?.[1];

type PathMaker = Maker & Pick<PathReference, "path">;

/** All that some plans bring into being, in whatever order. A new thing is marked once, then repeated unmarked. */
export class Planned {
  private readonly pathIndex = once(() => {
    const makers = this.plans.flatMap((plan) =>
      referencesOf(plan, "path").flatMap((reference): PathMaker[] =>
        expectsAbsence(reference) ? [{ ...reference, path: bare(reference.path), plan }] : [],
      ),
    );
    const parents = new Map<string, PathMaker>();
    for (const maker of makers) {
      for (let folder = folderOf(maker.path); folder !== ""; folder = folderOf(folder)) {
        for (const tail of tailsOf(folder)) parents.set(tail, maker);
      }
    }
    return { byStem: groupBy(makers, ({ path }) => stemOf(baseName(path))), parents };
  });

  private readonly nameIndex = once(() => groupBy(this.plans.flatMap(namesMadeBy), ({ name }) => spelling(name)));

  constructor(
    readonly plans: Plan[],
    private readonly files: FileIndex,
  ) {}

  /** The places that make this path, something in it, or a new folder around it. */
  path(written: string): PathMaker[] {
    const { parents } = this.pathIndex();
    const path = bare(written);
    const parent = parents.get(path);
    const makers = [...this.namesakes(path), ...(parent ? [parent] : [])];
    const isNew = (folder: string) => folder !== "" && this.files.endingWith(folder).length === 0;
    for (let folder = folderOf(path); isNew(folder); folder = folderOf(folder)) {
      // A new folder holds only new files.
      const neighbour = parents.get(folder);
      makers.push(...this.namesakes(folder), ...(neighbour ? [{ ...neighbour, explicit: false }] : []));
    }
    return makers;
  }

  /** The places that make a name: in words, by declaring it in planned code, or by creating a file of that name. */
  name(name: string): Maker[] {
    return this.nameIndex().get(spelling(name)) ?? [];
  }

  private namesakes(path: string): PathMaker[] {
    const loose = (text: string) => text.replace(/\.[cm]?[jt]sx?$/, "");
    return (this.pathIndex().byStem.get(stemOf(baseName(path))) ?? []).filter((maker) => {
      const [made, wanted] = [loose(maker.path), loose(path)];
      if (endsWithPath(made, wanted)) return true;
      // A shorter name, or the same name in another folder, is this file only if it is no real one.
      return baseName(made) === baseName(wanted) && this.files.named(baseName(path)).length === 0;
    });
  }
}

const tailsOf = (path: string): string[] =>
  path.split("/").map((_, index, segments) => segments.slice(index).join("/"));

function namesMadeBy(plan: Plan): (Maker & { name: string })[] {
  const said = plan.references.filter(expectsAbsence).flatMap((reference) => {
    if (reference.kind === "symbol") return { ...reference, plan };
    const isNewFile = reference.kind === "path" && reference.action === "create";
    return isNewFile ? { ...reference, plan, name: stemOf(baseName(bare(reference.path))) } : [];
  });
  const shown = plan.snippets
    .filter(({ shows }) => shows === "planned" || shows === "example")
    .flatMap(({ text, line }) =>
      text.split("\n").flatMap((row, offset) =>
        declaredNames(row).map((name) => ({
          name,
          plan,
          line: line + offset,
          action: "create" as const,
          explicit: false,
        })),
      ),
    );
  return [...said, ...shown];
}

const namedFiles = memoizeWeakly((files: FileIndex) =>
  memoizeWeakly((plan: Plan) => {
    const found = referencesOf(plan, "path").flatMap((reference) => {
      const [path] = resolvePath(files, plan.path, reference);
      return path === undefined ? [] : [{ path, edited: reference.voice !== "stated" }];
    });
    return {
      all: unique(found.map(({ path }) => path)),
      edited: unique(found.flatMap(({ path, edited }) => (edited ? [path] : []))),
    };
  }),
);

/** The real files and folders that a plan names. With `edited`, not those that it only reads. */
export const filesNamedBy = ({ files }: { files: FileIndex }, plan: Plan, edited = false): string[] =>
  namedFiles(files)(plan)[edited ? "edited" : "all"];
