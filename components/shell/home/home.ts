import { html, nothing, type TemplateResult } from 'lit';
import { CATALOGUE, type Door, type ModeName } from '../../../engine/catalogue.js';
import { dialogText } from '../../locales/en/dialog.js';
import { homeText } from '../../locales/en/home.js';
import { timedText } from '../../locales/en/timed.js';
import type { HomeClub } from '../../modes/network/club/news.js';
import type { Context } from '../../services/context.js';
import { serversWithClubs } from '../../storage/clubs.js';
import { type Action, CLOSE_ICON, coverButton, iconButton, MENU_ICON } from '../../widgets/buttons.js';
import { fan } from '../../widgets/doors.js';
import { mark } from '../../widgets/mark.js';
import { links } from '../../widgets/panel.js';
import { friendActions } from '../../widgets/play-friend.js';
import { widgetStyles } from '../../widgets/styles.js';
import { weekStyles } from '../../widgets/week.js';
import { openMenu, openProgress } from '../menu.js';
import { readSeen } from '../welcome.js';
import { lineOf } from './lines.js';
import { readStanding, type Standing } from './standing.js';
import { homeStyles } from './styles.js';
import { closePage, pageKeys, pageStyles } from '../box-page.js';
import { sparkline, sparklineStyles } from '../../widgets/sparkline.js';
import { changeLine, paceFigure } from '../progress/pace.js';
import { menuText } from '../../locales/en/menu.js';
import { FEWEST_SETS } from '../../../engine/progress.js';

const DOORS: readonly Door[] = ['daily', 'sprint', 'relaxed', 'versus', 'practice'];
const NEWCOMERS_DOORS: readonly Door[] = ['practice', 'relaxed', 'daily', 'sprint', 'versus'];

/** The modes on offer behind a door. The first is the one that it opens: `lead`, or else the first by name. */
const modesBehind = (door: Door, offered: readonly ModeName[], lead: ModeName = door): ModeName[] =>
  offered
    .filter((mode) => CATALOGUE.modes[mode].door === door)
    .sort((a, b) => Number(b === lead) - Number(a === lead) || a.localeCompare(b));

/** The doors to all that the page offers. */
class Home {
  readonly styles = [widgetStyles, pageStyles, weekStyles, sparklineStyles, homeStyles];
  club?: HomeClub;
  readonly #context: Context;
  readonly #standing: Standing;
  readonly #isNewcomer: boolean;

  constructor(context: Context, standing: Standing, isNewcomer: boolean) {
    this.#context = context;
    this.#standing = standing;
    this.#isNewcomer = isNewcomer;
  }

  render(): TemplateResult {
    const context = this.#context;
    const { words, settings } = context;
    const doors = (this.#isNewcomer ? NEWCOMERS_DOORS : DOORS).filter(
      (door) => modesBehind(door, settings.offered).length > 0,
    );
    return html`<dialog
      class="box-page home"
      part="home"
      open
      tabindex="-1"
      aria-label=${words.t.home}
      @keydown=${pageKeys(this.#close)}
    >
      <h2>${mark} Set</h2>
      <div class="actions">
        ${iconButton(words.t.menu, MENU_ICON, () => openMenu(context), 'dialog')}
        ${iconButton(words.of('dialog', dialogText).close, CLOSE_ICON, this.#close)}
      </div>
      <div class="doors">${doors.map((door, at) => this.#door(door, at === 0))}</div>
      ${this.#progress()}
    </dialog>`;
  }

  #door(door: Door, isFirst: boolean): TemplateResult {
    const context = this.#context;
    const { words, settings } = context;
    const [lead, ...others] = modesBehind(
      door,
      settings.offered,
      this.#isNewcomer && door === 'practice' ? 'learn' : door,
    ) as [ModeName, ...ModeName[]];
    const club = door === 'versus' ? this.club : undefined;
    const line = lineOf(context, lead, this.#standing);
    const { text, length, picture, note } = club?.solved
      ? { ...line, text: words.of('home', homeText).clubSolved(club.solved) }
      : line;
    const ways = door === 'versus' ? friendActions(context) : [];
    const leaving = ({ label, press }: Action): Action => ({ label, press: () => (this.#close(), press()) });
    const link = (mode: ModeName): Action => ({
      label: mode === 'puzzle' && !context.page.cards ? words.of('home', homeText).morePuzzles : words.t.modes[mode],
      press: () => this.#enter(mode),
    });
    const opens = { label: words.t.modes[lead], press: () => this.#enter(lead) };
    const actions = [
      ...ways.map(leaving),
      club && { label: club.name, press: () => this.#visit(club) },
      ...others.map(link),
    ];
    return html`<div class="door surface" data-door=${door}>
      <div class="opens">
        <span class="door-text" aria-hidden="true"
          ><span class="door-head"><b>${words.t.modes[lead]}</b> <small id="length-${door}">${length}</small></span
          ><span id="about-${door}">${text}</span>${picture}</span
        >
        ${fan(words, door)}${coverButton(opens, `about-${door} length-${door}`, isFirst)}
      </div>
      <div class="door-foot">${links(actions)}${note && html`<span>${note}</span>`}</div>
    </div>`;
  }

  #progress(): TemplateResult | typeof nothing {
    const context = this.#context;
    const { words } = context;
    const { paceMs, change, weeks, setsNeeded, played } = this.#standing.report;
    if (played.length === 0 && setsNeeded === FEWEST_SETS) return nothing;
    const label = words.of('menu', menuText).progress;
    return html`<div class="so-far surface">
      <span id="played">
        ${paceMs ? [paceFigure(words, paceMs), changeLine(words, change)] : html`<span>${words.of('timed', timedText).paceIn(setsNeeded)}</span>`}
      </span>
      ${sparkline(weeks.map((week) => -week.paceMs))}<b aria-hidden="true">${label}</b>
      ${coverButton({ label, press: () => openProgress(context) }, 'played')}
    </div>`;
  }

  #enter(mode: ModeName): void {
    this.#close();
    this.#context.settings.choose({ mode });
  }

  #visit({ server, id }: HomeClub): void {
    this.#enter('network');
    this.#context.requests.send('club', () => ({ server, table: id }));
  }

  readonly #close = (): void => closePage(this.#context);
}

export async function showHome(context: Context): Promise<void> {
  const { store, dialogs, display, focus, lifetime, settings } = context;
  const [standing, seen, servers] = await Promise.all([
    readStanding(context),
    readSeen(store),
    serversWithClubs(store),
  ]);
  const home = new Home(context, standing, !seen.goal && standing.report.played.length === 0);
  if (servers.length > 0 && settings.offered.includes('network')) {
    // Home is whole without the club, so a failure to load only leaves that out.
    const news = await import('../../modes/network/club/news.js').catch(() => undefined);
    await news?.followClub(context, (club) => ((home.club = club), display.redraw()));
  }
  if (lifetime.over) return;
  focus.moveAfterRender();
  dialogs.setHome(home);
}
