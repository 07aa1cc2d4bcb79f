// The components `SetGame` and `SetCard`. Importing this also teaches React 19's JSX the two tags.
import { createElement, useImperativeHandle, useLayoutEffect, useRef } from 'react';
import type { DetailedHTMLProps, HTMLAttributes, ReactElement } from 'react';
import { SetCard as CardElement } from './card-element.js';
import { SetGame as GameElement, type SetGameEventMap } from './element.js';
import type { SetCardProps, SetGameProps } from './props.js';

/** React listens for whatever follows `on`, as it is written: `onset-game-end`. */
type Listeners = { [Type in keyof SetGameEventMap as `on${Type}`]?: (event: SetGameEventMap[Type]) => void };

export type SetGameAttributes = DetailedHTMLProps<HTMLAttributes<GameElement>, GameElement> & SetGameProps & Listeners;

export type SetCardAttributes = DetailedHTMLProps<HTMLAttributes<CardElement>, CardElement> & SetCardProps;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares JSX as one.
  namespace JSX {
    interface IntrinsicElements {
      'set-game': SetGameAttributes;
      'set-card': SetCardAttributes;
    }
  }
}

const EVENTS = {
  onStart: 'set-game-start',
  onClaim: 'set-game-claim',
  onEnd: 'set-game-end',
  onChange: 'set-game-change',
  onUpdate: 'set-game-update',
  onError: 'set-game-error',
} as const satisfies Record<string, keyof SetGameEventMap>;

type Handlers = { [Name in keyof typeof EVENTS]?: (event: SetGameEventMap[(typeof EVENTS)[Name]]) => void };

export type SetGameComponentProps = Omit<SetGameAttributes, keyof Handlers | keyof Listeners> & Handlers;

/** A server can write only attributes, and hydration sets no properties. So values travel as attributes everywhere. */
function asAttributes(props: object): Record<string, unknown> {
  const written = ([name, value]: [string, unknown]): [string, unknown] => {
    const attribute = GameElement.properties[name]?.attribute;
    const isList = Array.isArray(value) && name !== 'children';
    const text = isList && (name === 'shapes' ? JSON.stringify(value) : value.join(' '));
    return [typeof attribute === 'string' ? attribute : name, isList ? text : value];
  };
  return Object.fromEntries(Object.entries(props).flatMap((prop) => (prop[0] in EVENTS ? [] : [written(prop)])));
}

/** A tag is defined only once React has its element in hand, so that no event comes before its handler. */
function useDefinition(tag: string, element: CustomElementConstructor): void {
  useLayoutEffect(() => {
    if (!customElements.get(tag)) customElements.define(tag, element);
  }, [tag, element]);
}

export function SetGame({ ref, storage, ...props }: SetGameComponentProps): ReactElement {
  const game = useRef<GameElement>(null);
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const [name, type] of Object.entries(EVENTS)) {
      const handler = props[name as keyof Handlers] as EventListener | undefined;
      if (handler) game.current!.addEventListener(type, handler, { signal: listening.signal });
    }
    return () => listening.abort();
  });
  useDefinition('set-game', GameElement);
  useLayoutEffect(() => void (game.current!.storage = storage), [storage]);
  useImperativeHandle(ref, () => game.current!, []);
  return createElement('set-game', { ...asAttributes(props), ref: game });
}

export function SetCard(props: SetCardAttributes): ReactElement {
  useDefinition('set-card', CardElement);
  return createElement('set-card', asAttributes(props));
}
