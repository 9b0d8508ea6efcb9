// A champion's team on the podium, under the cup and the league's eight badges.

import { between, seededDice } from '../engine/dice.ts';
import { blend, type Canvas, type Colour, createCanvas, ellipse, pixelArt, rectangle, stamp, stand } from './canvas.ts';
import type { Look, Sprites } from './sprites.ts';
import { GOLD, NIGHT, SPARKLE } from './trophies.ts';

export interface HallOfFame {
  kind: 'hall-of-fame';
  region: string;
  badges: Colour[];
  /** The lead first. */
  looks: Look[];
}

const WIDTH = 213;
const HEIGHT = 134;
const MIDDLE = WIDTH >> 1;
const FLOOR = 114;
const CUP_CENTRE = 24;
const RAYS = 28;

const MARBLE = { top: 0xffffff, face: 0xe9e4f0, shade: 0xc3bbd4, edge: 0x8a80a6 };
const CONFETTI = [GOLD.light, 0xffffff, 0xff7d8a, 0x7fe3ff];

/** Each league's hall has its own wall and curtains. */
const KANTO = { wall: 0x33409c, curtain: 0xc22f45 };
const HALLS: Record<string, typeof KANTO> = {
  Kanto: KANTO,
  Johto: { wall: 0x8c2f3c, curtain: 0x2f7d5b },
  Hoenn: { wall: 0x17787a, curtain: 0xd9582f },
  Sinnoh: { wall: 0x5a3c9e, curtain: 0x3f8fd6 },
  Unova: { wall: 0x454c66, curtain: 0x2aa5b8 },
  Kalos: { wall: 0x2468b0, curtain: 0xd65a96 },
  Alola: { wall: 0xb04a52, curtain: 0x1f9e9a },
  Galar: { wall: 0x7d2a80, curtain: 0x3550c4 },
};

/** Where each member stands, from the lead outwards: how far from the middle, and on how high a step. */
const STEPS = [
  { offset: 0, top: 93 },
  { offset: -39, top: 101 },
  { offset: 39, top: 101 },
  { offset: -78, top: 108 },
  { offset: 78, top: 108 },
];
const STEP_WIDTH = 39;
const ROOM = { width: STEP_WIDTH - 3, height: 44 };
const STEP_FOOT = FLOOR + 7;

const CUP = pixelArt(
  [
    '.....eeeeeeeeeeeeeeeee.....',
    '....esssssllllllllmmmde....',
    '.eeeeedddddddddddddddeeeee.',
    'elllleslslllllllmmmddemmmde',
    'eleeeeslsllleeelmmmddeeeede',
    'ele..eslslerrrrremmdde..ede',
    'ele..eslserwrrrrremdde..ede',
    'ele..eslseeeeweeeemdde..ede',
    '.ele.eslsewwwwwwwemdde.ede.',
    '.elleesllsewwwwwemmddeemde.',
    '..ellleslllleeelmmddemmde..',
    '...eeeesllllllllmmddeeee...',
    '.......esllllllmmdde.......',
    '........eelllmmmdee........',
    '..........eelmdee..........',
    '...........elmde...........',
    '...........elmde...........',
    '..........eslmmde..........',
    '...........elmde...........',
    '.........eesllmdee.........',
    '.......eessllllmmdee.......',
    '......eeeeeeeeeeeeeee......',
    '......ebbbbllllmbbbbe......',
    '......ebbbbbbbbbbbbbe......',
    '......eeeeeeeeeeeeeee......',
  ],
  { e: GOLD.edge, s: GOLD.shine, l: GOLD.light, m: GOLD.middle, d: GOLD.dark, r: 0xee3b3b, w: 0xffffff, b: 0x7a4526 },
);
const MEDAL = [
  '...eeeee...',
  '..eggggge..',
  '.eggcccgde.',
  'eggcwlccgde',
  'egcwlcccsde',
  'egclccccsde',
  'egcccccssde',
  'eggcccssdde',
  '.eggsssdde.',
  '..eddddde..',
  '...eeeee...',
];
const STAR = pixelArt(['...g...', '..ggg..', 'ggggggg', '.ggggg.', '..ggg..', '.gg.gg.'], { g: GOLD.middle });

/** Rays spread from the cup, and fade in a few flat bands, as pixel art does. */
function paintWall(canvas: Canvas, wall: Colour): void {
  for (let y = 0; y < FLOOR; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const [across, down] = [x - MIDDLE, y - CUP_CENTRE];
      const band = Math.floor(Math.hypot(across, down) / 19);
      const ray = Math.round((RAYS * Math.atan2(across, down)) / (2 * Math.PI));
      const glow = Math.max(0, 0.5 - 0.16 * band) + (ray % 2 === 0 ? 0.13 : 0);
      canvas.pixels[y * WIDTH + x] = blend(blend(wall, NIGHT, Math.min(0.8, 0.09 * band)), GOLD.shine, glow);
    }
  }
}

function paintFloor(canvas: Canvas, { wall, curtain }: typeof KANTO): void {
  const tile = blend(wall, NIGHT, 0.7);
  rectangle(canvas, 0, FLOOR, WIDTH, HEIGHT, tile);
  rectangle(canvas, 0, FLOOR, WIDTH, 1, GOLD.dark);
  for (let y = STEP_FOOT; y < HEIGHT; y++) {
    const depth = y - STEP_FOOT;
    if (depth % 2 === 0)
      rectangle(canvas, 9, y, WIDTH - 18, 1, blend(tile, MARBLE.face, Math.max(0, 0.3 - depth / 40)));
    const half = 15 + depth;
    rectangle(canvas, MIDDLE - half - 2, y, 2 * half + 5, 1, GOLD.middle);
    rectangle(canvas, MIDDLE - half, y, 2 * half + 1, 1, curtain);
  }
}

/** The left curtain, which is widest at the top and gathered by a cord. */
function drawCurtain(colour: Colour): Canvas {
  const [widest, cord] = [30, 60];
  const curtain = createCanvas(widest + 1, FLOOR + 2);
  const folds = [blend(colour, 0xffffff, 0.18), colour, blend(colour, NIGHT, 0.35)];
  for (let y = 0; y < curtain.height; y++) {
    const spread = y < cord ? (widest - 6) * (1 - (y / cord) ** 2) : Math.sqrt(y - cord) * 0.7;
    const width = Math.round(6 + spread);
    for (let x = 0; x < width; x++) rectangle(curtain, x, y, 1, 1, folds[Math.floor((9 * x) / width) % 3] ?? colour);
    rectangle(curtain, width, y, 1, 1, GOLD.middle);
  }
  rectangle(curtain, 0, cord - 1, 8, 3, GOLD.light);
  return curtain;
}

function hangCurtains(canvas: Canvas, colour: Colour): void {
  const curtain = drawCurtain(colour);
  stamp(canvas, curtain, 0, 0);
  stamp(canvas, curtain, WIDTH - curtain.width, 0, { mirrored: true });
  for (let x = MIDDLE % 24; x < WIDTH + 12; x += 24) {
    ellipse(canvas, x, 0, 13, 6, GOLD.middle);
    ellipse(canvas, x, 0, 12, 5, blend(colour, NIGHT, 0.3));
    ellipse(canvas, x, -1, 10, 4, colour);
  }
}

/** Half hang on each side of the cup, in the order in which they were won. */
function hangBadges(canvas: Canvas, badges: readonly Colour[]): void {
  for (const [place, colour] of badges.entries()) {
    const fromMiddle = place - (badges.length - 1) / 2;
    const x = Math.round(MIDDLE + Math.sign(fromMiddle) * (18 + 14 * Math.abs(fromMiddle)));
    const y = Math.round(36 - 3 * Math.abs(fromMiddle));
    const gem = { c: colour, l: blend(colour, 0xffffff, 0.45), s: blend(colour, NIGHT, 0.35), w: 0xffffff };
    rectangle(canvas, x, 0, 1, y - MEDAL.length, GOLD.middle);
    stand(canvas, pixelArt(MEDAL, { ...gem, e: GOLD.edge, g: GOLD.light, d: GOLD.middle }), x, y);
  }
}

function buildStep(canvas: Canvas, x: number, top: number): void {
  const left = x - (STEP_WIDTH >> 1);
  rectangle(canvas, left, top - 3, STEP_WIDTH, STEP_FOOT - top + 3, MARBLE.edge);
  rectangle(canvas, left + 1, top - 3, STEP_WIDTH - 2, 5, MARBLE.top);
  rectangle(canvas, left + 1, top + 2, STEP_WIDTH - 2, STEP_FOOT - top - 3, MARBLE.face);
  rectangle(canvas, left + 1, STEP_FOOT - 3, STEP_WIDTH - 2, 2, MARBLE.shade);
  rectangle(canvas, left, top + 2, STEP_WIDTH, 1, GOLD.light);
  rectangle(canvas, left, top + 3, STEP_WIDTH, 1, GOLD.dark);
  stand(canvas, STAR, x, ((top + STEP_FOOT) >> 1) + 4);
}

function scatterConfetti(canvas: Canvas): void {
  const dice = seededDice(9);
  for (let piece = 0; piece < 56; piece++) {
    const [x, y] = [between(dice, 12, WIDTH - 12), between(dice, 38, 90)];
    const isUpright = piece % 3 === 0;
    rectangle(canvas, x, y, isUpright ? 1 : 2, isUpright ? 2 : 1, CONFETTI[piece % CONFETTI.length] ?? 0);
  }
}

/** It faces the middle, and has a pale outline, so that a dark Pokémon stands out from the wall. */
function pose(sprites: Sprites, canvas: Canvas, look: Look, x: number, y: number): void {
  const sprite = sprites.spriteOf(look, ROOM);
  const mirrored = x < MIDDLE;
  const outline = { mirrored, tint: () => GOLD.shine };
  ellipse(canvas, x, y - 1, 13, 1, MARBLE.shade);
  stand(canvas, sprite, x - 1, y, outline);
  stand(canvas, sprite, x + 1, y, outline);
  stand(canvas, sprite, x, y - 1, outline);
  stand(canvas, sprite, x, y, { mirrored });
  if (!look.shiny) return;
  stand(canvas, SPARKLE, x - 14, y - sprite.height + 3);
  stand(canvas, SPARKLE, x + 13, y - sprite.height);
}

export function drawHallOfFame({ region, badges, looks }: HallOfFame, sprites: Sprites): Canvas {
  const hall = HALLS[region] ?? KANTO;
  const canvas = createCanvas(WIDTH, HEIGHT, NIGHT);
  paintWall(canvas, hall.wall);
  paintFloor(canvas, hall);
  scatterConfetti(canvas);
  hangBadges(canvas, badges);
  hangCurtains(canvas, hall.curtain);
  stand(canvas, CUP, MIDDLE, CUP_CENTRE + (CUP.height >> 1) + 1);
  for (const { offset, top } of STEPS) buildStep(canvas, MIDDLE + offset, top);
  // The lead is drawn last, and so in front.
  for (const [place, { offset, top }] of [...STEPS.entries()].reverse()) {
    const look = looks[place];
    if (look) pose(sprites, canvas, look, MIDDLE + offset, top);
  }
  return canvas;
}
