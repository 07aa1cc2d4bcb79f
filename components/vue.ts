// Types alone: importing `set-game/vue` teaches Vue's templates the tags.
import type { HTMLAttributes, PublicProps } from 'vue';
import type { SetCard } from './card-element.js';
import type { SetGame, SetGameEventMap } from './element.js';
import type { SetCardProps, SetGameProps } from './props.js';

/** Vue checks `@set-game-end` against a property named `onSetGameEnd`. */
type Listeners = {
  [Type in keyof SetGameEventMap as Type extends `set-game-${infer Name}` ? `onSetGame${Capitalize<Name>}` : never]?: (
    event: SetGameEventMap[Type],
  ) => void;
};

export type SetGameAttributes = HTMLAttributes & PublicProps & SetGameProps & Listeners;

export type SetCardAttributes = HTMLAttributes & PublicProps & SetCardProps;

declare module 'vue' {
  interface GlobalComponents {
    'set-game': new () => SetGame & { $props: SetGameAttributes };
    'set-card': new () => SetCard & { $props: SetCardAttributes };
  }
}
