// A bad day on the trail has several times the words of a quiet one, so its screens are fitted to a phone as they are
// drawn. The sizes are pixels on the playground's page at 390 wide, in a wide font. The gallery's test checks them.
import type { Picture } from '../../../pictures/picture.ts';
import type { Row, Screen } from '../../../screens/screen.ts';

/** Leaves a line's margin of error below 700. */
const TALLEST = 680;
const LINE_WIDTH = 288;
/** The sender's name and the embed's padding. */
const FRAME = 85;
const ROW = { height: 46.5, width: 320 };
const BUTTON = { narrowest: 60, padding: 23, emoji: 28, gap: 8 };
/** A line's last space takes no room. */
const SPACE = 4.8;
const HEADING_GAP = 8;
const BOLD = 1.12;

interface Font {
  scale: number;
  lineHeight: number;
}

const FONTS = {
  text: { scale: 1, lineHeight: 19.3 },
  small: { scale: 0.81, lineHeight: 15.3 },
  author: { scale: BOLD, lineHeight: 19 },
  title: { scale: 1.28, lineHeight: 22 },
} satisfies Record<string, Font>;

/** The first that matches a character gives its width. */
const WIDTHS: [RegExp, number][] = [
  [/[*\\\p{M}\p{Cf}]/u, 0],
  [/[ \u00a0.,:·'!()fijlrtI]/u, 4.8],
  [/[\p{Extended_Pictographic}\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u, 17.5],
  [/[mwMW%…+−]/u, 13],
];
const USUAL_WIDTH = 8.5;

function widthOf(character: string): number {
  return WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? USUAL_WIDTH;
}

function textWidthOf(text: string): number {
  return [...text].reduce((sum, character) => sum + widthOf(character), 0);
}

/** A menu fills its row. */
function controlWidthOf(control: Row['components'][number]): number {
  if (!('label' in control)) return ROW.width;
  const content = textWidthOf(control.label ?? '') + (control.emoji ? BUTTON.emoji : 0);
  return Math.max(BUTTON.narrowest, content + BUTTON.padding);
}

/** Buttons with long labels wrap. */
function rowHeightOf({ components }: Row): number {
  let lines = 0;
  let room = 0;
  for (const width of components.map(controlWidthOf)) {
    if (width > room) {
      lines++;
      room = ROW.width;
    }
    room -= width + BUTTON.gap;
  }
  return lines * ROW.height;
}

function lineHeightOf(line: string, { scale, lineHeight }: Font): number {
  let lines = 1;
  let used = 0;
  let isBold = false;
  for (const word of line.split(/(?<=[ \u2002])/)) {
    const opensBold = isBold || word.includes('**');
    if (word.split('**').length % 2 === 0) isBold = !isBold;
    const width = textWidthOf(word) * scale * (opensBold ? BOLD : 1);
    if (used > 0 && used + width > LINE_WIDTH + SPACE * scale) {
      lines++;
      used = 0;
    }
    lines += Math.floor(width / LINE_WIDTH);
    used += width % LINE_WIDTH;
  }
  return lines * lineHeight;
}

function pictureHeightOf(picture: Picture): number {
  if (picture.kind === 'trail-map') return picture.nearby ? 125 : 210;
  return picture.kind === 'trail-scene' ? 104 : 165;
}

function estimatedHeight({ embed = {}, rows = [], picture }: Screen): number {
  let height = rows.reduce((sum, row) => sum + rowHeightOf(row), FRAME);
  if (embed.author) height += lineHeightOf(embed.author.name, FONTS.author) + HEADING_GAP;
  if (embed.title) height += lineHeightOf(embed.title, FONTS.title) + HEADING_GAP;
  for (const line of embed.description?.split('\n') ?? []) {
    height += line.startsWith('-# ') ? lineHeightOf(line.slice(3), FONTS.small) : lineHeightOf(line, FONTS.text);
  }
  if (picture) height += pictureHeightOf(picture.of);
  return height;
}

export const fitsPhone = (screen: Screen): boolean => estimatedHeight(screen) <= TALLEST;

/** The screen with as much of its picture as fits: all of it, the nearby part of a map, or none. */
export function withFittedPicture(screen: Screen): Screen {
  const { picture } = screen;
  if (!picture || fitsPhone(screen)) return screen;
  if (picture.of.kind === 'trail-map') {
    const cropped = { ...screen, picture: { ...picture, of: { ...picture.of, nearby: true } } };
    if (fitsPhone(cropped)) return cropped;
  }
  return { ...screen, picture: undefined };
}

/** The last resort, for a screen that is too tall with no picture: it loses the gaps between its paragraphs. */
export function withFittedText(screen: Screen): Screen {
  if (fitsPhone(screen)) return screen;
  return { ...screen, embed: { ...screen.embed, description: screen.embed?.description?.replaceAll('\n\n', '\n') } };
}
