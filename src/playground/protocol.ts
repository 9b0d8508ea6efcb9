// What the server and the page say to each other. The page imports only the types.
import { Locale } from 'discord.js';
import { z } from 'zod';
import type { Choice } from './stand-in/limits/callback.ts';
import { type Modal, modalSchema, type Row } from './stand-in/limits/components.ts';
import type { Embed } from './stand-in/limits/message.ts';
import type { Person } from './stand-in/world.ts';

export type { Button, Control, Select } from './stand-in/limits/components.ts';
export type { Choice, Embed, Modal, Person };

export interface FileView {
  name: string;
  description: string | undefined;
  url: string;
  bytes: number;
  isPicture: boolean;
  /** Known for a PNG, so that the page can keep room for it while it loads. */
  size: { width: number; height: number } | undefined;
  /** An embed shows it, so it is not listed under the message. */
  embedded: boolean;
}

export interface MessageView {
  id: string;
  channelId: string;
  author: Person;
  origin: { person: Person; command?: string | undefined } | undefined;
  content: string;
  embeds: readonly Embed[];
  components: readonly Row[];
  files: FileView[];
  pinged: readonly string[];
  ephemeral: boolean;
  thinking: boolean;
  createdAt: number;
}

export interface OptionView {
  name: string;
  description: string;
  kind: 'text' | 'number' | 'boolean' | 'user' | 'channel';
  required: boolean;
  autocomplete: boolean;
  choices: Choice[];
}

/** A command that can be run: a subcommand has its own entry. */
export interface CommandView {
  path: string;
  description: string;
  options: OptionView[];
  inServer: boolean;
  inDm: boolean;
  managersOnly: boolean;
}

export interface World {
  guildName: string;
  bot: Person;
  players: (Person & { dmChannelId: string })[];
  channels: { id: string; name: string }[];
  roles: { id: string; name: string }[];
  /** What a player's Discord can be set to, and the commands and the page's own messages as they then read. */
  languages: { locale: Locale; name: string; commands: CommandView[]; texts: [key: string, text: string][] }[];
}

export type PageEvent =
  | { kind: 'hello'; world: World; messages: MessageView[]; notice: string | undefined }
  | { kind: 'message'; message: MessageView }
  | { kind: 'deleted'; id: string };

const values = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.object({ userId: z.string() })]));

const action = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('say'), content: z.string().trim().min(1).max(2000) }),
  z.object({ kind: z.literal('command'), path: z.string(), values }),
  z.object({ kind: z.literal('suggest'), path: z.string(), values, focused: z.string() }),
  z.object({
    kind: z.literal('use'),
    messageId: z.string(),
    control: z.object({ type: z.literal([2, 3, 6, 8]), custom_id: z.string().optional() }),
    values: z.array(z.string()).max(25).optional(),
  }),
  z.object({
    kind: z.literal('submit'),
    messageId: z.string().optional(),
    modal: modalSchema,
    fields: z.record(z.string(), z.string()),
  }),
  z.object({ kind: z.literal('dismiss'), messageId: z.string() }),
]);

export const actRequestSchema = z.object({
  playerId: z.string(),
  locale: z.enum(Locale).optional(),
  channelId: z.string(),
  action,
});

export type ActRequest = z.infer<typeof actRequestSchema>;
export type Action = z.infer<typeof action>;
export type Values = z.infer<typeof values>;

/** Messages are not part of it: they reach every open page as events. */
export interface ActResult {
  modal?: Modal | undefined;
  choices?: Choice[] | undefined;
  /** The page puts this into the player's language, as the `problem`. */
  failure?: 'silent' | 'offline';
  problem?: string;
}
