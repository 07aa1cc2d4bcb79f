import * as v from 'valibot';
import { FACE_DOWN } from '../cards.js';
import { CONTEST_GOALS } from '../goals.js';
import { LANGUAGES } from '../languages.js';
import { LEVELS } from '../levels.js';
import { CalendarDate } from '../schemas.js';
import { isClaimSized } from '../variant.js';
import { VARIANTS } from '../variants/all.js';
import { CLASS_OPTIONS, LIMITS, OLDEST_PROTOCOL, PROTOCOL, TABLE_VARIANTS } from './limits.js';
import type { Command, RefusalCode } from './protocol.js';

const whole = (min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const idSchema = v.pipe(v.string(), v.regex(/^[\w.:-]+$/), v.maxLength(LIMITS.commandId));
const envelope = v.object({ id: idSchema, type: v.string() });

const greeting = {
  protocol: whole(0),
  view: v.optional(idSchema),
  device: v.optional(idSchema),
  features: v.optional(v.array(v.string())),
};
const credentials = v.object({
  ...greeting,
  name: v.string(),
  password: v.optional(v.string(), ''),
  logOff: v.optional(v.string()),
});
/** Each table says for itself whether its deck has the cards, and whether they are as many as a claim takes. */
const card = whole(0);
const couldBeClaim = (cards: unknown[]): boolean => Object.values(VARIANTS).some((each) => isClaimSized(each, cards));
const bare = v.object({});
const settings = {
  variant: v.optional(v.picklist(TABLE_VARIANTS)),
  goal: v.nullish(v.picklist(CONTEST_GOALS)),
  lastCard: v.optional(v.picklist(['face-up', 'face-down'])),
  suggestedNames: v.nullish(v.picklist(LANGUAGES)),
  enough: v.optional(whole(1, LIMITS.enough)),
  ...v.entriesFromList([...CLASS_OPTIONS, 'listed', 'autoWait'], v.optional(v.boolean())),
};

const timeZone = v.optional(v.pipe(v.string(), v.maxLength(64)));
const erase = v.optional(v.boolean());
const onOrOff = v.object({ on: v.boolean() });
const dailyTime = v.object({ date: CalendarDate, elapsedMs: whole(0, 1e9), hints: whole(0, 1000) });

// Text is only typed here. Its length is judged after cleaning, under a refusal code of its own.
const FIELDS: Record<Command['type'], v.GenericSchema<unknown, object>> = {
  login: credentials,
  register: credentials,
  resume: v.object({ ...greeting, token: v.string(), reconnecting: v.optional(v.boolean()) }),
  create: v.object({ name: v.string(), timeZone, ...settings }),
  configure: v.object(settings),
  join: v.object({ table: v.string() }),
  claim: v.object({
    game: v.string(),
    cards: v.pipe(
      v.array(v.union([card, v.literal(FACE_DOWN)])),
      v.check((cards) => couldBeClaim(cards), 'Expected as many different cards as a claim has'),
    ),
    previous: v.optional(
      v.pipe(
        v.array(card),
        v.check((cards) => cards.length === 0 || couldBeClaim(cards), 'Expected the last set, or no card'),
      ),
    ),
  }),
  add: v.object({ game: v.string(), layoutVersion: whole(0) }),
  chat: v.object({ text: v.string() }),
  'add-computer': v.object({ level: v.optional(v.picklist(LEVELS)) }),
  remove: v.object({ player: v.string(), erase }),
  readmit: v.object({ player: v.string() }),
  'watch-lobby': onOrOff,
  find: v.object({ text: v.string() }),
  wait: bare,
  unwait: bare,
  start: bare,
  'leave-game': bare,
  'end-game': bare,
  'leave-table': bare,
  'log-off': v.object({ password: v.optional(v.string()) }),
  results: bare,
  sync: bare,
  ping: bare,
  pass: bare,
  review: v.object({ game: v.pipe(v.string(), v.regex(/^[\w.]*$/)) }),
  keep: v.object({ timeZone }),
  lock: onOrOff,
  share: onOrOff,
  rename: v.object({ name: v.string(), player: v.optional(v.string()) }),
  'hand-over': v.object({ player: v.string() }),
  'renew-link': bare,
  'delete-club': bare,
  'leave-club': v.object({ erase }),
  club: v.object({ date: CalendarDate }),
  'club-games': v.object({ before: v.optional(whole(0)) }),
  news: v.object({
    token: v.string(),
    date: CalendarDate,
    dailies: v.optional(v.pipe(v.array(dailyTime), v.maxLength(2 * LIMITS.clubDays))),
  }),
};

export interface Unreadable {
  readonly id: string | null;
  readonly code: RefusalCode;
  readonly detail?: string;
}

function describe([issue]: readonly [v.BaseIssue<unknown>, ...unknown[]]): string {
  // Valibot's own messages quote the value, which could be a password.
  const expected = issue.type === 'check' ? issue.message : `Expected ${issue.expected ?? issue.type}`;
  const path = v.getDotPath(issue);
  if (!path) return 'Expected a JSON object.';
  return issue.input === undefined ? `"${path}" is missing.` : `"${path}" is not valid. ${expected}.`;
}

/** Turns one frame into a command that has only the fields of its type, or says why it cannot. */
export function parseCommand(frame: string): Command | Unreadable {
  let json: unknown;
  try {
    json = JSON.parse(frame);
  } catch {
    return { id: null, code: 'malformed', detail: 'It is not JSON.' };
  }
  const head = v.safeParse(envelope, json);
  if (!head.success) {
    const id = (json as { id?: unknown } | null)?.id;
    return { id: v.is(idSchema, id) ? id : null, code: 'malformed', detail: describe(head.issues) };
  }
  const { id, type } = head.output;
  // The version is judged first, since another version's greeting may have other fields.
  const { protocol } = json as { protocol?: unknown };
  if (typeof protocol === 'number' && protocol < OLDEST_PROTOCOL) return { id, code: 'client-too-old' };
  if (typeof protocol === 'number' && protocol > PROTOCOL) return { id, code: 'client-too-new' };
  if (!Object.hasOwn(FIELDS, type)) return { id, code: 'unknown-command' };
  const fields = v.safeParse(FIELDS[type as Command['type']], json);
  if (!fields.success) return { id, code: 'malformed', detail: describe(fields.issues) };
  return Object.assign(fields.output, head.output) as Command;
}
