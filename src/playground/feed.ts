// Tells every open page what happens in the channels. It uses WebSockets, because a browser opens only six HTTP
// connections to one server, and an event stream would hold one of them for each tab.
import type { IncomingMessage, Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import type { WordSource } from '../words/words.ts';
import { comesFromThePage } from './guard.ts';
import { latestOfEachChannel } from './history.ts';
import type { PageEvent } from './protocol.ts';
import type { StandIn } from './stand-in/stand-in.ts';
import { messageView, worldView } from './views.ts';

/** The page sends nothing over its socket. */
const maxIncomingBytes = 1024;

/** What a page is told of the game, beside what the stand-in knows. */
export interface GameNews {
  words: WordSource;
  /** For the owner, above the chat. */
  notice?: string;
}

export interface Feed {
  /** Sends everything afresh to every page. */
  announce(news: GameNews): void;
  /** Disconnects every page. */
  stop(): void;
}

function greet(standIn: StandIn, { words, notice }: GameNews, socket: WebSocket): void {
  const messages = latestOfEachChannel(standIn.messages()).map(messageView);
  const hello: PageEvent = { kind: 'hello', world: worldView(standIn, words), messages, notice };
  socket.send(JSON.stringify(hello));
}

function sendEvents(standIn: StandIn, news: GameNews, socket: WebSocket): void {
  const send = (event: PageEvent) => socket.send(JSON.stringify(event));
  greet(standIn, news, socket);
  const unwatch = standIn.watch((message, deleted) =>
    send(deleted ? { kind: 'deleted', id: message.id } : { kind: 'message', message: messageView(message) }),
  );
  socket.on('close', unwatch);
  socket.on('error', () => socket.terminate());
}

/** Serves the feed at `/events`. */
export function serveFeed(standIn: StandIn, firstNews: GameNews, server: Server): Feed {
  let news = firstNews;
  const sockets = new WebSocketServer({
    noServer: true,
    path: '/events',
    maxPayload: maxIncomingBytes,
    verifyClient: ({ req }: { req: IncomingMessage }) => comesFromThePage(req),
  });
  server.on('upgrade', (request, connection, head) =>
    sockets.handleUpgrade(request, connection, head, (socket) => sendEvents(standIn, news, socket)),
  );
  return {
    announce(latest) {
      news = latest;
      for (const socket of sockets.clients) greet(standIn, news, socket);
    },
    stop() {
      sockets.close();
      for (const socket of sockets.clients) socket.terminate();
    },
  };
}
