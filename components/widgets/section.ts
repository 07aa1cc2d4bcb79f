import { html, nothing, type TemplateResult } from 'lit';

/** Some content under a small heading. */
export function section(title: string, ...content: unknown[]): TemplateResult | typeof nothing {
  if (content.every((each) => each === nothing)) return nothing;
  return html`<div class="stack">
    <h3>${title}</h3>
    ${content}
  </div>`;
}
