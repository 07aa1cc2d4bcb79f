import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { cleanText, nameKey } from '../../../../engine/network/limits.js';
import type { ChatLine, Player, TableEvent } from '../../../../engine/network/protocol.js';
import { networkText, type NetworkText } from '../../../locales/en/network.js';
import type { Context } from '../../../services/context.js';
import { icon, iconButton } from '../../../widgets/buttons.js';
import { bind, isComposing, submitOnEnter } from '../../../widgets/fields.js';
import type { Client } from '../client.js';
import type { Mutes } from '../mutes.js';
import { nameOf, textOf } from '../words.js';

type News = keyof NetworkText['news'];

/** A line of chat, or news of a player. */
type LogLine = ChatLine | { readonly player: Player; readonly news: News };

const CHAT_ICON = 'M5 5h14v11H11l-4 4v-4H5z';
const SEND_ICON = 'M5 12h14M13 6l6 6-6 6';
const LOG_LENGTH = 400;
/** At a fuller table, comings and goings would drown the chat. */
const SEATS_WITH_NEWS = 8;

function lineOf(event: TableEvent, seats: number): LogLine | [] {
  if (event.type === 'chat') return event;
  const news = event.type === 'unseated' && event.cause === 'removed' ? event.cause : event.type;
  if (seats > SEATS_WITH_NEWS && news !== 'host' && news !== 'removed') return [];
  return 'player' in event && news in networkText.news ? { player: event.player, news: news as News } : [];
}

/** One table's chat. */
export class Chat {
  readonly #context: Context;
  readonly #client: Client;
  readonly #mutes: Mutes;
  readonly #table: string;
  readonly #field = createRef();
  #log: readonly LogLine[] = [];
  #draft = '';
  /** In a small box the chat is folded away until the player opens it. */
  #isOpen = false;
  #unread = 0;

  constructor(context: Context, client: Client, mutes: Mutes, table: string) {
    this.#context = context;
    this.#client = client;
    this.#mutes = mutes;
    this.#table = table;
  }

  get isTyping(): boolean {
    return !!this.#field.value?.matches(':focus');
  }

  restore(lines: readonly ChatLine[]): void {
    this.#log = lines;
  }

  add(events: readonly TableEvent[], seats: number): void {
    // Dropping a line moves all the others, which a screen reader takes for new ones, so many go at a time.
    const kept = this.#log.length > LOG_LENGTH ? this.#log.slice(-LOG_LENGTH / 4) : this.#log;
    this.#log = [...kept, ...events.flatMap((event) => lineOf(event, seats))];
    const isInSight = (this.#field.value as HTMLElement | undefined)?.offsetParent;
    const lines = events.filter((event) => event.type === 'chat' && !this.#mutes.has(event.player));
    this.#unread = isInSight ? 0 : this.#unread + lines.length;
  }

  fold(): void {
    this.#isOpen = false;
  }

  /** For the bar of a small box. */
  toggle(): TemplateResult {
    const { words, display } = this.#context;
    const t = textOf(words);
    const press = (): void => {
      this.#isOpen = !this.#isOpen;
      this.#unread = 0;
      display.redraw();
    };
    return html`<button
      part="button"
      class="icon always net-toggle"
      aria-label=${t.chat}
      title=${t.chat}
      aria-expanded=${this.#isOpen}
      aria-description=${this.#unread ? t.unread(this.#unread) : nothing}
      @click=${press}
    >
      ${icon(CHAT_ICON)}${this.#unread ? html`<i data-count=${this.#unread}></i>` : nothing}
    </button>`;
  }

  render(): TemplateResult {
    const { words, display } = this.#context;
    const t = textOf(words);
    const line = (entry: LogLine): TemplateResult =>
      'text' in entry
        ? html`<p>
            <b><bdi>${entry.player.name}</bdi></b> <bdi>${entry.text}</bdi>
          </p>`
        : html`<p class="note">${t.news[entry.news](nameOf(words, entry.player))}</p>`;
    return html`<div class="net-chat surface ${this.#isOpen ? 'net-open' : ''}">
      <div class="net-scroll scrolls net-log" role="log" tabindex="0" aria-label=${t.chat} data-scrolls>
        <div>${this.#log.map((entry) => (this.#mutes.has(entry.player) ? nothing : line(entry)))}</div>
      </div>
      <div class="net-row net-say">
        <input
          class="field"
          autocomplete="off"
          enterkeyhint="send"
          aria-label=${t.message}
          placeholder=${t.message}
          .value=${this.#draft}
          ${ref(this.#field)}
          @input=${bind(display, (text) => (this.#draft = text))}
          @keydown=${this.#keydown}
        />
        ${iconButton(t.send, SEND_ICON, this.#send)}
      </div>
    </div>`;
  }

  readonly #keydown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || isComposing(event)) return submitOnEnter(this.#send)(event);
    event.preventDefault();
    this.fold();
    this.#context.focus.move();
    this.#context.display.redraw();
  };

  readonly #send = async (): Promise<void> => {
    const { display } = this.#context;
    const text = cleanText(this.#draft);
    if (!nameKey(text) || this.#client.offline) return;
    this.#draft = '';
    display.redraw();
    // A message that is refused goes back into the field.
    if (!(await this.#client.ask({ type: 'chat', text }, this.#table))) this.#draft = `${text} ${this.#draft}`.trim();
    display.redraw();
  };
}
