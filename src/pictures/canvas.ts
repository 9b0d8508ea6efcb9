/** A colour as 0xRRGGBB. */
export type Colour = number;

/** Marks a pixel of a sprite that lets the scene show through. */
export const CLEAR = -1;

/** Pixel art at its own small size. It is scaled up only as it is encoded. */
export interface Canvas {
  width: number;
  height: number;
  pixels: Int32Array;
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

/** Draws `image` with its top left corner at x, y. */
export function stamp(canvas: Canvas, image: Canvas, x: number, y: number, { mirrored, tint }: Stamping = {}): void {
  const [left, right] = [Math.max(0, -x), Math.min(image.width, canvas.width - x)];
  for (let line = Math.max(0, -y); line < Math.min(image.height, canvas.height - y); line++) {
    for (let column = left; column < right; column++) {
      const colour = image.pixels[line * image.width + (mirrored ? image.width - 1 - column : column)] ?? CLEAR;
      if (colour !== CLEAR) canvas.pixels[(y + line) * canvas.width + x + column] = tint ? tint(colour) : colour;
    }
  }
}

export function cropped(image: Canvas, x: number, y: number, width: number, height: number): Canvas {
  const part = createCanvas(width, height);
  stamp(part, image, -x, -y);
  return part;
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
