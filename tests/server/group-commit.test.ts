import { expect, onTestFinished, test, vi } from 'vitest';
import { GroupCommit } from '../../server/src/store/group-commit.js';
import { openStore } from '../../server/src/store/store.js';
import { emptyDatabase } from './support/harness.js';

/** A database with a table at revision 1 for each id, and the notices that it publishes. */
async function storeWith(ids) {
  const { backend } = await openStore(await emptyDatabase());
  onTestFinished(() => backend.close());
  const heard = [];
  backend.listen({ notice: (notice) => heard.push(notice), gap() {} });
  await backend.clockOffset();
  const row = { revision: 1, stamped: 0, name_key: '', creator: '', command: '', created_on: 0, state: 'before' };
  await backend.db
    .insertInto('tables')
    .values(ids.map((id) => ({ ...row, id })))
    .execute();
  const rows = () => backend.db.selectFrom('tables').select(['id', 'revision', 'state', 'due']).orderBy('id').execute();
  return { group: new GroupCommit(backend), heard, rows };
}

/** Its notice is long enough to be sent in parts, of which all but the first are the same for every table. */
const writeOf = (id, revision = 1) => ({
  row: { id, revision, state: 'after', due: 5, stamped: 1 },
  notice: { tables: [{ table: id, answers: [{ id: 'x'.repeat(7000) }] }], lobbyChanged: false },
});

test('a row that has changed meanwhile is left out of its group, and nobody hears of it', async () => {
  const { group, heard, rows } = await storeWith(['a', 'b', 'c']);
  const writes = [writeOf('c'), writeOf('b', 2), writeOf('a')];
  expect(await Promise.all(writes.map((write) => group.run(write)))).toEqual([true, false, true]);
  expect(await rows()).toEqual([
    { id: 'a', revision: 2, state: 'after', due: 5 },
    { id: 'b', revision: 1, state: 'before', due: null },
    { id: 'c', revision: 2, state: 'after', due: 5 },
  ]);
  await vi.waitFor(() => expect(heard).toEqual([writes[0].notice, writes[2].notice]));
});

test('more plays than one group holds are all written', async () => {
  const ids = Array.from({ length: 250 }, (_, number) => `t${number}`);
  const { group, rows } = await storeWith(ids);
  await Promise.all(ids.map((id) => group.run(writeOf(id))));
  expect((await rows()).filter(({ revision }) => revision === 2)).toHaveLength(250);
});

test('a group that fails writes nothing, and the next one goes through', async () => {
  const { group, heard, rows } = await storeWith(['a', 'b']);
  const broken = { ...writeOf('b'), row: { ...writeOf('b').row, state: null } };
  const results = await Promise.allSettled([group.run(writeOf('a')), group.run(broken)]);
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect((await rows()).map(({ state }) => state)).toEqual(['before', 'before']);
  expect(await group.run(writeOf('b'))).toBe(true);
  await vi.waitFor(() => expect(heard).toEqual([writeOf('b').notice]));
});
