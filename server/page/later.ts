import type { SetGame } from './game.js';
import { keepAddress } from './address.js';
import { workOffline } from './offline.js';

/** Gives the browser's own bars the table's color, also when the player's theme is not the system's, and the page the game's language. */
function matchGame(game: SetGame): void {
  const [light, dark] = document.querySelectorAll<HTMLMetaElement>('meta[name=theme-color]');
  const match = (): void => {
    const { theme, lang } = game.state.preferences;
    // The game watches this attribute, and would answer even the same value with another update.
    if (document.documentElement.lang !== lang) document.documentElement.lang = lang;
    document.documentElement.style.colorScheme = theme === 'auto' ? '' : theme;
    document.documentElement.className = theme;
    light!.media = { auto: '(prefers-color-scheme: light)', light: 'all', dark: 'not all' }[theme];
    dark!.media = 'all';
  };
  game.addEventListener('set-game-update', match);
  match();
}

/** Safari erases a site's storage after a week without a visit. Firefox asks the player, so this waits for a calm moment. */
function keepStorage(game: SetGame): void {
  let asked = false;
  const ask = (): void => {
    if (!asked) (navigator.storage as StorageManager | undefined)?.persist?.().catch(() => undefined);
    asked = true;
  };
  game.addEventListener('set-game-end', ask);
  game.addEventListener('set-game-claim', ({ detail }) => detail.valid && detail.mode === 'relaxed' && ask());
}

/** The link to the builder speaks the game's language, and opens the builder in it. */
function nameBuilder(game: SetGame): void {
  const link = game.querySelector('a')!;
  const name = async (): Promise<void> => {
    const { lang } = game.state.preferences;
    if (lang === link.lang) return;
    Object.assign(link, { lang, search: `lang=${lang}` });
    const { BUILDER_WORDS } = await import('../../components/locales/builder/index.js');
    link.textContent = BUILDER_WORDS[game.state.preferences.lang].builder.embed;
  };
  // If its words do not load, the link keeps the name that it has.
  const follow = (): unknown => name().catch(() => undefined);
  game.addEventListener('set-game-update', follow);
  follow();
}

/** All that the play page does once the game can be played. */
export function start(game: SetGame, isFramed: boolean): void {
  matchGame(game);
  if (isFramed) return;
  keepAddress(game);
  keepStorage(game);
  nameBuilder(game);
  // Without a worker (plain http, a private window) the page still plays while it is online.
  workOffline(game).catch(() => undefined);
}
