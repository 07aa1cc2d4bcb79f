import type { ServerMessage, TableView } from '../../../engine/network/protocol.js';
import type { VariantName } from '../../../engine/variants/names.js';
import type { Loader } from '../../services/loader.js';
import { classicGuide } from '../../variants/classic.js';
import type { Guide } from '../../variants/guide.js';
import { GUIDES } from '../../variants/registry.js';

/** Holds the server's messages back while the variant of a table loads, and then passes them on in their order. */
export class VariantGate {
  readonly #loader: Loader;
  readonly #pass: (message: ServerMessage) => void;
  readonly #guides = new Map<VariantName, Guide>([['classic', classicGuide]]);
  #held?: ServerMessage[];

  constructor(loader: Loader, pass: (message: ServerMessage) => void) {
    this.#loader = loader;
    this.#pass = pass;
  }

  /** For a table that has come through. */
  guideOf({ variant = 'classic' }: TableView): Guide {
    return this.#guides.get(variant)!;
  }

  receive(message: ServerMessage): void {
    if (this.#held) return void this.#held.push(message);
    const variant = message.type === 'snapshot' || message.type === 'update' ? message.table.variant : undefined;
    if (!variant || this.#guides.has(variant)) return this.#pass(message);
    this.#held = [message];
    void this.#loader.load(GUIDES[variant], (guide) => {
      const held = this.#held ?? [];
      this.#held = undefined;
      this.#guides.set(variant, guide);
      held.forEach((each) => this.receive(each));
    });
  }

  close(): void {
    this.#held = undefined;
  }
}
