// The goods, the basket and the question mark of a game that shows nothing from the sprite package but its species.
import { blend, type Canvas, type Colour, doubled, pixelArt } from './canvas.ts';
import type { Sprites } from './sprites.ts';

const INK = 0x22202b;
const WHITE = 0xffffff;
const GREY = 0x9aa0b5;

/** `c` is the colour, `l` its light and `d` its shade. */
function drawn(rows: readonly string[], colour: Colour): Canvas {
  const shades = { c: colour, l: blend(colour, WHITE, 0.5), d: blend(colour, INK, 0.35) };
  return pixelArt(rows, { ...shades, k: INK, w: WHITE, g: GREY });
}

const BASKET = [
  '...kkkkk...',
  '..kdddddk..',
  '.kdk...kdk.',
  '.kdk...kdk.',
  'kkkkkkkkkkk',
  'klllllllllk',
  'kcdcdcdcdck',
  'kdcdcdcdcdk',
  '.kdcdcdcdk.',
  '..kkkkkkk..',
];
const QUESTION_MARK = [
  '.kkkkkk.',
  'kkllllkk',
  'kllkkllk',
  'kkkkkllk',
  '..kkllkk',
  '..kllkk.',
  '..kkkk..',
  '..kllk..',
  '..kkkk..',
];
const GEM = ['..kkkkk..', '.kwllcck.', 'kllcccddk', 'kcccccddk', '.kcccddk.', '..kccdk..', '...kdk...', '....k....'];
const BELL = [
  '...kkk...',
  '..klcck..',
  '.klcccdk.',
  '.klcccdk.',
  '.klcccdk.',
  'klcccccdk',
  'kkkkkkkkk',
  '...kdk...',
  '....k....',
];
const CLOVER = [
  '.kkk.kkk.',
  'klcckclck',
  'kcccdccck',
  '.kkdddkk.',
  'klccdclck',
  'kccckccck',
  '.kkkdkkk.',
  '...kdk...',
  '....kk...',
];
const BURNER = [
  '....g....',
  '...g.....',
  '....gg...',
  '.....g...',
  '..kkkkk..',
  '.klcccdk.',
  'klcccccdk',
  '.kccccdk.',
  '.kkkkkkk.',
];
const COMPASS = [
  '..kkkkk..',
  '.kllccck.',
  'klwwdwwck',
  'klwwdwwck',
  'kcwwkwwdk',
  'kcwwgwwdk',
  'kcwwgwwdk',
  '.kccdddk.',
  '..kkkkk..',
];
const SWEET = ['....kkk....', 'kk.klcck.kk', 'klkwcccdklk', 'klkccccdklk', 'kk.kcddk.kk', '....kkk....'];

/** By the folder and name that the sprite package has for each. */
const GOODS = new Map<string, [rows: string[], colour: Colour]>([
  ['other-item/lure', [BELL, 0xf0b02a]],
  ['key-item/shiny-charm', [CLOVER, 0x5cb85c]],
  ['incense/rose', [BURNER, 0xb06ad6]],
  ['key-item/poke-radar', [COMPASS, 0xd9582f]],
  ['medicine/rare-candy', [SWEET, 0xff7d8a]],
]);

/** `gemColours` has the colour of the type that each gem stands for. */
export function withNeutralSprites(others: Sprites, gemColours: ReadonlyMap<string | undefined, Colour>): Sprites {
  const questionMark = doubled(drawn(QUESTION_MARK, GREY));
  return {
    ...others,
    ball: drawn(BASKET, 0xd9a566),
    spriteOf: (look, room) => (look.sprite ? others.spriteOf(look, room) : questionMark),
    itemSpriteOf(path) {
      const [rows, colour] = GOODS.get(path) ?? [GEM, gemColours.get(path) ?? GREY];
      return doubled(drawn(rows, colour));
    },
  };
}
