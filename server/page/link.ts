/** The address's parameters. Their names may come in any case, or with the `&amp;` of a page's source. */
export const linkParameters = (): URLSearchParams =>
  new URLSearchParams(
    location.search.replace(/([?&])(?:amp;)?(\w+=)/g, (_, sign: string, name: string) => sign + name.toLowerCase()),
  );
