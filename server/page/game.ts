// The play page knows the element as any other page does: by its tag.
export type SetGame = HTMLElementTagNameMap['set-game'];
