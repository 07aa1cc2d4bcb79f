import type { SetGame } from './game.js';

/** An open dialog, a half-made claim or a banner would not come back after a reload. */
const UNSAVED = '[part~=dialog], [part~=problem], [part~=card][aria-pressed=true]:not([inert])';

/** Moves to a new version where nobody can tell: while the page is hidden, and only if all that it shows is saved. */
function reloadUnnoticed(game: SetGame, isStale: () => boolean): () => void {
  // Trouble may be storage that is full, and then this page holds the only copy of the game.
  let troubled = !!game.shadowRoot!.querySelector('[part~=problem]');
  game.addEventListener('set-game-error', () => (troubled = true));
  return () => {
    const { mode, status } = game.state;
    const busy = troubled || mode === 'network' || status === 'ended' || game.shadowRoot!.querySelector(UNSAVED);
    if (isStale() && document.hidden && !busy) location.reload();
  };
}

/** Installs the service worker, and picks up new versions of the page. */
export async function workOffline(game: SetGame): Promise<void> {
  // The build fills this in, so the development server's page has none.
  const { version } = document.documentElement.dataset;
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!version || !workers) return;

  let newest = version;
  const reload = reloadUnnoticed(game, () => newest !== version);
  const compare = (): void => workers.controller?.postMessage(version);
  workers.addEventListener('controllerchange', compare);
  workers.onmessage = ({ data }: MessageEvent<string>) => {
    newest = data;
    reload();
  };

  // This comes first: registering waits for an update to install, and a message just then can stall the handover.
  compare();
  const registration = await workers.register('worker.js');
  // Browsers look for updates only some time after a navigation, and an installed app can go for weeks without one.
  const look = (): void => void registration.update().catch(() => undefined);
  if (workers.controller) look();
  addEventListener('online', look);
  document.addEventListener('visibilitychange', () => (document.hidden ? reload() : look()));
}
