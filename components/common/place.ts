/** Which of the document's games this is, from 1. It is 0 for one in a shadow root. */
export function placeOf(game: Element): { readonly number: number; readonly among: number } {
  const games = [...document.querySelectorAll(game.localName)];
  return { number: games.indexOf(game) + 1, among: games.length };
}
