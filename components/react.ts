// Types alone: importing `set-game/react` teaches React 19's JSX the tags.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { SetCard } from './card-element.js';
import type { SetGame, SetGameEventMap } from './element.js';
import type { SetCardProps, SetGameProps } from './props.js';

/** React listens for whatever follows `on`, as it is written: `onset-game-end`. */
type Listeners = { [Type in keyof SetGameEventMap as `on${Type}`]?: (event: SetGameEventMap[Type]) => void };

export type SetGameAttributes = DetailedHTMLProps<HTMLAttributes<SetGame>, SetGame> & SetGameProps & Listeners;

export type SetCardAttributes = DetailedHTMLProps<HTMLAttributes<SetCard>, SetCard> & SetCardProps;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares JSX as one.
  namespace JSX {
    interface IntrinsicElements {
      'set-game': SetGameAttributes;
      'set-card': SetCardAttributes;
    }
  }
}
