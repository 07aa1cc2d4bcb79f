// What the command line does to accounts. A running server finds the `revoked` flag and ends the connection.
import { nameKey } from '../../../engine/network/limits.js';
import { UserError } from '../errors.js';
import { newId } from '../secrets.js';
import { isMember } from './clubs.js';
import { giveOrders } from './orders.js';
import { playerNamed } from './queries.js';
import { forgetResults } from './results.js';
import type { Database, PlayerRow } from './schema.js';

/** A player who has not been stored yet. */
export function newPlayer(name: string, passwordHash: string, account: boolean): PlayerRow {
  return {
    id: newId(),
    revision: 0,
    name,
    name_key: nameKey(name),
    former_key: null,
    password_hash: passwordHash,
    account: account ? 1 : 0,
    revoked: 0,
    connection: null,
    lease: null,
    held_until: null,
    table_id: null,
    lost_table: null,
    lost_cause: null,
    seen_on: Date.now(),
    barred_until: null,
    devices: null,
  };
}

export async function changePlayer(db: Database, id: string, change: Partial<PlayerRow>): Promise<void> {
  await db
    .updateTable('players')
    .set((column) => ({ ...change, revision: column('revision', '+', 1) }))
    .where('id', '=', id)
    .execute();
}

export async function revoke(db: Database, id: string, change: Partial<PlayerRow>): Promise<void> {
  await changePlayer(db, id, { ...change, revoked: 1 });
  await db.deleteFrom('tokens').where('player_id', '=', id).execute();
}

export async function accountNamed(db: Database, name: string): Promise<PlayerRow> {
  const player = await playerNamed(db, name);
  if (!player?.account) throw new UserError(`There is no account named "${name}".`);
  return player;
}

/** A guest who has the name loses it. A club's member stays logged in, since that may be their only way back. */
export function addAccount(db: Database, name: string, passwordHash: string): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const holder = await playerNamed(transaction, name);
    if (holder?.account) throw new UserError(`There is already an account named "${holder.name}".`);
    if (holder) {
      const change = (await isMember(transaction, holder.id)) ? changePlayer : revoke;
      await change(transaction, holder.id, { name_key: null, former_key: holder.name_key });
    }
    const row = { ...newPlayer(name, passwordHash, true), revision: 1 };
    await transaction.insertInto('players').values(row).execute();
  });
}

export function changePassword(db: Database, name: string, passwordHash: string): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await revoke(transaction, (await accountNamed(transaction, name)).id, { password_hash: passwordHash });
  });
}

/** Nobody can be that player again, so they also leave their clubs. Resolves to whether the clubs have been seen to yet. */
export async function removeAccount(db: Database, name: string): Promise<boolean> {
  const { id } = await accountNamed(db, name);
  await db.transaction().execute(async (transaction) => {
    await revoke(transaction, id, { name_key: null, password_hash: '', account: 0 });
    await forgetResults(transaction, id);
  });
  const clubs = await db.selectFrom('members').select('table_id').where('player_id', '=', id).execute();
  return giveOrders(
    db,
    clubs.map(({ table_id }) => ({ type: 'erase', table: table_id, player: id })),
  );
}

export async function accountNames(db: Database): Promise<string[]> {
  const rows = await db.selectFrom('players').select('name').where('account', '=', 1).execute();
  return rows.map(({ name }) => name).sort(new Intl.Collator().compare);
}
