// A player who knows only the rules and what the cards are called. It shares no code with the engine.

const VALUES = ['1 2 3', 'red green blue', 'empty striped solid', 'rectangle ellipse wave'].map((all) =>
  all.split(' '),
);

/** `2 red striped diamonds` as its four words. */
export const wordsOf = (label) => label.replace(/s$/, '').split(' ');

/** The attributes (0 to 3) in which three labels are neither all the same nor all different. */
export const brokenIn = (labels) =>
  [0, 1, 2, 3].filter((at) => new Set(labels.map((label) => wordsOf(label)[at])).size === 2);

export const groupsOf = (items, size) =>
  size === 0
    ? [[]]
    : items.flatMap((item, at) => groupsOf(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));

export const triplesOf = (items) => groupsOf(items, 3);

export const FACE_DOWN = 'face-down card';

const faceUp = (labels) => labels.filter((label) => label !== FACE_DOWN);

export const setsAmong = (labels) => triplesOf(faceUp(labels)).filter((triple) => brokenIn(triple).length === 0);
export const nonSetAmong = (labels) => triplesOf(faceUp(labels)).find((triple) => brokenIn(triple).length > 0);

/** The sets that hold the face-down card, found by the rule that the help teaches. Default symbols and palette only. */
export function setsWithFaceDown(labels) {
  if (!labels.includes(FACE_DOWN)) return [];
  const hidden = VALUES.map((words, at) => {
    const sum = faceUp(labels).reduce((total, label) => total + words.indexOf(wordsOf(label)[at]), 0);
    return words[(3 - (sum % 3)) % 3];
  }).join(' ');
  return setsAmong([...faceUp(labels), hidden])
    .filter((set) => set.includes(hidden))
    .map((set) => set.map((label) => (label === hidden ? FACE_DOWN : label)));
}

/** The words of the card that makes a set with two others. Default symbols and palette only. */
export const neededBy = (a, b) =>
  VALUES.map((words, at) => {
    const [first, second] = [a, b].map((label) => wordsOf(label)[at]);
    return first === second ? first : words.find((word) => word !== first && word !== second);
  }).join(' ');

const isUltra = ([a, b, c, d]) =>
  neededBy(a, b) === neededBy(c, d) || neededBy(a, c) === neededBy(b, d) || neededBy(a, d) === neededBy(b, c);

/** What three pairs need is a set, or one card. */
const isGhost = ([a, b, c, d, e, f]) => brokenIn([neededBy(a, b), neededBy(c, d), neededBy(e, f)]).length === 0;

/** How many of the labels share each value of an attribute, for every attribute. It reads Mega's and Quad's labels too. */
function sharesIn(labels) {
  const words = labels.map((label) => label.replace(/s?( with a|$)/, '').split(' '));
  return words[0].map((_, at) => {
    const values = words.map((each) => each[at]);
    return [...new Set(values)].map((value) => values.filter((each) => each === value).length).join('');
  });
}

const RULES = {
  ultra: [4, isUltra],
  quad: [4, (labels) => sharesIn(labels).every((shares) => ['4', '22', '1111'].includes(shares))],
  ghost: [6, isGhost],
  set: [3, (labels) => sharesIn(labels).every((shares) => ['3', '111'].includes(shares))],
};

/** Every right claim of a variant, by trying every group of cards. `previous` is a chain's last claim. */
export function claimsAmong(variant, labels, previous = []) {
  const [size, isClaim] = RULES[variant.match(/ultra|quad|ghost/)?.[0] ?? 'set'];
  const links = !variant.endsWith('chain') || previous.length === 0 ? 0 : size - 2;
  return groupsOf(previous, links)
    .flatMap((old) => groupsOf(faceUp(labels), size - links).map((rest) => [...old, ...rest]))
    .filter(isClaim);
}

/** The label of a card, from its id. */
export const labelOf = (id) =>
  [...id.toString(3).padStart(4, '0')].map((digit, at) => VALUES[at][digit]).join(' ') + (id >= 27 ? 's' : '');

/** In how many attributes the cards of a set differ. */
export const differingIn = ([a, b]) => wordsOf(a).filter((word, at) => word !== wordsOf(b)[at]).length;
