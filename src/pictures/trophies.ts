// The badges, cups and diplomas of a trainer card, and the gold that it shares with the Hall of Fame.
import { blend, type Canvas, type Colour, createCanvas, pixelArt } from './canvas.ts';

export const GOLD = { shine: 0xfff6c4, light: 0xffdd55, middle: 0xf0b02a, dark: 0xb8741a, edge: 0x5e3410 };
export const [WHITE, NIGHT] = [0xffffff, 0x120e24];
export const SPARKLE = pixelArt(['..y..', '..y..', 'yywyy', '..y..', '..y..'], { y: GOLD.light, w: WHITE });

/** The left half and the middle column of each of a league's eight badges. */
const BADGE_HALVES = [
  '....#### .......# .......# ......## ..###... .....### .......# ..#....#',
  '...##### ......## ..#...## .....### .#####.. ...##### ......## .###..##',
  '..###### ......## ..###### .....### #######. ..###### .....### .#######',
  '.####### .....### ...##### .....### ######## .####### ....#### .#######',
  '######## ....#### ...##### ...#..## ######## .####### ...##### .#######',
  '######## ....#### ..###### .####### ######## ######## ..###### .#######',
  '######## ...##### .####### ######## ######## ######## .####### .#######',
  '######## ..###### ######## ######## .####### ######## ######## .#######',
  '######## ..###### .####### ######## .####### ######## .####### .#######',
  '######## ..###### ..###### .####### ..###### ######## ..###### ..######',
  '######## ..###### ...##### ...#..## ...##### .####### ...##### ..######',
  '.####### ..###### ...##### .....### ....#### .####### ....#### ...#####',
  '..###### ...##### ..###### .....### .....### ..###### .....### ....####',
  '...##### ....#### ..#...## .....### ......## ...##### ......## .....###',
  '....#### .....### .......# ......## .......# .....### .......# .......#',
].map((line) => line.split(' '));
/** A badge's middle, on a canvas that leaves room for its outline. */
const CENTRE = 8;
const BADGE_SIDE = 2 * CENTRE + 1;

/** A cut stone that is lit from the upper left: a flat table in the middle, and four facets around it. */
function facetAt(colour: Colour, across: number, down: number): Colour {
  if (across === -1 && down === -1) return WHITE;
  if (Math.abs(across) + Math.abs(down) <= 3) return blend(colour, WHITE, across + down < 0 ? 0.55 : 0.25);
  if (down < 0) return blend(colour, WHITE, across <= 0 ? 0.3 : 0.05);
  return blend(colour, NIGHT, across < 0 ? 0.12 : 0.35);
}

/** The badge of the gym at `place` in its league: a stone of that colour in a golden rim. */
export function drawBadge(place: number, colour: Colour): Canvas {
  const isInside = (x: number, y: number): boolean =>
    BADGE_HALVES[y - 1]?.[place]?.[CENTRE - 1 - Math.abs(x - CENTRE)] === '#';

  function colourAt(x: number, y: number): Colour | undefined {
    const neighbours = [isInside(x - 1, y), isInside(x + 1, y), isInside(x, y - 1), isInside(x, y + 1)];
    if (!isInside(x, y)) return neighbours.includes(true) ? NIGHT : undefined;
    if (neighbours.includes(false)) return x + y <= 2 * CENTRE ? GOLD.light : GOLD.dark;
    return facetAt(colour, x - CENTRE, y - CENTRE);
  }

  const badge = createCanvas(BADGE_SIDE, BADGE_SIDE);
  badge.pixels = badge.pixels.map((clear, at) => colourAt(at % BADGE_SIDE, Math.floor(at / BADGE_SIDE)) ?? clear);
  return badge;
}

const GOLDS = { s: GOLD.shine, l: GOLD.light, m: GOLD.middle, d: GOLD.dark };

export const CUP = pixelArt(
  [
    '..sslllmd..',
    'llddddddddm',
    'l.sslllmd.d',
    'l.slsllmd.d',
    'l.slsllmd.d',
    '.lslllmmdd.',
    '...sllmd...',
    '....lmd....',
    '.....m.....',
    '....lmd....',
    '...sllmd...',
    '..bbbbbbb..',
    '..bbllmbb..',
  ],
  { ...GOLDS, b: 0x9a5a32 },
);

const DIPLOMA_ROWS = [
  'ffffffffff',
  'fppppppppe',
  'fpiiiiiipe',
  'fppppppppe',
  'fpiiiiiipe',
  'fppppppppe',
  'fpiippRrpe',
  'fppppRwrre',
  'fpppprrrre',
  'fppppprrpe',
  'eeeeerrrre',
  '.....r..r.',
  '.....r..r.',
];
const SEAL = { r: 0xd42f45, R: 0xf2606e, w: 0xffc4c9 };

export const DIPLOMAS = {
  plain: pixelArt(DIPLOMA_ROWS, { f: WHITE, p: 0xf3eedf, e: 0xc4bba4, i: 0x8f93a8, ...SEAL }),
  gilded: pixelArt(DIPLOMA_ROWS, { f: GOLD.shine, p: GOLD.light, e: GOLD.middle, i: GOLD.dark, ...SEAL }),
};
