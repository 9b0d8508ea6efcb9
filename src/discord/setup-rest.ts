// The requests that the start and `tallgrass doctor` make, before there is a client.
import { DiscordAPIError, RateLimitError, REST } from 'discord.js';
import { ZodError } from 'zod';
import { Outage, reasonOf, SetupError } from '../setup-error.ts';
import { type Connection, NEW_TOKEN } from './client.ts';

const LONGEST_SILENT_WAIT_MS = 5000;
const CHECK_NETWORK = 'Check the network, https://discordstatus.com, and DISCORD_API_URL if you set it.';

/** discord.js would retry, and sit out a rate limit of hours, in silence. This fails instead, so the owner is told. */
export function createSetupRest({ token, apiUrl }: Connection): REST {
  return new REST({
    ...(apiUrl ? { api: apiUrl } : {}),
    retries: 0,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_SILENT_WAIT_MS,
    hashSweepInterval: 0,
    handlerSweepInterval: 0,
  }).setToken(token);
}

/** Throws a failed request in words for the owner: as an Outage if the same request may work later. */
export function explainFailure(error: unknown): never {
  if (error instanceof SetupError) throw error;
  if (error instanceof ZodError) throw new Outage("The answer that came back is not Discord's.", CHECK_NETWORK);
  if (error instanceof RateLimitError) {
    const remedy = 'Wait. On a shared host, other bots at the same address can cause this.';
    throw new Outage('Discord is limiting the requests of this bot.', remedy, error.retryAfter);
  }
  const cause = `Could not connect to Discord (${reasonOf(error)}).`;
  if (!(error instanceof DiscordAPIError)) throw new Outage(cause, CHECK_NETWORK);
  if (error.status === 401) throw new SetupError('Discord refused DISCORD_TOKEN.', NEW_TOKEN);
  throw new SetupError(cause, 'Check the network, DISCORD_TOKEN, and DISCORD_API_URL if you set it.');
}
