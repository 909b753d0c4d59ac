import { lookup } from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import ipaddr from "ipaddr.js";

export const PRIVATE_ADDRESS = "ERR_PRIVATE_ADDRESS";

// ipaddr.js calls every IPv6 address that it has no name for unicast, ::7f00:1 among them.
const GLOBAL_UNICAST = ipaddr.parseCIDR("2000::/3");

export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  return parsed.range() === "unicast" && (parsed.kind() === "ipv4" || parsed.match(GLOBAL_UNICAST));
}

/** Whether a parsed URL's host is private on its face. A literal address never reaches the resolver. */
export function isPrivateHost(hostname: string): boolean {
  const bare = hostname.replace(/^\[|\]$|\.$/g, "");
  if (isIP(bare)) return !isPublicAddress(bare);
  return !bare.includes(".") || /\.(localhost|local|internal|lan|home\.arpa)$/.test(bare);
}

export const refusal = (): Error => Object.assign(new Error("private address"), { code: PRIVATE_ADDRESS });

/** Wraps a resolver for a socket, so that the addresses that are checked are the ones that are connected to. */
export function publicOnly(resolve: LookupFunction = lookup): LookupFunction {
  return (hostname, options, callback) =>
    resolve(hostname, options, (error, result, family) => {
      if (error) return callback(error, "");
      const addresses = typeof result === "string" ? [result] : result.map(({ address }) => address);
      if (addresses.every(isPublicAddress)) callback(null, result, family);
      else callback(refusal(), "");
    });
}
