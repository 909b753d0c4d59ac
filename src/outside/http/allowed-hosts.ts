const DEFAULT_PORTS: Record<string, string> = { "http:": "80", "https:": "443" };

/** Whether the operator named this address's host, alone or with its port. */
export function isAllowedHost({ hostname, port, protocol }: URL, allowHosts: readonly string[]): boolean {
  const names = [hostname, `${hostname}:${port || DEFAULT_PORTS[protocol]}`];
  return allowHosts.some((host) => names.includes(host.toLowerCase()));
}
