// The requests that answer an interaction. Each is given up, retries and all, when Discord could no longer take it.
import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type InteractionResponseType,
  type MessageComponentInteraction,
  type ModalSubmitInteraction,
  RequestMethod,
  type RouteLike,
  Routes,
} from 'discord.js';
import { learnedBy } from './client.ts';
import { ACKNOWLEDGE_WITHIN_MS, TOKEN_LIFE_MS } from './clock.ts';
import { type Payload, type RequestBody, requestOf } from './payload.ts';

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;

export interface Responder {
  /** The first answer, of which Discord takes only one. It is given up `withinMs` after the interaction arrived. */
  acknowledge(
    type: InteractionResponseType,
    data?: object,
    uploads?: Payload['uploads'],
    withinMs?: number,
  ): Promise<void>;
  editOriginal(payload: Payload): Promise<void>;
  deleteOriginal(): Promise<void>;
  followUp(payload: Payload): Promise<void>;
}

/** Call it as the interaction arrives, since the deadlines count from then. */
export function createResponder(interaction: Answerable | AutocompleteInteraction): Responder {
  const { client, id, applicationId, token } = interaction;
  const arrivedAt = performance.now();

  async function request(
    method: RequestMethod,
    fullRoute: RouteLike,
    data: RequestBody,
    lifeMs: number,
  ): Promise<void> {
    const deadline = new AbortController();
    const msLeft = arrivedAt + lifeMs - performance.now();
    if (msLeft <= 0) deadline.abort();
    const timer = setTimeout(() => deadline.abort(), Math.max(0, msLeft));
    try {
      await learnedBy(client).answers.request({ method, fullRoute, auth: false, signal: deadline.signal, ...data });
    } finally {
      clearTimeout(timer);
    }
  }

  return {
    acknowledge(type, data, uploads = [], withinMs = ACKNOWLEDGE_WITHIN_MS) {
      const route = Routes.interactionCallback(id, token);
      return request(RequestMethod.Post, route, requestOf({ type, data }, uploads), withinMs);
    },
    editOriginal({ message, uploads }) {
      const route = Routes.webhookMessage(applicationId, token);
      return request(RequestMethod.Patch, route, requestOf(message, uploads), TOKEN_LIFE_MS);
    },
    deleteOriginal() {
      return request(RequestMethod.Delete, Routes.webhookMessage(applicationId, token), {}, TOKEN_LIFE_MS);
    },
    followUp({ message, uploads }) {
      const route = Routes.webhook(applicationId, token);
      return request(RequestMethod.Post, route, requestOf(message, uploads), TOKEN_LIFE_MS);
    },
  };
}
