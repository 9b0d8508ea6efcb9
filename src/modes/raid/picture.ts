// A raid: the boss at twice the size of the party that faces it, with its health and a sign of what it will do.
import { blend, type Canvas, type Colour, doubled, greyed, pixelArt, rectangle, stand } from '../../pictures/canvas.ts';
import { stageFor } from '../../pictures/scenery.ts';
import type { Look, Sprites } from '../../pictures/sprites.ts';
import { HEALTH_STEPS } from '../../pictures/team-status.ts';

export interface RaidPicture {
  kind: 'raid';
  type: string | undefined;
  boss: Look;
  /** Out of {@link HEALTH_STEPS}. */
  health: number;
  mood: 'rest' | 'brace' | 'strike' | 'won' | 'fled';
  party: Look[];
}

const PAINT = { ink: 0x1d2029, empty: 0x596070, health: 0xff5148, shine: 0xff9a8c, dusk: 0x30344a };
const CONFETTI = [0xffd83d, 0xff6b6b, 0xffffff, 0x6be3ff];
/** On the field, before it is doubled. */
const BOSS = { x: 92, y: 62 };
const SIGN = { x: 56, y: 27 };
/** On the finished picture. The back row comes first. */
const PARTY_PLACES = [
  [84, 104],
  [40, 102],
  [66, 130],
  [22, 128],
] as const;
const PARTY_ROOM = { width: 40, height: 38 };
const BAR = { x: 20, y: 6, stepWidth: 8, height: 6 };

const SIGNS = {
  rest: pixelArt(
    [
      '......kkkkkkk',
      '......kwwwwwk',
      '......kkkkwkk',
      'kkkkkk.kkwkk.',
      'kwwwwkkkwkkkk',
      'kkkwkkkwwwwwk',
      'kkwkkkkkkkkkk',
      'kwwwwk.......',
      'kkkkkk.......',
    ],
    { k: PAINT.ink, w: 0xffffff },
  ),
  brace: pixelArt(
    [
      'kkkkkkkkkkkkk',
      'kbbbkbbbkbbbk',
      'kdddkdddkdddk',
      'kkkkkkkkkkkkk',
      'kbkbbbkbbbkbk',
      'kdkdddkdddkdk',
      'kkkkkkkkkkkkk',
      'kbbbkbbbkbbbk',
      'kdddkdddkdddk',
      'kkkkkkkkkkkkk',
    ],
    { k: PAINT.ink, b: 0xe08a5a, d: 0xb8603c },
  ),
  strike: pixelArt(
    [
      'wwwww.wwwww',
      'wrrrw.wrrrw',
      'wrrrw.wrrrw',
      'wrrrw.wrrrw',
      'wrrrw.wrrrw',
      'wrrrw.wrrrw',
      'wwwww.wwwww',
      'wrrrw.wrrrw',
      'wrrrw.wrrrw',
      'wwwww.wwwww',
    ],
    { w: 0xffffff, r: 0xe0281e },
  ),
};

const BOSS_TINTS: Partial<Record<RaidPicture['mood'], (colour: Colour) => Colour>> = {
  won: greyed,
  fled: (colour) => blend(greyed(colour), PAINT.dusk, 0.7),
};

function drawHealth(canvas: Canvas, health: number): void {
  const { x, y, stepWidth, height } = BAR;
  rectangle(canvas, x - 2, y - 2, stepWidth * HEALTH_STEPS + 4, height + 4, PAINT.ink);
  rectangle(canvas, x, y, stepWidth * HEALTH_STEPS, height, PAINT.empty);
  rectangle(canvas, x, y, stepWidth * health, height, PAINT.health);
  rectangle(canvas, x, y, stepWidth * health, 2, PAINT.shine);
}

function drawConfetti(canvas: Canvas): void {
  for (let piece = 0; piece < 48; piece++) {
    const colour = CONFETTI[piece % CONFETTI.length] ?? PAINT.ink;
    rectangle(canvas, (piece * 67) % canvas.width, (piece * piece * 13) % 83, 3, 3, colour);
  }
}

export function drawRaid({ type, boss, health, mood, party }: RaidPicture, sprites: Sprites): Canvas {
  const { canvas: field, platform } = stageFor(type, sprites);
  platform(BOSS.x, BOSS.y);
  stand(field, sprites.spriteOf(boss), BOSS.x, BOSS.y, { tint: BOSS_TINTS[mood] });
  if (mood !== 'won' && mood !== 'fled') stand(field, SIGNS[mood], SIGN.x, SIGN.y);

  const canvas = doubled(field);
  for (const [place, [x, y]] of PARTY_PLACES.entries()) {
    const look = party[place];
    if (look) stand(canvas, sprites.spriteOf(look, PARTY_ROOM), x, y, { mirrored: true });
  }
  if (mood === 'won') drawConfetti(canvas);
  else drawHealth(canvas, health);
  return canvas;
}
