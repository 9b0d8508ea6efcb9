import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SORTS, sorted, sortedRange } from '../../src/engine/collection/filter.ts';

const KEYS = {
  newest: ({ at }) => -at,
  cp: ({ cp, at }) => -10 * cp + at,
  number: (one) => 100 * one.number + KEYS.cp(one),
};

test('any range is that of a full sort, with equals in the order of the box', () => {
  const boxes = fc.array(fc.record({ number: fc.nat(3), cp: fc.nat(5), at: fc.nat(3) }), { size: 'medium' });
  const property = fc.property(
    boxes,
    fc.constantFrom(...SORTS),
    fc.integer({ min: 1, max: 30 }),
    fc.nat(40),
    (rolled, sort, count, start) => {
      const box = rolled.map((one, id) => ({ ...one, id }));
      const all = box.toSorted((a, b) => KEYS[sort](a) - KEYS[sort](b));
      expect([sorted(box, sort), sorted(box, sort, count)]).toEqual([all, all.slice(0, count)]);
      expect(sortedRange(box, sort, start, start + count)).toEqual(all.slice(start, start + count));
    },
  );
  fc.assert(property, { seed: 1 });
});
