import { css } from 'lit';

/**
 * The tokens: one scale of spaces, corners and text sizes, and the colors. `--back` is what lies behind, and `--card` is a panel. Where the page gives a color for either, the
 * `--on-…` colors are worked out to be readable on it; where it gives none they are invalid, and the theme's hold.
 */
export const themeStyles = css`
  .game {
    --space-1: 4px;
    --space-2: 8px;
    --space-3: 12px;
    --space-4: 16px;
    --corner: min(var(--set-game-radius, 8px), 12px);
    --corner-large: var(--set-game-radius, 16px);
    --pill: var(--set-game-radius, 24px);
    --target: 36px;
    --text-small: 0.88em;
    --text-large: 1.2em;
    --text-title: 1.7em;
    --theme-back: #f2f1ec;
    --theme-text: #1b2230;
    --theme-card: #fff;
    --theme-accent: #27406e;
    --theme-good: #0b6b35;
    --theme-bad: #b3182c;
    --mark: #a36200;
    --font: var(--set-game-font, system-ui, sans-serif);
    --given: var(--set-game-background);
    --back: var(--given, var(--theme-back));
    --card: var(--set-game-panel, var(--set-game-card, var(--theme-card)));
    --text: var(--set-game-text, var(--on-text, var(--theme-text)));
    /* Text that the page has picked for its own table may not suit our panels. */
    --panel-text: color-mix(in srgb, var(--set-game-background) 0%, var(--theme-text));
    color-scheme: light;
  }
  @media (pointer: coarse) {
    .game {
      --target: 44px;
    }
  }
  .dark {
    --theme-back: #12151b;
    --theme-text: #e9ecf2;
    --theme-card: #242a35;
    --theme-accent: #c3d5ff;
    --theme-good: #7fe0a0;
    --theme-bad: #ff9a94;
    --mark: #ffd166;
    color-scheme: dark;
  }
  /* These have a color of their own, and so their own text. */
  :is(button:not(.card, .icon), select, dialog, .panel, .problem, .surface) {
    --given: var(--set-game-panel, var(--set-game-card));
    --back: color-mix(in srgb, var(--text) 7%, var(--card));
    --text: var(--set-game-panel-text, var(--on-text, var(--panel-text, var(--set-game-text, var(--theme-text)))));
  }
  .game,
  :is(button:not(.card, .icon), select, dialog, .panel, .problem, .surface) {
    --accent: var(--set-game-accent, var(--on-accent, var(--theme-accent)));
    --good: var(--set-game-success, var(--on-good, var(--theme-good)));
    --bad: var(--set-game-error, var(--on-bad, var(--theme-bad)));
    --soft: var(--on-soft, color-mix(in srgb, var(--text) 72%, var(--back)));
    --edge: color-mix(in srgb, var(--text) 14%, transparent);
  }
  @supports (color: lch(from red calc(l - 1) c h)) {
    .game,
    :is(button:not(.card, .icon), select, dialog, .panel, .problem, .surface) {
      --light: (49.44 - l) * 999;
      --on-text: lch(from var(--given) clamp(0, var(--light), 100) 0 0);
      --on-soft: color-mix(in srgb, var(--text) 95%, var(--given));
      --on-accent: lch(from var(--given) clamp(l - 60, var(--light), l + 60) 55 clamp(90, -1 * var(--light), 280));
      --on-good: lch(from var(--given) clamp(l - 58, var(--light), l + 58) 45 140);
      --on-bad: lch(from var(--given) clamp(l - 58, var(--light), l + 54) 35 30);
    }
  }
`;
