import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Passes on what `from` sends, in order, each chunk `delay()` milliseconds later. */
function relay(from, to, delay) {
  const queue = [];
  const flush = () => {
    while (queue.length && queue[0].due <= performance.now()) queue.shift().pass();
    if (queue.length) setTimeout(flush, queue[0].due - performance.now());
  };
  const later = (pass) => queue.push({ pass, due: performance.now() + delay() }) === 1 && flush();
  from.on('data', (chunk) => later(() => to.write(chunk)));
  from.on('close', () => later(() => to.destroy()));
  from.on('error', () => {});
}

/** A TCP proxy to a port on loopback that adds a round trip, half each way. `roundTripMs` can be changed later. */
export async function delayingProxy(port, roundTripMs) {
  const sockets = new Set();
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port, noDelay: true });
    sockets.add(near).add(far);
    relay(near, far, () => proxy.roundTripMs / 2);
    relay(far, near, () => proxy.roundTripMs / 2);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const proxy = {
    roundTripMs,
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return proxy;
}
