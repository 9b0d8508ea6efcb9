// Draws a creature from plain shapes, back to front. Each part is shaded and outlined by rule, so all twelve match.
import { blend, type Canvas, CLEAR, type Colour, createCanvas, pixelArt, stamp } from '../../src/pictures/canvas.ts';

const SIDE = 48;
const INK = 0x2a1f35;

/** Whether a point is inside it. */
export type Shape = (x: number, y: number) => boolean;

export function oval(x: number, y: number, across: number, down = across, degrees = 0): Shape {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return (px, py) =>
    Math.hypot(((px - x) * cos + (py - y) * sin) / across, ((py - y) * cos - (px - x) * sin) / down) <= 1;
}

/** A stroke through points, each an x, a y and the stroke's radius there. */
export function stroke(...points: [number, number, number][]): Shape {
  const dabs = points.flatMap(([x, y, radius], at) => {
    const [toX, toY, toRadius] = points[at + 1] ?? [x, y, radius];
    const shares = Array.from({ length: 24 }, (_, step) => step / 24);
    return shares.map((share) =>
      oval(x + (toX - x) * share, y + (toY - y) * share, radius + (toRadius - radius) * share),
    );
  });
  return joined(...dabs);
}

export function joined(...shapes: Shape[]): Shape {
  return (x, y) => shapes.some((shape) => shape(x, y));
}

export function above(line: number, shape: Shape): Shape {
  return (x, y) => y < line && shape(x, y);
}

export function within(outer: Shape, shape: Shape): Shape {
  return (x, y) => outer(x, y) && shape(x, y);
}

export interface Brush {
  /** A shaded part with an outline. */
  part(colour: Colour, ...shapes: Shape[]): void;
  /** Flat colour, on what is already drawn. */
  patch(colour: Colour, ...shapes: Shape[]): void;
  /** Single pixels: k is ink, w white, p pink, y yellow and o orange. */
  marks(x: number, y: number, ...rows: string[]): void;
  /** Two eyes, the first with its corner at x, y, and a smile between them. */
  face(x: number, y: number, gap: number, mouth?: string[]): void;
}

export function drawn(draw: (brush: Brush) => void): Canvas {
  const canvas = createCanvas(SIDE, SIDE);
  const { pixels } = canvas;

  function paint(colourAt: (x: number, y: number, old: Colour) => Colour): void {
    pixels.set(pixels.map((old, at) => colourAt((at % SIDE) + 0.5, Math.floor(at / SIDE) + 0.5, old)));
  }

  function marks(x: number, y: number, ...rows: string[]): void {
    stamp(canvas, pixelArt(rows, { k: INK, w: 0xffffff, p: 0xff8f9e, y: 0xffe066, o: 0xf59a3c }), x, y);
  }

  draw({
    marks,
    part(colour, ...shapes) {
      const has = joined(...shapes);
      paint((x, y, old) => {
        if (!has(x, y)) {
          const isEdge = has(x - 1, y) || has(x + 1, y) || has(x, y - 1) || has(x, y + 1);
          return isEdge ? blend(colour, INK, old === CLEAR ? 0.85 : 0.55) : old;
        }
        if (!has(x + 1, y + 2) && has(x - 1, y - 1)) return blend(colour, 0x4a2f6b, 0.24);
        return has(x - 1, y - 2) ? colour : blend(colour, 0xfffbd6, 0.35);
      });
    },
    patch(colour, ...shapes) {
      const has = joined(...shapes);
      paint((x, y, old) => (old !== CLEAR && has(x, y) ? colour : old));
    },
    face(x, y, gap, mouth = ['k..k', '.kk.']) {
      for (const left of [x, x + gap]) marks(left, y, '.kk', 'kwk', 'kkk', 'kk.');
      marks(x - 1, y + 4, 'pp');
      marks(x + gap + 2, y + 4, 'pp');
      marks(x + ((gap + 3 - (mouth[0]?.length ?? 0)) >> 1), y + 4, ...mouth);
    },
  });
  return canvas;
}
