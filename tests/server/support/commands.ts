import fc from 'fast-check';

const card = fc.oneof(fc.integer({ min: -1, max: 81 }), fc.constant('face-down'));
const text = fc.string({ unit: 'binary', maxLength: 30 });

export const COMMAND_TYPES = `login register resume create join leave-table wait unwait start claim add leave-game chat
  remove watch-lobby find results sync ping`.split(/\s+/);

const orAnything = (arbitrary) =>
  fc.oneof({ arbitrary, weight: 4 }, { arbitrary: fc.jsonValue({ maxDepth: 1 }), weight: 1 });

/** A command with the right field names, and values that may be anything. */
const nearlyRight = fc.record(
  {
    id: orAnything(fc.stringMatching(/^[a-z]{1,8}$/)),
    type: fc.constantFrom(...COMMAND_TYPES, '__proto__', 'toString'),
    protocol: orAnything(fc.constant(1)),
    ...Object.fromEntries(['name', 'token', 'table', 'game', 'text', 'player'].map((key) => [key, orAnything(text)])),
    cards: orAnything(fc.array(card, { maxLength: 4 })),
    layoutVersion: orAnything(fc.nat(3)),
    enough: orAnything(fc.nat(9)),
    on: orAnything(fc.boolean()),
  },
  { requiredKeys: ['id', 'type'] },
);

/** Text frames that no honest client would send. */
export const hostileFrame = fc.oneof(
  { arbitrary: nearlyRight.map((command) => JSON.stringify(command)), weight: 4 },
  { arbitrary: fc.json({ maxDepth: 2 }), weight: 1 },
  { arbitrary: text, weight: 1 },
  { arbitrary: fc.constantFrom('['.repeat(4000), '{"__proto__":{"type":"ping"},"id":"a"}', 'null', ''), weight: 1 },
);
