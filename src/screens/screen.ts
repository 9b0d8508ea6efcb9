import type { APIActionRowComponent, APIComponentInMessageActionRow, APIEmbed } from 'discord.js';
import type { Picture } from '../pictures/picture.ts';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** A message, described. The sender draws the picture, attaches it to the embed, and silences mentions. */
export interface Screen {
  content?: string;
  /** Reference matter. It goes above the main embed, so that on a phone the news stays next to the buttons. */
  above?: APIEmbed;
  /** Its image is the `picture`. */
  embed?: Omit<APIEmbed, 'image'>;
  /** Empty rows are dropped, so a screen can list controls that do not always apply. */
  rows?: Row[];
  picture?: { of: Picture; alt: string };
  file?: { name: string; data: Buffer };
  /** The only user or users whom a mention in `content` may ping. */
  ping?: string | readonly string[];
  /** The one role that a mention in `content` may ping. */
  pingRole?: string;
  /** Draws what to show instead if a server's AutoMod blocks this. */
  ifBlocked?(): Screen;
}
