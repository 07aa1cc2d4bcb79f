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

export const STEPS = ['up', 'down', 'left', 'right', 'first', 'last'] as const satisfies KeyAction[];
export type Step = (typeof STEPS)[number];

/** What the keys can do at this moment. An action that is left out leaves its key to the page. */
export type KeyHandlers = Partial<Record<KeyAction, () => unknown>> & {
  /** Each card's own key, by `KeyboardEvent.code`. */
  readonly cards?: Readonly<Record<string, () => unknown>>;
  /** By capital letter. These come before any other use of their keys. */
  readonly buzzers?: Readonly<Record<string, (event: Event) => unknown>>;
};

/** Where P lies if not in its usual place, as on Dvorak and Colemak. The card that it displaces takes that place. */
let keyOfP = 'KeyR';

/** Does what a key asks for. Returns whether it meant something. A held key acts once, except to step among cards. */
export function runKey(event: KeyboardEvent, handlers: KeyHandlers): boolean {
  if (KEYS.pause(event)) keyOfP = event.code;
  // A card's key goes by position, whatever it types. But P must pause, and with Shift the player means the plus sign.
  const reserved = (KEYS.pause(event) && handlers.pause) || (event.shiftKey && KEYS.add(event));
  const card = reserved
    ? undefined
    : handlers.cards?.[event.code === 'KeyP' && !KEYS.pause(event) ? keyOfP : event.code];
  const action = (Object.keys(KEYS) as KeyAction[]).find((name) => handlers[name] && KEYS[name](event));
  const handler = handlers.buzzers?.[letterOf(event)] ?? card ?? (action && handlers[action]);
  if (!event.repeat || (!card && STEPS.includes(action as Step))) handler?.(event);
  return !!handler;
}

/** The keys that a list or a scrolling box has its own use for. */
export const isStepKey = (event: KeyboardEvent): boolean => STEPS.some((step) => KEYS[step](event));
