// What a person can do in Discord's app.
import { ComponentType, InteractionType } from 'discord.js';
import { commandData, ImpossibleGesture, type OptionValues, resolveChannels } from './command-data.ts';
import { deliverChat, deliverInteraction } from './deliver.ts';
import type { Gesture, Outcome } from './exchange.ts';
import type { Control, Modal } from './limits/components.ts';
import type { Message } from './messages.ts';
import type { State } from './state.ts';
import { wireRole } from './wire.ts';
import { findPlace, type Person } from './world.ts';

export interface Actor {
  command(path: string, values?: OptionValues): Promise<Outcome>;
  suggest(path: string, focused: string, values?: OptionValues): Promise<Outcome>;
  /** Presses a button, or picks `values` in a select. */
  use(message: Message, control: Pick<Control, 'type' | 'custom_id'>, values?: string[]): Promise<Outcome>;
  submit(modal: Modal, fields: Record<string, string>, clicked?: Message): Promise<Outcome>;
  say(content: string): Message;
}

function modalData({ custom_id, components }: Modal, fields: Record<string, string>): object {
  const stray = Object.keys(fields).find((id) => !components.some(({ component }) => component.custom_id === id));
  if (stray) throw new ImpossibleGesture(`The form has no field "${stray}".`);
  const filled = components.map(({ type, label, component }, index) => {
    const { custom_id, required = true, min_length = 0, max_length = 4000 } = component;
    const value = fields[custom_id] ?? component.value ?? '';
    if (value ? value.length < min_length || value.length > max_length : required) {
      throw new ImpossibleGesture(`"${label}" takes ${Math.max(min_length, 1)} to ${max_length} characters.`);
    }
    return { type, id: 2 * index + 1, component: { type: component.type, id: 2 * index + 2, custom_id, value } };
  });
  return { custom_id, components: filled };
}

export function createActor(state: State, person: Person, channelId: string): Actor {
  const place = findPlace(state.guilds, person, channelId);
  if (!place) throw new ImpossibleGesture(`${person.name} has no channel ${channelId}.`);
  const roles = place.kind === 'server' ? place.guild.roles : [];
  const send = (gesture: Omit<Gesture, 'person' | 'place'>) => deliverInteraction(state, { ...gesture, person, place });

  /** Discord sends the channels or roles that were picked along with their ids. */
  const resolve = (type: Control['type'], ids: string[]): object | undefined => {
    if (type === ComponentType.ChannelSelect) return { channels: resolveChannels(ids, place, person) };
    if (type !== ComponentType.RoleSelect) return undefined;
    const picked = roles.filter(({ id }) => ids.includes(id));
    return { roles: Object.fromEntries(picked.map((role) => [role.id, wireRole(role)])) };
  };

  return {
    async command(path, values = {}) {
      const data = commandData(state.commands, { person, place, path, values });
      return send({ type: InteractionType.ApplicationCommand, data, command: path });
    },
    async suggest(path, focused, values = {}) {
      const data = commandData(state.commands, { person, place, path, values, focused });
      return send({ type: InteractionType.ApplicationCommandAutocomplete, data });
    },
    async use(clicked, { type, custom_id }, values) {
      if (!custom_id) throw new ImpossibleGesture('A link button sends nothing to the bot.');
      const resolved = resolve(type, values ?? []);
      const data = { component_type: type, custom_id, values, resolved };
      return send({ type: InteractionType.MessageComponent, data, clicked });
    },
    async submit(modal, fields, clicked) {
      return send({ type: InteractionType.ModalSubmit, data: modalData(modal, fields), clicked });
    },
    say: (content) => deliverChat(state, person, place, content),
  };
}
