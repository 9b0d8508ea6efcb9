// Makes a figure that scenes can draw from one of a pack's pictures.
import type { Artwork } from './artwork.ts';
import { type Bitmap, resampled, spriteFrom } from './bitmap.ts';
import { type Canvas, type Colour, createCanvas, pixelArt, setDetail, stamp } from './canvas.ts';
import type { Room } from './sprites.ts';

const USUAL_ROOM: Room = { width: 52, height: 46 };
/** Pixel art up to this size is drawn as the bundled sprites are: pixel for pixel, even if it overlaps another. */
const SPRITE_SIDE = 48;
/** Pixel art that would be lost in a scene is enlarged by a whole number, to no more than this. */
const ENLARGED_SIDE = 32;
const FRAME = { plain: 0xffffff, shiny: 0xffd83d };
const SHINY_MARK = pixelArt(['...k...', '..kyk..', '.kyyyk.', 'kyywyyk', '.kyyyk.', '..kyk..', '...k...'], {
  k: 0x5e3410,
  y: FRAME.shiny,
  w: 0xffffff,
});

/** As large as fits the room, and with all the detail that the finished picture has dots for. */
function detailedFrom(bitmap: Bitmap, room: Room): Canvas {
  const zoom = Math.min(room.width / bitmap.width, room.height / bitmap.height);
  const width = Math.max(1, Math.round(bitmap.width * zoom));
  const height = Math.max(1, Math.round(bitmap.height * zoom));
  const figure = createCanvas(width, height);
  let scaled: Bitmap | undefined;

  function dotAt(x: number, y: number, scale: number): number {
    if (scaled?.width !== width * scale) scaled = resampled(bitmap, width * scale, height * scale);
    const pixel = scaled.data.readInt32BE(4 * (y * scaled.width + x));
    return (pixel << 24) | (pixel >>> 8);
  }

  for (let at = 0; at < width * height; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    setDetail(figure, at, (across, down, scale) => dotAt(x * scale + across, y * scale + down, scale));
  }
  return figure;
}

function fitted({ bitmap, isPixelArt, isOpaque }: Artwork, room: Room): Canvas {
  const longer = Math.max(bitmap.width, bitmap.height);
  const zoom = Math.max(1, Math.floor(ENLARGED_SIDE / longer));
  const fits = bitmap.width * zoom <= room.width && bitmap.height * zoom <= room.height;
  const isSprite = isPixelArt && (fits || (!isOpaque && !room.isClosed && longer <= SPRITE_SIDE));
  if (!isSprite) return detailedFrom(bitmap, room);
  return spriteFrom(resampled(bitmap, bitmap.width * zoom, bitmap.height * zoom));
}

function cardOf(artwork: Artwork, room: Room, frame: Colour): Canvas {
  const picture = fitted(artwork, { width: room.width - 2, height: room.height - 2 });
  const card = createCanvas(picture.width + 2, picture.height + 2, frame);
  stamp(card, picture, 1, 1);
  return { ...card, isCard: true };
}

/** Red becomes blue, green becomes red, and blue becomes green. */
function withTurnedHue(figure: Canvas): Canvas {
  const turned = createCanvas(figure.width, figure.height);
  stamp(turned, figure, 0, 0, { tint: (colour) => ((colour & 0xffff) << 8) | (colour >> 16) });
  return turned;
}

/**
 * A rectangle is framed. `asShiny` is for a shiny with no picture of its own: a rectangle gets a golden frame, any other
 * figure gets other colours, and both get a mark, since a grey has no other colour.
 */
export function figureOf(artwork: Artwork, asShiny: boolean, room = USUAL_ROOM): Canvas {
  if (!asShiny) return artwork.isOpaque ? cardOf(artwork, room, FRAME.plain) : fitted(artwork, room);
  const figure = artwork.isOpaque ? cardOf(artwork, room, FRAME.shiny) : withTurnedHue(fitted(artwork, room));
  stamp(figure, SHINY_MARK, figure.width - SHINY_MARK.width, 0);
  return figure;
}
