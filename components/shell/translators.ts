import type { Lifetime } from '../common/lifetime.js';

/**
 * A browser's translator swaps each text node for a `<font>`. Lit goes on writing to the `data` of whatever stands in that
 * place, so the clock and the counts would freeze. Here that write brings the text back, for the translator to do again.
 */
export function outlastTranslators(root: ShadowRoot, lifetime: Lifetime): void {
  const mend = (): void => {
    for (const font of root.querySelectorAll('font')) {
      Object.defineProperty(font, 'data', { configurable: true, set: (text: string) => font.replaceWith(text) });
    }
  };
  const isFont = (node: Node): boolean => node.nodeName === 'FONT';
  const swaps = new MutationObserver(
    (changes) => changes.some(({ addedNodes }) => [...addedNodes].some(isFont)) && mend(),
  );
  swaps.observe(root, { childList: true, subtree: true });
  lifetime.onEnd(() => swaps.disconnect());
  mend();
}
