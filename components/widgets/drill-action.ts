import type { WeakSpot } from '../../engine/weak-spot.js';
import type { Context } from '../services/context.js';
import type { Action } from './buttons.js';

/** The way to a round of Practice on what the player finds hard, wherever the page offers that. */
export function drillAction(context: Context, label: string, spot: Partial<WeakSpot>): Action | undefined {
  const { settings, dialogs, requests, focus } = context;
  const press = (): void => {
    dialogs.close();
    dialogs.setHome();
    focus.moveAfterRender();
    requests.send('drill', () => spot);
    settings.choose({ mode: 'practice' });
  };
  return settings.offered.includes('practice') ? { label, press } : undefined;
}
