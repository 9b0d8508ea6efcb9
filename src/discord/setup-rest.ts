// The requests that the start and `tallgrass doctor` make, before there is a client.
import { DiscordAPIError, RateLimitError, REST } from 'discord.js';
import { ZodError } from 'zod';
import { Outage, reasonOf, SetupError } from '../setup-error.ts';
import { type Connection, cannotConnect } from './client.ts';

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

/** Words a failed request for the owner. It gives an Outage if the same request may work later. */
export function explainFailure(error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  if (error instanceof DiscordAPIError) return cannotConnect(error);
  if (error instanceof ZodError) return new Outage("The answer that came back is not Discord's.", CHECK_NETWORK);
  if (error instanceof RateLimitError) {
    const remedy = 'Wait. On a shared host, other bots at the same address can cause this.';
    return new Outage('Discord is limiting the requests of this bot.', remedy, error.retryAfter);
  }
  return new Outage(`Could not connect to Discord (${reasonOf(error)}).`, CHECK_NETWORK);
}
