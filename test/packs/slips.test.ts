import { expect, test } from 'vitest';
import { PACK_READERS } from '../../src/cli/content.ts';
import { loadPacks } from '../../src/packs/load.ts';
import { errorsOf, writePacks } from '../support/packs.ts';

test('a column that is like no known one is answered with the known ones', () => {
  const errors = errorsOf({ 'a/species.csv': 'number,name,Photo\n1001,Embit,' });
  expect(errors).toEqual([expect.stringMatching(/"Photo" is not known. Use one of these.* picture,/)]);
});

test('a missing picture is traced to a file that is misspelt or in another format, and not to one in use', () => {
  const packsFolder = writePacks({
    'a/species.csv': 'number,name\n1001,Pudding\n1002,Noodle\n1003,Waffle\n1004,Taco\n1005,Paco',
    ...Object.fromEntries(
      ['Puding.jpg', 'Noodle.HEIC', 'Waffle (1).jpg', 'Taco.JPG'].map((name) => [`a/pictures/${name}`, '']),
    ),
  });
  expect(loadPacks(PACK_READERS, packsFolder).warnings).toEqual([
    expect.stringContaining('Pudding has no picture. If it is "Puding.jpg", save that as pictures/pudding.png'),
    expect.stringContaining('Noodle has no picture. If it is "Noodle.HEIC"'),
    expect.stringContaining('Waffle has no picture. If it is "Waffle (1).jpg"'),
    expect.stringContaining('Paco has no picture. Add pictures/paco.png'),
  ]);
});
