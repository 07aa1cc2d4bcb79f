import type { SetGame } from './game.js';

/** Installs the service worker, and picks up new versions of the page. */
export async function workOffline(game: SetGame): Promise<void> {
  // The build fills this in, so the development server's page has none.
  const { version } = document.documentElement.dataset;
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!version || !workers) return;

  let newest = version;
  // It moves to a new version only where nobody can tell.
  const reload = (): void => {
    if (newest !== version && document.hidden && game.reloadable) location.reload();
  };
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
