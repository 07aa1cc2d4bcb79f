// What Home and Progress share: each fills the box in place of the game.
import { css } from 'lit';
import type { Context } from '../services/context.js';
import type { Overlay } from '../services/dialogs.js';
import { stepAmongButtons } from '../widgets/arrows.js';

export const pageStyles = css`
  .box-page ~ :is(.bar, .stage, .foot) {
    visibility: hidden;
  }
  .box-page {
    --button: none;
    position: absolute;
    z-index: 4;
    inset: 0;
    display: grid;
    width: auto;
    height: auto;
    margin: 0;
    padding: max(var(--space-1), 50cqh - 330px) max(var(--space-2), 50cqw - 470px) max(var(--space-2), 50cqh - 330px);
    overflow: auto;
    border: 0;
    outline: 0;
    background: none;
    color: var(--text);
  }
  .pace-figure b {
    font-size: var(--text-title);
    line-height: 1.15;
  }
`;

/** Shows `next` in its place, or else the game. */
export function closePage({ dialogs, focus }: Context, next?: Overlay): void {
  focus.moveAfterRender();
  dialogs.setHome(next);
}

export const pageKeys =
  (close: () => unknown) =>
  (event: KeyboardEvent): void => {
    // A box that scrolls has its own use for the arrows.
    if (!(event.target as Element).matches('.scrolls')) stepAmongButtons(event);
    if (event.key !== 'Escape') return;
    // Left to the browser, Escape would also close a toolbar popup.
    event.preventDefault();
    close();
  };
