// How files are named and titled, by what they are.

const PARTS =
  "(?:implementation[-_]|impl[-_]|test[-_])?plan|implementation|tasks|spec|requirements|prd|proposal|design|goal|research|context|data-model|quickstart|bugfix|validation|verification";

/** The end of a file's name that says which part of a plan it holds. */
export const PART_NAME = new RegExp(`(?:^|[-_.])(?:${PARTS})$`);
