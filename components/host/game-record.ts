import type { Context } from '../services/context.js';
import type { Format } from '../storage/format.js';

/** A game, with what the page asked for when it was last written. */
export interface Saved<Game> {
  /** It resumes only under this seed. */
  readonly seed: string;
  /** See `GameRules.setup`. */
  readonly setup?: string;
  readonly game: Game;
}

export interface GameRecord<Game> extends Saved<Game> {
  /** The game that this one took the place of. It is kept until the first move. */
  readonly replaced?: Saved<Game> & {
    /** Undo is on offer. */
    readonly undo: boolean;
    /** It gave way to a seed or a setup, and comes back by itself if they do. A script may set them late. */
    readonly shelved: boolean;
  };
}

/** The format of a whole record, given the check of a game. */
export function gameFormat<Game>(isGame: (data: unknown) => data is Game): Format<GameRecord<Game>> {
  const isSaved = ({ seed, game }: Saved<unknown>): boolean => typeof seed === 'string' && isGame(game);
  const isRecord = (record: GameRecord<unknown>): boolean => isSaved(record) && isSaved(record.replaced ?? record);
  return { version: 1, is: (data): data is GameRecord<Game> => isRecord(data as GameRecord<unknown>) };
}

export interface SlotListener<Game> {
  /** Another view has changed the game. */
  changed(record: GameRecord<Game>): void;
  /** The game has to be written again, since its key has gone to another seed's. */
  displaced(): void;
}

/**
 * Where a game lies under one seed. That is `game:<storage-key>:<name>`, whatever the seed. But when two open
 * views differ in their seeds, the one that loses that key moves to `…@<seed>`, so that neither writes over the other.
 */
export class GameSlot<Game> {
  readonly #context: Context;
  readonly #name: string;
  readonly #format: Format<GameRecord<Game>>;
  readonly #sharedKey: string;
  readonly #ownKey: string;
  #key: string;

  constructor(
    context: Context,
    name: string,
    format: Format<GameRecord<Game>>,
    readonly seed: string,
  ) {
    this.#context = context;
    this.#name = name;
    this.#format = format;
    this.#key = this.#sharedKey = `game:${context.storageKey.name}:${name}`;
    this.#ownKey = `${this.#sharedKey}@${seed}`;
  }

  /** What lies here, which may be another seed's game. */
  async read(): Promise<GameRecord<Game> | undefined> {
    const { store, storageKey } = this.#context;
    const [own, shared] = await Promise.all(
      [this.#ownKey, this.#sharedKey].map((key) => store.read(key, this.#format)),
    );
    if (own) this.#key = this.#ownKey;
    if (own || shared || !storageKey.former) return own ?? shared;
    const former = await store.read(`game:${storageKey.former}:${this.#name}`, this.#format);
    if (former?.seed !== this.seed) return undefined;
    this.write(former, true);
    return former;
  }

  /** A `draft` is one that the player has had no part in. */
  write(record: GameRecord<Game>, draft = false): void {
    const { store } = this.#context;
    if (draft) store.writeDraft(this.#key, this.#format, record);
    else void store.write(this.#key, this.#format, record);
  }

  /** Returns a function to stop. */
  watch(listener: SlotListener<Game>): () => void {
    const { store } = this.#context;
    const stopOwn = store.watch(this.#ownKey, this.#format, (record) => {
      this.#key = this.#ownKey;
      listener.changed(record);
    });
    const stopShared = store.watch(this.#sharedKey, this.#format, (record) => {
      if (this.#key !== this.#sharedKey) return;
      if (record.seed === this.seed) return listener.changed(record);
      this.#key = this.#ownKey;
      listener.displaced();
    });
    return () => [stopOwn, stopShared].forEach((stop) => stop());
  }
}
