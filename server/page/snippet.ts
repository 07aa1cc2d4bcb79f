export type Attributes = [name: string, value: string][];

export const HEIGHT = { least: 280, usual: 560, most: 2000 };

/** With its height on the tag, the game's place is kept before the script arrives, so nothing on the page moves. */
export function boxStyle(typed: string): string {
  const height = Math.round(Number(typed)) || HEIGHT.usual;
  return `display:block;height:${Math.min(Math.max(height, HEIGHT.least), HEIGHT.most)}px`;
}

const quoted = (text: string): string => `"${text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`;

/** The HTML that puts a game with these attributes on a page. `home` is the play page's address. */
export function snippet(home: URL, attributes: Attributes): string {
  const written = attributes.map(([name, value]) => ` ${name}=${quoted(value)}`).join('');
  return `<script type="module" src=${quoted(new URL('set-game.js', home).href)}></script>\n<set-game${written}></set-game>`;
}

/** Which pages can load the script from `home`. */
export function reachOf({ hostname, protocol }: URL): string {
  if (/^(.+\.)?localhost$|^127\.[\d.]+$|^\[::1]$/.test(hostname)) {
    return 'This address works only on this computer. For a public page, copy the project’s dist folder to your site and point src at set-game.js there.';
  }
  const source = 'Your page loads the game from this server.';
  return protocol === 'https:' ? source : `${source} It uses plain http, so a page on https cannot.`;
}
