import {
  type APIButtonComponentWithCustomId,
  type APIButtonComponentWithURL,
  type APIComponentInMessageActionRow,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  type APITextInputComponent,
  ButtonStyle,
  type ChannelType,
  ComponentType,
  SelectMenuDefaultValueType,
  TextInputStyle,
} from 'discord.js';
import type { Row } from './screen.ts';
import { clip } from './text.ts';

export type Button = APIButtonComponentWithCustomId;
export type LinkButton = APIButtonComponentWithURL;
export type Modal = APIModalInteractionResponseCallbackData;

const STYLES = {
  primary: ButtonStyle.Primary,
  plain: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export interface ButtonLook {
  style?: keyof typeof STYLES;
  emoji?: string;
  disabled?: boolean;
}

export function button(id: string, label: string, { style = 'plain', emoji, disabled }: ButtonLook = {}): Button {
  return {
    type: ComponentType.Button,
    custom_id: id,
    label: clip(label, 80),
    style: STYLES[style],
    ...(emoji && { emoji: { name: emoji } }),
    ...(disabled && { disabled }),
  };
}

export function linkButton(url: string, label: string): LinkButton {
  return { type: ComponentType.Button, style: ButtonStyle.Link, url, label: clip(label, 80) };
}

/** Takes `condition && control`, and leaves out what does not apply. */
export function row(...controls: (APIComponentInMessageActionRow | false | null | undefined)[]): Row {
  return { type: ComponentType.ActionRow, components: controls.filter((control) => !!control) };
}

export interface MenuOption {
  value: string | number;
  label: string;
  description?: string;
  emoji?: string;
  chosen?: boolean;
}

/** A row with a select menu, or an empty row when there is nothing to choose. Its texts are not markdown. */
export function menu(
  id: string,
  placeholder: string,
  options: readonly MenuOption[],
  { least = 1, most = 1 } = {},
): Row {
  const shown = options.map(
    ({ value, label, description, emoji, chosen }): APISelectMenuOption => ({
      value: String(value),
      label: clip(label, 100),
      ...(description && { description: clip(description, 100) }),
      ...(emoji && { emoji: { name: emoji } }),
      ...(chosen && { default: true }),
    }),
  );
  const limits = { min_values: least, max_values: Math.min(most, shown.length) };
  return row(
    shown.length > 0 && {
      type: ComponentType.StringSelect,
      custom_id: id,
      placeholder: clip(placeholder, 150),
      options: shown,
      ...limits,
    },
  );
}

export type Field = { id: string; label: string } & Pick<
  APITextInputComponent,
  'value' | 'placeholder' | 'required' | 'max_length'
>;

export function modal(id: string, title: string, ...fields: Field[]): Modal {
  return {
    custom_id: id,
    title: clip(title, 45),
    components: fields.map(({ id: fieldId, label, value, ...input }) => ({
      type: ComponentType.Label,
      label: clip(label, 45),
      component: {
        type: ComponentType.TextInput,
        custom_id: fieldId,
        style: TextInputStyle.Short,
        ...input,
        ...(value && { value }),
      },
    })),
  };
}

/** A row with a menu of the server's channels of these types. It may be left empty. */
export function channelMenu(id: string, placeholder: string, types: ChannelType[], chosen: string[], most = 1): Row {
  return row({
    type: ComponentType.ChannelSelect,
    custom_id: id,
    placeholder,
    channel_types: types,
    min_values: 0,
    max_values: most,
    default_values: chosen.map((channel) => ({ id: channel, type: SelectMenuDefaultValueType.Channel })),
  });
}
