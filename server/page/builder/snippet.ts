export type Attributes = readonly (readonly [name: string, value: string])[];

export const FORMS = ['script', 'iframe', 'link'] as const;
export type SnippetKind = (typeof FORMS)[number];

export const HEIGHT = { least: 280, usual: 560, most: 2000 };

export function heightOf(typed: string): number {
  const height = Math.round(Number(typed)) || HEIGHT.usual;
  return Math.min(Math.max(height, HEIGHT.least), HEIGHT.most);
}

/** A folder's address, as people type or paste it. */
export function readAddress(typed: string): URL | undefined {
  const text = typed.trim();
  try {
    const url = new URL(/^[a-z]+:\/\//i.test(text) ? text : `https://${text}`);
    url.pathname = url.pathname.replace(/(\/[^/]*\.(html|js)|\/*)$/, '/');
    return /^https?:$/.test(url.protocol) && !/\s/.test(text) ? new URL('.', url) : undefined;
  } catch {
    return undefined;
  }
}

export const isLocal = ({ hostname }: URL): boolean => /^(.+\.)?localhost$|^127\.[\d.]+$|^\[::1]$/.test(hostname);

const quoted = (text: string): string => `"${text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`;

const written = (attributes: Attributes): string =>
  attributes.map(([name, value]) => ` ${name}=${quoted(value)}`).join('');

/** What puts a game with these attributes before a reader. `home` is the play page's address. */
export function snippet(form: SnippetKind, home: URL, attributes: Attributes, height: number): string {
  const query = new URLSearchParams(attributes.map((pair) => [...pair])).toString();
  const link = home.href + (query && `?${query}`);
  // With its height on the tag, the game's place is kept before it arrives, so nothing on the page moves.
  const box = `display:block;height:${height}px`;
  if (form === 'link') return link;
  if (form === 'iframe') {
    const frame: Attributes = [
      ['title', 'Set'],
      ['allow', 'clipboard-write; web-share'],
      ['style', `${box};width:100%;border:0`],
    ];
    // A query has no quotes, and none of its names reads as a character reference.
    return `<iframe src="${link}"${written(frame)}></iframe>`;
  }
  return `<script type="module" src=${quoted(`${home.href}set-game.js`)}></script>\n<set-game${written([...attributes, ['style', box]])}></set-game>`;
}
