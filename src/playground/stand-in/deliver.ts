// From a person's gesture to a gateway event.
import { ChannelType, GatewayIntentBits, InteractionContextType } from 'discord.js';
import { type Gesture, type Outcome, openExchange } from './exchange.ts';
import { acknowledgeWithinMs } from './limits/callback.ts';
import { maxFileBytes } from './limits/message.ts';
import { blankMessage, type Message } from './messages.ts';
import { now, type State } from './state.ts';
import { botPermissionsIn, permissionsOf, wireChannel, wireMembership, wireMessage } from './wire.ts';
import { applicationId, guildIdOf, isUserInstall, newId, type Person, type Place, wireUser } from './world.ts';

export const contextOf = {
  server: InteractionContextType.Guild,
  dm: InteractionContextType.BotDM,
  private: InteractionContextType.PrivateChannel,
} as const;

function whereabouts(person: Person, place: Place): object {
  const user = wireUser(person);
  if (place.kind === 'server') {
    const { guildId } = place.channel;
    return {
      guild_id: guildId,
      guild_locale: place.guild.locale,
      channel: wireChannel(place.channel),
      member: { ...wireMembership, user, permissions: permissionsOf(person, place.guild.externalApps) },
      app_permissions: botPermissionsIn(place.channel),
      authorizing_integration_owners: isUserInstall(place) ? { 1: person.id } : { 0: guildId },
    };
  }
  const withBot = place.kind === 'dm';
  return {
    user,
    channel: { id: place.id, type: withBot ? ChannelType.DM : ChannelType.GroupDM, recipients: [user] },
    app_permissions: botPermissionsIn(),
    authorizing_integration_owners: withBot ? { 0: '0' } : { 1: person.id },
  };
}

export function deliverInteraction(state: State, gesture: Gesture): Promise<Outcome> {
  const { type, data, person, place, clicked } = gesture;
  const { repeatInteraction: repeated = false, interactionDelayMs = 0 } = state.staged;
  state.staged.repeatInteraction = false;
  state.staged.interactionDelayMs = 0;
  const sentAt = now(state) - interactionDelayMs;
  const id = newId(sentAt);
  const token = `interaction-${id}`;
  const event = {
    id,
    token,
    type,
    data,
    application_id: applicationId,
    version: 1,
    locale: person.locale ?? 'en-US',
    entitlements: [],
    attachment_size_limit: maxFileBytes,
    context: contextOf[place.kind],
    channel_id: place.id,
    message: clicked && wireMessage(clicked),
    ...whereabouts(person, place),
  };
  return new Promise((resolve) => {
    const exchange = openExchange({ id, gesture, repeated, sentAt }, (outcome) => {
      state.waiting.delete(token);
      state.answered.set(token, exchange);
      resolve(outcome);
    });
    exchange.lost = interactionDelayMs > acknowledgeWithinMs;
    state.waiting.set(token, exchange);
    exchange.giveUpAfter(acknowledgeWithinMs);
    state.gateway.dispatch('INTERACTION_CREATE', event, guildIdOf(place));
    if (repeated) state.gateway.dispatch('INTERACTION_CREATE', event, guildIdOf(place));
  });
}

export function deliverChat(state: State, author: Person, place: Place, content: string): Message {
  const message = state.messages.put(blankMessage({ channelId: place.id, author, content }));
  if (place.kind === 'server' && place.guild.install === 'member') {
    const { guildId } = place.channel;
    // Without the Message Content intent, a bot learns who spoke and where, but not what was said.
    const event = { ...wireMessage(message), content: '', guild_id: guildId, member: wireMembership };
    state.gateway.dispatch('MESSAGE_CREATE', event, guildId, GatewayIntentBits.GuildMessages);
  }
  return message;
}
