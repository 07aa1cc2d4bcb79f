import type { Kind } from '../../../engine/kinds.js';
import type { Shell } from '../../shell/shell.js';

const requested = new WeakMap<Shell, Kind>();

/** Switches to Verify, with a round that is heavy on one kind of triple. */
export function requestDrill(shell: Shell, kind: Kind): void {
  requested.set(shell, kind);
  shell.choose({ mode: 'verify' });
  shell.update();
}

/** The drill that is waiting for Verify, once. */
export function takeDrill(shell: Shell): Kind | undefined {
  const kind = requested.get(shell);
  requested.delete(shell);
  return kind;
}
