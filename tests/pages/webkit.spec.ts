import { setsAmong } from '../support/labels.js';
import { expect, test } from './support/play-page.js';
import { withWebKit } from './support/webkit.js';

function readLabels() {
  const root = document.querySelector('set-game').shadowRoot;
  return [...root.querySelectorAll('[part=table] [part=card]:not([inert])')].map((card) =>
    card.getAttribute('aria-label'),
  );
}

const readState = () => document.querySelector('set-game').state;

test(
  'WebKit plays a whole game of Standard on the play page, with a reload in the middle',
  { tag: '@all' },
  async ({ serve }, info) => {
    test.setTimeout(300_000);
    const url = `${(await serve()).home}?mode=standard&seed=hello`;
    await withWebKit(info.outputPath('home'), async ({ goto, press, evaluate }) => {
      const status = async () => (await evaluate(readState)).status;
      const look = async () => [await evaluate(readLabels), await status()];
      const move = async () => {
        const before = await evaluate(readLabels);
        const [set] = setsAmong(before);
        const { deckCount } = await evaluate(readState);
        for (const name of set ?? [deckCount > 0 ? 'Add cards' : 'Finish']) await press(name);
        await expect.poll(look, { intervals: [20] }).not.toEqual([before, 'playing']);
      };

      await goto(url);
      await press('Menu');
      await press('How to play');
      await press('Close');
      await press('Start');
      await expect.poll(status).toBe('playing');
      await move();
      const cards = await evaluate(readLabels);

      await goto(url);
      await evaluate(() => addEventListener('set-game-end', ({ detail }) => (window.result = detail)));
      await press('Resume');
      await expect.poll(() => evaluate(readLabels)).toEqual(cards);
      while ((await status()) === 'playing') await move();
      const result = await evaluate(() => window.result);
      expect(result).toMatchObject({ mode: 'standard', wrongClaims: 0, wrongAdds: 0 });
      expect(result.sets).toBeGreaterThan(20);
    });
  },
);
