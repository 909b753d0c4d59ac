// How plans add packages in words.

// These read the sentence with each other name reduced to §, and with no backticks around versions and manifests.
const pattern = (source: string) => new RegExp(source, "i");
const VERSION = String.raw`v?([~^]?\d+(?:\.\d+){0,2}(?:-[a-z]+[.\d]*)?)(?:\.x)?(?![\w%]|\.\d)`;
const MANIFEST = String.raw`(?:[\w./-]*\/)?(?:package\.json|Cargo\.toml|go\.mod|pyproject\.toml|requirements[\w-]*\.txt)`;
const KIND = "(?:(?:new|dev|development|runtime|peer|optional|direct|npm|pip|PyPI|Python|Rust|Go|third-party)[ -]?)*";
const NOUN = `${KIND}(?:dependenc(?:y|ies)|packages?|librar(?:y|ies)|crates?|modules?)`;
const SOURCE = String.raw`(?:from|via|on) (?:npm|PyPI|crates\.io)`;
const AND = String.raw`(?: \([^()]*\))?(?:,|,? and| \+) `;
export const KEPT = pattern(`^(?:${MANIFEST}|${KIND}dependencies|v?[~^]?\\d[\\w.-]*)$`);

/** Most paragraphs have none of the words that the patterns below start from. */
export const CUE = /\b(?:add|install|introduc|adopt|us[ei]|pull|upgrade|bump|update|pin|downgrade|latest|newest)/i;
export const ADDS = pattern(
  `\\b(add|install|introduc|adopt|us|pull in)(?:e?s?|ing) (?:the |an? )?(?:(${NOUN})(?: to ${MANIFEST})?:? )?(?:§${AND})*$`,
);
export const ADDED_AS = pattern(
  `^(?:${AND}§)*(?: ${VERSION})?(?: (${NOUN}(?: ${SOURCE})?|${SOURCE}|(?:as|to) (?:an? |the )?(?:${MANIFEST} )?${KIND}dependenc(?:y|ies)|to (?:the )?${MANIFEST}(?! (?:scripts|exports|files|bin|features|workspace)))\\b)`,
);
export const VERSION_AFTER = pattern(`^(?: ${NOUN})?,? \\(?(?:at )?(?:version |(?=[v^~]|\\d+\\.\\d))${VERSION}`);
export const UPGRADES = /\b(?:upgrade|bump|update|pin|downgrade)(?:s|ing)? (?:the )?$/i;
export const UPGRADED_TO = pattern(
  `^(?: ${NOUN})?(?: from \\S+)? (?:to|at|→|->) (?:the latest,? )?(?:version,? )?\\(?${VERSION}`,
);
export const LATEST_OF = /\b(?:latest|newest) (?:stable )?(?:version|release) of (?:the )?$/i;
export const LATEST_IS = pattern(`^(?: ${NOUN})?(?: on \\S+)?(?: is|,|:)? \\(?${VERSION}`);
export const IS_LATEST =
  /^,? ?(?:\(|is |which is )?(?:currently )?(?:the )?(?:current )?(?:latest|newest)(?: stable)?(?: version| release)?(?: on (?:npm|PyPI|crates\.io))?(?:[).,]|$)/i;

/** Words that only a registry's package goes with. "Add the `cart` crate" as often means to write one. */
export const FROM_REGISTRY =
  /npm|pip|PyPI|crates\.io|third-party|(?:dev|development|peer)[ -]?dependenc|go\.mod|requirements/i;

/** Nouns that as well name a part of the project. */
export const MAY_BE_OWN = /^ ?(?:new )?(?:package|module|librar)\w* ?$/i;

export const PACKAGE_PLACEHOLDERS = [
  /(?:^|\/)(?:(?:my|your|some|the|new|other|example)[-_]?)?(?:package|pkg|lib|library|module|crate|dependency|dep|plugin|tool|app)(?:[-_]?(?:name|[a-c\d]))?s?$/i,
  /^(?:foo|bar|baz|name|example|something|dependencies|[a-z]|x+)$/i,
  /^[A-Z_]+$/,
  /^(?:@|[\w.]+\/)(?:(?:my|your)[-_]?\w*|scope|org|owner|user|username|you|example)\//i,
  /^example\.(?:com|org|net)\//,
];
/** A verb of making and the words after it, up to one that turns to what the thing is made with. */
export const MADE =
  /\b(?:(?:creat|publish|scaffold|extract|renam)\w*|new (?:workspace|internal))((?: (?!(?:with|for|using|on|via|from|by|and|install|add|i|get)\b)\S+){1,5})/gi;
/** Introduces a manifest as it is now. */
export const AS_TODAY = /^(?:before|current(?:ly)?|existing|today)\b/i;

/** The stems that `ADDS` gives for "install" and for "use". */
export const INSTALLS = /^install/i;
export const USES = /^us/i;
export const DEPENDENCY = /dependenc/i;
export const LATEST = /latest/i;
/** "x.y.z" and "..." stand for a version that the author has yet to choose. */
export const VERSION_PLACEHOLDER = /\.\.|[${}]|<[a-z]|^\W*v?[xyn](?:\.|$)|\.[yz]\b|^(?:tbd|version)$/i;
/** The folder of a workspace's package. The group is its name. */
export const PACKAGE_FOLDER = /(?:^|\/)(?:packages|crates|libs|apps)\/([^/]+)/;
