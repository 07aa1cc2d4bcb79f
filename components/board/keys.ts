import type { Arrangement } from './fit.js';
import { codeOf, DIRECTIONS, keyOf, stepFrom, type Direction } from './places.js';

/** The letter that a key types or, on a keyboard that has no Latin letters, the one that has its place. */
const letterOf = ({ key, code }: KeyboardEvent): string =>
  /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');

/** The one map from keys to actions. Where a key has two, the earlier wins if it applies. */
const KEYS = {
  pause: (event) => letterOf(event) === 'P',
  add: ({ key }) => key === '+',
  // Left means Set and right means Not a set, as the buttons lie.
  answerSet: ({ code }) => code === 'ArrowLeft' || code === 'KeyF',
  answerNotSet: ({ code }) => code === 'ArrowRight' || code === 'KeyJ',
  clear: ({ key }) => key === 'Escape',
  up: ({ key }) => key === 'ArrowUp',
  down: ({ key }) => key === 'ArrowDown',
  left: ({ key }) => key === 'ArrowLeft',
  right: ({ key }) => key === 'ArrowRight',
  first: ({ key }) => key === 'Home',
  last: ({ key }) => key === 'End',
} satisfies Record<string, (event: KeyboardEvent) => boolean>;

export type KeyAction = keyof typeof KEYS;

/** The cards on the table, as the keys find them. */
export interface KeyedTable {
  readonly arrangement: Arrangement;
  /** Those that hold a card. */
  readonly places: readonly number[];
  readonly cursor: number;
  readonly focus: (place: number) => void;
  /** Left out while the cards cannot be selected. */
  readonly press?: (place: number) => void;
}

/** What the keys can do at this moment. An action that is left out leaves its key to the page. */
export type KeyHandlers = Partial<Record<KeyAction, () => unknown>> & {
  /** Gives each card its own key, and lets the arrows step among them. */
  readonly table?: KeyedTable;
  /** By capital letter. These come before any other use of their keys. */
  readonly buzzers?: Readonly<Record<string, (event: Event) => unknown>>;
};

/** Where P lies if not in its usual place, as on Dvorak and Colemak. The card that it displaces takes that place. */
let keyOfP = 'KeyR';

/** What the key with this `KeyboardEvent.code` does, if it is a card's. */
function cardKey(code: string, { places, arrangement, press }: KeyedTable): (() => void) | undefined {
  const place = places.find((each) => codeOf(keyOf(each, arrangement) ?? '') === code);
  return press && place !== undefined ? () => press(place) : undefined;
}

const stepKeys = ({ cursor, places, arrangement, focus }: KeyedTable): KeyHandlers =>
  Object.fromEntries(DIRECTIONS.map((way) => [way, () => focus(stepFrom(cursor, way, places, arrangement))]));

/** Does what a key asks for. Returns whether it meant something. A held key acts once, except to step among cards. */
export function runKey(event: KeyboardEvent, given: KeyHandlers): boolean {
  const { table } = given;
  const handlers = { ...(table && stepKeys(table)), ...given };
  if (KEYS.pause(event)) keyOfP = event.code;
  // A card's key goes by position, whatever it types. But P must pause, and with Shift the player means the plus sign.
  const reserved = (KEYS.pause(event) && handlers.pause) || (event.shiftKey && KEYS.add(event));
  const code = event.code === 'KeyP' && !KEYS.pause(event) ? keyOfP : event.code;
  const card = table && !reserved ? cardKey(code, table) : undefined;
  const action = (Object.keys(KEYS) as KeyAction[]).find((name) => handlers[name] && KEYS[name](event));
  const handler = handlers.buzzers?.[letterOf(event)] ?? card ?? (action && handlers[action]);
  if (!event.repeat || (!card && DIRECTIONS.includes(action as Direction))) handler?.(event);
  return !!handler;
}

/** The keys that a list or a scrolling box has its own use for. */
export const isStepKey = (event: KeyboardEvent): boolean => DIRECTIONS.some((step) => KEYS[step](event));
