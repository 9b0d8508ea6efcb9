import { createRequire } from 'node:module';
import { type DestinationStream, type Logger, pino } from 'pino';

export type Log = Logger;

/** Only these fields of an error are logged. Discord's and the database's errors also carry URLs with tokens in them. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, cause } = error;
  return {
    type: name,
    message,
    code: 'code' in error ? error.code : undefined,
    stack,
    cause: cause ? describe(cause) : undefined,
  };
}

export function withoutSecrets(text: string, secrets: readonly string[]): string {
  return secrets.filter(Boolean).reduce((rest, secret) => rest.replaceAll(secret, '[hidden]'), text);
}

function standardOutput(): DestinationStream {
  if (!process.stdout.isTTY) return process.stdout;
  // Loaded only on a terminal, so that a service does not carry it.
  const pretty: typeof import('pino-pretty') = createRequire(import.meta.url)('pino-pretty');
  return pretty({ sync: true, translateTime: 'SYS:HH:MM:ss' });
}

/** JSON lines, or readable ones on a terminal. */
export function createLog(level: string, secrets: readonly string[], destination?: DestinationStream): Log {
  const stream = destination ?? standardOutput();
  const escaped = secrets.map((secret) => JSON.stringify(secret).slice(1, -1));
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describe },
      hooks: { streamWrite: (line) => withoutSecrets(line, escaped) },
    },
    stream,
  );
}
