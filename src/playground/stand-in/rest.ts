import type { IncomingMessage, RequestListener } from 'node:http';
import { Refusal } from './refusal.ts';
import { parseRequestBody } from './request-body.ts';
import { botRoutes, interactionRoutes } from './routes.ts';
import type { State } from './state.ts';

export interface LoggedRequest {
  method: string;
  /** Without the `/api/v10` prefix and the query. */
  path: string;
  /** Such as `PUT /applications/:id/commands`. */
  route: string;
  status: number;
  /** Discord's error code, if it was refused. */
  code?: number;
}

const routes = Object.entries({ ...interactionRoutes, ...botRoutes }).map(([name, handle]) => ({
  name,
  handle,
  pattern: new RegExp(`^${name.replaceAll(/:\w+/g, '([^/]+)')}$`),
}));

function answer(state: State, request: IncomingMessage, bytes: Buffer, entry: LoggedRequest): object | undefined {
  const line = `${entry.method} ${entry.path}`;
  const route = routes.find(({ pattern }) => pattern.test(line));
  if (!route) throw new Refusal('noRoute', 'the stand-in has no such route');
  entry.route = route.name;
  if (route.name in botRoutes && request.headers.authorization !== `Bot ${state.token}`) {
    throw new Refusal('unauthorized');
  }
  const body = parseRequestBody(bytes, request.headers['content-type']);
  const query = new URLSearchParams(request.url?.split('?')[1]);
  return route.handle({ state, body, query }, ...(route.pattern.exec(line)?.slice(1) ?? []));
}

export function restListener(state: State, report: (entry: LoggedRequest, fault?: string) => void): RequestListener {
  return (request, response) => {
    const chunks: Buffer[] = [];
    request.on('data', (chunk) => chunks.push(chunk));
    request.on('end', () => {
      const { method = '', url = '' } = request;
      const path = url.replace(/^\/api\/v10|\?.*/g, '').replaceAll('%40', '@');
      const entry: LoggedRequest = { method, path, route: `${method} ${path}`, status: 200 };
      let json: object | undefined;
      let fault: string | undefined;
      try {
        json = answer(state, request, Buffer.concat(chunks), entry);
        if (!json) entry.status = 204;
      } catch (error) {
        const refusal = error instanceof Refusal ? error : { status: 500, code: 0, message: '500', fault: `${error}` };
        entry.status = refusal.status;
        entry.code = refusal.code;
        fault = refusal.fault;
        json = { code: refusal.code, message: refusal.message };
      }
      report(entry, fault && `${entry.route}: ${fault}`);
      response.writeHead(entry.status, json && { 'content-type': 'application/json' }).end(JSON.stringify(json));
    });
  };
}
