import { connect, createServer } from 'node:net';
import { listen } from '../../src/playground/listen.ts';

/**
 * A proxy on loopback in front of the tests' server. `relay(near, far, cut)` is called for each connection, and passes
 * on what it will between the client's socket and the server's. Gives the URL that leads through it.
 */
export async function startProxy(url, relay) {
  const sockets = [];
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port: Number(new URL(url).port), noDelay: true });
    const cut = () => [near, far].map((socket) => socket.destroy());
    for (const socket of [near, far]) sockets.push(socket.on('error', cut).on('close', cut));
    relay(near, far, cut);
  });
  const through = new URL(url);
  through.port = await listen(proxy, 0);
  return {
    url: through.href,
    close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
