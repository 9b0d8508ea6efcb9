import { randomUUID } from 'node:crypto';
import type { APIInteractionResponseCallbackData, RequestData } from 'discord.js';
import type { Log } from '../log.ts';
import type { Painter } from '../pictures/painter.ts';
import type { Screen } from '../screens/screen.ts';
import { clip } from '../screens/text.ts';

/** Every picture has the same name, so that a name can give nothing away. */
const PICTURE = 'picture.png';
/** It is secret, so no player's text can contain it. */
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

/** Every message goes out through here. It states every part, so that an edit leaves nothing of the last screen. */
export async function payloadOf(screen: Screen, paint: Painter, log: Log): Promise<Payload> {
  const { content = '', above, embed, rows = [], picture, file, ping } = screen;
  const uploads: Upload[] = file ? [{ ...file, type: 'application/octet-stream' }] : [];
  let embeds = embed ? [embed] : [];
  if (picture) {
    try {
      uploads.push({
        name: PICTURE,
        type: 'image/png',
        data: await paint(picture.of),
        description: clip(picture.alt, 1024),
      });
      embeds = [{ ...embed, image: { url: `attachment://${PICTURE}` } }];
    } catch (error) {
      log.warn({ err: error, picture: picture.of.kind }, 'A picture could not be drawn, and was left out');
    }
  }
  const message = {
    content,
    embeds: above ? [{ color: embed?.color, ...above }, ...embeds] : embeds,
    components: rows.filter((row) => row.components.length > 0),
    attachments: uploads.map(({ name, description }, at) => ({ id: String(at), filename: name, description })),
    allowed_mentions: ping ? { users: [ping] } : { parse: [] },
  };
  return { message, uploads };
}

/**
 * The request for discord.js's REST client, which still does the rate limits and retries. The form is put together
 * here because its own way, through Blob, FormData and streams, costs more processor time than a move does.
 */
export function requestOf(body: object, uploads: readonly Upload[]): RequestData {
  if (uploads.length === 0) return { body };
  const part = (names: string, type: string): string =>
    `--${BOUNDARY}\r\nContent-Disposition: form-data; ${names}\r\nContent-Type: ${type}\r\n\r\n`;
  const pieces = [
    part('name="payload_json"', 'application/json') + JSON.stringify(body),
    ...uploads.flatMap(({ name, type, data }, at) => [
      `\r\n${part(`name="files[${at}]"; filename="${name}"`, type)}`,
      data,
    ]),
    `\r\n--${BOUNDARY}--\r\n`,
  ];
  return {
    body: Buffer.concat(pieces.map((piece) => (typeof piece === 'string' ? Buffer.from(piece) : piece))),
    passThroughBody: true,
    headers: { 'Content-Type': `multipart/form-data; boundary=${BOUNDARY}` },
  };
}
