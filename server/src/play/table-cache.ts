import type { TableId, TableView } from '../../../engine/network/protocol.js';
import type { StoredTable } from '../store/queries.js';

export interface CachedTable extends StoredTable {
  /** What the players were last sent, if this server sent it. */
  readonly view?: TableView;
}

/** The tables that this server used lately. A copy is only a guess, which the next commit proves or refutes. */
export class TableCache {
  #young = new Map<TableId, CachedTable>();
  #old = new Map<TableId, CachedTable>();

  get(id: TableId): CachedTable | undefined {
    return this.#young.get(id) ?? this.#old.get(id);
  }

  set(stored: CachedTable): void {
    this.#young.set(stored.table.id, stored);
    this.#old.delete(stored.table.id);
  }

  delete(id: TableId): void {
    this.#young.delete(id);
    this.#old.delete(id);
  }

  /** Drops the copy if it is behind `revision`. */
  overtake(id: TableId, revision: number): void {
    if ((this.get(id)?.revision ?? revision) < revision) this.delete(id);
  }

  /** Drops whatever has not changed since the call before. */
  age(): void {
    this.#old = this.#young;
    this.#young = new Map();
  }
}
