// Draws the example pack's pictures: npx tsx scripts/example-pictures/draw.ts
import sharp from 'sharp';
import { CLEAR } from '../../src/pictures/canvas.ts';
import { above, type Brush, drawn, joined, oval, stroke, within } from './brush.ts';

const [CREAM, FLAME, GLOW, LEAF, FERN, BARK, PINK] = [
  0xfff1d6, 0xff6a3d, 0xffe066, 0x7ccb55, 0x47a35a, 0x9c6b48, 0xffb3c7,
];

function flame({ part, patch }: Brush, x: number, y: number, size: number): void {
  part(FLAME, stroke([x, y, size], [x + 1, y - size, size * 0.6], [x - 1, y - size * 2.2, 0.6]));
  patch(GLOW, stroke([x, y + 0.5, size * 0.5], [x + 0.5, y - size, 0.6]));
}

function elderhart({ part, patch, marks, face }: Brush, coat: number, blossom: number): void {
  part(0xb7a9b8, stroke([21, 36, 2], [21, 45, 1.2]), stroke([34, 36, 2], [34, 45, 1.2]));
  part(LEAF, stroke([39, 30, 2], [43, 26, 2.6], [44, 22, 0.6]));
  part(
    coat,
    oval(28, 33, 12, 6),
    stroke([17, 34, 3], [16, 45, 1.4]),
    stroke([37, 34, 3.5], [39, 40, 1.6], [39, 45, 1.4]),
  );
  patch(BARK, oval(16, 46, 2, 1.6), oval(39, 46, 2, 1.6));
  part(LEAF, oval(30, 28.5, 7, 2.6), oval(27, 31, 2), oval(33, 31, 2, 2.5));
  marks(29, 27, 'y...p', '', '..w');
  part(FERN, oval(18, 28, 7, 5), stroke([14, 30, 2.5], [14, 35, 0.6]), stroke([19, 30, 3], [19, 36, 0.6]));
  part(
    0xd9a552,
    stroke([13, 16, 1.1], [9, 11, 1.1], [8, 4, 0.9]),
    stroke([9, 11, 1], [4, 9, 0.9]),
    stroke([9, 8, 1], [13, 5, 0.9]),
  );
  part(
    0xd9a552,
    stroke([20, 16, 1.1], [25, 11, 1.1], [26, 4, 0.9]),
    stroke([25, 11, 1], [31, 9, 0.9]),
    stroke([25, 8, 1], [21, 5, 0.9]),
  );
  for (const [x, y] of [
    [7.5, 3.5],
    [3.5, 8.5],
    [26.5, 3.5],
    [31.5, 8.5],
  ] as const) {
    part(blossom, oval(x, y, 2.4));
    patch(GLOW, oval(x, y, 0.6));
  }
  part(coat, oval(7, 17, 4, 2, 20), oval(27, 17, 4.5, 2, -20));
  patch(PINK, oval(27, 17, 2.6, 0.8, -20), oval(7, 17, 2, 0.8, 20));
  part(coat, oval(16.5, 20.5, 7.6, 5.9), oval(14.5, 24, 4.5, 3.5));
  face(10, 19, 8, ['kkk', '.k.']);
  marks(14, 15, '.y.', 'yoy', '.y.');
}

/** Each faces left. */
const CREATURES: Record<string, (brush: Brush) => void> = {
  embit(brush) {
    const { part, patch, face } = brush;
    part(0xd9743a, stroke([30, 41, 1.4], [36, 40, 1.2], [38, 36, 1.2]));
    flame(brush, 38, 33, 3.6);
    part(0xf79b4a, oval(13, 26, 4.5), oval(28, 25.5, 5));
    patch(0xd9503a, oval(13, 26, 2.4), oval(28, 25.5, 2.8));
    const body = oval(21, 36, 10.5, 9);
    part(0xf79b4a, body);
    patch(CREAM, within(body, oval(19, 43, 6, 3.5)));
    part(0xb8583a, oval(15, 44.5, 2.6, 1.5), oval(26, 44.5, 2.6, 1.5));
    face(13, 32, 9);
  },
  embrak(brush) {
    const { part, patch, face, marks } = brush;
    part(0xd9743a, oval(21, 42, 3, 3.5), stroke([38, 38, 2.5], [44, 36, 0.8]));
    flame(brush, 29, 18, 4.4);
    const shell = above(40, joined(oval(28, 36, 13, 12), stroke([29, 30, 8], [29, 23, 4.5])));
    part(0x6f6480, (x, y) => y > 20 && shell(x, y));
    patch(
      FLAME,
      within(
        shell,
        joined(
          oval(29, 20.5, 5, 2),
          stroke([27, 21, 1.2], [26, 28, 1]),
          stroke([32, 21, 1], [34, 27, 0.9], [33, 32, 1.3]),
        ),
      ),
    );
    patch(0x8d83a0, oval(37, 34, 1.6, 1.2), oval(28, 33, 2, 1.3));
    part(0xf79b4a, oval(35, 42, 4, 3.8), oval(15, 42.5, 3.6, 3.3));
    part(0xf79b4a, oval(7, 26, 3), oval(19, 25.5, 3.4));
    patch(0xd9503a, oval(7, 26, 1.5), oval(19, 25.5, 1.8));
    part(0xf79b4a, oval(13, 33, 9, 7.5));
    face(6, 30, 9, ['k...k', 'wkkkw']);
    marks(12, 45, 'w.w');
    marks(32, 45, 'w.w');
  },
  sprigbit({ part, patch, face }) {
    part(LEAF, oval(16, 23, 3, 7, -18), oval(27, 22.5, 3.4, 7.5, 22));
    patch(FERN, stroke([15, 20, 0.6], [18, 29, 0.6]), stroke([28, 19, 0.6], [25, 28, 0.6]));
    part(LEAF, oval(33, 40, 3.4));
    part(CREAM, oval(22, 37, 10, 8));
    part(0xe8cfa8, oval(16, 44.5, 3, 1.5), oval(27, 44.5, 3, 1.5));
    face(14, 34, 9, ['.pp.', '.kk.']);
  },
  fernhare({ part, patch, face, marks }) {
    part(FERN, oval(15, 14, 3, 8, -12), oval(29, 14, 3.6, 9, 42));
    patch(0xb9e86f, stroke([14, 9, 0.6], [16, 20, 0.6]), stroke([33, 9, 0.6], [24, 19, 0.6]));
    part(LEAF, oval(36, 38, 4), oval(38, 35, 2.5), oval(39, 40, 2.2));
    part(0xdcb584, oval(24, 37, 8.5, 8), oval(29, 40, 5));
    patch(CREAM, oval(21, 39, 4, 4.5));
    part(0xdcb584, oval(16, 44.5, 4, 1.6), oval(28, 44.5, 4.5, 1.6));
    part(
      LEAF,
      oval(21, 31, 8, 2.6),
      stroke([15, 32, 2], [14, 36, 0.6]),
      stroke([21, 32, 2.4], [21, 36, 0.6]),
      stroke([27, 32, 2], [29, 35, 0.6]),
    );
    const head = oval(20, 25, 9, 7);
    part(0xdcb584, head);
    patch(CREAM, within(head, oval(18, 29, 5, 3)));
    face(12, 22, 9, ['.pp.', 'k..k', '.kk.']);
    marks(24, 16, '.pp.', 'pyyp', 'pyyp', '.pp.');
  },
  driplet({ part, patch, face }) {
    part(0xa8e6f5, stroke([29, 41, 2], [35, 39, 3], [39, 33, 0.7]));
    const body = joined(oval(21, 37, 9.5, 8.5), stroke([21, 33, 6.5], [22, 26, 2.6], [25, 22, 0.6]));
    part(0x5ab8f0, body);
    patch(0xd5f5ff, within(body, oval(19, 44, 5, 2)), oval(18, 29.5, 0.9, 2, 35));
    part(0xa8e6f5, oval(29.5, 41, 2.6, 1.5, 35));
    face(14, 34, 8, ['kkk', 'kpk', '.k.']);
  },
  lilyhop({ part, patch, face }) {
    part(0x3c96c9, oval(10, 41, 4, 4.5, -25), oval(35, 40, 5, 5.5, 25));
    const body = joined(oval(22, 36, 12, 9), oval(14.5, 27, 4.5), oval(26.5, 27, 4.5));
    part(0x54bde0, body);
    patch(0xe3faf0, within(body, oval(20.5, 41, 7, 5)));
    part(0x54bde0, oval(13, 44.5, 3.4, 1.5), oval(28, 44.5, 3.4, 1.5));
    part(LEAF, oval(23, 20.5, 13, 3, 8));
    part(PINK, stroke([24, 17, 2.2], [19, 13, 0.7]), stroke([24, 17, 2.2], [30, 14, 0.7]));
    part(0xffd6e3, stroke([24.5, 16.5, 2.2], [24.5, 11, 0.7]));
    face(13, 26, 12, ['k.......k', '.kkkkkkk.', '...ppp...']);
  },
  capkin({ part, patch, face }) {
    part(0xe8cfa8, oval(18, 44.5, 2.6, 1.5), oval(27, 44.5, 2.6, 1.5));
    part(CREAM, oval(22.5, 37.5, 8.4, 6.5));
    const cap = joined(above(30, oval(23, 30, 12, 10)), oval(23, 30, 12.5, 2.5));
    part(0xe8504f, cap);
    patch(
      CREAM,
      within(cap, joined(oval(17, 26, 2.4, 2), oval(25, 23.5, 2.2, 1.6), oval(30, 28, 2), oval(23, 29.5, 1.2))),
    );
    face(16, 35, 8, ['k.k', '.k.']);
  },
  lumicap({ part, patch, face, marks }) {
    part(
      0xcfc2ec,
      oval(19, 44.5, 3, 1.5),
      oval(29, 44.5, 3, 1.5),
      stroke([31, 34, 1.6], [35, 38, 1.4]),
      stroke([17, 35, 1.6], [11, 35, 1.4]),
    );
    part(0xf1e9ff, stroke([24, 28, 7], [24, 36, 8]));
    const cap = joined(oval(24, 23, 16, 3.5), stroke([24, 18, 8], [26, 12, 4], [31, 9, 1.8], [35, 11, 0.9]));
    part(0x8463d6, cap);
    patch(
      0x9ff5e4,
      within(
        cap,
        joined(
          oval(20, 17, 2),
          oval(28, 20, 2.4, 2),
          oval(26, 12, 1.3),
          oval(13, 23, 1.8, 1.2),
          oval(35, 23, 1.4, 1.1),
        ),
      ),
    );
    part(GLOW, oval(36.5, 14, 2));
    part(GLOW, oval(9, 39.5, 2.6, 3));
    marks(8, 38, 'w', 'w');
    face(17, 30, 8);
  },
  cobbleslow({ part, patch, face }) {
    part(
      0xf3cf8e,
      stroke([11, 31, 0.9], [9, 25, 0.9]),
      oval(9, 24, 1.7),
      stroke([18, 31, 0.9], [19, 25, 0.9]),
      oval(19, 24, 1.7),
    );
    part(0xf3cf8e, oval(14.5, 36, 7.5, 7), stroke([14, 42, 4], [30, 43, 3], [41, 44.5, 1]));
    const shell = oval(30, 33, 9.5);
    part(0x9aa0b5, shell);
    patch(
      0x5f6180,
      stroke(
        [30, 34, 0.7],
        [32, 33, 0.7],
        [31, 30, 0.7],
        [27, 31, 0.7],
        [26, 35, 0.7],
        [29, 38, 0.7],
        [34, 37, 0.7],
        [36, 33, 0.7],
      ),
    );
    part(LEAF, oval(31, 24.5, 6, 2.2, 10), oval(35, 27, 1.6, 2));
    face(8, 34, 8, ['k.k', '.k.']);
  },
  puffwren({ part, patch, face, marks }) {
    part(0x6f8fd9, stroke([31, 37, 2.5], [38, 28, 2]), stroke([31, 39, 2], [40, 34, 1.6]));
    const body = joined(oval(22, 34, 10.5, 9.5), stroke([21, 26, 2], [19, 21, 0.8]), stroke([23, 26, 2], [26, 21, 1]));
    part(0xa9c8f7, body);
    patch(0xffffff, within(body, oval(19, 39, 7, 4.5)));
    part(0x6f8fd9, oval(29.5, 37, 4.5, 2.8, -30));
    face(14, 30, 8, []);
    marks(17, 33, '.yyo', 'yyoo', '.oo.');
    marks(16, 44, '..o.....o', 'ooo...ooo');
  },
  wickmoth(brush) {
    const { part, patch, face } = brush;
    part(0xc98ad9, oval(14, 39, 5.5, 4, -35), oval(34, 39, 5.5, 4, 35));
    part(0x7a62c9, oval(11.5, 28, 8, 6, 40), oval(36.5, 28, 8, 6, -40));
    patch(GLOW, oval(10, 27, 2.8), oval(38, 27, 2.8), oval(12.5, 40, 1.3), oval(35.5, 40, 1.3));
    patch(FLAME, oval(10, 27, 1.2), oval(38, 27, 1.2));
    part(0xe8cfa8, oval(24, 40, 4, 5.5));
    patch(BARK, oval(24, 41.5, 4, 0.6));
    part(BARK, stroke([21, 25, 0.7], [19, 20, 0.7]), stroke([27, 25, 0.7], [29, 20, 0.7]));
    flame(brush, 18.5, 19, 2);
    flame(brush, 29.5, 19, 2);
    part(0xffffff, oval(24, 36, 6.5, 2.5));
    part(CREAM, oval(24, 29.5, 7.5, 6));
    face(18, 27, 8, ['k.k', '.k.']);
  },
  elderhart: (brush) => elderhart(brush, 0xfaf3ea, PINK),
  'elderhart-shiny': (brush) => elderhart(brush, 0xf7d37c, 0x9ff5e4),
};

for (const [name, draw] of Object.entries(CREATURES)) {
  const { width, height, pixels } = drawn(draw);
  const data = Buffer.alloc(4 * pixels.length);
  for (const [at, colour] of pixels.entries()) if (colour !== CLEAR) data.writeInt32BE((colour << 8) | 255, 4 * at);
  await sharp(data, { raw: { width, height, channels: 4 } })
    .png()
    .toFile(`data/example/pictures/${name}.png`);
}
