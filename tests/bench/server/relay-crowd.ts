// As many connections, sending claims of the same size, as the game server gets. baseline.ts starts and asks it.
import { once } from 'node:events';
import { WebSocket } from '../../server/support/ws.js';
import { SEATS } from './crowd.js';
import { atRate, inParallel, launchMeasured } from './measure.js';

const CLAIM = JSON.stringify({ type: 'claim', game: `${'0'.repeat(24)}.1`, cards: [4, 40, 76], id: 'bench-100000' });
const WARM_UP_PLAYS = 12;

process.on('disconnect', () => process.exit());
const relay = await launchMeasured(['--import', 'tsx', 'tests/bench/server/relay.ts', process.argv[3]]);
const rooms = Array.from({ length: Number(process.argv[2]) }, () => []);

async function play(room) {
  room[0].send(CLAIM);
  await Promise.all(room.map((socket) => once(socket, 'message')));
}

await inParallel(rooms, 16, async (room, number) => {
  while (room.length < SEATS) room.push(new WebSocket(`ws://127.0.0.1:${relay.port}/${number}`));
  await Promise.all(room.map((socket) => once(socket, 'open')));
  for (let count = 0; count < WARM_UP_PLAYS; count++) await play(room);
});
process.on('message', async (pace) => {
  if (pace === 'stop') process.exit();
  process.send({ ...(await atRate([relay], rooms, pace, play)), peakMb: (await relay.usage()).peakMb });
});
process.send('ready');
