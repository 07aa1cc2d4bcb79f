import type { LitElement } from 'lit';
import type { ModeName } from '../engine/catalogue.js';
import type { SetCard } from './card-element.js';
import type { SetGame } from './element.js';

type Settable = Exclude<keyof SetGame, keyof LitElement | 'state' | 'reloadable' | MethodName>;
type MethodName = {
  [Name in keyof SetGame]: SetGame[Name] extends (...args: never[]) => unknown ? Name : never;
}[keyof SetGame];

/** A template may also write a number as text, as in `rows="3"`. */
type Written<Value> = Value extends number ? Value | `${Value}` : Value;

/** What a framework's template can give `<set-game>`. It follows the class, so a new property needs no line here. */
export type SetGameProps = { [Name in Exclude<Settable, 'modes'>]?: Written<SetGame[Name]> } & {
  modes?: string | readonly ModeName[];
  // Server rendering writes attributes alone, so it needs their spelling.
  'last-card'?: SetGame['lastCard'];
  'storage-key'?: string;
  'share-url'?: string;
};

export type SetCardProps = Partial<Omit<SetCard, keyof HTMLElement | `${string}Callback`>>;
