// The play page knows the element as any other page does: by its tag.
export type SetGame = HTMLElementTagNameMap['set-game'];
export type Preferences = SetGame['state']['preferences'];
export type ModeName = Preferences['mode'];
