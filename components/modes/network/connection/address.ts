/** Where a server is, and the table that an invite link names. */
export interface Address {
  /** `http(s)://host[:port][/path]`, without a trailing slash. It is also the server's identity in storage. */
  readonly server: string;
  readonly table?: string;
}

const MAX_LENGTH = 2000;
const SCHEME = /^(?:http|ws)(s?):\/*/i;
const LOOPBACK = /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/;
/** Addresses and names that never leave the local network, and for which nobody issues a certificate. */
const LOCAL_ADDRESS =
  /^((10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+)+|\[(::1\]|f[cd]\w\w:|fe80:).*)$/;
const LOCAL_NAME = /^([\w-]+|.+\.(local|localhost|lan|home|internal|test|home\.arpa))$/;

function urlOf(text: string, page: URL): URL {
  if (/^[./]/.test(text)) return new URL(text, page);
  if (SCHEME.test(text)) return new URL(text.replace(SCHEME, 'http$1://'));
  const plain = new URL(`http://${text}`);
  const secure = new URL(`https://${text}`);
  const securePage = page.protocol === 'https:';
  if (plain.host === page.host) return securePage ? secure : plain;
  if (plain.port.endsWith('443')) return secure;
  // A password must not cross the internet in plain text on a guess. Whoever types port 80 has asked for that.
  return isLocal(plain.hostname) ||
    (plain.hostname === page.hostname && !securePage) ||
    (secure.port === '80' && !securePage)
    ? plain
    : secure;
}

/** Reads an address as people type or paste it. `page` resolves a relative one, and helps to guess a missing scheme. */
export function parseAddress(typed: string, page: string): Address | undefined {
  if (typed.length > MAX_LENGTH) return undefined;
  const text = typed
    .normalize('NFKC')
    .replace(/\s*([:/])\s*/g, '$1')
    .trim();
  if (/\s/.test(text) || (/^[a-z-]+:\/\//i.test(text) && !SCHEME.test(text))) return undefined;
  try {
    const url = urlOf(text, new URL(page));
    if (!/^https?:$/.test(url.protocol) || url.username || url.password) return undefined;
    if (!/^([\w.-]+|\[.+\])$/.test(url.hostname)) return undefined;
    const path = url.pathname.replace(/(\/ws|\/index\.html)?\/*$/, '');
    return { server: url.origin + path, table: url.searchParams.get('table') || undefined };
  } catch {
    return undefined;
  }
}

/** Whether TLS was our guess, since the text names no scheme. */
export const guessesTls = (typed: string, server: string): boolean =>
  server.startsWith('https:') && !SCHEME.test(typed.trim());

export const isLoopback = (server: string): boolean => LOOPBACK.test(new URL(server).hostname);

/** Browsers refuse such a connection, but some let the player allow one within the local network. */
export const isMixed = (server: string, page: string): boolean =>
  page.startsWith('https:') && server.startsWith('http:') && !isLoopback(server);

const isLocal = (hostname: string): boolean => LOCAL_ADDRESS.test(hostname) || LOCAL_NAME.test(hostname);

/** Whether it is not worth a try. */
export const isInsecure = (server: string, page: string): boolean =>
  isMixed(server, page) && !isLocal(new URL(server).hostname);

export const socketUrl = (server: string): string => `ws${server.slice('http'.length)}/ws`;

/** `table` is an id or a code. */
export const inviteLink = (server: string, table: string): string =>
  `${server}/?mode=network&table=${encodeURIComponent(table)}`;
