import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { findProgram } from '../../../scripts/browser.js';
import { paced } from '../../e2e/support/pace.js';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Runs `use` with WebKitGTK on a virtual screen, driven by plain WebDriver calls. */
export async function withWebKit(home, use) {
  if (!findProgram('WebKitWebDriver') || !findProgram('xvfb-run')) {
    throw new Error(
      'This test needs WebKitWebDriver and xvfb-run. On Debian: apt-get install webkit2gtk-driver xvfb xauth',
    );
  }
  const port = await freePort();
  const env = { ...process.env, XDG_CACHE_HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  // A process group of its own, so that the screen, the driver and the browser end together.
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    env,
    detached: true,
    stdio: 'ignore',
  });
  const call = async (path, body, method = 'POST') => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await expect(() => call('/status', undefined, 'GET')).toPass({ timeout: 60_000 });
    const { sessionId } = await call('/session', { capabilities: {} });
    const session = (path, body = {}) => call(`/session/${sessionId}${path}`, body);
    const evaluate = (script, ...args) =>
      session('/execute/sync', { script: `return (${script})(...arguments)`, args });
    await use({
      evaluate,
      goto: (url) => session('/url', { url }),
      /** Presses the middle of the game's button of this name with the mouse, once it is there. */
      async press(name) {
        let point;
        await expect.poll(async () => (point = await evaluate(middleOf, name)), { intervals: [20] }).toBeTruthy();
        const actions = [
          { type: 'pointerMove', duration: 0, ...point },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ];
        await paced(session, point, () =>
          session('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] }),
        );
      },
    });
    await call(`/session/${sessionId}`, undefined, 'DELETE');
  } finally {
    process.kill(-driver.pid);
  }
}

function middleOf(name) {
  const root = document.querySelector('set-game').shadowRoot;
  const buttons = [...(root?.querySelectorAll('button:not([inert])') ?? [])];
  const button = buttons.find((each) => (each.getAttribute('aria-label') ?? each.textContent.trim()) === name);
  if (!button || button.getAnimations().length > 0) return null;
  const { x, y, width, height } = button.getBoundingClientRect();
  const point = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  return button.contains(root.elementFromPoint(point.x, point.y)) ? point : null;
}
