import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { Registry } from 'prom-client';
import { reasonOf, SetupError } from '../setup-error.ts';

export interface Health {
  gateway: boolean;
  database: boolean;
}

export interface MonitorAddress {
  host: string;
  port: number;
}

/** Serves /health and /metrics. The function returned stops it. */
export async function startMonitor(
  { host, port }: MonitorAddress,
  registry: Registry,
  health: () => Promise<Health>,
): Promise<() => void> {
  async function answer(path: string | undefined, response: ServerResponse): Promise<void> {
    if (path === '/metrics') {
      const text = await registry.metrics();
      response.writeHead(200, { 'content-type': registry.contentType }).end(text);
    } else if (path === '/health') {
      const parts = await health();
      const status = parts.gateway && parts.database ? 200 : 503;
      response.writeHead(status, { 'content-type': 'application/json' }).end(`${JSON.stringify(parts)}\n`);
    } else response.writeHead(404, { 'content-type': 'text/plain' }).end('Try /health or /metrics.\n');
  }

  const server = createServer(({ url }, response) => {
    answer(url?.split('?', 1)[0], response).catch(() => response.destroy());
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new SetupError(
      `The health check and metrics cannot be served (${reasonOf(error)}).`,
      'Give METRICS_PORT a free port, and METRICS_HOST, if you set it, an address of this machine.',
    );
  }
  return () => server.close().closeAllConnections();
}
