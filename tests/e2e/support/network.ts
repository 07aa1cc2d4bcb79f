import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import jsQR from 'jsqr';
import { FEATURES } from '../../../engine/network/limits.js';
import { startServer } from '../../../server/src/server.js';
import { Client } from '../../server/support/client.js';
import { button, cardsOf } from './play.js';
import { expect, test as base } from './test.js';

const PUBLIC = fileURLToPath(new URL('../../../server/dist/public', import.meta.url));

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  dataDir: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'set-game-'));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },

  /** Starts a server with the built play page. Its `url` is plain http, under a name that is not localhost. */
  serve: async ({ dataDir }, use) => {
    const running = [];
    const clients = [];
    await use(async (options = {}) => {
      const defaults = { port: 0, countdown: 0, logLevel: 'silent', publicDir: PUBLIC };
      const server = await startServer({ ...defaults, dataDir: join(dataDir, `${running.length}`), ...options });
      running.push(server);
      /** A player without a browser, seated at `table` if that is given. */
      const bot = async (name, table?) => {
        const client = await Client.open(`http://127.0.0.1:${server.port}`);
        clients.push(Object.assign(client, { features: FEATURES }));
        await client.login(name);
        if (table) await client.do('join', { table });
        return client;
      };
      return { ...server, url: `http://set.test:${server.port}`, bot };
    });
    for (const client of clients) client.socket.terminate();
    for (const server of running) await server.close();
  },
});

export { expect };

export const field = (page, name) => page.getByRole('textbox', { name, exact: true });
export const chatLog = (page) => page.getByRole('log', { name: 'Chat' });
export const alertOf = (page) => page.getByRole('alert').filter({ hasText: /\S/ });
export const person = (page, name) =>
  page.getByRole('list', { name: 'Players' }).getByRole('listitem').filter({ hasText: name });

export async function connect(page, name, password = '') {
  await field(page, 'Name').fill(name);
  await field(page, 'Password').fill(password);
  await button(page, 'Connect').click();
}

export async function createTable(
  page,
  name,
  { enough = 2, faceDown = false, inviteOnly = false, givingUp = false, goal = '' } = {},
) {
  await button(page, 'New table').click();
  if (givingUp) await button(page, 'Give up').click();
  await field(page, 'Table name').fill(name);
  await page.getByRole('combobox', { name: 'Players needed to start' }).selectOption(`${enough}`);
  if (faceDown) await page.getByRole('checkbox', { name: 'Last card face down' }).check();
  for (const name of goal ? ['Race', goal] : []) await page.getByRole('radio', { name }).check();
  await page.getByRole('checkbox', { name: 'Invite only' }).setChecked(inviteOnly);
  await button(page, 'Create').click();
  await expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
}

/** Brings the chat into sight, where a small box has folded it away. */
export async function unfoldChat(page) {
  await button(page, 'Chat').or(field(page, 'Message')).first().waitFor();
  if (!(await field(page, 'Message').isVisible())) await button(page, 'Chat').click();
}

export async function say(page, text) {
  await field(page, 'Message').fill(text);
  await field(page, 'Message').press('Enter');
}

/** Ann in `page` and Bob, a bot who is the host, at a table. Returns Bob. */
export async function sitWithBot(page, server, options = {}) {
  const bob = await server.bot('Bob');
  await bob.do('create', { name: 'Kitchen', ...options });
  await connect(page, 'Ann');
  await button(page, 'Join Kitchen').click();
  await page.getByRole('heading', { name: 'Kitchen' }).waitFor();
  return bob;
}

/** Starts a game for both, and sees to it that a set lies out. */
export async function startWithBot(page, bob) {
  await bob.do('wait');
  await button(page, 'Wait').click();
  await button(page, 'Start game').click();
  await bob.until(() => bob.game?.phase === 'playing');
  await bob.findSet();
  await expect(cardsOf(page)).toHaveCount(bob.game.layout.length);
}

/** Stands between a page and its server, to hold back, lose or change what passes. Call it before the page opens. */
export async function intercept(page) {
  const wire = {
    sent: [],
    /** Each gives the message to pass on, or nothing. */
    up: (command) => command,
    down: (message) => message,
    /** Sends a command on that `up` held back. */
    release: (command) => wire.server.send(JSON.stringify(command)),
    cut: () => Promise.all([wire.server.close(), wire.client.close()]),
    server: undefined,
    client: undefined,
  };
  await page.routeWebSocket(/\/ws$/, (client) => {
    const server = client.connectToServer();
    Object.assign(wire, { server, client });
    client.onMessage((frame) => {
      wire.sent.push(JSON.parse(frame));
      const command = wire.up(JSON.parse(frame));
      if (command) server.send(JSON.stringify(command));
    });
    server.onMessage((frame) => {
      const message = wire.down(JSON.parse(frame));
      if (message) client.send(JSON.stringify(message));
    });
  });
  return wire;
}

/** What a camera would read off the whole screen. */
export async function scan(page) {
  await page.getByRole('img', { name: 'QR code of the link' }).waitFor();
  const { data, width, height } = await page.evaluate(
    async (base64) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0))]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
      context.drawImage(picture, 0, 0);
      const image = context.getImageData(0, 0, picture.width, picture.height);
      return { data: image.data, width: image.width, height: image.height };
    },
    (await page.screenshot()).toString('base64'),
  );
  return jsQR(data, width, height)?.data;
}
