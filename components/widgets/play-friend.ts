import { nothing, type TemplateResult } from 'lit';
import type { Context } from '../services/context.js';
import { button } from './buttons.js';

export function playFriend({ settings, requests }: Context): void {
  settings.choose({ mode: 'network' });
  requests.send('friend', () => true);
}

/** For the first screen of a mode, wherever the game has a server. */
export function friendButton(context: Context): TemplateResult | typeof nothing {
  const hasServer = context.page.server && context.settings.offered.includes('network');
  return hasServer ? button(context.words.t.playFriend, () => playFriend(context)) : nothing;
}
