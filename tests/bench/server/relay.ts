// The baseline: a bare ws server that passes each frame on to everyone in the sender's room.
import { WebSocketServer } from '../../server/support/ws.js';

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
    for (const member of room) member.send(data, { binary: false });
  });
});
