import { expect, onTestFinished } from 'vitest';
import { Bot } from './bot.js';

export const setsOfComputer = ({ game }) => game.players.find(({ computer }) => computer).sets;

/** Ann, in a Race to ten sets of Junior against the quickest computer. */
export async function raceComputer(urls) {
  const ann = await Bot.join('Ann', urls);
  onTestFinished(() => ann.stop());
  await ann.do('create', { name: 'Kitchen', variant: 'junior', goal: '10-sets' });
  await ann.do('add-computer', { level: 5 });
  await ann.do('wait');
  await ann.do('start');
  await ann.until(() => ann.game.phase === 'playing');
  return ann;
}

/** Wins the game, and checks that each set that the computer is credited with came with an update of its own. */
export async function expectOneMoveEach(ann) {
  await ann.playToEnd();
  const { results } = await ann.do('results');
  const views = ann.messages.filter(({ table }) => table?.game?.phase === 'playing');
  for (const [at, { seq, table }] of views.slice(1).entries()) {
    expect(setsOfComputer(table) - setsOfComputer(views[at].table)).toBeLessThanOrEqual(seq - views[at].seq);
  }
  expect(results).toMatchObject([
    { goal: '10-sets', abandoned: false, players: [{ sets: 10 }, { sets: setsOfComputer(ann) }] },
  ]);
  expect([ann.audit(results), ann.faults]).toEqual([1, []]);
}
