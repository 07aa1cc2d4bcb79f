import type { TimedModeName } from '../../engine/catalogue.js';
import type { Seat } from '../../engine/pace.js';
import type { Result } from '../../engine/results.js';
import { standardText } from '../locales/en/standard.js';
import { noteDeal } from '../storage/seen-deals.js';
import type { Action } from '../widgets/buttons.js';
import { plotStyles } from '../widgets/dot-plot.js';
import type { ResultScreen } from '../widgets/result-panel.js';
import { resultStyles } from '../widgets/result-styles.js';
import { Coach } from './coach.js';
import type { Host } from './description.js';
import { Recorder, type RecordRules } from './recorder.js';
import type { TimedDescription } from './timed-description.js';
import type { TimedGame } from './timed-game.js';

/** What becomes of a timed game: its records, the player's pace, and what its result says of both. */
export class Scorekeeper<Game extends TimedGame, Mode extends TimedModeName> {
  readonly styles = [...resultStyles, plotStyles];
  readonly recorder?: Recorder<Game, Mode>;
  readonly #host: Host<Game>;
  readonly #mode: TimedDescription<Game, Mode>;
  readonly #coach: Coach;

  /** It takes up the `earlier` games, which were on show while its code loaded, even if the mode has ended since. */
  constructor(
    host: Host<Game>,
    mode: TimedDescription<Game, Mode>,
    records: RecordRules<Game, Mode> | undefined,
    earlier: Iterable<Game>,
  ) {
    const { context, saved } = host;
    this.#host = host;
    this.#mode = mode;
    this.#coach = new Coach(context);
    this.recorder = records && new Recorder(context, saved, records, (game) => this.#learnFrom(game));
    for (const game of earlier) if (game.id !== host.game.id) this.#keep(game);
    this.arrived();
  }

  arrived(): void {
    if (this.recorder) this.recorder.arrived();
    else this.#keep(this.#host.game);
  }

  moved(): void {
    if (this.recorder) this.recorder.moved();
    else this.#keep(this.#host.game);
  }

  complete(result: ResultScreen): ResultScreen {
    const { context, variantUI } = this.#host;
    const finds = this.#mode.finds?.(this.#host.game) ?? [];
    const { takerName } = this.#mode;
    const results = (): readonly Result[] => this.recorder?.history.results ?? [];
    const review = (): unknown =>
      context.loader.load(
        () => import('../dialogs/review.js'),
        ({ openReview }) => openReview(context, { variantUI, finds, takerName, results }),
      );
    const reviews: Action[] =
      finds.length > 0 ? [{ label: context.words.of('standard', standardText).review, press: review }] : [];
    return {
      ...result,
      details: [
        result.details,
        this.recorder?.verdict() ?? (this.#seatIn(this.#host.game) && this.#coach.verdict(this.#host.game.id)),
      ],
      picture: result.picture ?? this.recorder?.plot(),
      others: [...reviews, ...(result.others ?? [])],
    };
  }

  #keep(game: Game): void {
    if (this.recorder) this.recorder.keep(game);
    else if (game.phase === 'ended') void this.#learnFrom(game);
  }

  #seatIn(game: Game): Seat | undefined {
    return this.#host.variantUI.name === 'classic' ? this.#mode.seat?.(game) : undefined;
  }

  async #learnFrom(game: Game): Promise<void> {
    const { id, endedOn, seenBefore, wasFaceUp } = game;
    const seat = this.#seatIn(game);
    if (!seat || endedOn === undefined) return;
    const finds = this.#mode.finds!(game);
    // Where the mode keeps no records, the first table stands for the deal.
    const isKnown = this.recorder
      ? !!seenBefore
      : await noteDeal(this.#host.context.store, `table ${finds[0]?.layout.join()}`, id);
    await this.#coach.takeIn({ ...seat, id, endedOn, finds, isKnown: isKnown || !!wasFaceUp });
  }
}
