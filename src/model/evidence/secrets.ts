import { globMatcher } from "../../config/globs.js";

const DATA = "{json,yml,yaml,toml,ini,txt,xml,conf,cfg,properties}";

const isSecretName = globMatcher([
  "**/{.env,.env.*,*.env,.envrc,.dev.vars,.npmrc,.yarnrc.yml,.pypirc,.netrc,_netrc,.pgpass,.htpasswd,.git-credentials}",
  "**/*.{pem,key,p8,p12,pfx,ppk,jks,keystore,kdbx,gpg,ovpn,secret,kubeconfig,tfvars,tfstate}",
  "**/{*.tfvars.json,*.tfstate.backup,id_rsa,id_dsa,id_ecdsa,id_ed25519,kubeconfig,credentials,secrets,.secrets}",
  `**/*{secret,credential,password,service-account,service_account}*.${DATA}`,
  `**/{secrets,credentials}/**/*.${DATA}`,
  "**/{.ssh,.aws,.gnupg,.kube,.secrets}/**",
  "**/.docker/config.json",
]);
const isExample = globMatcher(["**/.env.{example,sample,template}"]);

const TOKEN = new RegExp(
  [
    "-----BEGIN [A-Z ]*PRIVATE KEY",
    "\\b(?:AKIA|ASIA)[0-9A-Z]{16}\\b",
    "\\b(?:gh[pousr]_|github_pat_|glpat-|npm_|hf_)[A-Za-z0-9]{20}",
    "\\b(?:sk-|[sr]k_live_|xox[abprs]-|AIza|pypi-)(?=[\\w-]{0,60}\\d)[\\w-]{24}",
  ].join("|"),
);
const SECRET_NAME = "(?:password|passwd|secret|token|(?:api|access|private|secret)[_-]?key)";
const QUOTED_VALUE = new RegExp(`(${SECRET_NAME}["']? ?[:=] ?["'])[^"'\\s]{8,}`, "gi");
const BARE_VALUE = new RegExp(`(${SECRET_NAME} ?[:=] ?)(?=[\\w+/=-]{0,60}\\d)[\\w+/=-]{8,}$`, "gim");
const PASSWORD_IN_ADDRESS = /(:\/\/[^\s/:@]{0,100}:)[^\s/@]{1,200}(?=@)/g;

export const isSecretPath = (path: string): boolean => isSecretName(path) && !isExample(path);

/** A file's text as a model may see it: nothing when it holds a key or a token, and with lesser secrets masked. */
export function withoutSecrets(path: string, text: string): string | undefined {
  if (isSecretPath(path) || TOKEN.test(text)) return undefined;
  return [QUOTED_VALUE, BARE_VALUE, PASSWORD_IN_ADDRESS].reduce(
    (rest, value) => rest.replace(value, "$1[hidden]"),
    text,
  );
}
