/** `replaced` means that another file now has the database's name. */
export type Loss = 'deleted' | 'replaced' | 'damaged';

/** The database file can no longer be trusted, so no move is made until the owner restores it and restarts the bot. */
export class DatabaseLost extends Error {
  override name = 'DatabaseLost';
  readonly loss: Loss;

  constructor(path: string, loss: Loss, options?: ErrorOptions) {
    super(`The database ${path} was ${loss} while the bot was running.`, options);
    this.loss = loss;
  }
}

/** Also true for an error that a lost database caused, such as a failed commit. */
export function isDatabaseLost(error: unknown): boolean {
  if (error instanceof DatabaseLost) return true;
  return error instanceof Error && isDatabaseLost(error.cause);
}
