import { z } from 'zod';
import { checkComposed, compose, type Draft } from './compose.ts';
import { type Callback, callbackSchema } from './limits/callback.ts';
import { type MessageBody, messageBodySchema } from './limits/message.ts';
import type { Message } from './messages.ts';
import { parseBody } from './refusal.ts';

/** Everything that costs time on each answer, so that a benchmark can do without it. */
export interface Inspector {
  callback(json: unknown): Callback;
  messageBody(json: unknown): MessageBody;
  compose(before: Message, draft: Draft): Message;
}

export const strictInspector: Inspector = {
  callback: (json) => parseBody(callbackSchema, json),
  messageBody: (json) => parseBody(messageBodySchema, json),
  compose(before, draft) {
    const message = compose(before, draft);
    checkComposed(message);
    return message;
  },
};

const anyCallback = z.custom<Callback>();
const anyMessageBody = z.custom<MessageBody>();

export const trustingInspector: Inspector = {
  callback: (json) => anyCallback.parse(json),
  messageBody: (json) => anyMessageBody.parse(json),
  compose,
};
