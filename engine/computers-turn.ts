// A computer in a game of turns, where being quick counts for nothing. Its level says how often it is right.
import { computerMove, type ComputerMove, type ComputerView } from './computer.js';
import { shuffle, type Random } from './random.js';
import type { Cards } from './variant.js';

/** Long enough to take in what the player before it did. */
const TURN_MS = 2500;
/** It takes what it would have noticed within this time in a Race. */
const PATIENCE_MS = 10_000;
/** How many hidden cards it keeps in mind, for each of its levels. */
const RECALL = 4;

/** Turns up cards that it does not know, until it remembers where the rest of a claim lies. */
function fromMemory({ variant, layout }: ComputerView, known: Cards, random: Random): Cards {
  const unknown = shuffle(
    (layout as Cards).filter((card) => !known.includes(card)),
    random,
  );
  const turned: number[] = [];
  for (const card of [...unknown, ...known].slice(0, variant.claimSize)) {
    const claims = variant.findAll([...new Set([...known, ...turned])]);
    const claim = claims.find((each) => turned.every((one) => each.includes(one)));
    if (claim) return claim;
    turned.push(card);
  }
  return turned;
}

function bySight(view: ComputerView, level: number, random: Random): Cards {
  const { variant, layout, previous } = view;
  const move = computerMove(view, level, random);
  if (move.type === 'claim' && move.afterMs <= PATIENCE_MS) return move.cards as Cards;
  const shared = previous?.slice(0, variant.links) ?? [];
  return [...shared, ...shuffle(layout as Cards, random)].slice(0, variant.claimSize);
}

/** Where faces are hidden it goes only by those in `glimpsed`, which every player has seen. */
export function computersTurn(view: ComputerView, glimpsed: Cards, level: number, random: Random): ComputerMove {
  const known = glimpsed.slice(-Math.max(1, Math.round(RECALL * level)));
  const cards = view.variant.hidesFaces ? fromMemory(view, known, random) : bySight(view, level, random);
  return { type: 'claim', afterMs: TURN_MS, cards };
}
