import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from './refusal.ts';
import { parseRequestBody } from './request-body.ts';
import { botRoutes, interactionRoutes } from './routes.ts';
import { now, type State } from './state.ts';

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

function routeFor(line: string): (typeof routes)[number] | undefined {
  return routes.find(({ pattern }) => pattern.test(line));
}

interface Result {
  status: number;
  json: object | undefined;
  /** Discord's error code. */
  code?: number;
  fault?: string | undefined;
}

export type Reporter = (entry: LoggedRequest, fault?: string) => void;

/** Longer than an interaction can wait for its acknowledgement. */
const RETRY_AFTER_SECONDS = 30;

function refused(error: unknown): Result {
  if (!(error instanceof Refusal))
    return { status: 500, code: 0, json: { code: 0, message: '500' }, fault: `${error}` };
  const { status, code, message, fault } = error;
  return { status, code, json: { code, message }, fault };
}

async function serve(
  state: State,
  request: IncomingMessage,
  bytes: Buffer<ArrayBuffer>,
  line: string,
): Promise<Result> {
  const route = routeFor(line);
  if (!route) throw new Refusal('noRoute', 'the stand-in has no such route');
  if (route.name in botRoutes && request.headers.authorization !== `Bot ${state.token}`) {
    throw new Refusal('unauthorized');
  }
  const body = await parseRequestBody(bytes, request.headers['content-type']);
  if (body.uploads.length > 0 && state.staged.uploadRefusal) throw new Refusal(state.staged.uploadRefusal);
  const query = new URLSearchParams(request.url?.split('?')[1]);
  const parameters = route.pattern.exec(line)?.slice(1) ?? [];
  const json = route.handle({ state, body, query }, ...parameters);
  return { status: json ? 200 : 204, json };
}

/** Counts a channel message against the staged limit, and puts what is left in the headers. */
function isOverPostLimit(state: State, response: ServerResponse): boolean {
  const limit = state.postLimit;
  if (!limit) return false;
  if (now(state) >= limit.resetsAt) Object.assign(limit, { used: 0, resetsAt: now(state) + limit.ms });
  limit.used += 1;
  const seconds = (limit.resetsAt - now(state)) / 1000;
  response.setHeader('x-ratelimit-limit', limit.posts);
  response.setHeader('x-ratelimit-remaining', Math.max(0, limit.posts - limit.used));
  response.setHeader('x-ratelimit-reset-after', seconds);
  if (limit.used <= limit.posts) return false;
  response.setHeader('retry-after', seconds);
  return true;
}

export function restListener(state: State, report: Reporter): RequestListener {
  async function respond(
    request: IncomingMessage,
    response: ServerResponse,
    bytes: Buffer<ArrayBuffer>,
  ): Promise<void> {
    const { method = '', url = '' } = request;
    const path = url.replace(/^\/api\/v10|\?.*/g, '').replaceAll('%40', '@');
    const line = `${method} ${path}`;
    const route = routeFor(line)?.name ?? line;
    const trouble = route in interactionRoutes ? state.staged.answerTrouble : undefined;
    if (trouble === 'hang') return;

    const { uploadDelayMs = 0 } = state.staged;
    if (uploadDelayMs > 0 && request.headers['content-type']?.startsWith('multipart/')) {
      await sleep(uploadDelayMs);
      if (response.destroyed) return;
    }

    const isLimited = trouble || (route === 'POST /channels/:id/messages' && isOverPostLimit(state, response));
    const result = isLimited
      ? refused(new Refusal('rateLimited'))
      : await serve(state, request, bytes, line).catch(refused);
    const { status, code, json, fault } = result;
    report({ method, path, route, status, ...(code !== undefined && { code }) }, fault && `${route}: ${fault}`);
    response.setHeader('date', new Date(now(state)).toUTCString());
    if (trouble) response.setHeader('retry-after', RETRY_AFTER_SECONDS);
    if (json) response.setHeader('content-type', 'application/json');
    response.writeHead(status).end(JSON.stringify(json));
  }

  return (request, response) => {
    const chunks: Buffer[] = [];
    request.on('data', (chunk) => chunks.push(chunk));
    request.on('end', () => respond(request, response, Buffer.concat(chunks)));
  };
}
