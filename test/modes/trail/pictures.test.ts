import { expect, test } from 'vitest';
import { mapPicture, scenePicture } from '../../../src/modes/trail/screens/pictures.ts';
import { CLEAR } from '../../../src/pictures/canvas.ts';
import { sprites } from '../../support/content.ts';
import { playOut, setOut } from './games.ts';
import { careful } from './policies.ts';
import { reader, viewOf } from './screens.ts';

test('the map gives away nothing that is hidden, and its alt text says where things lie', () => {
  const { expedition, theme } = setOut(1);
  const shown = mapPicture(viewOf(expedition, theme), reader);
  expect(shown.alt).toContain('Oregon City is 11 west and 7 north. Independence is here.');
  expedition.map.terrain = expedition.map.known.replaceAll('?', 'm');
  expedition.map.depots.length = 1;
  expect(JSON.stringify(mapPicture(viewOf(expedition, theme), reader))).toBe(JSON.stringify(shown));
});

test('every picture of an expedition is opaque and fits a palette', () => {
  function afterAction(game, theme) {
    for (const picture of [mapPicture, scenePicture]) {
      const colours = new Set(picture(viewOf(game, theme), reader).of.draw(sprites).pixels);
      expect(colours.size).toBeLessThanOrEqual(256);
      expect(colours.has(CLEAR)).toBe(false);
    }
  }
  for (const seed of [0, 1]) playOut(careful, seed, { afterAction });
});
