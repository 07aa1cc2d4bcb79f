import type { SetGame } from './game.js';
import { keepAddress } from './address.js';
import { workOffline } from './offline.js';

/** Gives the browser's own bars the table's color, also when the player's theme is not the system's. */
function matchTheme(game: SetGame): void {
  const [light, dark] = document.querySelectorAll<HTMLMetaElement>('meta[name=theme-color]');
  const match = (): void => {
    const { theme } = game.state.preferences;
    document.documentElement.style.colorScheme = theme === 'auto' ? '' : theme;
    document.documentElement.className = theme;
    light!.media = { auto: '(prefers-color-scheme: light)', light: 'all', dark: 'not all' }[theme];
    dark!.media = 'all';
  };
  game.addEventListener('set-game-update', match);
  match();
}

/** All that the play page does once the game can be played. */
export function start(game: SetGame): void {
  keepAddress(game);
  matchTheme(game);
  // Without a worker (plain http, a private window) the page still plays while it is online.
  workOffline(game).catch(() => undefined);
}
