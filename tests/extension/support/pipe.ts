import { spawn } from 'node:child_process';
import { EventEmitter, on, once } from 'node:events';
import { CHROMIUM_FLAGS, findChromium } from '../../../scripts/browser.js';

/** Chromium over the bare DevTools pipe. Playwright and Puppeteer hold up each new page to attach to it; this does not. */
export async function startChromium(profile) {
  const flags = ['--headless', '--remote-debugging-pipe', '--enable-unsafe-extension-debugging'];
  const window = ['--screen-info={1600x1200}', '--window-size=1400,1000', `--user-data-dir=${profile}`, 'about:blank'];
  const child = spawn(await findChromium(), [...CHROMIUM_FLAGS, ...flags, ...window], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  });
  const messages = new EventEmitter();
  const patience = () => ({ signal: AbortSignal.timeout(30_000) });
  let unread = '';
  child.stdio[4].setEncoding('utf8').on('data', (chunk) => {
    const parts = (unread + chunk).split('\0');
    unread = parts.pop();
    for (const message of parts.map((part) => JSON.parse(part))) messages.emit(message.method ?? message.id, message);
  });
  let lastId = 0;

  async function send(method, params = {}, sessionId?) {
    child.stdio[3].write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
    const [{ result, error }] = await once(messages, lastId, patience());
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  /** Resolves to the parameters of the next event `method` that passes `test`. */
  async function next(method, test) {
    for await (const [{ params }] of on(messages, method, patience())) if (test(params)) return params;
  }

  async function stop() {
    const exited = once(child, 'exit');
    await send('Browser.close');
    await exited;
  }

  return { send, next, stop };
}
