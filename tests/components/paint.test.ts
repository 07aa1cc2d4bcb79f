// What a press does before the next paint, and what it leaves until after.
import { expect } from 'chai';
import { mapAdapter } from '../support/storage.js';
import { mount, until } from './support.js';

const pressDown = (player, label) =>
  player.control(label).dispatchEvent(
    new PointerEvent('pointerdown', {
      bubbles: true,
      composed: true,
      pointerType: 'mouse',
      clientX: 50 * player.labels.indexOf(label),
    }),
  );

it('a selection changes its card and the tab stop, and draws nothing else', async () => {
  const player = await mount();
  await player.press(player.labels[0], player.labels[0]);
  const observer = new MutationObserver(() => {});
  observer.observe(player.game.shadowRoot, { subtree: true, attributes: true, childList: true, characterData: true });
  pressDown(player, player.labels[5]);
  expect(new Set(observer.takeRecords().map(({ target }) => player.cards.indexOf(target)))).to.eql(new Set([0, 5]));
  expect([player.selected, player.game.isUpdatePending]).to.eql([[player.labels[5]], false]);
});

it('a set brings new cards at once, and the message, the event and the save after the paint', async () => {
  const storage = mapAdapter();
  const player = await mount({ id: 'k' }, { storage });
  const [set] = player.claims;
  const saved = () => JSON.parse(storage.map.get('game:k:relaxed')).data.game.deck.length;
  const look = () => [
    player.labels.includes(set[0]),
    player.message.startsWith('Set!'),
    player.events.claim.length,
    saved(),
  ];
  for (const label of set) pressDown(player, label);
  await new Promise(requestAnimationFrame);
  expect(look()).to.eql([false, false, 0, 65]);
  await until(() => player.events.claim.length > 0);
  expect(look()).to.eql([false, true, 1, 62]);
});

it('a move is saved when the page goes before any paint', async () => {
  const storage = mapAdapter();
  const player = await mount({ id: 'k' }, { storage });
  for (const label of player.claims[0]) pressDown(player, label);
  dispatchEvent(new Event('pagehide'));
  expect(JSON.parse(storage.map.get('game:k:relaxed')).data.game.deck).to.have.length(62);
});
