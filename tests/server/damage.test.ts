import { sql } from 'kysely';
import { closeSync, openSync, writeSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sqlitePath } from '../../server/src/store/sqlite.js';
import { openStore } from '../../server/src/store/store.js';
import { deal, forfeit } from './support/client.js';
import { expectHealth, postgresUrl, rowsOf, serve } from './support/harness.js';

/** Ann and Bob are in their second game and have chatted, when the server stops and `damage` is done. */
async function restartedAfter(damage) {
  const before = await serve();
  const [ann, bob] = await before.seated(['Ann', 'Bob']);
  await forfeit([ann, bob]);
  await deal([ann, bob]);
  for (const text of ['One', 'Two']) await ann.do('chat', { text });
  await before.close();
  const { backend } = await openStore(before.location);
  const afterClosing = await damage(backend.db, before.location);
  await backend.close();
  if (typeof afterClosing === 'function') afterClosing();
  return { server: await serve(before.location), ann, bob };
}

const editState = (edit) => async (db) => {
  const [{ state }] = await rowsOf({ db }, 'tables');
  await db
    .updateTable('tables')
    .set({ state: edit(state) })
    .execute();
};

async function expectInLobby(server, players) {
  for (const player of players) {
    const again = await server.resumed(player);
    expect(again.all('unseated')).toEqual([{ type: 'unseated', table: player.table.id, cause: 'damaged' }]);
    expect(again.lobby).toBeDefined();
    expect((await again.do('results')).results).toHaveLength(1);
  }
}

describe("a table's players reach the lobby, and are told why, when its row", () => {
  test.each([
    ['is cut short', (state) => state.slice(0, 100)],
    ['is null', () => 'null'],
    ['has lost its seats', (state) => state.replace('"seats"', '"seets"')],
    ['holds a card that does not exist', (state) => state.replace('"deck":[', '"deck":[81,')],
    ['has a player without a tally', (state) => state.replace(/"tallies":\[\{.*?\},/, '"tallies":[')],
  ])('%s', async (_, edit) => {
    const { server, ann, bob } = await restartedAfter(editState(edit));
    await expectInLobby(server, [ann, bob]);
    expect(await rowsOf(server, 'damaged_tables')).toMatchObject([{ id: ann.table.id }]);
    expect(server.log.filter((line) => line.includes('A table was damaged'))).toHaveLength(1);
    const again = await server.resumed(ann);
    expect(again.welcome.table).toBeNull();
    await again.do('create', { name: 'Afresh' });
    await expectHealth(server, 200, 'ok');
  });

  test.runIf(postgresUrl)('is damaged while they sit there', async () => {
    const server = await serve();
    const [ann, bob] = await server.seated(['Ann', 'Bob']);
    await editState(() => '{')(server.db);
    await ann.do('sync');
    expect(await bob.until(() => bob.all('unseated')[0])).toMatchObject({ cause: 'damaged' });
  });
});

test('a damaged line of the lobby or result is left out, and the game goes on', async () => {
  const { server, ann } = await restartedAfter(async (db) => {
    await db.updateTable('tables').set({ summary: '{"id":' }).execute();
    await db.updateTable('games').set({ result: '[]' }).execute();
  });
  expect((await server.guest('Cat')).lobby.tables).toEqual([]);
  const again = await server.resumed(ann);
  expect((await again.do('results')).results).toEqual([]);
  await again.play();
});

test('a chat line with a damaged number does not block the line that is due to have it', async () => {
  const { server, ann } = await restartedAfter((db) =>
    sql`update chat set seq = seq + 2 where text = 'One'`.execute(db),
  );
  const again = await server.resumed(ann);
  await again.do('chat', { text: 'Three' });
  await again.do('sync');
  expect(again.chat.map(({ text }) => text)).toEqual(['Two', 'Three']);
});

describe.skipIf(postgresUrl)('in SQLite', () => {
  test('a chat line that is no text is left out', async () => {
    const { server, ann } = await restartedAfter((db) =>
      sql`update chat set text = x'ff' where text = 'One'`.execute(db),
    );
    expect((await server.resumed(ann)).chat).toMatchObject([{ text: 'Two' }]);
  });

  const overwritePageOf =
    (name) =>
    async (db, { dataDir }) => {
      const { rows } =
        await sql`select rootpage, page_size from sqlite_schema, pragma_page_size where name = ${name}`.execute(db);
      const [{ rootpage, page_size }] = rows;
      return () => {
        const file = openSync(sqlitePath(dataDir), 'r+');
        writeSync(file, Buffer.alloc(page_size, 0xff), 0, page_size, (rootpage - 1) * page_size);
        closeSync(file);
      };
    };

  test('with a page of chat destroyed, the game goes on and the health check says why', async () => {
    const { server, ann } = await restartedAfter(overwritePageOf('chat'));
    const again = await server.resumed(ann);
    expect(again.chat).toEqual([]);
    await again.play();
    await expectHealth(server, 503, 'damaged');
  });

  test('with the index of tables destroyed, players reach the lobby and the health check says why', async () => {
    const { server, ann, bob } = await restartedAfter(overwritePageOf('sqlite_autoindex_tables_1'));
    await expectInLobby(server, [ann, bob]);
    await expectHealth(server, 503, 'damaged');
  });

  test('with the tables themselves destroyed, the server says so and does not start', async () => {
    await expect(restartedAfter(overwritePageOf('tables'))).rejects.toThrow(/database is not working.*malformed/);
  });
});
