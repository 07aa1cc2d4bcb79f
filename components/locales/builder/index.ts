// The builder names modes and options as the game does. The bundler leaves the game's other messages out.
import type { Language } from '../../../engine/languages.js';
import de from '../de.js';
import { coreText } from '../en/core.js';
import { optionsText } from '../en/options.js';
import { preferencesText } from '../en/preferences.js';
import es from '../es.js';
import fr from '../fr.js';
import ja from '../ja.js';
import type { Translation } from '../translation.js';
import { deBuilder } from './de.js';
import { builderText } from './en.js';
import { esBuilder } from './es.js';
import { frBuilder } from './fr.js';
import { jaBuilder } from './ja.js';

export interface BuilderWords extends Pick<Translation, 'core' | 'options' | 'preferences'> {
  readonly builder: typeof builderText;
}

export const BUILDER_WORDS: Record<Language, BuilderWords> = {
  en: { builder: builderText, core: coreText, options: optionsText, preferences: preferencesText },
  de: { builder: deBuilder, core: de.core, options: de.options, preferences: de.preferences },
  es: { builder: esBuilder, core: es.core, options: es.options, preferences: es.preferences },
  fr: { builder: frBuilder, core: fr.core, options: fr.options, preferences: fr.preferences },
  ja: { builder: jaBuilder, core: ja.core, options: ja.options, preferences: ja.preferences },
};
