import { unescape as percentDecode } from "node:querystring";
import { clean } from "@renovatebot/pep440";
import { Parser } from "htmlparser2";
import * as z from "zod";
import { groupBy } from "../../core/collections.js";
import { escapeRegExp } from "../../core/text.js";
import type { Format } from "../http/format.js";
import { MAX_LISTING_BYTES, type Release, withdrawal } from "./registry.js";

const ARCHIVE = /\.(?:whl|egg|zip|tar\.\w+|tgz|exe|msi|rpm)$/i;

const projectSchema = z.object({
  files: z.array(z.object({ filename: z.string(), yanked: z.union([z.boolean(), z.string()]).nullish() })),
  "project-status": z.object({ status: z.string().optional() }).optional(),
});

export type Project = z.infer<typeof projectSchema>;

/** A project's page on a Python index: JSON where the index offers it, and otherwise a list of links. */
export const PROJECT: Format<Project> = {
  accept: "application/vnd.pypi.simple.v1+json, text/html;q=0.1",
  maxBytes: MAX_LISTING_BYTES,
  parse: (text, type) => (type.includes("json") ? projectSchema.parse(JSON.parse(text)) : readLinks(text)),
};

function readLinks(html: string): Project {
  const project: Project = { files: [] };
  new Parser({
    onopentag(tag, { href = "", name, content, "data-yanked": yanked }) {
      if (tag === "meta" && name === "pypi:project-status") project["project-status"] = { status: content };
      const filename = percentDecode(href.split(/[#?]/)[0]?.split("/").at(-1) ?? "");
      if (tag === "a" && ARCHIVE.test(filename)) project.files.push({ filename, yanked: yanked === "" || yanked });
    },
  }).end(html);
  // A proxy's sign-in page is HTML too, and must not read as a project with no releases.
  if (project.files.length === 0) throw new Error("the page lists no files");
  return project;
}

/** `name` is in its normal form. A release is yanked when all of its files are. */
export function releasesOf(name: string, project: Project): Release[] {
  const prefix = new RegExp(`^${name.split("-").map(escapeRegExp).join("[-_.]+")}-([^-]+)`, "i");
  const versionOf = (filename: string) => clean(prefix.exec(filename.replace(ARCHIVE, ""))?.[1] ?? "");
  const status = project["project-status"]?.status;
  const retired = status === "active" ? undefined : status;
  return [...groupBy(project.files, ({ filename }) => versionOf(filename))].flatMap(([version, files]) => {
    const yanked = files.every((file) => file.yanked) ? withdrawal("yanked", files[0].yanked) : undefined;
    return version ? { version, withdrawn: yanked ?? retired } : [];
  });
}
