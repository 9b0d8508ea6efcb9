// The checks that cost time on each answer. A benchmark does without them.
import type { z } from 'zod';
import { checkComposed, compose, type Draft } from './compose.ts';
import type { Message } from './messages.ts';
import { parseBody } from './refusal.ts';
import type { State } from './state.ts';

export function inspected<Body>({ light }: State, schema: z.ZodType<Body>, json: unknown): Body {
  return light ? (json as Body) : parseBody(schema, json);
}

/** Stores what a draft makes of a message, unless that is past Discord's limits. */
export function putDraft({ light, messages }: State, before: Message, draft: Draft): Message {
  const message = compose(before, draft);
  if (!light) checkComposed(message);
  return messages.put(message);
}
