import { keyLabels, type KeyLabels } from '../../board/key-labels.js';
import { cardBindings, isKey, letterOf, type Binding, type KeyedTable } from '../../board/keys.js';
import type { Context } from '../../services/context.js';
import { BUZZER_KEYS } from '../../widgets/buzzer-keys.js';

/** For each buzzer, the key that no card has, which goes to the card in that buzzer's place. */
const SPARE_KEYS = ['Semicolon', 'Slash', 'BracketLeft', 'BracketRight'];

/** A buzzer's key is its own for the whole game, whoever has buzzed. */
export class BuzzerKeys {
  readonly #context: Context;
  /** Where each buzzer's letter lies on this keyboard, as far as it has been pressed. */
  readonly #codes = BUZZER_KEYS.map((letter) => `Key${letter}`);
  #labels?: KeyLabels;

  constructor(context: Context) {
    this.#context = context;
    void keyLabels()
      .then((labels) => (this.#labels = labels))
      .then(context.display.redraw);
  }

  get caps(): string[] {
    return BUZZER_KEYS.map((letter, player) => {
      const own = this.#ownKey(player);
      return own === undefined ? letter : (this.#labels?.nameOf(own) ?? '');
    });
  }

  /** For the board. */
  taken(people: number): Record<string, string> {
    return Object.fromEntries(this.#usual(people).map((player) => [BUZZER_KEYS[player]!, SPARE_KEYS[player]!]));
  }

  bindings(event: KeyboardEvent, people: number, buzz: (player: number) => void, table?: KeyedTable): Binding[] {
    const letters = BUZZER_KEYS.slice(0, people);
    const pressed = letters.indexOf(letterOf(event));
    if (pressed >= 0) this.#codes[pressed] = event.code;
    const displaced = this.#usual(people).find((player) => SPARE_KEYS[player] === event.code);
    return [
      ...letters.map((letter, player): Binding => [`buzzer${player + 1}`, isKey(event, letter), () => buzz(player)]),
      ...(table && displaced !== undefined ? cardBindings(this.#codes[displaced]!, table) : []),
    ];
  }

  #ownKey(player: number): string | undefined {
    return this.#context.settings.preferences.keys?.[`buzzer${player + 1}`];
  }

  /** The players whose buzzers have their usual keys. */
  #usual(people: number): number[] {
    return [...Array(people).keys()].filter((player) => this.#ownKey(player) === undefined);
  }
}
