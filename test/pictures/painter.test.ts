import { PNG } from 'pngjs';
import { expect, test, vi } from 'vitest';
import { createCanvas } from '../../src/pictures/canvas.ts';
import { drawDexGrid } from '../../src/pictures/dex-grid.ts';
import { createPainter } from '../../src/pictures/painter.ts';
import { pictureOf } from '../../src/pictures/picture.ts';
import { encodePng } from '../../src/pictures/png.ts';
import { drawPortrait } from '../../src/pictures/scenes.ts';
import { bundledCatalog, sprites } from '../support/content.ts';

const portrait = (sprite, type = 'Normal', moment = 'wild') =>
  pictureOf(drawPortrait, { kind: 'portrait', moment, type, look: { sprite } });
const distinct = (pictures) => new Set(pictures.map((picture) => picture.draw(sprites).pixels.join())).size;

test.each([1, 256, 257])(
  'an independent decoder reads back every scaled pixel of a picture with %i colours',
  async (colours) => {
    const canvas = createCanvas(23, 17);
    canvas.pixels.set(canvas.pixels.map((_, at) => ((at % colours) * 65_099) & 0xffffff));
    const { width, height, data } = PNG.sync.read(encodePng(canvas, 3));
    expect([width, height]).toEqual([69, 51]);
    const read = Array.from({ length: width * height }, (_, at) => data.readUIntBE(at * 4, 3));
    expect(read).toEqual(
      read.map((_, at) => canvas.pixels[Math.floor(at / width / 3) * 23 + Math.floor((at % width) / 3)]),
    );
  },
);

test('a repeated picture is encoded once, until the bound pushes it out', async () => {
  const encode = vi.fn(() => Buffer.alloc(1000));
  const paint = createPainter(sprites, 2500, encode);
  await Promise.all([paint(portrait('abra')), paint(portrait('abra'))]);
  await paint(portrait('abra'));
  expect(encode).toHaveBeenCalledTimes(1);
  for (const sprite of ['onix', 'mew', 'abra']) await paint(portrait(sprite));
  expect(encode).toHaveBeenCalledTimes(4);
});

test('every bundled species has a sprite, regular and shiny', () => {
  const looks = bundledCatalog.all.flatMap(({ sprite }) => [{ sprite }, { sprite, shiny: true }]);
  expect(looks.filter((look) => sprites.spriteOf(look).height < 10)).toEqual([]);
});

test('scenes differ by type and by moment, and a species with no sprite still gets one', () => {
  expect(distinct(['Water', 'Fire', 'Ghost', 'Ice', 'Normal'].map((type) => portrait(null, type)))).toBe(5);
  expect(distinct(['wild', 'caught', 'escaped'].map((moment) => portrait('abra', 'Psychic', moment)))).toBe(3);
});

test('the Pokédex grid draws the caught in colour and the seen in grey', () => {
  const colours = (seen) =>
    new Set(drawDexGrid({ kind: 'dex', columns: 1, cells: [{ number: 25, seen }] }, sprites).pixels);
  const added = (caught) =>
    [...colours({ sprite: 'pikachu', caught })].filter((colour) => !colours(undefined).has(colour));
  const isVivid = (colour) => Math.abs((colour >> 16) - (colour & 255)) > 60;
  expect([added(true).some(isVivid), added(false).some(isVivid), added(false).length > 2]).toEqual([true, false, true]);
});
