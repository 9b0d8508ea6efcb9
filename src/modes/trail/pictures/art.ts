import { type Canvas, pixelArt } from '../../../pictures/canvas.ts';

const INK = 0x3a2a22;

export const WAGON: Canvas = pixelArt(
  [
    '..kkkkkkkkkk..',
    '.kwwgwwwgwwwk.',
    'kwwwgwwwgwwwwk',
    'kwwwgwwwgwwwwk',
    '.kwwgwwwgwwwk.',
    '.kgggggggggsk.',
    'kbbbbbbbbbbbbk',
    'kdkkkddddkkkdk',
    '.kyyykkkkyyyk.',
    '.kykyk..kykyk.',
    '.kyyyk..kyyyk.',
    '..kkk....kkk..',
  ],
  { k: INK, w: 0xffffff, g: 0xd9d2c0, s: 0xd9d2c0, b: 0xb5723a, d: 0x8a5229, y: 0xe3b260 },
);

export const DEPOT: Canvas = pixelArt(
  [
    '..kkkkkkkk..',
    '.krrrrrrrrk.',
    'krrrrrrrrrrk',
    'kddddddddddk',
    '.kssssssssk.',
    '.kwbbwwoowk.',
    '.kwbbwwoowk.',
    '.kwwwwwoowk.',
    '.kkkkkkkkkk.',
  ],
  { k: INK, r: 0xe5493c, d: 0xb02f2c, w: 0xfbf0d5, s: 0xd8c7a2, b: 0x6db8f2, o: 0x8a5229 },
);

export const FLAG: Canvas = pixelArt(
  [
    '.y.........',
    '.kkkkkkkkkk',
    '.kwwkkwwkkk',
    '.kwwkkwwkkk',
    '.kkkwwkkwwk',
    '.kkkwwkkwwk',
    '.kwwkkwwkkk',
    '.kkkkkkkkkk',
    '.k.........',
    '.k.........',
    '.k.........',
    'kkk........',
  ],
  { k: INK, w: 0xffffff, y: 0xffd83d },
);

export const TOMBSTONE: Canvas = pixelArt(
  ['..kkkk..', '.kwwwgk.', 'kwwdwwgk', 'kwdddwgk', 'kwwdwwgk', 'kwwdwwgk', 'kwwwwwgk', 'kkkkkkkk'],
  { k: INK, w: 0xd5d7e0, g: 0x9fa3b5, d: 0x5f6378 },
);

export const PINE: Canvas = pixelArt(
  ['...b...', '..bba..', '..bba..', '.bbbaa.', '..baa..', '.bbbaa.', 'bbbaaaa', '...t...'],
  { a: 0x1f6338, b: 0x348a48, t: 0x5d4127 },
);

export const PEAK: Canvas = pixelArt(
  [
    '.......w.......',
    '......wws......',
    '.....wwwss.....',
    '.....wwwsss....',
    '....bwbwasaa...',
    '...bbbbbaaaa...',
    '...bbbbaaaaaa..',
    '..bbbbbbaaaaa..',
    '.bbbbbbbbaaaaa.',
    '.bbbbbbbaaaaaa.',
    'bbbbbbbbbaaaaaa',
  ],
  { w: 0xffffff, s: 0xcdd6ea, b: 0x9d9398, a: 0x6a6272 },
);

export const CRAG: Canvas = pixelArt(['...b...', '..bba..', '.bbbaa.', '.bbaaa.', 'bbbbaaa'], {
  b: 0x9d9398,
  a: 0x6a6272,
});
export const CACTUS: Canvas = pixelArt(['..b..', '..b.a', 'b.baa', 'bbb..', '..b..', '.sbs.'], {
  a: 0x36783f,
  b: 0x4d9a4c,
  s: 0xd3ac62,
});
export const DUNE: Canvas = pixelArt(['..ww...', '.w..ss.', 'w.....s'], { w: 0xf8e6b2, s: 0xd3ac62 });
export const TUFT: Canvas = pixelArt(['a.a', '.a.'], { a: 0x76ad48 });
export const BLOOM: Canvas = pixelArt(['y', 'a'], { y: 0xfff3a8, a: 0x76ad48 });

export const COMPASS: Canvas = pixelArt(
  [
    '.....r.....',
    '.....r.....',
    '....rrr....',
    '..a.rrr.a..',
    '...aarba...',
    'aaaaa.aaaaa',
    '...abaaa...',
    '..a.aaa.a..',
    '....aaa....',
    '.....a.....',
    '.....a.....',
  ],
  { r: 0xb5523f, a: 0x9c7d52, b: 0x9c7d52 },
);

export const OX: Canvas = pixelArt(
  [
    'h....h....................',
    'h....h...kkkkk............',
    'hhkkhh.kkbbbbbkkkkkkkkk...',
    '.kbbbkkbbbbbbbbbbwwbbbbk..',
    'kbbbbbkbbbbbbbbbwwwwbbbbk.',
    'kbkbbbkbbbwwbbbbbwwbbbbbkk',
    'kbbbbbkbbwwwwbbbbbbbbbbbkk',
    'kppbbkbbbbwwbbbbbbbbbbbbkk',
    'kpppkabbbbbbbbbbbbbbbbbakk',
    '.kkkkaabbbbbbbbbbbbbbbaak.',
    '....kaaaaaaaaaaaaaaaaaaak.',
    '.....kaakaakkkkkkkaakaak..',
    '.....kaakaak.....kaakaak..',
    '.....kaakaak.....kaakaak..',
    '.....kkkkkkk.....kkkkkkk..',
  ],
  { k: INK, h: 0xf5ecd2, b: 0xa8683a, a: 0x7f4a28, w: 0xf5ecd2, p: 0xe0a58f },
);
