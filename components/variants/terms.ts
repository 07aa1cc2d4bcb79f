// The messages that a variant words in its own way.
import { CLASSIC_DECK } from '../../engine/cards.js';
import { CATALOGUE, type VariantName } from '../../engine/catalogue.js';
import type { Language } from '../../engine/languages.js';
import { varyingIn } from '../cards/varying.js';
import { chainText } from '../locales/en/chain.js';
import { claimsText } from '../locales/en/claims.js';
import { coreText } from '../locales/en/core.js';
import { rulesText } from '../locales/en/rules.js';
import type { LookUp, Terms } from '../services/words.js';
import type { RuleUI } from './rule-ui.js';

/** The attributes in which a variant's cards differ, as a phrase. */
export function attributesOf(name: VariantName, lookUp: LookUp, language: Language): string {
  const { attributes } = lookUp('rules', rulesText);
  return new Intl.ListFormat(language).format(varyingIn(CATALOGUE.variants[name].deck).map((each) => attributes[each]));
}

/** A sentence on each of the variant's twists. */
export function twistsOf(name: VariantName, lookUp: LookUp): string[] {
  const { links, shuffles, hidesFaces } = CATALOGUE.variants[name];
  const t = lookUp('rules', rulesText);
  return [links && lookUp('chain', chainText).goal(links), shuffles && t.shuffle, hidesFaces && t.memory].filter(
    (each) => !!each,
  ) as string[];
}

function merged(all: readonly Terms[]): Terms {
  const terms: Record<string, object> = {};
  for (const [screen, table] of all.flatMap((each) => Object.entries(each)))
    terms[screen] = { ...terms[screen], ...table };
  return terms;
}

export function termsOf(name: VariantName, ruleUI: RuleUI, lookUp: LookUp, language: Language): Terms {
  const { rule, deck, links, hidesFaces } = CATALOGUE.variants[name];
  // Classic's goal is shorter, which leaves room for a twist.
  const { goal } =
    rule === 'set' && deck === CLASSIC_DECK
      ? lookUp('core', coreText)
      : ruleUI.texts(lookUp, attributesOf(name, lookUp, language));
  return merged([
    // A claim is called after its rule, as the rule's first variant is.
    rule === 'set' ? {} : lookUp('claims', claimsText).terms(lookUp('core', coreText).variants[rule]),
    links ? lookUp('chain', chainText).terms : {},
    // New cards have no names yet, and a wrong claim stops nobody.
    hidesFaces
      ? {
          core: { dealt: () => lookUp('rules', rulesText).dealtFaceDown },
          timed: { locked: '' },
          sprint: { lockRule: '' },
        }
      : {},
    { core: { goal: [goal, ...twistsOf(name, lookUp)].join(' ') } },
  ]);
}
