// The three requests that carry a message in answer to an interaction.
import {
  type ChatInputCommandInteraction,
  InteractionResponseType,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  Routes,
} from 'discord.js';
import { type Payload, requestOf } from './payload.ts';

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;

export function flagsFor(isPrivate: boolean): { flags?: MessageFlags.Ephemeral } {
  return isPrivate ? { flags: MessageFlags.Ephemeral } : {};
}

/** Acknowledges with the message itself: one request, and outside the throttle that discord.js puts on the others. */
export async function respond(
  interaction: Answerable,
  { message, uploads }: Payload,
  how: 'update' | 'public' | 'private',
): Promise<void> {
  const type =
    how === 'update' ? InteractionResponseType.UpdateMessage : InteractionResponseType.ChannelMessageWithSource;
  const request = requestOf({ type, data: { ...message, ...flagsFor(how === 'private') } }, uploads);
  await interaction.client.rest.post(Routes.interactionCallback(interaction.id, interaction.token), {
    ...request,
    auth: false,
  });
  Object.assign(interaction, { replied: true, ephemeral: how === 'private' });
}

export async function edit({ client, applicationId, token }: Answerable, { message, uploads }: Payload): Promise<void> {
  await client.rest.patch(Routes.webhookMessage(applicationId, token), { ...requestOf(message, uploads), auth: false });
}

export async function followUp(
  { client, applicationId, token }: Answerable,
  { message, uploads }: Payload,
  isPrivate: boolean,
): Promise<void> {
  const request = requestOf({ ...message, ...flagsFor(isPrivate) }, uploads);
  await client.rest.post(Routes.webhook(applicationId, token), { ...request, auth: false });
}
