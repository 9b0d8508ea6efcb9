// Messages that the bot sends with its own token, outside any interaction.

import { MessageFlags } from 'discord.js';
import { applyEdit, checkUploads } from './answers.ts';
import type { Draft } from './compose.ts';
import { inspected, putDraft } from './inspector.ts';
import { maxChannelRequestBytes, messageBodySchema } from './limits/message.ts';
import { blankMessage, type Message } from './messages.ts';
import { Refusal } from './refusal.ts';
import type { RequestBody } from './request-body.ts';
import type { State } from './state.ts';
import { botPerson, type Channel, findServerPlace, type Place } from './world.ts';

function requirePlace(state: State, id: string): Extract<Place, { kind: 'server' }> {
  const place = findServerPlace(state.guilds, id);
  if (!place) throw new Refusal('unknownChannel');
  return place;
}

export function requireChannel(state: State, id: string): Channel {
  return requirePlace(state, id).channel;
}

function draftOf(state: State, { json, uploads, size }: RequestBody): Draft {
  if (size > maxChannelRequestBytes) throw new Refusal('tooLarge', 'the request is over 25 MiB');
  const body = inspected(state, messageBodySchema, json);
  if ((body.flags ?? 0) & MessageFlags.Ephemeral) {
    throw new Refusal('invalidBody', 'only an answer to an interaction can be ephemeral');
  }
  return { body, uploads };
}

export function postMessage(state: State, channelId: string, request: RequestBody): Message {
  const place = requirePlace(state, channelId);
  if (place.guild.install !== 'member') throw new Refusal('missingAccess');
  if (place.channel.forbidden) throw new Refusal('missingPermissions');
  if (place.channel.kind === 'forum') throw new Refusal('notTextChannel', 'a forum holds only posts');
  checkUploads(place, request.uploads);
  const draft = draftOf(state, request);
  const { flags, nonce, enforce_nonce } = draft.body;
  const earlier = enforce_nonce ? state.nonces.get(String(nonce)) : undefined;
  if (earlier) return earlier;

  const message = putDraft(state, blankMessage({ channelId, flags: flags ?? 0 }), draft);
  if (nonce !== undefined) state.nonces.set(String(nonce), message);
  if (state.staged.failAfterPost) {
    state.staged.failAfterPost = false;
    throw new Refusal('badGateway');
  }
  return message;
}

export function channelMessage(state: State, channelId: string, id: string): Message {
  const message = state.messages.get(id);
  if (message?.channelId !== channelId) {
    requireChannel(state, channelId);
    throw new Refusal('unknownMessage');
  }
  if (message.flags & MessageFlags.Ephemeral) {
    throw new Refusal('unknownMessage', 'an ephemeral message is reached only through its interaction');
  }
  return message;
}

export function editMessage(state: State, channelId: string, id: string, request: RequestBody): Message {
  const message = channelMessage(state, channelId, id);
  if (message.author.id !== botPerson.id) throw new Refusal('notTheAuthor', "edited a person's message");
  return applyEdit(state, message, draftOf(state, request));
}
