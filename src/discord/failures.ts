import { randomBytes } from 'node:crypto';
import { DiscordAPIError, RateLimitError, RESTJSONErrorCodes } from 'discord.js';
import type { Log } from '../log.ts';
import type { Failure } from '../screens/notices.ts';
import { isDatabaseLost } from '../store/database-lost.ts';
import { UnreadableRecord } from '../store/record-kind.ts';
import { CommitFailed } from '../store/store.ts';

/** After any of these the interaction cannot be answered again. The move is saved, and the next press shows it. */
const UNANSWERABLE: (number | string)[] = [
  RESTJSONErrorCodes.UnknownInteraction,
  RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
  RESTJSONErrorCodes.UnknownWebhook,
  RESTJSONErrorCodes.InvalidWebhookToken,
];

/** The request was given up at the interaction's deadline. Discord may or may not have received it. */
export function isTimedOut(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}

export function isRefusedWith(error: unknown, code: RESTJSONErrorCodes): boolean {
  return error instanceof DiscordAPIError && error.code === code;
}

export function isBlockedByAutoMod(error: unknown): boolean {
  return isRefusedWith(error, RESTJSONErrorCodes.MessageWasBlockedByAutomaticModeration);
}

export function isUnanswerable(error: unknown): boolean {
  if (error instanceof DiscordAPIError) return UNANSWERABLE.includes(error.code);
  return error instanceof RateLimitError || isTimedOut(error);
}

export function failureOf(error: unknown): Failure {
  if (isDatabaseLost(error)) return 'database-lost';
  if (error instanceof UnreadableRecord) return 'unreadable';
  if (!(error instanceof CommitFailed)) return 'unexpected';
  return /SQLITE_FULL|No space left|disk full/i.test(String(error.cause)) ? 'disk-full' : 'unconfirmed';
}

/** Logs an error, and gives the new reference by which a player's report can be matched to that line. */
export function logFailure(log: Log, error: unknown, action: string): string {
  const reference = randomBytes(4).toString('hex');
  log.error({ err: error, reference, action }, 'An interaction failed');
  return reference;
}
