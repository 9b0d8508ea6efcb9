// Keeps the channels' latest messages in a file, so that their pictures and buttons outlive a restart.

import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { MessageFlags } from 'discord.js';
import { z } from 'zod';
import { groupBy } from '../engine/groups.ts';
import { rowsSchema } from './stand-in/limits/components.ts';
import { embedsSchema } from './stand-in/limits/message.ts';
import type { Message } from './stand-in/messages.ts';
import type { StandIn } from './stand-in/stand-in.ts';

const KEPT_PER_CHANNEL = 200;

/** Each channel is counted by itself, so that a busy one pushes out no other's messages. The order is kept. */
export function latestOfEachChannel(messages: readonly Message[]): Message[] {
  const channels = [...groupBy(messages, ({ channelId }) => channelId).values()];
  const latest = new Set(channels.flatMap((all) => all.slice(-KEPT_PER_CHANNEL)));
  return messages.filter((message) => latest.has(message));
}

const person = z.object({ id: z.string(), name: z.string(), bot: z.boolean().optional() });
const bytes = z.string().transform((text) => Buffer.from(text, 'base64'));

const historySchema = z.array(
  z.object({
    id: z.string(),
    channelId: z.string(),
    author: person,
    origin: z.object({ id: z.string(), person, command: z.string().optional() }).optional(),
    content: z.string(),
    embeds: embedsSchema,
    components: rowsSchema,
    flags: z.int(),
    files: z.array(z.object({ id: z.string(), name: z.string(), description: z.string().optional(), data: bytes })),
    pinged: z.array(z.string()),
    createdAt: z.number(),
    editedAt: z.number().optional(),
  }),
);

/** A missing or damaged file gives empty channels. The game's progress is in the database, not here. */
export function loadHistory(path: string): Message[] {
  try {
    return historySchema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return [];
  }
}

/** Saves within a second of each change. The returned function saves what is outstanding, and stops. */
export function keepHistory(standIn: StandIn, path: string, onError: (error: unknown) => void): () => void {
  let timer: NodeJS.Timeout | undefined;

  function save(): void {
    clearTimeout(timer);
    timer = undefined;
    const messages = latestOfEachChannel(standIn.messages())
      .filter(({ flags }) => !(flags & MessageFlags.Loading))
      .map((one) => ({ ...one, files: one.files.map((file) => ({ ...file, data: file.data.toString('base64') })) }));
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(`${path}.tmp`, JSON.stringify(messages), { mode: 0o600 });
      renameSync(`${path}.tmp`, path);
    } catch (error) {
      onError(error);
    }
  }

  const unwatch = standIn.watch(() => {
    timer ??= setTimeout(save, 1000);
  });
  return () => {
    unwatch();
    if (timer) save();
  };
}
