import { html } from 'lit';
import { seededRandom } from '../../../engine/random.js';
import {
  isRelaxedState,
  relaxedRules,
  type Grid,
  type RelaxedState,
  type RelaxedView,
} from '../../../engine/relaxed.js';
import { nameFor } from '../../../engine/catalogue.js';
import { hosted } from '../../host/host.js';

const gridOf = ({ rows, columns }: Grid): string => `${rows} ${columns}`;

/** A pastime: no clock and no score. */
export default hosted<RelaxedState>((host) => {
  const { words, settings, messages, page, store } = host.context;
  const { name, variant } = host.variantUI;
  const rules = relaxedRules(variant);
  const view = (): RelaxedView => rules.view(host.game);
  /** Standard deals the same cards for a seed, and they can now set no record there. */
  const noteSeen = (seed: string): Promise<unknown> =>
    import('../../storage/seen-deals.js').then(
      ({ noteDeal, deckDeal }) => noteDeal(store, deckDeal(name, seed), 'relaxed'),
      () => undefined,
    );
  return {
    name: nameFor('relaxed', name),
    isGame: (data) => isRelaxedState(variant, data),
    deal: (seed) => rules.deal(seededRandom(seed), settings.preferences),
    stageOf(game) {
      const { won, sets } = rules.view(game);
      return won ? 'ended' : sets > 0 ? 'in-play' : 'dealt';
    },
    // Even a deal without a move has been looked at, and may be missed.
    isWorthUndo: (game) => !rules.view(game).won,
    setup: () => gridOf(settings.preferences),
    // Earlier releases began every variant with four by four, and such a game is played to its end.
    fits: (game) =>
      (['rows', 'columns'] as const).every((side) =>
        [
          settings.preferences[side],
          settings.choiceOf(side, settings.preferences) ?? page.preferences[side] ?? 4,
        ].includes(game[side]),
      ),
    preferencesOf: ({ rows, columns }) => ({ rows, columns }),
    hint: 'free',
    nextDealMs: 3000,

    scene() {
      const { layout, previous, deck, rows, columns } = host.game;
      return { layout, previous, deckCount: deck.length, grid: () => [{ rows, columns }], keepsWrong: true };
    },
    claim(cards) {
      const { previous } = host.game;
      const { state, outcome } = rules.reduce(host.game, { type: 'claim', cards });
      if (outcome.type === 'not-set') host.verdicts.notSet({ cards, previous });
      if (outcome.type !== 'set') return;
      host.verdicts.set({ ...outcome, previous });
      host.move(state);
      const { sets, won, deckCount } = view();
      if (page.seed && sets === 1) void noteSeen(page.seed);
      if (won)
        messages.say(
          () => words.t.won,
          'good',
          () => words.t.noSetLeft(deckCount),
        );
    },
    figures: () => html`<span>${words.t.deck(view().deckCount)}</span>`,
    result: () => ({
      form: 'over',
      title: words.t.won,
      figure: words.t.sets(view().sets),
      details: html`<p>${words.t.noSetLeft(view().deckCount)}</p>`,
    }),
    outcome: () => ({ sets: view().sets }),
  };
});
