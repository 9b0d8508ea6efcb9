import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { createCanvas, doubled, greyed, rectangle, stamp } from '../../src/pictures/canvas.ts';
import { drawCounter } from '../../src/pictures/counter.ts';
import { readArtwork } from '../../src/pictures/decoder.ts';
import { drawDexGrid } from '../../src/pictures/dex-grid.ts';
import { withPackPictures } from '../../src/pictures/pack-sprites.ts';
import { createPainter } from '../../src/pictures/painter.ts';
import { pictureOf } from '../../src/pictures/picture.ts';
import { checkPictures } from '../../src/pictures/picture-check.ts';
import { drawPortrait } from '../../src/pictures/scenes.ts';
import { bundledSprites } from '../../src/pictures/sprites.ts';

const EMBIT = 'data/example/pictures/embit.png';
const [RED, BLUE, GROUND] = [0xff0000, 0x0000ff, 0x00ff00];
const folder = mkdtempSync(join(tmpdir(), 'tallgrass-pictures-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function saved(name, picture) {
  await picture.toFile(join(folder, name));
  return join(folder, name);
}

/** `pixelAt` gives 0xRRGGBBAA. */
function made(width, height, pixelAt) {
  const data = Buffer.alloc(4 * width * height);
  for (let at = 0; at < width * height; at++)
    data.writeInt32BE(pixelAt(at % width, Math.floor(at / width)) | 0, 4 * at);
  return sharp(data, { raw: { width, height, channels: 4 } });
}

function noise(width, height) {
  let state = 1;
  return made(width, height, () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    return state | 255;
  });
}

const painterOf = (path, shiny) =>
  createPainter(withPackPictures(bundledSprites(), new Map([['own', { regular: { path }, shiny }]])));
const portrait = (shiny = false) =>
  pictureOf(drawPortrait, { kind: 'portrait', moment: 'wild', look: { sprite: 'own', shiny } });

/** Draws the picture 40 pixels across on a green canvas, and gives the colour at a share of the way across and down. */
async function shown(path, stamping, finish = (canvas) => canvas) {
  function draw(sprites) {
    const canvas = createCanvas(40, 40, GROUND);
    stamp(canvas, sprites.spriteOf({ sprite: 'own' }, { width: 40, height: 40 }), 0, 0, stamping);
    return finish(canvas);
  }
  const { width, height, data } = PNG.sync.read(await painterOf(path)({ kind: 'test', draw }));
  return (across, down) => data.readUIntBE(4 * (Math.floor(down * height) * width + Math.floor(across * width)), 3);
}

/** Red on the left and blue on the right, with a clear hole above and a half-clear one below. */
function cutOut(x, y) {
  const colour = x < 195 ? RED : BLUE;
  if (x > 20 && x < 101 && y > 20 && y < 101) return 0;
  return (colour << 8) | (x > 20 && x < 101 && y > 300 && y < 381 ? 102 : 255);
}

test.each([
  [96, 'png'],
  [250, 'png'],
  [480, 'webp'],
  [1440, 'webp'],
  [1000, 'png'],
  [2400, 'png'],
])('pixel art enlarged to %i pixels as %s is read as its artist drew it', async (side, format) => {
  const enlarged = sharp(EMBIT).resize(side, side, { kernel: 'nearest' }).toFormat(format, { lossless: true });
  const [original, read] = [await readArtwork(EMBIT), await readArtwork(await saved(`${side}.${format}`, enlarged))];
  expect(read.isPixelArt).toBe(true);
  expect(read.bitmap.data.equals(original.bitmap.data)).toBe(true);
});

test('a painting keeps detail finer than the scene, and its transparency, when mirrored, greyed, doubled or covered', async () => {
  const path = await saved('cut-out.png', made(400, 400, cutOut));
  const plain = await shown(path);
  // Both lie in the scene's twentieth pixel.
  expect([plain(0.479, 0.5), plain(0.496, 0.5)]).toEqual([RED, BLUE]);
  expect([plain(0.15, 0.15), plain(0.15, 0.85)]).toEqual([GROUND, 0x669900]);
  const mirrored = await shown(path, { mirrored: true }, doubled);
  expect([mirrored(0.521, 0.5), mirrored(0.504, 0.5), mirrored(0.85, 0.15)]).toEqual([RED, BLUE, GROUND]);
  const grey = await shown(path, { tint: greyed }, (canvas) => {
    rectangle(canvas, 30, 30, 10, 10, 0x123456);
    return canvas;
  });
  expect([grey(0.3, 0.5), grey(0.15, 0.15), grey(0.9, 0.9)]).toEqual([greyed(RED), GROUND, 0x123456]);
});

test('a photo is turned as its camera says, framed, and never mirrored', async () => {
  const sideways = made(200, 200, (_, y) => (y < 100 ? 0xffffffff : 0x000000ff)).withMetadata({ orientation: 6 });
  const at = await shown(await saved('turned.jpg', sideways), { mirrored: true });
  expect([at(0.01, 0.5), at(0.25, 0.25), at(0.75, 0.75)]).toEqual([0xffffff, 0, 0xffffff]);
});

test.each([
  ['one pixel', () => noise(1, 1)],
  ['a sliver', () => noise(4096, 1)],
  ['a clear sliver', () => made(2, 3000, (x, y) => (x === y % 2 ? (y << 8) | 255 : 0))],
  ['nothing but clear pixels', () => made(300, 300, () => 0)],
  ['grey in 16 bits', () => noise(300, 200).toColourspace('grey16')],
])('a picture that is %s can be drawn, shiny too', async (name, make) => {
  const paint = painterOf(await saved(`${name}.png`, make()));
  expect((await paint(portrait(true))).equals(await paint(portrait()))).toBe(false);
});

test('a shiny has its own picture if there is one, and otherwise differs even where no sparkles are drawn', async () => {
  const path = 'data/example/pictures/driplet.png';
  const alone = (shiny) => pictureOf(drawCounter, { kind: 'counter', goods: [{ sprite: 'own', shiny }] });
  expect(await painterOf(EMBIT, { path })(alone(true))).toEqual(await painterOf(path)(alone(false)));
  expect(await painterOf(EMBIT)(alone(true))).not.toEqual(await painterOf(EMBIT)(alone(false)));
});

test('a full page of pure noise is under 300 kB', async () => {
  const cells = [];
  const files = new Map();
  for (let number = 0; number < 25; number++) {
    files.set(`${number}`, { regular: { path: await saved(`noise-${number}.png`, noise(84 + number, 68 + number)) } });
    cells.push({ number, seen: { sprite: `${number}`, caught: true } });
  }
  const paint = createPainter(withPackPictures(bundledSprites(), files));
  expect((await paint(pictureOf(drawDexGrid, { kind: 'dex', columns: 5, cells }))).length).toBeLessThan(300_000);
}, 30_000);

test('the check names each picture that is cut short, too large or no picture, even among more than it decodes', async () => {
  const sound = [];
  const cut = [];
  for (const format of ['png', 'jpg', 'webp']) {
    sound.push(await saved(`sound.${format}`, noise(200, 200)));
    cut.push(join(folder, `cut.${format}`));
    writeFileSync(cut.at(-1), readFileSync(sound.at(-1)).subarray(0, 9000));
  }
  const [drawing, empty] = [join(folder, 'drawing.png'), join(folder, 'empty.jpg')];
  writeFileSync(drawing, '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  writeFileSync(empty, '');
  const wide = await saved('wide.png', noise(4097, 1));
  const problems = await checkPictures([...sound, ...cut, drawing, empty, wide], 1);
  expect([...problems.keys()].sort()).toEqual([...cut, drawing, empty, wide].sort());
  expect(problems.get(wide)).toContain('4097 by 1');
});

test.each([
  ['lossy', () => noise(3, 4100).removeAlpha().webp()],
  ['lossless', () => noise(3, 4100).webp({ lossless: true })],
  ['extended', () => noise(3, 4100).withMetadata().webp()],
])('the check measures a %s WebP', async (kind, make) => {
  const path = await saved(`${kind}.webp`, make());
  expect((await checkPictures([path], 0)).get(path)).toContain('3 by 4100');
});

test('the check finds damage in the middle of a picture', async () => {
  const path = await saved('scratched.png', noise(200, 200));
  writeFileSync(path, readFileSync(path).fill(7, 20_000, 30_000));
  expect([...(await checkPictures([EMBIT, path], Number.POSITIVE_INFINITY)).keys()]).toEqual([path]);
});
