export type Attributes = readonly (readonly [name: string, value: string])[];

export const FORMS = ['script', 'iframe', 'link'] as const;
export type SnippetKind = (typeof FORMS)[number];

export interface Range {
  readonly least: number;
  readonly most: number;
}

export const HEIGHT = { least: 200, usual: 560, most: 2000 };
export const WIDTH = { least: 240, most: 2000 };

/** As it was typed. */
export type Box = Readonly<Partial<Record<'size' | 'width' | 'height', string>>>;

/** With its size on the tag, the game's place is kept before it arrives, so nothing on the page moves. */
export function styleOf({ size, width, height }: Box): string {
  const within = ({ least, most }: Range, pixels: number): number =>
    Math.min(Math.max(Math.round(pixels), least), most);
  if (size === 'window') return 'display:block;height:100dvh';
  const narrow = Number(width) ? `;max-width:${within(WIDTH, Number(width))}px` : '';
  return `display:block;height:${within(HEIGHT, Number(height) || HEIGHT.usual)}px${narrow}`;
}

/** Of a folder. A path on the author's own site has no `url`. */
export interface Address {
  readonly href: string;
  readonly url?: URL;
}

export const isLocal = ({ hostname }: URL): boolean => /^(.+\.)?localhost$|^127\.[\d.]+$|^\[::1]$/.test(hostname);

/** Takes an address as people type or paste it. */
export function readAddress(typed: string): Address | undefined {
  const text = typed.trim();
  const folderOf = (path: string): string => path.replace(/(\/[^/]*\.(html|js)|\/embed|\/*)$/, '/');
  if (/\s/.test(text)) return undefined;
  if (/^\.{0,2}\/(?!\/)/.test(text))
    return { href: encodeURI(folderOf(text.replace(/[?#].*/, ''))).replaceAll('%25', '%') };
  try {
    const hasScheme = /^[a-z]+:\/\//i.test(text);
    const given = new URL(hasScheme ? text : `https://${text}`);
    if (!hasScheme && isLocal(given)) given.protocol = 'http:';
    given.pathname = folderOf(given.pathname);
    const url = new URL('.', given);
    return /^https?:$/.test(url.protocol) ? { href: url.href, url } : undefined;
  } catch {
    return undefined;
  }
}

const quoted = (text: string): string => `"${text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`;

const written = (attributes: Attributes): string =>
  attributes.map(([name, value]) => ` ${name}=${quoted(value)}`).join('');

/** What puts a game with these attributes before a reader. `home` is the play page's address. */
export function snippet(form: SnippetKind, home: Address, attributes: Attributes, box: string): string {
  const query = new URLSearchParams(attributes.map((pair) => [...pair])).toString();
  const link = home.href + (query && `?${query}`);
  if (form === 'link') return link;
  if (form === 'iframe') {
    const frame: Attributes = [
      ['title', 'Set'],
      ['allow', 'clipboard-write; web-share; keyboard-map'],
      ['style', `${box};width:100%;border:0`],
    ];
    // A query has no quotes, and none of its names reads as a character reference.
    return `<iframe src="${link}"${written(frame)}></iframe>`;
  }
  return `<script type="module" src=${quoted(`${home.href}set-game.js`)}></script>\n<set-game${written([...attributes, ['style', box]])}></set-game>`;
}
