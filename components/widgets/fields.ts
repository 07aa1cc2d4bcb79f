import type { Display } from '../services/display.js';

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** Takes a field's text and renders, so that Lit knows the value when it next has to clear the field. */
export const bind =
  (display: Display, take: (text: string) => unknown) =>
  (event: Event): void => {
    take(valueOf(event));
    display.redraw();
  };

/** Whether a key belongs to a word that is being composed. Safari has ended that by the time of the key, and says so by its code. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;

/** Stands in for a `<form>`, which cannot be submitted in a sandboxed frame. */
export const submitOnEnter =
  (submit: () => unknown) =>
  (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || isComposing(event) || !(event.target as Element).matches('input')) return;
    event.preventDefault();
    if (!event.repeat) submit();
  };
