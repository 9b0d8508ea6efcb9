// A trainer card: the team where its lead lives, a row of counts, and a case of badges, cups and diplomas.
import { biomeOf } from './biomes.ts';
import {
  blend,
  type Canvas,
  type Colour,
  createCanvas,
  cropped,
  doubled,
  ellipse,
  pixelArt,
  rectangle,
  stamp,
  stand,
} from './canvas.ts';
import { backdropOf, SCENE } from './scenery.ts';
import type { Look, Sprites } from './sprites.ts';
import { CUP, DIPLOMAS, drawBadge, GOLD, NIGHT, SPARKLE, WHITE } from './trophies.ts';

export interface TrainerCard {
  kind: 'trainer-card';
  finish: keyof typeof FINISHES;
  /** The lead's, which chooses the scenery. */
  type: string | undefined;
  /** The lead first. */
  looks: Look[];
  counts: [icon: keyof typeof ICONS, count: number][];
  /** One league's, in order. Null where the badge is still to be won. */
  badges: (Colour | null)[];
  /** For each league that has opened, whether it is won. */
  cups: boolean[];
  /** For each region that has opened. */
  diplomas: (keyof typeof DIPLOMAS | null)[];
}

export const FINISHES = {
  green: { body: 0x2f9e5b, trim: 0xd9f7d0 },
  blue: { body: 0x2f6fd0, trim: 0xd6ecff },
  purple: { body: 0x7443c4, trim: GOLD.light },
  gold: { body: 0xe0a020, trim: GOLD.shine },
};

const [WIDTH, HEIGHT] = [213, 148];
const MARGIN = 6;
const INNER_WIDTH = WIDTH - 2 * MARGIN;
const COUNTS = { top: MARGIN + SCENE.height, height: 15 };
const CASE = { top: COUNTS.top + COUNTS.height + 7, height: 46, badgesFoot: 22, shelf: 40 };

/** Where each member stands, from the lead outwards. */
const SPOTS = [
  { offset: 0, floor: 64 },
  { offset: -39, floor: 55 },
  { offset: 39, floor: 55 },
  { offset: -76, floor: 63 },
  { offset: 76, floor: 63 },
];
const ROOMS = { group: { width: 36, height: 44 }, alone: { width: 90, height: 56 } };

const INKS = { w: WHITE, y: GOLD.light, o: 0xff9a2e, r: 0xee4444, d: 0xa82633, g: 0x7ddc5f, G: 0x3c9e47 };
const icon = (rows: string): Canvas => pixelArt(rows.split(' '), INKS);
/** Each looks like the emoji that stands beside the same count in words. */
const ICONS = {
  species: icon('drrrrrrr drrrrrrr drwwwwrr drrrrrrr drrrrrrr drrrrrrr dddddddd dwwwwww. .ddddddd'),
  catches: icon('....g.... g...g...g g..ggg..g gg.ggg.gg .g.gGg.g. .GggGggG. .GGgGgGG. ..GGGGG.. ..GGGGG..'),
  shinies: icon('...y...y. ...y..ywy ..yyy..y. yyywyyy.. ..yyy.... ...y..... ...y...y. ......ywy .......y.'),
  mastered: icon('....y.... ....y.... ...yyy... yyyywyyyy .yyyyyyy. ..yyyyy.. ..yyoyy.. .yyo.oyy. .yo...oy.'),
  streak: icon('...r.... ...rr... ..rrr..r .rrorr.r .rroorrr rrooyorr rroyyyor rroywyor .royyyr.'),
};
/** The digits 0 to 9, side by side. */
const DIGITS = pixelArt(
  [
    '.####. ..##.. .####. #####. ...##. ###### .####. ###### .####. .####.',
    '##..## .###.. ##..## ....## ..###. ##.... ##.... ....## ##..## ##..##',
    '##..## ..##.. ....## ....## .#.##. #####. ##.... ...##. ##..## ##..##',
    '##..## ..##.. ..###. .####. #..##. ....## #####. ...##. .####. .#####',
    '##..## ..##.. .##... ....## ###### ....## ##..## ..##.. ##..## ....##',
    '##..## ..##.. ##.... ....## ...##. ##..## ##..## ..##.. ##..## ....##',
    '.####. .####. ###### #####. ...##. .####. .####. ..##.. .####. .####.',
  ],
  { '#': WHITE },
);
const DIGIT_WIDTH = 7;

/** A rectangle without its four corner pixels. */
function plate(canvas: Canvas, x: number, y: number, width: number, height: number, colour: Colour): void {
  rectangle(canvas, x + 1, y, width - 2, height, colour);
  rectangle(canvas, x, y + 1, width, height - 2, colour);
}

/** Slanting bands of light cross it, as they do a foil card. */
function drawBlank(body: Colour): Canvas {
  const card = createCanvas(WIDTH, HEIGHT);
  card.pixels = card.pixels.map((_, at) => {
    const slant = (at % WIDTH) + Math.floor(at / WIDTH);
    const sheen = [0, 0, 0, 0.14, 0.3, 0.14, 0, 0, 0.14, 0][Math.floor(slant / 7) % 10] ?? 0;
    return blend(body, WHITE, sheen);
  });
  rectangle(card, 0, 0, WIDTH, 1, blend(body, WHITE, 0.5));
  rectangle(card, 0, 0, 1, HEIGHT, blend(body, WHITE, 0.5));
  rectangle(card, 0, HEIGHT - 1, WIDTH, 1, blend(body, NIGHT, 0.45));
  rectangle(card, WIDTH - 1, 0, 1, HEIGHT, blend(body, NIGHT, 0.45));
  return card;
}

/** Lays a panel into the card, with a dark line and a bright one around it. */
function inlay(card: Canvas, panel: Canvas, top: number, { body, trim }: (typeof FINISHES)['green']): void {
  plate(card, MARGIN - 2, top - 2, panel.width + 4, panel.height + 4, trim);
  rectangle(card, MARGIN - 1, top - 1, panel.width + 2, panel.height + 2, blend(body, NIGHT, 0.85));
  stamp(card, panel, MARGIN, top);
}

/** A lone Pokémon that would be lost in the scene is drawn at twice its size. */
function figureFor(sprites: Sprites, look: Look, isAlone: boolean): Canvas {
  const figure = sprites.spriteOf(look, isAlone ? ROOMS.alone : ROOMS.group);
  return isAlone && 2 * figure.height <= ROOMS.alone.height ? doubled(figure) : figure;
}

/** Everybody faces the middle, and has a white outline that lifts them off the scenery. */
function drawTeam({ type, looks }: TrainerCard, sprites: Sprites): Canvas {
  const biome = biomeOf(type, sprites.sceneries?.get(type ?? ''));
  const scene = backdropOf(biome, INNER_WIDTH);
  // Nobody takes the middle of an even number, so they all move over.
  const middle = (INNER_WIDTH >> 1) + (looks.length % 2 === 0 ? 19 : 0);
  for (const [place, { offset, floor }] of [...SPOTS.entries()].reverse()) {
    const look = looks[place];
    if (!look) continue;
    const figure = figureFor(sprites, look, looks.length === 1);
    // The question mark of a species without a picture must not be turned round.
    const [x, mirrored] = [middle + offset, offset < 0 && look.sprite !== null];
    const y = Math.max(floor, figure.height + 2);
    ellipse(scene, x, y - 1, (figure.width >> 1) + 2, 3, blend(biome.ground, NIGHT, 0.22));
    for (const [across, down] of [
      [-1, 0],
      [1, 0],
      [0, -1],
      [0, 1],
    ] as const) {
      if (!figure.isCard) stand(scene, figure, x + across, y + down, { mirrored, tint: () => WHITE });
    }
    stand(scene, figure, x, y, { mirrored });
    if (!look.shiny) continue;
    stand(scene, SPARKLE, x - (figure.width >> 1), y - figure.height + 6);
    stand(scene, SPARKLE, x + (figure.width >> 1), y - figure.height + 2);
  }
  return scene;
}

function drawCount([name, count]: TrainerCard['counts'][number]): Canvas {
  const digits = [...String(count)].map(Number);
  const left = ICONS[name].width + 2;
  const label = createCanvas(left + digits.length * DIGIT_WIDTH - 1, ICONS[name].height);
  stamp(label, ICONS[name], 0, 0);
  for (const [place, digit] of digits.entries()) {
    stamp(label, cropped(DIGITS, digit * DIGIT_WIDTH, 0, DIGIT_WIDTH, DIGITS.height), left + place * DIGIT_WIDTH, 1);
  }
  return label;
}

/** They are spaced evenly. If they do not all fit, the last are left out. */
function writeCounts(panel: Canvas, counts: TrainerCard['counts']): void {
  const labels = counts.map(drawCount);
  const gapBetween = (): number => labels.reduce((rest, { width }) => rest - width, panel.width) / (labels.length + 1);
  while (gapBetween() < 2) labels.pop();
  let x = gapBetween();
  for (const label of labels) {
    stamp(panel, label, Math.round(x), SCENE.height + 4);
    x += label.width + gapBetween();
  }
}

interface Trophy {
  figure: Canvas;
  isWon: boolean;
}

/** Sets them out about `middle`, closer together if they need it. One that is not yet won is a hollow in the lining. */
function setOut(
  panel: Canvas,
  trophies: readonly Trophy[],
  at: { middle: number; foot: number; room: number; pitch: number },
  lining: Colour,
): void {
  const pitch = Math.min(at.pitch, at.room / trophies.length);
  const placed = trophies.map((trophy, place) => ({
    x: Math.round(at.middle + (place - (trophies.length - 1) / 2) * pitch),
    ...trophy,
  }));
  for (const { figure, x } of placed) {
    stand(panel, figure, x, at.foot + 1, { tint: () => blend(lining, WHITE, 0.14) });
    stand(panel, figure, x, at.foot, { tint: () => blend(lining, NIGHT, 0.55) });
  }
  for (const { figure, x, isWon } of placed) if (isWon) stand(panel, figure, x, at.foot);
}

function drawCase({ badges, cups, diplomas }: TrainerCard, lining: Colour, trim: Colour): Canvas {
  const panel = createCanvas(INNER_WIDTH, CASE.height, lining);
  const middle = INNER_WIDTH >> 1;
  const stones = badges.map((colour, place) => ({
    figure: drawBadge(place, colour ?? lining),
    isWon: colour !== null,
  }));
  setOut(panel, stones, { middle, foot: CASE.badgesFoot - 2, room: INNER_WIDTH, pitch: 24 }, lining);
  rectangle(panel, 5, CASE.badgesFoot + 2, INNER_WIDTH - 10, 1, blend(lining, trim, 0.25));
  const shelf = [
    ...cups.map((isWon) => ({ figure: CUP, isWon })),
    ...diplomas.map((diploma) => ({ figure: DIPLOMAS[diploma ?? 'plain'], isWon: diploma !== null })),
  ];
  setOut(panel, shelf, { middle, foot: CASE.shelf + 2, room: INNER_WIDTH - 9, pitch: 24 }, lining);
  return panel;
}

export function drawTrainerCard(description: TrainerCard, sprites: Sprites): Canvas {
  const finish = FINISHES[description.finish];
  const lining = blend(finish.body, NIGHT, description.finish === 'gold' ? 0.88 : 0.7);
  const card = drawBlank(finish.body);
  const window = createCanvas(INNER_WIDTH, SCENE.height + COUNTS.height + 1, lining);
  stamp(window, drawTeam(description, sprites), 0, 0);
  rectangle(window, 0, SCENE.height, INNER_WIDTH, 1, finish.trim);
  writeCounts(window, description.counts);
  inlay(card, window, MARGIN, finish);
  inlay(card, drawCase(description, lining, finish.trim), CASE.top, finish);
  return card;
}
