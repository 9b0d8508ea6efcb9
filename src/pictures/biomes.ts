import type { Colour } from './canvas.ts';

export interface Biome {
  sky: [top: Colour, bottom: Colour];
  hills: Colour;
  /** Peaks are straight-sided; otherwise the hills roll. */
  peaks?: true;
  ground: Colour;
  above: 'clouds' | 'stars' | 'bolts' | 'flakes' | 'embers';
  prop: keyof typeof PROPS;
  /** The prop's dark, light and accent colours. */
  paint: [Colour, Colour, Colour];
}

export const PROPS = {
  tuft: ['..b...b..', 'b.b.b.b.b', 'b.ababa.b', 'abababab.', '.aaaaaaa.'],
  flower: ['.c...', 'cbc.c', '.c.cb', '.a..a', 'aa.aa'],
  tree: [
    '....bbb....',
    '..bbbbbbb..',
    '.bbbbbbbba.',
    'bbbbbbbbbaa',
    'bbbbbbbbaaa',
    'abbbbbbaaaa',
    '.aabbaaaaa.',
    '..aaaaaaa..',
    '....cc.....',
    '....cc.....',
    '...cccc....',
  ],
  pine: [
    '....b....',
    '...bbb...',
    '...aba...',
    '..bbbbb..',
    '..aabaa..',
    '.bbaaabb.',
    '.aaaaaaa.',
    'bbaaaaabb',
    '....c....',
    '....c....',
  ],
  wave: ['...bbb.....', '.bb...b..bb', 'b..aa..bb..'],
  boulder: ['..bbbb...', '.bbbbbba.', 'bbbcbbaaa', 'bbbbbaaaa', '.aaaaaaa.'],
  cactus: ['...b...', '...ba.b', 'b..ba.b', 'b..babb', 'bbbba..', '...ba..', '...ba..', '..cccc.'],
  flame: ['...a...', '..aa..a', 'a.aba.a', 'aabbbaa', 'abbcbba', '.abccb.'],
  grave: ['.bbbb.', 'bbcbba', 'bcccba', 'bbcbba', 'bbbbba', 'aaaaaa'],
  crystal: ['..c....', '.cba...', '.bba.c.', '.bbacba', 'cbbabba', 'bbbabba'],
  toadstool: ['.bbbb.', 'bcbbcb', 'bbbbbb', '..aa..', '..aa..'],
};

const BIOMES = {
  meadow: {
    sky: [0x6db8f2, 0xd4f0fa],
    hills: 0x6dbb7a,
    ground: 0x86d062,
    above: 'clouds',
    prop: 'tuft',
    paint: [0x2f8a3e, 0x54b548, 0],
  },
  forest: {
    sky: [0x7cc9d6, 0xe2f6d0],
    hills: 0x3f8f5a,
    ground: 0x6cbb55,
    above: 'clouds',
    prop: 'tree',
    paint: [0x23703c, 0x3f9e4a, 0x6e4a2c],
  },
  sea: {
    sky: [0x4fa4ee, 0xcdeefc],
    hills: 0x7ab6c9,
    ground: 0x3f92dd,
    above: 'clouds',
    prop: 'wave',
    paint: [0x2c74bd, 0xd9f2ff, 0],
  },
  volcano: {
    sky: [0x5c2238, 0xf59a4a],
    hills: 0x5a2c33,
    peaks: true,
    ground: 0x7d4636,
    above: 'embers',
    prop: 'flame',
    paint: [0xd6382b, 0xf78a2a, 0xffe27a],
  },
  storm: {
    sky: [0x353b5e, 0x9aa0b8],
    hills: 0x4d5f6b,
    ground: 0x93ad52,
    above: 'bolts',
    prop: 'tuft',
    paint: [0x56722f, 0xc4cc54, 0],
  },
  snow: {
    sky: [0x7fa9dd, 0xe0eefb],
    hills: 0xa9c3e3,
    peaks: true,
    ground: 0xeaf4fc,
    above: 'flakes',
    prop: 'pine',
    paint: [0x2f6d68, 0xffffff, 0x5d4a3a],
  },
  desert: {
    sky: [0x68b4e6, 0xfdeabc],
    hills: 0xd99f5e,
    ground: 0xeccb82,
    above: 'clouds',
    prop: 'cactus',
    paint: [0x36783f, 0x58a552, 0xc9a25c],
  },
  crags: {
    sky: [0x7aa7d6, 0xf3e1c6],
    hills: 0x8a7f86,
    peaks: true,
    ground: 0xb8a184,
    above: 'clouds',
    prop: 'boulder',
    paint: [0x6d6160, 0x9c918b, 0xc9c0b8],
  },
  swamp: {
    sky: [0x4d3f78, 0xc2a6cf],
    hills: 0x4e5a66,
    ground: 0x6f8a5c,
    above: 'stars',
    prop: 'toadstool',
    paint: [0xe6dcc4, 0xa548b5, 0xf6d9fa],
  },
  night: {
    sky: [0x15152f, 0x55498a],
    hills: 0x2b2a4f,
    ground: 0x4a4a72,
    above: 'stars',
    prop: 'grave',
    paint: [0x4f5273, 0x9296b5, 0x3a3c5a],
  },
  dream: {
    sky: [0x6a4fb5, 0xfbb6d0],
    hills: 0x9a68b8,
    ground: 0xcf9ad6,
    above: 'stars',
    prop: 'crystal',
    paint: [0x5d6fd1, 0x8fb4f7, 0xffffff],
  },
  blossom: {
    sky: [0x93c4f7, 0xfde3ef],
    hills: 0xe9a9c8,
    ground: 0xa3dc86,
    above: 'clouds',
    prop: 'flower',
    paint: [0x3f9648, 0xffe066, 0xfb7fb0],
  },
} satisfies Record<string, Biome>;

const HOMES: Record<Scenery, string[]> = {
  meadow: ['Normal', 'Flying'],
  forest: ['Grass', 'Bug'],
  sea: ['Water'],
  volcano: ['Fire'],
  storm: ['Electric'],
  snow: ['Ice'],
  desert: ['Ground'],
  crags: ['Rock', 'Fighting', 'Steel', 'Dragon'],
  swamp: ['Poison'],
  night: ['Ghost', 'Dark'],
  dream: ['Psychic'],
  blossom: ['Fairy'],
};

export type Scenery = keyof typeof BIOMES;
export const SCENERIES = Object.keys(BIOMES) as Scenery[];

export function biomeOf(type: string | undefined, chosen?: Scenery): Biome {
  return BIOMES[chosen ?? SCENERIES.find((name) => HOMES[name].includes(type ?? '')) ?? 'meadow'];
}
