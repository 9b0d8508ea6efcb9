// The health bars and benches around the picture of a fight.
import { type Canvas, type Colour, createCanvas, doubled, rectangle, stamp, stand } from './canvas.ts';
import type { Look, Sprites } from './sprites.ts';

/** Health is a whole number of steps, so that fights which look the same share one picture. */
export const HEALTH_STEPS = 27;

export interface TeamStatus {
  /** The health of the one in front, or null if nobody is. */
  front: number | null;
  bench: { look: Look; health: number }[];
}

const SIDE_COLOURS = [0x4f8fe6, 0xe0483e] as const;
const PAINT = { ink: 0x1d2029, seat: 0x363b4a, empty: 0x596070, high: 0x5fd068, middle: 0xf5cf34, low: 0xff6b5e };
const BENCH = { height: 36, seats: 4, gap: 2 };
const FRONT_BAR = { width: 3 * HEALTH_STEPS, height: 5, margin: 7 };

function healthColour(health: number): Colour {
  if (health > HEALTH_STEPS / 2) return PAINT.high;
  return health > HEALTH_STEPS / 4 ? PAINT.middle : PAINT.low;
}

function drawBar(canvas: Canvas, x: number, y: number, width: number, height: number, health: number): void {
  rectangle(canvas, x - 1, y - 1, width + 2, height + 2, PAINT.ink);
  rectangle(canvas, x, y, width, height, PAINT.empty);
  rectangle(canvas, x, y, Math.ceil((width * health) / HEALTH_STEPS), height, healthColour(health));
}

/** A sprite that is too big for its seat loses its feet rather than its head. */
function drawSeat(
  sprites: Sprites,
  { look, health }: TeamStatus['bench'][number],
  width: number,
  mirrored: boolean,
): Canvas {
  const seat = createCanvas(width, BENCH.height - 2 * BENCH.gap, PAINT.seat);
  const sprite = sprites.spriteOf(look, { width: width - 2, height: seat.height - 6, isClosed: true });
  stand(seat, sprite, width >> 1, Math.max(sprite.height, seat.height - 5), { mirrored });
  drawBar(seat, 1, seat.height - 4, width - 2, 3, health);
  return seat;
}

function drawSide(sprites: Sprites, canvas: Canvas, { front, bench }: TeamStatus, side: 0 | 1): void {
  const half = canvas.width / 2;
  const top = canvas.height - BENCH.height;
  rectangle(canvas, side * half, top, half, BENCH.height, SIDE_COLOURS[side]);
  const pitch = Math.floor((half - BENCH.gap) / Math.max(BENCH.seats, bench.length));
  const { gap } = BENCH;
  rectangle(canvas, side * half + gap, top + gap, half - 2 * gap, BENCH.height - 2 * gap, PAINT.ink);
  for (const [place, member] of bench.entries()) {
    const seat = drawSeat(sprites, member, pitch - 1, side === 0);
    stamp(canvas, seat, side * half + BENCH.gap + place * pitch, top + BENCH.gap);
  }

  if (front === null) return;
  const { width, height, margin } = FRONT_BAR;
  const x = side === 0 ? margin : canvas.width - margin - width;
  rectangle(canvas, x - 3, margin - 3, width + 6, height + 6, SIDE_COLOURS[side]);
  drawBar(canvas, x, margin, width, height, front);
}

/** The field is drawn at twice its size, so that those on the benches below it look half as big. */
export function withTeamStatus(sprites: Sprites, field: Canvas, [left, right]: [TeamStatus, TeamStatus]): Canvas {
  const canvas = doubled(field, BENCH.height);
  drawSide(sprites, canvas, left, 0);
  drawSide(sprites, canvas, right, 1);
  return canvas;
}
