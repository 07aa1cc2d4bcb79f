export const juniorText = {
  rule: 'Junior has only the 27 solid cards, so there are three things to compare: count, color and shape. Three cards are a set when each of those is the same on all three, or different on all three. Press three cards to claim them.',
  why: 'In a set, each of the three is all the same or all different.',
};
