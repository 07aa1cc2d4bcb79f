/** Parameters that say who is visiting or from where, and not which page this is. */
const TRACKING = /^(utm_\w+|\w+clid|mc_[ce]id|igshid|_ga|_gl|.*sess(ion)?[-_]?id)$/i;

/** The query of the page's address, as far as it says which page this is. */
export function pageQuery(): string {
  const query = [...new URLSearchParams(location.search)].filter(([name]) => !TRACKING.test(name));
  return query.length > 0 ? `?${new URLSearchParams(query).toString()}` : '';
}
