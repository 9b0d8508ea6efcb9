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

function sendEvents(standIn: StandIn, words: WordSource, socket: WebSocket): void {
  const send = (event: PageEvent) => socket.send(JSON.stringify(event));
  const messages = latestOfEachChannel(standIn.messages()).map(messageView);
  send({ kind: 'hello', world: worldView(standIn, words), messages });
  const unwatch = standIn.watch((message, deleted) =>
    send(deleted ? { kind: 'deleted', id: message.id } : { kind: 'message', message: messageView(message) }),
  );
  socket.on('close', unwatch);
  socket.on('error', () => socket.terminate());
}

/** Serves the feed at `/events`. The returned function disconnects every page. */
export function serveFeed(standIn: StandIn, words: WordSource, server: Server): () => void {
  const sockets = new WebSocketServer({
    noServer: true,
    path: '/events',
    maxPayload: maxIncomingBytes,
    verifyClient: ({ req }: { req: IncomingMessage }) => comesFromThePage(req),
  });
  server.on('upgrade', (request, connection, head) =>
    sockets.handleUpgrade(request, connection, head, (socket) => sendEvents(standIn, words, socket)),
  );
  return () => {
    sockets.close();
    for (const socket of sockets.clients) socket.terminate();
  };
}
