import type { BaseMessageOptions } from 'discord.js';
import type { Log } from '../log.ts';
import type { Painter } from '../pictures/painter.ts';
import type { Screen } from '../screens/screen.ts';
import { clip } from '../screens/text.ts';

/** Every picture has the same name, so that a name can give nothing away. */
const PICTURE = 'picture.png';

export type Payload = BaseMessageOptions & { attachments: [] };

/** Every message goes out through here. It states every part, so that an edit leaves nothing of the last screen. */
export async function payloadOf(screen: Screen, paint: Painter, log: Log): Promise<Payload> {
  const { content = '', above, embed, rows = [], picture, file, ping } = screen;
  const files = file ? [{ name: file.name, attachment: file.data, description: '' }] : [];
  let embeds = embed ? [embed] : [];
  if (picture) {
    try {
      files.push({ name: PICTURE, attachment: await paint(picture.of), description: clip(picture.alt, 1024) });
      embeds = [{ ...embed, image: { url: `attachment://${PICTURE}` } }];
    } catch (error) {
      log.warn({ err: error, picture: picture.of.kind }, 'A picture could not be drawn, and was left out');
    }
  }
  return {
    content,
    embeds: above ? [{ color: embed?.color, ...above }, ...embeds] : embeds,
    components: rows.filter((row) => row.components.length > 0),
    files,
    attachments: [],
    allowedMentions: ping ? { users: [ping] } : { parse: [] },
  };
}
