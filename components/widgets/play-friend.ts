import { nothing, type TemplateResult } from 'lit';
import type { Page } from '../services/page.js';
import type { Requests } from '../services/requests.js';
import type { Settings } from '../services/settings.js';
import type { Words } from '../services/words.js';
import { button } from './buttons.js';

export interface FriendNeeds {
  readonly words: Words;
  readonly page: Page;
  readonly settings: Settings;
  readonly requests: Requests;
}

export function playFriend({ settings, requests }: Pick<FriendNeeds, 'settings' | 'requests'>): void {
  settings.choose({ mode: 'network' });
  requests.send('friend', () => true);
}

/** For the first screen of a mode, wherever the game has a server. */
export function friendButton(needs: FriendNeeds): TemplateResult | typeof nothing {
  const hasServer = needs.page.server && needs.settings.offered.includes('network');
  return hasServer ? button(needs.words.t.playFriend, () => playFriend(needs)) : nothing;
}
