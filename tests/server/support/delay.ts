import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Passes on what `from` sends, in order, each chunk `delay()` milliseconds later. */
function relay(from, to, delay, silent) {
  const queue = [];
  const flush = () => {
    while (queue.length && queue[0].due <= performance.now()) queue.shift().pass();
    if (queue.length) setTimeout(flush, queue[0].due - performance.now());
  };
  const later = (pass) => silent.has(from) || (queue.push({ pass, due: performance.now() + delay() }) === 1 && flush());
  from.on('data', (chunk) => later(() => to.write(chunk)));
  from.on('close', () => later(() => to.destroy()));
  from.on('error', () => {});
}

/** A TCP proxy to a port on loopback that adds a round trip, half each way. `roundTripMs` can be changed later. */
export async function delayingProxy(port, roundTripMs) {
  const sockets = new Set();
  const [clients, silent] = [new Set(), new Set()];
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port, noDelay: true });
    sockets.add(near).add(far);
    clients.add(near);
    relay(near, far, () => proxy.roundTripMs / 2, silent);
    relay(far, near, () => proxy.roundTripMs / 2, silent);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const proxy = {
    roundTripMs,
    url: `http://127.0.0.1:${server.address().port}`,
    /** From now on drops whatever the open connections send, their closing too. Gives their clients' sockets. */
    silence() {
      for (const socket of sockets) silent.add(socket);
      return [...clients].filter(({ destroyed }) => !destroyed);
    },
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return proxy;
}
