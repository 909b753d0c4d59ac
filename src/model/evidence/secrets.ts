import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import { globMatcher } from "../../config/globs.js";
import { HIDDEN, maskSecretValues } from "./secret-values.js";

const DATA = "{json,yml,yaml,toml,ini,txt,xml,conf,cfg,properties}";

const isSecretFile = globMatcher([
  "**/{.env,.env.*,*.env,.envrc,.dev.vars,.npmrc,.yarnrc.yml,.pypirc,.netrc,_netrc,.pgpass,.htpasswd,.git-credentials}",
  "**/*.{pem,key,p8,p12,pfx,ppk,jks,keystore,kdbx,gpg,ovpn,secret,kubeconfig,tfvars,tfstate}",
  "**/{*.tfvars.json,*.tfstate.backup,id_rsa,id_dsa,id_ecdsa,id_ed25519,kubeconfig,credentials,secrets,.secrets}",
  `**/*{secret,credential,password,service-account,service_account}*.${DATA}`,
  `**/{secrets,credentials}/**/*.${DATA}`,
  "**/{.ssh,.aws,.gnupg,.kube,.secrets}/**",
  "**/.docker/config.json",
]);
const isExample = globMatcher(["**/.env.{example,sample,template}"]);

/** These report a whole address for its password, which is masked instead, or let a file's comments silence the rest. */
const SKIPPED_RULES = /basicauth|database-connection-string|filter-comments/;

/** What secretlint's last release for Node 20 lacks, or finds only when it is whole. */
const OTHER_TOKEN = new RegExp(
  [
    "-----BEGIN [A-Z ]*PRIVATE KEY",
    "\\b(?:AKIA|ASIA)[0-9A-Z]{16}\\b",
    "\\b(?:gh[pour]_|github_pat_|glpat-|npm_|hf_)[A-Za-z0-9]{20}",
    "\\bghs_[\\w.-]{36}",
    "\\b(?:sk-|[sr]k_live_|xox[abprs]-|AIza|pypi-)(?=[\\w-]{0,60}\\d)[\\w-]{24}",
  ].join("|"),
);

const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY(?:.{0,12000}?-----END|.*?(?:\n\n|$))/gs;

export const isSecretPath = (path: string): boolean => isSecretFile(path) && !isExample(path);

/** A file's text as a model may see it: nothing when it holds a key or a token, and with lesser secrets masked. */
export function withoutSecrets(path: string, text: string): string | undefined {
  return isSecretPath(path) || holdsToken(path, text) ? undefined : maskSecretValues(path, text);
}

/** A plan, a task or a page as a model may see it, line for line. Where a file would be withheld, only such lines are. */
export function maskedLines(text: string): string[] {
  const path = "plan.md";
  const keyless = text.replace(PRIVATE_KEY, (key) => key.replace(/.+/g, HIDDEN));
  const lines = maskSecretValues(path, keyless).split("\n");
  return holdsToken(path, keyless) ? lines.map((line) => (holdsToken(path, line) ? HIDDEN : line)) : lines;
}

/** secretlint's engine is asynchronous and words its reports. Its rules need only to be given the text, and heard. */
function holdsToken(filePath: string, content: string): boolean {
  let reported = OTHER_TOKEN.test(content);
  const context = {
    createTranslator: () => () => ({}),
    report() {
      reported = true;
    },
  };
  // With any other ending, a rule might open the file.
  const source = { content, filePath, ext: filePath.endsWith(".json") ? ".json" : "" };
  for (const rule of rules) {
    if (!SKIPPED_RULES.test(rule.meta.id)) void rule.create(context as never, {}).file?.(source as never);
  }
  return reported;
}
