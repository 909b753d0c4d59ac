/**
 * git's variables that say how to reach a server or find a repository. The others would change what it reports, as
 * GIT_LITERAL_PATHSPECS does, or point it at another repository, as a hook's GIT_DIR does.
 */
const KEPT = /^GIT_(?:SSH|SSL_|HTTP_|PROXY_|ASKPASS|ALLOW_PROTOCOL|CONFIG_|EXEC_PATH|CEILING_|DISCOVERY_)/i;

const VARIABLES = {
  GIT_ATTR_NOSYSTEM: "1",
  GIT_GRAFT_FILE: "",
  GIT_NO_LAZY_FETCH: "1",
  GIT_NO_REPLACE_OBJECTS: "1",
  GIT_OPTIONAL_LOCKS: "0",
  GIT_TERMINAL_PROMPT: "0",
  LC_ALL: "C",
};

/** These outrank the user's settings, whose files are still read for credentials, proxies and safe.directory. */
const SETTINGS = `
  blame.ignoreRevsFile= color.diff=never color.grep=never color.status=never color.ui=never
  core.abbrev=7 core.attributesFile=/dev/null core.bigFileThreshold=512m core.checkStat=default core.fsmonitor=false
  core.hooksPath=/dev/null core.quotePath=false core.trustctime=true core.useReplaceRefs=false
  diff.algorithm=myers diff.context=3 diff.dstPrefix=b/ diff.ignoreSubmodules=dirty diff.indentHeuristic=true
  diff.interHunkContext=0 diff.mnemonicPrefix=false diff.noprefix=false diff.orderFile=/dev/null diff.relative=false
  diff.renameLimit=1000 diff.renames=true diff.srcPrefix=a/ diff.submodule=short diff.suppressBlankEmpty=false
  fetch.fsckObjects=false fetch.recurseSubmodules=false grep.patternType=basic i18n.logOutputEncoding=UTF-8
  log.date=default log.decorate=false log.diffMerges=separate log.follow=false log.showRoot=true
  log.showSignature=false protocol.version=2`
  .trim()
  .split(/\s+/)
  .flatMap((setting) => ["-c", setting]);

/** These would run the diff programs that the user has set up, which no setting can undo. */
const DIFFING = ["diff", "log", "show"];

export function gitEnvironment(extra: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_/i.test(name) || KEPT.test(name));
  return { ...Object.fromEntries(inherited), ...VARIABLES, ...extra };
}

export function gitArguments([command = "", ...rest]: string[]): string[] {
  return [...SETTINGS, command, ...(DIFFING.includes(command) ? ["--no-ext-diff", "--no-textconv"] : []), ...rest];
}
