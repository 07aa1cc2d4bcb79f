import { once } from 'node:events';
import { expect, test } from 'vitest';
import { frameOf } from '../../server/src/play/frame.js';
import { WebSocket } from './support/ws.js';

test.each([125, 126, 65_535, 65_536])('ws reads a frame of %i bytes', async (bytes) => {
  const message = { type: 'done', id: '🂡'.padEnd(bytes - '{"type":"done","id":""}'.length - 2, 'x') };
  const receiver = new WebSocket.Receiver();
  const read = once(receiver, 'message');
  receiver.write(frameOf(message));
  const [data, binary] = await read;
  expect([data.length, binary, JSON.parse(data)]).toEqual([bytes, false, message]);
});
