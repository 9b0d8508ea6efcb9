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
import { notice } from '../screens/notices.ts';
import type { Screen } from '../screens/screen.ts';
import { clip, lines } from '../screens/text.ts';
import type { Language } from '../words/language.ts';

/** Every picture has the same name, so that a name can give nothing away. */
const PICTURE = 'picture.png';
const LONGEST_ALT_TEXT = 1024;
const UPLOADS_LIMITED = 400_001;
/** Between the parts of an upload. Only Discord ever sees it, so one for the whole run is enough. */
const BOUNDARY = randomUUID();

const UPLOAD_REFUSALS: Record<number | string, 'uploads-limited' | 'too-large'> = {
  [UPLOADS_LIMITED]: 'uploads-limited',
  [RESTJSONErrorCodes.RequestEntityTooLarge]: 'too-large',
};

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
  return embeds;
}

function allowedMentionsOf({ ping, pingRole }: Screen): APIAllowedMentions {
  if (ping) return { users: [ping] };
  if (pingRole) return { roles: [pingRole] };
  return { parse: [] };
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
    content,
    embeds: embedsOf(screen),
    components: rows.filter((row) => row.components.length > 0),
    attachments: uploads.map(({ name, description }, index) => ({ id: String(index), filename: name, description })),
    allowed_mentions: allowedMentionsOf(screen),
  };
  return { message, uploads };
}

/** Every screen goes out through here. If Discord refuses its uploads, `send` is called again without them. */
export async function sendScreen(
  screen: Screen,
  renderer: Renderer,
  send: (payload: Payload) => Promise<unknown>,
): Promise<void> {
  const payload = await payloadOf(screen, renderer);
  try {
    await send(payload);
  } catch (error) {
    const reason = error instanceof DiscordAPIError ? UPLOAD_REFUSALS[error.code] : undefined;
    if (!reason) throw error;
    const fallback = screen.file ? notice(renderer.language, `notices.file.${reason}`) : withoutPicture(screen);
    await send(await payloadOf(fallback, renderer));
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
