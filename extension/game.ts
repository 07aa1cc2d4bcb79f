import { html, render } from 'lit';
import type { SetGame } from '../components/index.js';
import { createGame, message, namePage } from './page.js';

/** Firefox loads a popup out of sight and then moves it into its panel, which can drop a focus that was set before. */
function keepFocus(game: SetGame): void {
  const focus = (): void => {
    // Before any key is pressed, a ring round the first card would look like a selection.
    if (document.activeElement === document.body) game.focus({ focusVisible: false });
  };
  focus();
  for (const type of ['focus', 'resize', 'pageshow']) addEventListener(type, focus);
}

/** Fills the page with the game, ready for the keyboard. */
export function showGame(): SetGame {
  namePage(message('name'));
  document.querySelector('h1')!.textContent = message('name');
  const game = createGame();
  render(
    html`<b slot="brand" aria-hidden="true"><img src="/icon/48.png" width="24" height="24" alt="" />Set</b>`,
    game,
    {
      renderBefore: game.appendChild(new Comment()),
    },
  );
  document.querySelector('main')!.append(game);
  void game.updateComplete.then(() => keepFocus(game));
  return game;
}
