import { LitElement } from 'lit';
import 'set-game';
import { idOf, isSet } from 'set-game/engine';

const game = document.createElement('set-game');
const output = document.createElement('output');
game.rows = 3;
game.lastCard = 'face-down';
game.addEventListener('set-game-claim', ({ detail }) => {
  const [a, b, c] = detail.cards.map((card) => (card === 'face-down' ? NaN : idOf(card)));
  output.value = `${detail.valid} ${isSet([a, b, c])}`;
});
output.dataset.sharesLit = String(game instanceof LitElement);
document.getElementById('app')!.append(game, output);
