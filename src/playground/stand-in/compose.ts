// What a request body does to a message.
import { MessageFlags } from 'discord.js';
import { type AllowedMentions, embedPictures, type MessageBody, maxFileBytes, maxFiles } from './limits/message.ts';
import type { Message, MessageFile } from './messages.ts';
import { Refusal } from './refusal.ts';
import type { Upload } from './request-body.ts';
import { newId } from './world.ts';

export interface Draft {
  body: MessageBody;
  uploads: Upload[];
}

function filesAfter(before: readonly MessageFile[], { body, uploads }: Draft): MessageFile[] {
  const toFile = ({ name, data }: Upload, description?: string) => ({ id: newId(), name, description, data });
  if (body.attachments === undefined) return [...before, ...uploads.map((upload) => toFile(upload))];
  return (body.attachments ?? []).map(({ id, description }) => {
    const upload = uploads.find(({ slot }) => slot === String(id));
    const file = upload ? toFile(upload, description ?? undefined) : before.find((kept) => kept.id === id);
    if (!file) throw new Refusal('invalidBody', `attachment ${id} is neither uploaded nor on the message`);
    return file;
  });
}

function pingsIn(content: string, allowed: AllowedMentions): string[] {
  const mentioned = (kind: 'users' | 'roles', pattern: RegExp) =>
    [...content.matchAll(pattern)]
      .flatMap(([, id]) => id ?? [])
      .filter((id) => allowed.parse?.includes(kind) || allowed[kind]?.includes(id));
  const everyone = allowed.parse?.includes('everyone') && /@(everyone|here)/.test(content) ? ['everyone'] : [];
  return [...new Set([...mentioned('users', /<@!?(\d+)>/g), ...mentioned('roles', /<@&(\d+)>/g), ...everyone])];
}

export function compose(before: Message, draft: Draft): Message {
  const { body } = draft;
  const content = body.content === undefined ? before.content : (body.content ?? '');
  const byDefault: AllowedMentions = { parse: before.origin ? ['users'] : ['users', 'roles', 'everyone'] };
  return {
    ...before,
    content,
    embeds: body.embeds === undefined ? before.embeds : (body.embeds ?? []),
    components: body.components === undefined ? before.components : (body.components ?? []),
    files: filesAfter(before.files, draft),
    flags: before.flags & ~MessageFlags.Loading,
    pinged: content.includes('@') ? pingsIn(content, body.allowed_mentions ?? byDefault) : [],
  };
}

/** The limits that only the finished message can be held to, since an edit may name a few of its parts. */
export function checkComposed({ content, embeds, components, files }: Message): void {
  if (!content.trim() && embeds.length + components.length + files.length === 0) {
    throw new Refusal('emptyMessage', 'the message is empty');
  }
  if (files.length > maxFiles) throw new Refusal('invalidBody', `more than ${maxFiles} files`);
  if (files.some(({ data }) => data.length > maxFileBytes)) throw new Refusal('tooLarge', 'a file is over 10 MiB');
  // Discord would show a hole instead of refusing, which no bot intends.
  const missing = embeds
    .flatMap(embedPictures)
    .find((url) => url.startsWith('attachment://') && !files.some(({ name }) => url === `attachment://${name}`));
  if (missing) throw new Refusal('invalidBody', `${missing} names no file of this message`);
}
