import type { z } from 'zod';

const errors = {
  unauthorized: [401, 0, '401: Unauthorized'],
  noRoute: [404, 0, '404: Not Found'],
  rateLimited: [429, 0, 'You are being rate limited.'],
  badGateway: [502, 0, '502: Bad Gateway'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  explicitContent: [400, 20009, 'Explicit content cannot be sent to the desired recipient(s)'],
  tooLarge: [413, 40005, 'Request entity too large'],
  acknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  followUpsSpent: [400, 40094, 'This interaction has hit the maximum number of follow up messages'],
  missingAccess: [403, 50001, 'Missing Access'],
  notTheAuthor: [403, 50005, 'Cannot edit a message authored by another user'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  notTextChannel: [400, 50008, 'Cannot send messages in a non-text channel'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.'],
  autoMod: [400, 200000, 'Message was blocked by automatic moderation'],
  uploadsLimited: [403, 400001, 'Access to file uploads has been limited for this guild'],
} as const;

export type RefusalKind = keyof typeof errors;

/**
 * An error answer from Discord. `fault` says what the bot did wrong, and is left out when the bot could not have
 * known: a lost callback, a withdrawn permission, or anything else that a test staged.
 */
export class Refusal extends Error {
  readonly status: number;
  readonly code: number;
  readonly fault: string | undefined;

  constructor(kind: RefusalKind, fault?: string) {
    const [status, code, message] = errors[kind];
    super(fault ? `${message} (${fault})` : message);
    this.status = status;
    this.code = code;
    this.fault = fault;
  }
}

export function parseBody<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) => `${issue.path.join('.') || 'body'}: ${issue.message}`);
  throw new Refusal('invalidBody', problems.join('; '));
}
