/** The source of the hello-world Lit element that load times are compared with. */
export const HELLO = `import { html, LitElement } from 'lit';
customElements.define('hello-world', class extends LitElement { render() { return html\`<p>Hello, world</p>\`; } });`;
