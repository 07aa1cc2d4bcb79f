import { OWN_NAMES } from '../../../components/locales/own-names.js';
import { MODE_NAMES } from '../../../engine/catalogue.js';
import { LEVELS } from '../../../engine/levels.js';
import { GRID_SIZES } from '../../../engine/relaxed.js';
import { make } from './dom.js';
import { HEIGHT, WIDTH, type Attributes, type Box, type Range } from './snippet.js';
import { say, words, type Message } from './words.js';

/** The text for each value. The first is the default, unless another is named. */
type Options = readonly (readonly [value: string, text: string])[];

/** What the form holds, where that differs from how it opens. */
export type Values = Readonly<Record<string, string>>;

/** All the options that shape a game, as opposed to its looks. */
export const FIXED = 'variant goal level rows columns last-card';

const numbered = (values: readonly (number | string)[]): Options =>
  values.map((value) => [`${value}`, value === 'match' ? say(value) : `${value}`]);

const field = (name: string, label: string, control: HTMLElement): HTMLElement =>
  make('label', { id: `field-${name}` }, make('span', {}, label), control);

const input = (name: Message, properties: Partial<HTMLInputElement>): HTMLElement =>
  field(name, say(name), make('input', { name, spellcheck: false, ...properties }));

const pixels = (name: Message, { least, most }: Range, properties: Partial<HTMLInputElement>): HTMLElement =>
  input(name, { type: 'number', min: `${least}`, max: `${most}`, step: '10', ...properties });

/** The default's option has an empty value, so that the snippet leaves it out. */
function choice(name: string, label: string, options: Options, usual = options[0]![0]): HTMLElement {
  const elements = options.map(([value, text]) =>
    make('option', { value: value === usual ? '' : value, defaultSelected: value === usual }, text),
  );
  return field(name, label, make('select', { name }, ...elements));
}

function offer([value, text]: Options[number]): HTMLElement {
  return make(
    'label',
    {},
    make('input', { type: 'checkbox', name: 'modes', value, defaultChecked: value !== 'network' }),
    text,
  );
}

/** `home` is the address of this copy of the game. */
export const addressFields = (home: URL): HTMLElement[] => [
  input('address', { inputMode: 'url', defaultValue: home.href, maxLength: 500 }),
  input('server', { inputMode: 'url', maxLength: 500 }),
];

export function optionFields(): HTMLElement[] {
  const { core, options, preferences } = words;
  const modes = MODE_NAMES.map((mode) => [mode, core.modes[mode]] as const);
  return [
    make('fieldset', {}, make('legend', {}, say('modes')), ...modes.map(offer)),
    choice('mode', say('mode'), modes),
    choice('variant', options.variant, Object.entries(core.variants), 'classic'),
    choice('goal', options.goal, [['', say('ownGoal')], ...Object.entries(options.goals)]),
    choice('level', say('level'), numbered(LEVELS)),
    choice('rows', say('rows'), [['', say('ownGrid')], ...numbered(GRID_SIZES)]),
    choice('columns', say('columns'), [['', say('ownGrid')], ...numbered(GRID_SIZES)]),
    choice('across', preferences.across, [['auto', preferences.orientations.auto], ...numbered([3, 4])]),
    choice('last-card', say('last-card'), Object.entries(options.lastCards)),
    choice('symbols', preferences.symbols, Object.entries(preferences.symbolSets)),
    choice('palette', preferences.palette, Object.entries(preferences.palettes)),
    choice('orientation', preferences.orientation, Object.entries(preferences.orientations)),
    choice('theme', preferences.theme, Object.entries(preferences.themes)),
    choice('sound', preferences.sound, Object.entries({ on: say('on'), off: say('off') })),
    choice('lang', preferences.lang, [['', say('inherited')], ...Object.entries(OWN_NAMES)]),
    choice('cover', say('cover'), Object.entries({ on: say('covered'), off: say('faceUp') })),
    choice('fixed', say('fixed'), Object.entries({ none: say('free'), [FIXED]: say('held') })),
    choice('bar', say('bar'), Object.entries({ auto: say('byRoom'), full: say('full'), compact: say('compact') })),
    choice('size', say('size'), Object.entries({ pixels: say('pixels'), window: say('window') })),
    pixels('width', WIDTH, { placeholder: say('fullWidth') }),
    pixels('height', HEIGHT, { defaultValue: `${HEIGHT.usual}` }),
    input('seed', { placeholder: say('random'), maxLength: 200 }),
    input('storage-key', { maxLength: 60 }),
  ];
}

const boxesIn = (form: HTMLFormElement): HTMLInputElement[] => [
  ...form.querySelectorAll<HTMLInputElement>('[name=modes]'),
];

const controlsIn = (form: HTMLFormElement): (HTMLInputElement | HTMLSelectElement)[] => [
  ...form.querySelectorAll<HTMLInputElement | HTMLSelectElement>('[name]:not([name=modes])'),
];

const offeredIn = (form: HTMLFormElement): string =>
  boxesIn(form)
    .flatMap(({ checked, value }) => (checked ? value : []))
    .join(' ');

/** The mode that the game opens in is always on offer, so its box stays checked for as long as it is that mode. */
export function offerOpeningMode(form: HTMLFormElement): void {
  const opening = (form.elements.namedItem('mode') as HTMLSelectElement).value || 'relaxed';
  for (const box of boxesIn(form)) {
    if (box.disabled === (box.value === opening)) continue;
    box.disabled = !box.disabled;
    if (box.disabled) box.dataset.before = `${box.checked}`;
    box.checked = box.disabled || box.dataset.before === 'true';
  }
}

export function valuesIn(form: HTMLFormElement): Values {
  const changed = controlsIn(form).filter((each) => each.value !== ('defaultValue' in each ? each.defaultValue : ''));
  const modes = offeredIn(form);
  return {
    ...Object.fromEntries(changed.map(({ name, value }) => [name, value])),
    ...(modes !== SOLO_MODES && { modes }),
  };
}

/** A value that a control does not offer is passed over. */
export function fillIn(form: HTMLFormElement, values: Values): void {
  form.reset();
  for (const box of boxesIn(form)) {
    box.disabled = false;
    box.checked = (values.modes ?? SOLO_MODES).split(' ').includes(box.value);
  }
  for (const control of controlsIn(form)) {
    const value = values[control.name];
    const isOffered = !('options' in control) || [...control.options].some((option) => option.value === value);
    if (value !== undefined && isOffered) control.value = value;
  }
}

export interface Chosen {
  /** `modes`, and whichever others differ from their defaults. */
  readonly attributes: Attributes;
  readonly offersNetwork: boolean;
  readonly box: Box;
}

export function chosenIn(form: HTMLFormElement): Chosen {
  const { size, width, height, ...chosen } = valuesIn(form);
  const modes = offeredIn(form);
  const attributes = Object.entries({ ...chosen, modes }).filter(([, value]) => value.trim());
  return { attributes, offersNetwork: modes.includes('network'), box: { size, width, height } };
}

export const ALL_MODES = MODE_NAMES.join(' ');
export const SOLO_MODES = ALL_MODES.replace(' network', '');
