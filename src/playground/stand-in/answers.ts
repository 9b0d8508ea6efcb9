// The routes that an interaction's token opens: its callback, then edits, deletions and follow-ups.
import { InteractionResponseType as Answer, MessageFlags } from 'discord.js';
import type { Draft } from './compose.ts';
import {
  acknowledgeWithinMs,
  type Callback,
  maxUserInstallFollowUps,
  permitsCallback,
  tokenLifeMs,
} from './limits/callback.ts';
import { blankMessage, type Message } from './messages.ts';
import { Refusal } from './refusal.ts';
import type { RequestBody, Upload } from './request-body.ts';
import { now, type State } from './state.ts';
import type { Outcome, Turn } from './turn.ts';

const findTurn = (state: State, token: string): Turn | undefined =>
  state.waiting.get(token) ?? state.answered.get(token);

function newReply({ id, gesture: { person, place, command } }: Turn, flags?: number | null): Message {
  return blankMessage({ channelId: place.id, origin: { id, person, command }, flags: flags ?? 0 });
}

export function applyEdit(state: State, target: Message, draft: Draft): Message {
  const before = state.messages.latest(target);
  const editedAt = before.flags & MessageFlags.Loading ? undefined : Date.now();
  return state.messages.put({ ...state.inspector.compose(before, draft), editedAt });
}

/** Returns what the person now sees, or nothing for a deferral. */
function applyCallback(state: State, turn: Turn, callback: Callback, uploads: Upload[]): Partial<Outcome> | undefined {
  const { clicked } = turn.gesture;
  switch (callback.type) {
    case Answer.ChannelMessageWithSource: {
      const reply = newReply(turn, callback.data.flags);
      turn.original = state.messages.put(state.inspector.compose(reply, { body: callback.data, uploads }));
      return { message: turn.original };
    }
    case Answer.UpdateMessage:
      turn.original = clicked && applyEdit(state, clicked, { body: callback.data, uploads });
      return { message: turn.original };
    case Answer.DeferredChannelMessageWithSource:
      turn.original = state.messages.put(newReply(turn, (callback.data?.flags ?? 0) | MessageFlags.Loading));
      return undefined;
    case Answer.DeferredMessageUpdate:
      turn.original = clicked;
      return undefined;
    case Answer.ApplicationCommandAutocompleteResult:
      return { choices: callback.data.choices };
    case Answer.Modal:
      return { modal: callback.data };
  }
}

export function acknowledge(state: State, token: string, { json, uploads }: RequestBody): [Turn, Callback['type']] {
  const turn = findTurn(state, token);
  if (!turn) throw new Refusal('unknownInteraction', 'no such interaction');
  if (turn.ackMs !== undefined) throw new Refusal('acknowledged', turn.repeated ? undefined : 'acknowledged twice');

  const elapsed = now(state) - turn.sentAt;
  if (state.staged.loseCallback && !turn.lost) {
    state.staged.loseCallback = false;
    turn.lost = true;
    turn.settle({ lost: true });
  }
  if (turn.lost) throw new Refusal('unknownInteraction');
  if (elapsed > acknowledgeWithinMs) {
    turn.settle({ silent: true });
    throw new Refusal('unknownInteraction', 'acknowledged after 3 seconds');
  }

  const callback = state.inspector.callback(json);
  const { type, clicked } = turn.gesture;
  if (!permitsCallback(type, clicked !== undefined, callback.type)) {
    throw new Refusal('invalidBody', `callback type ${callback.type} cannot answer interaction type ${type}`);
  }
  const result = applyCallback(state, turn, callback, uploads);
  turn.ackMs = elapsed;
  turn.deferred = result === undefined;
  if (result) turn.settle(result);
  else turn.giveUpAfter(state.patienceMs);
  return [turn, callback.type];
}

export function webhookTurn(state: State, token: string): Turn {
  const turn = findTurn(state, token);
  if (turn?.ackMs === undefined) {
    throw new Refusal('unknownWebhook', turn?.lost ? undefined : 'used a token without acknowledging it');
  }
  if (now(state) - turn.sentAt > tokenLifeMs) throw new Refusal('expiredToken', 'used a token after 15 minutes');
  return turn;
}

export function webhookMessage(state: State, turn: Turn, target: string): Message {
  const { original, followUps } = turn;
  const message = target === '@original' ? original : [original, ...followUps].find((sent) => sent?.id === target);
  if (!message) throw new Refusal('unknownMessage', `this token has no message ${target}`);
  return state.messages.latest(message);
}

export function editAnswer(state: State, turn: Turn, target: string, { json, uploads }: RequestBody): Message {
  const draft = { body: state.inspector.messageBody(json), uploads };
  const message = applyEdit(state, webhookMessage(state, turn, target), draft);
  if (message.id === turn.original?.id) turn.original = message;
  turn.settle({ message });
  return message;
}

export function followUp(state: State, turn: Turn, request: RequestBody): Message {
  // The first follow-up fills a "thinking" placeholder, whose visibility is already fixed.
  if (turn.original && turn.original.flags & MessageFlags.Loading) return editAnswer(state, turn, '@original', request);
  if (turn.gesture.place.kind === 'private' && turn.followUps.length >= maxUserInstallFollowUps) {
    throw new Refusal('followUpsSpent', 'a user install allows five follow-ups');
  }
  const body = state.inspector.messageBody(request.json);
  const reply = newReply(turn, body.flags);
  const message = state.messages.put(state.inspector.compose(reply, { body, uploads: request.uploads }));
  turn.followUps.push(message);
  turn.settle({ message });
  return message;
}
