const set = (words: string) => new Set(words.split(" "));

/** These may end a longer word, as in `PGPASSWORD`. */
const SECRET = /(?:pass(?:word|wd|phrase|code)s?|requirepass|secrets?|token|credentials?|apikeys?)$/;
const SHORT_FORMS = set("pass pw pwd");
/** A key or a list of tokens is a secret only after one of these: `cacheKey` and `inputTokens` are none. */
const KINDS = set("api access account app auth client encryption jwt license master private secret signing");
/** A variable such as `STRIPE_KEY` is a service's key, whatever the service is called. */
const VARIABLE = /[A-Z\d](?<!CACHE|STORAGE|FLAG|PRIMARY|FOREIGN|SORT|PARTITION|PUBLIC)_KEY$/;
/** `TOKEN_TTL` and `password_file` tell about a secret, and hold none. */
const ABOUT = set(
  "ttl url uri endpoint file path dir name type kind source header length count ratio limit budget expiry expires expiration timeout min max",
);

/** Whether a name says that its value is a secret: `DB_PASSWORD`, `apiKey`, `SECRET_KEY_BASE`, `STRIPE_KEY`. */
export function isSecretName(name: string): boolean {
  const words = (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).map((word) => word.toLowerCase());
  const last = words.findLastIndex(
    (word, index) =>
      SECRET.test(word) ||
      (SHORT_FORMS.has(word) && index === words.length - 1) ||
      (/^(?:keys?|tokens)$/.test(word) && KINDS.has(words[index - 1] ?? "")),
  );
  return VARIABLE.test(name) || (last >= 0 && !words.slice(last + 1).some((word) => ABOUT.has(word)));
}
