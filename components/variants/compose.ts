// Puts a variant's words and pictures together from its entry in the catalogue.
import { html, nothing, type TemplateResult } from 'lit';
import { CATALOGUE, type VariantEntry, type VariantName } from '../../engine/catalogue.js';
import type { Language } from '../../engine/languages.js';
import { sampleClaims, wrongEndings } from '../../engine/samples.js';
import type { Cards, ExplainedVariant } from '../../engine/variant.js';
import { VARIANTS } from '../../engine/variants/all.js';
import { anyFaceStyles, forAnyDeck } from '../cards/any-face.js';
import { chainText } from '../locales/en/chain.js';
import { examplesText } from '../locales/en/examples.js';
import { rulesText } from '../locales/en/rules.js';
import type { LookUp, Terms, Words } from '../services/words.js';
import { comparison, type Tile } from '../widgets/comparison.js';
import { section } from '../widgets/section.js';
import { example, exampleBox } from '../widgets/example.js';
import { smallCards } from '../widgets/small-cards.js';
import { lastClaim, linkReasons, linkTiles, trayStyles } from './chain.js';
import { ghostUI } from './ghost.js';
import { quadUI } from './quad.js';
import type { RuleUI } from './rule-ui.js';
import { setUI } from './set.js';
import { attributesOf, termsOf, twistsOf } from './terms.js';
import { ultraUI } from './ultra.js';
import type { VariantUI } from './variant-ui.js';
import { backStyles } from '../widgets/styles.js';

const RULE_UIS: Record<VariantEntry['rule'], (variant: ExplainedVariant) => RuleUI> = {
  set: () => setUI,
  ultra: ultraUI,
  quad: () => quadUI,
  ghost: () => ghostUI,
};

const lookUpIn = (words: Words): LookUp => words.of.bind(words);

export function composed(name: VariantName): VariantUI {
  const variant: ExplainedVariant = VARIANTS[name];
  const ruleUI = RULE_UIS[CATALOGUE.variants[name].rule](variant);
  const terms: Partial<Record<Language, Terms>> = {};
  let samples: Cards[] | undefined;

  const textsOf = (words: Words, told = ruleUI): ReturnType<RuleUI['texts']> =>
    told.texts(lookUpIn(words), attributesOf(name, lookUpIn(words), words.language));
  const rules = (words: Words): TemplateResult =>
    html`<p>${[textsOf(words).rule, ...twistsOf(name, lookUpIn(words))].join(' ')}</p>`;
  const tiles = (words: Words, cards: Cards, previous?: Cards): Tile[] => [
    ...linkTiles(words, variant, cards, previous),
    ...ruleUI.tiles(words, cards),
  ];
  const reasons = (words: Words, cards: Cards, previous?: Cards): string[] => [
    ...linkReasons(words, variant, cards, previous),
    ...ruleUI.reasons(words, cards),
  ];

  function verdict(words: Words, cards: Cards, previous?: Cards): string {
    if (variant.isClaim(cards, previous)) return words.t.set;
    return variant.isClaim(cards) ? words.of('chain', chainText).noChain : words.t.notSet;
  }

  function takeApart(words: Words, cards: Cards, previous?: Cards): unknown {
    const all = tiles(words, cards, previous);
    return [ruleUI.pairs?.(words, cards), all.length > 0 ? comparison(all) : nothing];
  }

  const drawn = (words: Words, cards: Cards, previous?: Cards): TemplateResult =>
    exampleBox(variant.isClaim(cards, previous), verdict(words, cards, previous), reasons(words, cards, previous), [
      ruleUI.pairs ? nothing : smallCards(words, cards),
      takeApart(words, cards, previous),
    ]);

  function chainHelp(words: Words, [previous, ...others]: Cards[]): unknown {
    const rest = variant.deck.filter((card) => !previous!.includes(card));
    const unlinked = others.find((claim) => claim.every((card) => rest.includes(card)))!;
    const claims = [variant.find(rest, previous)!, unlinked];
    return section(
      words.of('chain', chainText).link,
      lastClaim(words, previous!),
      claims.map((cards) => drawn(words, cards, previous)),
    );
  }

  /** Ultra and Ghost are made of sets, and have Classic's cards. */
  const setHelp = (words: Words): unknown =>
    section(
      words.of('examples', examplesText).sets,
      html`<p>${textsOf(words, setUI).rule}</p>`,
      example(words, VARIANTS.classic.find(variant.deck.toReversed())!, ''),
    );

  return {
    name,
    variant,
    styles: [
      anyFaceStyles,
      ruleUI.styles,
      variant.hidesFaces && backStyles,
      variant.links && trayStyles(variant.claimSize),
    ].flatMap((each) => each || []),
    dress: forAnyDeck,
    terms: (lookUp, language) => (terms[language] ??= termsOf(name, ruleUI, lookUp, language)),
    showsCards: !!ruleUI.pairs,
    plainGoal: (words) => textsOf(words).goal,
    takeApart,
    explain: (words, cards, previous) => ({
      cards,
      verdict: () => verdict(words, cards, previous),
      reasons: () => reasons(words, cards, previous),
      picture: {
        small: () =>
          ruleUI.pairs?.(words, cards, true) ?? comparison(tiles(words, cards, previous), { captions: false }),
        full: () => [
          previous?.length ? lastClaim(words, previous) : nothing,
          drawn(words, cards, previous),
          rules(words),
        ],
      },
    }),
    help(words) {
      const claims = (samples ??= sampleClaims(variant));
      const right = [claims[0]!, claims.at(-1)!];
      const wrong = right.map((claim) => claim.with(-1, wrongEndings(variant, claim)[0]!));
      return [
        rules(words),
        variant.hidesFaces ? html`<p>${words.of('rules', rulesText).noLock}</p>` : nothing,
        right.map((cards) => drawn(words, cards)),
        variant.links ? chainHelp(words, claims) : nothing,
        section(
          words.of('examples', examplesText).nearMisses,
          wrong.map((cards) => drawn(words, cards)),
        ),
        ruleUI.pairs ? setHelp(words) : nothing,
      ];
    },
  };
}
