import { expect, test } from 'vitest';
import { PERSONAL_DATA } from '../../src/game/personal-data-list.ts';
import { recordKinds } from '../support/record-kinds.ts';

test.each(recordKinds.map((kind) => [kind.name, kind]))(
  'the kind %s is either anonymous, or exported and deleted by one area',
  (_, kind) => {
    const areas = PERSONAL_DATA.filter(({ kinds }) => kinds.includes(kind));
    expect(areas).toHaveLength(kind.whenDeleted === 'anonymous' ? 0 : 1);
    expect(kind.whenDeleted === 'anonymous' && kind.owner === 'trainer').toBeFalsy();
    if (kind.whenDeleted !== 'anonymous' && kind.owner !== 'trainer')
      expect(areas[0].eraseFrom).toHaveProperty([kind.name]);
  },
);
