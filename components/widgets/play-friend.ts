import { optionsText } from '../locales/en/options.js';
import type { Context } from '../services/context.js';
import type { Action } from './buttons.js';

/** The short ways to a table, wherever the game has a server: Play a friend, and Join with a code. */
export function friendActions({ page, words, settings, requests }: Context): Action[] {
  const t = words.of('options', optionsText);
  const action = (label: string, way: 'friend' | 'code'): Action => ({
    label,
    press() {
      settings.choose({ mode: 'network' });
      requests.send('way', () => way);
    },
  });
  return page.server && settings.offered.includes('network')
    ? [action(t.playFriend, 'friend'), action(t.joinWithCode, 'code')]
    : [];
}
