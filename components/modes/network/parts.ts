// Small pieces that several network screens share.
import type { Shell } from '../../shell/shell.js';

export function closeDialog(shell: Shell): void {
  shell.host.shadowRoot!.querySelector('dialog')?.close();
  shell.dialog = undefined;
}

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** Stands in for a `<form>`, which cannot be submitted in a sandboxed frame. */
export const submitOnEnter =
  (submit: () => unknown) =>
  (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing || !(event.target as Element).matches('input')) return;
    event.preventDefault();
    if (!event.repeat) submit();
  };

/** For a list that scrolls: keeps its keys from moving between the cards instead. */
export function keepScrollKeys(event: KeyboardEvent): void {
  if (/^(Arrow|Home|End)/.test(event.key)) event.stopPropagation();
}
