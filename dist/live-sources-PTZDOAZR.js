import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  require_undici
} from "./chunk-XG3YPLZJ.js";
import {
  VERSION
} from "./chunk-KTPUZQFU.js";
import {
  pLimit
} from "./chunk-XJNURUMJ.js";
import {
  Parser
} from "./chunk-XKFXGKVS.js";
import {
  MEGABYTE,
  jsonFormat
} from "./chunk-K2H6AMB6.js";
import {
  serviceAt
} from "./chunk-XD3CFWDX.js";
import {
  _enum,
  array,
  boolean,
  object,
  string,
  union,
  unknown
} from "./chunk-P5AFJV3F.js";
import {
  CATALOGUES,
  REGISTRIES,
  foundIn,
  inconclusive,
  isAllowedHost,
  notAsked
} from "./chunk-YELTCQZO.js";
import {
  absent,
  found,
  unavailable
} from "./chunk-MYJVC2GF.js";
import "./chunk-SSTERU4M.js";
import "./chunk-AGIJBQRT.js";
import "./chunk-OFFTMLKJ.js";
import "./chunk-YVLHATFI.js";
import "./chunk-KAS5PUW7.js";
import "./chunk-BCWLHWTA.js";
import {
  memoize
} from "./chunk-7TCKWRIR.js";
import {
  CouldNotRun,
  describeError
} from "./chunk-HDT3ERCX.js";
import {
  __commonJS,
  __toESM
} from "./chunk-4GLGME67.js";

// node_modules/ipaddr.js/lib/ipaddr.js
var require_ipaddr = __commonJS({
  "node_modules/ipaddr.js/lib/ipaddr.js"(exports, module) {
    (function(root) {
      "use strict";
      const ipv4Part = "(0?\\d+|0x[a-f0-9]+)";
      const ipv4Regexes = {
        fourOctet: new RegExp(`^${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}$`, "i"),
        threeOctet: new RegExp(`^${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}$`, "i"),
        twoOctet: new RegExp(`^${ipv4Part}\\.${ipv4Part}$`, "i"),
        longValue: new RegExp(`^${ipv4Part}$`, "i")
      };
      const octalRegex = new RegExp(`^0[0-7]+$`, "i");
      const hexRegex = new RegExp(`^0x[a-f0-9]+$`, "i");
      const zoneIndex = "%[0-9a-z]{1,}";
      const ipv6Part = "(?:[0-9a-f]+::?)+";
      const ipv6Regexes = {
        zoneIndex: new RegExp(zoneIndex, "i"),
        "native": new RegExp(`^(::)?(${ipv6Part})?([0-9a-f]+)?(::)?(${zoneIndex})?$`, "i"),
        deprecatedTransitional: new RegExp(`^(?:::)(${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}(${zoneIndex})?)$`, "i"),
        transitional: new RegExp(`^((?:${ipv6Part})|(?:::)(?:${ipv6Part})?)${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}(${zoneIndex})?$`, "i")
      };
      function expandIPv6(string2, parts) {
        if (string2.indexOf("::") !== string2.lastIndexOf("::")) {
          return null;
        }
        let colonCount = 0;
        let lastColon = -1;
        let zoneId = (string2.match(ipv6Regexes.zoneIndex) || [])[0];
        let replacement, replacementCount;
        if (zoneId) {
          zoneId = zoneId.substring(1);
          string2 = string2.replace(/%.+$/, "");
        }
        while ((lastColon = string2.indexOf(":", lastColon + 1)) >= 0) {
          colonCount++;
        }
        if (string2.substr(0, 2) === "::") {
          colonCount--;
        }
        if (string2.substr(-2, 2) === "::") {
          colonCount--;
        }
        if (colonCount >= parts) {
          return null;
        }
        replacementCount = parts - colonCount;
        replacement = ":";
        while (replacementCount--) {
          replacement += "0:";
        }
        string2 = string2.replace("::", replacement);
        if (string2[0] === ":") {
          string2 = string2.slice(1);
        }
        if (string2[string2.length - 1] === ":") {
          string2 = string2.slice(0, -1);
        }
        parts = (function() {
          const ref = string2.split(":");
          const results = [];
          for (let i = 0; i < ref.length; i++) {
            results.push(ref[i].length > 4 ? NaN : parseInt(ref[i], 16));
          }
          return results;
        })();
        return {
          parts,
          zoneId
        };
      }
      function matchCIDR(first, second, partSize, cidrBits) {
        if (first.length !== second.length) {
          throw new Error("ipaddr: cannot match CIDR for objects with different lengths");
        }
        let part = 0;
        let shift;
        while (cidrBits > 0) {
          shift = partSize - cidrBits;
          if (shift < 0) {
            shift = 0;
          }
          if (first[part] >> shift !== second[part] >> shift) {
            return false;
          }
          cidrBits -= partSize;
          part += 1;
        }
        return true;
      }
      function parseIntAuto(string2) {
        if (hexRegex.test(string2)) {
          return parseInt(string2, 16);
        }
        if (string2[0] === "0" && !isNaN(parseInt(string2[1], 10))) {
          if (octalRegex.test(string2)) {
            return parseInt(string2, 8);
          }
          throw new Error(`ipaddr: cannot parse ${string2} as octal`);
        }
        return parseInt(string2, 10);
      }
      function padPart(part, length) {
        while (part.length < length) {
          part = `0${part}`;
        }
        return part;
      }
      const ipaddr2 = {};
      ipaddr2.IPv4 = (function() {
        function IPv4(octets) {
          if (octets.length !== 4) {
            throw new Error("ipaddr: ipv4 octet count should be 4");
          }
          let i, octet;
          for (i = 0; i < octets.length; i++) {
            octet = octets[i];
            if (!(0 <= octet && octet <= 255)) {
              throw new Error("ipaddr: ipv4 octet should fit in 8 bits");
            }
          }
          this.octets = octets;
        }
        IPv4.prototype.SpecialRanges = {
          unspecified: [[new IPv4([0, 0, 0, 0]), 8]],
          broadcast: [[new IPv4([255, 255, 255, 255]), 32]],
          // RFC3171
          multicast: [[new IPv4([224, 0, 0, 0]), 4]],
          // RFC3927
          linkLocal: [[new IPv4([169, 254, 0, 0]), 16]],
          // RFC5735
          loopback: [[new IPv4([127, 0, 0, 0]), 8]],
          // RFC6598
          carrierGradeNat: [[new IPv4([100, 64, 0, 0]), 10]],
          // RFC1918
          "private": [
            [new IPv4([10, 0, 0, 0]), 8],
            [new IPv4([172, 16, 0, 0]), 12],
            [new IPv4([192, 168, 0, 0]), 16]
          ],
          // Reserved and testing-only ranges; RFCs 5735, 5737, 2544, 1700
          reserved: [
            [new IPv4([192, 0, 0, 0]), 24],
            [new IPv4([192, 0, 2, 0]), 24],
            [new IPv4([192, 88, 99, 0]), 24],
            [new IPv4([198, 18, 0, 0]), 15],
            [new IPv4([198, 51, 100, 0]), 24],
            [new IPv4([203, 0, 113, 0]), 24],
            [new IPv4([240, 0, 0, 0]), 4]
          ],
          // RFC7534, RFC7535
          as112: [
            [new IPv4([192, 175, 48, 0]), 24],
            [new IPv4([192, 31, 196, 0]), 24]
          ],
          // RFC7450
          amt: [
            [new IPv4([192, 52, 193, 0]), 24]
          ]
        };
        IPv4.prototype.kind = function() {
          return "ipv4";
        };
        IPv4.prototype.match = function(other, cidrRange) {
          let ref;
          if (cidrRange === void 0) {
            ref = other;
            other = ref[0];
            cidrRange = ref[1];
          }
          if (other.kind() !== "ipv4") {
            throw new Error("ipaddr: cannot match ipv4 address with non-ipv4 one");
          }
          return matchCIDR(this.octets, other.octets, 8, cidrRange);
        };
        IPv4.prototype.prefixLengthFromSubnetMask = function() {
          let cidr = 0;
          let stop = false;
          const zerotable = {
            0: 8,
            128: 7,
            192: 6,
            224: 5,
            240: 4,
            248: 3,
            252: 2,
            254: 1,
            255: 0
          };
          let i, octet, zeros;
          for (i = 3; i >= 0; i -= 1) {
            octet = this.octets[i];
            if (octet in zerotable) {
              zeros = zerotable[octet];
              if (stop && zeros !== 0) {
                return null;
              }
              if (zeros !== 8) {
                stop = true;
              }
              cidr += zeros;
            } else {
              return null;
            }
          }
          return 32 - cidr;
        };
        IPv4.prototype.range = function() {
          return ipaddr2.subnetMatch(this, this.SpecialRanges);
        };
        IPv4.prototype.toByteArray = function() {
          return this.octets.slice(0);
        };
        IPv4.prototype.toIPv4MappedAddress = function() {
          return ipaddr2.IPv6.parse(`::ffff:${this.toString()}`);
        };
        IPv4.prototype.toNormalizedString = function() {
          return this.toString();
        };
        IPv4.prototype.toString = function() {
          return this.octets.join(".");
        };
        return IPv4;
      })();
      ipaddr2.IPv4.broadcastAddressFromCIDR = function(string2) {
        try {
          const cidr = this.parseCIDR(string2);
          const ipInterfaceOctets = cidr[0].toByteArray();
          const subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
          const octets = [];
          let i = 0;
          while (i < 4) {
            octets.push(parseInt(ipInterfaceOctets[i], 10) | parseInt(subnetMaskOctets[i], 10) ^ 255);
            i++;
          }
          return new this(octets);
        } catch (e) {
          throw new Error("ipaddr: the address does not have IPv4 CIDR format", { cause: e });
        }
      };
      ipaddr2.IPv4.isIPv4 = function(string2) {
        return this.parser(string2) !== null;
      };
      ipaddr2.IPv4.isValid = function(string2) {
        try {
          new this(this.parser(string2));
          return true;
        } catch {
          return false;
        }
      };
      ipaddr2.IPv4.isValidCIDR = function(string2) {
        try {
          this.parseCIDR(string2);
          return true;
        } catch {
          return false;
        }
      };
      ipaddr2.IPv4.isValidFourPartDecimal = function(string2) {
        if (ipaddr2.IPv4.isValid(string2) && string2.match(/^(0|[1-9]\d*)(\.(0|[1-9]\d*)){3}$/)) {
          return true;
        } else {
          return false;
        }
      };
      ipaddr2.IPv4.isValidCIDRFourPartDecimal = function(string2) {
        const match = string2.match(/^(.+)\/(\d+)$/);
        if (!ipaddr2.IPv4.isValidCIDR(string2) || !match) {
          return false;
        }
        return ipaddr2.IPv4.isValidFourPartDecimal(match[1]);
      };
      ipaddr2.IPv4.networkAddressFromCIDR = function(string2) {
        let cidr, i, ipInterfaceOctets, octets, subnetMaskOctets;
        try {
          cidr = this.parseCIDR(string2);
          ipInterfaceOctets = cidr[0].toByteArray();
          subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
          octets = [];
          i = 0;
          while (i < 4) {
            octets.push(parseInt(ipInterfaceOctets[i], 10) & parseInt(subnetMaskOctets[i], 10));
            i++;
          }
          return new this(octets);
        } catch (e) {
          throw new Error("ipaddr: the address does not have IPv4 CIDR format", { cause: e });
        }
      };
      ipaddr2.IPv4.parse = function(string2) {
        const parts = this.parser(string2);
        if (parts === null) {
          throw new Error("ipaddr: string is not formatted like an IPv4 Address");
        }
        return new this(parts);
      };
      ipaddr2.IPv4.parseCIDR = function(string2) {
        let match;
        if (match = string2.match(/^(.+)\/(\d+)$/)) {
          const maskLength = parseInt(match[2]);
          if (maskLength >= 0 && maskLength <= 32) {
            const parsed = [this.parse(match[1]), maskLength];
            Object.defineProperty(parsed, "toString", {
              value: function() {
                return this.join("/");
              }
            });
            return parsed;
          }
        }
        throw new Error("ipaddr: string is not formatted like an IPv4 CIDR range");
      };
      ipaddr2.IPv4.parser = function(string2) {
        let match, part, value;
        if (match = string2.match(ipv4Regexes.fourOctet)) {
          return (function() {
            const ref = match.slice(1, 6);
            const results = [];
            for (let i = 0; i < ref.length; i++) {
              part = ref[i];
              results.push(parseIntAuto(part));
            }
            return results;
          })();
        } else if (match = string2.match(ipv4Regexes.longValue)) {
          value = parseIntAuto(match[1]);
          if (value > 4294967295 || value < 0) {
            throw new Error("ipaddr: address outside defined range");
          }
          return (function() {
            const results = [];
            let shift;
            for (shift = 0; shift <= 24; shift += 8) {
              results.push(value >> shift & 255);
            }
            return results;
          })().reverse();
        } else if (match = string2.match(ipv4Regexes.twoOctet)) {
          return (function() {
            const ref = match.slice(1, 4);
            const results = [];
            value = parseIntAuto(ref[1]);
            if (value > 16777215 || value < 0) {
              throw new Error("ipaddr: address outside defined range");
            }
            results.push(parseIntAuto(ref[0]));
            results.push(value >> 16 & 255);
            results.push(value >> 8 & 255);
            results.push(value & 255);
            return results;
          })();
        } else if (match = string2.match(ipv4Regexes.threeOctet)) {
          return (function() {
            const ref = match.slice(1, 5);
            const results = [];
            value = parseIntAuto(ref[2]);
            if (value > 65535 || value < 0) {
              throw new Error("ipaddr: address outside defined range");
            }
            results.push(parseIntAuto(ref[0]));
            results.push(parseIntAuto(ref[1]));
            results.push(value >> 8 & 255);
            results.push(value & 255);
            return results;
          })();
        } else {
          return null;
        }
      };
      ipaddr2.IPv4.subnetMaskFromPrefixLength = function(prefix) {
        prefix = parseInt(prefix);
        if (Number.isNaN(prefix) || prefix < 0 || prefix > 32) {
          throw new Error("ipaddr: invalid IPv4 prefix length");
        }
        const octets = [0, 0, 0, 0];
        let j = 0;
        const filledOctetCount = Math.floor(prefix / 8);
        while (j < filledOctetCount) {
          octets[j] = 255;
          j++;
        }
        if (filledOctetCount < 4) {
          octets[filledOctetCount] = Math.pow(2, prefix % 8) - 1 << 8 - prefix % 8;
        }
        return new this(octets);
      };
      ipaddr2.IPv6 = (function() {
        function IPv6(parts, zoneId) {
          let i, part;
          if (parts.length === 16) {
            this.parts = [];
            for (i = 0; i <= 14; i += 2) {
              this.parts.push(parts[i] << 8 | parts[i + 1]);
            }
          } else if (parts.length === 8) {
            this.parts = parts;
          } else {
            throw new Error("ipaddr: ipv6 part count should be 8 or 16");
          }
          for (i = 0; i < this.parts.length; i++) {
            part = this.parts[i];
            if (!(0 <= part && part <= 65535)) {
              throw new Error("ipaddr: ipv6 part should fit in 16 bits");
            }
          }
          if (zoneId) {
            this.zoneId = zoneId;
          }
        }
        IPv6.prototype.SpecialRanges = {
          // RFC4291, here and after
          unspecified: [new IPv6([0, 0, 0, 0, 0, 0, 0, 0]), 128],
          linkLocal: [new IPv6([65152, 0, 0, 0, 0, 0, 0, 0]), 10],
          multicast: [new IPv6([65280, 0, 0, 0, 0, 0, 0, 0]), 8],
          loopback: [new IPv6([0, 0, 0, 0, 0, 0, 0, 1]), 128],
          uniqueLocal: [new IPv6([64512, 0, 0, 0, 0, 0, 0, 0]), 7],
          ipv4Mapped: [new IPv6([0, 0, 0, 0, 0, 65535, 0, 0]), 96],
          // RFC3879
          deprecatedSiteLocal: [new IPv6([65216, 0, 0, 0, 0, 0, 0, 0]), 10],
          // RFC6666
          discard: [new IPv6([256, 0, 0, 0, 0, 0, 0, 0]), 64],
          // RFC6145
          rfc6145: [new IPv6([0, 0, 0, 0, 65535, 0, 0, 0]), 96],
          rfc6052: [
            // RFC6052
            [new IPv6([100, 65435, 0, 0, 0, 0, 0, 0]), 96],
            // RFC8215
            [new IPv6([100, 65435, 1, 0, 0, 0, 0, 0]), 48]
          ],
          // RFC3056
          "6to4": [new IPv6([8194, 0, 0, 0, 0, 0, 0, 0]), 16],
          // RFC6052, RFC6146
          teredo: [new IPv6([8193, 0, 0, 0, 0, 0, 0, 0]), 32],
          // RFC5180
          benchmarking: [new IPv6([8193, 2, 0, 0, 0, 0, 0, 0]), 48],
          // RFC7450
          amt: [new IPv6([8193, 3, 0, 0, 0, 0, 0, 0]), 32],
          as112v6: [
            // RFC7535
            [new IPv6([8193, 4, 274, 0, 0, 0, 0, 0]), 48],
            // RFC7534
            [new IPv6([9760, 79, 32768, 0, 0, 0, 0, 0]), 48]
          ],
          // RFC4843
          deprecatedOrchid: [new IPv6([8193, 16, 0, 0, 0, 0, 0, 0]), 28],
          // RFC7343
          orchid2: [new IPv6([8193, 32, 0, 0, 0, 0, 0, 0]), 28],
          // RFC9374
          droneRemoteIdProtocolEntityTags: [new IPv6([8193, 48, 0, 0, 0, 0, 0, 0]), 28],
          // RFC9602
          segmentRouting: [new IPv6([24320, 0, 0, 0, 0, 0, 0, 0]), 16],
          reserved: [
            // RFC3849
            [new IPv6([8193, 0, 0, 0, 0, 0, 0, 0]), 23],
            // RFC2928
            [new IPv6([8193, 3512, 0, 0, 0, 0, 0, 0]), 32],
            // RFC9637
            [new IPv6([16383, 0, 0, 0, 0, 0, 0, 0]), 20]
          ]
        };
        IPv6.prototype.isIPv4MappedAddress = function() {
          return this.range() === "ipv4Mapped";
        };
        IPv6.prototype.kind = function() {
          return "ipv6";
        };
        IPv6.prototype.match = function(other, cidrRange) {
          let ref;
          if (cidrRange === void 0) {
            ref = other;
            other = ref[0];
            cidrRange = ref[1];
          }
          if (other.kind() !== "ipv6") {
            throw new Error("ipaddr: cannot match ipv6 address with non-ipv6 one");
          }
          return matchCIDR(this.parts, other.parts, 16, cidrRange);
        };
        IPv6.prototype.prefixLengthFromSubnetMask = function() {
          let cidr = 0;
          let stop = false;
          const zerotable = {
            0: 16,
            32768: 15,
            49152: 14,
            57344: 13,
            61440: 12,
            63488: 11,
            64512: 10,
            65024: 9,
            65280: 8,
            65408: 7,
            65472: 6,
            65504: 5,
            65520: 4,
            65528: 3,
            65532: 2,
            65534: 1,
            65535: 0
          };
          let part, zeros;
          for (let i = 7; i >= 0; i -= 1) {
            part = this.parts[i];
            if (part in zerotable) {
              zeros = zerotable[part];
              if (stop && zeros !== 0) {
                return null;
              }
              if (zeros !== 16) {
                stop = true;
              }
              cidr += zeros;
            } else {
              return null;
            }
          }
          return 128 - cidr;
        };
        IPv6.prototype.range = function() {
          return ipaddr2.subnetMatch(this, this.SpecialRanges);
        };
        IPv6.prototype.toByteArray = function() {
          let part;
          const bytes = [];
          const ref = this.parts;
          for (let i = 0; i < ref.length; i++) {
            part = ref[i];
            bytes.push(part >> 8);
            bytes.push(part & 255);
          }
          return bytes;
        };
        IPv6.prototype.toFixedLengthString = function() {
          const addr = (function() {
            const results = [];
            for (let i = 0; i < this.parts.length; i++) {
              results.push(padPart(this.parts[i].toString(16), 4));
            }
            return results;
          }).call(this).join(":");
          let suffix = "";
          if (this.zoneId) {
            suffix = `%${this.zoneId}`;
          }
          return addr + suffix;
        };
        IPv6.prototype.toIPv4Address = function() {
          if (!this.isIPv4MappedAddress()) {
            throw new Error("ipaddr: trying to convert a generic ipv6 address to ipv4");
          }
          const ref = this.parts.slice(-2);
          const high = ref[0];
          const low = ref[1];
          return new ipaddr2.IPv4([high >> 8, high & 255, low >> 8, low & 255]);
        };
        IPv6.prototype.toNormalizedString = function() {
          const addr = (function() {
            const results = [];
            for (let i = 0; i < this.parts.length; i++) {
              results.push(this.parts[i].toString(16));
            }
            return results;
          }).call(this).join(":");
          let suffix = "";
          if (this.zoneId) {
            suffix = `%${this.zoneId}`;
          }
          return addr + suffix;
        };
        IPv6.prototype.toRFC5952String = function() {
          const regex = /((^|:)(0(:|$)){2,})/g;
          let suffix = "";
          if (this.zoneId) {
            suffix = `%${this.zoneId}`;
          }
          const normalized = this.toNormalizedString();
          const string2 = normalized.slice(0, normalized.length - suffix.length);
          let bestMatchIndex = 0;
          let bestMatchLength = -1;
          let bestMatchGroups = -1;
          let match;
          while (match = regex.exec(string2)) {
            const groups = (match[0].match(/0/g) || []).length;
            if (groups > bestMatchGroups) {
              bestMatchGroups = groups;
              bestMatchIndex = match.index;
              bestMatchLength = match[0].length;
            }
          }
          if (bestMatchLength < 0) {
            return string2 + suffix;
          }
          return `${string2.substring(0, bestMatchIndex)}::${string2.substring(bestMatchIndex + bestMatchLength)}${suffix}`;
        };
        IPv6.prototype.toString = function() {
          return this.toRFC5952String();
        };
        return IPv6;
      })();
      ipaddr2.IPv6.broadcastAddressFromCIDR = function(string2) {
        try {
          const cidr = this.parseCIDR(string2);
          const ipInterfaceOctets = cidr[0].toByteArray();
          const subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
          const octets = [];
          let i = 0;
          while (i < 16) {
            octets.push(parseInt(ipInterfaceOctets[i], 10) | parseInt(subnetMaskOctets[i], 10) ^ 255);
            i++;
          }
          return new this(octets);
        } catch (e) {
          throw new Error("ipaddr: the address does not have IPv6 CIDR format", { cause: e });
        }
      };
      ipaddr2.IPv6.isIPv6 = function(string2) {
        return this.parser(string2) !== null;
      };
      ipaddr2.IPv6.isValid = function(string2) {
        if (typeof string2 === "string" && string2.indexOf(":") === -1) {
          return false;
        }
        try {
          const addr = this.parser(string2);
          new this(addr.parts, addr.zoneId);
          return true;
        } catch {
          return false;
        }
      };
      ipaddr2.IPv6.isValidCIDR = function(string2) {
        if (typeof string2 === "string" && string2.indexOf(":") === -1) {
          return false;
        }
        try {
          this.parseCIDR(string2);
          return true;
        } catch {
          return false;
        }
      };
      ipaddr2.IPv6.networkAddressFromCIDR = function(string2) {
        let cidr, i, ipInterfaceOctets, octets, subnetMaskOctets;
        try {
          cidr = this.parseCIDR(string2);
          ipInterfaceOctets = cidr[0].toByteArray();
          subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
          octets = [];
          i = 0;
          while (i < 16) {
            octets.push(parseInt(ipInterfaceOctets[i], 10) & parseInt(subnetMaskOctets[i], 10));
            i++;
          }
          return new this(octets);
        } catch (e) {
          throw new Error("ipaddr: the address does not have IPv6 CIDR format", { cause: e });
        }
      };
      ipaddr2.IPv6.parse = function(string2) {
        const addr = this.parser(string2);
        if (addr === null) {
          throw new Error("ipaddr: string is not formatted like an IPv6 Address");
        }
        return new this(addr.parts, addr.zoneId);
      };
      ipaddr2.IPv6.parseCIDR = function(string2) {
        let maskLength, match, parsed;
        if (match = string2.match(/^(.+)\/(\d+)$/)) {
          maskLength = parseInt(match[2]);
          if (maskLength >= 0 && maskLength <= 128) {
            parsed = [this.parse(match[1]), maskLength];
            Object.defineProperty(parsed, "toString", {
              value: function() {
                return this.join("/");
              }
            });
            return parsed;
          }
        }
        throw new Error("ipaddr: string is not formatted like an IPv6 CIDR range");
      };
      ipaddr2.IPv6.parser = function(string2) {
        let addr, i, match, octet, octets, zoneId;
        if (match = string2.match(ipv6Regexes.deprecatedTransitional)) {
          return this.parser(`::ffff:${match[1]}`);
        }
        if (ipv6Regexes.native.test(string2)) {
          return expandIPv6(string2, 8);
        }
        if (match = string2.match(ipv6Regexes.transitional)) {
          zoneId = match[6] || "";
          addr = match[1];
          if (!match[1].endsWith("::")) {
            addr = addr.slice(0, -1);
          }
          addr = expandIPv6(addr + zoneId, 6);
          if (addr && addr.parts) {
            octets = [
              parseInt(match[2]),
              parseInt(match[3]),
              parseInt(match[4]),
              parseInt(match[5])
            ];
            for (i = 0; i < octets.length; i++) {
              octet = octets[i];
              if (!(0 <= octet && octet <= 255)) {
                return null;
              }
            }
            addr.parts.push(octets[0] << 8 | octets[1]);
            addr.parts.push(octets[2] << 8 | octets[3]);
            return {
              parts: addr.parts,
              zoneId: addr.zoneId
            };
          }
        }
        return null;
      };
      ipaddr2.IPv6.subnetMaskFromPrefixLength = function(prefix) {
        prefix = parseInt(prefix);
        if (Number.isNaN(prefix) || prefix < 0 || prefix > 128) {
          throw new Error("ipaddr: invalid IPv6 prefix length");
        }
        const octets = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        let j = 0;
        const filledOctetCount = Math.floor(prefix / 8);
        while (j < filledOctetCount) {
          octets[j] = 255;
          j++;
        }
        if (filledOctetCount < 16) {
          octets[filledOctetCount] = Math.pow(2, prefix % 8) - 1 << 8 - prefix % 8;
        }
        return new this(octets);
      };
      ipaddr2.fromByteArray = function(bytes) {
        const length = bytes.length;
        if (length === 4) {
          return new ipaddr2.IPv4(bytes);
        } else if (length === 16) {
          return new ipaddr2.IPv6(bytes);
        } else {
          throw new Error("ipaddr: the binary input is neither an IPv6 nor IPv4 address");
        }
      };
      ipaddr2.isValid = function(string2) {
        return ipaddr2.IPv6.isValid(string2) || ipaddr2.IPv4.isValid(string2);
      };
      ipaddr2.isValidCIDR = function(string2) {
        return ipaddr2.IPv6.isValidCIDR(string2) || ipaddr2.IPv4.isValidCIDR(string2);
      };
      ipaddr2.parse = function(string2) {
        if (ipaddr2.IPv6.isValid(string2)) {
          return ipaddr2.IPv6.parse(string2);
        } else if (ipaddr2.IPv4.isValid(string2)) {
          return ipaddr2.IPv4.parse(string2);
        } else {
          throw new Error("ipaddr: the address has neither IPv6 nor IPv4 format");
        }
      };
      ipaddr2.parseCIDR = function(string2) {
        try {
          return ipaddr2.IPv6.parseCIDR(string2);
        } catch {
          try {
            return ipaddr2.IPv4.parseCIDR(string2);
          } catch (e) {
            throw new Error("ipaddr: the address has neither IPv6 nor IPv4 CIDR format", { cause: e });
          }
        }
      };
      ipaddr2.process = function(string2) {
        const addr = this.parse(string2);
        if (addr.kind() === "ipv6" && addr.isIPv4MappedAddress()) {
          return addr.toIPv4Address();
        } else {
          return addr;
        }
      };
      ipaddr2.subnetMatch = function(address, rangeList, defaultName) {
        let i, rangeName, rangeSubnets, subnet;
        if (defaultName === void 0 || defaultName === null) {
          defaultName = "unicast";
        }
        for (rangeName in rangeList) {
          if (Object.prototype.hasOwnProperty.call(rangeList, rangeName)) {
            rangeSubnets = rangeList[rangeName];
            if (rangeSubnets[0] && !(rangeSubnets[0] instanceof Array)) {
              rangeSubnets = [rangeSubnets];
            }
            for (i = 0; i < rangeSubnets.length; i++) {
              subnet = rangeSubnets[i];
              if (address.kind() === subnet[0].kind() && address.match.apply(address, subnet)) {
                return rangeName;
              }
            }
          }
        }
        return defaultName;
      };
      if (typeof module !== "undefined" && module.exports) {
        module.exports = ipaddr2;
      } else {
        root.ipaddr = ipaddr2;
      }
    })(exports);
  }
});

// src/sources/github-reads.ts
var REPOSITORY_NAME = /^[\w-]+\/(?!\.+$)[\w.-]+$/;
var MAX_REVISION_PARTS = 4;
var format = (schema, isAbsent = (status) => status === 404) => jsonFormat(schema, { accept: "application/vnd.github+json", isAbsent });
var repositorySchema = object({
  private: boolean(),
  url: string().optional(),
  has_discussions: boolean().optional()
});
var REPOSITORY = format(repositorySchema);
var ISSUE = format(
  object({
    title: string(),
    state: _enum(["open", "closed"]),
    repository_url: string().optional(),
    pull_request: object({ merged_at: string().nullish() }).optional()
  }),
  // 410 is also the answer of a repository that has turned issues off.
  (status, text) => status === 404 || status === 410 && /deleted/i.test(text)
);
var COMMIT = format(
  object({ sha: string(), commit: object({ message: string() }).optional() }),
  (status, text) => status === 404 || status === 422 && /no commit found/i.test(text)
);
var CONTENTS = format(
  union([array(unknown()), object({ type: string(), content: string().optional() })])
);
async function readGitHub(http, { apiUrl, token, repository: own, published }, target) {
  const name = target.repository;
  if (!REPOSITORY_NAME.test(name)) return notAsked(name, "GitHub allows no such repository name");
  const api = { ...serviceAt(apiUrl, "GITHUB_API_URL"), authorization: token && `Bearer ${token}` };
  const ask = (path, format2) => http.ask(api, `repos/${name}${path}`, format2);
  const repository = await ask("", REPOSITORY);
  if (repository.outcome === "unavailable") return repository;
  const isOwn = name.toLowerCase() === own?.toLowerCase();
  if (repository.outcome === "absent" || published && repository.value.private && !isOwn) {
    const reason = `${name} is private or does not exist`;
    return { outcome: "unavailable", reason, receipt: { ...repository.receipt, status: void 0, excerpt: reason } };
  }
  switch (target.type) {
    case "repository":
      return foundIn(repository, {}, `${name} exists`);
    case "issue":
      return readIssue(ask, target, repository.value, published);
    case "revision":
      return readRevision(ask, target.revision);
    case "file":
      return readFile(ask, target.location);
  }
}
async function readIssue(ask, { number, orDiscussion }, repository, published) {
  const issue = await ask(`/issues/${number}`, ISSUE);
  if (issue.outcome === "absent" && orDiscussion && repository.has_discussions) {
    return inconclusive(issue, "no issue or pull request has that number, but a discussion may");
  }
  if (issue.outcome !== "found") return issue;
  const { title, repository_url: home, pull_request: pull } = issue.value;
  if (published && home && repository.url && home !== repository.url) {
    return inconclusive(issue, "it was moved to another repository, which may be private");
  }
  const state = pull?.merged_at ? "merged" : issue.value.state;
  return foundIn(issue, { state, pullRequest: pull !== void 0 }, `${title} (${state})`);
}
async function readRevision(ask, revision) {
  if (hasDots(revision)) return notAsked(revision, "git allows no such name");
  const commit = await ask(`/commits/${escapePath(revision)}?per_page=1`, COMMIT);
  if (commit.outcome !== "found") return commit;
  const [subject] = commit.value.commit?.message.split("\n") ?? [];
  return foundIn(commit, {}, `${commit.value.sha.slice(0, 7)} ${subject ?? ""}`);
}
async function readFile(ask, location) {
  if (hasDots(location)) return notAsked(location, "its path leaves the repository");
  const parts = location.split("/");
  const contentsAt = (split) => {
    const revision = encodeURIComponent(parts.slice(0, split).join("/"));
    return ask(`/contents/${escapePath(parts.slice(split).join("/"))}?ref=${revision}`, CONTENTS);
  };
  let contents = await contentsAt(1);
  for (let split = 2; contents.outcome === "absent" && split <= Math.min(parts.length, MAX_REVISION_PARTS); split++) {
    const other = await contentsAt(split);
    if (other.outcome !== "absent") contents = other;
  }
  if (contents.outcome !== "found") return contents;
  if (Array.isArray(contents.value)) return foundIn(contents, {}, `${location} is a folder`);
  const text = Buffer.from(contents.value.content ?? "", "base64").toString();
  const lineCount = text === "" ? void 0 : text.replace(/\n$/, "").split("\n").length;
  return foundIn(contents, { lineCount }, `${location} exists`);
}
var hasDots = (path) => path.split("/").some((part) => /^\.{1,2}$/.test(part));
var escapePath = (path) => path.split("/").map(encodeURIComponent).join("/");

// src/sources/http/client.ts
import { STATUS_CODES } from "node:http";

// src/sources/http/body.ts
import { pipeline } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
var ACCEPT_ENCODING = "gzip, br";
var DECOMPRESSORS = /* @__PURE__ */ new Map([
  ["gzip", createUnzip],
  ["x-gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress]
]);
async function readBytes(body, encoding, maxBytes) {
  const decompress = DECOMPRESSORS.get(encoding.toLowerCase());
  if (!decompress && encoding !== "" && encoding !== "identity") throw new Error("unknown content encoding");
  const stream = decompress ? pipeline(body, decompress(), () => {
  }) : body;
  const chunks = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > maxBytes) return void 0;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
function decodeBody(bytes, contentType) {
  const top = contentType.includes("html") ? bytes.toString("latin1", 0, 1024) : "";
  const charset = /charset=["']?([\w-]+)/i.exec(`${contentType} ${top}`)?.[1];
  try {
    return new TextDecoder(charset).decode(bytes);
  } catch {
    return new TextDecoder().decode(bytes);
  }
}

// src/sources/http/guard.ts
var import_ipaddr = __toESM(require_ipaddr(), 1);
import { lookup } from "node:dns";
import { isIP } from "node:net";
var PRIVATE_ADDRESS = "ERR_PRIVATE_ADDRESS";
var GLOBAL_UNICAST = import_ipaddr.default.parseCIDR("2000::/3");
function isPublicAddress(address) {
  if (!import_ipaddr.default.isValid(address)) return false;
  const parsed = import_ipaddr.default.process(address);
  return parsed.range() === "unicast" && (parsed.kind() === "ipv4" || parsed.match(GLOBAL_UNICAST));
}
function isPrivateHost(hostname) {
  const bare = hostname.replace(/^\[|\]$|\.$/g, "");
  if (isIP(bare)) return !isPublicAddress(bare);
  return !bare.includes(".") || /\.(localhost|local|internal|lan|home\.arpa)$/.test(bare);
}
var refusal = () => Object.assign(new Error("private address"), { code: PRIVATE_ADDRESS });
function publicOnly(resolve = lookup) {
  return (hostname, options, callback) => resolve(hostname, options, (error, result, family) => {
    if (error) return callback(error, "");
    const addresses = typeof result === "string" ? [result] : result.map(({ address }) => address);
    if (addresses.every(isPublicAddress)) callback(null, result, family);
    else callback(refusal(), "");
  });
}

// src/sources/http/exchange.ts
var MAX_BYTES = 2 * MEGABYTE;
var REDIRECTS = [301, 302, 303, 307, 308];
var USER_AGENT = `plan-critic/${VERSION} (fact-checks the links and packages in implementation plans)`;
async function exchange(transport, request2, timeoutMs) {
  const fetchedAt = (/* @__PURE__ */ new Date()).toISOString();
  const controller = new AbortController();
  let timer;
  const timeout = new Promise((resolve) => {
    const answer = unavailable(`${request2.url.host} did not answer in time`);
    timer = setTimeout(resolve, timeoutMs, { answer, outage: true, timedOut: true });
  });
  const sent = send(transport, request2, controller.signal).catch((error) => failure(request2.url, error));
  const outcome = await Promise.race([sent, timeout]);
  clearTimeout(timer);
  controller.abort();
  return { ...outcome, fetchedAt };
}
async function send(transport, request2, signal) {
  const { url, format: format2, trusted, authorization } = request2;
  const headers = { accept: format2.accept, "accept-encoding": ACCEPT_ENCODING, "user-agent": USER_AGENT };
  const response = await transport.send(url, {
    headers: authorization ? { ...headers, authorization } : headers,
    signal,
    trusted
  });
  response.body.on("error", () => {
  });
  const { statusCode: status } = response;
  const header = (name) => [response.headers[name]].flat()[0] ?? "";
  const type = header("content-type").toLowerCase();
  const maxBytes = format2.maxBytes ?? MAX_BYTES;
  const readText = async () => {
    const bytes = await readBytes(response.body, header("content-encoding"), maxBytes);
    return bytes && decodeBody(bytes, type);
  };
  if (status === 200) {
    const text = format2.skips?.(type) ? "" : await readText();
    if (text === void 0) return { status, answer: unavailable(`the answer is over ${maxBytes / MEGABYTE} MB`) };
    try {
      return { status, answer: found(format2.parse(text, type)) };
    } catch {
      return { status, answer: unavailable(`${url.host} sent an answer that could not be read`), outage: true };
    }
  }
  const answer = unavailable(`${url.host} answered ${status}`);
  if (REDIRECTS.includes(status)) return { status, answer, location: header("location") || void 0 };
  const retryAfterMs = parseRetryAfter(header("retry-after"));
  if (status === 429 || status === 408 || status >= 500 || status === 403 && retryAfterMs > 0) {
    return { status, answer, outage: true, retryAfterMs };
  }
  const isAbsent = format2.isAbsent?.(status, await readText() ?? "") ?? (status === 404 || status === 410);
  return { status, answer: isAbsent ? absent : answer };
}
function parseRetryAfter(value) {
  const wait = /^\d+$/.test(value.trim()) ? Number(value) * 1e3 : Date.parse(value) - Date.now();
  return Math.max(wait || 0, 0);
}
function failure({ host }, error) {
  if (error.code === PRIVATE_ADDRESS) {
    const remedy = "the operator can allow it with allow-hosts or PLAN_CRITIC_ALLOW_HOSTS";
    return { answer: unavailable(`${host} is a private address (${remedy})`) };
  }
  const answer = unavailable(`the request to ${host} failed (${error.code ?? describeError(error)})`);
  const dropped = error.code === "ECONNRESET" || error.code === "UND_ERR_SOCKET";
  return { answer, outage: true, retryAfterMs: dropped ? 0 : void 0 };
}

// src/sources/http/host-queue.ts
import { setTimeout as sleep } from "node:timers/promises";
var REQUESTS_AT_A_TIME = 4;
var ATTEMPTS = 2;
var PAUSE_MS = 250;
var TIMEOUTS_IN_A_ROW = 2 * REQUESTS_AT_A_TIME;
var HostQueue = class {
  constructor(host) {
    this.host = host;
  }
  host;
  limit = pLimit(REQUESTS_AT_A_TIME);
  notBefore = 0;
  timeouts = 0;
  /** The time budget starts when the request's turn comes. */
  run(attempt, budgetMs) {
    return this.limit(async () => {
      const start = Date.now();
      const reply = await this.retry(attempt, start + budgetMs);
      return { ...reply, spentMs: Date.now() - start };
    });
  }
  async retry(attempt, deadline) {
    if (this.timeouts >= TIMEOUTS_IN_A_ROW) return this.notSent("has stopped answering");
    let reply;
    for (let attempts = 0; attempts < ATTEMPTS; attempts++) {
      const ownTurn = Date.now() + attempts * PAUSE_MS;
      if (!await this.waitForTurn(ownTurn, deadline)) break;
      reply = await attempt(deadline - Date.now());
      this.timeouts = reply.timedOut ? this.timeouts + 1 : 0;
      if (reply.retryAfterMs === void 0) break;
      this.notBefore = Math.max(this.notBefore, Date.now() + reply.retryAfterMs);
    }
    return reply ?? this.notSent("asked us to wait longer than a look-up may take");
  }
  /** Another request may be told to wait longer while this one sleeps. */
  async waitForTurn(ownTurn, deadline) {
    for (; ; ) {
      const turn = Math.max(ownTurn, this.notBefore);
      if (turn >= deadline) return false;
      if (turn <= Date.now()) return true;
      await sleep(turn - Date.now());
    }
  }
  notSent(why) {
    return { answer: unavailable(`${this.host} ${why}`), outage: true, fetchedAt: (/* @__PURE__ */ new Date()).toISOString() };
  }
};

// src/sources/http/transport.ts
var import_undici = __toESM(require_undici(), 1);
var Transport = class {
  open;
  guarded;
  proxied;
  lookup;
  constructor(env, resolve) {
    const httpProxy = proxyFrom(env, "HTTP_PROXY");
    const httpsProxy = proxyFrom(env, "HTTPS_PROXY");
    const proxies = { httpProxy, httpsProxy, noProxy: env.no_proxy ?? env.NO_PROXY ?? "", proxyTunnel: false };
    this.proxied = Boolean(httpProxy || httpsProxy);
    this.lookup = publicOnly(resolve);
    const agent = (lookup2) => this.proxied ? new import_undici.EnvHttpProxyAgent({ ...proxies, connect: { lookup: lookup2 } }) : new import_undici.Agent({ connect: { lookup: lookup2 } });
    this.open = agent(resolve);
    this.guarded = agent(this.lookup);
  }
  async send(url, { headers, signal, trusted }) {
    if (!trusted && isPrivateHost(url.hostname)) throw refusal();
    if (!trusted && this.proxied) await this.refuseIfPrivate(url.hostname);
    return (0, import_undici.request)(url, { headers, signal, dispatcher: trusted ? this.open : this.guarded });
  }
  async close() {
    await Promise.all([this.open.destroy(), this.guarded.destroy()]);
  }
  /** A proxy resolves the name itself. One that does not resolve here is let through: many such networks have no DNS. */
  refuseIfPrivate(hostname) {
    return new Promise(
      (resolve, reject) => this.lookup(hostname, { all: true }, (error) => error?.code === PRIVATE_ADDRESS ? reject(error) : resolve())
    );
  }
};
function proxyFrom(env, name) {
  const value = (env[name.toLowerCase()] || env[name])?.trim();
  if (!value) return "";
  const address = value.includes("://") ? value : `http://${value}`;
  if (URL.canParse(address)) return address;
  throw new CouldNotRun(`${name} is not an address. Set it to http://HOST:PORT, or unset it.`);
}

// src/sources/http/client.ts
var TIMEOUT_MS = 1e4;
var MAX_REDIRECTS = 5;
var Http = class {
  constructor(options) {
    this.options = options;
    this.transport = new Transport(options.env, options.resolve);
  }
  options;
  transport;
  queueOf = memoize((host) => new HostQueue(host));
  /** Parsed answers are kept, not bodies: a registry's list of versions can run to megabytes. */
  repliesOf = memoize((_) => /* @__PURE__ */ new Map());
  /** Fetches an address that a plan gave. It gets no credential, and no private host unless the operator allows it. */
  get(address, format2) {
    return this.follow(new URL(address), format2);
  }
  /** Fetches from a server that the operator chose. Escape whatever a plan contributes to `path`. */
  ask(service, path, format2) {
    return this.follow(new URL(`${service.base}/${path}`), format2, service);
  }
  close() {
    return this.transport.close();
  }
  async follow(first, format2, service) {
    let url = bareAddress(first);
    let budgetMs = this.options.timeoutMs ?? TIMEOUT_MS;
    for (let redirects = 0; ; redirects++) {
      const own = service !== void 0 && url.origin === first.origin;
      const trusted = own || isAllowedHost(url, this.options.allowHosts);
      const authorization = own ? service.authorization : void 0;
      const reply = await this.fetchOnce({ url, format: format2, trusted, authorization }, budgetMs);
      const shown = service ? first : url;
      if (reply.location === void 0) return toLookup(shown, reply);
      const stop = (reason) => toLookup(shown, { ...reply, answer: unavailable(reason) });
      const next = URL.canParse(reply.location, url.href) ? new URL(reply.location, url) : void 0;
      budgetMs -= reply.spentMs;
      if (!next || !/^https?:$/.test(next.protocol)) return stop("it redirects to something that is not a web address");
      if (redirects === MAX_REDIRECTS) return stop(`it redirects more than ${MAX_REDIRECTS} times`);
      if (budgetMs <= 0) return stop("its redirects took too long");
      url = bareAddress(next);
    }
  }
  fetchOnce(request2, budgetMs) {
    const { url, format: format2, trusted } = request2;
    const replies = this.repliesOf(format2);
    const key = `${trusted} ${url.href}`;
    const reply = replies.get(key) ?? this.queueOf(url.host).run((timeoutMs) => exchange(this.transport, request2, timeoutMs), budgetMs);
    replies.set(key, reply);
    return reply;
  }
};
var bareAddress = ({ origin, pathname, search }) => new URL(`${origin}${pathname}${search}`);
function toLookup({ href }, { answer, status, fetchedAt, outage }) {
  const excerpt = answer.outcome === "unavailable" ? answer.reason : `${status} ${STATUS_CODES[status ?? 0]}`;
  return { ...answer, outage, receipt: { locator: href, url: href, status, fetchedAt, excerpt } };
}

// src/sources/pages.ts
var MAX_DEPTH = 1e3;
var UNSEEN = /* @__PURE__ */ new Set(["script", "style", "template", "title"]);
var EMBEDDING = /* @__PURE__ */ new Set(["iframe", "frame", "object", "embed"]);
var INLINE = new Set(
  "a abbr b cite code del em i ins kbd mark q s samp small span strong sub sup tt u var".split(" ")
);
var SIGN_IN = /(?:^|[/._-])(?:log-?in|sign[-_]?in|sso|oauth2?|authorize|captcha|consent)(?:$|[/._-])/i;
var isText = (type) => type === "" || /^text\/|^application\/(?:[\w.-]+\+)?(?:json|xml|yaml|toml)\b/.test(type);
var collapse = (text) => text.replace(/\s+/g, " ").trim();
var PAGE = {
  accept: "text/html, text/plain;q=0.9, */*;q=0.8",
  skips: (type) => !isText(type),
  parse(text, type) {
    if (type.includes("html") || type === "" && /^\s*</.test(text)) return readHtml(text);
    const readable = isText(type) && !text.includes("\0");
    const incomplete = readable ? void 0 : "it is not text";
    return { title: "", text: readable ? collapse(text) : "", anchors: /* @__PURE__ */ new Set(), html: false, incomplete };
  }
};
async function fetchPage(http, address) {
  const lookup2 = await http.get(address, PAGE);
  if (lookup2.outcome === "unavailable") return lookup2;
  if (isSignIn(lookup2.receipt.locator) && !isSignIn(address)) {
    return inconclusive(lookup2, "it redirects to a sign-in page");
  }
  if (lookup2.outcome === "absent") return lookup2;
  const { title, text } = lookup2.value;
  return title || text ? foundIn(lookup2, lookup2.value, title || text.slice(0, 1e3)) : lookup2;
}
function isSignIn(address) {
  const { hostname, pathname } = new URL(address);
  return SIGN_IN.test(`${hostname}${pathname}`);
}
function readHtml(html) {
  const anchors = /* @__PURE__ */ new Set();
  const open = [];
  const parts = [];
  let title = "";
  let unseen = 0;
  let incomplete;
  const parser = new Parser({
    onopentag(tag, attributes) {
      if (open.push(tag) > MAX_DEPTH) {
        incomplete = "it is nested too deeply to read";
        parser.pause();
      }
      if (attributes.id) anchors.add(attributes.id);
      if (tag === "a" && attributes.name) anchors.add(attributes.name);
      if (tag === "script" && attributes.type !== "application/ld+json") incomplete ??= "it may be built by script";
      if (EMBEDDING.has(tag)) incomplete ??= "it embeds another page";
      if (attributes["http-equiv"]?.toLowerCase() === "refresh") incomplete ??= "it forwards to another page";
      if (UNSEEN.has(tag)) unseen++;
      if (!INLINE.has(tag)) parts.push(" ");
    },
    ontext(text2) {
      if (unseen === 0) parts.push(text2);
      else if (open.at(-1) === "title" && !open.includes("svg")) title += text2;
    },
    onclosetag(tag) {
      open.pop();
      if (UNSEEN.has(tag)) unseen--;
      if (!INLINE.has(tag)) parts.push(" ");
    }
  });
  parser.end(html);
  const text = collapse(parts.join(""));
  if (text === "") incomplete ??= "it has no text";
  return { title: collapse(title), text, anchors, html: true, incomplete };
}

// src/sources/live-sources.ts
function openSources(options) {
  const http = new Http(options);
  const registry = memoize((name) => REGISTRIES[name].connect(http, options.env));
  const catalogue = memoize((name) => CATALOGUES[name].connect(http, options.env));
  return {
    page: (url) => fetchPage(http, url),
    package: async (from, name, wanted) => (await registry(from))(name, wanted),
    paper: async (from, id) => (await catalogue(from))(id),
    github: (target) => readGitHub(http, options.github, target),
    close: () => http.close()
  };
}
export {
  openSources
};
