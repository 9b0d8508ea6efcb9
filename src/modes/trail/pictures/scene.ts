import { type Canvas, createCanvas, ellipse, rectangle, stamp, stand } from '../../../pictures/canvas.ts';
import { SCENE, stageFor } from '../../../pictures/scenery.ts';
import type { Look, Sprites } from '../../../pictures/sprites.ts';
import type { Terrain } from '../rules/map.ts';
import { OX } from './art.ts';

export interface TrailScene {
  kind: 'trail-scene';
  terrain: Terrain;
  /** What pulls the vehicle, if anything does. */
  team: 'ox' | { sprite: string } | null;
  looks: Look[];
}

const BACKDROPS: Record<Terrain, string> = {
  plains: 'Normal',
  forest: 'Grass',
  mountains: 'Rock',
  desert: 'Ground',
  river: 'Normal',
};
const [INK, CANVAS, SHADE, WOOD, DARK_WOOD, SPOKE] = [0x3a2a22, 0xfffaf0, 0xdcd3bd, 0xb5723a, 0x8a5229, 0xe3b260];
const WIDTH = 213;
const GROUND = 62;
const TEAM_ROOM = { width: 36, height: 36 };

function wheel(canvas: Canvas, x: number, y: number, radius: number): void {
  for (const [inset, colour] of [
    [0, INK],
    [1, SPOKE],
    [2, INK],
  ] as const)
    ellipse(canvas, x, y, radius - inset, radius - inset, colour);
  for (let step = 2 - radius; step <= radius - 2; step++) {
    const slant = Math.round(step * 0.7);
    for (const [dx, dy] of [
      [step, 0],
      [0, step],
      [slant, slant],
      [slant, -slant],
    ] as const)
      rectangle(canvas, x + dx, y + dy, 1, 1, SPOKE);
  }
}

function bigWagon(): Canvas {
  const canvas = createCanvas(56, 40);
  const hoops = [17, 27, 37, 47];
  for (const x of hoops) ellipse(canvas, x, 13, 8, 12, INK);
  for (const x of hoops) ellipse(canvas, x, 13, 7, 11, CANVAS);
  for (const x of hoops.slice(1)) rectangle(canvas, x - 5, 5, 1, 16, SHADE);
  rectangle(canvas, 12, 18, 41, 3, SHADE);
  rectangle(canvas, 0, 27, 12, 2, DARK_WOOD);
  rectangle(canvas, 9, 21, 46, 10, INK);
  rectangle(canvas, 10, 22, 44, 8, WOOD);
  for (const y of [25, 29]) rectangle(canvas, 10, y, 44, 1, DARK_WOOD);
  wheel(canvas, 18, 33, 6);
  wheel(canvas, 44, 32, 7);
  return canvas;
}

const WAGON = bigWagon();

function drawRiver(canvas: Canvas): void {
  for (let y = SCENE.horizon; y < SCENE.height; y++) {
    const down = y - SCENE.horizon;
    const bank = Math.round(12 + down * 0.9 + 3 * Math.sin(down / 3));
    rectangle(canvas, 0, y, bank + 2, 1, 0xe4dca0);
    rectangle(canvas, 0, y, bank, 1, 0x4f9be0);
    if (down % 4 === 2) rectangle(canvas, (down * 7) % (bank - 5), y, 4, 1, 0xd9f2ff);
  }
}

/** A wide strip: the usual backdrop, continued by its mirror image. */
export function drawTrailScene({ terrain, team, looks }: TrailScene, sprites: Sprites): Canvas {
  const canvas = createCanvas(WIDTH, SCENE.height, 0);
  const backdrop = stageFor(BACKDROPS[terrain]).canvas;
  stamp(canvas, backdrop, 0, 0);
  stamp(canvas, backdrop, SCENE.width, 0, { mirrored: true });
  if (terrain === 'river') drawRiver(canvas);
  const x = Math.max(terrain === 'river' ? 46 : 22, 76 - looks.length * 14);
  stand(canvas, WAGON, x + 38, GROUND);
  if (team === 'ox') stand(canvas, OX, x + 5, GROUND - 5);
  if (team) stand(canvas, team === 'ox' ? OX : sprites.spriteOf(team, TEAM_ROOM), x, GROUND);
  const spacing = Math.min(32, Math.floor((WIDTH - x - 76) / Math.max(1, looks.length)));
  const walkers = looks.map((look, place) => ({
    sprite: sprites.spriteOf(look, { width: spacing + 6, height: 40 }),
    at: x + 70 + Math.round((place + 0.5) * spacing),
  }));
  // The small walk in front, where they can be seen.
  walkers.sort((a, b) => b.sprite.height - a.sprite.height);
  for (const [rank, { sprite, at }] of walkers.entries()) stand(canvas, sprite, at, GROUND - 2 + 2 * rank);
  return canvas;
}
