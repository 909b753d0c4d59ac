import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);

// src/sources/http/allowed-hosts.ts
var DEFAULT_PORTS = { "http:": "80", "https:": "443" };
function isAllowedHost({ hostname, port, protocol }, allowHosts) {
  const names = [hostname, `${hostname}:${port || DEFAULT_PORTS[protocol]}`];
  return allowHosts.some((host) => names.includes(host.toLowerCase()));
}

export {
  isAllowedHost
};
