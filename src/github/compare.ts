import { describeError } from "../core/errors.js";
import { withClone } from "./clone.js";
import { statusOf } from "./failures.js";
import type { Host } from "./host.js";

/** GitHub lists no more files than this for a comparison. */
const MOST_FILES = 300;

export interface Comparison {
  mergeBase: string;
  /** Every path that the head changes, under its old name too. Absent when the list may be cut short. */
  paths?: string[];
}

/** Unlike a pull request's own list of files, this one is of the very commits that are named. */
export async function compare(host: Host, tip: string, head: string): Promise<Comparison> {
  try {
    const query = { ...host.repo, basehead: `${tip}...${head}`, per_page: 1 };
    const { merge_base_commit, files } = (await host.api.rest.repos.compareCommitsWithBasehead(query)).data;
    const paths = files?.flatMap(({ filename, previous_filename = filename }) => [filename, previous_filename]);
    // An empty list is not trusted either: green would rest on nothing but its silence.
    const isWhole = files !== undefined && files.length > 0 && files.length < MOST_FILES;
    return { mergeBase: merge_base_commit.sha, paths: isWhole ? paths : undefined };
  } catch (error) {
    // GitHub gives up on a large diff, although we need none.
    if ((statusOf(error) ?? 0) < 500 && !/too long/i.test(describeError(error))) throw error;
    return { mergeBase: await withClone(host, (clone) => clone.findMergeBase(tip, head)) };
  }
}
