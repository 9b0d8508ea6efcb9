import { blend, type Canvas, cropped, ellipse, greyed, pixelArt, rectangle, stand } from './canvas.ts';
import { SCENE, stageFor } from './scenery.ts';
import type { Look, Room, Sprites } from './sprites.ts';
import { type TeamStatus, withTeamStatus } from './team-status.ts';

export interface Portrait {
  kind: 'portrait';
  moment: 'wild' | 'caught' | 'escaped' | 'posing';
  type: string | undefined;
  look: Look;
}

export interface Faceoff {
  kind: 'faceoff';
  type: string | undefined;
  /** Null where a side has nobody left. */
  left: Look | null;
  right: Look | null;
  confetti: boolean;
  /** Adds health bars and benches: the left side's, then the right side's. */
  teams?: [TeamStatus, TeamStatus];
}

export interface Lineup {
  kind: 'lineup';
  type: string | undefined;
  looks: Look[];
}

const MIDDLE = SCENE.width / 2;
const FLOOR = 59;
const SPARKLE = pixelArt(['..y..', '..y..', 'yywyy', '..y..', '..y..'], { y: 0xffd83d, w: 0xffffff });
const BALL = pixelArt(
  [
    '...kkkkk...',
    '.kkrrrrrkk.',
    '.krwrrrrrk.',
    'krrrrrrrrdk',
    'krrrkkkrddk',
    'kkkkkwkkkkk',
    'kwwwkkkwggk',
    'kwwwwwwwwgk',
    '.kwwwwwggk.',
    '.kkgggggkk.',
    '...kkkkk...',
  ],
  { k: 0x22202b, r: 0xee3b3b, d: 0xb82730, w: 0xffffff, g: 0xc9ccd6 },
);
const CONFETTI = [0xffd83d, 0xff6b6b, 0xffffff, 0x6be3ff];

const ROOMS = {
  portrait: { width: 76, height: 54 },
  fleeing: { width: 32, height: 36 },
  group: { width: 30, height: 32 },
};

function pose(sprites: Sprites, canvas: Canvas, look: Look, x: number, y: number, room?: Room, mirrored = false): void {
  const sprite = sprites.spriteOf(look, room);
  stand(canvas, sprite, x, y, { mirrored });
  if (!look.shiny) return;
  const [side, top] = [(sprite.width >> 1) + 3, y - sprite.height];
  for (const [dx, dy] of [
    [-side, 6],
    [side, 2],
    [side + 3, 14],
  ] as const)
    stand(canvas, SPARKLE, x + dx, top + dy);
}

function celebrate(canvas: Canvas): void {
  for (let piece = 0; piece < 22; piece++) {
    const [angle, reach] = [Math.PI * (0.02 + piece / 22), 36 + ((piece * 7) % 3) * 8];
    const [x, y] = [MIDDLE + Math.cos(angle) * reach * 1.1, FLOOR - 8 - Math.sin(angle) * reach * 0.9];
    rectangle(canvas, Math.round(x), Math.round(y), 2, 2, CONFETTI[piece % CONFETTI.length] ?? 0);
  }
}

function flee(sprites: Sprites, canvas: Canvas, look: Look): void {
  stand(canvas, sprites.spriteOf(look, ROOMS.fleeing), SCENE.width - 18, FLOOR - 7, {
    mirrored: true,
    tint: (colour) => blend(greyed(colour), 0x30344a, 0.45),
  });
  for (const [x, y, size] of [
    [-8, 7, 6],
    [2, 9, 7],
    [11, 6, 5],
    [21, 8, 3],
    [28, 9, 2],
  ] as const) {
    ellipse(canvas, MIDDLE + x, FLOOR - y + 1, size, size - 1, 0xc9ccd6);
    ellipse(canvas, MIDDLE + x, FLOOR - y, size, size - 1, 0xf6f7fb);
  }
}

export function drawPortrait({ moment, type, look }: Portrait, sprites: Sprites): Canvas {
  const { canvas, platform } = stageFor(type, sprites);
  platform(MIDDLE, FLOOR);
  if (moment === 'caught') celebrate(canvas);
  if (moment === 'escaped') flee(sprites, canvas, look);
  else pose(sprites, canvas, look, MIDDLE, FLOOR, ROOMS.portrait);
  if (moment === 'caught') stand(canvas, sprites.ball ?? BALL, MIDDLE - 26, FLOOR + 3);
  // A small Pokémon would be lost in the whole scene, so the view closes in on it.
  const small = moment !== 'escaped' && sprites.spriteOf(look, ROOMS.portrait).height <= 30;
  return small ? cropped(canvas, MIDDLE - 45, FLOOR - 42, 91, 49) : canvas;
}

export function drawFaceoff({ type, left, right, confetti, teams }: Faceoff, sprites: Sprites): Canvas {
  const { canvas, platform } = stageFor(type, sprites);
  platform(93, FLOOR - 5);
  platform(35, FLOOR + 4);
  if (right) pose(sprites, canvas, right, 93, FLOOR - 5);
  if (left) pose(sprites, canvas, left, 35, FLOOR + 4, undefined, true);
  if (confetti) celebrate(canvas);
  return teams ? withTeamStatus(sprites, canvas, teams) : canvas;
}

/** The first stands in the middle and in front, with the rest on alternate sides. */
export function drawLineup({ type, looks }: Lineup, sprites: Sprites): Canvas {
  const { canvas } = stageFor(type, sprites);
  const room = looks.length > 1 ? ROOMS.group : ROOMS.portrait;
  for (const [place, look] of [...looks.entries()].reverse()) {
    const [rank, side] = [Math.ceil(place / 2), place % 2 === 1 ? -1 : 1];
    pose(sprites, canvas, look, MIDDLE + side * rank * 23, rank === 1 ? FLOOR - 7 : FLOOR + 5, room, side < 0);
  }
  return canvas;
}
