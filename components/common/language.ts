import type { Language } from '../../engine/languages.js';
import type { Lifetime } from './lifetime.js';
import { VALUES } from './preferences.js';
import { tidy } from './text.js';

/** Ours for a tag such as `de-AT`; English where we do not have it. */
export function languageOf(tag: unknown): Language {
  const [code] = tidy(tag).split(/[-_]/);
  return VALUES.lang.find((language) => language === code) ?? 'en';
}

/** The language that an element inherits, through shadow roots too. */
export function inheritedLanguage(element: Element): Language {
  const source = element.closest('[lang]');
  const outer = (element.getRootNode() as ShadowRoot).host as Element | undefined;
  if (!source && outer instanceof Element) return inheritedLanguage(outer);
  return languageOf(source?.getAttribute('lang'));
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
