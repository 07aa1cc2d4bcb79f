// The baseline: a bare ws server that passes each frame on to everyone in the sender's room. Given a database's
// file, it first commits the frame there as one row, as durably as the game's server does.
import Sqlite from 'better-sqlite3';
import { WebSocketServer } from '../../server/support/ws.js';

const sqlite = process.argv[2] ? new Sqlite(process.argv[2]) : undefined;
sqlite?.exec('pragma journal_mode = wal; pragma synchronous = normal; create table claims (room text, claim text)');
const insert = sqlite?.prepare('insert into claims values (?, ?)');

const rooms = new Map();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0, backlog: 16_384 }, () => {
  console.log(`Play at ws://127.0.0.1:${server.address().port}`);
});
server.on('connection', (socket, { url }) => {
  const room = rooms.get(url) ?? [];
  rooms.set(url, room);
  room.push(socket);
  socket.on('error', () => {});
  socket.on('message', (data) => {
    insert?.run(url, data.toString());
    for (const member of room) member.send(data, { binary: false });
  });
});
