/** `host` or `host:port`, with the host spelt as a URL would. Undefined for anything else. */
export function parseHost(entry: string): { hostname: string; port: number | undefined } | undefined {
  const url = URL.parse(`http://${entry}`);
  if (!url || /[\s/\\@?#*]/.test(entry)) return undefined;
  // A URL forgets a port that is its scheme's default.
  const port = /:(\d+)$/.exec(entry)?.[1];
  return { hostname: url.hostname, port: port === undefined ? undefined : Number(port) };
}

export function isAllowedHost(url: URL, entries: readonly string[]): boolean {
  const port = Number(url.port || (url.protocol === 'https:' ? 443 : 80));
  return entries.map(parseHost).some((host) => host?.hostname === url.hostname && (host.port ?? port) === port);
}
