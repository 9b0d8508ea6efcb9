import { type Canvas, CLEAR, createCanvas, pixelArt, rectangle, stamp } from './canvas.ts';
import { type Picture, pictureOf } from './picture.ts';
import type { Sprites } from './sprites.ts';

const GOLD = { d: 0x8a5a12, g: 0xf2b632, l: 0xffe98f };
/** From the outside in. */
const BANDS = [GOLD.d, GOLD.l, GOLD.g, GOLD.g, GOLD.d];
const ROSETTE = pixelArt(
  ['ddddddddd', 'dllllllld', 'dlggdggld', 'dlgdldgld', 'dldllldld', 'dlgdldgld', 'dlggdggld', 'dllllllld', 'ddddddddd'],
  GOLD,
);

/** The frame covers the picture's edge, so that the picture keeps its scale. */
function drawGoldFrame({ around }: { kind: 'gold-frame'; around: Picture }, sprites: Sprites): Canvas {
  const canvas = around.draw(sprites);
  const { width, height } = canvas;
  const frame = createCanvas(width, height);
  for (const [inset, colour] of [...BANDS, CLEAR].entries()) {
    rectangle(frame, inset, inset, width - 2 * inset, height - 2 * inset, colour);
  }
  for (const x of [0, width - ROSETTE.width]) {
    for (const y of [0, height - ROSETTE.height]) stamp(frame, ROSETTE, x, y);
  }
  stamp(canvas, frame, 0, 0);
  return canvas;
}

export function inGoldFrame(picture: Picture): Picture {
  return pictureOf(drawGoldFrame, { kind: 'gold-frame', around: picture });
}
