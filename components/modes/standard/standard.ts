import { html, nothing } from 'lit';
import { FACE_DOWN } from '../../../engine/cards.js';
import { decodeChallenge, encodeChallenge, type Challenge } from '../../../engine/challenge.js';
import type { ResultOf } from '../../../engine/results.js';
import { sightingsOf } from '../../../engine/review.js';
import { PENALTY, reduceStandard, scoreOf, SET_POINTS, viewStandard } from '../../../engine/standard.js';
import type { StandardMove, StandardOutcome, Tally } from '../../../engine/standard.js';
import { cardNames } from '../../cards/words.js';
import { standardText } from '../../locales/en/standard.js';
import { pointsText } from '../../screens/format.js';
import { button } from '../../shell/buttons.js';
import { showHint } from '../hint.js';
import type { Screen, Snapshot } from '../mode.js';
import { TimedMode } from '../timed.js';
import { showNotSet, showSet, spokenDeal } from '../verdicts.js';
import { isStandardGame, lastCardOf, newStandardGame, type StandardGame } from './game.js';
import { resultPanel } from './result.js';

export default class StandardMode extends TimedMode<StandardGame> {
  #toldNoSet?: readonly number[];

  get #t(): typeof standardText {
    return this.shell.text('standard', standardText);
  }

  get #tally(): Tally {
    return this.game.state.tallies[0]!;
  }

  get #score(): number {
    return scoreOf(this.#tally, this.clock.elapsedMs);
  }

  override configure(): void {
    super.configure();
    this.#followChallenge();
  }

  override keydown(event: KeyboardEvent): boolean {
    // On Czech and Slovak keyboards the first card's key types a plus.
    const isPlus = event.key === '+' && (event.code !== 'Digit1' || event.shiftKey);
    if (!isPlus || this.status !== 'playing') return super.keydown(event);
    if (!event.repeat) this.#move({ type: 'add' });
    return true;
  }

  snapshot(): Snapshot {
    const { layout, deckCount } = viewStandard(this.game.state);
    const { elapsedMs } = this.clock;
    const score = scoreOf(this.#tally, elapsedMs);
    return { status: this.status, cards: this.covered ? [] : layout, deckCount, score, elapsedMs };
  }

  render(): Screen {
    const { shell, game, covered } = this;
    const t = this.#t;
    const { layout, deckCount, marked, ended } = viewStandard(game.state);
    const idle = this.status !== 'playing';
    const board = shell.board.render({
      layout,
      covered,
      marked,
      claim: ended ? undefined : (cards) => this.#move({ type: 'claim', cards }),
    });
    const cover = this.cover(
      game.toBeat === undefined ? shell.t.modes.standard : t.challenge,
      html`<p>${game.toBeat === undefined ? t.intro : t.toBeat(pointsText(game.toBeat))}</p>`,
      html`<div class="buttons">${button(t.enterChallenge, () => this.#enterChallenge())}</div>`,
    );
    const actions = {
      newGame: () => this.newGame(),
      review: () => this.#review(),
      challenge: () => this.#sendChallenge(),
    };
    return {
      stats: html`<span>${t.score} <b>${pointsText(this.#score)}</b></span
        >${this.clockStat()}<span>${shell.t.deck(deckCount)}</span>`,
      actions: ended
        ? nothing
        : [
            button(deckCount > 0 ? t.addCards : t.finish, () => this.#move({ type: 'add' }), idle),
            button(shell.t.hint, () => this.#move({ type: 'hint', selected: shell.board.selected }), idle),
            this.pauseButton(),
            button(shell.t.newGame, () => this.newGame()),
          ],
      tools: this.recordsButton(),
      stage: html`${board}${ended ? resultPanel(shell, game, this.newBest, actions) : cover}`,
    };
  }

  protected isGame(data: unknown): data is StandardGame {
    return isStandardGame(data);
  }

  protected deal(seed: string): StandardGame {
    return newStandardGame(seed, this.shell.preferences.lastCard);
  }

  protected setup(): string {
    return this.shell.preferences.lastCard;
  }

  protected fits(game: StandardGame): boolean {
    return game.phase !== 'ready' || game.toBeat !== undefined || lastCardOf(game) === this.setup();
  }

  /** A challenge that has not begun would be lost too. */
  protected override inProgress(): boolean {
    return super.inProgress() || (this.game.phase === 'ready' && this.game.toBeat !== undefined);
  }

  protected uncovered(): void {
    this.shell.notices.say('', 'plain', cardNames(this.shell, viewStandard(this.game.state).layout));
  }

  protected result(at: number): ResultOf<'standard'> {
    const { id, elapsedMs, picks } = this.game;
    const tally = this.#tally;
    return {
      mode: 'standard',
      id,
      at,
      elapsedMs,
      ranked: tally.hints === 0,
      score: this.#score,
      ...tally,
      sightings: sightingsOf(picks),
    };
  }

  #move(move: StandardMove): void {
    const before = this.game.state;
    const { state, outcome } = reduceStandard(before, move);
    if (outcome.type === 'no-set') {
      // Hearing it again about the same cards is free.
      if (this.#toldNoSet === before.layout) return this.shell.notices.say(this.#noSetText());
      this.#toldNoSet = before.layout;
    }
    const picks = [...this.game.picks];
    if (outcome.type === 'set') {
      const hinted = outcome.cards.some((card) => before.marked.includes(card));
      picks.push({ layout: before.layout, cards: outcome.cards, atMs: this.clock.elapsedMs, hinted });
    }
    this.#tell(outcome);
    if (!state.ended) return this.commit({ ...this.game, state, picks });
    this.finish({ ...this.game, state, picks });
    this.shell.notices.say('', 'plain', `${this.#t.over} ${this.#t.score} ${pointsText(this.#score)}`);
    this.shell.emit('set-game-end', { score: this.#score, ...this.#tally, elapsedMs: this.game.elapsedMs });
  }

  #tell(outcome: StandardOutcome): void {
    const { shell } = this;
    const t = this.#t;
    const cost = `(${pointsText(-PENALTY)})`;
    switch (outcome.type) {
      case 'set':
        return showSet(shell, outcome.cards, outcome.dealt, `${shell.t.set} (+${SET_POINTS})`);
      case 'not-set':
        shell.board.clear();
        return showNotSet(
          shell,
          outcome.cards,
          `${shell.t.notSet} ${cost}${outcome.cards.includes(FACE_DOWN) ? ` ${t.noReason}` : ''}`,
        );
      case 'added':
        return shell.notices.say(t.added, 'good', spokenDeal(shell, outcome.dealt));
      case 'wrong-add':
        shell.effects.play('wrong');
        return shell.notices.say(`${t.stillASet} ${cost}`, 'bad');
      case 'hint':
        return showHint(shell, outcome.marked, cost);
      case 'no-set':
        return shell.notices.say(`${this.#noSetText()} ${cost}`);
      case 'no-more-hints':
        return showHint(shell, undefined);
    }
  }

  #noSetText(): string {
    const t = this.#t;
    return t.noSet(this.game.state.deck.length > 0 ? t.addCards : t.finish);
  }

  #followChallenge(): void {
    const { shell } = this;
    if (!shell.challenge) return;
    const challenge = decodeChallenge(shell.challenge);
    shell.challenge = undefined;
    // Taking it off the address keeps a reload from acting on it again.
    history.replaceState(history.state, '', location.href.split('#')[0]);
    if (typeof challenge === 'string') shell.notices.report(() => this.#t.challengeFaults[challenge]);
    // Opening the link again in mid-game carries on with that game.
    else if (!this.inProgress() || challenge.seed !== this.game.seed) this.#accept(challenge);
  }

  #accept({ seed, lastCard, score }: Challenge): void {
    if (!this.stopped) this.replace(newStandardGame(seed, lastCard, score), this.inProgress());
  }

  #enterChallenge(): Promise<void> {
    return this.shell.lazy(
      () => import('./challenge.js'),
      ({ openEntry }) => openEntry(this.shell, (challenge) => this.#accept(challenge)),
    );
  }

  #sendChallenge(): Promise<void> {
    const score = this.#score;
    const code = encodeChallenge({ seed: this.game.seed, lastCard: lastCardOf(this.game), score });
    return this.shell.lazy(
      () => import('./challenge.js'),
      ({ openShare }) => openShare(this.shell, code, score),
    );
  }

  #review(): Promise<void> {
    const { picks } = this.game;
    return this.shell.lazy(
      () => import('./review.js'),
      ({ open }) => open(this.shell, picks),
    );
  }
}
