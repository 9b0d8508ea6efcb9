import { between, seededDice } from '../../../engine/dice.ts';
import { type Canvas, type Colour, createCanvas, ellipse, rectangle, stand } from '../../../pictures/canvas.ts';
import { BLOOM, CACTUS, CRAG, DUNE, PEAK, PINE, TUFT } from './art.ts';

export const TILE = 16;
export const VARIANTS = 4;
export const PARCHMENT = 0xe3cfa0;

/** By the letter that the map gives each cell. */
export const GROUND: Record<string, Colour> = {
  p: 0x9fd062,
  r: 0x9fd062,
  f: 0x62ad52,
  m: 0xb3a78f,
  d: 0xecd08a,
  '?': PARCHMENT,
};

type Plot = [art: Canvas, x: number, y: number];

const PLOTS: Record<string, Plot[][]> = {
  p: [
    [
      [TUFT, 4, 5],
      [TUFT, 11, 12],
    ],
    [
      [TUFT, 11, 4],
      [BLOOM, 4, 11],
      [BLOOM, 6, 13],
    ],
    [
      [TUFT, 3, 13],
      [TUFT, 8, 6],
      [BLOOM, 13, 11],
    ],
    [
      [TUFT, 12, 8],
      [BLOOM, 4, 5],
    ],
  ],
  f: [
    [
      [PINE, 4, 8],
      [PINE, 12, 10],
      [PINE, 6, 16],
    ],
    [
      [PINE, 11, 8],
      [PINE, 4, 12],
      [PINE, 11, 16],
    ],
    [
      [PINE, 8, 8],
      [PINE, 3, 15],
      [PINE, 12, 15],
    ],
    [
      [PINE, 4, 9],
      [PINE, 12, 9],
      [PINE, 8, 16],
    ],
  ],
  m: [
    [
      [PEAK, 8, 12],
      [CRAG, 4, 15],
    ],
    [
      [CRAG, 12, 7],
      [PEAK, 7, 15],
    ],
    [
      [PEAK, 7, 13],
      [CRAG, 12, 16],
    ],
    [
      [CRAG, 3, 7],
      [PEAK, 8, 14],
    ],
  ],
  d: [
    [
      [CACTUS, 5, 9],
      [DUNE, 11, 14],
    ],
    [
      [DUNE, 5, 6],
      [DUNE, 10, 12],
    ],
    [
      [DUNE, 6, 5],
      [CACTUS, 11, 14],
    ],
    [
      [DUNE, 10, 6],
      [DUNE, 5, 13],
    ],
  ],
};

/** The pixels of a small picture that are not clear, which are quicker to draw than a stamp. */
export type Decal = { x: number; y: number; colour: Colour }[];

function decalOf(draw: (canvas: Canvas) => void): Decal {
  const canvas = createCanvas(TILE, TILE);
  draw(canvas);
  return [...canvas.pixels].flatMap((colour, at) =>
    colour < 0 ? [] : { x: at % TILE, y: Math.floor(at / TILE), colour },
  );
}

/** What stands on each kind of ground, in each variant. */
export const PROPS: Record<string, Decal[]> = Object.fromEntries(
  Object.entries(PLOTS).map(([letter, variants]) => [
    letter,
    variants.map((plots) =>
      decalOf((canvas) => {
        for (const [art, x, y] of plots) stand(canvas, art, x, y);
      }),
    ),
  ]),
);

/** The sides of a tile, as bits, in the order of the map's directions: west, north, south, east. */
export const SIDES = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
] as const;

/** A stretch of river for each set of sides that it flows through. */
export const RIVERS: Decal[] = Array.from({ length: 2 ** SIDES.length }, (_, sides) =>
  decalOf((canvas) => {
    const open = SIDES.filter((_side, bit) => sides & (1 << bit));
    for (const [radius, colour] of [
      [5, 0xe4dca0],
      [4, 0x3f86d6],
      [3, 0x58a6ee],
    ] as const) {
      for (const [dx, dy] of open)
        for (let step = 0; step <= 8; step++) ellipse(canvas, 8 + dx * step, 8 + dy * step, radius, radius, colour);
    }
    for (const [dx, dy] of open) rectangle(canvas, 7 + dx * 5 + dy, 8 + dy * 5 + dx, 2, 1, 0xd9f2ff);
  }),
);

const dice = seededDice(7);

/** How far a neighbour's ground reaches over each pixel of an edge, so that regions do not look ruled. */
export const FRINGES: number[][] = Array.from({ length: VARIANTS }, () => {
  let depth = 1;
  return Array.from({ length: TILE }, () => {
    depth = Math.max(0, Math.min(3, depth + between(dice, -1, 1)));
    return depth;
  });
});
