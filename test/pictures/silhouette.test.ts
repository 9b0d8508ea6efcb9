import { expect, test } from 'vitest';
import { figureOf } from '../../src/pictures/figure.ts';
import { canTellApart, drawSilhouette } from '../../src/pictures/silhouette.ts';
import { bundledSprites } from '../../src/pictures/sprites.ts';

const [RED, BLUE, WHITE, BLACK] = [0xff0000ff, 0x0000ffff, 0xffffffff, 0x000000ff];
const SIDE = 108;
const inCircle = (x, y) => Math.hypot(x - SIDE / 2, y - SIDE / 2) < SIDE / 2;
/** Fine stripes stand for a caption. */
const striped = (colour) => (x, y) => (y < SIDE / 2 ? colour : [WHITE, BLACK][(x >> 1) % 2]);
const PHOTOS = {
  red: striped(RED),
  blue: striped(BLUE),
  round: (x, y) => (inCircle(x, y) ? striped(RED)(x, y) : 0),
  roundBlue: (x, y) => (inCircle(x, y) ? striped(BLUE)(x, y) : 0),
};

const photos = {
  spriteOf({ sprite }, room) {
    const data = Buffer.alloc(4 * SIDE * SIDE);
    for (let at = 0; at < SIDE * SIDE; at++)
      data.writeUInt32BE(PHOTOS[sprite](at % SIDE, Math.floor(at / SIDE)), 4 * at);
    const bitmap = { width: SIDE, height: SIDE, data };
    return figureOf({ bitmap, isPixelArt: false, isOpaque: !sprite.startsWith('round') }, false, room);
  },
};

test('silhouettes of any type and size have the same few colours', () => {
  const coloursOf = (sprite) => new Set(drawSilhouette({ sprite }, bundledSprites()).pixels);
  expect(coloursOf('charizard')).toEqual(coloursOf('squirtle'));
});

test.each(['red', 'round'])('a %s photo keeps its colours and loses its detail', (sprite) => {
  const { width, height, pixels, details } = drawSilhouette({ sprite }, photos);
  const at = (across, down) => pixels[((height >> 1) + down) * width + (width >> 1) + across];
  expect(details).toBeUndefined();
  expect(at(0, -15)).toBe(0xff0000);
  for (const across of [0, 1, 2]) expect(Math.abs((at(across, 15) & 255) - 128)).toBeLessThan(20);
});

test('photos are told apart by their colours, and not from themselves', async () => {
  expect(await canTellApart(photos, ['red', 'blue'])).toBe(true);
  expect(await canTellApart(photos, ['round', 'roundBlue'])).toBe(true);
  expect(await canTellApart(photos, ['red', 'blue', 'red'])).toBe(false);
});
