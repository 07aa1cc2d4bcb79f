import { optionsText } from '../locales/en/options.js';
import type { Context } from '../services/context.js';
import type { Action } from './buttons.js';

/** The short way to a table of one's own, wherever the game has a server. */
export function friendAction({ page, words, settings, requests }: Context): Action | undefined {
  const press = (): void => {
    settings.choose({ mode: 'network' });
    requests.send('friend', () => true);
  };
  return page.server && settings.offered.includes('network')
    ? { label: words.of('options', optionsText).playFriend, press }
    : undefined;
}
