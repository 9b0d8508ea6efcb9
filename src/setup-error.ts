/** Something the owner must put right before the bot can run. It is printed as it is, with no stack trace. */
export class SetupError extends Error {
  override name = 'SetupError';

  constructor(cause: string, remedy: string) {
    super(`${cause}\n${remedy}`);
  }
}

/** An error's words, to quote in a cause. A connection refused on every address of a host has only a code. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message || String('code' in error ? error.code : error.name) : String(error);
}
