import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  checkFormat,
  loadPolicy,
  policyPaths
} from "./chunk-QBTHXATB.js";
import {
  isEnglish
} from "./chunk-NBAHJ5Q3.js";
import {
  SETTINGS_PATH,
  SETTINGS_PATHS
} from "./chunk-OM6I6G3D.js";
import {
  findTopics,
  touchedDomains
} from "./chunk-L7HUBJVW.js";
import {
  classifier
} from "./chunk-HRPX64TV.js";
import {
  globMatcher
} from "./chunk-NGGER62N.js";
import {
  PROSE_ENDINGS,
  PlannedPaths,
  differing,
  findOrigins,
  isCode,
  likeliest,
  linesWith,
  nearest,
  opaqueParent,
  otherNumber,
  pathMentions,
  plannedSymbols,
  searchCode,
  sighting,
  spelling,
  symbolMentions,
  textsOf,
  unreadReason,
  untrackedTest,
  wordsOfName
} from "./chunk-WWMVJNZ3.js";
import {
  bare,
  isAnchored,
  resolvePath
} from "./chunk-HDTGIQI6.js";
import {
  baseName,
  endsWithPath,
  folderOf,
  stemOf
} from "./chunk-4UDW4QGC.js";
import {
  familyOf
} from "./chunk-FBKBQAMG.js";
import {
  planState
} from "./chunk-CVIELYSC.js";
import {
  CATALOGUES,
  REGISTRIES
} from "./chunk-QRGL2AQH.js";
import {
  notAsked
} from "./chunk-TDG5WFJY.js";
import {
  excerptOf,
  fileReceipt,
  lineReceipt,
  revisionName,
  searchReceipt
} from "./chunk-YWGPVTKZ.js";
import {
  absent,
  foundValue
} from "./chunk-MYJVC2GF.js";
import {
  presupposes,
  readAside,
  sentenceAround,
  wordCount
} from "./chunk-YVGLROFH.js";
import {
  lineAt,
  sectionText
} from "./chunk-VVIQCAAO.js";
import {
  CODE_EXTENSIONS,
  extensionOf,
  isFileName
} from "./chunk-55RV473K.js";
import {
  CouldNotRun
} from "./chunk-HDT3ERCX.js";
import {
  concludePlan
} from "./chunk-OFFTMLKJ.js";
import {
  createFinding,
  distinctFindings,
  withSeverity,
  worstFirst
} from "./chunk-S4327RLW.js";
import {
  groupBy,
  memoize,
  memoizeWeakly,
  once,
  unique,
  uniqueBy
} from "./chunk-OC2OFPTY.js";
import {
  count,
  escapeRegExp,
  nearestWord,
  require_mod,
  shorten
} from "./chunk-BCWLHWTA.js";
import {
  __toESM
} from "./chunk-4GLGME67.js";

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
  isTelling(written, { name, likeness }, mention) {
    if (likeness === "spelling") return true;
    const [own2, real] = [wordsOfName(written), wordsOfName(name)];
    const extra = own2.filter((word) => !real.includes(word));
    const shared = own2.filter((word) => real.includes(word) && !/^\d+$/.test(word)).length;
    const slight = extra.length === 0 || shared === 1 && likeness === "word swapped";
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
    const read = READERS.find(([name]) => name.test(baseName(text.path)))?.[1];
    return read ? [{ ...text, ...read(text.text) }] : [];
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
    const found = uniqueBy(
      entries.flatMap(([catalogue, { pattern: pattern2 }]) => idsIn(block, pattern2).map((cited) => ({ ...cited, catalogue }))),
      ({ id, line }) => `${line} ${id.replace(/v\d+$/, "")}`
    );
    return found.map(({ label, ...cited }) => {
      const isAlone = found.every(({ line, id }) => line !== cited.line || id === cited.id);
      const title = asTitle(label, cited.id) ?? (isAlone ? titleNear(plan, block, cited) : void 0);
      return { ...cited, title };
    });
  });
}
function idsIn(block, pattern2) {
  const read = (text) => [...text.matchAll(pattern2)].flatMap(({ 1: written = "", index }) => {
    const subject = withoutTrailingMarks(written);
    const isExample = PLACEHOLDER2.test(subject) || EXAMPLE2.test(text.slice(Math.max(0, index - 30), index));
    return isExample ? [] : { subject, id: percentDecode(subject), index };
  });
  const linked = block.links.filter(({ url, text }) => url !== text);
  return [
    ...linked.flatMap(
      ({ url, text, line }) => read(url).map(({ subject, id }) => ({ subject, id, line, label: text }))
    ),
    ...read(block.text).map(({ subject, id, index }) => ({ subject, id, line: lineAt(block, index), label: "" }))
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
  const read = (scripts, unmarked2 = false) => scripts.flatMap((script) => split(script).map((words) => ({ words, script, unmarked: unmarked2 })));
  if (block.kind === "code") {
    return SCRIPT_LANGUAGE.test(block.fence?.language ?? "") ? read([{ text: onlyCode(block.text), start: 0 }]) : [];
  }
  const prose = block.text.replace(/`[^`]*`/g, (span) => "`".repeat(span.length));
  const unmarked = [...prose.matchAll(UNMARKED)].map(({ 0: text, index }) => ({ text, start: index }));
  return [...read(codeSpans(block)), ...read(unmarked, true)];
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
var ENGLISH = /^(?:a|an|the|and|or|to|in|into|on|at|of|for|from|with|without|as|if|when|then|before|after|first|again|once|so|but|is|are|was|will|should|must|can|does|has|works?|fails?|failed|succeeds|passes|runs?|completes?|inside|via|that|which|it)$/i;
function commandPackages(block, syntaxes) {
  return commandsIn(block).flatMap(
    ({ words, script, unmarked }) => syntaxes.flatMap(([registry, syntax]) => {
      const operands = operandsOf(words, syntax);
      const sentence = operands.findIndex(({ text }) => ENGLISH.test(text));
      const requirements2 = operands.slice(0, sentence < 0 ? void 0 : sentence).flatMap(({ text, start }) => {
        const requirement = syntax.parse(text);
        const isWord = (unmarked || sentence >= 0) && /^[a-z]+$/i.test(text);
        return requirement && !isWord ? { ...requirement, subject: text, line: lineAt(block, start) } : [];
      });
      if (requirements2.length === 0) return [];
      const reading = stanceAt(block, script.start, script.start + script.text.length);
      const ownIndex = words.some(({ text }) => OWN_INDEX.test(text));
      return reading === "none" ? [] : requirements2.map((found) => ({ ...found, registry, reading, ownIndex }));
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
function targetOf(url, serverUrl) {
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
    const target = targetOf(url, serverUrl);
    if (!target || target.type === "repository" && !cited) return [];
    const lastLine = Number(/^#(?:L\d+(?:C\d+)?-)?L(\d+)/.exec(url.hash)?.[1]) || void 0;
    return { subject, line, target, lastLine, state: target.type === "issue" ? stateOf(block, address) : void 0 };
  });
}
function shorthandsIn(block) {
  if (!/[#@]/.test(block.text)) return [];
  const read = (pattern2, toTarget) => [...block.text.matchAll(pattern2)].flatMap(({ 0: subject, 1: first = "", 2: second = "", index: start }) => {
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
    ...read(NUMBERED, (repository, number) => ({
      repository,
      type: "issue",
      number: Number(number),
      orDiscussion: true
    })),
    ...read(PINNED, (repository, revision) => ({ repository, type: "revision", revision })),
    ...read(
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
  const hasOwnKind = (url) => targetOf(new URL(url), serverUrl) || Object.values(CATALOGUES).some(({ pattern: pattern2 }) => url.search(pattern2) >= 0);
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
      const found = anchors.find(({ id }) => [wanted, wanted.replace(/\d+$/, "")].includes(comparable(id)));
      if (found || wanted === "top")
        return claimOf("path", group, "CONFIRMED", `${path} has that anchor.`, [fileReceipt(snapshot, path, found)]);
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

// src/claims/paths/near-path.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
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
  const namesakes = files.named(name).filter((candidate) => ending !== "" && (!COMMON.test(stem) || shared(candidate) >= Math.max(1, segments.size - 1))).sort((a, b) => shared(b) - shared(a) || (0, import_fastest_levenshtein.distance)(a, path) - (0, import_fastest_levenshtein.distance)(b, path));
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
    const found = nearPath(files, path);
    const near = found?.name !== plan.path && (isFileName(path) || found?.likeness === "spelling") ? found : void 0;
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
    const [found] = resolvePath(repository.files, plan.path, mention);
    if (found === void 0) missing.push(...group);
    else if (mention.anchor && mention.linked) anchored.push([group, found]);
    else if (mention.ranges.length === 0) claims.push(...confirm(repository, planned, group, found));
  }
  const rest = await Promise.all([checkMissing(context, planned, missing), checkAnchors(repository, plan, anchored)]);
  return [...claims, ...rest.flat()];
};
function confirm(repository, planned, group, found) {
  const isFile = repository.files.isFile(found);
  const created = planned.makers(group[0].path).find(({ intent, firm, path }) => intent === "create" && firm && bare(path) === bare(group[0].path));
  const clash = created && bare(created.path) === found && repository.atBase(found) && group.includes(created);
  if (created && !clash && (bare(created.path).includes("/") || group.includes(created)) && !repository.atBase(found))
    return [];
  const snapshot = clash && repository.base ? repository.base : repository.holder(found);
  const note = `${isFile ? "The file" : "The folder"} ${found} exists.`;
  const warning = clash ? `The plan creates ${found}, which already exists. Say "modify", or choose another name.` : void 0;
  return [
    claimOf("path", clash ? [created] : group, "CONFIRMED", note, [fileReceipt(snapshot, found)], {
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
        ([match, found]) => found.filter(({ path }) => isCode(path)).map((place) => ({ ...place, match }))
      )
    ],
    ({ match }) => match
  );
  const identifiers = [...inCode.keys()].filter((name) => wordsOfName(name).length > 1);
  const spellings = new Set([...places.keys(), ...identifiers].map(singular));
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
    if (modules.has(spelling(name)) || spellings.has(singular(name)) && !mention.firm) return [];
    const sameStyle = (other) => other.includes("_") === name.includes("_") || spelling(other) === spelling(name);
    const near = nearest(
      name,
      identifiers.filter((other) => other.startsWith(name.slice(0, 3)) && sameStyle(other))
    );
    const found = (near && inCode.get(near.name)) ?? [];
    const close = near?.likeness === "spelling" || near?.sole && wordsOfName(near.name).length > 2 || found.some(({ path }) => paths.includes(path) || paths.includes(folderOf(path)));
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
  const found = wanted.flatMap((symbol) => {
    const place = likeliest(symbol.name, places.get(symbol.name) ?? []);
    return place ? [{ ...symbol, place }] : [];
  });
  const texts = groupBy(await repository.texts(found.map(({ place }) => place.path)), ({ path }) => path);
  return found.map(({ name, group, makers, home, place }) => {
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
import { posix } from "node:path";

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
        const numbered = blocks.find(({ listed, line }) => listed && /^\s*2[.)]/.test(lines[line - 1] ?? ""));
        const change = mentions.find(
          ({ kind, intent }) => kind !== "dependency" && ["create", "modify", "delete"].includes(intent)
        );
        return present(
          numbered ?? sections.find(({ title, depth }) => depth > 1 && STEP_TITLE.test(title)) ?? change,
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
    const excuse = !required ? void 0 : unwritten ? `It may belong in ${posix.basename(unwritten)}, which is not written yet.` : languageDoubt(own2, topic);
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
    const found = seek(other);
    if (found?.state === "present")
      return { ...head, status: "SATISFIED", note: `In ${other.plan.path}, line ${found.line}.` };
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
    const within = (await this.paths()).filter((other) => !own2.includes(other));
    const { hits } = await this.snapshot.search({ terms: unique(strings), mode: "substring", within });
    const plans = await this.load(unique(hits.map((hit) => hit.path)).slice(-OTHER_PLANS_READ));
    return plans.filter((plan) => planState(plan) === "open");
  }
};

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

export {
  strongest,
  OUTSIDE_KINDS,
  CHECKERS,
  claimFinding,
  publicClaim,
  ageProblem,
  verify,
  unreviewed,
  applySeverities,
  markInherited,
  applySilences,
  concludePlans,
  Library,
  choosePolicy,
  findTargets,
  requireText
};
