import type { Display } from '../services/display.js';

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** Takes a field's text and renders, so that Lit knows the value when it next has to clear the field. */
export const bind =
  (display: Display, take: (text: string) => unknown) =>
  (event: Event): void => {
    take(valueOf(event));
    display.redraw();
  };

/** Stands in for a `<form>`, which cannot be submitted in a sandboxed frame. */
export const submitOnEnter =
  (submit: () => unknown) =>
  (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing || !(event.target as Element).matches('input')) return;
    event.preventDefault();
    if (!event.repeat) submit();
  };
