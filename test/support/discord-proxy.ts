// A loopback proxy in front of the stand-in, to stage what goes wrong at a start.
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';
import { close, listen } from '../../src/playground/listen.ts';

/**
 * Give `proxy.env` to the bot. `proxy.on('GET', /path/, handler)` takes over those requests: the handler gets the JSON
 * body and `forward(body)`, and gives `{ status, json, headers }`. `proxy.gatewayIsDown` refuses sockets with a 503.
 * `proxy.muteGateway()` opens the next socket itself, and resolves to it without sending anything.
 * Only JSON is passed on, so play a command without a picture.
 */
export async function proxyTo(discord) {
  const upstream = new URL(discord.apiUrl);
  const sockets = [];
  let handlers = [];
  let takeSocket;

  async function answer(request, response) {
    const { method, url, headers } = request;
    const sent = await text(request);
    const body = sent ? JSON.parse(sent) : undefined;
    async function forward(json = body) {
      const reply = await fetch(upstream.origin + url, {
        method,
        headers: { authorization: headers.authorization ?? '', 'content-type': 'application/json' },
        body: JSON.stringify(json),
      });
      const result = { status: reply.status, json: reply.status === 204 ? undefined : await reply.json() };
      if (url.endsWith('/gateway/bot')) result.json.url = `ws://127.0.0.1:${port}`;
      return result;
    }
    const staged = handlers.find((handler) => handler.method === method && handler.path.test(url));
    const reply = await (staged ? staged.handle({ body, url, forward }) : forward());
    const type = reply.json ? { 'content-type': 'application/json' } : {};
    response.writeHead(reply.status, { ...type, ...reply.headers }).end(JSON.stringify(reply.json));
  }

  const server = createServer((request, response) => answer(request, response).catch(() => response.destroy()));
  server.on('upgrade', (request, near, head) => {
    sockets.push(near.on('error', () => {}));
    if (proxy.gatewayIsDown) return near.end('HTTP/1.1 503 Service Unavailable\r\n\r\n');
    if (takeSocket) return new WebSocketServer({ noServer: true }).handleUpgrade(request, near, head, takeSocket);
    proxy.gatewayConnections += 1;
    const far = connect(Number(upstream.port), upstream.hostname);
    sockets.push(far.on('error', () => near.destroy()));
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${request.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
    near.pipe(far).pipe(near);
  });
  const port = await listen(server, 0);
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    return close(server);
  });

  const proxy = {
    env: { DISCORD_API_URL: `http://127.0.0.1:${port}/api`, DISCORD_TOKEN: discord.token },
    gatewayIsDown: false,
    gatewayConnections: 0,
    muteGateway: () =>
      new Promise((resolve) => {
        takeSocket = resolve;
      }),
    on: (method, path, handle) => handlers.unshift({ method, path, handle }),
    /** Lays `fields` over the stand-in's answer. */
    amend: (path, fields) =>
      proxy.on('GET', path, async ({ forward }) => {
        const { status, json } = await forward();
        return { status, json: { ...json, ...fields } };
      }),
    clear() {
      handlers = [];
    },
  };
  return proxy;
}
