import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  absent,
  found,
  foundValue
} from "./chunk-MYJVC2GF.js";
import {
  COMPANIONS,
  DEFAULT_SETTINGS,
  NEVER_PLANS,
  SETTINGS_PATH,
  SETTINGS_PATHS,
  familyOf,
  globMatcher
} from "./chunk-SSTERU4M.js";
import {
  createFinding,
  distinctFindings,
  withSeverity,
  worstFirst
} from "./chunk-AGIJBQRT.js";
import {
  concludePlan,
  concludeReport
} from "./chunk-OFFTMLKJ.js";
import {
  CODE_EXTENSIONS,
  GENERATED_FOLDERS,
  blocksIn,
  createMatcher,
  extensionOf,
  fold,
  intentAt,
  isFileName,
  lineAt,
  presupposes,
  readAside,
  readPlan,
  sectionText,
  sentenceAround,
  wordCount
} from "./chunk-YVLHATFI.js";
import {
  count,
  escapeRegExp,
  nearestWord,
  require_mod,
  shorten
} from "./chunk-BCWLHWTA.js";
import {
  groupBy,
  memoize,
  memoizeWeakly,
  once,
  unique,
  uniqueBy
} from "./chunk-7TCKWRIR.js";
import {
  CouldNotRun
} from "./chunk-HDT3ERCX.js";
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
    var scanBracket = (pattern2, start) => {
      const { length } = pattern2;
      let index = start + 1;
      let negated = EMPTY;
      const lead = pattern2[index];
      if (lead === "!" || lead === "^") {
        negated = "^";
        index++;
      }
      let body = EMPTY;
      let prev = EMPTY;
      for (; ; ) {
        const char = pattern2[index];
        if (char === UNDEFINED) {
          return null;
        }
        if (char === ESCAPE) {
          const escaped = pattern2[++index];
          body += escapeMember(escaped);
          prev = escaped;
        } else if (char === "-" && prev && index + 1 < length && pattern2[index + 1] !== "]") {
          index++;
          let to = pattern2[index];
          if (to === ESCAPE) {
            to = pattern2[index += 1];
          }
          if (prev <= to) {
            body += `-${escapeMember(to)}`;
          }
          prev = EMPTY;
        } else if (char === "[" && pattern2[index + 1] === ":") {
          const nameStart = index + 2;
          let end = nameStart;
          while (end < length && pattern2[end] !== "]") {
            end++;
          }
          if (end === length) {
            return null;
          }
          if (end > nameStart && pattern2[end - 1] === ":") {
            const name = pattern2.slice(nameStart, end - 1);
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
        if (pattern2[index] === "]") {
          return {
            end: index,
            source: classSource(negated, body)
          };
        }
      }
    };
    var NEVER_MATCH = "[]";
    var PLACEHOLDER5 = "\0";
    var REGEX_RESTORE_PLACEHOLDER = new RegExp(
      `${PLACEHOLDER5}(\\d+)${PLACEHOLDER5}`,
      "g"
    );
    var TRAILING_WILDCARD = "\uE000";
    var TRAILING_DOUBLESTAR = "\uE001";
    var isReserved = (char) => char === PLACEHOLDER5 || char === TRAILING_WILDCARD || char === TRAILING_DOUBLESTAR;
    var extractBrackets = (pattern2) => {
      const sources = [];
      const hold = (source) => `${PLACEHOLDER5}${sources.push(source) - 1}${PLACEHOLDER5}`;
      const { length } = pattern2;
      let out = EMPTY;
      let index = 0;
      while (index < length) {
        const char = pattern2[index];
        if (char === ESCAPE) {
          const escaped = pattern2[index + 1];
          if (escaped === SLASH && index + 2 === length) {
            out += hold(NEVER_MATCH);
          } else if (escaped === "*" || escaped === "[" || escaped === SPACE) {
            out += pattern2.slice(index, index + 2);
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
          const scanned = scanBracket(pattern2, index);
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
        (source, pattern2) => {
          if (!source || source[0] === "^" || source[0] === "(") {
            return source;
          }
          const anchor = !REGEX_INNER_SLASH.test(pattern2) ? "(?:^|\\/)" : "^";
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
    var makeRegexPrefix = (pattern2) => {
      if (REGEX_ANCHORED_GLOBSTAR.test(pattern2)) {
        pattern2 = "**";
      }
      const { source, sources } = extractBrackets(pattern2);
      const replaced = REPLACERS.reduce(
        // A pass whose matcher finds nothing hands back the very string it was
        //   given, so asking first costs a search and saves a rewrite. Ten of the
        //   fifteen passes never fire for a typical .gitignore line, and between
        //   them they were 45% of this chain.
        (prev, [matcher, replacer, required]) => {
          if (matcher === DIRECT) {
            return replacer(prev, pattern2);
          }
          if (required !== UNDEFINED && prev.indexOf(required) < 0) {
            return prev;
          }
          return matcher.test(prev) ? prev.replace(matcher, replacer.bind(pattern2)) : prev;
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
    var checkPattern = (pattern2) => pattern2 && isString(pattern2);
    var splitPattern = (pattern2) => (pattern2[pattern2.length - 1] === "\r" ? pattern2.slice(0, -1) : pattern2).split(REGEX_SPLITALL_CRLF).filter(Boolean);
    var IgnoreRule = class {
      constructor(pattern2, mark, body, ignoreCase, negative, prefix) {
        this.pattern = pattern2;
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
        const regex2 = this.ignoreCase ? new RegExp(str, "i") : new RegExp(str);
        return define(this, key, regex2);
      }
    };
    var hasTrailingBackslash = (str) => {
      let count2 = 0;
      while (str[str.length - count2 - 1] === ESCAPE) {
        count2++;
      }
      return count2 % 2 === 1;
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
    var createRule = (pattern2, mark, ignoreCase, stripLineEnd, stripBOM) => {
      let body = stripBOM && pattern2[0] === BOM ? pattern2.slice(1) : pattern2;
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
        pattern2,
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
      _add(pattern2, index) {
        if (pattern2 && pattern2[KEY_IGNORE]) {
          this._rules = this._rules.concat(pattern2._rules._rules);
          this._basenameCount += pattern2._rules._basenameCount;
          this._added = true;
          return;
        }
        const isStr = isString(pattern2);
        const raw = isStr ? pattern2 : pattern2.pattern;
        const rule2 = checkPattern(raw) && createRule(
          raw,
          isStr ? UNDEFINED : pattern2.mark,
          this._ignoreCase,
          !this._split,
          this._stripBOM && !index
        );
        if (rule2) {
          this._added = true;
          this._rules.push(rule2);
          if (matchesBasename(rule2.body)) {
            this._basenameCount++;
          }
        }
      }
      // @param {Array<string> | string | Ignore} pattern
      add(pattern2) {
        this._added = false;
        this._split = isString(pattern2);
        this._stripBOM = !this._split || pattern2[0] === BOM;
        makeArray(
          this._split ? splitPattern(pattern2) : pattern2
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
          const rule2 = rules[index];
          if (rule2.checkRegex.test(path)) {
            ignored = !rule2.negative;
            unignored = rule2.negative;
            matchedRule = rule2.negative ? UNDEFINED : rule2;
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
          const rule2 = rules[index];
          if (rule2[mode].test(
            shortcut && rule2._basenameOnly ? basename : path
          )) {
            const { negative } = rule2;
            const ret = {
              ignored: !negative,
              unignored: negative
            };
            if (!negative) {
              ret.rule = rule2;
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
      add(pattern2) {
        if (this._rules.add(pattern2)) {
          this._initCache();
        }
        return this;
      }
      // legacy
      addPattern(pattern2) {
        return this.add(pattern2);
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

// src/sources/http/allowed-hosts.ts
var DEFAULT_PORTS = { "http:": "80", "https:": "443" };
function isAllowedHost({ hostname, port, protocol }, allowHosts) {
  const names = [hostname, `${hostname}:${port || DEFAULT_PORTS[protocol]}`];
  return allowHosts.some((host) => names.includes(host.toLowerCase()));
}

// src/core/receipt.ts
var EXCERPT_LENGTH = 200;
var revisionName = ({ commit }) => commit?.slice(0, 7) ?? "the work tree";
var excerptOf = (text) => shorten(text.replace(/\s+/g, " ").trim(), EXCERPT_LENGTH);
function fileReceipt(revision, path, { startLine, endLine, text } = {}) {
  const range = endLine === void 0 || endLine === startLine ? startLine : `${startLine}-${endLine}`;
  return {
    locator: `${path}${range === void 0 ? "" : `:${range}`} at ${revisionName(revision)}`,
    excerpt: text === void 0 ? void 0 : excerptOf(text),
    path,
    commit: revision.commit,
    startLine,
    endLine
  };
}
function lineReceipt({ snapshot, path, text }, holds) {
  const lines = text.split("\n");
  const index = lines.findIndex(holds);
  return fileReceipt(snapshot, path, index < 0 ? {} : { startLine: index + 1, text: lines[index] });
}
var planReceipt = ({ path, lines }, line) => ({
  locator: `${path}:${line}`,
  excerpt: excerptOf(lines[line - 1] ?? "")
});
function searchReceipt(scope, revisions, result) {
  return { locator: `searched ${scope} at ${revisions.map(revisionName).join(" and ")}`, excerpt: result };
}

// src/sources/lookup.ts
var notAsked = (locator, reason) => ({
  outcome: "unavailable",
  reason,
  receipt: { locator, excerpt: `Not fetched: ${reason}.` }
});
var inconclusive = ({ receipt }, reason) => ({
  outcome: "unavailable",
  reason,
  receipt
});
var foundIn = ({ receipt }, value, excerpt) => ({
  ...found(value),
  receipt: { ...receipt, excerpt: excerptOf(excerpt) }
});

// src/sources/outside.ts
var MAX_LOOKUPS = 200;
function createOutside(options) {
  const { offline, allowHosts, github, progress } = options;
  const askedBy = /* @__PURE__ */ new WeakMap();
  const tally = { started: 0, finished: 0 };
  let live;
  async function lookUp(plan, what, ask) {
    if (offline) return { ...notAsked(what, "the run is offline"), offline };
    const asked = askedBy.get(plan) ?? /* @__PURE__ */ new Set();
    if (asked.size === MAX_LOOKUPS && !asked.has(what)) {
      return notAsked(what, `the plan needs more than ${MAX_LOOKUPS} look-ups`);
    }
    askedBy.set(plan, asked.add(what));
    live ??= import("./live-sources-PTZDOAZR.js").then((module) => module.openSources(options));
    tally.started++;
    const lookup = await ask(await live);
    progress(`Fetching receipts: ${++tally.finished} of ${tally.started}`);
    return lookup;
  }
  return {
    offline,
    github: { serverUrl: github.serverUrl, repository: github.repository },
    allows: (url) => isAllowedHost(url, allowHosts),
    forPlan: (plan) => ({
      page: async (url) => /^https?:/i.test(url) && URL.canParse(url) ? lookUp(plan, url.replace(/#.*/s, ""), (sources) => sources.page(url)) : notAsked(url, "it is not an http or https address"),
      package: (registry, name, wanted) => lookUp(plan, `${name} on ${registry}`, (sources) => sources.package(registry, name, wanted)),
      paper: (catalogue, id) => lookUp(plan, `${catalogue}:${id}`, (sources) => sources.paper(catalogue, id)),
      github: (target) => lookUp(plan, nameOf(target), (sources) => sources.github(target))
    }),
    // A connection that could not be made has been reported to whoever asked for it.
    close: async () => (await live?.catch(() => void 0))?.close()
  };
}
function nameOf(target) {
  if (target.type === "issue") return `${target.repository}#${target.number}`;
  if (target.type === "revision") return `${target.repository}@${target.revision}`;
  return target.type === "file" ? `${target.repository}/blob/${target.location}` : target.repository;
}

// src/gate/services.ts
async function withServices(operator, options, run) {
  const { repository, published, modelWithheld, progress = () => {
  }, now = /* @__PURE__ */ new Date() } = options;
  const outside = createOutside({ ...operator, github: { ...operator.github, repository, published }, progress });
  try {
    return await run({
      outside,
      model: operator.model && { ...operator.model, withheld: modelWithheld },
      readPlan: options.readPlan ?? (async (path, text) => readPlan(path, text)),
      progress,
      now
    });
  } finally {
    await outside.close();
  }
}

// src/gate/review.ts
import { setImmediate as setImmediate2 } from "node:timers/promises";

// src/claims/paths/file-index.ts
var baseName = (path) => path.slice(path.lastIndexOf("/") + 1);
var folderOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf("/")));
var stemOf = (name) => /^\.?[^.]*/.exec(name)?.[0] ?? name;
var endsWithPath = (path, tail) => path === tail || path.endsWith(`/${tail}`);
var FileIndex = class {
  entries = /* @__PURE__ */ new Map();
  /** Each folder, with one file that lies in it. */
  folders = /* @__PURE__ */ new Map();
  byName = once(
    () => groupBy([...this.entries.keys(), ...this.folders.keys()], (path) => baseName(path).normalize("NFC"))
  );
  byFolder = once(() => groupBy([...this.entries.keys(), ...this.folders.keys()], folderOf));
  extensions = once(() => new Set([...this.names()].map(extensionOf)));
  constructor(listings) {
    for (const listing of listings) {
      for (const [path, entry] of listing) {
        if (this.entries.has(path)) continue;
        this.entries.set(path, entry);
        for (let folder = folderOf(path); folder !== "" && !this.folders.has(folder); folder = folderOf(folder)) {
          this.folders.set(folder, path);
        }
      }
    }
  }
  get size() {
    return this.entries.size;
  }
  isFile(path) {
    return this.entries.has(path);
  }
  has(path) {
    return this.entries.has(path) || this.folders.has(path);
  }
  /** A submodule or a link, whose content is not in the listing. */
  isOpaque(path) {
    return (this.entries.get(path)?.type ?? "file") !== "file";
  }
  firstFileIn(path) {
    return this.entries.has(path) ? path : this.folders.get(path) ?? path;
  }
  /** The distinct last segments of all paths. */
  names() {
    return this.byName().keys();
  }
  named(name) {
    return this.byName().get(name) ?? [];
  }
  hasExtension(extension) {
    return this.extensions().has(extension);
  }
  /** The files whose name matches. */
  matching(pattern2) {
    return [...this.names()].flatMap((name) => pattern2.test(name) ? this.named(name) : []).filter((path) => this.isFile(path));
  }
  /** What lies directly in each folder whose path ends with these segments. */
  inFolder(tail) {
    return this.endingWith(tail).flatMap((folder) => this.byFolder().get(folder) ?? []);
  }
  /** Files and folders whose path ends with these segments. */
  endingWith(tail) {
    return this.named(baseName(tail)).filter((path) => endsWithPath(path.normalize("NFC"), tail));
  }
};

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
        const within2 = index === 0 ? search.within : (search.within ?? [...entries.keys()]).filter((path) => this.differs(listing, path));
        const result = await snapshot.search({ ...search, within: within2 });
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

// dimensions.json
var dimensions_default = {
  version: 1,
  convergence: {
    dry_rounds_required: 2,
    max_rounds: 5,
    stagnation_threshold: 2,
    dimension_inflation_threshold: 3
  },
  dimensions: [
    {
      id: "correctness",
      category: "core",
      trigger: "always",
      question: "Does what the plan says about the repository match the repository?"
    },
    {
      id: "completeness",
      category: "core",
      trigger: "always",
      question: "Is any step, file, caller or test missing that the goal needs, or that finished work dropped without saying so?"
    },
    {
      id: "consistency",
      category: "core",
      trigger: "always",
      question: "Do any two parts of the plan contradict each other, or its status?"
    },
    {
      id: "clarity",
      category: "core",
      trigger: "always",
      question: "Can any step be read in two ways that would lead to different code?"
    },
    {
      id: "feasibility",
      category: "core",
      trigger: "always",
      question: "Can each step be carried out, in the order given, with what the repository has?"
    },
    {
      id: "testability",
      category: "core",
      trigger: "always",
      question: "Does each phase say how to tell that it is complete?"
    },
    {
      id: "traceability",
      category: "cross-cutting",
      trigger: "always",
      question: "Does each phase serve a stated goal, and is each goal served by a phase?"
    },
    {
      id: "maintainability",
      category: "cross-cutting",
      trigger: "always",
      question: "Could a stranger act on the plan, with no access to its author or the author's machine?"
    },
    {
      id: "actionability",
      category: "cross-cutting",
      trigger: "always",
      question: "Can the work start with no more research, and no decision left open?"
    },
    {
      id: "citation-quality",
      category: "cross-cutting",
      trigger: "always",
      question: "Does each outside claim that the plan rests on cite a source that supports it?"
    },
    {
      id: "security-impact",
      category: "domain",
      trigger: [
        "auth",
        "authenticat*",
        "authoriz*",
        "authoris*",
        "oauth",
        "login",
        "password(s)",
        "secret(s)",
        "credential(s)",
        "api key(s)",
        "access token(s)",
        "jwt",
        "permission(s)",
        "encrypt*",
        "user input",
        "untrusted",
        "csrf",
        "xss",
        "\u8BA4\u8BC1",
        "\u5BC6\u7801",
        "\u9274\u6743",
        "\u8A8D\u8A3C",
        "\uC778\uC99D"
      ],
      question: "Does the plan say how it protects the authentication, secrets or untrusted input that it touches?"
    },
    {
      id: "performance-impact",
      category: "domain",
      trigger: [
        "query",
        "queries",
        "sql",
        "rendering",
        "re-render(s)",
        "cache",
        "caching",
        "pagination",
        "batch",
        "bulk",
        "throughput",
        "data processing",
        "\u67E5\u8BE2",
        "\u7F13\u5B58",
        "\u6E32\u67D3",
        "\u30AF\u30A8\u30EA",
        "\uCFFC\uB9AC"
      ],
      question: "Does the plan say what its queries, rendering or data processing cost as the data grows?"
    },
    {
      id: "mobile-scope",
      category: "domain",
      trigger: [
        "ui",
        "ux",
        "button(s)",
        "modal(s)",
        "dialog(s)",
        "css",
        "responsive",
        "screen(s)",
        "sidebar",
        "viewport",
        "dropdown(s)",
        "\u9875\u9762",
        "\u6309\u94AE",
        "\u753B\u9762",
        "\uD654\uBA74"
      ],
      question: "Does the plan say how the interface behaves on small screens and with touch, or rule them out?"
    },
    {
      id: "rollback-recovery",
      category: "domain",
      trigger: [
        "deploy(s|ed|ing|ment)",
        "migration(s)",
        "drop table",
        "drop column",
        "alter table",
        "truncate",
        "backfill",
        "rollout",
        "purge",
        "\u90E8\u7F72",
        "\u8FC1\u79FB",
        "\u30C7\u30D7\u30ED\u30A4",
        "\u30DE\u30A4\u30B0\u30EC\u30FC\u30B7\u30E7\u30F3",
        "\uBC30\uD3EC"
      ],
      question: "Can each deployment, migration or destructive step be undone, and does the plan say how?"
    },
    {
      id: "dependency-addition",
      category: "domain",
      trigger: [
        "npm install",
        "npm i",
        "pnpm add",
        "yarn add",
        "bun add",
        "pip install",
        "uv add",
        "poetry add",
        "cargo add",
        "go get",
        "new dependency",
        "new dependencies",
        "new package(s)",
        "add dependency",
        "add the dependency"
      ],
      question: "Is each new package needed, given what the repository already has, and is its version named?"
    },
    {
      id: "breaking-change",
      category: "domain",
      trigger: [
        "public api",
        "breaking change(s)",
        "shared component(s)",
        "deprecat*",
        "public interface",
        "wire format",
        "api contract(s)",
        "\u7834\u574F\u6027",
        "\u7834\u58CA\u7684"
      ],
      question: "Does the plan account for every user of the public interface or shared component that it changes?"
    },
    {
      id: "meta",
      category: "meta",
      trigger: "always",
      question: "Which dimension is missing from this list?"
    }
  ]
};

// src/plan/vocabulary/domains.ts
var DOMAINS = {
  security: "security-impact",
  performance: "performance-impact",
  ui: "mobile-scope",
  rollback: "rollback-recovery",
  dependency: "dependency-addition",
  compatibility: "breaking-change"
};

// src/plan/domains.ts
var DENIED = /\b(?:no|not|without|zero|never)\b[^.;\n]{0,25}$/i;
var finderFor = memoizeWeakly(triggerFinder);
function findTriggers(plan, dimensions) {
  return finderFor(dimensions)(plan);
}
function touchedDomains(plan) {
  const triggers = findTriggers(plan, dimensions_default.dimensions);
  return new Map(
    Object.keys(DOMAINS).flatMap((domain) => {
      const trigger = triggers.get(DOMAINS[domain]);
      return trigger ? [[domain, trigger]] : [];
    })
  );
}
function triggerFinder(dimensions) {
  const entries = dimensions.flatMap(
    ({ id, trigger }) => Array.isArray(trigger) ? trigger.map((word) => ({ id, word: fold(word) })) : []
  );
  const roles = groupBy(
    groupBy(entries, ({ word }) => word),
    ([, uses]) => uses.map(({ id }) => id).join()
  );
  const match = createMatcher(Object.fromEntries([...roles].map(([ids, uses]) => [ids, uses.map(([word]) => word)])));
  return memoizeWeakly((plan) => {
    const triggers = /* @__PURE__ */ new Map();
    for (const block of plan.blocks) {
      if (block.kind === "code" && !/^(sh|bash|shell|console|sql|)$/.test(block.fence?.language ?? "")) continue;
      for (const { role, start, end } of match(block.text)) {
        const fresh = role.split(",").filter((id) => !triggers.has(id));
        if (fresh.length === 0 || DENIED.test(block.text.slice(Math.max(0, start - 40), start))) continue;
        for (const id of fresh) triggers.set(id, { word: block.text.slice(start, end), line: lineAt(block, start) });
      }
    }
    return triggers;
  });
}

// src/claims/paths/resolve.ts
import { posix } from "node:path";
var IMPORT_ENDINGS = [".ts", ".tsx", ".js", ".jsx", ".mjs", ".py", ".rs", ".go", ".vue", ".svelte", ".md"];
var COMPILED = /\.([cm]?)js(x?)$/;
var bare = (path) => posix.normalize(path).replace(/^(?:\.{0,2}\/|@\/)+|\/+$/g, "");
function resolvePath(files, planPath, { path, subject = path, drawn, linked }) {
  if (path === "") return [planPath];
  const beside = posix.join(folderOf(planPath), path).replace(/\/$/, "");
  const tail = bare(path);
  const exact = (linked || path.startsWith(".") ? [beside, tail] : [tail, beside]).filter(
    (candidate) => files.has(candidate)
  );
  const found2 = unique([...exact, ...spellings(tail).flatMap((spelling2) => files.endingWith(spelling2))]);
  if (found2.length > 0) return found2;
  const segments = tail.split("/");
  const aliased = /^[@$#]/.test(subject) && segments.length > 1;
  if (!aliased && !drawn && !path.startsWith("/") && files.has(segments[0] ?? "")) return [];
  if (aliased) return spellings(segments.slice(1).join("/")).flatMap((spelling2) => files.endingWith(spelling2));
  const droppable = path.startsWith("/") || /^[A-Z]:/.test(path) ? segments.length - 2 : Math.min(1, segments.length - (drawn ? 1 : 2));
  for (let dropped = 1; dropped <= droppable; dropped++) {
    const rest = segments.slice(dropped).join("/");
    if (files.has(rest) && (drawn || files.named(segments[dropped - 1] ?? "").length === 0)) return [rest];
  }
  return [];
}
function spellings(tail) {
  if (COMPILED.test(tail)) return [tail, tail.replace(COMPILED, ".$1ts$2"), tail.replace(COMPILED, ".tsx")];
  if (!tail.includes("/") && !isFileName(tail)) return [tail];
  return [tail, ...IMPORT_ENDINGS.map((ending) => tail + ending)];
}
function isAnchored(files, path) {
  const [first = "", ...rest] = bare(path).split("/");
  return rest.length > 0 && files.named(first).some((found2) => !files.isFile(found2));
}

// src/plan/language.ts
var ENGLISH = /\b(?:the|and|of|with|that|this|is|are|for|to|it|from|be|when|add|will)\b/gi;
var SHORT_TEXT = 15;
function isEnglish(plan) {
  const prose2 = plan.blocks.flatMap(({ kind, text }) => kind === "code" ? [] : [text]).join("\n").replace(/`[^`]*`|\S{0,100}[/_]\S*/g, " ");
  const words = prose2.match(new RegExp("\\p{L}+", "gu")) ?? [];
  const foreign = words.filter((word) => /[^A-Za-z]/.test(word)).length;
  const english = prose2.match(ENGLISH)?.length ?? 0;
  return foreign <= english / 2 && (words.length < SHORT_TEXT || english >= words.length * 0.06);
}

// src/plan/vocabulary/topics.ts
var TOPICS = {
  goal: [
    "goal(s), objective(s), purpose, overview, summary, why, motivation, problem(s), intent, aim(s), abstract, introduction, story, tl, description, mission, outcome(s), what",
    "\u76EE\u6807, \u76EE\u7684, \u6982\u8FF0, \u6982\u8981, \u80CC\u666F, \u7B80\u4ECB, \u95EE\u9898, \u9700\u6C42, \u30B4\u30FC\u30EB, \u76EE\u6A19, \uBAA9\uD45C, \uBAA9\uC801, \uAC1C\uC694, \uBC30\uACBD",
    "\u0446\u0435\u043B\u044C, \u0446\u0435\u043B\u0438, \u043E\u0431\u0437\u043E\u0440, \u0437\u0430\u0434\u0430\u0447\u0430, \u043E\u043F\u0438\u0441\u0430\u043D\u0438\u0435, \u043C\u0435\u0442\u0430, \u0446\u0456\u043B\u0456, \u043E\u0433\u043B\u044F\u0434, cel, cele, przegl\u0105d",
    "objetivo(s), resumen, prop\xF3sito, resumo, vis\xE3o geral, objectif(s), but, r\xE9sum\xE9, ziel(e), zielsetzung, \xFCberblick, zusammenfassung"
  ],
  scope: [
    "scope, non-goal(s), not doing, boundaries, constraint(s), impact, out-of-scope",
    "\u8303\u56F4, \u975E\u76EE\u6807, \u30B9\u30B3\u30FC\u30D7, \u7BC4\u56F2, \uBC94\uC704",
    "\u043E\u0431\u044A\u0435\u043C, \u043E\u0431\u044A\u0451\u043C, \u0433\u0440\u0430\u043D\u0438\u0446\u044B, \u043E\u0431\u0441\u044F\u0433, zakres",
    "alcance, escopo, p\xE9rim\xE8tre, port\xE9e, umfang"
  ],
  current: [
    "current, context, background, today, existing, as-is, orientation, code map, discoveries, root cause, status quo",
    "\u73B0\u72B6, \u5F53\u524D, \u73FE\u72B6, \uD604\uD669, \uD604\uC7AC",
    "\u0442\u0435\u043A\u0443\u0449*, \u043A\u043E\u043D\u0442\u0435\u043A\u0441\u0442, \u043F\u043E\u0442\u043E\u0447\u043D*, obecny, kontekst",
    "estado actual, contexto, estado atual, contexte, \xE9tat actuel, ausgangslage, ist-zustand, kontext"
  ],
  approach: [
    "approach, design, architecture, solution, strategy, proposal, decision(s), technical details, how",
    "\u65B9\u6848, \u8BBE\u8BA1, \u67B6\u6784, \u65B9\u91DD, \u8A2D\u8A08, \uC124\uACC4, \uC811\uADFC",
    "\u043F\u043E\u0434\u0445\u043E\u0434, \u0440\u0435\u0448\u0435\u043D\u0438\u0435, \u0430\u0440\u0445\u0438\u0442\u0435\u043A\u0442\u0443\u0440\u0430, \u043F\u0456\u0434\u0445\u0456\u0434, \u0440\u0456\u0448\u0435\u043D\u043D\u044F, \u0430\u0440\u0445\u0456\u0442\u0435\u043A\u0442\u0443\u0440\u0430, podej\u015Bcie, rozwi\u0105zanie",
    "enfoque, dise\xF1o, soluci\xF3n, abordagem, solu\xE7\xE3o, approche, conception, ansatz, l\xF6sung, architektur"
  ],
  alternatives: [
    "alternative(s), option(s), trade-off(s), tradeoff(s), rejected, considered, decision log",
    "\u5907\u9009, \u66FF\u4EE3, \u4EE3\u66FF, \uB300\uC548",
    "\u0430\u043B\u044C\u0442\u0435\u0440\u043D\u0430\u0442\u0438\u0432*, alternatyw*",
    "alternativa(s), alternativen"
  ],
  steps: [
    "step(s), task(s), phase(s), implementation, plan of work, milestone(s), todo(s), to do, changes, work, action(s), execution, stage(s), roadmap, checklist, procedure, unit(s), workstream(s), wave",
    "\u6B65\u9AA4, \u4EFB\u52A1, \u9636\u6BB5, \u5B9E\u65BD, \u5B9E\u73B0, \u6539\u52A8, \u624B\u9806, \u30BF\u30B9\u30AF, \u30B9\u30C6\u30C3\u30D7, \u30D5\u30A7\u30FC\u30BA, \u5B9F\u88C5, \uB2E8\uACC4, \uC791\uC5C5, \uAD6C\uD604",
    "\u0448\u0430\u0433(\u0438), \u0437\u0430\u0434\u0430\u0447\u0438, \u044D\u0442\u0430\u043F(\u044B), \u0444\u0430\u0437\u0430, \u0440\u0435\u0430\u043B\u0438\u0437\u0430\u0446\u0438\u044F, \u043A\u0440\u043E\u043A(\u0438), \u0437\u0430\u0432\u0434\u0430\u043D\u043D\u044F, \u0435\u0442\u0430\u043F(\u0438), \u0440\u0435\u0430\u043B\u0456\u0437\u0430\u0446\u0456\u044F, krok(i), zadania, etap(y), faza",
    "paso(s), tarea(s), fase(s), implementaci\xF3n, passo(s), etapa(s), tarefa(s), implementa\xE7\xE3o, \xE9tape(s), t\xE2che(s), schritt(e), aufgabe(n), umsetzung"
  ],
  files: [
    "file(s), file map",
    "\u6587\u4EF6, \u30D5\u30A1\u30A4\u30EB, \uD30C\uC77C",
    "\u0444\u0430\u0439\u043B(\u044B|\u0438), plik(i)",
    "archivo(s), arquivo(s), fichier(s), datei(en)"
  ],
  verification: [
    "verif*, validat*, test(s|ing|ed), acceptance, success, definition of done, done when, done, exit criteria, qa, check(s), smoke, proof, confirm*, quality gate(s), checkpoint(s), quickstart, expected",
    "\u9A8C\u8BC1, \u6D4B\u8BD5, \u9A8C\u6536, \u68C0\u67E5, \u786E\u8BA4, \u5B8C\u6210\u6807\u51C6, \u691C\u8A3C, \u30C6\u30B9\u30C8, \u78BA\u8A8D, \u53D7\u3051\u5165\u308C, \u5B8C\u4E86\u6761\u4EF6, \uAC80\uC99D, \uD14C\uC2A4\uD2B8, \uD655\uC778, \uC644\uB8CC \uC870\uAC74",
    "\u043F\u0440\u043E\u0432\u0435\u0440*, \u0442\u0435\u0441\u0442*, \u043F\u0440\u0438\u0435\u043C\u043A*, \u043F\u0440\u0438\u0451\u043C\u043A*, \u043A\u0440\u0438\u0442\u0435\u0440\u0438*, \u0432\u0435\u0440\u0438\u0444\u0438\u043A*, \u043F\u0435\u0440\u0435\u0432\u0456\u0440*, \u043A\u0440\u0438\u0442\u0435\u0440\u0456*, weryfik*, testy, testowanie, sprawd*, kryteria",
    "prueba(s), comprob*, aceptaci\xF3n, validaci*, teste(s), valida\xE7*, aceita\xE7\xE3o, v\xE9rif*, recette, pr\xFCf*, \xFCberpr\xFCf*, abnahme*, akzeptanz*, validier*"
  ],
  dependencies: [
    "dependenc*, prerequisite(s), tech stack, depends on",
    "\u4F9D\u8D56, \u4F9D\u5B58, \uC758\uC874",
    "\u0437\u0430\u0432\u0438\u0441\u0438\u043C\u043E\u0441\u0442*, \u0437\u0430\u043B\u0435\u0436\u043D\u043E\u0441\u0442*, zale\u017Cno\u015Bci",
    "depend\xEAncia(s), d\xE9pendance(s), abh\xE4ngigkeit(en)"
  ],
  risks: [
    "risk(s), mitigation(s), pitfall(s), drawback(s), edge case(s), caveat(s), concern(s), failure mode(s)",
    "\u98CE\u9669, \u30EA\u30B9\u30AF, \uC704\uD5D8, \uB9AC\uC2A4\uD06C",
    "\u0440\u0438\u0441\u043A(\u0438), \u0440\u0438\u0437\u0438\u043A(\u0438), ryzyk*",
    "riesgo(s), risco(s), risque(s), risik*"
  ],
  security: [
    "security, threat(s), privacy",
    "\u5B89\u5168, \u30BB\u30AD\u30E5\u30EA\u30C6\u30A3, \uBCF4\uC548",
    "\u0431\u0435\u0437\u043E\u043F\u0430\u0441\u043D\u043E\u0441\u0442*, \u0431\u0435\u0437\u043F\u0435\u043A*, bezpiecze*",
    "seguridad, seguran\xE7a, s\xE9curit\xE9, sicherheit"
  ],
  performance: [
    "performance, latency, scalability",
    "\u6027\u80FD, \u30D1\u30D5\u30A9\u30FC\u30DE\u30F3\u30B9, \uC131\uB2A5",
    "\u043F\u0440\u043E\u0438\u0437\u0432\u043E\u0434\u0438\u0442\u0435\u043B\u044C\u043D\u043E\u0441\u0442*, \u043F\u0440\u043E\u0434\u0443\u043A\u0442\u0438\u0432\u043D*, wydajno\u015B\u0107",
    "rendimiento, desempenho, leistung"
  ],
  compatibility: [
    "compatib*, breaking, backward(s), migration notes",
    "\u517C\u5BB9, \u4E92\u63DB, \uD638\uD658",
    "\u0441\u043E\u0432\u043C\u0435\u0441\u0442\u0438\u043C\u043E\u0441\u0442*, \u0441\u0443\u043C\u0456\u0441\u043D*, kompatyb*",
    "kompatib*"
  ],
  rollback: [
    "rollback, roll back, roll-back, revert*, recovery, undo, backout",
    "\u56DE\u6EDA, \u56DE\u9000, \u30ED\u30FC\u30EB\u30D0\u30C3\u30AF, \uB864\uBC31",
    "\u043E\u0442\u043A\u0430\u0442*, \u0432\u0456\u0434\u043A\u0430\u0442*, wycofanie",
    "reversi\xF3n, revers\xE3o, retour arri\xE8re, r\xFCcknahme"
  ],
  questions: [
    "question(s), unknown(s), unresolved, undecided, open issues, open items",
    "\u5F85\u5B9A, \u5F85\u786E\u8BA4, \u672A\u6C7A, \uBBF8\uACB0",
    "\u0432\u043E\u043F\u0440\u043E\u0441(\u044B), \u043F\u0438\u0442\u0430\u043D\u043D\u044F, pytania",
    "pregunta(s), pergunta(s), quest\xF5es, fragen"
  ]
};
var findTopics = createMatcher(TOPICS);

// src/dimensions/phases.ts
var numbered = (names) => new RegExp(`^\\P{L}*(?:x\\]\\s*)?(?:${names})(?:\\s*\\d+[a-z]?|\\s+[A-Z])\\b`, "iu");
var MILESTONE = numbered("phase|milestone|stage|\u9636\u6BB5|\u30D5\u30A7\u30FC\u30BA");
var ALL_PARTS = new RegExp("^\\P{L}*(?:steps|tasks)\\b", "iu");
var PART = numbered("step|task|unit|part|wave");
var isMilestone = ({ kind, title }) => kind === "heading" && MILESTONE.test(title);
var isPhase = (section) => isMilestone(section) || section.kind === "heading" && (PART.test(section.title) || ALL_PARTS.test(section.title));

// src/dimensions/checks.ts
var SAYS_HOW_TO_TELL = /test|verif|validat|accept|success|criteri|\bcheck|confirm|\bexpect|assert|\bdone\b|smoke|\bQA\b|\bpass|ensure/i;
var UNDECIDED = /\bTBD\b|NEEDS CLARIFICATION|\b[Tt]o be (?:determined|decided)\b|\?\?\?/;
var ABOUT_MARKERS = /\b(?:no|not|any|all|without|resolved?|placeholders?|markers?|unknowns)\b/i;
var HOME_FOLDER = /(?:(?<![\w/.])\/(?:Users|home)\/|\b[A-Z]:\\Users\\)(?!(?:user|me|you|name|runner|node)\b)\w[\w.-]*[/\\]/;
var SCHEMA_CHANGE = /\b(?:alter table|drop (?:table|column)|backfill|(?:create|add|write|run|apply|generate) (?:an? |the )?(?:new )?(?:database|db|schema|sql|data) migration)/i;
var UNDOES = /roll(?:s|ed|ing)?[ -]?back|\brevert|reversib|\bundo|\bdown(?:grade)?\b|\brestor|\bbackup|回滚|ロールバック|롤백|откат/i;
var prose = (block) => block.kind === "code" ? "" : block.text.replace(/`[^`]*`|"[^"\n]*"/g, (quoted) => " ".repeat(quoted.length));
function firstMatch(plan, pattern2, textOf) {
  for (const block of plan.blocks) {
    const match = pattern2.exec(textOf(block));
    if (match && !readAside(block)) return { text: match[0], line: lineAt(block, match.index) };
  }
  return void 0;
}
var phaseWithoutTest = (plan) => {
  const phases = plan.sections.filter(isMilestone);
  if (phases.length < 2 || !isEnglish(plan)) return [];
  const untested = phases.filter((phase) => {
    const text = plan.lines.slice(phase.line - 1, phase.endLine).join("\n");
    const runs = plan.mentions.some(
      ({ kind, line }) => kind === "command" && line > phase.line && line <= phase.endLine
    );
    return blocksIn(plan, phase).length > 1 && !SAYS_HOW_TO_TELL.test(text) && !runs;
  });
  const [first, ...rest] = untested;
  if (!first) return [];
  const others = rest.length > 0 ? ` So ${rest.length === 1 ? "does" : "do"} ${rest.length} more.` : "";
  return [
    {
      subject: first.title,
      line: first.line,
      message: `"${first.title}" lacks a completion test.${others} Say in each phase how to tell that it is complete.`,
      receipts: untested.map(({ line, endLine, title }) => ({
        locator: `searched ${plan.path}:${line}-${endLine}`,
        excerpt: `"${title}" names no test, check or command`
      }))
    }
  ];
};
var leftUndecided = (plan) => plan.blocks.flatMap((block) => {
  const match = UNDECIDED.test(block.text) && UNDECIDED.exec(prose(block));
  if (!match || readAside(block) || ABOUT_MARKERS.test(block.text.slice(Math.max(0, match.index - 40), match.index)))
    return [];
  const declared = findTopics(block.headings.at(-1) ?? "").some(({ role }) => role === "questions");
  const line = lineAt(block, match.index);
  const message = `"${match[0]}" is left in the plan. Decide it, or move it to the open questions.`;
  return declared ? [] : [{ subject: match[0], line, message, receipts: [planReceipt(plan, line)] }];
});
var modifiedAfterDeletion = (plan) => {
  const changes = plan.mentions.filter((mention) => mention.kind === "path").filter(({ path, intent, firm }) => isFileName(path) && (firm || intent === "create"));
  return [...groupBy(changes, ({ path }) => bare(path))].flatMap(([path, mentions]) => {
    const deletion = mentions.find(({ intent, ranges }) => intent === "delete" && ranges.length === 0);
    const next = deletion && mentions.find(({ line, intent }) => line > deletion.line && ["modify", "create"].includes(intent));
    const earlier = deletion && mentions.some(({ line, intent }) => line <= deletion.line && intent === "modify");
    if (!deletion || next?.intent !== "modify" || earlier) return [];
    return {
      subject: next.subject,
      line: next.line,
      class: "logic",
      message: `${path} is modified here, after line ${deletion.line} deletes it. Reorder the steps, or drop one.`,
      receipts: [planReceipt(plan, deletion.line), planReceipt(plan, next.line)]
    };
  });
};
var migrationWithoutRollback = (plan, siblings) => {
  const file = plan.mentions.find(
    (mention) => mention.kind === "path" && mention.intent === "create" && /(^|\/)migrations?\/./.test(mention.path)
  );
  const line = file?.line ?? firstMatch(plan, SCHEMA_CHANGE, ({ text }) => text)?.line;
  if (line === void 0 || [plan, ...siblings].some(({ lines }) => UNDOES.test(lines.join("\n")))) return [];
  return [
    {
      subject: "migration",
      line,
      message: "The plan migrates data or a schema, and has no rollback. Say how to undo it, or why it cannot be undone.",
      receipts: [planReceipt(plan, line), { locator: `searched ${plan.path}`, excerpt: "no word on undoing it" }]
    }
  ];
};
var pathOnOneMachine = (plan) => {
  const found2 = firstMatch(
    plan,
    HOME_FOLDER,
    ({ kind, text, fence }) => kind !== "code" || /^(ba|z)?sh$/.test(fence?.language ?? "") ? text : ""
  );
  if (!found2) return [];
  const message = `${found2.text} is a folder on one person's machine. Write paths from the top of the repository.`;
  return [{ subject: found2.text, line: found2.line, message, receipts: [planReceipt(plan, found2.line)] }];
};
var CHECKS = /* @__PURE__ */ new Map([
  ["consistency", modifiedAfterDeletion],
  ["testability", phaseWithoutTest],
  ["maintainability", pathOnOneMachine],
  ["actionability", leftUndecided],
  ["rollback-recovery", migrationWithoutRollback]
]);

// src/dimensions/evaluate.ts
function applicability(plan, dimensions, covered) {
  const triggers = findTriggers(plan, dimensions);
  return dimensions.map(({ id, category, trigger }) => {
    const fired = triggers.get(id);
    const applies = trigger === "always" || fired !== void 0;
    return {
      id,
      category,
      applies,
      trigger: fired && `"${fired.word}" on line ${fired.line}`,
      checkedBy: applies && covered.includes(id) ? ["code"] : []
    };
  });
}
function evaluateDimensions(plan, siblings, dimensions, covered) {
  const results = applicability(plan, dimensions, [...covered, ...CHECKS.keys()]);
  const findings = results.flatMap(
    ({ id, applies }) => (applies && CHECKS.get(id)?.(plan, siblings) || []).map(
      (flaw) => ({ rule: `dimension/${id}`, severity: "minor", class: "other", ...flaw })
    )
  );
  return { results, findings };
}

// src/plan/state.ts
var ARCHIVE = /(^|\/)_?(archived?|archives|completed?|done|finished|implemented|shipped)\//i;
var isArchived = (path) => ARCHIVE.test(path);
function planState({ path, metadata }) {
  const status = metadata.status?.value;
  if (status === "SUPERSEDED" || status === void 0 && metadata.supersededBy) return "superseded";
  if (status === void 0 && isArchived(path) && /\b(superseded|abandoned)\//i.test(path)) return "superseded";
  return status === "IMPLEMENTED" || isArchived(path) ? "implemented" : "open";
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
function nearest(written, candidates, nameOf2 = (candidate) => candidate) {
  const ranked = [...candidates].flatMap((name) => {
    const found2 = likeness(written, nameOf2(name));
    return found2 ? [{ name, likeness: found2, rank: LIKENESS.indexOf(found2), gap: (0, import_fastest_levenshtein.distance)(written, nameOf2(name)) }] : [];
  }).sort((a, b) => a.rank - b.rank || a.gap - b.gap || (a.name < b.name ? -1 : 1));
  const [best, next] = ranked;
  return best && { name: best.name, likeness: best.likeness, sole: next?.rank !== best.rank };
}
function otherNumber(written, candidates, nameOf2 = (candidate) => candidate) {
  const singular2 = (name) => name.replace(/ies(?=\b|[A-Z_])/g, "y").replace(/s(?=\b|[A-Z_])/g, "");
  return candidates.find((candidate) => singular2(nameOf2(candidate)) === singular2(written));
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

// src/sweep/finished.ts
var DONE = "(?:done|completed?|implemented|shipped|finished|\u5DF2\u5B8C\u6210|\u5B8C\u4E86)";
var DONE_TITLE = new RegExp(`\u2705|\u2714|\\[x\\]|[(\uFF08[]\\s*${DONE}\\s*[)\uFF09\\]]|(?:\\s[-\u2013\u2014]|:)\\s+${DONE}\\W*$`, "i");
var IN_PART = /\b(?:partial(?:ly)?|partly|mostly|in progress)\b|(?<!10)\d%|部分/i;
var ON_PAPER = /\b(?:research|design|discovery|planning|analysis|outline)\b/i;
var DONE_STATUS = new RegExp(`^\\W*status\\W+${DONE}(?![\\p{L}])`, "iu");
var FinishedWork = class {
  constructor(plan) {
    this.plan = plan;
    const { status } = plan.metadata;
    if (planState(plan) !== "implemented") this.whole = void 0;
    else if (status?.value === "IMPLEMENTED" || !isArchived(plan.path))
      this.whole = { line: status?.line ?? 1, why: `the plan's status is "${status?.raw}"` };
    else this.whole = { line: 1, why: "the plan is in a folder for finished plans" };
  }
  plan;
  /** Set when the plan as a whole is called done. */
  whole;
  phases = once(
    () => this.plan.sections.filter(isPhase).flatMap((section) => {
      const mark = ON_PAPER.test(section.title) ? void 0 : this.phaseMark(section);
      return mark ? [{ section, mark }] : [];
    })
  );
  /** The whole plan is done: it says so, or every box is ticked. */
  get complete() {
    const { tasks } = this.plan;
    return this.whole !== void 0 || tasks.length > 0 && tasks.every(({ done }) => done);
  }
  /** Whether the plan calls more done than an earlier copy did, judged by what it says rather than where. */
  exceeds(earlier) {
    const marks = this.marks();
    if (marks.length === 0 || planState(this.plan) === "superseded") return false;
    const known = new Set(earlier?.marks());
    const grown = marks.some((mark) => !known.has(mark));
    const named = new Set(earlier?.plan.mentions.map(({ subject }) => subject));
    return grown || this.plan.mentions.some(({ subject, line }) => !named.has(subject) && this.at(line));
  }
  at(line) {
    const task = this.taskAt(line);
    if (task?.done) return { line: task.line, why: "its task is ticked" };
    const phase = this.phases().findLast(({ section }) => within(section, line));
    const pending = task && phase && this.plan.tasks.some(({ done, line: line2 }) => done && within(phase.section, line2));
    const mark = this.whole ?? (pending ? void 0 : phase?.mark);
    return mark && { ...mark, boxOpen: task !== void 0 };
  }
  marks() {
    const ticked = this.plan.tasks.flatMap(({ done, text }) => done ? [text] : []);
    return [...this.whole ? [""] : [], ...ticked, ...this.phases().map(({ section }) => section.title)];
  }
  /** The innermost task around a line. */
  taskAt(line) {
    return this.plan.tasks.reduce(
      (inner, task) => within(task, line) && task.line >= (inner?.line ?? 0) ? task : inner,
      void 0
    );
  }
  phaseMark(section) {
    const { line, title } = section;
    if (DONE_TITLE.test(title) && !IN_PART.test(title)) return { line, why: "its phase is marked done" };
    const [, opening] = blocksIn(this.plan, section);
    if (opening?.kind === "prose" && opening.text.split("\n").some((text) => DONE_STATUS.test(text)))
      return { line: opening.line, why: "its phase is marked done" };
    const tasks = this.plan.tasks.filter((task) => within(section, task.line));
    const ticked = tasks.length > 0 && tasks.every(({ done }) => done);
    return ticked ? { line, why: "every box of its phase is ticked" } : void 0;
  }
};
var within = (range, line) => range.line <= line && line <= range.endLine;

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
  const within2 = next === "from" || before.cues.some(({ role }) => role === "from" || role === "in");
  return kind !== "path" || !(within2 || /\b(?:copy|cp)\b/i.test(before.text));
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
var removalsIn = memoizeWeakly((plan) => {
  const ticked = plan.tasks.some(({ done }) => done);
  const mayLeave = (mention) => mention.intent === "delete" || ticked && mention.intent === "possible" || (mention.kind === "path" ? mention.movedTo !== void 0 : mention.intent === "modify");
  return read(plan, plan.mentions.filter(mayLeave)).filter(
    ({ action, mention }) => action === "delete" && (mention.firm || mention.kind === "path" && mention.movedTo)
  );
});
function finishedCommitments(plan) {
  const all = commitmentsOf(plan);
  const keys = new Set(all.map(commitmentKey));
  const undone = (commitment) => commitment.action !== "modify" && keys.has(commitmentKey({ ...commitment, action: commitment.action === "create" ? "delete" : "create" }));
  const finished = all.filter(isFinished).filter((commitment) => !undone(commitment));
  const spelt = finished.filter(ofPath).filter(({ plain }) => plain);
  const isShortened = ({ mention, action }) => spelt.some((other) => other.action === action && targetOf(other.mention).endsWith(`/${targetOf(mention)}`));
  return finished.filter((commitment) => targetOf(commitment.mention).includes("/") || !isShortened(commitment));
}

// src/claims/claim.ts
var weight = (reading) => presupposes(reading) ? 2 + Number(reading.firm) : Number(reading.intent === "passing");
function strongest(group) {
  return group.reduce((best, next) => weight(next) > weight(best) ? next : best);
}
function claimOf(kind, group, status, note, receipts, extra = {}) {
  const { subject, line } = strongest(group);
  const lines = unique(group.map((mention) => mention.line)).sort((a, b) => a - b);
  return { kind, subject, line, lines, status, by: "code", note, receipts, ...extra };
}
var because = (reading) => presupposes(reading) ? `It is taken to exist because ${reading.why}.` : "The plan names it in passing, and does not create it.";

// src/claims/manifests/json.ts
function parseJson(text) {
  try {
    const value = JSON.parse(text);
    return typeof value === "object" && value !== null ? value : void 0;
  } catch {
    return void 0;
  }
}

// node_modules/smol-toml/dist/error.js
function getLineColFromPtr(string, ptr) {
  let lines = string.slice(0, ptr).split(/\r?\n/);
  return [lines.length, lines.pop().length + 1];
}
function makeCodeBlock(string, line, column) {
  let lines = string.split(/\r?\n/);
  let codeblock = "";
  let numberLen = (Math.log10(line + 1) | 0) + 1;
  for (let i = line - 1; i <= line + 1; i++) {
    let l = lines[i - 1];
    if (!l)
      continue;
    codeblock += i.toString().padEnd(numberLen, " ");
    codeblock += ":  ";
    codeblock += l;
    codeblock += "\n";
    if (i === line) {
      codeblock += " ".repeat(numberLen + column + 2);
      codeblock += "^\n";
    }
  }
  return codeblock;
}
var TomlError = class _TomlError extends Error {
  line;
  column;
  codeblock;
  constructor(message, options) {
    const [line, column] = getLineColFromPtr(options.toml, options.ptr);
    const codeblock = makeCodeBlock(options.toml, line, column);
    super(`Invalid TOML document: ${message}

${codeblock}`, options);
    this.line = line;
    this.column = column;
    this.codeblock = codeblock;
  }
  /** @internal */
  static x(message, ctx, ptr) {
    throw new _TomlError(message, { toml: ctx.s, ptr: ptr ?? ctx.p });
  }
};

// node_modules/smol-toml/dist/primitive.js
function parseString(ctx) {
  let startPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p++);
  let first = c;
  let isLiteral = c === 39;
  let isMultiline = c === ctx.s.charCodeAt(ctx.p) && c === ctx.s.charCodeAt(ctx.p + 1);
  if (isMultiline) {
    if ((c = ctx.s.charCodeAt(ctx.p += 2)) === 10)
      ctx.p++;
    else if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)
      ctx.p += 2;
  }
  let parsed = "";
  let sliceStart = ctx.p;
  let state = 0;
  for (; ctx.p < ctx.s.length; ctx.p++) {
    c = ctx.s.charCodeAt(ctx.p);
    if (isMultiline && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)) {
      state = state && 3;
    } else if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in strings", ctx);
    } else if ((!state || state === 3) && c === first && (!isMultiline || ctx.s.charCodeAt(ctx.p + 1) === first && ctx.s.charCodeAt(ctx.p + 2) === first)) {
      if (isMultiline) {
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
      }
      if (!state) {
        let s = ctx.s.slice(sliceStart, ctx.p);
        parsed = parsed ? parsed + s : s;
      }
      ctx.p += isMultiline ? 3 : 1;
      return parsed;
    } else if (!state) {
      if (!isLiteral && c === 92) {
        parsed += ctx.s.slice(sliceStart, sliceStart = ctx.p);
        state = 1;
      }
    } else if (state === 1) {
      if (c === 120 || c === 117 || c === 85) {
        let errPtr = ctx.p++ - 1;
        let value = 0;
        let len = c === 120 ? 2 : c === 117 ? 4 : 8;
        for (let j = 0; j < len; j++, ctx.p++) {
          let hex = ctx.s.charCodeAt(ctx.p);
          let digit = (
            /* 0-9 */
            hex >= 48 && hex <= 57 ? hex - 48 : (
              /* A-F */
              hex >= 65 && hex <= 70 ? hex - 65 + 10 : (
                /* a-f */
                hex >= 97 && hex <= 102 ? hex - 97 + 10 : -1
              )
            )
          );
          if (digit < 0)
            TomlError.x("invalid non-hex character in unicode escape", ctx);
          value = value << 4 | digit;
        }
        if (value < 0 || value > 1114111 || value >= 55296 && value <= 57343) {
          TomlError.x("invalid unicode escape", ctx, errPtr);
        }
        parsed += String.fromCodePoint(value);
        sliceStart = ctx.p--;
        state = 0;
      } else if (isMultiline && (c === 32 || c === 9)) {
        state = 2;
      } else {
        if (c === 98)
          parsed += "\b";
        else if (c === 116)
          parsed += "	";
        else if (c === 110)
          parsed += "\n";
        else if (c === 102)
          parsed += "\f";
        else if (c === 114)
          parsed += "\r";
        else if (c === 101)
          parsed += "\x1B";
        else if (c === 34)
          parsed += '"';
        else if (c === 92)
          parsed += "\\";
        else
          TomlError.x("unrecognised escape sequence", ctx);
        sliceStart = ctx.p + 1;
        state = 0;
      }
    } else if (c !== 32 && c !== 9) {
      if (state === 2)
        TomlError.x("invalid escape: only line-ending whitespace may be escaped", ctx, sliceStart);
      state = !isLiteral && c === 92 ? 1 : 0;
      sliceStart = ctx.p;
    }
  }
  TomlError.x("unfinished string", ctx, startPtr);
}

// node_modules/smol-toml/dist/date.js
var DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
var TomlDate = class _TomlDate extends Date {
  #hasDate = false;
  #hasTime = false;
  #offset = null;
  constructor(date, fasttype, unsafeDelim) {
    let hasDate = true;
    let hasTime = true;
    let offset = "Z";
    let c;
    if (typeof date === "string") {
      if (fasttype)
        prep: {
          if (fasttype < 3) {
            if (+date.slice(11, 13) > 23) {
              date = "";
              break prep;
            }
            if (fasttype === 2) {
              offset = null;
              date += "Z";
            } else if ((c = date.charCodeAt(date.length - 1)) !== 90 && c !== 122) {
              offset = date.slice(date.length - 6);
            }
            if (unsafeDelim)
              date = date.slice(0, 10) + "T" + date.slice(11);
          } else if (fasttype === 4) {
            date = +date.slice(0, 2) > 23 ? "" : `0000-01-01T${date}Z`;
          }
          hasDate = fasttype !== 4;
          hasTime = fasttype !== 3;
        }
      else {
        let match = date.match(DATE_TIME_RE);
        if (match) {
          if (!match[1]) {
            hasDate = false;
            date = `0000-01-01T${date}`;
          }
          hasTime = !!match[2];
          hasTime && date[10] === " " && (date = date.replace(" ", "T"));
          if (match[2] && +match[2] > 23) {
            date = "";
          } else {
            offset = match[3] || null;
            if (!offset && hasTime)
              date += "Z";
          }
        } else {
          date = "";
        }
      }
    }
    super(date);
    if (!isNaN(this.getTime())) {
      this.#hasDate = hasDate;
      this.#hasTime = hasTime;
      this.#offset = offset;
    }
  }
  isDateTime() {
    return this.#hasDate && this.#hasTime;
  }
  isLocal() {
    return !this.#hasDate || !this.#hasTime || !this.#offset;
  }
  isDate() {
    return this.#hasDate && !this.#hasTime;
  }
  isTime() {
    return this.#hasTime && !this.#hasDate;
  }
  isValid() {
    return this.#hasDate || this.#hasTime;
  }
  toISOString() {
    let iso = super.toISOString();
    if (this.isDate())
      return iso.slice(0, 10);
    if (this.isTime())
      return iso.slice(11, 23);
    if (this.#offset === null)
      return iso.slice(0, -1);
    if (this.#offset === "Z" || this.#offset === "z")
      return iso;
    let offset = +this.#offset.slice(1, 3) * 60 + +this.#offset.slice(4, 6);
    offset = this.#offset[0] === "-" ? offset : -offset;
    let offsetDate = new Date(this.getTime() - offset * 6e4);
    return offsetDate.toISOString().slice(0, -1) + this.#offset;
  }
  static wrapAsOffsetDateTime(jsDate, offset = "Z") {
    let date = new _TomlDate(jsDate);
    date.#offset = offset;
    return date;
  }
  static wrapAsLocalDateTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#offset = null;
    return date;
  }
  static wrapAsLocalDate(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasTime = false;
    date.#offset = null;
    return date;
  }
  static wrapAsLocalTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasDate = false;
    date.#offset = null;
    return date;
  }
};

// node_modules/smol-toml/dist/extract.js
function isDigit(char, base = 10) {
  return base === 16 ? char > 47 && char < 58 || char > 64 && char < 71 || char > 96 && char < 103 : char > 47 && char < 48 + base;
}
function isEndOfValue(char, delim) {
  return char === 32 || char === 9 || char === 10 || char === 13 || // Structure end or next value delimiter
  delim && (char === delim || char === 44) || // Comment
  char === 35;
}
function extractValue(ctx, end) {
  let errPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p);
  if (c === 91 || c === 123) {
    ctx.d-- || TomlError.x("document contains excessively nested structures. aborting.", ctx);
    let value = c === 91 ? parseArray(ctx) : parseInlineTable(ctx);
    ctx.d++;
    return value;
  }
  if (c === 34 || c === 39) {
    return parseString(ctx);
  }
  if (c === 116) {
    if (ctx.s.charCodeAt(++ctx.p) !== 114 || ctx.s.charCodeAt(++ctx.p) !== 117 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, true;
  }
  if (c === 102) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 108 || ctx.s.charCodeAt(++ctx.p) !== 115 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, false;
  }
  if (c === 43 || c === 45) {
    return parseNumber(ctx, ctx.p, ctx.s.charCodeAt(++ctx.p), 44 - c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 4) === 45 && ctx.s.charCodeAt(ctx.p + 7) === 45) {
    return parseDate(ctx, c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 2) === 58) {
    return parseTime(ctx, c, end);
  }
  return parseNumber(ctx, ctx.p, c, 0, end);
}
function parseNumber(ctx, startPtr, startChr, sign, endChr) {
  let c = startChr;
  let state = 0;
  let hasUnderscores = false;
  if (c === 105) {
    if (ctx.s.charCodeAt(++ctx.p) !== 110 || ctx.s.charCodeAt(++ctx.p) !== 102)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, (sign || 1) / 0;
  }
  if (c === 110) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 110)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, NaN;
  }
  if (c === 48) {
    if (++ctx.p >= ctx.s.length || isEndOfValue(c = ctx.s.charCodeAt(ctx.p), endChr))
      return ctx.bi === true ? 0n : 0;
    if (!sign) {
      if (c === 120)
        return parseIntegerBaseN(ctx, startPtr, 16, endChr);
      else if (c === 98)
        return parseIntegerBaseN(ctx, startPtr, 2, endChr);
      else if (c === 111)
        return parseIntegerBaseN(ctx, startPtr, 8, endChr);
    }
    if (c === 46)
      state = 2;
    else if (c === 101 || c === 69)
      state = 4;
    else
      TomlError.x("illegal leading zero", ctx, startPtr);
  } else if (!isDigit(c))
    TomlError.x("invalid value", ctx, startPtr);
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (!state)
      state = 1;
    if (c === 95) {
      if (!(state & 1))
        TomlError.x("illegal underscore", ctx);
      state += 11;
      hasUnderscores = true;
    } else if (state === 1 && c === 46)
      state = 2;
    else if ((state === 1 || state === 3) && (c === 101 || c === 69))
      state = 4;
    else if (state === 4 && (c === 43 || c === 45)) {
      state = 6;
    } else if (!isDigit(c))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (state > 9)
      state -= 11;
    else if (!(state & 1))
      state++;
  }
  if (!state) {
    let val = (startChr - 48) * (sign || 1);
    return ctx.bi === true ? BigInt(val) : val;
  }
  if (!(state & 1))
    TomlError.x("unfinished numeric value", ctx, startPtr);
  let str = ctx.s.slice(startPtr, ctx.p);
  if (hasUnderscores)
    str = str.replaceAll("_", "");
  return state > 1 ? parseFloat(str) : parseInteger(ctx, str, 10, startPtr);
}
function parseIntegerBaseN(ctx, startPtr, base, endChr) {
  let c, underscore = 1;
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (c === 95) {
      if (underscore & 1)
        TomlError.x("illegal underscore", ctx);
      underscore = 3;
    } else if (!isDigit(c, base))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (underscore & 1)
      underscore--;
  }
  if (underscore & 1)
    TomlError.x("unfinished numeric value", ctx);
  let str = ctx.s.slice(startPtr + 2, ctx.p);
  if (underscore)
    str = str.replaceAll("_", "");
  return parseInteger(ctx, str, base, startPtr);
}
function parseInteger(ctx, str, base, startPtr) {
  if (ctx.bi !== true)
    int: {
      let val = parseInt(str, base);
      if (!Number.isSafeInteger(val)) {
        if (ctx.bi)
          break int;
        TomlError.x("integer value cannot be represented losslessly", ctx, startPtr);
      }
      return val;
    }
  return base === 10 ? BigInt(str) : BigInt((base === 2 ? "0b" : base === 8 ? "0o" : "0x") + str);
}
function parseDate(ctx, c, endChr) {
  let startPtr = ctx.p++, unsafeSeparator;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++))) {
    return parseNumber(ctx, ctx.p = startPtr, c, 0, endChr);
  }
  ctx.p += 5;
  if (!isDigit(ctx.s.charCodeAt(ctx.p++)))
    TomlError.x("invalid date-time: date part is malformed", ctx, startPtr);
  if (ctx.p >= ctx.s.length || ((c = ctx.s.charCodeAt(ctx.p)) !== 32 || (unsafeSeparator = true, !isDigit(ctx.s.charCodeAt(ctx.p + 1)))) && c !== 84 && c !== 116) {
    let t2 = ctx.s.slice(startPtr, ctx.p);
    return readDate(ctx, t2, 3, false, startPtr);
  }
  if (ctx.s.charCodeAt(ctx.p += 3) !== 58)
    TomlError.x("invalid date-time: time part is malformed", ctx, startPtr);
  if (ctx.s.charCodeAt(ctx.p += 3) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  if (c = ctx.s.charCodeAt(ctx.p)) {
    if (c === 90 || c === 122) {
      let t2 = ctx.s.slice(startPtr, ++ctx.p);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, "[+00:00]");
    }
    if (c === 43 || c === 45) {
      let t2 = ctx.s.slice(startPtr, ctx.p += 6);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, !ctx.ld && "[" + ctx.s.slice(ctx.p - 6, ctx.p) + "]");
    }
  }
  let t = ctx.s.slice(startPtr, ctx.p);
  return readDate(ctx, t, 2, unsafeSeparator, startPtr);
}
function parseTime(ctx, c, endChr) {
  let start = ctx.p;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(++ctx.p))) {
    return parseNumber(ctx, --ctx.p, c, 0, endChr);
  }
  if (ctx.s.charCodeAt(ctx.p += 4) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  let t = ctx.s.slice(start, ctx.p);
  return readDate(ctx, t, 4, false, start);
}
function readDate(ctx, str, type, unsafeDelim, errPtr, temporalSuffix) {
  if (ctx.ld) {
    let date = new TomlDate(str, type, unsafeDelim);
    if (!date.isValid())
      TomlError.x("invalid date", ctx, errPtr);
    return date;
  }
  try {
    if (temporalSuffix)
      str += temporalSuffix;
    switch (type) {
      case 1:
        return Temporal.ZonedDateTime.from(str);
      case 2:
        return Temporal.PlainDateTime.from(str);
      case 3:
        return Temporal.PlainDate.from(str);
      case 4:
        return Temporal.PlainTime.from(str);
    }
  } catch (e) {
    TomlError.x(e instanceof Error ? e.message : "" + e, ctx, errPtr);
  }
}

// node_modules/smol-toml/dist/util.js
function skipComment(ctx) {
  for (; ctx.p < ctx.s.length; ctx.p++) {
    let c = ctx.s.charCodeAt(ctx.p);
    if (c === 10)
      break;
    if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) {
      ctx.p++;
      break;
    }
    if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in comments", ctx);
    }
  }
}
function skipVoid(ctx, banNewLines, banComments) {
  let c;
  while (ctx.p < ctx.s.length) {
    while (ctx.p < ctx.s.length && ((c = ctx.s.charCodeAt(ctx.p)) === 32 || c === 9 || !banNewLines && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)))
      ctx.p++;
    if (banComments || c !== 35)
      break;
    skipComment(ctx);
  }
}

// node_modules/smol-toml/dist/struct.js
function parseKey(ctx, end = 61) {
  let startPtr;
  let state = 0;
  let parsed = [];
  let sliceStart;
  let c = ctx.s.charCodeAt(startPtr = ctx.p);
  do {
    if (c === end) {
      if (!state)
        TomlError.x("unexpected end of key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      return ctx.p++, parsed;
    } else if (c === 46) {
      if (!state)
        TomlError.x("illegal empty bare key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      state = 0;
    } else if (!state && (c === 34 || c === 39)) {
      if (c === ctx.s.charCodeAt(ctx.p + 1) && c === ctx.s.charCodeAt(ctx.p + 2))
        TomlError.x("illegal quoted key: multiline strings are not allowed", ctx);
      parsed.push(parseString(ctx));
      state = 2;
      ctx.p--;
    } else if (c === 32 || c === 9) {
      if (state === 1) {
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
        state = 2;
      }
    } else if (state === 2 || c < 48 && c !== 45 || c > 57 && c < 65 || c > 90 && c < 97 && c !== 95 || c > 122) {
      TomlError.x("illegal character in key", ctx);
    } else if (!state) {
      state = 1;
      sliceStart = ctx.p;
    }
  } while (c = ctx.s.charCodeAt(++ctx.p));
  TomlError.x("incomplete key-value: cannot find end of key", ctx, startPtr);
}
function parseInlineTable(ctx) {
  let startPtr = ctx.p++;
  let res = /* @__PURE__ */ Object.create(null);
  let seen = /* @__PURE__ */ new Set();
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 125) {
      ctx.p++;
      return res;
    }
    let k;
    let t = res;
    let hasOwn = false;
    let errPtr = ctx.p;
    let key = parseKey(ctx);
    for (let i = 0; i < key.length; i++) {
      if (i)
        t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      k = key[i];
      if ((hasOwn = Object.hasOwn(t, k)) && (typeof t[k] !== "object" || seen.has(t[k]))) {
        TomlError.x("trying to redefine an already defined value", ctx, errPtr);
      }
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor")) {
        t = ctx.uk !== 1 && TomlError.x("document contains an unsafe property", ctx, errPtr);
        break;
      }
      if (!hasOwn && unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
      }
    }
    if (hasOwn) {
      TomlError.x("trying to redefine an already defined value", ctx, errPtr);
    }
    skipVoid(ctx, true, true);
    let value = extractValue(
      ctx,
      125
      /* } */
    );
    if (t && typeof (t[k] = value) === "object")
      seen.add(value);
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 125) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished table", ctx, startPtr);
}
function parseArray(ctx) {
  let startPtr = ctx.p++;
  let res = [];
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 93) {
      ctx.p++;
      return res;
    }
    res.push(extractValue(
      ctx,
      93
      /* ] */
    ));
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 93) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished array", ctx, startPtr);
}

// node_modules/smol-toml/dist/parse.js
function peekTable(ctx, key, table, meta, type) {
  let t = table;
  let m = meta;
  let k;
  let hasOwn = false;
  let state;
  for (let i = 0; i < key.length; i++) {
    if (i) {
      t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      m = (state = m[k]).c;
      if (type === 0 && (state.t === 1 || state.t === 2)) {
        return null;
      }
      if (state.t === 2) {
        let l = t.length - 1;
        t = t[l];
        m = m[l].c;
      }
    }
    k = key[i];
    if ((hasOwn = Object.hasOwn(t, k)) && m[k]?.t === 0 && m[k]?.d) {
      return null;
    }
    if (!hasOwn) {
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor"))
        return false;
      if (unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
        Object.defineProperty(m, k, { enumerable: true, configurable: true, writable: true });
      }
      m[k] = {
        t: i < key.length - 1 && type === 2 ? 3 : type,
        d: false,
        i: 0,
        c: /* @__PURE__ */ Object.create(null)
      };
    }
  }
  state = m[k];
  if (state.t !== type && !(type === 1 && state.t === 3)) {
    return null;
  }
  if (type === 2) {
    if (!state.d) {
      state.d = true;
      t[k] = [];
    }
    t[k].push(t = /* @__PURE__ */ Object.create(null));
    state.c[state.i++] = state = { t: 1, d: false, i: 0, c: /* @__PURE__ */ Object.create(null) };
  }
  if (state.d) {
    return null;
  }
  state.d = true;
  if (type === 1) {
    t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
  } else if (type === 0 && hasOwn) {
    return null;
  }
  return [k, t, state.c];
}
function validateTablePeek(ctx, peek, ptr) {
  if (peek === null || ctx.uk === 2)
    TomlError.x(peek === null ? "trying to redefine an already defined table or value" : "document contains an unsafe property", ctx, ptr);
}
function parse(toml, options = {}) {
  let ctx = {
    s: toml,
    p: 0,
    d: options.maxDepth ?? 1e3,
    bi: options.integersAsBigInt ?? false,
    ld: options.useLegacyDate ?? true,
    uk: options.unsafeKeyBehaviour === "throw" ? 2 : options.unsafeKeyBehaviour === "drop" ? 1 : 0
  };
  let res = /* @__PURE__ */ Object.create(null);
  let meta = /* @__PURE__ */ Object.create(null);
  let tmp;
  let skipping = false;
  let tbl = res;
  let m = meta;
  if (toml.charCodeAt(0) === 65279)
    ctx.p++;
  skipVoid(ctx);
  while (ctx.p < toml.length) {
    if (toml.charCodeAt(ctx.p) === 91) {
      let isTableArray = toml.charCodeAt(++ctx.p) === 91;
      tmp = ctx.p += +isTableArray;
      skipping = false;
      let k = parseKey(
        ctx,
        93
        /* ] */
      );
      if (isTableArray) {
        if (toml.charCodeAt(ctx.p) !== 93) {
          TomlError.x("expected end of table array declaration", ctx);
        }
        ctx.p++;
      }
      let p = peekTable(
        ctx,
        k,
        res,
        meta,
        isTableArray ? 2 : 1
        /* Type.EXPLICIT */
      );
      if (!p) {
        validateTablePeek(ctx, p, tmp);
        skipping = true;
      } else {
        m = p[2];
        tbl = p[1];
      }
    } else {
      tmp = ctx.p;
      let k = parseKey(ctx);
      let p = peekTable(
        ctx,
        k,
        tbl,
        m,
        0
        /* Type.DOTTED */
      );
      if (!p && !skipping)
        validateTablePeek(ctx, p, tmp);
      skipVoid(ctx, true, true);
      let v = extractValue(ctx, void 0);
      if (p && !skipping)
        p[1][p[0]] = v;
    }
    skipVoid(ctx, true);
    if (ctx.p < toml.length && (tmp = toml.charCodeAt(ctx.p)) !== 10 && (tmp !== 13 || toml.charCodeAt(ctx.p + 1) !== 10)) {
      TomlError.x("each key-value declaration must be followed by an end-of-line", ctx);
    }
    skipVoid(ctx);
  }
  return res;
}

// node_modules/smol-toml/dist/stringify.js
var HAS_WELLFORMED = !!"".isWellFormed;

// src/claims/manifests/toml.ts
function parseToml(text) {
  try {
    return parse(text);
  } catch {
    return void 0;
  }
}

// src/claims/manifests/scripts.ts
var keysOf = (value) => typeof value === "object" && value !== null ? Object.keys(value) : [];
var captures = (text, pattern2) => [...text.matchAll(pattern2)].map(([, name = ""]) => name);
var packageJson = {
  label: "package.json",
  fileName: /^package\.json$/,
  async list(text) {
    const manifest = parseJson(text);
    return { names: keysOf(manifest?.scripts), open: manifest === void 0 };
  }
};
var makefile = {
  label: "Makefile",
  fileName: /^(GNUm|[Mm])akefile(\.\w+)?$|\.(mk|make)$/,
  async list(text) {
    const names = captures(text, /^([^\s#=:][^#=:\n]*)::?(?!:?=)/gm).flatMap((targets) => targets.trim().split(/\s+/));
    const computed = names.some((name) => /^\$[({][^/]*$|^%$|^\.DEFAULT$/.test(name)) || /\$\(eval|^-?include\s+.*\$/m.test(text);
    return { names, open: computed };
  }
};
var justfile = {
  label: "justfile",
  fileName: /^\.?justfile$|\.just$/i,
  list: async (text) => ({
    names: [...captures(text, /^@?([\w-]+)[^\n:]*:(?!=)/gm), ...captures(text, /^(?:alias|mod\??)\s+([\w-]+)/gm)]
  })
};
var taskfile = {
  label: "Taskfile",
  fileName: /^taskfile(\.\w+)?\.ya?ml$/i,
  async list(text) {
    const { parseDocument } = await import("./dist-46BQA2TA.js");
    const document = parseDocument(text);
    const file = document.errors.length === 0 ? document.toJS() : void 0;
    const aliases = Object.values(file?.tasks ?? {}).flatMap(
      (task) => task?.aliases ?? []
    );
    const names = [
      ...keysOf(file?.tasks),
      ...aliases.map(String),
      ...keysOf(file?.includes).map((name) => `${name}:%`)
    ];
    return { names: names.map((name) => name.replace("*", "%")), open: file === void 0 };
  }
};
var mise = {
  label: "mise.toml",
  fileName: /^\.?mise(\.\w+)?\.toml$/,
  async list(text) {
    const file = parseToml(text);
    const aliases = captures(text, /^alias\s*=(.*)$/gm).flatMap((list) => captures(list, /["']([^"']+)["']/g));
    return { names: [...keysOf(file?.tasks), ...aliases], open: file === void 0 || "task_config" in file };
  }
};
var SCRIPT_SOURCES = {
  npm: packageJson,
  pnpm: packageJson,
  yarn: packageJson,
  bun: packageJson,
  make: makefile,
  just: justfile,
  task: taskfile,
  mise
};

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

// src/claims/ruling.ts
function rule(group, { makers, near, telling, ours }) {
  const mention = strongest(group);
  const misspelt = telling && near?.likeness === "spelling" && near.sole;
  if (makers.some(({ firm }) => firm)) return void 0;
  if (makers.length > 0) {
    if (telling && mention.firm && presupposes(mention)) return "mistake";
    const leantOn = telling && group.some((each) => presupposes(each) && makers.every(({ line }) => each.line < line));
    return misspelt || leantOn ? "slip" : void 0;
  }
  if (presupposes(mention) && mention.firm) return near || ours ? "mistake" : "unsettled";
  if (presupposes(mention) && telling) return "mistake";
  if (misspelt || telling && mention.intent === "passing") return "slip";
  if (group.some(({ intent }) => intent === "possible")) return void 0;
  return presupposes(mention) || ours ? "unsettled" : void 0;
}
var TOPICAL = 12;
var Lexicon = class {
  text;
  titleWords;
  uses = once(() => groupBy(wordsOfName(this.text), (word) => word));
  constructor({ path, lines, sections }) {
    this.text = lines.join("\n").replace(/(?<![\w.-])[\w.-]+\/(?=[\w.-])/g, "");
    this.titleWords = wordsOfName(`${path} ${sections.find(({ kind }) => kind === "heading")?.title ?? ""}`);
  }
  /**
   * New names resemble old ones too. A near miss points to a mistake only if the two share most of their words, and
   * the word that sets the written one apart is not what the plan is about: `e2e_oauth_test` in a plan on OAuth is new.
   */
  isTelling(written, { name, likeness: likeness2 }, mention) {
    if (likeness2 === "spelling") return true;
    const [own2, real] = [wordsOfName(written), wordsOfName(name)];
    const extra = own2.filter((word) => !real.includes(word));
    const shared = own2.filter((word) => real.includes(word) && !/^\d+$/.test(word)).length;
    const slight = extra.length === 0 || shared === 1 && likeness2 === "word swapped";
    if (shared < extra.length || slight && !presupposes(mention)) return false;
    const repeats = this.text.split(written).length - 1;
    return extra.every(
      (word) => !this.titleWords.includes(word) && (this.uses().get(word)?.length ?? 0) - repeats < TOPICAL
    );
  }
};

// src/claims/command.ts
var checkCommands = async (context) => {
  const said = context.plan.mentions.filter((mention) => mention.kind === "command").filter(({ intent }) => intent !== "none");
  const load = memoize((source) => loadDefinitions(context.repository, source));
  const groups = [
    ...groupBy(said, ({ runner, script, scope }) => [SCRIPT_SOURCES[runner].label, script, scope].join("\0")).values()
  ];
  const results = await Promise.all(
    groups.map(async (group) => ({ group, claim: judge(context, group, await load(SCRIPT_SOURCES[group[0].runner])) }))
  );
  const refuted2 = results.filter(({ claim }) => claim?.status === "REFUTED");
  const others = await context.otherPlans(refuted2.map(({ group }) => group[0].script));
  return results.flatMap(({ group: [mention], claim }) => {
    const maker = claim?.status === "REFUTED" && others.find((other) => defines(other, mention.script));
    if (claim && maker)
      return [
        {
          ...claim,
          status: "UNVERIFIED",
          note: `${mention.script} is not defined yet. The open plan ${maker.path} adds it.`
        }
      ];
    return claim ? [claim] : [];
  });
};
async function loadDefinitions(repository, source) {
  const paths = repository.files.matching(source.fileName).sort((a, b) => a.split("/").length - b.split("/").length);
  const versions = await repository.read(paths);
  const files = await Promise.all(
    textsOf(versions).map(async (text) => ({ ...text, ...await source.list(text.text) }))
  );
  return { files, unread: unreadReason(versions) };
}
function judge({ plan, siblings, repository }, group, { files, unread }) {
  const mention = strongest(group);
  const { runner, script, scope } = mention;
  const source = SCRIPT_SOURCES[runner];
  const inScope = files.filter(
    ({ path, text }) => scope && (endsWithPath(folderOf(path), bare(scope)) || parseJson(text)?.name === scope)
  );
  const searched = inScope.length > 0 && source.label === "package.json" && !script.includes(":") ? inScope : [...inScope, ...files];
  const home = searched.find(({ names: names2 }) => names2.some((name) => matches(name, script)));
  if (home) {
    const definition = new RegExp(`^[\\s@"'\\[]*(tasks\\.)?"?${escapeRegExp(script)}(?![\\w-]|:\\w)`);
    return claimOf("command", group, "CONFIRMED", `${script} is defined in ${home.path}.`, [
      lineReceipt(home, (line) => definition.test(line))
    ]);
  }
  const fileTask = runner === "mise" && repository.files.endingWith(script.replaceAll(":", "/")).find((path) => /mise[-/]tasks\//.test(path));
  if (fileTask)
    return claimOf("command", group, "CONFIRMED", `${script} is the task file ${fileTask}.`, [
      fileReceipt(repository.holder(fileTask), fileTask)
    ]);
  const plans = [plan, ...siblings];
  if (!presupposes(mention) || group.some(({ intent }) => intent === "create") || plans.some((each) => defines(each, script)))
    return void 0;
  const names = unique(searched.flatMap((file) => file.names)).filter((name) => /^\w/.test(name));
  const near = nearest(script, names);
  const installed = source.label === "package.json" && files.some(({ text }) => text.includes(`"${script}"`));
  if (!mention.explicit && (installed || !near)) return void 0;
  const paths = unique(searched.map(({ path }) => path));
  const receipt = searchReceipt(
    `${paths.length === 1 ? paths[0] : count(paths.length, `${source.label} file`)} for ${script}`,
    repository.snapshots,
    "not defined"
  );
  const editsManifest = plans.flatMap(pathMentions).some(
    ({ path, intent, firm }) => source.fileName.test(path.replace(/.*\//, "")) && (intent === "create" && firm || intent !== "exists" && plans.some(speaksOfScripts))
  );
  const doubts = [
    [unread, unread],
    [files.length === 0, `The repository has no ${source.label}.`],
    [
      scope && inScope.length === 0 && !repository.files.has(bare(scope)),
      `It runs in ${scope}, which is not in the repository.`
    ],
    [searched.some(({ open }) => open), `A ${source.label} here may define more than can be listed.`],
    [
      near && !new Lexicon(plan).isTelling(script, near, mention),
      "It is named after what the plan builds, so it may be new."
    ],
    [
      source.label === "package.json" && plan.lines.some((line) => SCAFFOLDS.test(line)),
      "The plan sets up a new package, which may define it."
    ],
    [editsManifest, `The plan changes a ${source.label}, and may add it.`]
  ];
  const doubt = doubts.find(([holds]) => holds)?.[1];
  if (doubt) return claimOf("command", group, "UNVERIFIED", `${script} is not defined. ${doubt}`, [receipt]);
  const offer = near?.name ?? names.find((name) => name.split(/[:_-]/).includes(script)) ?? nearestWord(script, names);
  const correction = near?.sole && near.likeness === "spelling" ? mention.subject.slice(0, -script.length) + near.name : void 0;
  const note = `${script} is not defined in ${paths.length === 1 ? paths[0] : `any ${source.label}`}. ${because(mention)}${offer ? ` The nearest is ${offer}.` : ""}`;
  return claimOf("command", group, "REFUTED", note, [receipt], { correction });
}
function matches(name, script) {
  const [start = "", end] = name.split("%");
  return end === void 0 ? name === script : name !== "%" && script.startsWith(start) && script.endsWith(end);
}
function defines(plan, script) {
  const name = escapeRegExp(script);
  const shown = new RegExp(
    `"${name}"\\s*:|^[\\s+]*(?:\\[tasks\\."?)?${name}(?:"?\\]|(?: [\\w=*+"' ]+)?:(?:\\s|$))`,
    "m"
  );
  const named = new RegExp(`(?<![\\w:-]|(?:run|make|just|task|pnpm|yarn) )${name}(?![\\w-]|:\\w)`);
  return plan.blocks.some(({ kind, text, leads }) => {
    if (!text.includes(script)) return false;
    return shown.test(text) && (kind === "code" || text.includes(`"${script}"`)) || kind !== "code" && named.test(text) && ADDS_SCRIPT.test(`${leads.at(-1) ?? ""} ${text}`);
  });
}
var SCAFFOLDS = /\b(npm|pnpm|yarn|bun) (create|init)\b|\bcreate-[a-z]+-app\b/;
var ADDS_SCRIPT = /\b(add|creat|new|defin|introduc|expos|renam|wire)\w*\b.{0,120}\b(scripts?|targets?|recipes?|tasks?|commands?|Makefile|package\.json)\b|(新增|添加|追加|추가)/is;
var speaksOfScripts = (plan) => plan.blocks.some(
  ({ kind, text }) => kind !== "code" && /\b(add|creat|new|defin|introduc)\w*\b[^.]{0,80}\b(scripts|targets|recipes)\b/i.test(text)
);

// src/claims/manifests.ts
var asTable = (value) => typeof value === "object" && value !== null ? value : {};
var asText = (value) => typeof value === "string" ? value : void 0;
var pairs = (text, pattern2) => [...text.matchAll(pattern2)].map(([, name = "", range = ""]) => [name, range.trim()]);
var requirements = (text) => pairs(text, /^\s*([A-Za-z\d][\w.-]*)(?:\[[^\]\n]*\])?([^;#\n]*)/gm);
function dependenciesIn(value, inside = false) {
  if (Array.isArray(value))
    return inside ? requirements(value.filter((item) => typeof item === "string").join("\n")) : [];
  return Object.entries(asTable(value)).flatMap(([key, entry]) => {
    if (inside && !Array.isArray(entry)) return [[key, asText(entry) ?? asText(asTable(entry).version) ?? ""]];
    return dependenciesIn(entry, inside || /dependenc|^(engines|packages|dev-packages|requires|catalog)$/i.test(key));
  });
}
var READERS = [
  [
    /^package\.json$/,
    (text) => ({
      ecosystem: "npm",
      name: asText(parseJson(text)?.name),
      dependencies: dependenciesIn(parseJson(text))
    })
  ],
  [
    /^(pyproject\.toml|Pipfile)$/,
    (text) => {
      const file = parseToml(text);
      const project = asTable(file?.project ?? asTable(file?.tool).poetry);
      const python = pairs(text, /^requires-(python)\s*=\s*["']([^"']*)/gm);
      return { ecosystem: "pypi", name: asText(project.name), dependencies: [...python, ...dependenciesIn(file)] };
    }
  ],
  [/^(.*[-_.])?requirements.*\.(txt|in)$/, (text) => ({ ecosystem: "pypi", dependencies: requirements(text) })],
  [
    /^Cargo\.toml$/,
    (text) => ({
      ecosystem: "crates",
      name: asText(asTable(parseToml(text)?.package).name),
      dependencies: dependenciesIn(parseToml(text))
    })
  ],
  [
    /^go\.mod$/,
    (text) => ({
      ecosystem: "go",
      name: /^module\s+(\S+)/m.exec(text)?.[1],
      dependencies: pairs(text, /^(?:require)?[ \t]*(\S+) v?(\d\S*)/gm)
    })
  ],
  [
    /\.csproj$|^Directory\.Packages\.props$/,
    (text) => ({
      ecosystem: "nuget",
      dependencies: pairs(text, /<Package\w+ Include="([^"]+)"(?: Version="([^"]*)")?/g)
    })
  ]
];
var MANIFEST = new RegExp(READERS.map(([name]) => name.source).join("|"));
var LOCK_FILE = /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|(yarn|bun|uv|poetry|pdm|Pipfile|Cargo|Gemfile|composer)\.lock|go\.sum|setup\.(py|cfg)|environment\.ya?ml|pom\.xml|build\.gradle(\.kts)?)$/;
async function readManifests(repository) {
  const paths = repository.files.matching(MANIFEST).filter((path) => !path.includes("node_modules/"));
  const texts = await repository.texts(paths.sort((a, b) => a.split("/").length - b.split("/").length));
  return texts.flatMap((text) => {
    const read2 = READERS.find(([name]) => name.test(baseName(text.path)))?.[1];
    return read2 ? [{ ...text, ...read2(text.text) }] : [];
  });
}

// src/claims/dependency.ts
var RUNTIMES = /* @__PURE__ */ new Set(["node", "python", "go", "npm", "pnpm", "yarn", "bun", "rust"]);
var keyOf = (name) => name.toLowerCase().replace(/\.js$|\/v\d+$/, "").replace(/[_.]/g, "-");
var checkDependencies = async (context) => {
  const said = context.plan.mentions.filter((mention) => mention.kind === "dependency");
  if (said.length === 0) return [];
  const manifests = await readManifests(context.repository);
  const declared = manifests.flatMap(
    (manifest) => manifest.dependencies.map(([name, range]) => ({ manifest, name, range }))
  );
  const byKey = groupBy(
    declared,
    ({ name, manifest }) => manifest.ecosystem === "go" ? keyOf(name).replace(/.*\//, "") : keyOf(name)
  );
  const claims = [...groupBy(said, ({ name, version }) => `${keyOf(name)}\0${version}`).values()].map((group) => {
    const key = keyOf(group[0].name);
    const entries = byKey.get(key) ?? byKey.get(key.replace(/.*\//, ""))?.filter(({ name }) => keyOf(name).endsWith(key));
    if (entries?.[0]) return judgeVersion(context, group, entries[0], entries);
    return group.some(({ firm }) => firm) ? judgeAbsent(context, group, manifests) : void 0;
  });
  return (await Promise.all(claims)).filter((claim) => claim !== void 0);
};
var receiptFor = ({ manifest, name, range }) => lineReceipt(manifest, (line) => line.includes(name) && line.includes(range));
function judgeVersion({ plan, siblings }, group, first, entries) {
  const mention = strongest(group);
  const { version } = mention;
  const match = entries.find(({ range }) => version === void 0 || admits(range, version));
  if (match)
    return claimOf(
      "dependency",
      group,
      "CONFIRMED",
      `${match.manifest.path} has ${`${match.name} ${match.range}`.trim()}.`,
      [receiptFor(match)]
    );
  if (!presupposes(mention) || RUNTIMES.has(keyOf(mention.name)) || [plan, ...siblings].some((each) => changesVersion(each, mention.name)))
    return void 0;
  const stated = `${first.manifest.path} has ${first.name} ${first.range}, not version ${version}.`;
  if (entries.some(({ range }) => !/^[\^~=v\s]*\d/.test(range)))
    return claimOf("dependency", group, "UNVERIFIED", `${stated} That does not say which version is installed.`, [
      receiptFor(first)
    ]);
  const severity = mention.why.startsWith("the plan says") ? void 0 : "minor";
  return claimOf(
    "dependency",
    group,
    "REFUTED",
    `${stated} It is taken to be in use because ${mention.why}.`,
    [receiptFor(first)],
    { class: "type", severity }
  );
}
function admits(range, version) {
  const line = (text) => /^0\.\d+|^\d+/.exec(text)?.[0] ?? "";
  const wanted = line(version);
  const [floor, ceiling] = [/>=?\s*v?([\d.]+)/, /<=?\s*v?([\d.]+)/].map((bound) => bound.exec(range)?.[1]);
  if (floor !== void 0)
    return Number.parseInt(wanted, 10) >= Number.parseInt(floor, 10) && (ceiling === void 0 || Number.parseFloat(wanted) < Number.parseFloat(ceiling));
  return (range.match(/\d+(?:\.\d+)*/g) ?? []).some(
    (written) => line(written) === wanted || wanted === "0" && written.startsWith("0")
  );
}
function changesVersion(plan, name) {
  const named = new RegExp(escapeRegExp(name.replace(/\.js$/i, "")), "i");
  return plan.blocks.some(
    ({ text }) => named.test(text) && /upgrad|downgrad|bump|migrat|install|\badd\b|\bpin\b|升级|→|->/i.test(text)
  );
}
async function judgeAbsent({ repository }, group, manifests) {
  const { name, why } = strongest(group);
  const locks = await repository.read(repository.files.matching(LOCK_FILE));
  const word = new RegExp(`(?<![\\w-])${escapeRegExp(name).replace(/[-_]/g, "[-_]")}(?![\\w-])`, "i");
  const holder = [...manifests, ...textsOf(locks)].find(({ text }) => word.test(text));
  if (holder)
    return claimOf("dependency", group, "CONFIRMED", `${holder.path} has ${name}.`, [
      lineReceipt(holder, (line) => word.test(line))
    ]);
  const files = unique([...manifests, ...locks].map(({ path }) => path));
  const receipt = searchReceipt(
    `${count(files.length, "manifest or lock file")} for ${name}`,
    repository.snapshots,
    "no match"
  );
  const doubt = manifests.length === 0 ? "The repository has no manifest that could be read." : unreadReason(locks);
  if (doubt) return claimOf("dependency", group, "UNVERIFIED", `${name} was not found. ${doubt}`, [receipt]);
  const names = unique(manifests.flatMap(({ dependencies }) => dependencies.map(([other]) => other)));
  const offer = nearest(name, names)?.name ?? otherNumber(name, names);
  return claimOf(
    "dependency",
    group,
    "REFUTED",
    `${name} is in no manifest or lock file. It is taken to be in use because ${why}.${offer ? ` The nearest is ${offer}.` : ""}`,
    [receipt]
  );
}

// src/claims/line.ts
var SLACK = { exact: 5, approximate: 40 };
var CANDIDATES = 25;
var checkLines = async ({ plan, repository }) => {
  const mentions = pathMentions(plan);
  const cited = mentions.filter(({ ranges, intent }) => ranges.length > 0 && intent !== "none");
  const groups = [
    ...groupBy(cited, ({ subject, ranges, holds }) => JSON.stringify([subject, ranges, holds])).values()
  ].map((group) => ({
    group,
    paths: resolvePath(repository.files, plan.path, group[0]).filter((path) => repository.files.isFile(path))
  }));
  const versions = groupBy(
    await repository.read(groups.flatMap(({ paths }) => paths.slice(0, CANDIDATES))),
    ({ path }) => path
  );
  return groups.flatMap(({ group, paths }) => {
    const exact = paths.filter((path) => path === group[0].path && path.includes("/"));
    const candidates = (exact.length > 0 ? exact : paths).flatMap((path) => versions.get(path) ?? []);
    const claim = candidates.length > 0 ? judge2(group, candidates, paths.length > CANDIDATES) : void 0;
    return claim && (claim.status === "CONFIRMED" || strongest(group).intent === "exists" || strongest(group).firm && strongest(group).intent !== "create") ? [claim] : [];
  });
};
function judge2(group, versions, tooMany) {
  const mention = strongest(group);
  const { ranges, holds, approximate } = mention;
  const slack = approximate ? SLACK.approximate : SLACK.exact;
  const sources = textsOf(versions).map(
    (text) => ({ ...text, lines: text.text.replace(/\n$/, "").split("\n") })
  );
  const first = Math.min(...ranges.map(({ start }) => start));
  const last = Math.max(...ranges.map(({ end }) => end));
  const fits = ({ lines }) => ranges.every(
    ({ start, end }) => start <= lines.length + (approximate ? slack : 1) && end <= lines.length * 1.1 + slack
  );
  const fitting = sources.filter(fits);
  const holding = fitting.find(({ lines }) => !holds || ranges.some((range) => holdsName(lines, range, holds, slack)));
  const receipt = ({ snapshot, path, lines }, start, end = start) => {
    const [startLine, endLine] = [Math.min(start, lines.length), Math.min(end, lines.length)];
    return fileReceipt(snapshot, path, {
      startLine,
      endLine,
      text: lines.slice(startLine - 1, Math.min(endLine, startLine + 2)).join("\n")
    });
  };
  if (holding)
    return claimOf(
      "line",
      group,
      "CONFIRMED",
      `${holding.path} has those lines${holds ? `, and ${holds} is there` : ""}.`,
      [receipt(holding, first, ranges[0]?.end)]
    );
  const longest = sources.toSorted((a, b) => b.lines.length - a.lines.length)[0];
  const unread = tooMany ? "Too many files have that name to tell which is meant." : unreadReason(versions);
  if (unread || !longest)
    return claimOf(
      "line",
      group,
      "UNVERIFIED",
      unread ?? "",
      versions.slice(0, 1).map(({ snapshot, path }) => fileReceipt(snapshot, path))
    );
  const source = fitting[0] ?? longest;
  const moved = holds === void 0 ? void 0 : linesWith(source.lines, holds)[0];
  const where = moved === void 0 ? "" : ` ${holds} is at line ${moved}.`;
  if (fitting.length > 0) {
    const note2 = `${source.path} does not hold ${holds} at line ${first}.${where} The plan cites the lines for it.`;
    return claimOf("line", group, "REFUTED", note2, [receipt(source, moved ?? first)], {
      severity: "minor",
      class: "assertion"
    });
  }
  const note = `${source.path} has ${count(source.lines.length, "line")}, so it has no line ${last}. ${because(mention)}${where}`;
  const severity = first <= source.lines.length && last < source.lines.length * 2 ? "minor" : void 0;
  return claimOf("line", group, "REFUTED", note, [receipt(source, moved ?? source.lines.length)], {
    severity,
    class: "assertion"
  });
}
function holdsName(lines, { start, end }, name, slack) {
  const places = linesWith(lines, name);
  const indent = (text) => text.search(/\S/);
  const encloses = (place) => place < start && lines.slice(place, start - 1).every(
    (text) => indent(text) < 0 || indent(text) > indent(lines[place - 1] ?? "") || /^\s*(\)|\{|\}[:,)] )/.test(text)
  );
  return places.length === 0 || places.some((place) => place >= start - slack && place <= end + slack || encloses(place));
}

// src/plan/outside/citations.ts
import { unescape as percentDecode } from "node:querystring";

// src/plan/outside/spans.ts
var WINDOW = 300;
var SENTENCE_END = /(?<!\b(?:e\.g|i\.e|al|vs|cf))[.!?;]\s|[。；！？]/;
var codeSpans = ({ text }) => [...text.matchAll(/`([^`]+)`/g)].map(({ 1: code = "", index }) => ({ text: code, start: index + 1 }));
function textAround(block, { text, start }) {
  const end = start + text.length;
  const before = block.text.slice(Math.max(0, start - WINDOW), start).split(SENTENCE_END);
  const after = block.text.slice(end, end + WINDOW).split(SENTENCE_END);
  return { before: before.at(-1) ?? "", after: after[0] ?? "" };
}

// src/plan/outside/addresses.ts
var BARE = /\bhttps?:\/\/[^\s`"“”|\u3000-\u303F\uFF00-\uFFEF]+/gi;
var PLACEHOLDER = /[{}<>$*…]|\.\.\.(?:[/?#]|$)|\/:[a-z]|\b(?:your|my)[-_]|x{3}|\/(?:OWNER|REPO|ORG|USER|NNN+|ID)(?:\/|$)|\/(?:owner|org|user(?:name)?)\/repo\b/;
var CITES = /\b(?:see|per|according to|docs?|documentation|documented|described|sources?|references?|spec(?:ification)?|guide|article|blog|research|rfc|read|says|states|links?)\b|参考|文档|参照|источник/i;
var ENDPOINT = /\b(?:GET|POST|PUT|PATCH|DELETE)\W*$|\b(?:[Ee]ndpoints?|[Bb]ase ?(?:URL|[Uu]rl)|[Ww]ebhooks?|[Cc]allbacks?|[Rr]edirects?|[Oo]rigins?|[Ii]ssuer|curl|wget|[Dd]efaults?)\b(?:\W+\w+){0,3}\W*$|=\s*\W?$/;
var TO_BE_BUILT = /\b(?:will|shall|should|would|to) (?:\w+ )?(?:be|live|appear)\b(?:\W+\w+){0,3}\W*$|\b(?:deploy|publish|host|serve|expose|create|build|launch|mount)\w*\b[^,:]*\b(?:at|(?<!according )to|on|under|as)\W*$|\bnew (?:page|route|site|url|repo\w*)\b[^,]{0,20}$/i;
var TO_BE_BUILT_AFTER = /^\W*(?:which )?(?:will|should|must|to be (?:created|built|published))\b/i;
var EXAMPLE = /(?:\be\.g\.|\bfor example|\bsuch as|\blike|\bexamples?(?: url| input)?:)\W*$/i;
var KNOWN_DEAD = /\b(?:dead|broken|404s?|no longer (?:exists|works|resolves))\b/i;
var API = /^api\.|\/(?:api|v\d+|graphql|oauth2?|mcp)(?:\/[\w/-]*)?$/;
function addressesIn(block) {
  if (block.kind === "code" || block.links.length === 0 && !block.text.includes("://")) return [];
  const spans = codeSpans(block);
  return [...labelled(block), ...bare2(block)].flatMap(({ subject, isLabel, ...span }) => {
    if (!URL.canParse(subject) || PLACEHOLDER.test(subject)) return [];
    const url = new URL(subject);
    const { before, after } = textAround(block, span);
    const words = (text) => text.replace(BARE, " ");
    const isFuture = TO_BE_BUILT.test(words(before)) || (!isLabel || /^new /i.test(span.text)) && TO_BE_BUILT_AFTER.test(after);
    if (url.username || isFuture || KNOWN_DEAD.test(words(`${before.slice(-40)} ${after.slice(0, 40)}`))) return [];
    const code = spans.find(({ start, text }) => start <= span.start && span.start < start + text.length);
    const cited = isLabel || [words(before), ...block.leads, block.headings.at(-1) ?? ""].some((text) => CITES.test(text));
    const isValue = ENDPOINT.test(before) || EXAMPLE.test(before) || code !== void 0 && code.text !== subject;
    if (!isLabel && (isValue || !CITES.test(words(before)) && API.test(`${url.host}${url.pathname}`))) return [];
    return { ...span, subject, url, line: lineAt(block, span.start), cited: cited || code === void 0 };
  });
}
function labelled({ links, text, line: firstLine }) {
  let from = 0;
  let line = firstLine;
  return links.flatMap((link) => {
    for (; line < link.line; line++) from = text.indexOf("\n", from) + 1;
    const start = Math.max(from, text.indexOf(link.text, from));
    from = start + link.text.length;
    line += link.text.split("\n").length - 1;
    const isLabel = /^https?:\/\//i.test(link.url) && !/^(?:https?:\/\/|www\.)/i.test(link.text);
    return isLabel ? { subject: link.url, text: link.text, start, isLabel } : [];
  });
}
function bare2({ text, links }) {
  return [...text.matchAll(BARE)].map(({ 0: written, index: start }) => {
    const shown = withoutTrailingMarks(written);
    const link = links.find((link2) => link2.text !== link2.url && withoutTrailingMarks(link2.text) === shown);
    return { subject: link?.url ?? shown, text: shown, start, isLabel: false };
  });
}
function withoutTrailingMarks(text) {
  let spare = text.split(")").length - text.split("(").length;
  let end = text.length;
  while (/[.,;:!?'\]]/.test(text.charAt(end - 1)) || text[end - 1] === ")" && spare-- > 0) end--;
  return text.slice(0, end);
}

// src/plan/outside/citations.ts
var PLACEHOLDER2 = /x{3}|n{4}|[{}$*]|^1234\.5678|^0000\.|^10\.(?:0000|1000)\/(?:xyz|abc|example)/i;
var EXAMPLE2 = /(?:\be\.g\.|\bsuch as|\blike|\b(?:form|format|pattern|input)s?:?)\W*$/i;
var SAYS = /\b(?:says?|states?|writes|notes|finds|found|shows|reports|concludes|argues|claims)\b/i;
var BYLINE = /\bet al\b|\b(?:19|20)\d\d$|\b(?:paper|preprint)$/i;
var SENTENCE_END2 = /(?<!\bal)[.!?;] (?!arxiv|doi|http)/i;
var QUOTED = /["“]([^"“”]{8,300})["”]/g;
var EMPHASIZED = /(?<![*\w])([*_])(?![*_\s])([^*_]{8,300})\1(?![*\w])/g;
var SEPARATOR = /\s[—–-]\s|[()]|https?:\S+/;
function findCitations(plan, syntaxes) {
  const entries = Object.entries(syntaxes);
  return plan.blocks.flatMap((block) => {
    if (block.kind === "code") return [];
    const found2 = uniqueBy(
      entries.flatMap(([catalogue, { pattern: pattern2 }]) => idsIn(block, pattern2).map((cited) => ({ ...cited, catalogue }))),
      ({ id, line }) => `${line} ${id.replace(/v\d+$/, "")}`
    );
    return found2.map(({ label, ...cited }) => {
      const isAlone = found2.every(({ line, id }) => line !== cited.line || id === cited.id);
      const title = asTitle(label, cited.id) ?? (isAlone ? titleNear(plan, block, cited) : void 0);
      return { ...cited, title };
    });
  });
}
function idsIn(block, pattern2) {
  const read2 = (text) => [...text.matchAll(pattern2)].flatMap(({ 1: written = "", index }) => {
    const subject = withoutTrailingMarks(written);
    const isExample = PLACEHOLDER2.test(subject) || EXAMPLE2.test(text.slice(Math.max(0, index - 30), index));
    return isExample ? [] : { subject, id: percentDecode(subject), index };
  });
  const linked = block.links.filter(({ url, text }) => url !== text);
  return [
    ...linked.flatMap(
      ({ url, text, line }) => read2(url).map(({ subject, id }) => ({ subject, id, line, label: text }))
    ),
    ...read2(block.text).map(({ subject, id, index }) => ({ subject, id, line: lineAt(block, index), label: "" }))
  ];
}
function asTitle(text, id) {
  const title = text.replace(/\([^()]*\)/g, "").replace(/^[\s"“:,.]+|[\s"”,.]+$/g, "");
  const words = title.match(new RegExp("\\p{L}[\\p{L}'-]{3,}", "gu")) ?? [];
  const capitals = words.filter((word) => new RegExp("^\\p{Lu}", "u").test(word));
  const isCapitalized = words.length >= 2 && capitals.length > words.length * 0.7 && title.split(" ").length >= 3;
  return isCapitalized && !BYLINE.test(title) && !title.includes(id) ? title : void 0;
}
function titleNear(plan, block, { subject, line }) {
  const text = block.text.split("\n")[line - block.line] ?? "";
  const [quoted, another] = text.matchAll(QUOTED);
  if (another) return void 0;
  if (quoted) {
    const { 0: whole, 1: words = "", index } = quoted;
    const at = text.indexOf(subject);
    const gap = at < index ? text.slice(Math.max(at, 0), index) : text.slice(index + whole.length, at);
    const isBeside = !SENTENCE_END2.test(gap) && !SAYS.test(text.replace(words, ""));
    return isBeside && new RegExp("^\\p{Lu}.* ", "u").test(words) ? words : asTitle(words, subject);
  }
  const [emphasized] = (plan.lines[line - 1] ?? "").matchAll(EMPHASIZED);
  const afterColon = text.split(`${subject}: `)[1]?.split(SEPARATOR)[0];
  return asTitle(afterColon ?? emphasized?.[2] ?? "", subject);
}

// src/plan/outside/syntax/papers.ts
var ARXIV = {
  title: "arXiv",
  pattern: /\barxiv(?:\.org\/(?:abs|pdf|html)\/|(?: id| preprint)?[: .] ?)((?:\d{4}\.\d{4,5}|[a-z-]+(?:\.[a-z]{2})?\/\d{7})(?:v\d+)?)(?!\d)/gi
};
var DOI = {
  title: "the DOI system",
  // In a publisher's own address, nothing shows where the DOI ends.
  pattern: /(?:\bdoi\.org\/|\bdoi:? ?|(?<![\w/.=-]))(10\.\d{4,9}\/(?!\d{1,3}\b(?![.\w-]))[^\s`"“”?#|\u3000-\u303F\uFF00-\uFFEF]+)/gi
};

// src/sources/connect.ts
var onFirstUse = (load) => async (http, env) => (await load()).connect(http, env);

// src/sources/papers/index.ts
var CATALOGUES = {
  arxiv: { ...ARXIV, connect: onFirstUse(() => import("./arxiv-BD24PHOO.js")) },
  doi: { ...DOI, connect: onFirstUse(() => import("./doi-MD7MFTPG.js")) }
};

// src/claims/outside/judgement.ts
var confirmed = (note, ...receipts) => ({ status: "CONFIRMED", note, receipts });
var unverified = (note, ...receipts) => ({
  status: "UNVERIFIED",
  note,
  receipts
});
var refuted = (note, kind, ...receipts) => ({
  status: "REFUTED",
  note,
  class: kind,
  receipts
});
function unanswered(what, { reason, receipt, offline }) {
  return { ...unverified(`${what} could not be checked: ${reason}.`, receipt), offline };
}
async function claimsFrom(kind, mentions, keyOf2, judge5) {
  const judgements = await Promise.all(mentions.map(judge5));
  const judged = mentions.flatMap((mention, index) => {
    const judgement = judgements[index];
    return judgement ? { mention, judgement } : [];
  });
  const groups = groupBy(
    judged,
    ({ mention, judgement: { status, note } }) => status === "REFUTED" ? note : JSON.stringify([status, ...keyOf2(mention)])
  );
  return [...groups.values()].map((group) => {
    const { mention, judgement } = group.find(({ judgement: judgement2 }) => judgement2.severity !== "minor") ?? group[0];
    const lines = unique(group.map(({ mention: mention2 }) => mention2.line)).sort((a, b) => a - b);
    return { kind, subject: mention.subject, line: mention.line, lines, by: "code", ...judgement };
  });
}

// src/claims/outside/wording.ts
var comparableWords = (text) => text.normalize("NFKD").replace(new RegExp("\\p{M}", "gu"), "").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
var lettersOf = (text) => comparableWords(text).join("");

// src/claims/citation.ts
var ANOTHER_PAPER = 0.5;
var FILLERS = new Set("a an and are as at by for from in is of on the to via with".split(" "));
var checkCitations = async ({ plan, outside }) => {
  const sources = outside.forPlan(plan);
  async function judge5({ catalogue, id, title: given }) {
    const lookup = await sources.paper(catalogue, id);
    const { receipt } = lookup;
    if (lookup.outcome === "unavailable") return unanswered("The citation", lookup);
    if (lookup.outcome === "absent") {
      return refuted(`${id} is not known to ${CATALOGUES[catalogue].title}. Check the identifier.`, "name", receipt);
    }
    const { title } = lookup.value;
    if (given === void 0) return confirmed(`${id} exists.`, receipt);
    if (title === void 0) return unverified(`${id} exists, but its title could not be fetched.`, receipt);
    const shared = sharedWords(given, title);
    if (shared === 1) return confirmed(`${id} exists and has that title.`, receipt);
    const differs = `${id} is titled "${excerptOf(title)}", not "${excerptOf(given)}"`;
    return shared < ANOTHER_PAPER ? refuted(`${differs}.`, "assertion", receipt) : unverified(`${differs}; it may have been retitled.`, receipt);
  }
  return claimsFrom("citation", findCitations(plan, CATALOGUES), ({ id, title }) => [id, title], judge5);
};
function sharedWords(given, real) {
  if (lettersOf(real).includes(lettersOf(given)) || lettersOf(given).includes(lettersOf(real))) return 1;
  const known = new Set(comparableWords(real));
  const words = comparableWords(given).filter((word) => !FILLERS.has(word));
  return words.filter((word) => known.has(word)).length / words.length;
}

// src/plan/outside/commands.ts
var SCRIPT_LANGUAGE = /^(?:bash|sh|shell|zsh|fish|console|terminal|powershell|ps1|pwsh|cmd|dockerfile|docker|makefile|make|ya?ml|text|txt|plain|plaintext|)$/;
var TOKEN = /(?<=^|\s)#.*|&&|[;|&\n()]|(?:"[^"\n]*"|'[^'\n]*'|[^\s;|&()])+/g;
var HERE_DOCUMENT = /(<<-?\s?["']?(\w+).*)([\s\S]*?(?:\n[ \t]*\2\b|$))/g;
var MESSAGE = /(?<=\s-m )"[^"]*"/g;
var UNMARKED = /(?<=\b[Rr]un:? |[:：] )[a-z][a-z\d]+ (?:(?![.,:!?](?:\s|$))[ !#-&*-_a-~])+/g;
function commandsIn(block) {
  const read2 = (scripts, unmarked2 = false) => scripts.flatMap((script) => split(script).map((words) => ({ words, script, unmarked: unmarked2 })));
  if (block.kind === "code") {
    return SCRIPT_LANGUAGE.test(block.fence?.language ?? "") ? read2([{ text: onlyCode(block.text), start: 0 }]) : [];
  }
  const prose2 = block.text.replace(/`[^`]*`/g, (span) => "`".repeat(span.length));
  const unmarked = [...prose2.matchAll(UNMARKED)].map(({ 0: text, index }) => ({ text, start: index }));
  return [...read2(codeSpans(block)), ...read2(unmarked, true)];
}
function onlyCode(script) {
  const blank = (text) => text.replace(/[^\n]/g, " ");
  return script.replace(HERE_DOCUMENT, (_, opening, _end, body) => opening + blank(body)).replace(MESSAGE, blank).replaceAll("\\\n", "  ");
}
function split({ text, start }) {
  const commands = [[]];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const quoted = /^(["']).*\1$/.test(token);
    if (/^[#;|&\n()]/.test(token)) commands.push([]);
    else commands.at(-1)?.push({ text: quoted ? token.slice(1, -1) : token, start: start + index + Number(quoted) });
  }
  return commands.filter((words) => words.length > 1);
}

// src/plan/outside/stance.ts
var EXAMPLE3 = /\be\.?g\b|\bfor (?:example|instance)\b|\b(?:examples?|such as|suppose|imagine|given|fixtures?|samples?|typos?|fake|bogus|made-up|invented|hypothetical|non-?existent|rejected|considered)\b|例如|比如|例えば|например/i;
var NEGATION = /n['’]t\b|\b(?:not|no|never|nor|avoid\w*|without|instead of|rather than|than|remove[sd]?|drop(?:s|ped)?|delete[sd]?|stop\w*)\b|不要|不需要|无需|(?:^|\s)не\s/i;
var DENIED_AFTER = /^[^,]{0,40}?\b(?:fails?|failed|errors?|404s?|(?:does|did)(?: not|n['’]t) exist|(?:is|was|are) (?:not|no longer|rejected|unnecessary)|rejected|not needed)\b/i;
var SPOKEN_OF = /^\W{0,2}(?:keeps?|still|continues?|remains?|works?|will|would|should|must|becomes?)\b/i;
var FOR_OTHERS = /\b(?:users?|consumers?|customers?|readme|docs|documentation|publish\w*|released?|message|prints?|hint|suggests?|output)\b/i;
function stanceAt(block, start, end) {
  if (readAside(block)) return "none";
  const lead = block.leads.at(-1) ?? "";
  const introduction = () => sentenceAround({ ...block, text: `${lead} ` }, lead.length, lead.length);
  if (block.kind === "code") return stanceOf(introduction());
  const own2 = stanceOf(sentenceAround(block, start, end));
  return own2 === "firm" && /[:：]$/.test(lead) ? stanceOf(introduction()) : own2;
}
function stanceOf({ before, after }) {
  const clause = before.text.replace(/\([^()]*\)/g, "").split(/, (?!§)| [—–-] |\b(?:but|then|so)\b/);
  const denied = NEGATION.test(clause.at(-1)?.replace(/\bif (?:\w+ ){0,3}not\b/i, "") ?? "");
  if (denied || EXAMPLE3.test(before.text) || DENIED_AFTER.test(after.text)) return "none";
  const hedged = before.cues.some(({ role }) => role === "hedge" || role === "suppose");
  return hedged || SPOKEN_OF.test(after.text) || FOR_OTHERS.test(before.text) ? "tentative" : "firm";
}

// src/plan/outside/install-commands.ts
var PREFIX = /^(?:[$%>!-]|sudo|time|then|do|else|RUN|run:|\w+=.*|-m|(?:\S*\/)?(?:python[\d.]*|py))$/;
var OWN_INDEX = /^(?:-i|-f|--(?:registry|(?:extra-|default-)?index(?:-url)?|find-links|source))(?:=|$)|^\w*(?:registry|index|proxy|private)\w*=/i;
var REDIRECTION = /^\d?[<>]/;
var ENGLISH2 = /^(?:a|an|the|and|or|to|in|into|on|at|of|for|from|with|without|as|if|when|then|before|after|first|again|once|so|but|is|are|was|will|should|must|can|does|has|works?|fails?|failed|succeeds|passes|runs?|completes?|inside|via|that|which|it)$/i;
function commandPackages(block, syntaxes) {
  return commandsIn(block).flatMap(
    ({ words, script, unmarked }) => syntaxes.flatMap(([registry, syntax]) => {
      const operands = operandsOf(words, syntax);
      const sentence = operands.findIndex(({ text }) => ENGLISH2.test(text));
      const requirements2 = operands.slice(0, sentence < 0 ? void 0 : sentence).flatMap(({ text, start }) => {
        const requirement = syntax.parse(text);
        const isWord = (unmarked || sentence >= 0) && /^[a-z]+$/i.test(text);
        return requirement && !isWord ? { ...requirement, subject: text, line: lineAt(block, start) } : [];
      });
      if (requirements2.length === 0) return [];
      const reading = stanceAt(block, script.start, script.start + script.text.length);
      const ownIndex = words.some(({ text }) => OWN_INDEX.test(text));
      return reading === "none" ? [] : requirements2.map((found2) => ({ ...found2, registry, reading, ownIndex }));
    })
  );
}
function operandsOf(words, { installs, runs, runsLocally, flags = {} }) {
  const plain = [];
  let named;
  let consented = false;
  for (let at = words.findIndex(({ text }) => !PREFIX.test(text)), word = words[at]; word; word = words[++at]) {
    const { text, start } = word;
    if (REDIRECTION.test(text) || /^(?:--|\/\/|->|=>|[—–→-])$/.test(text)) break;
    if (!text.startsWith("-")) {
      plain.push(word);
      continue;
    }
    const [flag = "", value] = text.split(/=(.*)/);
    if (flags.local?.test(flag)) return [];
    consented ||= flag === "-y" || flag === "--yes";
    const operand = value === void 0 ? words[at + 1] : { text: value, start: start + flag.length + 1 };
    if (flags.package?.test(flag) && !runs?.test(joined(plain.slice(0, -1)))) named = operand;
    if (value === void 0 && !flags.bare?.test(flag) && !operand?.text.startsWith("-")) at++;
  }
  const command = joined(plain);
  const after = (match) => plain.slice(match[0].trim().split(" ").length);
  const installing = installs.exec(command);
  if (installing) return after(installing);
  const running = runs?.exec(command);
  const program = running && (named ?? after(running)[0]);
  if (!program) return [];
  const mayBeInstalled = runsLocally?.test(command) && !named && !consented && !program.text.includes("@");
  return mayBeInstalled ? [] : [program];
}
var joined = (words) => words.map(({ text }) => `${text.replaceAll(" ", "")} `).join("").replace(/^\S*\//, "");

// src/plan/outside/prose-packages.ts
var MARKED = /`[^`]+`|(?<![\w/@])@[\w-]+\/[\w.-]*\w(?![\w/])/g;
var NAME = /^((?:@[\w.-]+\/)?[A-Za-z][\w./-]*?)(?:(?:@|==)v?([~^]?\d[\w.-]*|latest))?$/;
var FILE = /\.(?:[cm]?[jt]sx?|json|toml|txt|md|ya?ml|py|rs|go|sh|lock|mod)$/;
var pattern = (source) => new RegExp(source, "i");
var VERSION = String.raw`v?([~^]?\d+(?:\.\d+){0,2}(?:-[a-z]+[.\d]*)?)(?:\.x)?(?![\w%]|\.\d)`;
var MANIFEST2 = String.raw`(?:[\w./-]*\/)?(?:package\.json|Cargo\.toml|go\.mod|pyproject\.toml|requirements[\w-]*\.txt)`;
var KIND = "(?:(?:new|dev|development|runtime|peer|optional|direct|npm|pip|PyPI|Python|Rust|Go|third-party)[ -]?)*";
var NOUN = `${KIND}(?:dependenc(?:y|ies)|packages?|librar(?:y|ies)|crates?|modules?)`;
var SOURCE = String.raw`(?:from|via|on) (?:npm|PyPI|crates\.io)`;
var AND = String.raw`(?: \([^()]*\))?(?:,|,? and| \+) `;
var KEPT = pattern(`^(?:${MANIFEST2}|${KIND}dependencies|v?[~^]?\\d[\\w.-]*)$`);
var CUE = /\b(?:add|install|introduc|adopt|us[ei]|pull|upgrade|bump|update|pin|downgrade|latest|newest)/i;
var ADDS = pattern(
  `\\b(add|install|introduc|adopt|us|pull in)(?:e?s?|ing) (?:the |an? )?(?:(${NOUN})(?: to ${MANIFEST2})?:? )?(?:\xA7${AND})*$`
);
var ADDED_AS = pattern(
  `^(?:${AND}\xA7)*(?: ${VERSION})?(?: (${NOUN}(?: ${SOURCE})?|${SOURCE}|(?:as|to) (?:an? |the )?(?:${MANIFEST2} )?${KIND}dependenc(?:y|ies)|to (?:the )?${MANIFEST2}(?! (?:scripts|exports|files|bin|features|workspace)))\\b)`
);
var VERSION_AFTER = pattern(`^(?: ${NOUN})?,? \\(?(?:at )?(?:version |(?=[v^~]|\\d+\\.\\d))${VERSION}`);
var UPGRADES = /\b(?:upgrade|bump|update|pin|downgrade)(?:s|ing)? (?:the )?$/i;
var UPGRADED_TO = pattern(
  `^(?: ${NOUN})?(?: from \\S+)? (?:to|at|\u2192|->) (?:the latest,? )?(?:version,? )?\\(?${VERSION}`
);
var LATEST_OF = /\b(?:latest|newest) (?:stable )?(?:version|release) of (?:the )?$/i;
var LATEST_IS = pattern(`^(?: ${NOUN})?(?: on \\S+)?(?: is|,|:)? \\(?${VERSION}`);
var IS_LATEST = /^,? ?(?:\(|is |which is )?(?:currently )?(?:the )?(?:current )?(?:latest|newest)(?: stable)?(?: version| release)?(?: on (?:npm|PyPI|crates\.io))?(?:[).,]|$)/i;
var FROM_REGISTRY = /npm|pip|PyPI|crates\.io|third-party|(?:dev|development|peer)[ -]?dependenc|go\.mod|requirements/i;
function prosePackages(block, syntaxes) {
  if (!CUE.test(block.text)) return [];
  return [...block.text.matchAll(MARKED)].flatMap(({ 0: text, index: start }) => {
    const subject = text.replaceAll("`", "");
    const [, name, written] = NAME.exec(subject) ?? [];
    if (!name) return [];
    const byName = syntaxes.find(([, { ownNames }]) => ownNames?.test(name));
    if (!byName && (name.includes("/") || FILE.test(name) || /[a-z][A-Z]/.test(name) || KEPT.test(name))) return [];
    const { before, after } = sentenceOf(block, { text, start });
    const byWords = syntaxes.filter(([, { words }]) => words.test(`${before} ${after}`));
    const [registry, syntax] = byName ?? (byWords.length === 1 ? byWords[0] : void 0) ?? [];
    const said = readAddition(before, after, written, registry !== void 0) ?? readVersion(before, after, written);
    if (!said || syntax && !syntax.parse(name)) return [];
    const stance = stanceAt(block, start, start + text.length);
    if (stance === "none") return [];
    const { wanted, latest, sure, adds } = said;
    const onlyIfDeclared = !adds && registry === void 0;
    const reading = sure || onlyIfDeclared ? stance : "unsure";
    return [
      { subject, line: lineAt(block, start), registry, name, wanted, loose: true, latest, reading, onlyIfDeclared }
    ];
  });
}
function sentenceOf(block, span) {
  const reduce = (text) => text.replace(/\s+/g, " ").replace(MARKED, (name) => KEPT.test(name.slice(1, -1)) ? name.slice(1, -1) : "\xA7");
  const { before, after } = textAround(block, span);
  return { before: reduce(before), after: reduce(after) };
}
function ownVersion(after, written) {
  const [words = "", wanted = written] = (written ? null : VERSION_AFTER.exec(after)) ?? [];
  return { wanted, latest: wanted !== void 0 && IS_LATEST.test(after.slice(words.length)) };
}
function readAddition(before, after, written, hasRegistry) {
  const [, verb, nounBefore = ""] = ADDS.exec(before) ?? [];
  if (!verb) return void 0;
  const nouns = `${nounBefore} ${ADDED_AS.exec(after)?.[2] ?? ""}`;
  const version = ownVersion(after, written);
  const installs = /^install/i.test(verb);
  const isUse = /^us/i.test(verb);
  const isNamed = nouns.trim() !== "";
  const isPinned = version.wanted !== void 0;
  const sure = FROM_REGISTRY.test(nouns) || !isUse && hasRegistry && (isPinned || installs && isNamed || /dependenc/i.test(nouns)) || !isUse && isPinned && (isNamed || written !== void 0);
  if (sure) return { ...version, adds: true, sure };
  if (isUse) return isPinned ? version : void 0;
  const mayBeOwn = /^ ?(?:new )?(?:package|module|librar)\w* ?$/i.test(nouns) && !installs;
  return isNamed && !mayBeOwn ? { ...version, adds: true } : void 0;
}
function readVersion(before, after, written) {
  const newest = LATEST_OF.test(before) ? LATEST_IS.exec(after)?.[1] : void 0;
  if (newest) return { wanted: newest, latest: true };
  const [words, wanted] = (UPGRADES.test(before) ? UPGRADED_TO.exec(after) : null) ?? [];
  if (words) return { wanted, sure: true, latest: /latest/i.test(words) || IS_LATEST.test(after.slice(words.length)) };
  const version = ownVersion(after, written);
  return version.latest ? version : void 0;
}

// src/plan/outside/packages.ts
var PLACEHOLDERS = [
  /(?:^|\/)(?:(?:my|your|some|the|new|other|example)[-_]?)?(?:package|pkg|lib|library|module|crate|dependency|dep|plugin|tool|app)(?:[-_]?(?:name|[a-c\d]))?s?$/i,
  /^(?:foo|bar|baz|name|example|something|dependencies|[a-z]|x+)$/i,
  /^[A-Z_]+$/,
  /^(?:@|[\w.]+\/)(?:(?:my|your)[-_]?\w*|scope|org|owner|user|username|you|example)\//i,
  /^example\.(?:com|org|net)\//
];
var MAX_ROW = 500;
function findPackages(plan, syntaxes) {
  const entries = Object.entries(syntaxes);
  return plan.blocks.flatMap((block) => [
    ...commandPackages(block, entries),
    ...block.kind === "code" ? snippetPackages(block, entries) : prosePackages(block, entries)
  ]).filter(({ name }) => !PLACEHOLDERS.some((placeholder) => placeholder.test(name)));
}
function snippetPackages(block, syntaxes) {
  const { language = "", info = "" } = block.fence ?? {};
  const isDiff = language === "diff";
  const written = block.text.split("\n").map((row) => row.slice(0, MAX_ROW));
  const rows = isDiff ? written.map((row) => row.replace(/^[-+ ]/, "")) : written;
  const header = rows.slice(0, 3).filter((row) => /^\s*(?:#|\/\/|\+\+ )/.test(row));
  const caption = [info, ...header, ...block.leads.slice(-2), block.headings.at(-1)].join(" ");
  const entries = syntaxes.flatMap(
    ([registry, syntax]) => (syntax.snippet?.({ rows, language: isDiff ? "" : language, caption }) ?? []).map((entry) => ({
      ...entry,
      registry
    }))
  );
  const stance = entries.length > 0 ? stanceAt(block, 0, 0) : "none";
  if (stance === "none" || /^(?:before|current(?:ly)?|existing|today)\b/i.test(block.leads.at(-1) ?? "")) return [];
  return entries.filter(({ row }) => !isDiff || written[row]?.startsWith("+")).map(({ row, unsure, ...entry }) => ({ ...entry, line: block.line + row, reading: unsure ? "unsure" : stance }));
}

// src/plan/outside/planned-packages.ts
var NAME2 = String.raw`([\w@][\w@./-]*)`;
var DECLARED = new RegExp(
  String.raw`(?:"name" *: *"|^\W{0,9}name *= *["']|^\W{0,9}module |\b(?:cargo|uv|poetry) (?:new|init)(?: --\w+)* |\bgo mod init )${NAME2}`,
  "g"
);
var MADE = /\b(?:(?:creat|publish|scaffold|extract|renam)\w*|new (?:workspace|internal))((?: (?!(?:with|for|using|on|via|from|by|and|install|add|i|get)\b)\S+){1,5})/gi;
var FOLDER = /(?:^|\/)(?:packages|crates|libs|apps)\/([^/]+)/;
var lastPart = (name) => name.slice(name.lastIndexOf("/") + 1);
function packagesMadeBy(plans) {
  const names = /* @__PURE__ */ new Set();
  for (const line of plans.flatMap(({ lines }) => lines)) {
    for (const [, name = ""] of line.matchAll(DECLARED))
      names.add(name).add(name.startsWith("@") ? name : lastPart(name));
    for (const [, words = ""] of line.matchAll(MADE)) {
      const [clause = ""] = words.split(/[.,;](?: |$)|`[:：]/);
      for (const [word] of clause.matchAll(/[\w@][\w@./-]*/g)) names.add(word);
    }
  }
  const created = plans.flatMap(({ mentions }) => mentions).filter(({ intent }) => intent === "create");
  const folders = new Set(created.map((mention) => mention.kind === "path" && FOLDER.exec(mention.path)?.[1]));
  return (name) => names.has(name) || folders.has(lastPart(name));
}

// src/plan/outside/syntax/snippet.ts
function captionNames({ caption }, manifest) {
  if (caption.includes(manifest)) return true;
  return new RegExp(`\\w\\.${manifest.split(".").at(-1)}\\b`).test(caption) ? false : void 0;
}
function tomlRows({ rows, language }) {
  let table = "";
  return (/^(?:toml|ini|text|)$/.test(language) ? rows : []).flatMap((written, row) => {
    const text = written.replace(/(?:^|\s)#.*/, "").trim();
    const header = /^\[+([^\]]+)\]+$/.exec(text)?.[1];
    table = header ?? table;
    return header ? [] : { row, table, text };
  });
}
function tomlDependency(text) {
  const [, key, version, options = ""] = /^([\w-]+)\s*=\s*(?:"([^"]*)"|(\{.*\})$)/.exec(text) ?? [];
  if (!key || /\b(?:path|git|url|workspace)\s*=/.test(options)) return void 0;
  return { key, version: version ?? /\bversion\s*=\s*"([^"]*)"/.exec(options)?.[1], options };
}
var unlessPlaceholder = (wanted) => wanted && !/\.\.|[${}]|<[a-z]|^\W*v?[xyn](?:\.|$)|\.[yz]\b|^(?:tbd|version)$/i.test(wanted) ? wanted : void 0;

// src/plan/outside/syntax/cargo.ts
var TABLE = /^(?:workspace\.|target\..+\.)?(?:dev-|build-)?dependencies$/;
function snippet(code) {
  const named = captionNames(code, "Cargo.toml");
  const isFragment = named === true && /dependenc/i.test(code.caption);
  return (named === false ? [] : tomlRows(code)).flatMap(({ row, table, text }) => {
    const dependency = TABLE.test(table) || isFragment && table === "" ? tomlDependency(text) : void 0;
    if (!dependency?.version || /^(?:name|version|edition|rust-version|resolver)$/.test(dependency.key)) return [];
    const { key, version, options } = dependency;
    const name = /\bpackage\s*=\s*"([^"]+)"/.exec(options)?.[1] ?? key;
    return { row, subject: name, name, wanted: unlessPlaceholder(version), ownIndex: /\bregistry\s*=/.test(options) };
  });
}
var CARGO = {
  title: "crates.io",
  words: /\b(?:crates?|cargo|rust)\b/i,
  installs: /^cargo (?:\+\S+ )?(?:add|install|binstall) /,
  flags: {
    bare: /^--(?:dev|build|optional|locked|force|quiet|(?:no-)?default-features|all-features)$/,
    local: /^--(?:path|git)$/
  },
  parse(operand) {
    const [, name, wanted] = /^([a-z][\w-]*)(?:@(.+))?$/i.exec(operand) ?? [];
    return name ? { name, wanted: wanted === "latest" ? void 0 : unlessPlaceholder(wanted) } : void 0;
  },
  snippet,
  ownIndex: { files: /(?:^|\/)\.cargo\/config(?:\.toml)?$/, lines: () => /^\s*(?:replace-with|default)\s*=/ }
};

// src/plan/outside/syntax/go.ts
var MODULE = /^[a-z\d-]+(?:\.[a-z\d-]+)*\.[a-z]{2,}(?:\/[\w~-][\w.~-]*)+$/;
function parse2(operand) {
  const [path = "", wanted] = operand.split("@");
  const name = path.replace(/\/\.\.\.$/, "");
  return MODULE.test(name) && wanted !== "none" ? { name, wanted: unlessPlaceholder(wanted) } : void 0;
}
function snippet2({ rows, language, caption }) {
  if (!/^(?:go|gomod|go-mod|mod|text|)$/.test(language)) return [];
  const replaced = rows.filter((row) => row.includes("=>"));
  let directive = caption.includes("go.mod") ? "require" : "";
  return rows.flatMap((text, row) => {
    directive = /^\s*(\w+) \(/.exec(text)?.[1] ?? directive;
    const [, own2 = directive, subject = "", version] = /^\s*(?:(\w+) )?(\S+) (v\d\S*)\s*(?:\/\/.*)?$/.exec(text) ?? [];
    const isRequired = own2 === "require" && !replaced.some((line) => line.includes(subject));
    const requirement = isRequired ? parse2(`${subject}@${version}`) : void 0;
    return requirement ? { ...requirement, row, subject } : [];
  });
}
var GO = {
  title: "the Go module proxy",
  words: /\bgo\.mod\b|\bGo (?:module|package|library)/,
  ownNames: MODULE,
  installs: /^go (?:get|install) /,
  runs: /^go run /,
  flags: { bare: /^-(?:[udtvx]|tool)$/ },
  parse: parse2,
  snippet: snippet2,
  ownIndex: {
    // A module beside the repository's own, or one that it replaces, need not be public.
    files: /(?:^|\/)go\.(?:mod|work)$/,
    lines(name) {
      const owner = escapeRegExp(name.split("/", /^(?:github|gitlab|bitbucket)\./.test(name) ? 2 : 1).join("/"));
      return new RegExp(`^module ${owner}/|${escapeRegExp(name)}\\s.*=>`, "i");
    }
  }
};

// src/plan/outside/syntax/npm.ts
var SPEC = /^((?:@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*)(?:@(.*))?$/i;
var SECTION = /"(?:dev|peer|optional)?[dD]ependencies"\s*:\s*\{/;
var ENTRY = /"([^"\s]+)"\s*:\s*"([^"]*)"/g;
function parse3(operand) {
  const [, name, wanted] = SPEC.exec(operand) ?? [];
  if (!name || /\.(?:tgz|gz|tar|json)$|\.$/.test(name) || !/[a-z]/i.test(name)) return void 0;
  if (wanted?.startsWith("npm:")) return parse3(wanted.slice("npm:".length));
  return /[:/]/.test(wanted ?? "") ? void 0 : { name, wanted: unlessPlaceholder(wanted) };
}
function snippet3(code) {
  const named = captionNames(code, "package.json");
  if (named === false || !/^(?:json[c5]?|text|)$/.test(code.language)) return [];
  const text = code.rows.join("\n");
  const unsure = !named && !/"[\^~]\d|"devDependencies"/.test(text);
  const isFragment = named === true && /dependenc/i.test(code.caption) && !/"\s*:\s*[{[]/.test(text);
  let inside = false;
  return code.rows.flatMap((written, row) => {
    const content = written.replace(/(?:^|\s)\/\/.*/, "");
    const opening = SECTION.exec(content);
    const [body = "", rest] = content.slice(opening ? opening.index + opening[0].length : 0).split("}");
    const listed = inside || opening !== null;
    inside = listed && rest === void 0 && !body.includes("{");
    return [...(listed || isFragment ? body : "").matchAll(ENTRY)].flatMap(([, key = "", range = ""]) => {
      const isRange = listed ? /^(?:[\^~<>=*\d]|latest$|npm:)/.test(range) : /^[\^~]\d/.test(range);
      const requirement = isRange ? parse3(`${key}@${range}`) : void 0;
      return requirement ? { ...requirement, row, subject: key, unsure } : [];
    });
  });
}
var NPM = {
  title: "npm",
  words: /\b(?:p?npm|yarn|bun|package\.json|devDependenc\w+)\b/i,
  ownNames: /^@/,
  installs: /^(?:(?:p?npm|bun) (?:install|i|add)|yarn (?:workspace \S+ |global )?add) /,
  runs: /^(?:npx|bunx|pnpx|(?:pnpm|yarn) dlx) /,
  runsLocally: /^(?:npx|bunx) /,
  flags: {
    bare: /^(?:-[DEgSPOdyW]+|--(?:save(?:-(?:dev|exact|prod|optional|peer))?|no-[\w-]+|dev|exact|global|peer|optional|yes|force|legacy-peer-deps|ignore-scripts|workspace-root|silent|bun))$/,
    package: /^(?:-p|--package)$/,
    local: /^--(?:link|no-install|offline)$/
  },
  parse: parse3,
  snippet: snippet3,
  ownIndex: {
    files: /(?:^|\/)(?:\.npmrc|\.yarnrc(?:\.yml)?|bunfig\.toml)$/,
    lines(name) {
      const scope = /^@([^/]+)/.exec(name)?.[1];
      const scoped = scope ? `|@?${escapeRegExp(scope)}(?::registry)?` : "";
      return new RegExp(`^(?:npmRegistryServer|\\s*["']?(?:registry${scoped})["']?)(?:\\s*[=:](?!registry)|\\s+["'h])`);
    }
  }
};

// src/plan/outside/syntax/python.ts
var SPEC2 = /^([a-z\d](?:[\w.-]*[a-z\d])?)(?:\[[\w, -]*\])?\s*(?:([<>=!~]=?=?[^;]*)|@([\w.^~*]+))?(?:;.*)?$/i;
var LIST_TABLES = /^(?:project\.optional-dependencies|dependency-groups)$/;
var OWN_INDEX2 = /^\s*(?:-i|-f|--(?:extra-)?index-url|--find-links)\b|^\[+tool\.\w+\.(?:index|sources?)\]/;
function parse4(operand) {
  const [, name, specifier, pinned] = SPEC2.exec(operand) ?? [];
  if (!name || /\.(?:whl|gz|zip|txt|toml|py)$/.test(name) || !/[a-z]/i.test(name)) return void 0;
  return { name, wanted: unlessPlaceholder(specifier?.replaceAll(" ", "") ?? fromPoetry(pinned)) };
}
function fromPoetry(wanted) {
  if (wanted === void 0 || wanted === "*" || wanted === "latest") return void 0;
  const [, operator, version = ""] = /^([\^~])(\d+(?:\.\d+)*)$/.exec(wanted) ?? [];
  if (!operator) return /^\d/.test(wanted) ? `==${wanted}` : wanted;
  const parts = version.split(".");
  const fixed = operator === "~" ? 2 : parts.findIndex((part) => part !== "0") + 1 || parts.length;
  return `>=${version},==${parts.slice(0, fixed).join(".")}.*`;
}
function requirementsFile({ rows, language, caption }) {
  if (!/^(?:text|txt|requirements|pip|)$/.test(language) || !/requirements[\w-]*\.(?:txt|in)\b/.test(caption))
    return [];
  return rows.flatMap((written, row) => {
    const subject = written.replace(/(?:^|\s)#.*/, "").trim();
    const requirement = parse4(subject);
    return requirement ? { ...requirement, row, subject, unsure: /^[a-z]+$/i.test(subject) } : [];
  });
}
function pyproject(code) {
  const named = captionNames(code, "pyproject.toml");
  let inList = false;
  return (named === false ? [] : tomlRows(code)).flatMap(({ row, table, text }) => {
    if (/^tool\.poetry\..*dependencies$/.test(table)) {
      const { key: key2, version, options = "" } = tomlDependency(text) ?? {};
      if (!key2 || key2 === "python") return [];
      const wanted = unlessPlaceholder(fromPoetry(version));
      return [{ row, subject: key2, name: key2, wanted, ownIndex: /\bsource\s*=/.test(options) }];
    }
    const key = /^([\w-]+)\s*=\s*\[/.exec(text)?.[1];
    const isOwnKey = /^(?:dev-)?dependencies$/.test(key ?? "") && /^(?:project|tool\.uv|)$/.test(table);
    if (key) inList = isOwnKey || LIST_TABLES.test(table);
    const strings = inList ? [...text.replace(/\{[^}]*\}/g, "").matchAll(/"([^"]*)"|'([^']*)'/g)] : [];
    if (text.replace(/"[^"]*"|'[^']*'/g, "").includes("]")) inList = false;
    return strings.flatMap(([, double, subject = double ?? ""]) => {
      const requirement = parse4(subject);
      return requirement ? { ...requirement, row, subject, unsure: !named && table === "" && !requirement.wanted } : [];
    });
  });
}
var PYTHON = {
  title: "PyPI",
  words: /\b(?:pip|PyPI|poetry|uv|python|pyproject\.toml|requirements[\w-]*\.txt)\b/i,
  installs: /^(?:(?:uv )?pip[\d.]* install|(?:uv|poetry|pdm) add|(?:pipx|pipenv|uv tool) install) /,
  runs: /^(?:uvx|uv tool run|pipx run) /,
  flags: {
    bare: /^(?:-[UqvD]+|--(?:upgrade|user|quiet|pre|dev|system|force(?:-reinstall)?|break-system-packages|no-(?:cache(?:-dir)?|deps|sync)))$/,
    package: /^--(?:from|spec)$/,
    local: /^--(?:no-index|editable|workspace)$/
  },
  parse: parse4,
  loosely: (version) => /^[\d.]+$/.test(version) ? `==${version}.*` : fromPoetry(version) ?? ">=0",
  snippet(code) {
    const entries = [...requirementsFile(code), ...pyproject(code)];
    return code.rows.some((row) => OWN_INDEX2.test(row)) ? entries.map((entry) => ({ ...entry, ownIndex: true })) : entries;
  },
  ownIndex: {
    files: /(?:^|\/)(?:pip\.(?:conf|ini)|uv\.toml|pyproject\.toml|Pipfile|requirements[^/]*\.(?:txt|in)|requirements\/[^/]+)$/,
    lines: () => /^\s*(?:-[if]\s|(?:--)?(?:(?:extra-)?index[-_]url|find[-_]links)\b|\[\[(?:tool\.\w+\.)?(?:index|source)\]\])/
  }
};

// src/sources/registries/index.ts
var ALL = {
  npm: { ...NPM, connect: onFirstUse(() => import("./npm-CIAKYJZO.js")) },
  pypi: { ...PYTHON, connect: onFirstUse(() => import("./pypi-TF4V4C7C.js")) },
  crates: { ...CARGO, connect: onFirstUse(() => import("./crates-VB3P7BYU.js")) },
  go: { ...GO, connect: onFirstUse(() => import("./go-62D7ROEJ.js")) }
};
var REGISTRIES = ALL;

// src/claims/outside/local-packages.ts
var TABLE_LINES = 5;
var isRegistry = (name) => name in REGISTRIES;
var scopeOf = (name = "") => /^@[^/]+/.exec(name)?.[0];
function sameName(registry, a, b) {
  const plain = (name) => registry === "npm" ? name : name.toLowerCase().replace(/[-_.]+/g, "-");
  return plain(a) === plain(b);
}
var declares = ({ ecosystem, dependencies }, name) => dependencies.some(([other]) => sameName(ecosystem, other, name));
var LocalPackages = class _LocalPackages {
  constructor(repository, manifests) {
    this.repository = repository;
    this.manifests = manifests;
  }
  repository;
  manifests;
  static async read(repository) {
    return new _LocalPackages(repository, await readManifests(repository));
  }
  /** The registries of the manifests that depend on a name. */
  registriesOf(name) {
    return registriesIn(this.manifests.filter((manifest) => declares(manifest, name)));
  }
  get registries() {
    return registriesIn(this.manifests);
  }
  /** The manifest of a package that the repository itself holds. */
  ownManifest(registry, name) {
    const own2 = this.manifests.find(
      ({ ecosystem, name: other }) => ecosystem === registry && other && (sameName(registry, other, name) || name.startsWith(`${other}/`))
    );
    return own2 && fileReceipt(own2.snapshot, own2.path, { text: own2.name });
  }
  /** Reads the base only: a pull request must not be able to excuse its own package. `asked` is the registry's host. */
  async excuse(registry, name, asked, isListed) {
    const manifests = this.manifests.filter((manifest) => manifest.ecosystem === registry && this.isAtBase(manifest));
    const scope = scopeOf(name);
    const user = manifests.find((manifest) => declares(manifest, name));
    const neighbour = scope && manifests.find((manifest) => scopeOf(manifest.name) === scope);
    if (!isListed && user) {
      return { why: "the repository already depends on it", receipt: fileReceipt(user.snapshot, user.path) };
    }
    if (!isListed && neighbour) {
      return {
        why: `${scope} is the repository's own scope`,
        receipt: fileReceipt(neighbour.snapshot, neighbour.path)
      };
    }
    return this.ownIndex(registry, name, asked);
  }
  async ownIndex(registry, name, asked) {
    const { ownIndex } = REGISTRIES[registry];
    if (!ownIndex) return void 0;
    const base = this.repository.base ?? this.repository.head;
    const paths = [...(await base.entries()).keys()].filter((path) => ownIndex.files.test(path));
    const setting = ownIndex.lines(name);
    for (const [path, answer] of await base.read(paths)) {
      const why = `${path} may get it from somewhere else`;
      if (answer.outcome === "unavailable") return { why };
      const lines = answer.outcome === "found" ? answer.value.split("\n") : [];
      const namesAsked = (line, index2) => lines.slice(index2, index2 + (line.startsWith("[") ? TABLE_LINES : 1)).some((text) => text.includes(`//${asked}`));
      const index = lines.findIndex((line, at) => setting.test(line) && !namesAsked(line, at));
      if (index >= 0) return { why, receipt: fileReceipt(base, path, { startLine: index + 1 }) };
    }
    return void 0;
  }
  /** A manifest that the change leaves alone is read once, from the head. */
  isAtBase({ snapshot, path }) {
    const { base, head } = this.repository;
    if (!base || snapshot !== head) return true;
    return this.repository.atBase(path) && !this.manifests.some((other) => other.path === path && other.snapshot === base);
  }
};
var registriesIn = (manifests) => unique(manifests.map(({ ecosystem }) => ecosystem)).filter(isRegistry);

// src/claims/package.ts
var checkPackages = async (context) => {
  const mentions = findPackages(context.plan, REGISTRIES);
  if (mentions.length === 0) return [];
  const { plan, siblings, repository, outside, settings } = context;
  const local = await LocalPackages.read(repository);
  const evidence = {
    local,
    sources: outside.forPlan(plan),
    isPlanned: packagesMadeBy([plan, ...siblings]),
    isPrivate: globMatcher(settings.privatePackages)
  };
  const statedRegistries = new Map(mentions.flatMap(({ name, registry }) => registry ? [[name, registry]] : []));
  function registriesFor({ registry, name, onlyIfDeclared }) {
    const stated = registry ?? statedRegistries.get(name);
    const known = stated ? [stated] : local.registriesOf(name);
    return known.length > 0 || onlyIfDeclared ? known : local.registries;
  }
  async function judge5(mention) {
    const registries = registriesFor(mention);
    if (registries.length === 0 && !mention.onlyIfDeclared) {
      const why = "neither the plan nor a manifest shows which registry it is from";
      return { ...unanswered(mention.name, notAsked(mention.name, why)), offline: outside.offline, severity: "minor" };
    }
    const judgements = await Promise.all(registries.map((registry) => judgeIn(registry, mention, evidence)));
    const withStatus = (status) => judgements.find((judgement2) => judgement2?.status === status);
    const judgement = withStatus("CONFIRMED") ?? withStatus("UNVERIFIED") ?? judgements[0];
    return judgement && mention.reading !== "firm" ? { ...judgement, severity: "minor", outage: false } : judgement;
  }
  const keyOf2 = (mention) => [registriesFor(mention), mention.name, mention.wanted, Boolean(mention.latest)];
  return claimsFrom("package", mentions, keyOf2, judge5);
};
async function judgeIn(registry, mention, { local, sources, isPlanned, isPrivate }) {
  const { name } = mention;
  const { title, loosely } = REGISTRIES[registry];
  const own2 = local.ownManifest(registry, name);
  if (own2) return confirmed(`${name} is one of the repository's own packages.`, own2);
  const wanted = mention.wanted && mention.loose && loosely ? loosely(mention.wanted) : mention.wanted;
  const lookup = await sources.package(registry, name, wanted);
  const { receipt } = lookup;
  const listed = lookup.outcome === "found" ? lookup.value : void 0;
  if (!listed && isPlanned(name)) return void 0;
  if (lookup.outcome === "unavailable") return { ...unanswered(name, lookup), outage: lookup.outage };
  if (listed?.release.outcome === "found") return judgeRelease(mention, listed, listed.release.value, receipt);
  if (listed?.release.outcome === "unavailable") {
    const note = `${name} is on ${title}, but its version could not be checked: ${listed.release.reason}.`;
    return { ...unverified(note, receipt), outage: listed.release.outage };
  }
  const missing = listed ? `${name} has no version ${mention.wanted} on ${title}${listed.latest ? `, where the latest is ${listed.latest}` : ""}` : `${name} is not on ${title}`;
  const excuse = planExcuse(mention, isPrivate(name)) ?? await local.excuse(registry, name, receipt.url?.split("/")[2] ?? title, listed !== void 0);
  if (excuse) {
    const judgement = unverified(
      `${missing}, but ${excuse.why}.`,
      receipt,
      ...excuse.receipt ? [excuse.receipt] : []
    );
    return isPrivate(name) ? { ...judgement, severity: "minor" } : judgement;
  }
  const remedy = "Check the name; if it is private, list it under privatePackages in the settings.";
  return listed ? refuted(`${missing}.`, "type", receipt) : refuted(`${missing}. ${remedy}`, "name", receipt);
}
function planExcuse({ ownIndex, reading }, isPrivate) {
  if (isPrivate) return { why: "the settings call it private" };
  if (ownIndex) return { why: "the plan takes it from another index" };
  return reading === "unsure" ? { why: "the plan may mean something other than a published package" } : void 0;
}
function judgeRelease({ name, wanted, latest: saysLatest }, { latest }, release, receipt) {
  const { version, withdrawn } = release;
  if (saysLatest && latest && version !== latest) {
    return {
      ...refuted(`The latest version of ${name} is ${latest}, not ${wanted}.`, "type", receipt),
      severity: "minor"
    };
  }
  const warning = withdrawn && `${name} ${version} is ${excerptOf(withdrawn).replace(/\.$/, "")}.`;
  return { ...confirmed(warning ?? `${name} ${version} is published.`, receipt), warning };
}

// src/plan/outside/references.ts
import { unescape as percentDecode2 } from "node:querystring";
var SITE_PAGES = /^(?:about|advisories|apps|codespaces|collections|contact|copilot|enterprises?|features|login|marketplace|notifications|organizations|orgs|resources|security|settings|solutions|sponsors|topics|trending|user-attachments|users)\//;
var REPOSITORY = String.raw`(?<![\w@/.-])([A-Za-z\d][\w-]{0,38}\/[\w.-]{1,100})`;
var NUMBERED = new RegExp(String.raw`${REPOSITORY}#([1-9]\d{0,8})\b`, "g");
var PINNED = new RegExp(
  String.raw`${REPOSITORY}(?:\/[\w./-]{1,200})?@(v\d+(?:\.\d+)*|[\da-f]{7,40})(?![\w-]|\.\w)`,
  "g"
);
var USES = new RegExp(String.raw`(?<=\buses: ["']?)${REPOSITORY}(?:\/[\w./-]{1,200})?@([\w./-]+)(?=["'\s]|$)`, "gm");
var OWN_NUMBER = /(?<=\b(issues?|PRs?|pull requests?|fixes|closes|resolves|merged in):? )#([1-9]\d{0,8})\b/gi;
var PLACEHOLDER3 = /^(?:owner|org|user|foo|(?:my|your)[\w-]*)\/|\.(?:md|[jt]sx?|py|go|rs|html)$/i;
var STATE = "(merged|closed|open)";
var STATE_AFTER = new RegExp(
  String.raw`^\)?(?:,? (?:which )?(?:is|was|has been|remains|got) (?:still |already |now |currently )?${STATE}\b(?!-| source| to\b)|,? ?(?:[(|:—–-] ?|(?=still|already|now))(?:still |already |now )?${STATE}(?= ?(?:[).,;|]|$)| (?:on|in) | \d))`,
  "i"
);
var STATE_BEFORE = new RegExp(
  String.raw`\b(?:(?:the|an?|still|already|now)[ -]${STATE} (?:upstream )?(?:issue|PR|pull request) |(merged) in (?:PR )?)$`,
  "i"
);
var CONDITION = /\b(?:once|until|when|after|before|if|unless|whether|wait\w*|ensure|sure|verify|confirm|check|will|should|must|be|not)\b/i;
var CRITERIA = /criteria|done|acceptance|verif|success|prerequisite/i;
function findReferences(plan, serverUrl) {
  const mentions = plan.blocks.flatMap(
    (block) => block.kind === "code" ? actionsIn(block) : [...linksIn(block, serverUrl), ...shorthandsIn(block)]
  );
  const homes = new Map(
    mentions.flatMap(({ target }) => target.type === "issue" && target.repository ? [[target.number, target]] : [])
  );
  const boxes = new Set(plan.tasks.filter(({ done }) => !done).map(({ line }) => line));
  return mentions.map((mention) => {
    const { target, line, state } = mention;
    const home = target.type === "issue" && !target.repository ? homes.get(target.number) : void 0;
    return { ...mention, target: home ?? target, state: boxes.has(line) ? void 0 : state };
  });
}
function targetOf2(url, serverUrl) {
  if (url.host.replace(/^www\./, "") !== serverUrl.replace(/^\w+:\/\/|\/.*/g, "").toLowerCase()) return void 0;
  const path = percentDecode2(url.pathname).replace(/^\/|\/$/g, "");
  const [, repository, rest = ""] = /^([\w-]+\/[\w.-]+?)(?:\.git)?(?:\/(.*))?$/.exec(path) ?? [];
  if (!repository || SITE_PAGES.test(path)) return void 0;
  if (rest === "") return { repository, type: "repository" };
  const number = /^(?:issues|pull)\/(\d{1,9})(?:\/|$)/.exec(rest)?.[1];
  if (number) return { repository, type: "issue", number: Number(number) };
  const revision = /^(?:commit\/([\da-f]{7,40})|releases\/tag\/(.+))$/.exec(rest);
  if (revision) return { repository, type: "revision", revision: revision[1] ?? revision[2] ?? "" };
  const location = /^(?:blob|tree|blame)\/(.+)/.exec(rest)?.[1];
  return location ? { repository, type: "file", location } : void 0;
}
function linksIn(block, serverUrl) {
  return addressesIn(block).flatMap((address) => {
    const { subject, line, url, cited } = address;
    const target = targetOf2(url, serverUrl);
    if (!target || target.type === "repository" && !cited) return [];
    const lastLine = Number(/^#(?:L\d+(?:C\d+)?-)?L(\d+)/.exec(url.hash)?.[1]) || void 0;
    return { subject, line, target, lastLine, state: target.type === "issue" ? stateOf(block, address) : void 0 };
  });
}
function shorthandsIn(block) {
  if (!/[#@]/.test(block.text)) return [];
  const read2 = (pattern2, toTarget) => [...block.text.matchAll(pattern2)].flatMap(({ 0: subject, 1: first = "", 2: second = "", index: start }) => {
    const span = { text: subject, start };
    const line = lineAt(block, start);
    const isLabel = block.links.some((link) => link.line === line && link.text.includes(subject));
    const target = isLabel || PLACEHOLDER3.test(first) ? void 0 : toTarget(first, second, span);
    const isExample = /(?:\be\.g\.|\bsuch as|\blike|\bexample:?)(?:\W+\w+)?\W*$/i.test(
      textAround(block, span).before
    );
    if (!target || isExample) return [];
    return { subject, line, target, state: target.type === "issue" ? stateOf(block, span) : void 0 };
  });
  return [
    ...read2(NUMBERED, (repository, number) => ({
      repository,
      type: "issue",
      number: Number(number),
      orDiscussion: true
    })),
    ...read2(PINNED, (repository, revision) => ({ repository, type: "revision", revision })),
    ...read2(
      OWN_NUMBER,
      (noun, number, span) => isOwnNumber(block, span, noun) ? { repository: "", type: "issue", number: Number(number) } : void 0
    )
  ];
}
function isOwnNumber(block, span, noun) {
  const { before, after } = textAround(block, span);
  const lead = before.slice(0, before.toLowerCase().lastIndexOf(noun.toLowerCase()));
  const isQuoted = /[`"]/.test(before.replace(/`[^`]*`|"[^"]*"/g, ""));
  const isTitle = block.kind === "heading" || lead.trim() === "" && /^\s*[:—–-]/.test(after);
  const isItem = isTitle && /^#\d$/.test(span.text);
  const isForeign = /\b(?:upstream|their|its|\w+['’]s) $|[\w`] (?!GitHub)[A-Z][\w.]+ $|` $/.test(lead);
  return !isQuoted && !isItem && !isForeign;
}
function actionsIn(block) {
  const uses = /^(?:ya?ml|diff|)$/.test(block.fence?.language ?? "") ? [...block.text.matchAll(USES)] : [];
  if (uses.length === 0 || stanceAt(block, 0, 0) === "none") return [];
  return uses.flatMap(
    ({ 0: subject, 1: repository = "", 2: revision = "", index }) => PLACEHOLDER3.test(repository) || /^v?[xn](?:\.|$)|^(?:sha|ref|tag|version)$/i.test(revision) ? [] : { subject, line: lineAt(block, index), target: { repository, type: "revision", revision } }
  );
}
function stateOf(block, span) {
  const { before, after } = textAround(block, span);
  const isGoal = [...block.leads, ...block.headings.slice(-1)].some((title) => CRITERIA.test(title));
  if (isGoal || CONDITION.test(before)) return void 0;
  const label = /^(?:issue|PR|pull request) /i.exec(span.text)?.[0] ?? "";
  const [, first, second] = STATE_AFTER.exec(after) ?? STATE_BEFORE.exec(before + label) ?? [];
  return (first ?? second)?.toLowerCase();
}

// src/claims/reference.ts
var checkReferences = async ({ plan, outside, repository }) => {
  const { serverUrl, repository: own2 = "" } = outside.github;
  const sources = outside.forPlan(plan);
  const mentions = findReferences(plan, serverUrl).map((mention) => ({
    ...mention,
    target: { ...mention.target, repository: mention.target.repository || own2 }
  }));
  async function judge5(mention) {
    const { target, subject } = mention;
    const lookup = target.repository || outside.offline ? await sources.github(target) : notAsked(subject, "the run does not know which GitHub repository the plan belongs to");
    if (lookup.outcome === "unavailable") return unanswered("The reference", lookup);
    const judgement = lookup.outcome === "found" ? compare(mention, lookup.value, lookup.receipt) : refuted(`${target.repository} has no ${describe(target)}.`, "name", lookup.receipt);
    const isOwn = target.repository.toLowerCase() === own2.toLowerCase();
    if (judgement.status !== "REFUTED" || !isOwn || target.type !== "file") return judgement;
    return await arrivesWithChange(target.location, repository.head) ?? judgement;
  }
  return claimsFrom(
    "reference",
    mentions,
    ({ target, state, lastLine }) => [target.repository, describe(target), state, lastLine],
    judge5
  );
};
function describe(target) {
  if (target.type === "issue") return `issue or pull request #${target.number}`;
  if (target.type === "revision") return `commit, branch or tag ${target.revision}`;
  return target.type === "file" ? `file or folder at ${target.location}` : "repository";
}
function compare({ target, state, lastLine }, item, receipt) {
  if (target.type === "issue") {
    const is = `${target.repository}#${target.number} is ${item.pullRequest ? "a pull request" : "an issue"} that is ${item.state}`;
    const isDone = item.state !== "open" && (state === "closed" || state === "merged" && !item.pullRequest);
    return state === void 0 || state === item.state || isDone ? confirmed(`${is}.`, receipt) : refuted(`${is}, not ${state}.`, "assertion", receipt);
  }
  if (target.type === "file" && lastLine !== void 0) {
    if (item.lineCount === void 0) return unverified("It exists, but GitHub did not send its lines.", receipt);
    const length = `${target.location} has ${count(item.lineCount, "line")}`;
    if (lastLine > item.lineCount) return refuted(`${length}, so there is no line ${lastLine}.`, "assertion", receipt);
  }
  return confirmed(`The ${describe(target)} exists.`, receipt);
}
async function arrivesWithChange(location, head) {
  const [revision = "", ...parts] = location.split("/");
  const path = parts.join("/");
  if (!/^(?:main|master|develop|trunk|HEAD)$/.test(revision) || !(await head.entries()).has(path)) return void 0;
  const note = `GitHub's ${revision} does not match the link, but ${path} may once this change is merged.`;
  return unverified(note, fileReceipt(head, path));
}

// src/claims/url.ts
import { unescape as percentDecode3 } from "node:querystring";

// src/plan/outside/urls.ts
var EXAMPLE_HOST = /(?:^|\.)(?:example\.\w+|(?:my|your)-?(?:app|site|domain|company|server|host)\.\w+|domain\.(?:com|tld)|example|test|invalid)$/;
var DEVELOPMENT_HOST = /^(?:127\.[\d.]+|0\.0\.0\.0|\[::1?\]|[^.:]+|.*\.(?:localhost|local|docker\.internal))$/;
var QUOTED2 = /["“]([^"“”]{15,600})["”]/g;
var SAYS2 = /\b(?:says?|said|states?|stated|reads|writes|notes|warns|explains|puts it|according to|per|quot\w+)\b/i;
var MIN_WORDS = 4;
var REACH = 80;
function findUrls(plan, isReal) {
  return plan.blocks.flatMap((block, index) => {
    const addresses = addressesIn(block);
    const quote = (address) => addresses.length === 1 ? quotedInline(block, address) ?? quotedInBlock(plan, index, address) : void 0;
    return addresses.filter(
      ({ url, cited }) => cited && (isReal(url) || !(EXAMPLE_HOST.test(url.hostname) || DEVELOPMENT_HOST.test(url.hostname)))
    ).map((address) => ({
      subject: address.subject,
      line: address.line,
      url: address.url.href,
      quotation: quote(address)
    }));
  });
}
var isLongEnough = (text) => text.trim().split(/\s+/).length >= MIN_WORDS;
function quotedInline({ text }, address) {
  const addressEnd = address.start + address.text.length;
  return [...text.matchAll(QUOTED2)].find(({ 0: whole, 1: words = "", index: start }) => {
    const end = start + whole.length;
    if (!isLongEnough(words) || start < addressEnd && address.start < end) return false;
    const gap = start < address.start ? text.slice(end, address.start) : text.slice(addressEnd, start);
    if (gap.length > REACH || /[.!?;]\s|\|/.test(gap)) return false;
    const opening = text.slice(Math.max(0, address.start - 20), address.start);
    const isSourced = start < address.start && /^\s*[(—–-]+\s*(?:source:|from)?\s*$/i.test(gap);
    const isDenied = /\b(?:not|never|should|must|will|would)\b|n't/i.test(gap);
    return !isDenied && (isSourced || SAYS2.test(gap) || /\b(?:according to|per)(?: the)? $/i.test(opening));
  })?.[1];
}
function quotedInBlock({ blocks, lines }, index, address) {
  const isQuoted = (block2) => block2?.kind === "prose" && /^\s*>/.test(lines[block2.line - 1] ?? "");
  const [previous, block, next] = [blocks[index - 1], blocks[index], blocks[index + 1]];
  if (!block) return void 0;
  const introduces = /:$/.test(block.text) && (SAYS2.test(block.text) || /^from\b/i.test(block.text));
  const [signed, above] = /^(?:([\s\S]*)\s)?(?:—|–|--|Source:) ?$/.exec(block.text.slice(0, address.start)) ?? [];
  let words;
  if (introduces && !isQuoted(block) && isQuoted(next)) words = next?.text;
  else if (signed && above === void 0 && isQuoted(previous)) words = previous?.text;
  else if (signed && above !== void 0 && block.text[above.length] === "\n" && isQuoted(block)) words = above;
  return words && isLongEnough(words) ? words : void 0;
}

// src/claims/url.ts
var HIDES_PRIVATE = /(?:^|\.)(?:githubusercontent\.com|atlassian\.net|notion\.(?:so|site)|sharepoint\.com|slack\.com)$|^(?:(?:www\.|gist\.|api\.)?github\.com|gitlab\.com|bitbucket\.org|dev\.azure\.com|(?:docs|drive)\.google\.com|(?:www\.)?figma\.com|linear\.app)$/;
var NOT_AN_ANCHOR = /^(?:$|top$|[/!?])|:~:|=/;
var OMISSION = /\.{3}|…|\[[^\]]*\]/;
var checkUrls = async ({ plan, outside }) => {
  const { serverUrl } = outside.github;
  const sources = outside.forPlan(plan);
  const lettersOn = memoize((page) => lettersOf(`${page.title} ${page.text}`));
  const hasOwnKind = (url) => targetOf2(new URL(url), serverUrl) || Object.values(CATALOGUES).some(({ pattern: pattern2 }) => url.search(pattern2) >= 0);
  const mentions = findUrls(plan, outside.allows).filter(({ url }) => !hasOwnKind(url));
  async function judge5({ url, quotation }) {
    const { hostname, hash } = new URL(url);
    const [address] = url.split("#");
    const lookup = await sources.page(url);
    const { receipt } = lookup;
    if (lookup.outcome === "unavailable") return unanswered("The page", lookup);
    if (lookup.outcome === "absent") {
      const answers = `${address} answers ${receipt.status}`;
      return HIDES_PRIVATE.test(hostname) || url.startsWith(`${serverUrl}/`) ? unverified(`${answers}, as that site also does for a private page.`, receipt) : refuted(`${answers}. Link to where the page is now, or drop the source.`, "name", receipt);
    }
    const page = lookup.value;
    const lacks = (what, kind, hint = "") => page.incomplete ? unverified(`The page is there. It does not show ${what}, but ${page.incomplete}.`, receipt) : refuted(`${address} does not have ${what}.${hint}`, kind, receipt);
    const anchor = percentDecode3(hash.slice(1));
    if (page.html && !NOT_AN_ANCHOR.test(anchor) && !hasAnchor(page, anchor)) {
      const nearest2 = nearestWord(anchor, [...page.anchors]);
      return lacks(`the anchor #${anchor}`, "name", nearest2 ? ` The nearest is #${shorten(nearest2, 100)}.` : "");
    }
    if (quotation === void 0) return confirmed("The page is there.", receipt);
    return hasQuotation(lettersOn(page), quotation) ? confirmed("The page has the quoted words.", quoting(receipt, page, quotation)) : lacks(`the words "${excerptOf(quotation)}"`, "assertion");
  }
  return claimsFrom("url", mentions, ({ url, quotation }) => [url, quotation], judge5);
};
function hasAnchor({ anchors }, anchor) {
  const wanted = anchor.toLowerCase();
  return [...anchors].some((id) => [wanted, `user-content-${wanted}`].includes(percentDecode3(id).toLowerCase()));
}
function hasQuotation(letters, quotation) {
  let from = 0;
  return quotation.split(OMISSION).every((written) => {
    const part = lettersOf(written);
    const at = letters.indexOf(part, from);
    from = at + part.length;
    return at >= 0;
  });
}
function quoting(receipt, { text }, quotation) {
  const at = text.toLowerCase().indexOf(quotation.toLowerCase().split(/\s+/, 3).join(" "));
  return at < 0 ? receipt : { ...receipt, excerpt: excerptOf(text.slice(at, at + 1e3)) };
}

// src/claims/outside/index.ts
var packagesOnce = memoizeWeakly(checkPackages);
var afterPackages = (check) => async (context) => {
  await packagesOnce(context);
  return check(context);
};
var OUTSIDE_CHECKERS = {
  package: packagesOnce,
  citation: afterPackages(checkCitations),
  reference: afterPackages(checkReferences),
  url: afterPackages(checkUrls)
};
var OUTSIDE_KINDS = Object.keys(OUTSIDE_CHECKERS);

// node_modules/github-slugger/regex.js
var regex = /[\0-\x1F!-,\.\/:-@\[-\^`\{-\xA9\xAB-\xB4\xB6-\xB9\xBB-\xBF\xD7\xF7\u02C2-\u02C5\u02D2-\u02DF\u02E5-\u02EB\u02ED\u02EF-\u02FF\u0375\u0378\u0379\u037E\u0380-\u0385\u0387\u038B\u038D\u03A2\u03F6\u0482\u0530\u0557\u0558\u055A-\u055F\u0589-\u0590\u05BE\u05C0\u05C3\u05C6\u05C8-\u05CF\u05EB-\u05EE\u05F3-\u060F\u061B-\u061F\u066A-\u066D\u06D4\u06DD\u06DE\u06E9\u06FD\u06FE\u0700-\u070F\u074B\u074C\u07B2-\u07BF\u07F6-\u07F9\u07FB\u07FC\u07FE\u07FF\u082E-\u083F\u085C-\u085F\u086B-\u089F\u08B5\u08C8-\u08D2\u08E2\u0964\u0965\u0970\u0984\u098D\u098E\u0991\u0992\u09A9\u09B1\u09B3-\u09B5\u09BA\u09BB\u09C5\u09C6\u09C9\u09CA\u09CF-\u09D6\u09D8-\u09DB\u09DE\u09E4\u09E5\u09F2-\u09FB\u09FD\u09FF\u0A00\u0A04\u0A0B-\u0A0E\u0A11\u0A12\u0A29\u0A31\u0A34\u0A37\u0A3A\u0A3B\u0A3D\u0A43-\u0A46\u0A49\u0A4A\u0A4E-\u0A50\u0A52-\u0A58\u0A5D\u0A5F-\u0A65\u0A76-\u0A80\u0A84\u0A8E\u0A92\u0AA9\u0AB1\u0AB4\u0ABA\u0ABB\u0AC6\u0ACA\u0ACE\u0ACF\u0AD1-\u0ADF\u0AE4\u0AE5\u0AF0-\u0AF8\u0B00\u0B04\u0B0D\u0B0E\u0B11\u0B12\u0B29\u0B31\u0B34\u0B3A\u0B3B\u0B45\u0B46\u0B49\u0B4A\u0B4E-\u0B54\u0B58-\u0B5B\u0B5E\u0B64\u0B65\u0B70\u0B72-\u0B81\u0B84\u0B8B-\u0B8D\u0B91\u0B96-\u0B98\u0B9B\u0B9D\u0BA0-\u0BA2\u0BA5-\u0BA7\u0BAB-\u0BAD\u0BBA-\u0BBD\u0BC3-\u0BC5\u0BC9\u0BCE\u0BCF\u0BD1-\u0BD6\u0BD8-\u0BE5\u0BF0-\u0BFF\u0C0D\u0C11\u0C29\u0C3A-\u0C3C\u0C45\u0C49\u0C4E-\u0C54\u0C57\u0C5B-\u0C5F\u0C64\u0C65\u0C70-\u0C7F\u0C84\u0C8D\u0C91\u0CA9\u0CB4\u0CBA\u0CBB\u0CC5\u0CC9\u0CCE-\u0CD4\u0CD7-\u0CDD\u0CDF\u0CE4\u0CE5\u0CF0\u0CF3-\u0CFF\u0D0D\u0D11\u0D45\u0D49\u0D4F-\u0D53\u0D58-\u0D5E\u0D64\u0D65\u0D70-\u0D79\u0D80\u0D84\u0D97-\u0D99\u0DB2\u0DBC\u0DBE\u0DBF\u0DC7-\u0DC9\u0DCB-\u0DCE\u0DD5\u0DD7\u0DE0-\u0DE5\u0DF0\u0DF1\u0DF4-\u0E00\u0E3B-\u0E3F\u0E4F\u0E5A-\u0E80\u0E83\u0E85\u0E8B\u0EA4\u0EA6\u0EBE\u0EBF\u0EC5\u0EC7\u0ECE\u0ECF\u0EDA\u0EDB\u0EE0-\u0EFF\u0F01-\u0F17\u0F1A-\u0F1F\u0F2A-\u0F34\u0F36\u0F38\u0F3A-\u0F3D\u0F48\u0F6D-\u0F70\u0F85\u0F98\u0FBD-\u0FC5\u0FC7-\u0FFF\u104A-\u104F\u109E\u109F\u10C6\u10C8-\u10CC\u10CE\u10CF\u10FB\u1249\u124E\u124F\u1257\u1259\u125E\u125F\u1289\u128E\u128F\u12B1\u12B6\u12B7\u12BF\u12C1\u12C6\u12C7\u12D7\u1311\u1316\u1317\u135B\u135C\u1360-\u137F\u1390-\u139F\u13F6\u13F7\u13FE-\u1400\u166D\u166E\u1680\u169B-\u169F\u16EB-\u16ED\u16F9-\u16FF\u170D\u1715-\u171F\u1735-\u173F\u1754-\u175F\u176D\u1771\u1774-\u177F\u17D4-\u17D6\u17D8-\u17DB\u17DE\u17DF\u17EA-\u180A\u180E\u180F\u181A-\u181F\u1879-\u187F\u18AB-\u18AF\u18F6-\u18FF\u191F\u192C-\u192F\u193C-\u1945\u196E\u196F\u1975-\u197F\u19AC-\u19AF\u19CA-\u19CF\u19DA-\u19FF\u1A1C-\u1A1F\u1A5F\u1A7D\u1A7E\u1A8A-\u1A8F\u1A9A-\u1AA6\u1AA8-\u1AAF\u1AC1-\u1AFF\u1B4C-\u1B4F\u1B5A-\u1B6A\u1B74-\u1B7F\u1BF4-\u1BFF\u1C38-\u1C3F\u1C4A-\u1C4C\u1C7E\u1C7F\u1C89-\u1C8F\u1CBB\u1CBC\u1CC0-\u1CCF\u1CD3\u1CFB-\u1CFF\u1DFA\u1F16\u1F17\u1F1E\u1F1F\u1F46\u1F47\u1F4E\u1F4F\u1F58\u1F5A\u1F5C\u1F5E\u1F7E\u1F7F\u1FB5\u1FBD\u1FBF-\u1FC1\u1FC5\u1FCD-\u1FCF\u1FD4\u1FD5\u1FDC-\u1FDF\u1FED-\u1FF1\u1FF5\u1FFD-\u203E\u2041-\u2053\u2055-\u2070\u2072-\u207E\u2080-\u208F\u209D-\u20CF\u20F1-\u2101\u2103-\u2106\u2108\u2109\u2114\u2116-\u2118\u211E-\u2123\u2125\u2127\u2129\u212E\u213A\u213B\u2140-\u2144\u214A-\u214D\u214F-\u215F\u2189-\u24B5\u24EA-\u2BFF\u2C2F\u2C5F\u2CE5-\u2CEA\u2CF4-\u2CFF\u2D26\u2D28-\u2D2C\u2D2E\u2D2F\u2D68-\u2D6E\u2D70-\u2D7E\u2D97-\u2D9F\u2DA7\u2DAF\u2DB7\u2DBF\u2DC7\u2DCF\u2DD7\u2DDF\u2E00-\u2E2E\u2E30-\u3004\u3008-\u3020\u3030\u3036\u3037\u303D-\u3040\u3097\u3098\u309B\u309C\u30A0\u30FB\u3100-\u3104\u3130\u318F-\u319F\u31C0-\u31EF\u3200-\u33FF\u4DC0-\u4DFF\u9FFD-\u9FFF\uA48D-\uA4CF\uA4FE\uA4FF\uA60D-\uA60F\uA62C-\uA63F\uA673\uA67E\uA6F2-\uA716\uA720\uA721\uA789\uA78A\uA7C0\uA7C1\uA7CB-\uA7F4\uA828-\uA82B\uA82D-\uA83F\uA874-\uA87F\uA8C6-\uA8CF\uA8DA-\uA8DF\uA8F8-\uA8FA\uA8FC\uA92E\uA92F\uA954-\uA95F\uA97D-\uA97F\uA9C1-\uA9CE\uA9DA-\uA9DF\uA9FF\uAA37-\uAA3F\uAA4E\uAA4F\uAA5A-\uAA5F\uAA77-\uAA79\uAAC3-\uAADA\uAADE\uAADF\uAAF0\uAAF1\uAAF7-\uAB00\uAB07\uAB08\uAB0F\uAB10\uAB17-\uAB1F\uAB27\uAB2F\uAB5B\uAB6A-\uAB6F\uABEB\uABEE\uABEF\uABFA-\uABFF\uD7A4-\uD7AF\uD7C7-\uD7CA\uD7FC-\uD7FF\uE000-\uF8FF\uFA6E\uFA6F\uFADA-\uFAFF\uFB07-\uFB12\uFB18-\uFB1C\uFB29\uFB37\uFB3D\uFB3F\uFB42\uFB45\uFBB2-\uFBD2\uFD3E-\uFD4F\uFD90\uFD91\uFDC8-\uFDEF\uFDFC-\uFDFF\uFE10-\uFE1F\uFE30-\uFE32\uFE35-\uFE4C\uFE50-\uFE6F\uFE75\uFEFD-\uFF0F\uFF1A-\uFF20\uFF3B-\uFF3E\uFF40\uFF5B-\uFF65\uFFBF-\uFFC1\uFFC8\uFFC9\uFFD0\uFFD1\uFFD8\uFFD9\uFFDD-\uFFFF]|\uD800[\uDC0C\uDC27\uDC3B\uDC3E\uDC4E\uDC4F\uDC5E-\uDC7F\uDCFB-\uDD3F\uDD75-\uDDFC\uDDFE-\uDE7F\uDE9D-\uDE9F\uDED1-\uDEDF\uDEE1-\uDEFF\uDF20-\uDF2C\uDF4B-\uDF4F\uDF7B-\uDF7F\uDF9E\uDF9F\uDFC4-\uDFC7\uDFD0\uDFD6-\uDFFF]|\uD801[\uDC9E\uDC9F\uDCAA-\uDCAF\uDCD4-\uDCD7\uDCFC-\uDCFF\uDD28-\uDD2F\uDD64-\uDDFF\uDF37-\uDF3F\uDF56-\uDF5F\uDF68-\uDFFF]|\uD802[\uDC06\uDC07\uDC09\uDC36\uDC39-\uDC3B\uDC3D\uDC3E\uDC56-\uDC5F\uDC77-\uDC7F\uDC9F-\uDCDF\uDCF3\uDCF6-\uDCFF\uDD16-\uDD1F\uDD3A-\uDD7F\uDDB8-\uDDBD\uDDC0-\uDDFF\uDE04\uDE07-\uDE0B\uDE14\uDE18\uDE36\uDE37\uDE3B-\uDE3E\uDE40-\uDE5F\uDE7D-\uDE7F\uDE9D-\uDEBF\uDEC8\uDEE7-\uDEFF\uDF36-\uDF3F\uDF56-\uDF5F\uDF73-\uDF7F\uDF92-\uDFFF]|\uD803[\uDC49-\uDC7F\uDCB3-\uDCBF\uDCF3-\uDCFF\uDD28-\uDD2F\uDD3A-\uDE7F\uDEAA\uDEAD-\uDEAF\uDEB2-\uDEFF\uDF1D-\uDF26\uDF28-\uDF2F\uDF51-\uDFAF\uDFC5-\uDFDF\uDFF7-\uDFFF]|\uD804[\uDC47-\uDC65\uDC70-\uDC7E\uDCBB-\uDCCF\uDCE9-\uDCEF\uDCFA-\uDCFF\uDD35\uDD40-\uDD43\uDD48-\uDD4F\uDD74\uDD75\uDD77-\uDD7F\uDDC5-\uDDC8\uDDCD\uDDDB\uDDDD-\uDDFF\uDE12\uDE38-\uDE3D\uDE3F-\uDE7F\uDE87\uDE89\uDE8E\uDE9E\uDEA9-\uDEAF\uDEEB-\uDEEF\uDEFA-\uDEFF\uDF04\uDF0D\uDF0E\uDF11\uDF12\uDF29\uDF31\uDF34\uDF3A\uDF45\uDF46\uDF49\uDF4A\uDF4E\uDF4F\uDF51-\uDF56\uDF58-\uDF5C\uDF64\uDF65\uDF6D-\uDF6F\uDF75-\uDFFF]|\uD805[\uDC4B-\uDC4F\uDC5A-\uDC5D\uDC62-\uDC7F\uDCC6\uDCC8-\uDCCF\uDCDA-\uDD7F\uDDB6\uDDB7\uDDC1-\uDDD7\uDDDE-\uDDFF\uDE41-\uDE43\uDE45-\uDE4F\uDE5A-\uDE7F\uDEB9-\uDEBF\uDECA-\uDEFF\uDF1B\uDF1C\uDF2C-\uDF2F\uDF3A-\uDFFF]|\uD806[\uDC3B-\uDC9F\uDCEA-\uDCFE\uDD07\uDD08\uDD0A\uDD0B\uDD14\uDD17\uDD36\uDD39\uDD3A\uDD44-\uDD4F\uDD5A-\uDD9F\uDDA8\uDDA9\uDDD8\uDDD9\uDDE2\uDDE5-\uDDFF\uDE3F-\uDE46\uDE48-\uDE4F\uDE9A-\uDE9C\uDE9E-\uDEBF\uDEF9-\uDFFF]|\uD807[\uDC09\uDC37\uDC41-\uDC4F\uDC5A-\uDC71\uDC90\uDC91\uDCA8\uDCB7-\uDCFF\uDD07\uDD0A\uDD37-\uDD39\uDD3B\uDD3E\uDD48-\uDD4F\uDD5A-\uDD5F\uDD66\uDD69\uDD8F\uDD92\uDD99-\uDD9F\uDDAA-\uDEDF\uDEF7-\uDFAF\uDFB1-\uDFFF]|\uD808[\uDF9A-\uDFFF]|\uD809[\uDC6F-\uDC7F\uDD44-\uDFFF]|[\uD80A\uD80B\uD80E-\uD810\uD812-\uD819\uD824-\uD82B\uD82D\uD82E\uD830-\uD833\uD837\uD839\uD83D\uD83F\uD87B-\uD87D\uD87F\uD885-\uDB3F\uDB41-\uDBFF][\uDC00-\uDFFF]|\uD80D[\uDC2F-\uDFFF]|\uD811[\uDE47-\uDFFF]|\uD81A[\uDE39-\uDE3F\uDE5F\uDE6A-\uDECF\uDEEE\uDEEF\uDEF5-\uDEFF\uDF37-\uDF3F\uDF44-\uDF4F\uDF5A-\uDF62\uDF78-\uDF7C\uDF90-\uDFFF]|\uD81B[\uDC00-\uDE3F\uDE80-\uDEFF\uDF4B-\uDF4E\uDF88-\uDF8E\uDFA0-\uDFDF\uDFE2\uDFE5-\uDFEF\uDFF2-\uDFFF]|\uD821[\uDFF8-\uDFFF]|\uD823[\uDCD6-\uDCFF\uDD09-\uDFFF]|\uD82C[\uDD1F-\uDD4F\uDD53-\uDD63\uDD68-\uDD6F\uDEFC-\uDFFF]|\uD82F[\uDC6B-\uDC6F\uDC7D-\uDC7F\uDC89-\uDC8F\uDC9A-\uDC9C\uDC9F-\uDFFF]|\uD834[\uDC00-\uDD64\uDD6A-\uDD6C\uDD73-\uDD7A\uDD83\uDD84\uDD8C-\uDDA9\uDDAE-\uDE41\uDE45-\uDFFF]|\uD835[\uDC55\uDC9D\uDCA0\uDCA1\uDCA3\uDCA4\uDCA7\uDCA8\uDCAD\uDCBA\uDCBC\uDCC4\uDD06\uDD0B\uDD0C\uDD15\uDD1D\uDD3A\uDD3F\uDD45\uDD47-\uDD49\uDD51\uDEA6\uDEA7\uDEC1\uDEDB\uDEFB\uDF15\uDF35\uDF4F\uDF6F\uDF89\uDFA9\uDFC3\uDFCC\uDFCD]|\uD836[\uDC00-\uDDFF\uDE37-\uDE3A\uDE6D-\uDE74\uDE76-\uDE83\uDE85-\uDE9A\uDEA0\uDEB0-\uDFFF]|\uD838[\uDC07\uDC19\uDC1A\uDC22\uDC25\uDC2B-\uDCFF\uDD2D-\uDD2F\uDD3E\uDD3F\uDD4A-\uDD4D\uDD4F-\uDEBF\uDEFA-\uDFFF]|\uD83A[\uDCC5-\uDCCF\uDCD7-\uDCFF\uDD4C-\uDD4F\uDD5A-\uDFFF]|\uD83B[\uDC00-\uDDFF\uDE04\uDE20\uDE23\uDE25\uDE26\uDE28\uDE33\uDE38\uDE3A\uDE3C-\uDE41\uDE43-\uDE46\uDE48\uDE4A\uDE4C\uDE50\uDE53\uDE55\uDE56\uDE58\uDE5A\uDE5C\uDE5E\uDE60\uDE63\uDE65\uDE66\uDE6B\uDE73\uDE78\uDE7D\uDE7F\uDE8A\uDE9C-\uDEA0\uDEA4\uDEAA\uDEBC-\uDFFF]|\uD83C[\uDC00-\uDD2F\uDD4A-\uDD4F\uDD6A-\uDD6F\uDD8A-\uDFFF]|\uD83E[\uDC00-\uDFEF\uDFFA-\uDFFF]|\uD869[\uDEDE-\uDEFF]|\uD86D[\uDF35-\uDF3F]|\uD86E[\uDC1E\uDC1F]|\uD873[\uDEA2-\uDEAF]|\uD87A[\uDFE1-\uDFFF]|\uD87E[\uDE1E-\uDFFF]|\uD884[\uDF4B-\uDFFF]|\uDB40[\uDC00-\uDCFF\uDDF0-\uDFFF]/g;

// node_modules/github-slugger/index.js
var own = Object.hasOwnProperty;
function slug(value, maintainCase) {
  if (typeof value !== "string") return "";
  if (!maintainCase) value = value.toLowerCase();
  return value.replace(regex, "").replace(/ /g, "-");
}

// src/claims/paths/anchors.ts
async function checkAnchors(repository, plan, links) {
  const others = links.map(([, path]) => path).filter((path) => path !== plan.path && /\.mdx?$/i.test(path));
  const own2 = { snapshot: repository.head, path: plan.path, text: plan.lines.join("\n") };
  const anchorsByPath = groupBy([own2, ...await repository.texts(others)].map(anchorsOf), ({ path }) => path);
  return links.map(([group, path]) => {
    const wanted = comparable(group[0].anchor ?? "");
    const versions = anchorsByPath.get(path);
    if (!versions)
      return claimOf("path", group, "CONFIRMED", `The file ${path} exists.`, [
        fileReceipt(repository.holder(path), path)
      ]);
    for (const { snapshot, anchors } of versions) {
      const found2 = anchors.find(({ id }) => [wanted, wanted.replace(/\d+$/, "")].includes(comparable(id)));
      if (found2 || wanted === "top")
        return claimOf("path", group, "CONFIRMED", `${path} has that anchor.`, [fileReceipt(snapshot, path, found2)]);
    }
    const ids = versions[0].anchors.map(({ id }) => id);
    const near = nearestWord(group[0].anchor ?? "", ids);
    const note = `${path} has no heading for #${group[0].anchor}. The plan links to it.${near ? ` The nearest is #${near}.` : ""}`;
    const receipt = searchReceipt(`${count(ids.length, "anchor")} of ${path}`, repository.snapshots, "no match");
    return claimOf("path", group, "REFUTED", note, [receipt], { severity: "minor" });
  });
}
var comparable = (id) => id.toLowerCase().replace(/^user-content-|[^\p{L}\p{N}]/gu, "");
function anchorsOf({ snapshot, path, text }) {
  const anchors = text.split("\n").flatMap((line, index, lines) => {
    const heading = /^[\s>]*#{1,6}\s+(.*)/.exec(line)?.[1] ?? (/^(=+|-+)\s*$/.test(lines[index + 1] ?? "") ? line : void 0);
    const named = [...line.matchAll(/\b(?:id|name)=["']([^"']+)|\{#([\w-]+)\}/g)].map(
      (match) => match[1] ?? match[2] ?? ""
    );
    const ids = heading ? [slug(heading.replace(/\]\([^)]*\)|<[^>]*>/g, "").trim()), ...named] : named;
    return ids.map((id) => ({ id, startLine: index + 1, text: line }));
  });
  return { snapshot, path, anchors };
}

// src/config/classify.ts
function classifier({ plans, documents, ignore: ignore2 }) {
  const [isPlan, isDocument, isIgnored] = [globMatcher(plans), globMatcher(documents), globMatcher(ignore2)];
  const [isInstruction, isCompanion] = [globMatcher(NEVER_PLANS), globMatcher(COMPANIONS)];
  const isNamed = globMatcher(plans.filter((glob) => /(^|\/)[\w.-]+$/.test(glob)));
  return (path) => {
    if (!/\.(md|mdx|markdown)$/i.test(path) || isIgnored(path)) return void 0;
    if (isNamed(path)) return "plan";
    if (isInstruction(path)) return void 0;
    if (isPlan(path)) return isCompanion(path) ? "document" : "plan";
    return isDocument(path) ? "document" : void 0;
  };
}

// src/claims/paths/elsewhere.ts
var STRAYS = 3;
var ELSEWHERE = "The plan names several source files in folders that are not here, so it may be about another repository or branch.";
function reachesElsewhere(plan, siblings, files) {
  const planned = new PlannedPaths([plan, ...siblings], files);
  const strays = pathMentions(plan).filter((mention) => {
    const path = bare(mention.path);
    if (mention.intent === "possible" || !CODE_EXTENSIONS.has(extensionOf(path))) return false;
    const homeless = path.includes("/") ? files.endingWith(folderOf(path)).length === 0 : !files.hasExtension(extensionOf(path));
    return homeless && files.named(baseName(path)).length === 0 && planned.makers(path).length === 0 && resolvePath(files, plan.path, mention).length === 0;
  });
  return new Set(strays.map(({ path }) => baseName(path))).size >= STRAYS;
}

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
    const found2 = files.endingWith(folder).find((candidate) => files.isOpaque(candidate));
    if (found2) return found2;
  }
  return void 0;
}

// src/claims/paths/near-path.ts
var import_fastest_levenshtein2 = __toESM(require_mod(), 1);
var COMMON = /^(index|main|mod|lib|types?|utils?|page|route|layout|config|readme|__init__|spec|plan|tasks|design|package|client|server|app|skill)$/i;
var INTERCHANGEABLE = [
  ["ts", "tsx", "js", "jsx", "mjs"],
  ["yml", "yaml"],
  ["css", "scss"]
];
function nearPath(files, path) {
  const name = baseName(path);
  const folder = folderOf(path);
  const stem = stemOf(name);
  const ending = name.slice(stem.length);
  const start = stem.slice(0, 2).toLowerCase();
  const inFolder = (candidate) => folder === "" || endsWithPath(folderOf(candidate), folder);
  const neighbours = (folder === "" ? [...files.names()].flatMap((other) => files.named(other)) : files.inFolder(folder)).filter((candidate) => {
    const other = baseName(candidate);
    return other.endsWith(ending) && stemOf(other).length === other.length - ending.length && other.toLowerCase().includes(start);
  });
  const alike = nearest(stem, neighbours, (candidate) => stemOf(baseName(candidate)));
  if (alike?.likeness === "spelling") return alike;
  const segments = new Set(folder.split("/"));
  const shared = (candidate) => folderOf(candidate).split("/").filter((segment) => segments.has(segment)).length;
  const namesakes = files.named(name).filter((candidate) => ending !== "" && (!COMMON.test(stem) || shared(candidate) >= Math.max(1, segments.size - 1))).sort((a, b) => shared(b) - shared(a) || (0, import_fastest_levenshtein2.distance)(a, path) - (0, import_fastest_levenshtein2.distance)(b, path));
  if (namesakes[0])
    return { name: namesakes[0], likeness: "another folder", sole: namesakes.length === 1 && !COMMON.test(stem) };
  const siblings = INTERCHANGEABLE.find((endings) => endings.includes(extensionOf(name))) ?? [];
  const [twin] = siblings.flatMap((other) => files.named(name.replace(/\w+$/, other)).filter(inFolder));
  return alike ?? (twin ? { name: twin, likeness: "word swapped", sole: false } : void 0);
}

// src/claims/paths/renames.ts
var COMMITS_SEARCHED = 2e3;
async function fatesOf(repository, paths) {
  const fates = /* @__PURE__ */ new Map();
  if (paths.length === 0) return fates;
  const { git, head } = repository;
  const removals = await git.ask([
    "log",
    `--max-count=${COMMITS_SEARCHED}`,
    "--format=%H",
    "--diff-filter=D",
    "--no-renames",
    "--no-patch",
    head.commit ?? "HEAD",
    "--",
    ...paths.slice(0, 100).map((path) => `:(literal)${path}`)
  ]);
  if (!removals) return fates;
  const { stdout } = await git.run(
    ["diff-tree", "--stdin", "-r", "-z", "-M", "--name-status", "--diff-filter=DR"],
    `${removals}
`
  );
  const fields = stdout.toString().split("\0");
  let commit = "";
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index] ?? "";
    if (!/^(D|R\d*)$/.test(field)) commit = field;
    else {
      const from = fields[++index] ?? "";
      const renamedTo = field === "D" ? void 0 : fields[++index];
      const path = paths.find((wanted) => wanted === from || from.startsWith(`${wanted}/`));
      if (path !== void 0 && !fates.has(path))
        fates.set(path, { commit, renamedTo: path === from ? renamedTo : void 0 });
    }
  }
  return fates;
}

// src/claims/paths/missing.ts
var TEST_FILE = /(^|[/_.-])(tests?|specs?)[_.-][^/]*$|Tests?\.\w+$/;
async function checkMissing(context, planned, mentions) {
  const { plan, repository } = context;
  const { files } = repository;
  const known = new Set(pathMentions(plan).flatMap((mention) => resolvePath(files, plan.path, mention)[0] ?? []));
  const lexicon = new Lexicon(plan);
  const kindOf = classifier(context.settings);
  let suspects = [...groupByPath(mentions)].flatMap(([path, group]) => {
    const mention = strongest(group);
    if (!isPathlike(files, path, mention)) return [];
    const found2 = nearPath(files, path);
    const near = found2?.name !== plan.path && (isFileName(path) || found2?.likeness === "spelling") ? found2 : void 0;
    const test = TEST_FILE.test(path);
    const note = path.endsWith(".md") && !mention.linked && mention.ranges.length === 0;
    const background = note && (mention.intent === "exists" || kindOf(path) === "plan");
    const moved = near?.likeness === "another folder";
    const misplaced = moved && (files.endingWith(folderOf(path)).length === 0 || near.sole) && (isAnchored(files, path) || presupposes(mention)) && (near.sole || presupposes(mention) && sharesFolders(path, near.name));
    const misnamed = near !== void 0 && !moved && lexicon.isTelling(stemOf(baseName(path)), near, mention);
    const telling = (misplaced || misnamed) && !known.has(near?.name ?? "") && (!test || mention.firm);
    const removed = mention.intent === "delete" || group.some(({ movedTo }) => movedTo);
    if (removed && !telling && isUnderway(context)) return [];
    const ruling = rule(group, {
      makers: planned.makers(path),
      near: (test || background) && !telling ? void 0 : near,
      telling,
      ours: !test && !background && isOurs(files, path, mention)
    });
    const dead = ruling === "unsettled" && mention.linked && path.endsWith(".md") && presupposes(mention);
    return ruling ? [{ path, group, near, ruling: dead ? "slip" : ruling }] : [];
  });
  if (suspects.length === 0) return [];
  const untracked = await untrackedTest(repository);
  suspects = suspects.filter(({ path }) => !untracked(path));
  const refuted2 = suspects.filter(({ ruling }) => ruling !== "unsettled").map(({ path }) => path);
  const [others, fates] = await Promise.all([context.otherPlans(refuted2.map(baseName)), fatesOf(repository, refuted2)]);
  const plannedElsewhere = others.map((other) => ({ other, paths: new PlannedPaths([other], files) }));
  const elsewhere = refuted2.length > 0 && reachesElsewhere(plan, context.siblings, files);
  const pending = suspects.filter(({ path, group }) => !(fates.has(path) && strongest(group).intent === "delete"));
  return pending.map((suspect) => {
    const maker = plannedElsewhere.find(
      ({ paths }) => paths.makers(suspect.path).some(({ intent }) => intent === "create")
    )?.other;
    const opaque = opaqueParent(repository, suspect.path);
    const doubt = opaque ? `It would lie in ${opaque}, a submodule or link that was not read.` : maker && `The open plan ${maker.path} creates it.`;
    return report(context, suspect, fates.get(suspect.path), doubt ?? (elsewhere ? ELSEWHERE : void 0));
  });
}
function isUnderway({ plan, repository }) {
  return pathMentions(plan).some(({ intent, firm, path, movedTo }) => {
    const made = movedTo ?? (intent === "create" && firm ? path : void 0);
    const gone = intent === "delete" && repository.holder(bare(path)) !== repository.head;
    const edited = intent === "modify" && repository.isEdited(bare(path));
    return gone || edited || made !== void 0 && repository.files.has(bare(made));
  });
}
function sharesFolders(path, other) {
  const [own2, real] = [folderOf(path).split("/"), folderOf(other).split("/")];
  return own2.length > 1 && own2.filter((folder) => !real.includes(folder)).length <= 1;
}
function isPathlike(files, path, mention) {
  const anchored = isAnchored(files, path);
  if (mention.path.startsWith("/")) return anchored && isFileName(path);
  if (isFileName(path)) return !/^[A-Z]\w*\.js$/.test(path) || mention.intent === "modify";
  return anchored && (files.endingWith(folderOf(path)).length > 0 || mention.firm);
}
function isOurs(files, path, { intent, linked, path: written }) {
  const changed = intent === "modify" || intent === "delete";
  if (!isFileName(path)) return files.has(folderOf(path)) && (changed || written.endsWith("/"));
  const extension = extensionOf(path);
  if (!CODE_EXTENSIONS.has(extension)) return isAnchored(files, path) || linked === true;
  return changed || files.hasExtension(extension) && (isAnchored(files, path) || linked === true);
}
function groupByPath(mentions) {
  const byName = groupBy(new Set(mentions.map(({ path }) => bare(path))), baseName);
  const fullest = (path) => byName.get(baseName(path))?.filter((other) => endsWithPath(other, path)).sort((a, b) => b.length - a.length)[0] ?? path;
  return groupBy(
    mentions.toSorted((a, b) => a.line - b.line),
    ({ path }) => fullest(bare(path))
  );
}
function report({ repository }, { path, group, near, ruling }, fate, doubt) {
  const mention = strongest(group);
  const subject = mention.subject.replace(/(?<=\w)(?::~?L?\d|#).*$/, "");
  const searched = searchReceipt(
    `${count(repository.files.size, "path")} for ${path}`,
    repository.snapshots,
    "no file or folder has that path or ends with it"
  );
  if (doubt || ruling === "unsettled") {
    const unclear = presupposes(mention) ? "It may be new, or belong elsewhere." : "The plan does not say whether it should be.";
    const hint2 = near && !doubt ? ` The nearest real path is ${near.name}.` : "";
    return claimOf(
      "path",
      group,
      "UNVERIFIED",
      `${path} is not in the repository. ${doubt ?? unclear}${hint2}`,
      [searched],
      { subject }
    );
  }
  const renamed = fate?.renamedTo && repository.files.has(fate.renamedTo) ? fate.renamedTo : void 0;
  const real = renamed ?? near?.name ?? otherNumber(baseName(path), repository.files.inFolder(folderOf(path)), baseName);
  const history = fate ? ` It was ${fate.renamedTo ? `renamed to ${fate.renamedTo}` : "deleted"} in ${fate.commit.slice(0, 7)}.` : "";
  const hint = real && !renamed ? ` The nearest real path is ${real}.` : "";
  const certain = renamed !== void 0 || near?.sole === true && (near.likeness === "spelling" || near.likeness === "another folder");
  const receipts = real ? [searched, fileReceipt(repository.holder(real), real)] : [searched];
  return claimOf("path", group, "REFUTED", `${path} does not exist. ${because(mention)}${history}${hint}`, receipts, {
    subject,
    severity: ruling === "slip" ? "minor" : void 0,
    correction: certain && subject === path ? real : void 0
  });
}

// src/claims/path.ts
var checkPaths = async (context) => {
  const { plan, siblings, repository } = context;
  const planned = new PlannedPaths([plan, ...siblings], repository.files);
  const claims = [];
  const missing = [];
  const anchored = [];
  const said = pathMentions(plan).filter(({ intent }) => intent !== "none");
  for (const group of groupBy(said, ({ subject, path }) => `${subject}\0${path}`).values()) {
    const [mention] = group;
    const [found2] = resolvePath(repository.files, plan.path, mention);
    if (found2 === void 0) missing.push(...group);
    else if (mention.anchor && mention.linked) anchored.push([group, found2]);
    else if (mention.ranges.length === 0) claims.push(...confirm(repository, planned, group, found2));
  }
  const rest = await Promise.all([checkMissing(context, planned, missing), checkAnchors(repository, plan, anchored)]);
  return [...claims, ...rest.flat()];
};
function confirm(repository, planned, group, found2) {
  const isFile = repository.files.isFile(found2);
  const created = planned.makers(group[0].path).find(({ intent, firm, path }) => intent === "create" && firm && bare(path) === bare(group[0].path));
  const clash = created && bare(created.path) === found2 && repository.atBase(found2) && group.includes(created);
  if (created && !clash && (bare(created.path).includes("/") || group.includes(created)) && !repository.atBase(found2))
    return [];
  const snapshot = clash && repository.base ? repository.base : repository.holder(found2);
  const note = `${isFile ? "The file" : "The folder"} ${found2} exists.`;
  const warning = clash ? `The plan creates ${found2}, which already exists. Say "modify", or choose another name.` : void 0;
  return [
    claimOf("path", clash ? [created] : group, "CONFIRMED", note, [fileReceipt(snapshot, found2)], {
      warning,
      lines: unique(group.map(({ line }) => line))
    })
  ];
}

// src/claims/quote.ts
var CANDIDATES2 = 5;
var squeeze = (code) => code.replace(/[\s;,]/g, "").replaceAll("'", '"');
function quotedLines(code) {
  return code.split("\n").map((line) => line.replace(/(^|\s)(\/\/|#\s|\/\*|\{\/\*|<!--|←|\*\s).*$/, "").trim()).filter((line) => /\w/.test(line) && !/\.\.\.(?!\w)|…/.test(line));
}
var checkQuotes = async ({ plan, repository }) => {
  const quotes = plan.mentions.filter((mention) => mention.kind === "quote").filter(({ code }) => quotedLines(code).length > 0);
  const { hits } = await repository.search({
    terms: quotes.map(longestLine),
    mode: "substring",
    skipEndings: PROSE_ENDINGS
  });
  const holders = groupBy(hits, ({ match }) => match);
  const homes = quotes.map((quote) => {
    const named = quote.file ? resolvePath(repository.files, plan.path, { path: quote.file }).slice(0, CANDIDATES2) : [];
    const holding = holders.get(longestLine(quote))?.map(({ path }) => path) ?? [];
    return { quote, paths: unique([...named, ...holding.slice(0, CANDIDATES2)]) };
  });
  const versions = groupBy(await repository.read(homes.flatMap(({ paths }) => paths)), ({ path }) => path);
  return homes.map(
    ({ quote, paths }) => judge3(
      repository,
      quote,
      paths.flatMap((path) => versions.get(path) ?? [])
    )
  );
};
var longestLine = ({ code }) => quotedLines(code).reduce((a, b) => b.length > a.length ? b : a).slice(0, 60);
function judge3(repository, quote, versions) {
  const wanted = quotedLines(quote.code);
  const [best] = textsOf(versions).map((source) => {
    const squeezed = squeeze(source.text);
    return { ...source, absent: wanted.filter((line) => !squeezed.includes(squeeze(line))) };
  }).sort((a, b) => a.absent.length - b.absent.length);
  const unread = unreadReason(versions);
  if (best?.absent.length === 0) {
    const receipt = lineReceipt(best, (line) => squeeze(line).includes(squeeze(wanted[0] ?? "")));
    return claimOf("quote", [quote], "CONFIRMED", `The quoted code is in ${best.path}.`, [receipt]);
  }
  if (!best || unread) {
    const note2 = unread ?? "The quoted code was not found, and the plan does not say which file it is from.";
    return claimOf("quote", [quote], "UNVERIFIED", note2, [
      searchReceipt("all code for its longest line", repository.snapshots, "no match")
    ]);
  }
  const note = `${best.path} does not have the line "${best.absent[0]}". It is taken to be current because ${quote.why}.`;
  const receipts = [
    searchReceipt(
      `${best.path}, white space aside,`,
      repository.snapshots,
      `${wanted.length - best.absent.length} of ${wanted.length} quoted lines match`
    ),
    fileReceipt(best.snapshot, best.path)
  ];
  return claimOf("quote", [quote], "REFUTED", note, receipts, { class: "assertion" });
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

// src/claims/symbols/missing.ts
async function checkMissing2(context, wanted, sightings, neighbourhood) {
  const suspects = wanted.length > 0 ? findSuspects(context, wanted, sightings, neighbourhood) : [];
  if (suspects.length === 0) return [];
  const { plan, siblings, repository } = context;
  const others = await context.otherPlans(
    suspects.flatMap(({ name, ruling }) => ruling === "unsettled" ? [] : [name])
  );
  const otherMakers = new Map(others.map((other) => [other, plannedSymbols(other)]));
  const [unread] = sightings.unread;
  const general = unread ? `${unread} could not be searched.` : reachesElsewhere(plan, siblings, repository.files) ? ELSEWHERE : void 0;
  return suspects.map((suspect) => {
    const { name, telling } = suspect;
    const mayCreate = (other) => telling ? otherMakers.get(other)?.(name).some(({ intent }) => intent === "create") : other.lines.some((line) => line.includes(name));
    const maker = others.find(mayCreate);
    return report2(context, suspect, maker ? `The open plan ${maker.path} may create it.` : general);
  });
}
var singular = (name) => spelling(name).replace(/s$/, "");
function findSuspects({ plan, siblings, repository: { files } }, wanted, { places }, { paths, texts }) {
  const starts = new Set(wanted.map(({ name }) => name.slice(0, 3)));
  const nearby = texts.flatMap(
    ({ snapshot, path, text }) => unique(text.match(/\w{5,}/g) ?? []).flatMap(
      (match) => starts.has(match.slice(0, 3)) ? [{ snapshot, path, match }] : []
    )
  );
  const inCode = groupBy(
    [
      ...nearby,
      ...[...places].flatMap(
        ([match, found2]) => found2.filter(({ path }) => isCode(path)).map((place) => ({ ...place, match }))
      )
    ],
    ({ match }) => match
  );
  const identifiers = [...inCode.keys()].filter((name) => wordsOfName(name).length > 1);
  const spellings2 = new Set([...places.keys(), ...identifiers].map(singular));
  const modules = new Set([...files.names()].map((name) => spelling(stemOf(name))));
  const inPlan = new Set(plan.lines.join("\n").match(/\w+/g));
  const lexicon = new Lexicon(plan);
  const planned = new PlannedPaths([plan, ...siblings], files);
  return wanted.flatMap((symbol) => {
    const { name, group, makers, home } = symbol;
    const mention = strongest(group);
    const lost = group.flatMap(
      ({ file }) => file && resolvePath(files, plan.path, { path: file }).length === 0 ? [file] : []
    );
    if (modules.has(spelling(name)) || spellings2.has(singular(name)) && !mention.firm) return [];
    const sameStyle = (other) => other.includes("_") === name.includes("_") || spelling(other) === spelling(name);
    const near = nearest(
      name,
      identifiers.filter((other) => other.startsWith(name.slice(0, 3)) && sameStyle(other))
    );
    const found2 = (near && inCode.get(near.name)) ?? [];
    const close = near?.likeness === "spelling" || near?.sole && wordsOfName(near.name).length > 2 || found2.some(({ path }) => paths.includes(path) || paths.includes(folderOf(path)));
    const telling = near !== void 0 && close && !inPlan.has(near.name) && lexicon.isTelling(name, near, mention);
    if (lost.length > 0 && (!telling || lost.some((file) => planned.makers(file).length > 0))) return [];
    const foreign = group.some(
      ({ qualifier = "" }) => /^(?!this\b|self\b)[a-z]/.test(qualifier) && !modules.has(spelling(qualifier))
    );
    if (foreign && !home && !(telling && presupposes(mention))) return [];
    const ruling = rule(group, {
      makers,
      near,
      telling,
      ours: home !== void 0 || mention.firm && mention.intent !== "delete"
    });
    if (!ruling) return [];
    const offer = near?.name ?? otherNumber(name, identifiers);
    const place = offer === void 0 ? void 0 : likeliest(offer, inCode.get(offer) ?? []);
    return [{ ...symbol, near, offer, place, telling, ruling }];
  });
}
function report2({ repository }, { name, group, near, offer, place, ruling }, doubt) {
  const searched = searchReceipt(`all code for the word ${name}`, repository.snapshots, "no match outside prose files");
  const hint = offer ? ` The nearest real name is ${offer}.` : "";
  if (doubt || ruling === "unsettled") {
    return claimOf(
      "symbol",
      group,
      "UNVERIFIED",
      `${name} is not in the code. ${doubt ?? `It may be new, or come from a library.${hint}`}`,
      [searched]
    );
  }
  const mention = strongest(group);
  const receipts = place ? [searched, fileReceipt(place.snapshot, place.path)] : [searched];
  return claimOf("symbol", group, "REFUTED", `${name} is not in the code. ${because(mention)}${hint}`, receipts, {
    severity: ruling === "slip" ? "minor" : void 0,
    correction: near?.sole && near.likeness === "spelling" ? mention.subject.slice(0, -name.length) + near.name : void 0
  });
}

// src/claims/symbol.ts
var NAMED_FILES_READ = 80;
var HOMES = 5;
var FILES_SEARCHED_FOR_WORDS = 2e4;
var checkSymbols = async (context) => {
  const { plan, siblings, repository } = context;
  const { files } = repository;
  const makersOf = plannedSymbols(plan, siblings);
  const said = symbolMentions(plan).filter(({ intent }) => intent !== "none");
  const groups = [...groupBy(said, ({ name }) => name)].filter(([, group]) => isWorthSeeking(group));
  if (groups.length === 0) return [];
  const homesOf = ({ file }) => {
    const paths = file ? resolvePath(files, plan.path, { path: file }).filter(isCode) : [];
    return paths.length <= HOMES ? paths : [];
  };
  const named = unique(pathMentions(plan).flatMap((mention) => resolvePath(files, plan.path, mention)[0] ?? []));
  const texts = await repository.texts(
    unique([...said.flatMap(homesOf), ...named.filter(isCode).slice(0, NAMED_FILES_READ)])
  );
  const claims = [];
  const wanted = [];
  for (const [name, group] of groups) {
    const mention = group.find(({ file, intent }) => file && intent !== "create");
    const homes = mention ? homesOf(mention) : [];
    const inHome = texts.filter(({ path }) => homes.includes(path));
    const receipt = firstSighting(inHome.length > 0 ? inHome : texts, name);
    if (receipt) claims.push(confirmed2(group, receipt));
    else
      wanted.push({ name, group, makers: makersOf(name), home: mention && inHome[0] && { mention, file: inHome[0] } });
  }
  const distinctive = wanted.filter(({ group }) => group.some(({ wordlike }) => !wordlike));
  const doubtful = distinctive.filter(({ makers }) => !makers.some(({ firm }) => firm));
  const namesOf = (symbols) => symbols.map(({ name }) => name);
  const sightings = await searchCode(
    repository,
    namesOf(files.size > FILES_SEARCHED_FOR_WORDS ? distinctive : wanted),
    namesOf(doubtful)
  );
  const missing = doubtful.filter(({ name }) => !sightings.places.has(name));
  const rest = await Promise.all([
    checkFound(repository, wanted, sightings),
    checkMissing2(context, missing, sightings, { paths: named, texts })
  ]);
  return [...claims, ...rest.flat()];
};
function isWorthSeeking(group) {
  return group.some(
    ({ intent, firm, wordlike, name, qualifier, file }) => !(intent === "create" && firm) && (!wordlike || /^[A-Z]/.test(name) || qualifier || file)
  );
}
function firstSighting(texts, name) {
  for (const text of texts) {
    const receipt = sighting(text, name);
    if (receipt) return receipt;
  }
  return void 0;
}
var confirmed2 = (group, receipt) => claimOf("symbol", group, "CONFIRMED", `${group[0].name} is in ${receipt.path}.`, [receipt]);
async function checkFound(repository, wanted, { places }) {
  const found2 = wanted.flatMap((symbol) => {
    const place = likeliest(symbol.name, places.get(symbol.name) ?? []);
    return place ? [{ ...symbol, place }] : [];
  });
  const texts = groupBy(await repository.texts(found2.map(({ place }) => place.path)), ({ path }) => path);
  return found2.map(({ name, group, makers, home, place }) => {
    const receipt = firstSighting(texts.get(place.path) ?? [], name) ?? fileReceipt(place.snapshot, place.path);
    if (!home || !presupposes(home.mention) || home.mention.wordlike) return confirmed2(group, receipt);
    const passesOn = /export \*|import \*|::\*/.test(home.file.text);
    if (passesOn || makers.some(({ firm }) => firm)) return confirmed2(group, receipt);
    const note = `${name} is not in ${home.file.path}; it is in ${place.path}. It is taken to be there because ${home.mention.why}.`;
    const receipts = [searchReceipt(`${home.file.path} for ${name}`, repository.snapshots, "no match"), receipt];
    const plain = home.mention.firm && makers.length === 0;
    return claimOf("symbol", [home.mention], plain ? "REFUTED" : "UNVERIFIED", note, receipts);
  });
}

// src/claims/index.ts
var CHECKERS = {
  path: checkPaths,
  line: checkLines,
  symbol: checkSymbols,
  quote: checkQuotes,
  command: checkCommands,
  dependency: checkDependencies,
  ...OUTSIDE_CHECKERS
};
async function checkClaims(context) {
  const claims = await Promise.all(Object.values(CHECKERS).map((check) => check(context)));
  return claims.flat().sort((a, b) => a.line - b.line);
}

// src/verifier/checklist/evaluate.ts
import { posix as posix2 } from "node:path";

// src/verifier/checklist/evidence.ts
var PLACEHOLDER4 = /^(?:[\s\p{P}\p{S}]|tb[dac]|todo|wip|x{3}|to be (?:determined|decided|defined|done|written|added)|coming soon|(?:fill in )?later|待定|待补充|未定|미정)*$/iu;
var TEST_COMMAND = /\b(?:(?:npm|pnpm|yarn|bun|make|just|task|go|cargo|dotnet|mvn|gradlew?|swift|mix|deno)(?: run)? (?:test|check|lint|verify|vet|typecheck|e2e)|pytest|jest|vitest|rspec|phpunit|playwright test|tsc --noEmit)\b/;
var STEP_TITLE = new RegExp("^\\W*(?:\\d+[.)]|\\p{L}+ \\d+\\b)", "u");
var isPlaceholder = (text) => text.length < 200 && PLACEHOLDER4.test(text);
var PlanEvidence = class {
  constructor(plan) {
    this.plan = plan;
  }
  plan;
  domains = once(() => touchedDomains(this.plan));
  titled = once(
    () => groupBy(
      this.plan.sections.filter((section) => !this.isTitle(section)).flatMap(
        (section) => findTopics(section.title.replaceAll("_", " ").replace(/`[^`]*`/g, "")).map(({ role }) => ({ role, section }))
      ),
      ({ role }) => role
    )
  );
  spoken = once(
    () => groupBy(
      this.plan.blocks.flatMap(
        (block) => block.kind === "code" || block.kind === "heading" ? [] : findTopics(block.text.replace(/`[^`]*`/g, "")).map(({ role }) => ({ role, block }))
      ),
      ({ role }) => role
    )
  );
  forTopic(topic) {
    const titled = this.under(
      this.titled().get(topic)?.map(({ section }) => section) ?? []
    );
    if (titled?.state === "present") return titled;
    return this.plainContent(topic) ?? titled ?? this.likelyContent(topic);
  }
  /** For a team's own section, which has only its title to go by. */
  forTitle(title) {
    const stems = (text) => text.toLowerCase().match(new RegExp("\\p{L}{4,}|\\p{Script=Han}{2}", "gu"))?.map((word) => word.slice(0, 5)) ?? [text.toLowerCase()];
    const wanted = stems(title);
    const shares = (text) => wanted.filter((stem) => stems(text).includes(stem)).length * 2 >= wanted.length + Number(wanted.length > 2);
    return this.under(this.plan.sections.filter((section) => !this.isTitle(section) && shares(section.title)));
  }
  /** The plan's name covers all of it, and so shows nothing about any part. */
  isTitle(section) {
    return section.depth === 1 && section.endLine === this.plan.lines.length && section === this.plan.sections.find(({ kind }) => kind === "heading");
  }
  under(sections) {
    const written = sections.filter((section) => section.kind !== "key" || sectionText(this.plan, section) !== "[]");
    const byRank = written.toSorted((a, b) => Number(wordCount(a.title) > 3) - Number(wordCount(b.title) > 3));
    const filled = byRank.find(
      (section) => !isPlaceholder(sectionText(this.plan, section)) || this.plan.sections.some(
        (inner) => inner.kind === "heading" && inner.line > section.line && inner.line <= section.endLine && STEP_TITLE.test(inner.title)
      )
    );
    if (filled) return { state: "present", line: filled.line, note: `Under "${filled.title}".`, titled: true };
    return byRank[0] && {
      state: "empty",
      line: byRank[0].line,
      note: `"${byRank[0].title}" is empty or only a placeholder.`
    };
  }
  plainContent(topic) {
    const { blocks, tasks, mentions } = this.plan;
    if (topic === "verification")
      return present(
        blocks.find(({ text }) => TEST_COMMAND.test(text)),
        "The plan runs a check."
      );
    if (topic === "steps")
      return present(
        tasks.find(({ text }) => !isPlaceholder(text)),
        "The plan lists tasks."
      );
    if (topic === "files")
      return present(
        mentions.find(({ kind, intent }) => kind === "path" && intent !== "none" && intent !== "possible"),
        "The plan names its files."
      );
    return void 0;
  }
  likelyContent(topic) {
    const { blocks, sections, mentions, lines } = this.plan;
    const spoken = present(this.spoken().get(topic)?.[0].block, "The plan's text speaks of it.");
    switch (topic) {
      case "goal":
        return present(this.opening(), "The plan opens by saying what it is for.");
      case "steps": {
        const numbered2 = blocks.find(({ listed, line }) => listed && /^\s*2[.)]/.test(lines[line - 1] ?? ""));
        const change = mentions.find(
          ({ kind, intent }) => kind !== "dependency" && ["create", "modify", "delete"].includes(intent)
        );
        return present(
          numbered2 ?? sections.find(({ title, depth }) => depth > 1 && STEP_TITLE.test(title)) ?? change,
          "The plan lays out its work."
        );
      }
      case "current":
        return present(
          mentions.find(({ intent, firm }) => intent === "exists" && firm),
          "The plan describes existing code."
        );
      case "verification":
        return spoken ?? present(
          mentions.find(({ kind }) => kind === "command"),
          "The plan runs a command."
        );
      case "alternatives":
      case "risks":
      case "security":
      case "performance":
      case "compatibility":
      case "rollback":
        return spoken;
      default:
        return void 0;
    }
  }
  /** A sentence before the work is laid out. */
  opening() {
    const work = this.titled().get("steps")?.find(({ section }) => section.kind !== "key")?.section.line ?? Number.POSITIVE_INFINITY;
    const isField = ({ text }) => text.split("\n").every((line) => /^[^:：]{1,25}[:：]/.test(line) && wordCount(line) < 8);
    return this.plan.blocks.find(
      (block) => block.kind === "prose" && block.line < work && wordCount(block.text) >= 4 && !isField(block) && (!block.listed || block.headings.length < 2)
    );
  }
};
function present(place, note) {
  return place && { state: "present", line: place.line, note };
}

// src/verifier/checklist/evaluate.ts
var REQUIRED = ["goal", "steps", "verification"];
var CONDITIONS = {
  dependencies: { domain: "dependency", otherwise: "The plan adds no package." },
  security: { domain: "security", otherwise: "The plan touches no authentication, secret or untrusted input." },
  performance: { domain: "performance", otherwise: "The plan touches no query, rendering or bulk data." },
  compatibility: { domain: "compatibility", otherwise: "The plan changes no public interface or shared component." },
  rollback: { domain: "rollback", otherwise: "The plan deploys, migrates and destroys nothing." }
};
function topicOf({ title }) {
  const matches2 = findTopics(title);
  const rest = matches2.reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), title);
  return new RegExp("\\p{L}", "u").test(rest.replace(/\b(and|or|the|plan|state|open|criteria|strategy)\b/gi, "")) ? void 0 : matches2[0]?.role;
}
function evaluateChecklist(plan, siblings, { checklist, settings }) {
  const own2 = new PlanEvidence(plan);
  const others = siblings.map((sibling) => new PlanEvidence(sibling));
  const unwritten = familyOf(plan.path).expected.find((path) => !siblings.some((sibling) => sibling.path === path));
  const results = checklist.map((section) => judge4(section, own2, others));
  const findings = results.flatMap((result, index) => {
    const section = checklist[index];
    const parentMissed = results.some(
      (parent) => parent.status === "MISSED" && result.section.startsWith(`${parent.section}.`)
    );
    if (result.status !== "MISSED" || parentMissed || !section) return [];
    const topic = topicOf(section);
    const required = settings.profile === "strict" || topic !== void 0 && REQUIRED.includes(topic);
    const excuse = !required ? void 0 : unwritten ? `It may belong in ${posix2.basename(unwritten)}, which is not written yet.` : languageDoubt(own2, topic);
    const asked = section.guidance.split(/\n\s*\n|\s(?=Applies when)/)[0]?.replace(/\s+/g, " ") ?? "";
    return [
      {
        rule: `checklist/${section.number}`,
        subject: section.title,
        line: result.line ?? plan.blocks.find(({ kind }) => kind === "heading")?.line ?? 1,
        severity: required && !excuse ? "major" : "minor",
        class: "other",
        status: "MISSED",
        message: [
          `Section ${section.number} of the checklist, ${section.title}, is missed.`,
          result.note,
          excuse,
          /^(?!Applies)./.test(asked) && `It asks: ${asked}`
        ].filter(Boolean).join(" "),
        receipts: [
          {
            locator: `searched the headings, labels and text of ${[plan, ...siblings].map(({ path }) => path).join(", ")}`,
            excerpt: result.line === void 0 ? "no match" : result.note
          }
        ]
      }
    ];
  });
  return { results, findings };
}
function judge4(section, own2, others) {
  const topic = topicOf(section);
  const head = { section: section.number, title: section.title };
  const seek = (source) => topic ? source.forTopic(topic) : source.forTitle(section.title);
  const evidence = seek(own2);
  if (evidence?.state === "present") return { ...head, status: "SATISFIED", note: evidence.note, line: evidence.line };
  for (const other of others) {
    const found2 = seek(other);
    if (found2?.state === "present")
      return { ...head, status: "SATISFIED", note: `In ${other.plan.path}, line ${found2.line}.` };
  }
  if (evidence) return { ...head, status: "MISSED", note: evidence.note, line: evidence.line };
  const condition = topic && CONDITIONS[topic];
  const trigger = condition && own2.domains().get(condition.domain);
  if (condition && !trigger) return { ...head, status: "N-A", note: condition.otherwise };
  const open = own2.plan.blocks.find(
    ({ kind, text }) => kind !== "code" && /\bTBD\b|NEEDS CLARIFICATION|\?\?\?/.test(text)
  );
  if (topic === "questions" && !open)
    return { ...head, status: "N-A", note: "The plan leaves nothing marked as open." };
  return {
    ...head,
    status: "MISSED",
    note: trigger ? `It applies because line ${trigger.line} says "${trigger.word}".` : "Nothing in the plan covers it."
  };
}
function languageDoubt(own2, topic) {
  const recognised = topic !== void 0 && REQUIRED.includes(topic) && REQUIRED.every((other) => other === topic || own2.forTopic(other)?.titled);
  return isEnglish(own2.plan) || recognised ? void 0 : "Code cannot read the plan's language well enough to be sure, so this does not block.";
}

// src/verifier/claim-findings.ts
var MAJOR_WHEN_REFUTED = ["path", "line", "symbol", "command", "dependency", "package", "statement"];
var STRICT_WHEN_UNVERIFIED = ["package", "dependency"];
function claimFinding(plan, claim, profile) {
  const { kind, subject, line, status, by, receipts } = claim;
  const finding = { rule: `claim/${kind}`, subject, line, by, receipts, message: claim.note };
  if (status === "CONFIRMED") {
    return claim.warning ? [{ ...finding, message: claim.warning, severity: "minor", class: claim.class ?? "other" }] : [];
  }
  if (status === "REFUTED") {
    const severity = claim.severity ?? (MAJOR_WHEN_REFUTED.includes(kind) ? "major" : "minor");
    return [{ ...finding, status, severity, class: claim.class ?? "name", suggestion: corrected(plan, claim) }];
  }
  const blocks = profile === "strict" && STRICT_WHEN_UNVERIFIED.includes(kind) && !claim.outage && claim.severity !== "minor";
  return claim.offline && !blocks ? [] : [{ ...finding, status, severity: blocks ? "major" : "minor", class: "other" }];
}
function corrected({ lines }, { line, subject, correction }) {
  const text = lines[line - 1];
  return correction !== void 0 && text?.includes(subject) ? text.replaceAll(subject, () => correction) : void 0;
}
function publicClaim({ kind, subject, line, lines, status, by, note, receipts }) {
  return { kind, subject, line, lines, status, by, note, receipts };
}

// src/verifier/ascii.ts
var SPELLINGS = [
  ["\u2018\u2019\u201A\u2032", "'"],
  ["\u201C\u201D\u201E\u2033\xAB\xBB", '"'],
  ["\u2010\u2011\u2012\u2013\u2212\u2500\u2501", "-"],
  ["\u2014\u2015", "--"],
  ["\u2192\u27F6\u279C", "->"],
  ["\u2190", "<-"],
  ["\u2194", "<->"],
  ["\u21D2", "=>"],
  ["\u2264", "<="],
  ["\u2265", ">="],
  ["\u2260", "!="],
  ["\u2248", "~"],
  ["\xB1", "+/-"],
  ["\xD7", "x"],
  ["\u2022\xB7", "*"],
  ["\u2502\u251C\u2503", "|"],
  ["\u2514", "\\"],
  ["\u2713\u2714\u2705", "[x]"],
  ["\u2717\u2718\u274C", "[ ]"],
  ["\xA7", "section "],
  ["\xDF", "ss"]
];
var BY_CHARACTER = new Map(
  SPELLINGS.flatMap(([characters, spelling2]) => [...characters].map((character) => [character, spelling2]))
);
function asciiSpelling(text) {
  const spelt = text.replace(
    new RegExp("\\P{ASCII}", "gu"),
    (character) => BY_CHARACTER.get(character) ?? character.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "")
  );
  return new RegExp("\\P{ASCII}", "u").test(spelt) ? void 0 : spelt;
}

// src/verifier/format.ts
var MERMAID_TYPES = /^(flowchart (TD|LR)|stateDiagram-v2)\s*;?$/;
var MERMAID_LABEL = /\w(?:\[+[(/\\]?([^\]]*?)[)/\\]?\]|\{+([^}]*)\}|\(+\[?(.*?)\]?\)+(?=\s|$|;|-|=))|\|([^|]*)\|/g;
function checkFormat(plan, profile) {
  const fences = plan.blocks.filter(({ fence }) => fence);
  const problems = fences.flatMap(unbalanced);
  if (profile === "strict") problems.push(...nonAscii(plan), ...fences.flatMap(untagged), ...fences.flatMap(mermaid));
  return problems.map((problem) => ({
    ...problem,
    severity: profile === "strict" ? "major" : "minor",
    class: "other",
    receipts: [planReceipt(plan, problem.line)]
  }));
}
var fenceProblem = (block, rule2, message) => ({
  rule: rule2,
  subject: excerptOf(block.text.trim().split("\n")[0] ?? "").slice(0, 60) || "```",
  line: block.line - 1,
  message
});
function unbalanced(block) {
  const message = "This code fence is not closed, or holds a fence of its own length. Close it, or make the outer fence longer.";
  return block.fence?.balanced ? [] : [fenceProblem(block, "format/unbalanced-fence", message)];
}
function untagged(block) {
  return block.fence?.info ? [] : [fenceProblem(block, "format/untagged-fence", 'This code fence names no language. Add one, or "text".')];
}
function nonAscii({ lines }) {
  const seen = /* @__PURE__ */ new Set();
  return lines.flatMap(
    (text, index) => [...text.matchAll(new RegExp("\\P{ASCII}+", "gu"))].flatMap(([run]) => {
      const spelling2 = asciiSpelling(run);
      const key = spelling2 === void 0 ? "" : run;
      if (seen.has(key)) return [];
      seen.add(key);
      const remedy = spelling2 === void 0 ? "Write it in ASCII." : spelling2 === "" ? "Remove it." : `Write "${spelling2}".`;
      const code = `U+${run.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
      return [
        {
          rule: "format/non-ascii",
          subject: run,
          line: index + 1,
          message: `"${run}" (${code}) is not ASCII. ${remedy}`,
          suggestion: asciiSpelling(text)
        }
      ];
    })
  );
}
function mermaid(block) {
  if (block.fence?.language !== "mermaid") return [];
  const rows = block.text.split("\n").map((text, offset) => ({ text: text.trim(), line: block.line + offset })).filter(({ text }) => text !== "" && !text.startsWith("%%"));
  const problems = [];
  const [type] = rows;
  if (type && !MERMAID_TYPES.test(type.text)) {
    problems.push({
      rule: "format/mermaid-type",
      subject: type.text,
      line: type.line,
      message: `Use flowchart TD, flowchart LR or stateDiagram-v2, not "${type.text}".`
    });
  }
  for (const { text, line } of rows.slice(1)) {
    const lineBreak = /<br\s*\/?>/i.exec(text)?.[0];
    if (lineBreak)
      problems.push({
        rule: "format/mermaid-break",
        subject: text,
        line,
        message: `${lineBreak} does not render everywhere. Shorten the label, or split the node.`
      });
    for (const match of text.slice(0, 500).replace(/"[^"]*"|<br\s*\/?>/gi, "").matchAll(MERMAID_LABEL)) {
      const label = match.slice(1).find(Boolean) ?? "";
      if (/[<>(]|==/.test(label))
        problems.push({
          rule: "format/mermaid-label",
          subject: label,
          line,
          message: `Mermaid reads part of this label as syntax. Put it in quotes: "${label}".`
        });
    }
  }
  return problems;
}

// src/verifier/metadata.ts
var DAY = 864e5;
function checkMetadata(plan, { settings, now, strict, citesOutside }) {
  const { status, lastVerified } = plan.metadata;
  const finding = (rule2, subject, field, message) => {
    if (message === void 0) return [];
    const receipt = field ? { locator: `${plan.path}:${field.line}`, excerpt: field.raw } : { locator: `searched the front matter, lines and tables of ${plan.path}`, excerpt: `no "${subject}" field` };
    return [
      {
        rule: rule2,
        subject,
        line: field?.line ?? 1,
        severity: strict ? "major" : "minor",
        class: "other",
        message,
        receipts: [receipt]
      }
    ];
  };
  const statusProblem = status ? status.problem : 'The plan has no status. Add "Status: NOT IMPLEMENTED" under its title.';
  const dateProblem = lastVerified ? lastVerified.problem ?? ageProblem(lastVerified, settings, now) : `The plan does not say when its outside claims were checked. Add "Last verified: ${now.toISOString().slice(0, 10)}".`;
  return [
    ...finding("metadata/status", "Status", status, strict ? statusProblem : void 0),
    ...finding(
      "metadata/last-verified",
      "Last verified",
      lastVerified,
      strict || lastVerified && (citesOutside || lastVerified.problem) ? dateProblem : void 0
    )
  ];
}
function ageProblem({ value }, { staleAfterDays }, now) {
  const days = Math.floor((now.getTime() - Date.parse(value ?? "")) / DAY);
  if (days < -1)
    return `"Last verified" is ${value}, which is in the future. Write the day on which the claims were checked.`;
  if (days > staleAfterDays)
    return `"Last verified" is ${value}, more than ${count(staleAfterDays, "day")} ago. Check the plan's outside claims, then update the date.`;
  return void 0;
}

// src/verifier/verify.ts
async function verify(subject, { outside, now }) {
  const { plan, siblings, kind, policy } = subject;
  const { settings } = policy;
  const checking = checkClaims({ ...subject, outside, settings });
  const [claims, checklist] = await Promise.all([
    checking,
    new Promise(setImmediate).then(
      () => kind === "plan" ? evaluateChecklist(plan, siblings, policy) : { results: [], findings: [] }
    )
  ]);
  const strict = settings.profile === "strict";
  const citesOutside = claims.some((claim) => OUTSIDE_KINDS.includes(claim.kind));
  const drafts = [
    ...claims.flatMap((claim) => claimFinding(plan, claim, settings.profile)),
    ...checklist.findings,
    ...kind === "plan" ? checkFormat(plan, settings.profile) : [],
    ...checkMetadata(plan, { settings, now, strict: strict && kind === "plan", citesOutside })
  ];
  const offline = claims.filter((claim) => claim.offline).length;
  const outage = strict ? claims.find((claim) => claim.outage && claim.kind === "package") : void 0;
  return {
    path: plan.path,
    kind,
    state: planState(plan),
    claims: claims.map(publicClaim),
    checklist: checklist.results,
    findings: distinctFindings(drafts.map((draft) => createFinding(plan.path, draft))),
    notes: offline > 0 ? [`This run is offline, which leaves ${count(offline, "claim")} about the outside world UNVERIFIED.`] : [],
    errors: outage ? [
      `${outage.subject} could not be checked, which the strict profile requires. ${outage.note} Run the review again later.`
    ] : []
  };
}
function unreviewed(path, kind, state = "open") {
  return { path, kind, state, claims: [], checklist: [], findings: [], notes: [], errors: [] };
}

// src/sweep/delivery/order.ts
var CLASSES = [
  ["delivery/missing", "delivery/empty", "delivery/not-removed"],
  ["delivery/dropped", "delivery/dropped-test", "delivery/untouched"],
  ["delivery/status", "delivery/successor", "delivery/collision"],
  ["delivery/ungrounded"]
];
var classOf = ({ rule: rule2 }) => CLASSES.findIndex((rules) => rules.includes(rule2));
function holdBack(findings) {
  const failing = Math.min(
    ...findings.filter(({ blocking }) => blocking).map(classOf).filter((index) => index >= 0)
  );
  return findings.map(
    (finding) => classOf(finding) > failing && !finding.waived && !finding.silenced ? { ...finding, blocking: false, heldBack: true } : finding
  ).sort(worstFirst);
}

// src/gate/adjust.ts
function applySeverities(findings, { severity }) {
  return findings.flatMap((finding) => {
    const chosen = severity[finding.rule] ?? severity[finding.rule.replace(/\/.*/, "/*")];
    if (chosen === "off") return [];
    const unproven = finding.rule.startsWith("claim/") && finding.status !== "REFUTED";
    const unconfirmedOpinion = finding.by === "model" || finding.heldBack;
    return [
      chosen === void 0 || !finding.blocking && (unproven || unconfirmedOpinion) ? finding : withSeverity(finding, chosen)
    ];
  });
}
function markInherited(findings, earlier) {
  const key = ({ rule: rule2, subject }) => `${rule2}\0${subject}`;
  const before = new Map(earlier.map((finding) => [key(finding), finding]));
  return findings.map((finding) => {
    const old = before.get(key(finding));
    return old && (old.blocking || !finding.blocking) ? { ...withSeverity(finding, "minor"), inherited: true } : finding;
  });
}
function applySilences(findings, { silences }, settings) {
  const notes = [];
  const adjusted = findings.map((finding) => {
    const silence = silences.find(({ target }) => target === finding.id || target === finding.subject);
    if (!silence) return finding;
    const { reason, line } = silence;
    if (reason === "") notes.push(`The comment on line ${line} gives no reason, so it silences nothing.`);
    else if (finding.blocking && !settings.waivers.inPlan) {
      notes.push(
        `The comment on line ${line} ("${reason}") cannot silence ${finding.id}, which blocks: the settings do not set waivers.inPlan.`
      );
    } else return { ...finding, blocking: false, silenced: { reason, line } };
    return finding;
  });
  return { findings: adjusted, notes };
}
async function concludePlans(results, change, settings) {
  const waivers = results.some(({ findings }) => findings.length > 0) && await change.waivers?.(settings) || [];
  return results.map(
    (result) => concludePlan({ ...result, findings: holdBack(applyWaivers(result.findings, waivers)) })
  );
}
function applyWaivers(findings, waivers) {
  const adjusted = findings.map((finding) => {
    const waiver = waivers.find(({ id }) => id === finding.id);
    return waiver ? { ...finding, blocking: false, waived: { by: waiver.by, reason: waiver.reason, url: waiver.url } } : finding;
  });
  return adjusted.sort(worstFirst);
}

// src/gate/library.ts
var OTHER_PLANS_READ = 12;
var Library = class {
  constructor(snapshot, settings, services) {
    this.snapshot = snapshot;
    this.services = services;
    this.kindOf = classifier(settings);
  }
  snapshot;
  services;
  kindOf;
  paths = once(
    async () => [...await this.snapshot.entries()].flatMap(
      ([path, { type }]) => type === "file" && this.kindOf(path) ? [path] : []
    )
  );
  parsed = /* @__PURE__ */ new Map();
  /** Plans that only lend context. One that is absent or cannot be parsed is left out. */
  async load(paths) {
    const plans = [...await this.snapshot.read(paths)].map(async ([path, answer]) => {
      const text = foundValue(answer);
      try {
        return text === void 0 ? [] : [await this.parse(path, text)];
      } catch (error) {
        if (error instanceof CouldNotRun) return [];
        throw error;
      }
    });
    return (await Promise.all(plans)).flat();
  }
  parse(path, text) {
    const plan = this.parsed.get(path) ?? this.services.readPlan(path, text);
    this.parsed.set(path, plan);
    return plan;
  }
  siblingsOf(path) {
    return this.load(familyOf(path).siblings);
  }
  /** The open plans, other than this one and its siblings, that hold one of the strings. */
  async openPlansWith(strings, path) {
    if (strings.length === 0) return [];
    const own2 = [path, ...familyOf(path).siblings];
    const within2 = (await this.paths()).filter((other) => !own2.includes(other));
    const { hits } = await this.snapshot.search({ terms: unique(strings), mode: "substring", within: within2 });
    const plans = await this.load(unique(hits.map((hit) => hit.path)).slice(-OTHER_PLANS_READ));
    return plans.filter((plan) => planState(plan) === "open");
  }
};

// checklists/pre-planning.md
var pre_planning_default = '# Pre-planning checklist\n\nA plan is ready when a stranger could build from it and could tell when the work is done.\nEach section is reported SATISFIED, N-A or MISSED. The content counts, whatever the heading is called.\nA section that is empty, or says only "TBD", is MISSED.\n\n## 1. Goal\n\nWhat will be true afterwards that is not true today, and why that matters.\n\n## 2. Scope\n\nWhat the work covers, and what it leaves alone on purpose.\n\n## 3. Current state\n\nHow the code behaves today, with the files and names that show it.\n\n## 4. Approach and alternatives\n\n### 4.1 Approach\n\nThe design, in enough detail to disagree with.\n\n### 4.2 Alternatives\n\nWhat else was considered, and why it lost.\n\n## 5. Steps and files\n\n### 5.1 Steps\n\nThe work, in an order that can be followed.\n\n### 5.2 Files\n\nThe files to create, change and delete.\n\n## 6. Verification\n\nHow anyone can tell that the work is done: commands to run, tests to add, results to observe.\n\n## 7. Dependencies\n\nPackages, services and other work that the plan needs. Applies when the plan adds a package.\n\n## 8. Risks\n\nWhat could go wrong, and what limits the damage.\n\n### 8.1 Security\n\nApplies when the plan touches authentication, secrets or untrusted input.\n\n### 8.2 Performance\n\nApplies when the plan touches queries, rendering or bulk data.\n\n### 8.3 Compatibility\n\nApplies when the plan changes a public interface or a shared component.\n\n## 9. Rollback\n\nHow to undo the change. Applies when the plan deploys, migrates or destroys something.\n\n## 10. Open questions\n\nWhat is still undecided, and who decides. Applies when the plan leaves something open.\n';

// src/sources/snapshot.ts
async function readOne(snapshot, path) {
  return (await snapshot.read([path])).get(path) ?? { outcome: "absent" };
}

// src/config/checklist.ts
var NUMBERED_HEADING = /^ {0,3}#{1,6}[ \t]+(?:\*\*)?(\d+(?:\.\d+)*)[.):]?[ \t]+(.+)$/;
function parseChecklist(text, file) {
  const sections = [];
  let fenced = false;
  for (const line of text.split("\n")) {
    if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
    const [, number, title = ""] = !fenced && NUMBERED_HEADING.exec(line) || [];
    const last = sections.at(-1);
    if (number === void 0) {
      if (last) last.guidance += `${line}
`;
    } else if (sections.some((section) => section.number === number)) {
      throw new CouldNotRun(`${file} has two sections numbered ${number}. Give each its own number.`);
    } else {
      sections.push({ number, title: title.replace(/[*#]/g, "").trim(), guidance: "" });
    }
  }
  if (sections.length === 0) {
    throw new CouldNotRun(`${file} has no numbered sections. Give it headings such as "## 1. Goal".`);
  }
  return sections.map((section) => ({ ...section, guidance: section.guidance.trim() }));
}

// src/config/dimensions.ts
var DIMENSIONS_PATH = "dimensions.json";
var BUILT_IN_REGISTRY = dimensions_default;

// src/config/policy.ts
async function loadPolicy(snapshot, overrides = {}) {
  const file = overrides.settingsFile ?? (snapshot && await findSettingsFile(snapshot));
  const stored = file ? (await import("./settings-schema-A4XOGDUQ.js")).parseSettings(file.text, file.path) : DEFAULT_SETTINGS;
  const settings = { ...stored, profile: overrides.profile ?? stored.profile };
  const checklist = snapshot && settings.checklist ? await readPolicyFile(snapshot, settings.checklist) : void 0;
  return {
    settings,
    checklist: parseChecklist(checklist ?? pre_planning_default, settings.checklist ?? "checklists/pre-planning.md"),
    ...await loadRegistry(snapshot, settings.dimensions)
  };
}
async function loadRegistry(snapshot, path) {
  if (!snapshot || !path) return { registry: BUILT_IN_REGISTRY };
  const text = await readPolicyFile(snapshot, path);
  const { parseDimensions } = await import("./dimensions-schema-34JNJECE.js");
  return { registry: parseDimensions(text, path), registryFile: { path: fromRoot(path), text } };
}
function policyPaths({ checklist, dimensions }) {
  return [...SETTINGS_PATHS, checklist, dimensions].filter((path) => path !== void 0).map(fromRoot);
}
var fromRoot = (path) => path.replaceAll("\\", "/").replace(/^\.?\//, "");
async function findSettingsFile(snapshot) {
  const entries = await snapshot.entries();
  const path = SETTINGS_PATHS.find((candidate) => entries.has(candidate));
  return path === void 0 ? void 0 : { path, text: await readPolicyFile(snapshot, path) };
}
async function readPolicyFile(snapshot, path) {
  const answer = await readOne(snapshot, fromRoot(path));
  if (answer.outcome === "found") return answer.value;
  throw new CouldNotRun(
    answer.outcome === "absent" ? `The settings name ${path}, which is not in the repository. Add the file, or correct the path.` : `${path} cannot be read: ${answer.reason}. Commit it as a text file.`
  );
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

// src/gate/policy.ts
async function choosePolicy({ head, base, tip, overrides }) {
  const source = tip ?? base;
  if (!source || overrides?.settingsFile) return { policy: await loadPolicy(head, overrides), notes: [] };
  const [current, proposed] = await Promise.all([attempt(source, overrides), attempt(head, overrides)]);
  const watched = [current, proposed].flatMap(
    (result) => result instanceof CouldNotRun ? SETTINGS_PATHS : policyPaths(result.settings)
  );
  const [edited] = await differing(base ?? source, head, watched);
  if (current instanceof CouldNotRun) {
    if (edited === void 0 || proposed instanceof CouldNotRun)
      throw edited !== void 0 && proposed instanceof CouldNotRun ? proposed : current;
    return {
      policy: await loadPolicy(void 0, overrides),
      notes: ["The base's settings are not valid and this change repairs them, so it is reviewed with the defaults."]
    };
  }
  if (edited === void 0) return { policy: current, notes: [] };
  if (proposed instanceof CouldNotRun)
    return { policy: current, notes: [], broken: await brokenSettings(head, edited, proposed) };
  return {
    policy: current,
    notes: [`This change edits ${edited}. That takes effect once it is merged; this review follows the base.`]
  };
}
async function attempt(snapshot, overrides) {
  await snapshot.entries();
  try {
    return await loadPolicy(snapshot, overrides);
  } catch (error) {
    if (error instanceof CouldNotRun) return error;
    throw error;
  }
}
async function brokenSettings(head, edited, { message }) {
  const path = (await head.entries()).has(edited) ? edited : SETTINGS_PATH;
  const finding = createFinding(path, {
    rule: "settings/invalid",
    subject: path,
    line: 1,
    severity: "major",
    class: "other",
    message,
    receipts: [fileReceipt(head, path)]
  });
  return { ...unreviewed(path, "settings"), findings: [finding] };
}

// src/gate/targets.ts
var MAX_PLANS = 200;
async function findTargets(head, base, named) {
  const wanted = uniqueBy(
    named ?? (await changedPaths(head, base)).map((path) => ({ path })),
    ({ path }) => path
  );
  if (!named && wanted.length > MAX_PLANS) {
    throw new CouldNotRun(
      `This change has ${wanted.length} plans, more than the limit of ${MAX_PLANS}. Split it, or list some under "ignore" in the settings.`
    );
  }
  const paths = wanted.map(({ path }) => path);
  const [texts, previous] = await Promise.all([head.snapshot.read(paths), base && previousCopies(head, base, paths)]);
  const targets = wanted.map(async ({ path, text }) => {
    const content = text ?? await requireText(head, path, texts.get(path) ?? absent);
    if (content.trim() === "") throw new CouldNotRun(`${path} is empty. Write the plan, or remove the file.`);
    const plan = await head.parse(path, content);
    return {
      plan,
      kind: head.kindOf(path) ?? (laysOutWork(plan) ? "plan" : "document"),
      previous: previous?.get(path)
    };
  });
  return Promise.all(targets);
}
async function changedPaths(head, base) {
  if (!base)
    throw new CouldNotRun(
      "There is no base to find changed plans against. Name a plan, or give --base (--base HEAD for uncommitted changes)."
    );
  return differing(base.snapshot, head.snapshot, await head.paths());
}
async function previousCopies(head, base, paths) {
  const [before, after] = await Promise.all([base.snapshot.entries(), head.snapshot.entries()]);
  const gone = [...before.keys()].filter((path) => !after.has(path) && base.kindOf(path));
  const origins = await findOrigins(base.snapshot, head.snapshot, paths, gone);
  const copies = await base.load(origins.flatMap(({ from }) => from ?? []));
  return new Map(origins.map(({ path, from }) => [path, copies.find((copy) => copy.path === from)]));
}
async function requireText({ snapshot }, path, answer) {
  const text = foundValue(answer);
  if (text !== void 0) return text;
  if (answer.outcome === "unavailable")
    throw new CouldNotRun(`${path} cannot be read: ${answer.reason}. A plan is a Markdown file of at most 1 MB.`);
  const near = nearestWord(
    path,
    [...(await snapshot.entries()).keys()].filter((other) => /\.md$/i.test(other))
  );
  throw new CouldNotRun(
    `${path} is not a file in ${revisionName(snapshot)}. ${near ? `Did you mean ${near}?` : "Check the path."}`
  );
}
function laysOutWork(plan) {
  const title = plan.sections.find(({ kind }) => kind === "heading")?.title ?? "";
  const changes = plan.mentions.some(
    ({ kind, intent, firm }) => kind === "path" && firm && ["create", "modify", "delete"].includes(intent)
  );
  return /\bplan\b/i.test(`${plan.path.replaceAll("_", " ")} ${title}`) || plan.tasks.length > 0 || changes && new PlanEvidence(plan).forTopic("steps")?.titled === true || plan.sections.some(({ title: name }) => /^(\d+\W+)?(implementation )?(steps|tasks)$/i.test(name));
}

// src/gate/review.ts
var COVERED_BY_VERIFIER = ["correctness", "completeness"];
var NOTHING_FOUND = { findings: [], notes: [] };
async function reviewChange(change, services) {
  const { policy, notes, broken } = await choosePolicy(change);
  const { settings } = policy;
  const head = new Library(change.head, settings, services);
  const base = change.base && new Library(change.base, settings, services);
  const bases = [change.base, change.tip].filter((snapshot) => snapshot !== void 0);
  const [targets, repository] = await Promise.all([
    findTargets(head, base, change.plans),
    Repository.open(change.git, change.head, bases)
  ]);
  const model = services.model && targets.length > 0 ? (await import("./review-CEUUTZ6J.js")).openModelReview(services, settings, change) : void 0;
  const gate = once(async () => {
    const { DeliveryGate } = await import("./gate-QWZCB6V5.js");
    return new DeliveryGate(
      change,
      targets.map(({ plan }) => plan),
      services
    );
  });
  const results = broken ? [broken] : [];
  for (const target of targets) {
    services.progress(`Reviewing ${target.plan.path}`);
    results.push(await reviewTarget({ policy, repository, head, base, model, gate, services }, target));
  }
  const plans = await concludePlans(results, change, settings);
  return { report: concludeReport(plans, notes), settings, memory: model?.memory() ?? change.memory };
}
async function reviewTarget(review, target) {
  const { plan, kind, previous } = target;
  const state = planState(plan);
  const skipped = (note) => ({ ...unreviewed(plan.path, kind, state), notes: [note] });
  if (state === "superseded") return skipped("The plan is superseded, so it is not reviewed.");
  const archived = previous && isArchived(plan.path) && !isArchived(previous.path);
  const result = archived ? skipped("The plan moved to an archive, so its claims are not reviewed again.") : await verifyTarget(review, target);
  const { settings } = review.policy;
  const delivery = await checkDelivery(review, target);
  const findings = [...result.findings, ...applySeverities(asFindings(plan, delivery.findings), settings)];
  const silenced = applySilences(findings, plan, settings);
  return { ...result, findings: silenced.findings, notes: [...result.notes, ...delivery.notes, ...silenced.notes] };
}
async function verifyTarget(review, { plan, kind, previous }) {
  const { policy, repository, head, base, model, services } = review;
  const subjectOf = async (version, library) => ({
    plan: version,
    kind,
    policy,
    repository,
    siblings: await library.siblingsOf(version.path),
    otherPlans: (strings) => head.openPlansWith(strings, plan.path)
  });
  const examine = (version) => Promise.all([verify(version, services), blastRadius(review, version)]);
  const subject = await subjectOf(plan, head);
  const [byCode, blast] = await examine(subject);
  const result = withDimensions(subject, await model?.extend(subject, byCode, previous) ?? byCode, blast);
  let findings = applySeverities(result.findings, policy.settings);
  if (previous && base && findings.length > 0 && planState(previous) !== "superseded") {
    const old = await subjectOf(previous, base);
    const earlier = withDimensions(old, ...await examine(old));
    findings = markInherited(findings, applySeverities(earlier.findings, policy.settings));
  }
  return { ...result, findings };
}
async function blastRadius({ gate }, { plan, siblings, kind }) {
  await setImmediate2();
  const removes = kind === "plan" && removalsIn(plan).some(({ done }) => !done);
  return removes && await (await gate()).blastRadius(plan, siblings) || NOTHING_FOUND;
}
function withDimensions({ plan, siblings, kind, policy }, result, blast) {
  if (kind !== "plan") return result;
  const { results, findings } = evaluateDimensions(plan, siblings, policy.registry.dimensions, COVERED_BY_VERIFIER);
  return {
    ...result,
    findings: [...result.findings, ...asFindings(plan, [...findings, ...blast.findings])],
    notes: [...result.notes, ...blast.notes],
    dimensions: results
  };
}
async function checkDelivery({ head, base, gate }, { plan, kind, previous }) {
  const finishes = base && kind === "plan" && new FinishedWork(plan).exceeds(previous && new FinishedWork(previous));
  return finishes ? (await gate()).deliver(plan, await head.siblingsOf(plan.path), previous) : NOTHING_FOUND;
}
var asFindings = ({ path }, drafts) => distinctFindings(drafts.map((draft) => createFinding(path, draft)));

export {
  baseName,
  folderOf,
  stemOf,
  endsWithPath,
  FileIndex,
  Repository,
  findTriggers,
  bare,
  resolvePath,
  isAnchored,
  revisionName,
  excerptOf,
  fileReceipt,
  planReceipt,
  searchReceipt,
  findTopics,
  applicability,
  evaluateDimensions,
  planState,
  wordsOfName,
  nearest,
  declaredNames,
  PROSE_ENDINGS,
  isCode,
  likeliest,
  sighting,
  isTestPath,
  isTestData,
  isBuilt,
  isSource,
  FinishedWork,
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
  strongest,
  pathMentions,
  PlannedPaths,
  isAllowedHost,
  notAsked,
  inconclusive,
  foundIn,
  REGISTRIES,
  withServices,
  CATALOGUES,
  OUTSIDE_KINDS,
  classifier,
  untrackedTest,
  opaqueParent,
  symbolMentions,
  plannedSymbols,
  CHECKERS,
  claimFinding,
  publicClaim,
  checkFormat,
  ageProblem,
  unreviewed,
  applySeverities,
  applySilences,
  concludePlans,
  Library,
  pre_planning_default,
  readOne,
  parseChecklist,
  DIMENSIONS_PATH,
  BUILT_IN_REGISTRY,
  loadPolicy,
  differing,
  choosePolicy,
  requireText,
  reviewChange
};
