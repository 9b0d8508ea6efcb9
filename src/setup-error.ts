/** Something the owner must put right before the bot can run. It is printed as it is, with no stack trace. */
export class SetupError extends Error {
  override name = 'SetupError';

  /** Each argument is a line: as a rule the cause, and then the remedy. */
  constructor(...lines: [string, ...string[]]) {
    super(lines.join('\n'));
  }

  /** For the log. */
  get oneLine(): string {
    return this.message.replaceAll('\n', ' ');
  }
}

/** A fault that usually ends by itself. The start waits and tries again, and other commands report it. */
export class Outage extends SetupError {
  override name = 'Outage';
  /** The least time to wait, if the other side asked for one. */
  readonly retryAfterMs: number;

  constructor(cause: string, remedy: string, retryAfterMs = 0) {
    super(cause, remedy);
    this.retryAfterMs = retryAfterMs;
  }
}

/** Such as ENOENT, or PostgreSQL's 28P01. Empty if the error has none. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** An error's words, to quote in a cause. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.message) return error.message;
  // A connection that was refused on every address of a host has only a code.
  return codeOf(error) || error.name;
}
