import type { Lifetime } from '../common/lifetime.js';
import { VALUES, type Language } from '../common/preferences.js';
import { tidy } from '../common/text.js';

/** The language that an element inherits, through shadow roots too; English where we do not have it. */
export function inheritedLanguage(element: Element): Language {
  const source = element.closest('[lang]');
  const outer = (element.getRootNode() as ShadowRoot).host as Element | undefined;
  if (!source && outer instanceof Element) return inheritedLanguage(outer);
  const [code] = tidy(source?.getAttribute('lang')).split(/[-_]/);
  return VALUES.lang.find((language) => language === code) ?? 'en';
}

/** Calls back when a `lang` that the element might inherit changes. */
export function watchLanguage(element: Element, lifetime: Lifetime, changed: () => void): void {
  const observer = new MutationObserver(changed);
  for (let node: Node | undefined = element; node; node = node.parentNode ?? (node as ShadowRoot).host) {
    observer.observe(node, { attributeFilter: ['lang'] });
    if (node === element.ownerDocument) break;
  }
  lifetime.onEnd(() => observer.disconnect());
}
