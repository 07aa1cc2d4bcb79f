import type { ServerMessage } from '../../../engine/network/protocol.js';

const FINAL_TEXT = 0x81;

/**
 * A message as a whole WebSocket frame (RFC 6455, section 5.2), made once for any number of connections. ws would
 * frame it again for each, and write it in two pieces.
 */
export function frameOf(message: ServerMessage): Buffer {
  const json = JSON.stringify(message);
  const length = Buffer.byteLength(json);
  const head = length < 126 ? 2 : length < 65_536 ? 4 : 10;
  const frame = Buffer.allocUnsafe(head + length);
  frame[0] = FINAL_TEXT;
  frame[1] = head === 2 ? length : head === 4 ? 126 : 127;
  if (head === 4) frame.writeUInt16BE(length, 2);
  if (head === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(json, head);
  return frame;
}
