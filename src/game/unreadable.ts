import { UnreadableRecord } from '../store/record-kind.ts';
import type { Game } from './game.ts';

/** For records that many trainers share: one that cannot be read is reported and passed over, so they all play on. */
export async function unlessUnreadable<T>(game: Game, reading: Promise<T>): Promise<T | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (!(error instanceof UnreadableRecord)) throw error;
    game.log.error({ err: error }, 'A shared record cannot be read, and was passed over');
    return undefined;
  }
}
