import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  FinishedWork,
  bare
} from "./chunk-HDTGIQI6.js";
import {
  FileIndex,
  baseName,
  endsWithPath,
  folderOf,
  stemOf
} from "./chunk-4UDW4QGC.js";
import {
  fileReceipt
} from "./chunk-YWGPVTKZ.js";
import {
  foundValue
} from "./chunk-MYJVC2GF.js";
import {
  intentAt
} from "./chunk-I5BDK3RS.js";
import {
  readAside,
  sentenceAround,
  wordCount
} from "./chunk-YVGLROFH.js";
import {
  blocksIn
} from "./chunk-VVIQCAAO.js";
import {
  CODE_EXTENSIONS,
  GENERATED_FOLDERS,
  extensionOf
} from "./chunk-55RV473K.js";
import {
  groupBy,
  memoizeWeakly,
  unique,
  uniqueBy
} from "./chunk-OC2OFPTY.js";
import {
  escapeRegExp,
  require_mod
} from "./chunk-BCWLHWTA.js";
import {
  __commonJS,
  __toESM
} from "./chunk-4GLGME67.js";

// node_modules/ignore/index.js
var require_ignore = __commonJS({
  "node_modules/ignore/index.js"(exports, module) {
    function makeArray(subject) {
      return Array.isArray(subject) ? subject : [subject];
    }
    var UNDEFINED = void 0;
    var EMPTY = "";
    var SPACE = " ";
    var ESCAPE = "\\";
    var REGEX_LITERAL_SPECIAL = /[.*+?()[\]{}^$|\\/]/;
    var BOM = "\uFEFF";
    var REGEX_ANCHORED_GLOBSTAR = /^\/\*{2,}$/;
    var REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION = /^\\!/;
    var REGEX_REPLACE_LEADING_EXCAPED_HASH = /^\\#/;
    var REGEX_SPLITALL_CRLF = /\r?\n/g;
    var DOUBLE_SLASH = "//";
    var SLASH_CODE = 47;
    var DOT_CODE = 46;
    var SLASH = "/";
    var TMP_KEY_IGNORE = "node-ignore";
    if (typeof Symbol !== "undefined") {
      TMP_KEY_IGNORE = /* @__PURE__ */ Symbol.for("node-ignore");
    }
    var KEY_IGNORE = TMP_KEY_IGNORE;
    var define = (object, key, value) => {
      Object.defineProperty(object, key, { value });
      return value;
    };
    var RETURN_FALSE = () => false;
    var POSIX_CLASSES = {
      alnum: "0-9A-Za-z",
      alpha: "A-Za-z",
      blank: " \\t",
      cntrl: "\\x00-\\x1f\\x7f",
      digit: "0-9",
      graph: "!-.0-~",
      lower: "a-z",
      print: " -.0-~",
      punct: "!-.:-@\\[-`{-~",
      // git's `sane-ctype.h` classifies \v and \f as control, not space,
      //   unlike C's `isspace`
      space: " \\t\\n\\r",
      upper: "A-Z",
      xdigit: "0-9A-Fa-f"
    };
    var CLASS_MEMBERS_TO_ESCAPE = "\\]^-[";
    var escapeMember = (char) => CLASS_MEMBERS_TO_ESCAPE.indexOf(char) < 0 ? char : ESCAPE + char;
    var NON_SLASH = "(?!\\/)";
    var classSource = (negated, body) => {
      if (negated) {
        return `[^\\/${body}]`;
      }
      const source = `[${body}]`;
      return new RegExp(source).test("/") ? NON_SLASH + source : source;
    };
    var scanBracket = (pattern, start) => {
      const { length } = pattern;
      let index = start + 1;
      let negated = EMPTY;
      const lead = pattern[index];
      if (lead === "!" || lead === "^") {
        negated = "^";
        index++;
      }
      let body = EMPTY;
      let prev = EMPTY;
      for (; ; ) {
        const char = pattern[index];
        if (char === UNDEFINED) {
          return null;
        }
        if (char === ESCAPE) {
          const escaped = pattern[++index];
          body += escapeMember(escaped);
          prev = escaped;
        } else if (char === "-" && prev && index + 1 < length && pattern[index + 1] !== "]") {
          index++;
          let to = pattern[index];
          if (to === ESCAPE) {
            to = pattern[index += 1];
          }
          if (prev <= to) {
            body += `-${escapeMember(to)}`;
          }
          prev = EMPTY;
        } else if (char === "[" && pattern[index + 1] === ":") {
          const nameStart = index + 2;
          let end = nameStart;
          while (end < length && pattern[end] !== "]") {
            end++;
          }
          if (end === length) {
            return null;
          }
          if (end > nameStart && pattern[end - 1] === ":") {
            const name = pattern.slice(nameStart, end - 1);
            if (!Object.prototype.hasOwnProperty.call(POSIX_CLASSES, name)) {
              return null;
            }
            body += POSIX_CLASSES[name];
            prev = EMPTY;
            index = end;
          } else {
            body += escapeMember("[");
            prev = "[";
            index = nameStart - 2;
          }
        } else {
          body += escapeMember(char);
          prev = char;
        }
        index++;
        if (pattern[index] === "]") {
          return {
            end: index,
            source: classSource(negated, body)
          };
        }
      }
    };
    var NEVER_MATCH = "[]";
    var PLACEHOLDER = "\0";
    var REGEX_RESTORE_PLACEHOLDER = new RegExp(
      `${PLACEHOLDER}(\\d+)${PLACEHOLDER}`,
      "g"
    );
    var TRAILING_WILDCARD = "\uE000";
    var TRAILING_DOUBLESTAR = "\uE001";
    var isReserved = (char) => char === PLACEHOLDER || char === TRAILING_WILDCARD || char === TRAILING_DOUBLESTAR;
    var extractBrackets = (pattern) => {
      const sources = [];
      const hold = (source) => `${PLACEHOLDER}${sources.push(source) - 1}${PLACEHOLDER}`;
      const { length } = pattern;
      let out = EMPTY;
      let index = 0;
      while (index < length) {
        const char = pattern[index];
        if (char === ESCAPE) {
          const escaped = pattern[index + 1];
          if (escaped === SLASH && index + 2 === length) {
            out += hold(NEVER_MATCH);
          } else if (escaped === "*" || escaped === "[" || escaped === SPACE) {
            out += pattern.slice(index, index + 2);
          } else {
            out += hold(
              REGEX_LITERAL_SPECIAL.test(escaped) ? ESCAPE + escaped : isReserved(escaped) ? `[${escaped}]` : escaped
            );
          }
          index += 2;
        } else if (isReserved(char)) {
          out += hold(`[${char}]`);
          index++;
        } else if (char === "[") {
          const scanned = scanBracket(pattern, index);
          if (scanned === null) {
            out += hold(NEVER_MATCH);
            index = length;
          } else {
            out += hold(scanned.source);
            index = scanned.end + 1;
          }
        } else {
          out += char;
          index++;
        }
      }
      return {
        source: out,
        sources
      };
    };
    var DIRECT = null;
    var REGEX_INNER_SLASH = /\/(?!$)/;
    var WILDCARD = "[^\\/]*";
    var REPLACERS = [
      // Replace (\ ) with ' '
      // Only a space: an escaped tab or other whitespace is already a literal by
      //   the time it reaches here, and a bare tab must be left as one, not turned
      //   into a space.
      // (\ ) -> ' '
      // (\\ ) -> '\\ '
      // (\\\ ) -> '\\ '
      [
        // A run of backslashes is taken whole, from its first one, so no match
        //   ever starts again inside it -- `(\\+?) ` did, which made a long run
        //   quadratic.
        /(\\+)( ?)/g,
        (_, run, space) => space ? run.slice(0, run.length - run.length % 2) + SPACE : run,
        ESCAPE + SPACE
      ],
      // git's wildmatch() reads a run of two or more asterisks as one globstar
      //   whenever the run fills a path segment: it starts the pattern or follows
      //   a `/`, and it ends the pattern or comes before a `/`. A run of two is
      //   already `**`; a longer one is folded into `**` here, so the steps
      //   below only ever have to know `**`.
      // `***/foo` -> `**/foo`, `a/***/b` -> `a/**/b`, `a/***` -> `a/**`
      // git also takes a run beside a literal prefix (`a***/b`) or beside an
      //   escaped slash (`***\/b`) as a globstar, and this does not; the README
      //   lists both, under "A run of asterisks".
      [
        /(^|\/)\*{3,}(?=\/|$)/g,
        (_, start) => `${start}**`,
        "*"
      ],
      // Escape metacharacters
      // which is written down by users but means special for regular expressions.
      // > There are 12 characters with special meanings:
      // > - the backslash \,
      // > - the caret ^,
      // > - the dollar sign $,
      // > - the period or dot .,
      // > - the vertical bar or pipe symbol |,
      // > - the question mark ?,
      // > - the asterisk or star *,
      // > - the plus sign +,
      // > - the opening parenthesis (,
      // > - the closing parenthesis ),
      // > - and the opening square bracket [,
      // > - the opening curly brace {,
      // > These special characters are often called "metacharacters".
      [
        /[\\$.|*+(){^]/g,
        (match) => `\\${match}`
      ],
      [
        // > a question mark (?) matches a single character
        /(?!\\)\?/g,
        () => "[^/]",
        "?"
      ],
      // leading slash
      [
        // > A leading slash matches the beginning of the pathname.
        // > For example, "/*.c" matches "cat-file.c" but not "mozilla-sha1/sha1.c".
        // A leading slash matches the beginning of the pathname
        /^\//,
        () => "^",
        SLASH
      ],
      // replace special metacharacter slash after the leading slash
      [
        /\//g,
        () => "\\/",
        SLASH
      ],
      [
        // > A leading "**" followed by a slash means match in all directories.
        // > For example, "**/foo" matches file or directory "foo" anywhere,
        // > the same as pattern "foo".
        // > "**/foo/bar" matches file or directory "bar" anywhere that is directly
        // >   under directory "foo".
        // Notice that the '*'s have been replaced as '\\*'
        /^\^*(?:\\\*\\\*\\\/)+/,
        // '**/foo' <-> 'foo'
        () => "(?:^|\\/)",
        "*"
      ],
      // starting
      [
        // there will be no leading '/'
        //   (which has been replaced by section "leading slash")
        // If starts with '**', adding a '^' to the regular expression also works
        DIRECT,
        (source, pattern) => {
          if (!source || source[0] === "^" || source[0] === "(") {
            return source;
          }
          const anchor = !REGEX_INNER_SLASH.test(pattern) ? "(?:^|\\/)" : "^";
          return anchor + source;
        }
      ],
      // two globstars
      [
        // Use lookahead assertions so that we could match more than one `'/**'`
        /\\\/\\\*\\\*(?=\\\/|$)/g,
        // Zero, one or several directories
        // should not use '*', or it will be replaced by the next replacer
        // Check if it is not the last `'/**'`
        (_, index, str) => index + 6 < str.length ? str.slice(index + 6) === "\\/" ? "(?:\\/[^\\/]+)+" : "(?:\\/[^\\/]+)*" : `\\/${TRAILING_DOUBLESTAR}`,
        "*"
      ],
      // normal intermediate wildcards
      [
        // Never replace escaped '*'
        // ignore rule '\*' will match the path '*'
        // 'abc.*/' -> go
        // 'abc.*'  -> skip this rule,
        //    coz trailing single wildcard will be handed by [trailing wildcard]
        /(^|[^\\])(?:\\\*)+(?!$)/g,
        // '*.js' matches '.js'
        // '*.js' doesn't match 'abc'
        // 1. An asterisk "*" matches anything except a slash.
        // 2. Other consecutive asterisks are considered regular asterisks
        //    and collapse into one non-slash wildcard run.
        (_, p1) => p1 + WILDCARD,
        "*"
      ],
      // trailing wildcard, held apart from a literal star
      [
        // The step above leaves a trailing `*` alone, so a single `\*` is all that
        //   can be left at the end here, and what stands in front of it says which
        //   kind it is. A wildcard arrives as the escaper wrote it, `\*` with
        //   nothing before it; a literal arrives as the user's own escape, which
        //   the escaper doubled, and then the star's own -- `\\` and then `\*`.
        //   There is no third case: every backslash still reaching the chain is
        //   one `\*`, `\[` or `\ ` carries itself, and each is followed by its
        //   own character, so a longer run can never form. This runs while the
        //   two are still distinct, before the unescape steps below collapse the
        //   literal onto the very `\*` a wildcard leaves behind.
        /(^|[^\\])((?:\\\\)*)\\\*$/,
        (match, p1, p2) => p2 === EMPTY ? p1 + TRAILING_WILDCARD : match,
        "*"
      ],
      [
        // unescape, revert step 3 except for back slash
        // For example, if a user escape a '\\*',
        // after step 3, the result will be '\\\\\\*'
        /\\\\\\(?=[$.|*+(){^])/g,
        () => ESCAPE,
        ESCAPE + ESCAPE
      ],
      [
        // '\\\\' -> '\\'
        /\\\\/g,
        () => ESCAPE,
        ESCAPE + ESCAPE
      ],
      [
        // Every real bracket expression -- POSIX classes included -- has already
        //   been held aside by `extractBrackets`, so the only `[` left in the
        //   pattern is an escaped, literal one.
        // A backslash could only stand at the end of the range if it quoted the
        //   `]`, and `\]` is held aside long before this.
        /\\\[([^\]/]*?)($|\])/g,
        // '\\[bar]' -> '\\\\[bar]'
        (match, range, close) => `\\[${range}${close}`,
        "["
      ],
      // ending
      [
        // 'js' will not match 'js.'
        // 'ab' will not match 'abc'
        DIRECT,
        // WTF!
        // https://git-scm.com/docs/gitignore
        // changes in [2.22.1](https://git-scm.com/docs/gitignore/2.22.1)
        // which re-fixes #24, #38
        // > If there is a separator at the end of the pattern then the pattern
        // > will only match directories, otherwise the pattern can match both
        // > files and directories.
        // 'js*' will not match 'a.js'
        // 'js/' will not match 'a.js'
        // 'js' will match 'a.js' and 'a.js/'
        (source) => {
          const last = source[source.length - 1];
          if (!last || last === TRAILING_WILDCARD || last === TRAILING_DOUBLESTAR) {
            return source;
          }
          return last === SLASH ? `${source}$` : `${source}(?=$|\\/$)`;
        }
      ]
    ];
    var REGEX_REPLACE_TRAILING_WILDCARD = /(^|\\\/)?\uE000$/;
    var MODE_IGNORE = "regex";
    var MODE_CHECK_IGNORE = "checkRegex";
    var UNDERSCORE = "_";
    var replaceTrailingWildcard = (_, p1) => {
      const prefix = p1 ? `${p1}[^/]+` : "[^/]*";
      return `${prefix}(?=$|\\/$)`;
    };
    var REGEX_REPLACE_TRAILING_DOUBLESTAR = /\uE001$/;
    var replaceTrailingDoublestar = () => "[\\s\\S]";
    var separatorAfter = (run, at) => {
      let separator = EMPTY;
      for (let index = at + 1; index < run.length && !run[index].wildcard; index++) {
        separator += run[index].single;
      }
      return separator;
    };
    var pinWildcards = (source) => {
      if (source.indexOf(WILDCARD) < 0) {
        return source;
      }
      const tokens = [];
      const { length } = source;
      let index = 0;
      while (index < length) {
        const char = source[index];
        if (source.startsWith(WILDCARD, index)) {
          tokens.push({ wildcard: true });
          index += WILDCARD.length;
        } else if (char === "[") {
          let end = index + 1;
          if (source[end] === "^") {
            end++;
          }
          if (source[end] === "]") {
            end++;
          }
          while (end < length && source[end] !== "]") {
            end += source[end] === ESCAPE ? 2 : 1;
          }
          end++;
          tokens.push({ single: source.slice(index, end) });
          index = end;
        } else if (char === ESCAPE) {
          tokens.push({ single: source.slice(index, index + 2) });
          index += 2;
        } else if (char === "(") {
          let depth = 0;
          let end = index;
          do {
            if (source[end] === ESCAPE) {
              end++;
            } else if (source[end] === "(") {
              depth++;
            } else if (source[end] === ")") {
              depth--;
            }
            end++;
          } while (end < length && depth > 0);
          if ("*+?".indexOf(source[end]) >= 0) {
            end++;
          }
          tokens.push({ boundary: source.slice(index, end) });
          index = end;
        } else if (char === "^" || char === "$") {
          tokens.push({ boundary: char });
          index++;
        } else {
          tokens.push({ single: char });
          index++;
        }
      }
      let out = EMPTY;
      let run = [];
      const flush = () => {
        let lastWildcard;
        run.forEach((token, at) => {
          if (token.wildcard) {
            lastWildcard = at;
          }
        });
        run.forEach((token, at) => {
          if (!token.wildcard) {
            out += token.single;
            return;
          }
          out += at === lastWildcard ? WILDCARD : `(?:(?!${separatorAfter(run, at)})[^\\/])*`;
        });
        run = [];
      };
      tokens.forEach((token) => {
        if (token.boundary === void 0) {
          run.push(token);
          return;
        }
        flush();
        out += token.boundary;
      });
      flush();
      return out;
    };
    var makeRegexPrefix = (pattern) => {
      if (REGEX_ANCHORED_GLOBSTAR.test(pattern)) {
        pattern = "**";
      }
      const { source, sources } = extractBrackets(pattern);
      const replaced = REPLACERS.reduce(
        // A pass whose matcher finds nothing hands back the very string it was
        //   given, so asking first costs a search and saves a rewrite. Ten of the
        //   fifteen passes never fire for a typical .gitignore line, and between
        //   them they were 45% of this chain.
        (prev, [matcher, replacer, required]) => {
          if (matcher === DIRECT) {
            return replacer(prev, pattern);
          }
          if (required !== UNDEFINED && prev.indexOf(required) < 0) {
            return prev;
          }
          return matcher.test(prev) ? prev.replace(matcher, replacer.bind(pattern)) : prev;
        },
        source
      );
      return sources.length ? replaced.replace(
        REGEX_RESTORE_PLACEHOLDER,
        (match, index) => sources[index]
      ) : replaced;
    };
    var checkSourceOf = (body, prefix) => {
      if (body[body.length - 1] === SLASH) {
        prefix = makeRegexPrefix(body.slice(0, -1));
      }
      const head = prefix.slice(0, -1);
      const last = prefix[prefix.length - 1];
      return last === TRAILING_WILDCARD ? `${head}$` : last === TRAILING_DOUBLESTAR ? head : NEVER_MATCH;
    };
    var matchesBasename = (body) => {
      const index = body.indexOf(SLASH);
      return index < 0 || index === body.length - 1;
    };
    var basenameOf = (path) => {
      const end = path.length - 1;
      const index = path.lastIndexOf(
        SLASH,
        path[end] === SLASH ? end - 1 : end
      );
      return index < 0 ? path : path.slice(index + 1);
    };
    var parentOf = (path) => {
      if (path.charCodeAt(0) === SLASH_CODE || path.indexOf(DOUBLE_SLASH) >= 0) {
        const slices = path.split(SLASH).filter(Boolean);
        slices.pop();
        return slices.length ? slices.join(SLASH) + SLASH : EMPTY;
      }
      const end = path.length - 1;
      const cut = path.lastIndexOf(
        SLASH,
        path.charCodeAt(end) === SLASH_CODE ? end - 1 : end
      );
      return cut < 0 ? EMPTY : path.slice(0, cut + 1);
    };
    var isString = (subject) => typeof subject === "string";
    var checkPattern = (pattern) => pattern && isString(pattern);
    var splitPattern = (pattern) => (pattern[pattern.length - 1] === "\r" ? pattern.slice(0, -1) : pattern).split(REGEX_SPLITALL_CRLF).filter(Boolean);
    var IgnoreRule = class {
      constructor(pattern, mark, body, ignoreCase, negative, prefix) {
        this.pattern = pattern;
        this.mark = mark;
        this.negative = negative;
        define(this, "body", body);
        define(this, "ignoreCase", ignoreCase);
        define(this, "regexPrefix", prefix);
      }
      // Worked out on first use and kept behind an own property, the way `regex`
      //   caches itself in `_regex`. Deciding it in the constructor instead would
      //   add a fourth `defineProperty` to every rule ever built, which cost 4% of
      //   every compile -- including the compiles of rules that are never matched
      //   against anything.
      get _basenameOnly() {
        return define(this, "_basenameOnly", matchesBasename(this.body));
      }
      get regex() {
        const key = UNDERSCORE + MODE_IGNORE;
        if (this[key]) {
          return this[key];
        }
        return this._make(MODE_IGNORE, key);
      }
      get checkRegex() {
        const key = UNDERSCORE + MODE_CHECK_IGNORE;
        if (this[key]) {
          return this[key];
        }
        return this._make(MODE_CHECK_IGNORE, key);
      }
      _make(mode, key) {
        const str = pinWildcards(
          mode === MODE_IGNORE ? this.regexPrefix.replace(REGEX_REPLACE_TRAILING_WILDCARD, replaceTrailingWildcard).replace(REGEX_REPLACE_TRAILING_DOUBLESTAR, replaceTrailingDoublestar) : checkSourceOf(this.body, this.regexPrefix)
        );
        const regex = this.ignoreCase ? new RegExp(str, "i") : new RegExp(str);
        return define(this, key, regex);
      }
    };
    var hasTrailingBackslash = (str) => {
      let count = 0;
      while (str[str.length - count - 1] === ESCAPE) {
        count++;
      }
      return count % 2 === 1;
    };
    var trimEnd = (body, stripLineEnd) => {
      let lineEnd = body.length;
      let end;
      for (; ; ) {
        if (stripLineEnd && body[lineEnd - 1] === "\r") {
          lineEnd--;
        }
        end = lineEnd;
        while (body[end - 1] === SPACE) {
          end--;
        }
        if (!stripLineEnd || body[end - 1] !== "\n") {
          break;
        }
        lineEnd = end - 1;
      }
      if (end === lineEnd) {
        return body.slice(0, lineEnd);
      }
      let backslashes = 0;
      while (body[end - backslashes - 1] === ESCAPE) {
        backslashes++;
      }
      return backslashes % 2 ? body.slice(0, end - 1) + SPACE : body.slice(0, end);
    };
    var createRule = (pattern, mark, ignoreCase, stripLineEnd, stripBOM) => {
      let body = stripBOM && pattern[0] === BOM ? pattern.slice(1) : pattern;
      if (body[0] === "#") {
        return;
      }
      let negative = false;
      if (body[0] === "!") {
        negative = true;
        body = body.slice(1);
      }
      const last = body[body.length - 1];
      if (last === SPACE || stripLineEnd && (last === "\r" || last === "\n")) {
        body = trimEnd(body, stripLineEnd);
      }
      if (!body || hasTrailingBackslash(body)) {
        return;
      }
      body = body.replace(REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION, "!").replace(REGEX_REPLACE_LEADING_EXCAPED_HASH, "#");
      const regexPrefix = makeRegexPrefix(body);
      return new IgnoreRule(
        pattern,
        mark,
        body,
        ignoreCase,
        negative,
        regexPrefix
      );
    };
    var RuleManager = class {
      constructor(ignoreCase) {
        this._ignoreCase = ignoreCase;
        this._rules = [];
        this._basenameCount = 0;
      }
      _add(pattern, index) {
        if (pattern && pattern[KEY_IGNORE]) {
          this._rules = this._rules.concat(pattern._rules._rules);
          this._basenameCount += pattern._rules._basenameCount;
          this._added = true;
          return;
        }
        const isStr = isString(pattern);
        const raw = isStr ? pattern : pattern.pattern;
        const rule = checkPattern(raw) && createRule(
          raw,
          isStr ? UNDEFINED : pattern.mark,
          this._ignoreCase,
          !this._split,
          this._stripBOM && !index
        );
        if (rule) {
          this._added = true;
          this._rules.push(rule);
          if (matchesBasename(rule.body)) {
            this._basenameCount++;
          }
        }
      }
      // @param {Array<string> | string | Ignore} pattern
      add(pattern) {
        this._added = false;
        this._split = isString(pattern);
        this._stripBOM = !this._split || pattern[0] === BOM;
        makeArray(
          this._split ? splitPattern(pattern) : pattern
        ).forEach(this._add, this);
        if (this._added) {
          this._literalRules = UNDEFINED;
        }
        return this._added;
      }
      // Match the literal 'abc/' for `checkIgnore`, last rule wins. Only a rule
      //   ending in a wildcard can match it (see `checkSourceOf`), so the rest
      //   are left out once, rather than tested or compiled for every path.
      testLiteral(path) {
        const rules = this._literalRules || (this._literalRules = this._rules.filter(
          ({ body }) => body[body.length - (body[body.length - 1] === SLASH ? 2 : 1)] === "*"
        ));
        let ignored = false;
        let unignored = false;
        let matchedRule;
        for (let index = rules.length - 1; index >= 0; index--) {
          const rule = rules[index];
          if (rule.checkRegex.test(path)) {
            ignored = !rule.negative;
            unignored = rule.negative;
            matchedRule = rule.negative ? UNDEFINED : rule;
            break;
          }
        }
        const ret = {
          ignored,
          unignored
        };
        if (matchedRule) {
          ret.rule = matchedRule;
        }
        return ret;
      }
      // Test one single path without recursively checking parent directories
      //
      // - mode `string` either `MODE_IGNORE` or `MODE_CHECK_IGNORE`
      // @returns {TestResult}
      test(path, mode) {
        const rules = this._rules;
        const { length } = rules;
        const shortcut = this._basenameCount * 2 >= length;
        const basename = shortcut ? basenameOf(path) : path;
        for (let index = length - 1; index >= 0; index--) {
          const rule = rules[index];
          if (rule[mode].test(
            shortcut && rule._basenameOnly ? basename : path
          )) {
            const { negative } = rule;
            const ret = {
              ignored: !negative,
              unignored: negative
            };
            if (!negative) {
              ret.rule = rule;
            }
            return ret;
          }
        }
        return {
          ignored: false,
          unignored: false
        };
      }
    };
    var throwError = (message, Ctor) => {
      throw new Ctor(message);
    };
    var checkPath = (path, originalPath, doThrow) => {
      if (!isString(path)) {
        return doThrow(
          `path must be a string, but got \`${originalPath}\``,
          TypeError
        );
      }
      if (!path) {
        return doThrow(`path must not be empty`, TypeError);
      }
      if (checkPath.isNotRelative(path)) {
        const r = "`path.relative()`d";
        return doThrow(
          `path should be a ${r} string, but got "${originalPath}"`,
          RangeError
        );
      }
      return true;
    };
    var isNotRelative = (path) => {
      const first = path.charCodeAt(0);
      if (first === SLASH_CODE) {
        return true;
      }
      if (first !== DOT_CODE) {
        return false;
      }
      if (path.length === 1) {
        return true;
      }
      const second = path.charCodeAt(1);
      if (second === SLASH_CODE) {
        return true;
      }
      if (second !== DOT_CODE) {
        return false;
      }
      return path.length === 2 || path.charCodeAt(2) === SLASH_CODE;
    };
    checkPath.isNotRelative = isNotRelative;
    checkPath.convert = (p) => p;
    var convertPath = (target) => isString(target) && checkPath.convert(target);
    var Ignore = class {
      constructor({
        ignorecase = true,
        ignoreCase = ignorecase,
        allowRelativePaths = false
      } = {}) {
        define(this, KEY_IGNORE, true);
        this._rules = new RuleManager(ignoreCase);
        this._strictPathCheck = !allowRelativePaths;
        this._initCache();
      }
      _initCache() {
        this._ignoreCache = /* @__PURE__ */ Object.create(null);
        this._testCache = /* @__PURE__ */ Object.create(null);
      }
      add(pattern) {
        if (this._rules.add(pattern)) {
          this._initCache();
        }
        return this;
      }
      // legacy
      addPattern(pattern) {
        return this.add(pattern);
      }
      // @returns {TestResult}
      _test(originalPath, cache, path) {
        checkPath(
          path,
          originalPath,
          this._strictPathCheck ? throwError : RETURN_FALSE
        );
        return path ? this._t(path, cache) : {
          ignored: false,
          unignored: false
        };
      }
      checkIgnore(target) {
        const path = convertPath(target);
        if (!path || path.charCodeAt(path.length - 1) !== SLASH_CODE) {
          return this._test(target, this._testCache, path);
        }
        const dir = this._t(path, this._testCache);
        if (dir.ignored) {
          return dir;
        }
        const literal = this._rules.testLiteral(path);
        return literal.ignored || literal.unignored ? literal : dir;
      }
      _t(path, cache) {
        const cached = cache[path];
        if (cached) {
          return cached;
        }
        const parentPath = parentOf(path);
        const parent = parentPath ? this._t(parentPath, cache) : UNDEFINED;
        return cache[path] = parent && parent.ignored ? parent : this._rules.test(path, MODE_IGNORE);
      }
      ignores(path) {
        return this._test(path, this._ignoreCache, convertPath(path)).ignored;
      }
      createFilter() {
        return (path) => !this.ignores(path);
      }
      filter(paths) {
        return makeArray(paths).filter(this.createFilter());
      }
      // @returns {TestResult}
      test(path) {
        return this._test(path, this._testCache, convertPath(path));
      }
    };
    var factory = (options) => new Ignore(options);
    var isPathValid = (path) => checkPath(convertPath(path), path, RETURN_FALSE);
    var setupWindows = () => {
      const makePosix = (str) => /^\\\\\?\\/.test(str) || /["<>|\u0000-\u001F]+/u.test(str) ? str : str.replace(/\\/g, "/");
      checkPath.convert = makePosix;
      const REGEX_TEST_WINDOWS_PATH_ABSOLUTE = /^[a-z]:\//i;
      checkPath.isNotRelative = (path) => REGEX_TEST_WINDOWS_PATH_ABSOLUTE.test(path) || isNotRelative(path);
    };
    if (
      // Detect `process` so that it can run in browsers.
      typeof process !== "undefined" && process.platform === "win32"
    ) {
      setupWindows();
    }
    module.exports = factory;
    factory.default = factory;
    module.exports.isPathValid = isPathValid;
    define(module.exports, /* @__PURE__ */ Symbol.for("setupWindows"), setupWindows);
  }
});

// src/claims/repository.ts
var Repository = class _Repository {
  constructor(git, head, listings, bases) {
    this.git = git;
    this.head = head;
    this.listings = listings;
    this.bases = bases;
    this.snapshots = listings.map(({ snapshot }) => snapshot);
    this.files = new FileIndex(listings.map(({ entries }) => entries));
  }
  git;
  head;
  listings;
  bases;
  snapshots;
  files;
  static async open(git, head, bases = []) {
    const list = async (snapshot) => ({ snapshot, entries: await snapshot.entries() });
    const listings = await Promise.all([head, ...bases].map(list));
    return new _Repository(
      git,
      head,
      uniqueBy(listings, ({ snapshot }) => snapshot.commit),
      listings.slice(1)
    );
  }
  /** The merge base, where there is one. */
  get base() {
    return this.bases[0]?.snapshot;
  }
  /** The first snapshot that has a file, or a file in the folder. */
  holder(path) {
    const file = this.files.firstFileIn(path);
    return this.listings.find(({ entries }) => entries.has(file))?.snapshot ?? this.head;
  }
  /** Whether a file was there before the change. */
  atBase(path) {
    return this.bases[0]?.entries.has(path) ?? false;
  }
  /** Whether the change's commits edit a file. */
  isEdited(path) {
    const [before, after] = [this.bases[0], this.listings[0]].map((listing) => listing?.entries.get(path)?.oid);
    return before !== void 0 && after !== void 0 && before !== after;
  }
  /** Each distinct version of each file, the head's first. */
  async read(paths) {
    const versions = this.listings.map(async (listing) => {
      const answers = await listing.snapshot.read(paths.filter((path) => this.differs(listing, path)));
      return [...answers].map(([path, answer]) => ({ snapshot: listing.snapshot, path, answer }));
    });
    return (await Promise.all(versions)).flat();
  }
  /** The versions that could be read. */
  async texts(paths) {
    return textsOf(await this.read(paths));
  }
  /** Searches the head, and of each base only the files that differ from it. */
  async search(search) {
    const results = await Promise.all(
      this.listings.map(async (listing, index) => {
        const { snapshot, entries } = listing;
        const within = index === 0 ? search.within : (search.within ?? [...entries.keys()]).filter((path) => this.differs(listing, path));
        const result = await snapshot.search({ ...search, within });
        return { ...result, hits: result.hits.map((hit) => ({ ...hit, snapshot })) };
      })
    );
    return {
      hits: results.flatMap(({ hits }) => hits),
      unread: results.flatMap(({ unread }) => unread),
      cut: results.some(({ cut }) => cut)
    };
  }
  /** Whether a listing has a version of the file that no listing before it has. */
  differs(listing, path) {
    const entry = listing.entries.get(path);
    return entry !== void 0 && this.listings.find(({ entries }) => entries.has(path) && entries.get(path)?.oid === entry.oid) === listing;
  }
};
function textsOf(versions) {
  return versions.flatMap(
    ({ snapshot, path, answer }) => answer.outcome === "found" ? [{ snapshot, path, text: answer.value }] : []
  );
}
function unreadReason(versions) {
  for (const { path, answer } of versions) {
    if (answer.outcome === "unavailable") return `${path} could not be read: ${answer.reason}.`;
  }
  return void 0;
}

// src/claims/likeness.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var LIKENESS = ["spelling", "word added or dropped", "word swapped"];
var wordsOfName = (name) => name.match(/[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+/g)?.map((word) => word.toLowerCase()) ?? [];
function likeness(written, real) {
  const [a, b] = [wordsOfName(written), wordsOfName(real)];
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (written === real || short.length === 0 || long.length - short.length > 2) return void 0;
  if (a.join("") === b.join("")) return "spelling";
  let head = 0;
  while (head < short.length && short[head] === long[head]) head++;
  let tail = 0;
  while (head + tail < short.length && short.at(-1 - tail) === long.at(-1 - tail)) tail++;
  if (head + tail === short.length) return head > 0 || short.length > 1 ? "word added or dropped" : void 0;
  if (short.length !== long.length || head + tail !== short.length - 1) return void 0;
  if (isSlip(a[head] ?? "", b[head] ?? "")) return "spelling";
  return head > 0 ? "word swapped" : void 0;
}
function isSlip(a, b) {
  if (Math.min(a.length, b.length) < 4 || /\d/.test(a + b) || a[0] !== b[0] || a.startsWith(b) || b.startsWith(a))
    return false;
  const transposed = (0, import_fastest_levenshtein.distance)(a, b) === 2 && [...a].sort().join() === [...b].sort().join();
  return transposed || (0, import_fastest_levenshtein.distance)(a, b) === 1 && Math.max(a.length, b.length) > 4;
}
function nearest(written, candidates, nameOf = (candidate) => candidate) {
  const ranked = [...candidates].flatMap((name) => {
    const found = likeness(written, nameOf(name));
    return found ? [{ name, likeness: found, rank: LIKENESS.indexOf(found), gap: (0, import_fastest_levenshtein.distance)(written, nameOf(name)) }] : [];
  }).sort((a, b) => a.rank - b.rank || a.gap - b.gap || (a.name < b.name ? -1 : 1));
  const [best, next] = ranked;
  return best && { name: best.name, likeness: best.likeness, sole: next?.rank !== best.rank };
}
function otherNumber(written, candidates, nameOf = (candidate) => candidate) {
  const singular = (name) => name.replace(/ies(?=\b|[A-Z_])/g, "y").replace(/s(?=\b|[A-Z_])/g, "");
  return candidates.find((candidate) => singular(nameOf(candidate)) === singular(written));
}

// src/claims/source-lines.ts
var KEYWORDS = "function\\*?|func(?: \\([^)]*\\))?|fn|def|class|interface|type|struct|enum|trait|const|let|var|val|static|record|protocol|module|namespace|fun";
function linesWith(lines, name) {
  const word = new RegExp(`(?<![\\w$])${escapeRegExp(name)}(?![\\w$])`);
  const places = lines.flatMap((text, index) => text.includes(name) && word.test(text) ? [index + 1] : []);
  const declared = places.filter((place) => declaredNames(lines[place - 1] ?? "").includes(name));
  return unique([...declared, ...places]);
}
var DECLARATION = new RegExp(
  `\\b(?:${KEYWORDS})\\s+([A-Za-z_$][\\w$]*)|^[\\s+]*(?:[a-z]+ ){0,3}["']?([A-Za-z_$][\\w$]*)["']?\\??\\s*(?::|=(?!=)|\\(.*\\{\\s*$)`,
  "g"
);
function declaredNames(line) {
  return [...line.slice(0, 500).matchAll(DECLARATION)].map((match) => match[1] ?? match[2] ?? "");
}

// src/claims/symbols/lookup.ts
var PROSE_ENDINGS = [".md", ".mdx", ".mdc", ".markdown", ".rst", ".txt", ".adoc"];
var SKIPPED_ENDINGS = [...PROSE_ENDINGS, ".map", ".svg", ".lock", "-lock.json", "-lock.yaml", ".jsonl", ".log"];
var BUILT = /(^|\/)(dist|build|vendor|node_modules|assets|static)\/|\.min\./;
var SHORTEST_STEM = 6;
var isCode = (path) => CODE_EXTENSIONS.has(extensionOf(path));
async function searchCode(repository, exact, widened) {
  const wide = await repository.search({
    terms: unique([...exact, ...widened.flatMap(nearMissTerms)]),
    mode: "prefix",
    skipEndings: SKIPPED_ENDINGS,
    bounded: true
  });
  const { hits, unread } = wide.cut ? await searchWords(repository, unique([...exact, ...widened.flatMap(variants)])) : wide;
  return {
    places: groupBy(hits, ({ match }) => match),
    unread: unread.filter((path) => isCode(path) && !BUILT.test(path) && !path.endsWith(".html"))
  };
}
async function searchWords(repository, terms) {
  const result = await repository.search({ terms, skipEndings: SKIPPED_ENDINGS, bounded: true });
  if (!result.cut) return result;
  const seen = new Set(result.hits.map(({ match }) => match));
  const rest = await searchWords(
    repository,
    terms.filter((term) => !seen.has(term))
  );
  return { hits: [...result.hits, ...rest.hits], unread: rest.unread };
}
function splitLastWord(name) {
  const start = name.search(/(?:(?<=_)[A-Za-z\d]+|[A-Z]+[a-z\d]*)$/);
  return start < 3 ? void 0 : { head: name.slice(0, start).replace(/_+$/, ""), last: name.slice(start) };
}
function nearMissTerms(name) {
  const { head, last } = splitLastWord(name) ?? {};
  if (!head || !last) return [];
  const start = wordsOfName(head).length > 1 ? head : name.slice(0, name.length - last.length + 1);
  return [start, `${head.slice(0, SHORTEST_STEM)}*${last}`];
}
function variants(name) {
  const head = splitLastWord(name)?.head ?? "";
  return [...wordsOfName(head).length > 1 ? [head] : [], name.endsWith("s") ? name.slice(0, -1) : `${name}s`];
}
function likeliest(name, places) {
  const key = name.toLowerCase().replaceAll("_", "");
  const rank = ({ path }) => (isCode(path) ? 0 : 4) + (/test|spec|mock/i.test(path) || BUILT.test(path) ? 2 : 0) + (path.toLowerCase().replace(/[-_]/g, "").includes(`${key}.`) ? 0 : 1);
  return places.reduce((best, next) => best && rank(best) <= rank(next) ? best : next, void 0);
}
function sighting({ snapshot, path, text }, name) {
  if (!text.includes(name)) return void 0;
  const lines = text.split("\n");
  const [startLine] = linesWith(lines, name);
  return startLine === void 0 ? void 0 : fileReceipt(snapshot, path, { startLine, text: lines[startLine - 1]?.slice(0, 1e3) });
}

// src/sweep/file-kinds.ts
var isTestPath = (path) => /(^|\/)(tests?|__tests__|e2e)\/|(^|[/._-])(test|spec)s?[._-][^/]*$|Tests?\.\w+$/.test(path) && isCode(path);
var isTestData = (path) => /(^|\/)_*(fixtures?|testdata|mocks?|snapshots)_*\//i.test(path);
var isBuilt = (path) => /(^|\/)(dist|vendor|node_modules)\/|\.min\./.test(path);
var isSource = (path) => isCode(path) && !isBuilt(path);

// src/sweep/wording.ts
var ORDERS = ["new", "create", "add", "delete", "move"];
var REMOVALS = ["delete", "move", "absent"];
var AT_RUN_TIME = /^(?:(?:auto-)?generat|emit|sav|stor|persist|record|captur|produc|output|artifact|accept|provid|expos|initiali[sz]|commit|build|gain|grow|becom|named|called)/i;
var OWN_OBJECT = /^\s*(?:$|[^\p{Script=Latin}\s§的中里の의]|(?:and|with|that|which|to|for|in|as|at|under|from|containing|covering|using|implementing|exporting|entirely|completely|file|module|script|folder|directory|function|method|class|type|struct|interface|helper|constant|component|hook|enum)\b)/iu;
var NOT_OURS = /^\s*(?:as|to) (?:an? |the )?(?:\w+ )?(?:dependenc|librar|submodule)/i;
var REMOVED_FILES = new RegExp("^(?:\\P{L}|files?\\b|to\\b|be\\b)*(?:delet|remov|\u5220\u9664|\u524A\u9664)\\p{Script=Latin}*(?:\\P{L}|(?:the|these|old|unused|files?)\\b|\u7684|\u6587\u4EF6)*$", "iu");
var SET_ASIDE = /~~|\b(?:skipped|deferred|postponed|cancell?ed|descoped|obsolete|superseded|kept|retained|left in place|not (?:needed|required|done|implemented|created)|no longer needed|won't (?:do|fix)|n\/a|instead|if (?:needed|necessary|required|applicable|desired)|as needed)\b|[(（](?:(?:if|or)\b|[或若如])|[([]optional\b|\boptional(?:ly\b|[):])|\[[ x]\]\\?\*(?!\*)|\[[-~]\]|如果需要|如需|可选|保留|任意/i;
function wordingOf(plan, { line, subject }) {
  const [block] = blocksIn(plan, { line, endLine: line });
  if (!block) return void 0;
  const lineStart = block.text.split("\n", line - block.line).reduce((sum, text) => sum + text.length + 1, 0);
  const start = block.text.indexOf(subject, lineStart);
  return start < 0 ? void 0 : { block, start, ...sentenceAround(block, start, start + subject.length) };
}
function asWritten(mention, { block, start }) {
  if (!block.ticked || mention.intent !== "possible") return mention;
  const named = mention.kind === "path" ? "path" : "name";
  return { ...mention, ...intentAt({ ...block, ticked: false }, start, start + mention.subject.length, named) };
}
function isSetAside(plan, { block }) {
  const texts = [...plan.lines.slice(block.line - 1, block.endLine), ...block.leads, ...block.headings.slice(1)];
  return readAside(block) !== void 0 || block.kind !== "code" && texts.some((text) => SET_ASIDE.test(text));
}
function isOrder({ before, after }) {
  const hedged = before.cues.some(({ role }) => role === "hedge" || role === "absent") || after.cues.some(({ role, start }) => role === "hedge" && wordCount(after.text.slice(0, start)) === 0);
  if (hedged || NOT_OURS.test(after.text) || !OWN_OBJECT.test(after.text) || /\([^)]*$/.test(before.text)) return false;
  const verbs = before.cues.filter(({ role }) => ORDERS.includes(role));
  const [verb] = verbs;
  if (!verb) return true;
  const opening = before.text.slice(0, verb.start).replace(/^[^:：]{0,30}[:：]|\[[^\]]*\]|\b[A-Z]{1,2}\d+\w?/g, "");
  const describes = verbs.some(({ word }) => AT_RUN_TIME.test(word) || /^[a-z]+(?:s|ing)$/i.test(word));
  return !describes && wordCount(opening.replace(/\b(?:then|also|first|finally|next|we|i|will|an?)\b/gi, "")) === 0;
}
function isOrderedHome({ before, after }) {
  const [verb, ...rest] = before.cues.filter(({ role }) => role !== "with");
  const direct = /^(?:create|write|implement)$/i.test(verb?.word ?? "") && rest.length === 1;
  return direct && /\b(?:in|at)\s+$/.test(before.text) && isOrder({ before, after });
}
var ordersTests = ({ before, after }) => /^\W*tests?(?: files?)?\s*[:：]\s*$/i.test(before.text) || /\badd\b.*\btests?\b.*\b(?:in|to)\s+$/i.test(before.text) && isOrder({ before, after });
var isRenamed = ({ before }) => /\brename(?: the)?(?: \w+)?(?<! to)\s+$/i.test(before.text);
function removesItself({ kind }, { block, before, after }) {
  const hasVerb = [...before.cues, ...after.cues].some(({ role }) => REMOVALS.includes(role));
  const labels = [...block.leads, ...block.headings.slice(-2)];
  const isListed = kind === "path" && block.kind === "prose" && !hasVerb && !/^\s*(?:→|[-=]>)/.test(after.text);
  if (isListed && !labels.some((label) => REMOVED_FILES.test(label))) return false;
  const [, next = ""] = /^(?:[\s,§]|and\b)*(\w*)/.exec(after.text) ?? [];
  if (/^(?:import|reference|call|usage|use)s?$/i.test(next)) return false;
  if (new RegExp("^\\s*(?!\u6587\u4EF6|\u76EE\u5F55|\u51FD\u6570|\u65B9\u6CD5|\u7EC4\u4EF6|\u6A21\u5757|\u811A\u672C|[\u7C7B\u548C\u53CA\u4E0E\u5230\u4E3A\u81F3])\\p{Script=Han}", "u").test(after.text)) return false;
  const within = next === "from" || before.cues.some(({ role }) => role === "from" || role === "in");
  return kind !== "path" || !(within || /\b(?:copy|cp)\b/i.test(before.text));
}

// src/sweep/commitments.ts
var ofPath = (commitment) => commitment.mention.kind === "path";
var ofSymbol = (commitment) => commitment.mention.kind === "symbol";
var isFinished = (commitment) => commitment.done !== void 0;
var targetOf = (mention) => mention.kind === "path" ? bare(mention.path) : mention.name;
var commitmentKey = ({ mention, action }) => `${action} ${targetOf(mention)}`;
var commitmentsOf = memoizeWeakly((plan) => read(plan, plan.mentions));
function read(plan, mentions) {
  const finished = new FinishedWork(plan);
  const all = mentions.flatMap((mention) => {
    const wording = mayPromise(mention) && wordingOf(plan, mention);
    const promise = wording && promiseIn(asWritten(mention, wording), wording);
    return promise && !isSetAside(plan, wording) ? [{ ...promise, wording, done: finished.at(mention.line) }] : [];
  });
  const rank = ({ plain, done }) => Number(!done) * 4 + Number(!plain) * 2 + Number(done?.boxOpen === true);
  return uniqueBy(
    all.sort((a, b) => rank(a) - rank(b)),
    commitmentKey
  ).sort((a, b) => a.mention.line - b.mention.line);
}
var mayPromise = (mention) => mention.kind === "path" || mention.kind === "symbol" && mention.intent !== "passing";
function promiseIn(mention, wording) {
  const path = mention.kind === "path" ? mention : void 0;
  const leaves = path ? path.movedTo !== void 0 : mention.intent === "modify" && isRenamed(wording);
  const action = leaves ? "delete" : mention.intent;
  const placed = path?.path.includes("/") === true;
  const plain = mention.firm && isOrder(wording);
  if (action === "create" && path && !placed && !isCode(path.path) && /\bwrite\b/i.test(wording.before.text))
    return { mention, action, plain: false };
  if (action === "create") return { mention, action, plain: plain || placed && isOrderedHome(wording) };
  if (action === "delete")
    return path?.ranges.length || !removesItself(mention, wording) ? void 0 : { mention, action, plain };
  if (path && placed && isTestPath(path.path) && action !== "possible" && ordersTests(wording))
    return { mention, action: "modify", plain: true };
  return path && action === "modify" ? { mention, action, plain: mention.firm } : void 0;
}
function removalsIn(plan) {
  const ticked = plan.tasks.some(({ done }) => done);
  const mayLeave = (mention) => mention.intent === "delete" || ticked && mention.intent === "possible" || (mention.kind === "path" ? mention.movedTo !== void 0 : mention.intent === "modify");
  return read(plan, plan.mentions.filter(mayLeave)).filter(
    ({ action, mention }) => action === "delete" && (mention.firm || mention.kind === "path" && mention.movedTo)
  );
}
function finishedCommitments(plan) {
  const all = commitmentsOf(plan);
  const keys = new Set(all.map(commitmentKey));
  const undone = (commitment) => commitment.action !== "modify" && keys.has(commitmentKey({ ...commitment, action: commitment.action === "create" ? "delete" : "create" }));
  const finished = all.filter(isFinished).filter((commitment) => !undone(commitment));
  const spelt = finished.filter(ofPath).filter(({ plain }) => plain);
  const isShortened = ({ mention, action }) => spelt.some((other) => other.action === action && targetOf(other.mention).endsWith(`/${targetOf(mention)}`));
  return finished.filter((commitment) => targetOf(commitment.mention).includes("/") || !isShortened(commitment));
}

// src/claims/paths/planned.ts
var pathMentions = (plan) => plan.mentions.filter((mention) => mention.kind === "path");
var PlannedPaths = class {
  constructor(plans, files) {
    this.files = files;
    const planned = plans.flatMap(pathMentions).filter(({ intent }) => intent === "create" || intent === "none");
    this.byStem = groupBy(planned, ({ path }) => stemOf(baseName(bare(path))));
    for (const mention of planned) {
      for (let folder = folderOf(bare(mention.path)); folder !== ""; folder = folderOf(folder)) {
        for (const tail of tailsOf(folder)) this.parents.set(tail, mention);
      }
    }
  }
  files;
  byStem;
  parents = /* @__PURE__ */ new Map();
  /** The mentions that make this path, something in it, or a new folder around it. */
  makers(written) {
    const path = bare(written);
    const parent = this.parents.get(path);
    const makers = [...this.namesakes(path), ...parent ? [parent] : []];
    for (let folder = folderOf(path); folder !== "" && this.files.endingWith(folder).length === 0; folder = folderOf(folder)) {
      const neighbour = this.parents.get(folder);
      makers.push(...this.namesakes(folder), ...neighbour ? [{ ...neighbour, firm: false }] : []);
    }
    return makers;
  }
  namesakes(path) {
    const loose = (text) => text.replace(/\.[cm]?[jt]sx?$/, "");
    return (this.byStem.get(stemOf(baseName(path))) ?? []).filter((mention) => {
      const [made, wanted] = [loose(bare(mention.path)), loose(path)];
      if (endsWithPath(made, wanted)) return true;
      return baseName(made) === baseName(wanted) && this.files.named(baseName(path)).length === 0;
    });
  }
};
var tailsOf = (path) => path.split("/").map((_, index, segments) => segments.slice(index).join("/"));

// src/claims/paths/excuses.ts
var import_ignore = __toESM(require_ignore(), 1);
async function untrackedTest(repository) {
  const rules = (await repository.texts(repository.files.named(".gitignore"))).map(({ path, text }) => ({
    folder: folderOf(path),
    matcher: (0, import_ignore.default)({ allowRelativePaths: true }).add(text)
  }));
  return (path) => {
    if (path.split("/").some((segment) => GENERATED_FOLDERS.has(segment) && repository.files.named(segment).length === 0))
      return true;
    return rules.some(({ folder, matcher }) => {
      const inside = folder === "" ? path : path.startsWith(`${folder}/`) && path.slice(folder.length + 1);
      const relative = inside || !matcher.ignores("unlikely-name") && !repository.files.has(path.split("/")[0] ?? "") && path;
      if (!relative) return false;
      const outruled = repository.files.has(folderOf(path)) && relative.includes("/") && matcher.ignores(`${folderOf(relative)}/`);
      return !outruled && (matcher.ignores(relative) || !/\.\w+$/.test(relative) && matcher.ignores(`${relative}/`));
    });
  };
}
function opaqueParent({ files }, path) {
  for (let folder = folderOf(path); folder !== ""; folder = folderOf(folder)) {
    const found = files.endingWith(folder).find((candidate) => files.isOpaque(candidate));
    if (found) return found;
  }
  return void 0;
}

// src/sources/changes.ts
var KEPT_BY_RENAME = 0.5;
async function findOrigins(base, head, paths, gone) {
  const before = await base.entries();
  const added = paths.filter((path) => !before.has(path));
  const [old, fresh] = added.length > 0 && gone.length > 0 ? await Promise.all([lineSets(base, gone), lineSets(head, added)]) : [];
  return paths.map((path) => {
    if (before.has(path)) return { path, from: path };
    const lines = fresh?.get(path) ?? /* @__PURE__ */ new Set();
    const share = (other) => [...lines].filter((line) => other.has(line)).length / Math.max(lines.size, other.size, 1);
    const [best] = [...old ?? []].map(([from, other]) => ({ from, kept: share(other) })).sort((a, b) => b.kept - a.kept);
    return { path, from: best && best.kept >= KEPT_BY_RENAME ? best.from : void 0 };
  });
}
async function lineSets(snapshot, paths) {
  const linesOf = (text = "") => new Set(
    text.split("\n").map((line) => line.replace(/\[[ xX]\]/, "").trim()).filter(Boolean)
  );
  return new Map([...await snapshot.read(paths)].map(([path, answer]) => [path, linesOf(foundValue(answer))]));
}
async function differing(base, head, paths) {
  const [before, after] = await Promise.all([base.entries(), head.entries()]);
  const suspects = paths.filter(
    (path) => before.has(path) !== after.has(path) || before.get(path)?.oid !== after.get(path)?.oid
  );
  const unsure = suspects.filter((path) => before.has(path) && after.has(path) && after.get(path)?.oid === void 0);
  const [old, fresh] = await Promise.all([base.read(unsure), head.read(unsure)]);
  return suspects.filter(
    (path) => foundValue(old.get(path)) === void 0 || foundValue(old.get(path)) !== foundValue(fresh.get(path))
  );
}

// src/claims/symbols/planned.ts
var symbolMentions = (plan) => plan.mentions.filter((mention) => mention.kind === "symbol");
function plannedSymbols(plan, siblings = []) {
  const earlier = siblings.flatMap(makersIn).map((maker) => ({ ...maker, line: 0 }));
  const byName = groupBy([...makersIn(plan), ...earlier], ({ name }) => spelling(name));
  return (name) => byName.get(spelling(name)) ?? [];
}
var spelling = (name) => name.toLowerCase().replace(/[_-]/g, "");
function makersIn(plan) {
  const said = symbolMentions(plan).filter(({ intent }) => intent === "create" || intent === "none");
  const quotes = new Set(plan.mentions.flatMap(({ kind, line }) => kind === "quote" ? [line] : []));
  const shown = plan.blocks.filter(
    (block) => block.kind === "code" && ![...quotes].some((line) => block.line <= line && line <= block.endLine && block.fence?.language !== "diff")
  ).flatMap(
    (block) => block.text.split("\n").flatMap(
      (text, offset) => declaredNames(text).map(
        (name) => ({ name, intent: "create", firm: false, line: block.line + offset })
      )
    )
  );
  const files = plan.mentions.flatMap(
    (mention) => mention.kind === "path" && mention.intent === "create" ? [{ ...mention, name: mention.path.replace(/^.*\/(?=.)|[./].*$/g, "") }] : []
  );
  return [...said, ...shown, ...files];
}

export {
  Repository,
  textsOf,
  unreadReason,
  wordsOfName,
  nearest,
  otherNumber,
  linesWith,
  declaredNames,
  PROSE_ENDINGS,
  isCode,
  searchCode,
  likeliest,
  sighting,
  isTestPath,
  isTestData,
  isBuilt,
  isSource,
  wordingOf,
  isSetAside,
  isOrder,
  ordersTests,
  removesItself,
  ofPath,
  ofSymbol,
  commitmentKey,
  commitmentsOf,
  removalsIn,
  finishedCommitments,
  pathMentions,
  PlannedPaths,
  untrackedTest,
  opaqueParent,
  symbolMentions,
  plannedSymbols,
  spelling,
  findOrigins,
  differing
};
