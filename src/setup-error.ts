/** Something the owner must put right before the bot can run. It is printed as it is, with no stack trace. */
export class SetupError extends Error {
  override name = 'SetupError';

  constructor(cause: string, remedy: string) {
    super(`${cause}\n${remedy}`);
  }
}
