import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { VALUES } from '../../components/common/preferences.js';

const root = new URL('../../', import.meta.url);
const read = (path) => readFileSync(new URL(path, root), 'utf8');

function messagesIn(language) {
  const file = JSON.parse(read(`extension/public/_locales/${language}/messages.json`));
  return Object.fromEntries(Object.entries(file).map(([name, { message }]) => [name, message]));
}

const english = messagesIn('en');

test('the extension has the languages of the game', () => {
  expect(readdirSync(new URL('extension/public/_locales', root)).sort()).toEqual([...VALUES.lang].sort());
});

test('the English messages are those that the pages and the manifest use', () => {
  const sources = readdirSync(new URL('extension', root), { recursive: true }).filter((file) => file.endsWith('.ts'));
  const code = [read('wxt.config.ts'), ...sources.map((file) => read(`extension/${file}`))].join();
  const used = [...code.matchAll(/(?:message\('|__MSG_)([a-zA-Z]+)/g)].map(([, name]) => name);
  expect([...new Set(used)].sort()).toEqual(Object.keys(english).sort());
});

test.each(VALUES.lang)('%s has every message, in its own words', (language) => {
  const messages = messagesIn(language);
  expect(Object.keys(messages)).toEqual(Object.keys(english));
  expect(messages.language).toBe(language);
  for (const [name, text] of Object.entries(messages)) {
    expect(text, name).toMatch(/\S/);
    if (language !== 'en' && name !== 'name') expect(text, name).not.toBe(english[name]);
  }
  // The Chrome Web Store's limit.
  expect(messages.description.length).toBeLessThanOrEqual(132);
});
