import { css } from 'lit';

export const optionsStyles = css`
  .game {
    gap: 1em;
    width: min(38em, 100%);
    height: auto;
    margin: 0 auto;
    padding: 2em 12px 3em;
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.9em;
  }
  h1 {
    margin: 0;
    font-size: 1.5em;
  }
  h2 {
    font-size: 1.15em;
  }
  section.stack {
    padding: 1.1em 1.2em;
    border: 1px solid var(--edge);
    border-radius: 14px;
    background: var(--card);
  }
  section.form {
    gap: 1.1em;
  }
  kbd {
    padding: 0.3em 0.7em;
    border-radius: 7px;
    background: var(--back);
    font: inherit;
    font-weight: 600;
  }
  .problem {
    position: sticky;
    top: 8px;
    z-index: 1;
    margin: 0;
  }
`;
