/** A colour as 0xRRGGBB. */
export type Colour = number;

/** Marks a pixel of a sprite that lets the scene show through. */
export const CLEAR = -1;

/** Marks a pixel that has a {@link Detail} instead of one colour. */
export const DETAILED = -2;

/**
 * The part of a photo that falls on one pixel. Scaled up, the pixel becomes `scale` by `scale` dots, and this gives the
 * dot at `across`, `down` as 0xAARRGGBB. So a photo is drawn with the scene, and yet is as sharp as the finished picture.
 */
export type Detail = (across: number, down: number, scale: number) => number;

/** Pixel art at its own small size. It is scaled up only as it is encoded. */
export interface Canvas {
  width: number;
  height: number;
  pixels: Int32Array;
  /** By the place in `pixels` of each that is {@link DETAILED}. */
  details?: Map<number, Detail>;
  /** A figure that is a framed rectangle, with no outline of its own. It is never mirrored, since it may have writing. */
  isCard?: boolean;
}

export function createCanvas(width: number, height: number, colour: Colour = CLEAR): Canvas {
  return { width, height, pixels: new Int32Array(width * height).fill(colour) };
}

/** Whatever falls outside the canvas is left off, here and in every other drawing function. */
export function rectangle(canvas: Canvas, x: number, y: number, width: number, height: number, colour: Colour): void {
  const [left, right] = [Math.max(0, x), Math.min(canvas.width, x + width)];
  for (let line = Math.max(0, y); line < Math.min(canvas.height, y + height) && left < right; line++) {
    canvas.pixels.fill(colour, line * canvas.width + left, line * canvas.width + right);
  }
}

export function ellipse(canvas: Canvas, x: number, y: number, across: number, down: number, colour: Colour): void {
  for (let line = -down; line <= down; line++) {
    const half = Math.round(across * Math.sqrt(1 - (line / (down + 0.5)) ** 2));
    rectangle(canvas, x - half, y + line, 2 * half + 1, 1, colour);
  }
}

export interface Stamping {
  mirrored?: boolean;
  tint?: (colour: Colour) => Colour;
}

export function detailAt({ pixels, details }: Canvas, at: number): Detail | undefined {
  return pixels[at] === DETAILED ? details?.get(at) : undefined;
}

export function setDetail(canvas: Canvas, at: number, detail: Detail): void {
  canvas.pixels[at] = DETAILED;
  canvas.details ??= new Map();
  canvas.details.set(at, detail);
}

const [OPAQUE, COLOUR_BITS] = [0xff000000, 0xffffff];

/** Lays `detail` over whatever the canvas has at this place. */
function stampDetail(canvas: Canvas, at: number, detail: Detail, { mirrored, tint }: Stamping): void {
  const ground = canvas.pixels[at] ?? CLEAR;
  const below = detailAt(canvas, at);
  setDetail(canvas, at, (across, down, scale) => {
    const dot = detail(mirrored ? scale - 1 - across : across, down, scale);
    const colour = tint ? tint(dot & COLOUR_BITS) : dot & COLOUR_BITS;
    const opacity = dot >>> 24;
    if (opacity === 255 || ground === CLEAR) return (opacity << 24) | colour;
    return OPAQUE | blend(below ? below(across, down, scale) : ground, colour, opacity / 255);
  });
}

/** Draws `image` with its top left corner at x, y. */
export function stamp(canvas: Canvas, image: Canvas, x: number, y: number, stamping: Stamping = {}): void {
  const { tint } = stamping;
  const mirrored = stamping.mirrored && !image.isCard;
  const [left, right] = [Math.max(0, -x), Math.min(image.width, canvas.width - x)];
  for (let line = Math.max(0, -y); line < Math.min(image.height, canvas.height - y); line++) {
    for (let column = left; column < right; column++) {
      const from = line * image.width + (mirrored ? image.width - 1 - column : column);
      const to = (y + line) * canvas.width + x + column;
      const colour = image.pixels[from] ?? CLEAR;
      const detail = detailAt(image, from);
      if (detail) stampDetail(canvas, to, detail, { mirrored, tint });
      else if (colour !== CLEAR) canvas.pixels[to] = tint ? tint(colour) : colour;
    }
  }
}

export function cropped(image: Canvas, x: number, y: number, width: number, height: number): Canvas {
  const part = createCanvas(width, height);
  stamp(part, image, -x, -y);
  return part;
}

/** `image` at twice its size, with `extraHeight` clear lines below it. */
export function doubled(image: Canvas, extraHeight = 0): Canvas {
  const canvas = createCanvas(2 * image.width, 2 * image.height + extraHeight);
  for (let y = 0; y < 2 * image.height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      const from = (y >> 1) * image.width + (x >> 1);
      const to = y * canvas.width + x;
      const detail = detailAt(image, from);
      if (detail) setDetail(canvas, to, quarterOf(detail, x % 2, y % 2));
      else canvas.pixels[to] = image.pixels[from] ?? CLEAR;
    }
  }
  return canvas;
}

function quarterOf(detail: Detail, column: number, line: number): Detail {
  return (across, down, scale) => detail(column * scale + across, line * scale + down, 2 * scale);
}

/** Draws `image` standing on the point x, y. */
export function stand(canvas: Canvas, image: Canvas, x: number, y: number, stamping?: Stamping): void {
  stamp(canvas, image, x - (image.width >> 1), y - image.height, stamping);
}

/** A small image drawn as text: each character is a key of `colours`, and any other is clear. */
export function pixelArt(rows: readonly string[], colours: Record<string, Colour>): Canvas {
  const width = Math.max(...rows.map((line) => line.length));
  const pixels = Int32Array.from(rows.flatMap((line) => [...line.padEnd(width)].map((key) => colours[key] ?? CLEAR)));
  return { width, height: rows.length, pixels };
}

/** `share` of the way from one colour to the other. */
export function blend(from: Colour, to: Colour, share: number): Colour {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** One of eight greys, of about the same brightness. */
export function greyed(colour: Colour): Colour {
  const brightness = (((colour >> 16) & 255) * 77 + ((colour >> 8) & 255) * 150 + (colour & 255) * 29) >> 13;
  return (48 + brightness * 18) * 0x010101;
}
