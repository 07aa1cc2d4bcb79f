import { BUILDER_WORDS } from '../../../components/locales/builder/index.js';
import { firstLanguage } from '../language.js';
import { linkParameters } from '../link.js';

export const language = firstLanguage(linkParameters().get('lang'));
export const words = BUILDER_WORDS[language];

export type Message = keyof typeof words.builder;

export const say = (message: Message): string => words.builder[message];
