import { MessageFlags } from 'discord.js';
import { z } from 'zod';
import { rowsSchema } from './components.ts';
import { snowflakeSchema, totalLength, visibleWords } from './fields.ts';

export const maxFiles = 10;
export const maxFileBytes = 10 * 2 ** 20;
export const maxChannelRequestBytes = 25 * 2 ** 20;

const link = z.url({ protocol: /^https?$/ }).max(2048);
const pictureUrl = z.union([link, z.string().regex(/^attachment:\/\/[\w.-]+\.(png|jpe?g|webp|gif)$/i)]);
const picture = z.object({ url: pictureUrl });

const embed = z.object({
  title: z.string().max(256).optional(),
  description: visibleWords(4096).optional(),
  url: link.optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  timestamp: z.iso.datetime({ offset: true }).optional(),
  author: z.object({ name: visibleWords(256), url: link.optional(), icon_url: pictureUrl.optional() }).optional(),
  footer: z.object({ text: visibleWords(2048), icon_url: pictureUrl.optional() }).optional(),
  image: picture.optional(),
  thumbnail: picture.optional(),
  fields: z
    .array(z.object({ name: visibleWords(256), value: visibleWords(1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
});
export type Embed = z.infer<typeof embed>;

export function embedTexts({ author, title, description, fields = [], footer }: Embed): string[] {
  const parts = [author?.name, title, description, ...fields.flatMap(({ name, value }) => [name, value]), footer?.text];
  return parts.flatMap((part) => part || []);
}

export function embedPictures({ image, thumbnail, author, footer }: Embed): string[] {
  return [image?.url, thumbnail?.url, author?.icon_url, footer?.icon_url].flatMap((url) => url ?? []);
}

export const embedsSchema = z
  .array(embed.refine((one) => embedTexts(one).length + embedPictures(one).length > 0, 'an embed cannot be empty'))
  .max(10)
  .refine((embeds) => totalLength(embeds.flatMap(embedTexts)) <= 6000, 'embeds hold 6000 characters in all');

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).optional(),
    users: z.array(snowflakeSchema).max(100).optional(),
    roles: z.array(snowflakeSchema).max(100).optional(),
  })
  .refine(({ parse, users }) => !(parse?.includes('users') && users?.length), 'users conflicts with parse')
  .refine(({ parse, roles }) => !(parse?.includes('roles') && roles?.length), 'roles conflicts with parse');
export type AllowedMentions = z.infer<typeof allowedMentions>;

const settableFlags = MessageFlags.Ephemeral | MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications;

/** A new message or an edit. In an edit, a missing field keeps its value and `null` clears it. */
export const messageBodySchema = z.object({
  content: z.string().max(2000).nullish(),
  embeds: embedsSchema.nullish(),
  components: rowsSchema.nullish(),
  allowed_mentions: allowedMentions.nullish(),
  nonce: z.union([z.string().max(25), z.int()]).optional(),
  enforce_nonce: z.boolean().optional(),
  flags: z
    .int()
    .refine((flags) => (flags & ~settableFlags) === 0, 'a flag that a bot cannot set, or Components V2')
    .nullish(),
  attachments: z
    .array(z.object({ id: z.union([z.string(), z.int()]), description: z.string().max(1024).nullish() }))
    .max(maxFiles)
    .nullish(),
});
export type MessageBody = z.infer<typeof messageBodySchema>;
