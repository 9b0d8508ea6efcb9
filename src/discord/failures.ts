import { randomBytes } from 'node:crypto';
import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import type { Log } from '../log.ts';
import { type Failure, failure } from '../screens/notices.ts';
import { UnreadableRecord } from '../store/record-kind.ts';
import { CommitFailed } from '../store/store.ts';
import { english } from '../words/language.ts';
import { type Answer, privately } from './command.ts';

/** After any of these the interaction cannot be answered again. The move is saved, and the next press shows it. */
const UNANSWERABLE: (number | string)[] = [
  RESTJSONErrorCodes.UnknownInteraction,
  RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
  RESTJSONErrorCodes.UnknownWebhook,
  RESTJSONErrorCodes.InvalidWebhookToken,
];

export function isUnanswerable(error: unknown): boolean {
  return error instanceof DiscordAPIError && UNANSWERABLE.includes(error.code);
}

function kindOf(error: unknown): Failure {
  if (error instanceof UnreadableRecord) return 'unreadable';
  if (!(error instanceof CommitFailed)) return 'unexpected';
  return /SQLITE_FULL|No space left|disk full/i.test(String(error.cause)) ? 'disk-full' : 'unconfirmed';
}

/** Logs an error under a new reference, and words it for the player with the same reference. */
export function report(log: Log, error: unknown, action: string, kind: Failure = kindOf(error)): Answer {
  const reference = randomBytes(4).toString('hex');
  log.error({ err: error, reference, action }, 'An interaction failed');
  return privately(failure(english, kind, reference));
}
