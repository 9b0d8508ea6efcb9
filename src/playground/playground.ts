// Serves the page, and connects it to a stand-in. It knows nothing of the game.
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { packageRoot } from '../content/files.ts';
import type { WordSource } from '../words/words.ts';
import { act } from './act.ts';
import { type GameNews, serveFeed } from './feed.ts';
import { comesFromThePage, securityHeaders } from './guard.ts';
import { close, listen } from './listen.ts';
import { actRequestSchema } from './protocol.ts';
import type { StandIn } from './stand-in/stand-in.ts';
import { pictureType } from './views.ts';

export interface Playground {
  url: string;
  stop(): Promise<void>;
}

export interface Page extends Playground {
  /** What players do waits until the game is back, so that no press is lost. Then every page is told the news. */
  waitFor(restart: Promise<GameNews>): Promise<void>;
}

const usualPort = 4151;
const maxActionBytes = 2 ** 17;

const pageFiles = new Map([
  ['/', { file: 'index.html', type: 'text/html; charset=utf-8' }],
  ['/main.js', { file: 'main.js', type: 'text/javascript; charset=utf-8' }],
  ['/main.css', { file: 'main.css', type: 'text/css; charset=utf-8' }],
  ['/icon.svg', { file: 'icon.svg', type: 'image/svg+xml' }],
]);

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(reason);
}

async function receiveAction(standIn: StandIn, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (request.headers['content-type'] !== 'application/json') return refuse(response, 415, 'Send JSON.');
  if (!(Number(request.headers['content-length']) <= maxActionBytes)) return refuse(response, 413, 'Too long.');
  const parsed = actRequestSchema.safeParse(await json(request).catch(() => undefined));
  if (!parsed.success) return refuse(response, 400, 'That is not something a player can do.');
  const result = await act(standIn, parsed.data);
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(result));
}

async function serve(standIn: StandIn, request: IncomingMessage, response: ServerResponse): Promise<void> {
  response.setHeaders(securityHeaders);
  if (!comesFromThePage(request)) return refuse(response, 403, 'The playground answers only its own page.');
  const [path = '/'] = request.url?.split('?') ?? [];
  if (request.method === 'POST' && path === '/act') return receiveAction(standIn, request, response);
  if (request.method !== 'GET') return refuse(response, 405, 'Not allowed.');

  const asset = pageFiles.get(path);
  if (asset) {
    const bytes = await readFile(join(packageRoot, 'dist', 'page', asset.file));
    return void response.writeHead(200, { 'content-type': asset.type, 'cache-control': 'no-cache' }).end(bytes);
  }
  const [, messageId = '', fileId] = /^\/files\/(\d+)\/(\d+)$/.exec(path) ?? [];
  const file = standIn.message(messageId)?.files.find(({ id }) => id === fileId);
  if (!file) return refuse(response, 404, 'Not found.');
  const type = pictureType(file.name) ?? 'application/octet-stream';
  response.writeHead(200, { 'content-type': type, 'cache-control': 'private, max-age=86400' }).end(file.data);
}

/** Tries the next few ports before a random one, so that a restart usually lands where the open page expects it. */
async function listenNear(server: Server, port: number): Promise<number> {
  for (let candidate = port; candidate < port + 10; candidate++) {
    const taken = await listen(server, candidate).catch(() => undefined);
    if (taken) return taken;
  }
  return listen(server, 0);
}

export async function startPlayground(standIn: StandIn, words: WordSource, port = usualPort): Promise<Page> {
  let ready = Promise.resolve();
  const server = createServer(async (request, response) => {
    try {
      await ready;
      await serve(standIn, request, response);
    } catch (error) {
      if (response.headersSent) response.destroy();
      else refuse(response, 500, `The playground failed: ${error}`);
    }
  });
  const feed = serveFeed(standIn, { words }, server);
  return {
    url: `http://127.0.0.1:${await listenNear(server, port)}`,
    waitFor(restart) {
      ready = restart.then(feed.announce);
      return ready;
    },
    stop() {
      feed.stop();
      return close(server);
    },
  };
}
