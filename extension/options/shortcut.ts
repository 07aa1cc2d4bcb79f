import browser from 'webextension-polyfill';

/** The keys that open the popup, as the browser writes them. Empty if there are none. */
export async function readShortcut(): Promise<string> {
  const commands = await browser.commands.getAll();
  return commands.find(({ name }) => name === '_execute_action')?.shortcut ?? '';
}

/** Shortcuts are changed on a page of the browser's own. */
export async function changeShortcut(): Promise<void> {
  if ('openShortcutSettings' in (browser.commands as object)) await browser.commands.openShortcutSettings();
  else await browser.tabs.create({ url: 'chrome://extensions/shortcuts' });
}
