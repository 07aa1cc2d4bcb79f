// A player who knows only the rules and what the cards are called. It shares no code with the engine.

/** `2 red striped diamonds` as its four words. */
export const wordsOf = (label) => label.replace(/s$/, '').split(' ');

/** The attributes (0 to 3) in which three labels are neither all the same nor all different. */
export const brokenIn = (labels) =>
  [0, 1, 2, 3].filter((at) => new Set(labels.map((label) => wordsOf(label)[at])).size === 2);

export function triplesOf(items) {
  return items.flatMap((a, i) => items.slice(i + 1).flatMap((b, j) => items.slice(i + j + 2).map((c) => [a, b, c])));
}

export const FACE_DOWN = 'face-down card';

const faceUp = (labels) => labels.filter((label) => label !== FACE_DOWN);

export const setsAmong = (labels) => triplesOf(faceUp(labels)).filter((triple) => brokenIn(triple).length === 0);
export const nonSetAmong = (labels) => triplesOf(faceUp(labels)).find((triple) => brokenIn(triple).length > 0);

/** The sets that hold the face-down card, found by the rule that the help teaches. Default symbols and palette only. */
export function setsWithFaceDown(labels) {
  if (!labels.includes(FACE_DOWN)) return [];
  const values = ['1 2 3', 'red green blue', 'empty striped solid', 'rectangle ellipse wave'].map((all) =>
    all.split(' '),
  );
  const hidden = values
    .map((words, at) => {
      const sum = faceUp(labels).reduce((total, label) => total + words.indexOf(wordsOf(label)[at]), 0);
      return words[(3 - (sum % 3)) % 3];
    })
    .join(' ');
  return setsAmong([...faceUp(labels), hidden])
    .filter((set) => set.includes(hidden))
    .map((set) => set.map((label) => (label === hidden ? FACE_DOWN : label)));
}
