import type { Handle } from '../../engine/cards.js';
import type { Arrangement } from './fit.js';
import { codeOf, DIRECTIONS, keyOf, type Direction } from './places.js';

/** The letter that a key types or, on a keyboard that has no Latin letters, the one that has its place. */
export const letterOf = ({ key, code }: KeyboardEvent): string =>
  /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');

/** A key press as the preference `keys` has it, such as `Shift+KeyH`. Command counts as Ctrl. */
export const strokeOf = ({ ctrlKey, metaKey, shiftKey, code }: KeyboardEvent): string =>
  (ctrlKey || metaKey ? 'Ctrl+' : '') + (shiftKey ? 'Shift+' : '') + code;

/** Each action's usual key: a letter, or else a `KeyboardEvent.key`. Where a key has two, the earlier wins if it applies. */
export const KEYS = {
  pause: 'P',
  add: '+',
  hint: 'Shift+H',
  read: 'Shift+R',
  newGame: 'Ctrl+Enter',
  home: 'Backspace',
  sheet: '?',
  // Left means Set and right means Not a set, as the buttons lie.
  answerSet: 'ArrowLeft F',
  answerNotSet: 'ArrowRight J',
  clear: 'Escape',
  confirm: 'Enter',
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  first: 'Home',
  last: 'End',
};

export type KeyAction = keyof typeof KEYS;

/** Whether a press is one of `keys`, which are written as in `KEYS`. Shift counts only where it is named. */
export function isKey(event: KeyboardEvent, keys: string): boolean {
  const ctrl = event.ctrlKey || event.metaKey ? 'Ctrl+' : '';
  const names = [event.key, letterOf(event), event.shiftKey && `Shift+${letterOf(event)}`];
  return names.some((name) => keys.split(' ').includes(`${ctrl}${name}`));
}

/** The cards on the table, as the keys find them. */
export interface KeyedTable {
  readonly arrangement: Arrangement;
  /** What lies in each place. */
  readonly contents: readonly (Handle | null)[];
  /** Those that hold a card. */
  readonly places: readonly number[];
  /** Moves the focus to the next card that way. */
  readonly step: (way: Direction) => void;
  /** Left out while the cards cannot be selected. */
  readonly press?: (place: number) => void;
}

/** Something that a key can do: its name in the preference `keys`, whether this press is its usual key, and the deed. */
export type Binding = readonly [name: string, isUsual: boolean, run?: () => unknown];

/** What the keys can do at this moment. An action that is left out leaves its key to the page. */
export type KeyHandlers = Partial<Record<KeyAction, () => unknown>> & {
  /** Gives each card its own key, and lets the arrows step among them. */
  readonly table?: KeyedTable;
  /** A mode's own keys, which come before any other use of them. */
  readonly bindings?: (event: KeyboardEvent) => readonly Binding[];
};

/** Where P lies if not in its usual place, as on Dvorak and Colemak. The card that it displaces takes that place. */
let keyOfP = 'KeyR';

/** A card's usual key goes by position, whatever it types. `code` is that of the key that was pressed. */
export const cardBindings = (code: string, { places, arrangement, press }: KeyedTable): Binding[] =>
  places.map((place) => {
    const key = keyOf(place, arrangement) ?? '';
    return [`card${key}`, codeOf(key) === code, press && (() => press(place))];
  });

const stepKeys = ({ step }: KeyedTable): KeyHandlers =>
  Object.fromEntries(DIRECTIONS.map((way) => [way, () => step(way)]));

/**
 * Does what a key asks for, and returns whether it meant something. `own` are the keys that the player has changed. A
 * held key acts once, except to step among cards.
 */
export function runKey(event: KeyboardEvent, given: KeyHandlers, own: Readonly<Record<string, string>>): boolean {
  const { table } = given;
  const handlers = { ...(table && stepKeys(table)), ...given };
  const stroke = strokeOf(event);
  const isP = letterOf(event) === 'P';
  if (isP) keyOfP = event.code;
  const code = stroke.replace('Shift+', '');
  const cards = table ? cardBindings(code === 'KeyP' && !isP ? keyOfP : code, table) : [];
  const actions = Object.entries(KEYS).map(([name, keys]): Binding => [
    name,
    isKey(event, keys),
    handlers[name as KeyAction],
  ]);
  // P must pause, and with Shift the player means the sign that the key types.
  const usual = isP || event.shiftKey ? [...actions, ...cards] : [...cards, ...actions];
  const bindings = [...(given.bindings?.(event) ?? []), ...usual].filter(([, , run]) => run);
  const [name, , run] =
    bindings.find(([each]) => own[each] === stroke) ??
    bindings.find(([each, isUsual]) => isUsual && !(each in own)) ??
    [];
  if (!event.repeat || DIRECTIONS.includes(name as Direction)) run?.();
  return !!run;
}

/** The keys that a list or a scrolling box has its own use for. */
export const isStepKey = (event: KeyboardEvent): boolean => DIRECTIONS.some((step) => KEYS[step] === event.key);
