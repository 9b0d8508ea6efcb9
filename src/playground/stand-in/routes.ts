import { MessageFlags, TeamMemberMembershipState, TeamMemberRole } from 'discord.js';
import { acknowledge, editAnswer, followUp, webhookExchange, webhookMessage } from './answers.ts';
import { channelMessage, editMessage, postMessage, requireChannel } from './channel-messages.ts';
import { registerCommands, withoutTranslations } from './registry.ts';
import type { RequestBody } from './request-body.ts';
import type { State } from './state.ts';
import { wireChannel, wireMessage } from './wire.ts';
import { applicationId, botPerson, wireUser } from './world.ts';

export interface Call {
  state: State;
  body: RequestBody;
  query: URLSearchParams;
}

/** Takes the path's `:parameters` in order. Returns the JSON answer, or nothing for a 204. */
export type Handler = (call: Call, ...parameters: string[]) => object | undefined;

function wireOwnership({ ownership }: State): object {
  if ('ownerId' in ownership) return { owner: wireUser({ id: ownership.ownerId, name: 'Owner' }), team: null };
  const members = ownership.team.map(({ id, accepted, role = TeamMemberRole.Developer }) => ({
    role,
    user: wireUser({ id, name: 'Member' }),
    membership_state: accepted ? TeamMemberMembershipState.Accepted : TeamMemberMembershipState.Invited,
  }));
  return { team: { owner_user_id: ownership.team[0]?.id, members } };
}

function application({ state }: Call): object {
  const integration_types_config = state.userInstall ? { 0: {}, 1: {} } : { 0: {} };
  const { name } = botPerson;
  const profile = { id: applicationId, name, description: '', icon: null, flags: 0, bot_public: true };
  return { ...profile, ...wireOwnership(state), integration_types_config };
}

function callback({ state, body, query }: Call, id: string, token: string): object | undefined {
  const [{ gesture, original }, type] = acknowledge(state, token, body);
  if (query.get('with_response') !== 'true') return undefined;
  const flagged = (flag: MessageFlags) => Boolean((original?.flags ?? 0) & flag);
  return {
    interaction: {
      id,
      type: gesture.type,
      response_message_id: original?.id,
      response_message_loading: flagged(MessageFlags.Loading),
      response_message_ephemeral: flagged(MessageFlags.Ephemeral),
    },
    resource: { type, message: original && wireMessage(original) },
  };
}

/** These carry their own token in the path. Every other route needs the bot's. */
export const interactionRoutes: Record<string, Handler> = {
  'POST /interactions/:id/:token/callback': callback,
  'POST /webhooks/:id/:token': ({ state, body }, _id, token) =>
    wireMessage(followUp(state, webhookExchange(state, token), body)),
  'GET /webhooks/:id/:token/messages/:id': ({ state }, _id, token, target) =>
    wireMessage(webhookMessage(state, webhookExchange(state, token), target)),
  'PATCH /webhooks/:id/:token/messages/:id': ({ state, body }, _id, token, target) =>
    wireMessage(editAnswer(state, webhookExchange(state, token), target, body)),
  'DELETE /webhooks/:id/:token/messages/:id': ({ state }, _id, token, target) => {
    const exchange = webhookExchange(state, token);
    state.messages.delete(webhookMessage(state, exchange, target));
    exchange.settle({});
    return undefined;
  },
};

export const botRoutes: Record<string, Handler> = {
  'GET /gateway/bot': ({ state }) => ({
    url: state.gatewayUrl,
    shards: state.shardCount,
    session_start_limit: {
      total: 1000,
      remaining: 1000,
      reset_after: 86_400_000,
      max_concurrency: state.maxConcurrency,
    },
  }),
  'GET /users/@me': () => wireUser(botPerson),
  'GET /applications/@me': application,
  'GET /oauth2/applications/@me': application,
  'GET /applications/:id/commands': ({ state, query }) =>
    query.get('with_localizations') === 'true' ? state.commands : withoutTranslations(state.commands),
  'PUT /applications/:id/commands': ({ state, body }) => {
    state.commands = registerCommands(body.json, state.commands, state.userInstall);
    return state.commands;
  },
  'GET /channels/:id': ({ state }, id) => wireChannel(requireChannel(state, id)),
  'POST /channels/:id/messages': ({ state, body }, id) => wireMessage(postMessage(state, id, body)),
  'GET /channels/:id/messages/:id': ({ state }, channelId, id) => wireMessage(channelMessage(state, channelId, id)),
  'PATCH /channels/:id/messages/:id': ({ state, body }, channelId, id) =>
    wireMessage(editMessage(state, channelId, id, body)),
  'DELETE /channels/:id/messages/:id': ({ state }, channelId, id) =>
    void state.messages.delete(channelMessage(state, channelId, id)),
};
