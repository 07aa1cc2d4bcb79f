import type { Services } from '../services/context.js';

/** Leads the player to where a link points: the table of an invitation, or a challenge or Daily in the page's address. */
export class Links {
  readonly #services: Services;
  #table = '';
  #hash = '';
  #reading = false;

  constructor(services: Services) {
    this.#services = services;
  }

  /** While an anchor is being read, there is no telling which game to deal. */
  get reading(): boolean {
    return this.#reading;
  }

  /** The address has changed, perhaps to an anchor that it has had before. */
  forget(): void {
    this.#hash = '';
  }

  follow(): void {
    const { page, settings, loader } = this.#services;
    if (page.table && page.table !== this.#table) settings.leadTo({ mode: 'network' });
    this.#table = page.table;

    // Which game an anchor is for depends on what each offers and on the others, which may yet come.
    const hash = [location.hash, settings.offered, document.readyState].join();
    if (hash === this.#hash) return;
    this.#hash = hash;
    if (!/^#set[\d-]/i.test(hash)) return;
    this.#reading = true;
    const reading = loader.load(
      () => import('./anchor.js').finally(() => (this.#reading = false)),
      ({ followAnchor }) => followAnchor(this.#services),
    );
    loader.waitFor(reading);
  }
}
