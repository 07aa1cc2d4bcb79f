// One server on SQLite under 10,000 players, and under a tenth of that, each beside a bare ws relay.
import { built } from '../server/support/process.js';
import { BESIDE, note, report } from './figures.js';
import { loadRelays, loadServers } from './server/load.js';
import { mb, ms, us } from './server/measure.js';

const TABLES = 2500;
/** How much more than at a tenth of the size still counts as the same, given the noise of a shared machine. */
const SAME = 1.25;
/** The claims of all but the last are held for the last, and so are committed twice. */
const MIXED_ROUND_TRIPS = [20, 50, 100, 150];

const cpuOf = ({ cpuUs, relay }) =>
  `${us(cpuUs)}, or ${(cpuUs / relay.cpuUs).toFixed(2)} times the relay's ${us(relay.cpuUs)}`;

const args = built();
const { relay, ...full } = await loadServers(args, TABLES);
const ratio = full.cpuUs / relay.cpuUs;

note('10,000 connections at 2,500 tables and 100 in the lobby, 500 claims a second');
report('updates lost', { figure: full.lost, baseline: 0, target: 0, holds: full.lost === 0 });
report('claim to last player', {
  figure: `p99 ${ms(full.p99)}, median ${ms(full.p50)}`,
  baseline: `${ms(relay.p99)} and ${ms(relay.p50)} for a bare ws relay`,
  target: 'p99 under 50 ms',
  holds: full.p99 < 50,
});
report('peak memory', {
  figure: `${mb(full.playingMb)} in play, ${mb(full.peakMb)} with a mass reconnect`,
  baseline: `${mb(relay.peakMb)} for the relay`,
  target: 'under 400 MB',
  holds: full.peakMb < 400,
});
report('CPU per claim', {
  figure: `${us(full.cpuUs)}, or ${ratio.toFixed(2)} times`,
  baseline: `${us(relay.cpuUs)} for the relay`,
  target: 'at most 2 times',
  holds: ratio <= 2,
});
note(
  `flat out: ${full.flatOut.toFixed(0)} claims a second; all reconnect at once in ${full.reconnectSeconds.toFixed(1)} s`,
);

note(`CPU per claim in a relay that commits a row for each: ${cpuOf(await loadRelays(TABLES))}`);
const mixed = await loadServers(args, TABLES, { roundTrips: MIXED_ROUND_TRIPS });
note(`CPU per claim with round trips of ${MIXED_ROUND_TRIPS.join(', ')} ms at each table: ${cpuOf(mixed)}`);
report('updates lost at mixed delays', { figure: mixed.lost, baseline: 0, target: 0, holds: mixed.lost === 0 });
if (BESIDE) {
  const other = await loadServers([`${BESIDE}/server/dist/cli.js`], TABLES);
  note(`beside it: CPU per claim ${cpuOf(other)}; p99 ${ms(other.p99)}; flat out ${other.flatOut.toFixed(0)}`);
}

const tenth = await loadServers(args, TABLES / 10);
for (const [measure, key, format] of [
  ['CPU per claim, lobby updates included', 'cpuUs', us],
  ['CPU per connection in a mass reconnect', 'reconnectUs', us],
  ['memory per connection', 'kbPerConnection', (size) => `${size.toFixed(0)} kB`],
]) {
  report(measure, {
    figure: format(full[key]),
    baseline: `${format(tenth[key])} at a tenth of the size`,
    target: `no growth (at most ${SAME} times)`,
    holds: full[key] <= SAME * tenth[key],
  });
}
report('updates lost at a tenth of the size', { figure: tenth.lost, baseline: 0, target: 0, holds: tenth.lost === 0 });
note(`lobby pages for each watcher: ${full.lobbies}, and ${tenth.lobbies} at a tenth of the size`);
