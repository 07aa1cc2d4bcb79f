import { html, nothing, type TemplateResult } from 'lit';
import { FACE_DOWN, type Handle } from '../../../engine/cards.js';
import type { VerifyView } from '../../../engine/verify.js';
import { face } from '../../cards/face.js';
import { cardName } from '../../cards/words.js';
import { verifyText } from '../../locales/en/verify.js';
import type { Words } from '../../services/words.js';
import type { Gestures } from './gestures.js';

export interface TrialControls {
  readonly covered: boolean;
  readonly gestures: Gestures;
  readonly answer: (isSet: boolean) => void;
}

/** The triple to judge, between the progress bar and the two answers. */
export function trial(words: Words, view: VerifyView, { covered, gestures, answer }: TrialControls): TemplateResult {
  const t = words.of('verify', verifyText);
  const { cards = [], answered, length } = view;
  const card = (handle: Handle): TemplateResult =>
    html`<div
      part="card"
      class="card ${covered ? 'back' : ''}"
      role="img"
      aria-label=${covered ? words.t.covered : cardName(words, handle)}
      ?inert=${covered}
    >
      ${face(words, covered ? FACE_DOWN : handle)}
    </div>`;
  return html`<div class="trial" ?inert=${covered}>
    <svg class="progress" role="progressbar" aria-label=${t.answered} aria-valuenow=${answered} aria-valuemax=${length}>
      <rect width="${(100 * answered) / length}%" height="100%" />
    </svg>
    <div class="triple-box">
      <div
        class="triple"
        part="table"
        role="group"
        aria-label=${words.t.cards}
        tabindex="-1"
        data-focus=${covered ? nothing : ''}
        @pointerdown=${gestures.pointerdown}
        @pointerup=${gestures.pointerup}
        @click=${gestures.click}
        @contextmenu=${gestures.contextmenu}
      >
        ${cards.map(card)}
      </div>
    </div>
    <div class="answers">
      <button part="button" aria-keyshortcuts="ArrowLeft F" @click=${() => answer(true)}>
        <kbd aria-hidden="true">←</kbd>${t.set}
      </button>
      <button part="button" aria-keyshortcuts="ArrowRight J" @click=${() => answer(false)}>
        ${t.notSet}<kbd aria-hidden="true">→</kbd>
      </button>
    </div>
  </div>`;
}
