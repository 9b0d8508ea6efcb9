// The page has no login, so nothing but the page itself may talk to its server.
import type { IncomingMessage } from 'node:http';

export const securityHeaders = new Map([
  ['content-security-policy', "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"],
  ['cross-origin-resource-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
]);

/** The Host check stops another site's name from being pointed here; the Origin check stops its scripts and forms. */
export function comesFromThePage({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const ownHost = host === `127.0.0.1:${socket.localPort}` || host === `localhost:${socket.localPort}`;
  return ownHost && (origin === undefined || origin === `http://${host}`);
}
