// Logging in to the gateway for the first time. Discord resets the token of a bot that uses up its daily logins.
import { type Client, Events, type REST, Routes } from 'discord.js';
import { z } from 'zod';
import type { SetupError } from '../setup-error.ts';
import { fatalClose, learnedBy, type Shards } from './client.ts';

/** No start uses these, so that a running bot can still reconnect. */
const RESERVED_LOGINS = 10;

const gatewayAnswer = z.object({
  shards: z.number(),
  session_start_limit: z.object({ total: z.number(), remaining: z.number(), reset_after: z.number() }),
});

export interface LoginAllowance {
  total: number;
  remaining: number;
  /** How long this start should wait before it logs in. */
  waitMs: number;
}

/**
 * Once half of the day's logins are gone, the rest are spread over the time until Discord renews them. Discord keeps
 * the count, so this also holds back a bot that its host restarts in a loop.
 */
export async function fetchLoginAllowance(rest: REST, shards: Shards | undefined): Promise<LoginAllowance> {
  const gateway = gatewayAnswer.parse(await rest.get(Routes.gatewayBot()));
  const { total, remaining, reset_after: renewedInMs } = gateway.session_start_limit;
  if (remaining >= total / 2) return { total, remaining, waitMs: 0 };
  const loginsPerStart = shards?.ids.length ?? gateway.shards;
  const startsLeft = Math.max(0, Math.floor((remaining - RESERVED_LOGINS) / loginsPerStart));
  return { total, remaining, waitMs: Math.ceil(renewedInMs / (startsLeft + 1)) };
}

/** Resolves if Discord closes the connection for good. */
export function fatalCloseOf(client: Client): Promise<SetupError> {
  return new Promise((resolve) => client.on(Events.ShardDisconnect, ({ code }) => resolve(fatalClose(code))));
}

/** Resolves once a shard is connected. It rejects on a fatal close, or if it failed before it opened any connection. */
export async function logIn(client: Client, token: string): Promise<void> {
  const { first } = learnedBy(client).connectedShards;
  const refused = fatalCloseOf(client).then((error) => Promise.reject(error));
  await Promise.race([first, client.login(token).then(() => first), refused]);
}
