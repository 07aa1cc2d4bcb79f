/** The address's parameters. Their names may come in any case, or with the `&amp;` of a page's source. */
export const linkParameters = (): URLSearchParams =>
  new URLSearchParams(
    location.search.replace(/([?&])(?:amp;)?([\w-]+=)/g, (_, sign: string, name: string) => sign + name.toLowerCase()),
  );

/** The attributes that a link can set. `server` and `share-url` could send a player's password or friends elsewhere. */
const ATTRIBUTES =
  'modes variant goal level cards rows columns across bar cover fixed variants shapes last-card symbols palette orientation theme sound seed storage-key'.split(
    ' ',
  );

export const linkAttributes = (): [name: string, value: string][] =>
  [...linkParameters()].filter(([name]) => ATTRIBUTES.includes(name));
