// Every option once: its flag, its environment variable and its line in the help all come from this table.
import { MAX_ALLOWANCE_MS } from '../../engine/network/limits.js';
import { UserError } from './errors.js';

interface Option<Value> {
  readonly initial: Value;
  /** What the value is called in the help. A switch has none. */
  readonly takes?: string;
  readonly help: string;
  /** What `read` accepts, for the error message. */
  readonly accepts: string;
  /** Gives undefined for a bad value. */
  read(text: string): Value | undefined;
}

function number(initial: number, min: number, max: number, help: string, takes = 'n'): Option<number> {
  const whole = takes === 'n';
  return {
    initial,
    takes,
    help,
    accepts: `a ${whole ? 'whole ' : ''}number from ${min} to ${max}`,
    read: (text) => ((whole ? /^\d+$/ : /^\d*\.?\d+$/).test(text) && +text >= min && +text <= max ? +text : undefined),
  };
}

function choice<const Value extends string>(values: readonly [Value, ...Value[]], help: string): Option<Value> {
  const accepts = values.join(', ');
  const read = (text: string): Value | undefined => values.find((value) => value === text.toLowerCase());
  return { initial: values[0], takes: 'name', help: `${help}: ${accepts}`, accepts: `one of ${accepts}`, read };
}

function toggle(help: string): Option<boolean> {
  const read = (text: string): boolean | undefined =>
    /^(1|true|yes|on)$/i.test(text) || (/^(0|false|no|off)$/i.test(text) ? false : undefined);
  return { initial: false, help, accepts: 'on or off', read };
}

function text(initial: string, takes: string, help: string): Option<string> {
  return { initial, takes, help, accepts: 'any text', read: (value) => value };
}

function readPublicUrl(text: string): string | undefined {
  const url = URL.parse(text);
  return url && /^https?:$/.test(url.protocol) ? url.origin + url.pathname.replace(/\/+$/, '') : undefined;
}

function readOrigins(text: string): string[] | undefined {
  const origins = text.split(/[\s,]+/).filter(Boolean);
  const read = origins.map((origin) => {
    if (origin === 'null' || /^[a-z-]+:\/\/\*$/i.test(origin)) return origin.toLowerCase();
    const url = URL.parse(origin);
    return url?.host && !url.host.includes('*') ? `${url.protocol}//${url.host}`.toLowerCase() : '';
  });
  return read.includes('') ? undefined : read;
}

const MANY = 1_000_000;

export const OPTIONS = {
  host: text('127.0.0.1', 'address', 'Where to listen; 0.0.0.0 lets other devices in'),
  port: number(8181, 0, 65_535, 'The port; 0 takes a free one'),
  publicUrl: {
    ...text('', 'url', 'The address that players use, for invite links and a sub-path'),
    accepts: 'an address that begins with http:// or https://',
    read: readPublicUrl,
  },
  dataDir: text('./data', 'folder', 'Where SQLite keeps its files'),
  databaseUrl: {
    ...text('', 'url', 'Use PostgreSQL, which several servers can share'),
    accepts: 'an address that begins with postgres://',
    read: (url: string) => (/^postgres(ql)?:\/\//.test(url) ? url : undefined),
  },
  access: choice(['public', 'registered'], 'Who may log in'),
  registration: toggle('Let players make their own accounts'),
  allowedOrigins: {
    initial: [] as readonly string[],
    takes: 'list',
    help: "Pages that may connect, besides this server's own; empty admits all",
    accepts: 'origins such as https://example.com or moz-extension://*, separated by commas',
    read: readOrigins,
  },
  trustedProxies: number(0, 0, 10, 'How many proxies in front add to X-Forwarded-For'),
  metrics: toggle('Serve Prometheus metrics at /metrics'),
  logLevel: choice(['info', 'debug', 'warn', 'error', 'silent'], 'How much to log'),
  seatsPerTable: number(40, 1, 100, 'Seats at a table'),
  tablesPerUser: number(3, 1, 1000, 'Tables in use that one player has made'),
  clubsPerUser: number(20, 0, MANY, 'Clubs and classes that one player owns'),
  clubsPerHour: number(100, 1, MANY, 'New clubs and classes from one address'),
  membersPerClub: number(200, 1, 1000, 'Members of a club'),
  connectionsPerAddress: number(2000, 1, MANY, 'Connections from one address'),
  commandsPerSecond: number(20, 1, MANY, "One connection's commands; five seconds' worth may come at once"),
  chatPerMinute: number(30, 1, MANY, "One player's chat lines"),
  loginsPerMinute: number(1500, 1, MANY, 'Logins from one address'),
  wrongPasswords: number(10, 1, MANY, 'Wrong passwords for one name from one browser in ten minutes'),
  wrongCodes: number(200, 1, MANY, 'Wrong table codes from one address in ten minutes; one browser gets ten'),
  seatHold: number(300, 0, 86_400, 'How long a dropped player keeps seat and name', 'seconds'),
  countdown: number(3, 0, 60, 'The countdown before a game', 'seconds'),
  maxAllowance: number(
    MAX_ALLOWANCE_MS,
    0,
    MAX_ALLOWANCE_MS,
    'The most lag that a claim is forgiven; 0 judges by arrival',
    'ms',
  ),
  heartbeat: number(25, 0.1, 600, 'The time between pings; each must be answered in two fifths of it', 'seconds'),
  loginTimeout: number(60, 0.1, 3600, 'How long a connection may take to log in', 'seconds'),
  tokenLife: number(30, 0, 3650, 'How long a login lasts after its last use', 'days'),
  clubLife: number(365, 1, 36_500, 'How long a club lasts after the last visit of a member', 'days'),
} satisfies Record<string, Option<unknown>>;

export type Options = { readonly [Name in keyof typeof OPTIONS]: (typeof OPTIONS)[Name]['initial'] };

export function namesOf(option: string): { flag: string; variable: string } {
  const flag = option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return { flag, variable: flag.toUpperCase().replaceAll('-', '_') };
}

const ENTRIES = Object.entries<Option<unknown>>(OPTIONS).map(([name, option]) => ({
  ...option,
  name,
  ...namesOf(name),
}));

/** The flags, as `parseArgs` takes them. */
export const FLAGS = Object.fromEntries(
  ENTRIES.map(({ flag, takes }) => [flag, { type: takes ? 'string' : 'boolean' } as const]),
);

/** A flag wins over the environment. An empty value means the default. */
export function readOptions(flags: Record<string, unknown> = {}, environment: NodeJS.ProcessEnv = {}): Options {
  const values = ENTRIES.map((option) => {
    const flagged = flags[option.flag] as string | boolean | undefined;
    const given = String(flagged ?? environment[option.variable] ?? '').trim();
    const value = given ? option.read(given) : option.initial;
    if (value !== undefined) return [option.name, value];
    const source = flagged === undefined ? option.variable : `--${option.flag}`;
    // A database's address can hold a password.
    throw new UserError(`${source} takes ${option.accepts}${option.name === 'databaseUrl' ? '' : `, not "${given}"`}.`);
  });
  return Object.fromEntries(values) as Options;
}

export function describeOptions(): string {
  return ENTRIES.map(({ flag, takes, variable, help, initial }) => {
    const fallback = takes && String(initial) ? ` (default ${String(initial)})` : '';
    return `  ${`--${flag}${takes ? ` <${takes}>` : ''}`.padEnd(34)}${variable}\n      ${help}${fallback}`;
  }).join('\n');
}
