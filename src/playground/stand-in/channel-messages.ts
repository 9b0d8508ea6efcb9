// Messages that the bot sends with its own token, outside any interaction.
import { MessageFlags } from 'discord.js';
import { applyEdit } from './answers.ts';
import type { Draft } from './compose.ts';
import { maxChannelRequestBytes } from './limits/message.ts';
import { blankMessage, type Message } from './messages.ts';
import { Refusal } from './refusal.ts';
import type { RequestBody } from './request-body.ts';
import type { State } from './state.ts';
import { botPerson, type Channel, findChannel } from './world.ts';

export function requireChannel(state: State, id: string): Channel {
  const channel = findChannel(state.guilds, id);
  if (!channel) throw new Refusal('unknownChannel');
  return channel;
}

function draftOf(state: State, { json, uploads, size }: RequestBody): Draft {
  if (size > maxChannelRequestBytes) throw new Refusal('tooLarge', 'the request is over 25 MiB');
  const body = state.inspector.messageBody(json);
  if ((body.flags ?? 0) & MessageFlags.Ephemeral) {
    throw new Refusal('invalidBody', 'only an answer to an interaction can be ephemeral');
  }
  return { body, uploads };
}

export function postMessage(state: State, channelId: string, request: RequestBody): Message {
  if (requireChannel(state, channelId).forbidden) throw new Refusal('missingPermissions');
  const draft = draftOf(state, request);
  const blank = blankMessage({ channelId, flags: draft.body.flags ?? 0 });
  return state.messages.put(state.inspector.compose(blank, draft));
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
