export const helpText = {
  rule: 'Every card has four attributes: count, color, fill and shape. Three cards are a set when each attribute is the same on all three, or different on all three. Press three cards to claim them.',
  modes: {
    relaxed:
      'No clock and no score. There is always something to take, and you win when nothing is left. Hint marks one of its cards, and Reveal marks them all.',
    standard:
      'Work through the deck against the clock. Each find earns 10 points, and each second costs 1. If nothing on the table can be taken, press Add cards, or Finish once the deck is empty. A wrong claim, a wrong Add cards or Finish, and a hint cost 10 each.',
    verify:
      'Set or not? Judge one triple after another, as fast as you can. Afterwards you see which attributes mislead you, and can practice those.',
    daily:
      'Twelve cards hold exactly six sets. Find them all. Everyone gets the same cards on the same date, and each solved day adds to your streak. Only three missed days in a row end it.',
    network:
      'Standard or a Race at a table shared with friends: whoever sees a set first takes it. Connect, join a table, press Wait, and start when enough of you are waiting.',
    learn: 'A few small steps that teach the rule. A mistake is explained, and you try again.',
    sprint:
      'Take as many as you can in the time, or a number of them as fast as you can. If nothing can be taken, more cards come by themselves. A wrong claim stops you for two seconds. The small mark in the bar shows how you stand against your best run, or your friend’s.',
    puzzle:
      'Find all there is to take among cards that stay on the table. There is always a next puzzle, and you can pick an earlier Daily.',
    versus:
      'A race of two to four on this device, people and computers. Alone against the computer, a wrong claim stops you for two seconds. Several people each have a buzzer and a key: buzz, then press the cards within five seconds. After a miss you wait five seconds, or until someone else has buzzed. With Take turns there are no buzzers and no clock.',
    practice:
      'Five tables, each solved by one set. They are the tables that got away from you, in disguise, or else hold the kind of set that is slowest for you. One that you solve within your pace comes back after 1, 3 and 7 days. Mistakes and hints cost nothing.',
  },
  faceDown: 'The face-down card',
  faceDownHow:
    'The last card can be dealt face down, and you can work out what it is. Take one attribute, say color, and look at all the face-up cards. Ignore groups of three that are all the same or all different until two are left. The hidden card has the value that completes those two. (With the values numbered 0, 1 and 2, the remaining cards always add up to a multiple of 3.)',
  more: 'More ways to play',
};
