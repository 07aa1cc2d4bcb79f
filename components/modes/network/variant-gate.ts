import type { ServerMessage, TableView } from '../../../engine/network/protocol.js';
import type { VariantName } from '../../../engine/catalogue.js';
import type { Loader } from '../../services/loader.js';
import { classicUI } from '../../variants/classic.js';
import type { VariantUI } from '../../variants/variant-ui.js';
import { loadVariantUI } from '../../variants/registry.js';

/** Holds the server's messages back while the variant of a table loads, and then passes them on in their order. */
export class VariantGate {
  readonly #loader: Loader;
  readonly #pass: (message: ServerMessage) => void;
  readonly #loaded = new Map<VariantName, VariantUI>([['classic', classicUI]]);
  #held?: ServerMessage[];

  constructor(loader: Loader, pass: (message: ServerMessage) => void) {
    this.#loader = loader;
    this.#pass = pass;
  }

  /** For a table that has come through. */
  variantUIOf({ variant = 'classic' }: TableView): VariantUI {
    return this.#loaded.get(variant)!;
  }

  receive(message: ServerMessage): void {
    if (this.#held) return void this.#held.push(message);
    const variant = message.type === 'snapshot' || message.type === 'update' ? message.table.variant : undefined;
    if (!variant || this.#loaded.has(variant)) return this.#pass(message);
    this.#held = [message];
    void this.#loader.load(
      () => loadVariantUI(variant),
      (variantUI) => {
        const held = this.#held ?? [];
        this.#held = undefined;
        this.#loaded.set(variant, variantUI);
        held.forEach((each) => this.receive(each));
      },
    );
  }

  close(): void {
    this.#held = undefined;
  }
}
