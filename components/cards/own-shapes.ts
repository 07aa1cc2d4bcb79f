// A page's own three symbols. Their path data is read into numbers and written anew, so nothing else in it reaches the page.
import type { OwnShape, Shape } from './traits.js';

const LONGEST = { path: 4000, name: 40, json: 20_000 };
/** A symbol fits a square of this side, so that it can stand upright on a card that lies either way. */
const SIDE = 39;
export const OWN_STROKE = 3;
const SAMPLES = 120;

/** The message names the shape and what is wrong with it. */
export class ShapesError extends RangeError {
  override name = 'ShapesError';
}

/** What each number of a command is: a place across or down, a radius, an angle or a flag. */
const ARGUMENTS: Readonly<Record<string, string>> = {
  m: 'xy',
  l: 'xy',
  h: 'x',
  v: 'y',
  c: 'xyxyxy',
  s: 'xyxy',
  q: 'xyxy',
  t: 'xy',
  a: 'rraffxy',
  z: '',
};

type Command = readonly [letter: string, numbers: readonly number[]];

function commandsOf(path: string, fail: (why: string) => never): Command[] {
  if (!/^\s*m/i.test(path)) fail('its path must begin with M');
  let at = 0;
  const take = (pattern: string): string | undefined => {
    const token = Object.assign(new RegExp(`[\\s,]*(${pattern})`, 'iy'), { lastIndex: at });
    const text = token.exec(path)?.[1];
    if (text !== undefined) at = token.lastIndex;
    return text;
  };
  const stop = (): never => fail(`its path cannot be read at "${path.slice(at, at + 12).trim() || 'the end'}"`);
  const number = (kind: string): number =>
    Number(take(kind === 'f' ? '[01]' : '[-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:e[-+]?\\d+)?') ?? stop());
  const commands: Command[] = [];
  while (take('$') === undefined) {
    // Numbers without a letter repeat the last command, or after a move draw lines.
    const letter = take('[mlhvcsqtaz]') ?? commands.at(-1)![0].replace('m', 'l').replace('M', 'L').replace(/z/i, stop);
    commands.push([letter, [...ARGUMENTS[letter.toLowerCase()]!].map(number)]);
  }
  return commands;
}

/** Moves `middle` to the origin, and then scales. */
function written(commands: readonly Command[], scale = 1, middle: Record<string, number> = {}): string {
  const write = ([letter, numbers]: Command, index: number): string => {
    // A path's first move is absolute, even in lower case.
    const isAbsolute = letter < 'a' || index === 0;
    const kinds = ARGUMENTS[letter.toLowerCase()]!;
    const scaled = numbers.map((value, at) =>
      'af'.includes(kinds[at]!) ? value : (value - ((isAbsolute && middle[kinds[at]!]) || 0)) * scale,
    );
    return letter + scaled.map((value) => Number(value.toPrecision(6))).join(' ');
  };
  return commands.map(write).join('');
}

function outlineOf(path: string, fail: (why: string) => never): string {
  const commands = commandsOf(path, fail);
  // Unlike its box, the points along a path can be asked for outside the document.
  const probe = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  probe.setAttribute('d', written(commands));
  const length = probe.getTotalLength();
  if (!(length > 0 && length < Infinity)) fail('its path draws nothing');
  const points = Array.from({ length: SAMPLES + 1 }, (_, at) => probe.getPointAtLength((length * at) / SAMPLES));
  const [across, down] = (['x', 'y'] as const).map((axis) => {
    const places = points.map((point) => point[axis]);
    return { middle: (Math.min(...places) + Math.max(...places)) / 2, size: Math.max(...places) - Math.min(...places) };
  });
  return written(commands, SIDE / Math.max(across!.size, down!.size), { x: across!.middle, y: down!.middle });
}

function readShape(given: Partial<Shape> | null, at: number): OwnShape {
  const text = (value: unknown): string => (typeof value === 'string' ? value.trim().normalize() : '');
  const [name, path] = [text(given?.name), text(given?.path)];
  const plural = text(given?.plural) || `${name}s`;
  const fail = (why: string): never => {
    throw new ShapesError(
      `shapes: cannot use ${name ? `"${name.slice(0, LONGEST.name)}"` : `number ${at + 1}`}: ${why}.`,
    );
  };
  if (!name || !path) fail(`it needs a ${name ? 'path' : 'name'}`);
  if (Math.max(name.length, plural.length - 1) > LONGEST.name) fail(`a name has at most ${LONGEST.name} characters`);
  if (path.length > LONGEST.path) fail(`a path has at most ${LONGEST.path} characters`);
  return { name, plural, outline: outlineOf(path, fail) };
}

function parsed(text: string): unknown {
  if (text.length > LONGEST.json) throw new ShapesError(`shapes has at most ${LONGEST.json} characters.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new ShapesError(`shapes is not JSON: ${(error as Error).message}`);
  }
}

/**
 * Nothing where the page gives none.
 * @throws ShapesError
 */
export function readShapes(given: unknown): OwnShape[] | undefined {
  if (typeof given === 'string' ? !given.trim() : !given) return undefined;
  const list = typeof given === 'string' ? parsed(given) : given;
  if (!Array.isArray(list) || list.length !== 3)
    throw new ShapesError('shapes takes a list of three, each with a name and a path.');
  const shapes = list.map(readShape);
  const isLike = (a: OwnShape, b: OwnShape): boolean =>
    a.name.toLowerCase() === b.name.toLowerCase() || a.outline === b.outline;
  const twin = shapes.find((shape, at) => shapes.slice(0, at).some((other) => isLike(shape, other)));
  if (twin) throw new ShapesError(`shapes: cannot use "${twin.name}": another has the same name or outline.`);
  return shapes;
}
