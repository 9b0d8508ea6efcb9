// The routes that an interaction's token opens: its callback, then edits, deletions and follow-ups.

import { InteractionResponseType as Answer, MessageFlags } from 'discord.js';
import { z } from 'zod';
import type { Draft } from './compose.ts';
import type { Exchange, Outcome } from './exchange.ts';
import { inspected, putDraft } from './inspector.ts';
import {
  acknowledgeWithinMs,
  type Callback,
  callbackSchema,
  maxUserInstallFollowUps,
  permitsCallback,
  tokenLifeMs,
} from './limits/callback.ts';
import { messageBodySchema } from './limits/message.ts';
import { blankMessage, type Message } from './messages.ts';
import { Refusal } from './refusal.ts';
import type { RequestBody, Upload } from './request-body.ts';
import { now, type State } from './state.ts';
import { forcesPrivateReplies, isUserInstall, type Place } from './world.ts';

const quickCallbackSchema = z.compile(callbackSchema);

const findExchange = (state: State, token: string): Exchange | undefined =>
  state.waiting.get(token) ?? state.answered.get(token);

function newReply({ id, gesture: { person, place, command } }: Exchange, flags?: number | null): Message {
  const forced = forcesPrivateReplies(place) ? MessageFlags.Ephemeral : 0;
  return blankMessage({ channelId: place.id, origin: { id, person, command }, flags: (flags ?? 0) | forced });
}

export function checkUploads(place: Place, uploads: Upload[]): void {
  if (uploads.length === 0 || place.kind !== 'server') return;
  if (!place.guild.uploads) throw new Refusal('uploadsLimited');
}

function checkWords(place: Place, body: unknown): void {
  if (place.kind !== 'server') return;
  if (place.guild.blockedWords.some((word) => JSON.stringify(body).includes(word))) throw new Refusal('autoMod');
}

export function applyEdit(state: State, target: Message, draft: Draft): Message {
  const before = state.messages.latest(target);
  const editedAt = before.flags & MessageFlags.Loading ? undefined : Date.now();
  return putDraft(state, { ...before, editedAt }, draft);
}

/** Returns what the person now sees, or nothing for a deferral. */
function applyCallback(
  state: State,
  exchange: Exchange,
  callback: Callback,
  uploads: Upload[],
): Partial<Outcome> | undefined {
  const { clicked } = exchange.gesture;
  switch (callback.type) {
    case Answer.ChannelMessageWithSource: {
      const reply = newReply(exchange, callback.data.flags);
      exchange.original = putDraft(state, reply, { body: callback.data, uploads });
      return { message: exchange.original };
    }
    case Answer.UpdateMessage:
      exchange.original = clicked && applyEdit(state, clicked, { body: callback.data, uploads });
      return { message: exchange.original };
    case Answer.DeferredChannelMessageWithSource:
      exchange.original = state.messages.put(newReply(exchange, (callback.data?.flags ?? 0) | MessageFlags.Loading));
      return undefined;
    case Answer.DeferredMessageUpdate: {
      exchange.original = clicked;
      const isWholeAnswer = now(state) - exchange.sentAt < state.defersAfterMs;
      return clicked && isWholeAnswer ? { ignored: true, message: state.messages.latest(clicked) } : undefined;
    }
    case Answer.ApplicationCommandAutocompleteResult:
      return { choices: callback.data.choices };
    case Answer.Modal:
      return { modal: callback.data };
  }
}

function isDeferral(json: unknown): boolean {
  const { type } = json as { type?: Answer };
  return type === Answer.DeferredChannelMessageWithSource || type === Answer.DeferredMessageUpdate;
}

export function acknowledge(state: State, token: string, { json, uploads }: RequestBody): [Exchange, Callback['type']] {
  const exchange = findExchange(state, token);
  if (!exchange) throw new Refusal('unknownInteraction', 'no such interaction');
  const hasUploads = uploads.length > 0;
  if (exchange.ackMs !== undefined) {
    // A bot that gives up an upload and defers cannot know whether the upload arrived.
    const isExcused = exchange.repeated || (exchange.uploaded ? isDeferral(json) : exchange.deferred && hasUploads);
    throw new Refusal('acknowledged', isExcused ? undefined : 'acknowledged twice');
  }

  const elapsed = now(state) - exchange.sentAt;
  if (state.staged.loseCallback && !exchange.lost) {
    state.staged.loseCallback = false;
    exchange.lost = true;
  }
  if (exchange.lost) {
    exchange.settle({ lost: true });
    throw new Refusal('unknownInteraction');
  }
  if (elapsed > acknowledgeWithinMs) {
    exchange.settle({ silent: true });
    throw new Refusal('unknownInteraction', 'acknowledged after 3 seconds');
  }

  checkUploads(exchange.gesture.place, uploads);
  const callback = inspected(state, quickCallbackSchema, json);
  const { type, clicked } = exchange.gesture;
  if (!permitsCallback(type, clicked !== undefined, callback.type)) {
    throw new Refusal('invalidBody', `callback type ${callback.type} cannot answer interaction type ${type}`);
  }
  if (callback.type === Answer.ChannelMessageWithSource || callback.type === Answer.UpdateMessage) {
    checkWords(exchange.gesture.place, callback.data);
  }
  const result = applyCallback(state, exchange, callback, uploads);
  exchange.ackMs = elapsed;
  exchange.uploaded = hasUploads;
  exchange.deferred = result === undefined;
  if (result) exchange.settle(result);
  else exchange.giveUpAfter(state.patienceMs);
  return [exchange, callback.type];
}

export function webhookExchange(state: State, token: string): Exchange {
  const exchange = findExchange(state, token);
  if (exchange?.ackMs === undefined) {
    throw new Refusal('unknownWebhook', exchange?.lost ? undefined : 'used a token without acknowledging it');
  }
  if (now(state) - exchange.sentAt > tokenLifeMs) throw new Refusal('expiredToken', 'used a token after 15 minutes');
  return exchange;
}

export function webhookMessage(state: State, exchange: Exchange, target: string): Message {
  const { original, followUps } = exchange;
  const message = target === '@original' ? original : [original, ...followUps].find((sent) => sent?.id === target);
  if (!message) throw new Refusal('unknownMessage', `this token has no message ${target}`);
  return state.messages.latest(message);
}

export function editAnswer(state: State, exchange: Exchange, target: string, { json, uploads }: RequestBody): Message {
  checkUploads(exchange.gesture.place, uploads);
  checkWords(exchange.gesture.place, json);
  const draft = { body: inspected(state, messageBodySchema, json), uploads };
  const message = applyEdit(state, webhookMessage(state, exchange, target), draft);
  if (message.id === exchange.original?.id) exchange.original = message;
  exchange.settle({ message });
  return message;
}

export function followUp(state: State, exchange: Exchange, request: RequestBody): Message {
  // The first follow-up fills a "thinking" placeholder, whose visibility is already fixed.
  if (exchange.original && exchange.original.flags & MessageFlags.Loading)
    return editAnswer(state, exchange, '@original', request);
  if (isUserInstall(exchange.gesture.place) && exchange.followUps.length >= maxUserInstallFollowUps) {
    throw new Refusal('followUpsSpent', 'a user install allows five follow-ups');
  }
  checkUploads(exchange.gesture.place, request.uploads);
  checkWords(exchange.gesture.place, request.json);
  const body = inspected(state, messageBodySchema, request.json);
  const reply = newReply(exchange, body.flags);
  const message = putDraft(state, reply, { body, uploads: request.uploads });
  exchange.followUps.push(message);
  exchange.settle({ message });
  return message;
}
