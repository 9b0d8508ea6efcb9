import { randomUUID } from 'node:crypto';
import {
  type APIAllowedMentions,
  type APIEmbed,
  type APIInteractionResponseCallbackData,
  DiscordAPIError,
  RESTJSONErrorCodes,
  type RequestData,
} from 'discord.js';
import FormData from 'form-data';
import type { Log } from '../log.ts';
import type { Painter } from '../pictures/painter.ts';
import { aliasOf } from '../screens/control-id.ts';
import { notice } from '../screens/notices.ts';
import type { Row, Screen } from '../screens/screen.ts';
import { clip, lines, withoutNumberedLists } from '../screens/text.ts';
import type { Language } from '../words/language.ts';
import { isBlockedByAutoMod, isUnanswerable } from './failures.ts';

/** Every picture has the same name, so that a name can give nothing away. */
const PICTURE = 'picture.png';
const LONGEST_ALT_TEXT = 1024;
/** Between the parts of an upload. Only Discord ever sees it, so one for the whole run is enough. */
const BOUNDARY = randomUUID();

interface Upload {
  name: string;
  type: string;
  data: Buffer;
  description?: string;
}

export interface Payload {
  message: APIInteractionResponseCallbackData;
  uploads: Upload[];
}

/** What it takes to turn a screen into a message. */
export interface Renderer {
  paint: Painter;
  log: Log;
  /** For the note that replaces a file which cannot be sent. */
  language: Language;
}

/** The picture's alt text takes its place, since a picture may show what the words leave out. */
function withoutPicture({ picture, ...screen }: Screen): Screen {
  if (!picture) return screen;
  const text = lines(clip(picture.alt, LONGEST_ALT_TEXT), screen.embed?.footer?.text);
  return { ...screen, embed: { ...screen.embed, footer: { text } } };
}

function embedsOf({ above, embed, picture }: Screen): APIEmbed[] {
  const embeds: APIEmbed[] = [];
  if (above) embeds.push({ color: embed?.color, ...above });
  if (picture) embeds.push({ image: { url: `attachment://${PICTURE}` }, ...embed });
  else if (embed) embeds.push(embed);
  return embeds.map(({ description, fields, ...rest }) => ({
    ...rest,
    // Discord refuses a blank one, which is what is left when none of a screen's lines applies.
    description: description?.trim() ? withoutNumberedLists(description) : undefined,
    fields: fields?.map((field) => ({ ...field, value: withoutNumberedLists(field.value) })),
  }));
}

/** Discord refuses a message that has an id twice, so a control that repeats another gets an alias. */
function componentsOf(rows: readonly Row[]): Row[] {
  const taken = new Map<string, number>();
  function withOwnId(control: Row['components'][number]): Row['components'][number] {
    if (!('custom_id' in control)) return control;
    const id = control.custom_id;
    const repeats = taken.get(id) ?? 0;
    taken.set(id, repeats + 1);
    return { ...control, custom_id: aliasOf(id, repeats) };
  }
  const filled = rows.filter(({ components }) => components.length > 0);
  return filled.map((row) => ({ ...row, components: row.components.map(withOwnId) }));
}

function allowedMentionsOf({ ping = [], pingRole }: Screen): APIAllowedMentions {
  const users = [ping].flat();
  if (users.length === 0 && !pingRole) return { parse: [] };
  return { ...(users.length > 0 && { users }), ...(pingRole && { roles: [pingRole] }) };
}

/** It states every part of the message, so that an edit leaves nothing of the last screen. */
async function payloadOf(screen: Screen, renderer: Renderer): Promise<Payload> {
  const { content = '', rows = [], picture, file } = screen;
  const uploads: Upload[] = [];
  if (file) uploads.push({ ...file, type: 'application/octet-stream' });
  if (picture) {
    try {
      const data = await renderer.paint(picture.of);
      uploads.push({ name: PICTURE, type: 'image/png', data, description: clip(picture.alt, LONGEST_ALT_TEXT) });
    } catch (error) {
      renderer.log.warn({ err: error, picture: picture.of.kind }, 'A picture could not be drawn, and was left out');
      return payloadOf(withoutPicture(screen), renderer);
    }
  }
  const message = {
    content: withoutNumberedLists(content),
    embeds: embedsOf(screen),
    components: componentsOf(rows),
    attachments: uploads.map(({ name, description }, index) => ({ id: String(index), filename: name, description })),
    allowed_mentions: allowedMentionsOf(screen),
  };
  return { message, uploads };
}

/** The screen without the part that Discord may have refused, if it has such a part. */
function fallbackFor(screen: Screen, error: unknown, { language }: Renderer): Screen | undefined {
  if (!(error instanceof DiscordAPIError) || isUnanswerable(error)) return undefined;
  if (isBlockedByAutoMod(error)) return screen.ifBlocked?.();
  if (screen.file) {
    const isTooLarge = error.code === RESTJSONErrorCodes.RequestEntityTooLarge;
    return notice(language, isTooLarge ? 'notices.file.too-large' : 'notices.file.uploads-limited');
  }
  return screen.picture && withoutPicture(screen);
}

/** Every screen goes out through here. If Discord refuses an upload or players' text, `send` is called again without. */
export async function sendScreen(
  screen: Screen,
  renderer: Renderer,
  send: (payload: Payload) => Promise<unknown>,
): Promise<void> {
  const payload = await payloadOf(screen, renderer);
  try {
    await send(payload);
  } catch (error) {
    const fallback = fallbackFor(screen, error, renderer);
    if (!fallback) throw error;
    renderer.log.debug({ err: error }, 'Discord refused a screen, so it is sent with less');
    await sendScreen(fallback, renderer, send);
  }
}

export type RequestBody = Pick<RequestData, 'body' | 'headers' | 'passThroughBody'>;

/** The request for discord.js's REST client. A form given as one buffer costs far less time than its own `files` do. */
export function requestOf(body: object, uploads: readonly Upload[]): RequestBody {
  if (uploads.length === 0) return { body };
  const form = new FormData();
  form.setBoundary(BOUNDARY);
  form.append('payload_json', JSON.stringify(body), { contentType: 'application/json' });
  for (const [index, { name, type, data }] of uploads.entries()) {
    form.append(`files[${index}]`, data, { filename: name, contentType: type });
  }
  return { body: form.getBuffer(), headers: form.getHeaders(), passThroughBody: true };
}
