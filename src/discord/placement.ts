// Whether the answer to a press replaces the pressed message or goes in a new one.

import { ComponentType, type MessageComponentInteraction, MessageFlags, type ModalSubmitInteraction } from 'discord.js';
import { type ReplyMode, repliesPrivately } from '../engine/server/replies.ts';
import { parseControl } from '../screens/control-id.ts';
import type { Feature, Press } from './command.ts';

export type Pressed = MessageComponentInteraction | ModalSubmitInteraction;

export function isOnPrivateMessage({ message }: Pressed): boolean {
  return message?.flags.has(MessageFlags.Ephemeral) ?? false;
}

/** Whether every control on the pressed message is this user's, so that nobody else is playing on it. */
function isOwnMessage({ message, user }: Pressed): boolean {
  const controls = message?.components.flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []));
  return (controls ?? []).every(({ customId }) => customId === null || parseControl(customId)?.owner === user.id);
}

/** Whether a press's screen goes in a new message, and leaves the pressed one as it is. */
export function needsNewMessage(interaction: Pressed, press: Press, { audience }: Feature, mode: ReplyMode): boolean {
  // A button that opens a command from a shared screen must not replace what the others are looking at.
  if (press.verb === 'open' && !press.owner) return true;
  if (mode === 'public' && audience !== 'private') return false;
  const wantsPrivate = repliesPrivately(audience, mode);
  // Play that is opened from a private look-up moves to the channel.
  if (isOnPrivateMessage(interaction)) return press.verb === 'open' && audience === 'play' && !wantsPrivate;
  // Several people may be playing on a public message, and then their game stays there.
  if (audience === 'play') return wantsPrivate && isOwnMessage(interaction);
  return wantsPrivate;
}
