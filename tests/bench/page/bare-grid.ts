import { INKS, symbolsPath } from '../../../components/cards/art.js';
import { cardOf, seededRandom, shuffledDeck } from '../../../engine/index.js';

const faces = shuffledDeck(seededRandom('bench')).map((card) => {
  const { color, fill } = cardOf(card);
  const path = symbolsPath(card, { symbols: 'wave', palette: 'rgb', colors: null });
  return [path, INKS.rgb.light[color], ['none', `url(#stripes${color})`, 'currentColor'][fill]];
});

const stripes = INKS.rgb.light.map(
  (ink, at) =>
    `<pattern id="stripes${at}" width="150" height="6.5" patternUnits="userSpaceOnUse"><path stroke="${ink}" stroke-width="1.8" d="M0 3H150"/></pattern>`,
);

/** The least that a page can do: sixteen cards of the game's size, a ring on a press, and three new faces on the third. */
export const BARE_GRID = `<style>
  #grid { display: grid; grid-template: repeat(4, 104px) / repeat(4, 171px); gap: 10px; place-content: center; height: 560px }
  button { padding: 0; border: 0; border-radius: 10px; background: #fff; box-shadow: 0 0 0 1px #ccc, 0 1px 4px #0002 }
  .on { box-shadow: 0 0 0 2px blue, inset 0 0 0 2px blue }
  button svg { display: block; width: 171px; height: 104px; stroke: currentColor; stroke-width: 3.6 }
</style>
<svg width="0" height="0">${stripes.join('')}</svg>
<div id="grid">${'<button><svg viewBox="0 0 150 100"><path/></svg></button>'.repeat(16)}</div>
<script>
  const faces = ${JSON.stringify(faces)};
  let dealt = 0;
  function deal(button) {
    const [d, color, fill] = faces[dealt++ % faces.length];
    for (const [name, value] of Object.entries({ d, color, fill })) button.querySelector('path').setAttribute(name, value);
    button.className = '';
  }
  document.querySelectorAll('button').forEach(deal);
  grid.onpointerdown = ({ target }) => {
    target.closest('button').classList.toggle('on');
    const selected = document.querySelectorAll('.on');
    if (selected.length === 3) selected.forEach(deal);
  };
</script>`;
