import { expect } from 'chai';
import { afterTest, mount, remount, until } from './support.js';

const shown = (player) => player.all('[part=game]')[0].lang;

describe('the language', () => {
  it('is each element’s own, with any region and case, and English where we have none', async () => {
    const players = [await mount({ lang: ' DE-at' }), await mount({ lang: 'ja' }), await mount({ lang: 'sv' })];
    expect(players.map(shown)).to.eql(['de', 'ja', 'en']);
    for (const [at, hint] of ['Tipp', 'ヒント', 'Hint'].entries()) expect(players[at].control(hint), hint).to.exist;
  });

  it('is inherited through shadow roots, and follows the page', async () => {
    const outer = document.body.appendChild(Object.assign(document.createElement('div'), { lang: 'fr' }));
    afterTest(() => outer.remove());
    const player = await mount({ mode: 'standard' }, {}, outer.attachShadow({ mode: 'open' }));
    expect(player.control('Commencer')).to.exist;
    outer.lang = 'es';
    await until(() => player.control('Empezar'));
    expect(player.state.preferences.lang).to.equal('es');
  });

  it('can be chosen in Preferences, and is kept', async () => {
    const player = await mount({ lang: 'en', seed: 'hello' });
    await player.press('Preferences');
    Object.assign(await until(() => player.control('Language')), { value: 'de' }).dispatchEvent(new Event('change'));
    await player.press('Schließen');
    expect(player.labels[0]).to.match(/^\d (rot|grün|blau)e/);
    expect(shown(await remount(player))).to.equal('de');
  });
});
