import { tidy } from '../attributes.js';
import { VALUES, type Language } from '../options.js';

/** The language that an element inherits, through shadow roots too; English where we do not have it. */
export function inheritedLanguage(element: Element): Language {
  const source = element.closest('[lang]');
  const outer = (element.getRootNode() as ShadowRoot).host as Element | undefined;
  if (!source && outer instanceof Element) return inheritedLanguage(outer);
  const [code] = tidy(source?.getAttribute('lang')).split(/[-_]/);
  return VALUES.lang.find((language) => language === code) ?? 'en';
}

/** Calls back when a `lang` that the element might inherit changes. Returns a function to stop. */
export function watchLanguage(element: Element, changed: () => void): () => void {
  const observer = new MutationObserver(changed);
  for (let node: Node | undefined = element; node; node = node.parentNode ?? (node as ShadowRoot).host) {
    observer.observe(node, { attributeFilter: ['lang'] });
    if (node === element.ownerDocument) break;
  }
  return () => observer.disconnect();
}
