import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  exists,
  head,
  insertAtEnd,
  listOf,
  moveToFront,
  remove,
  size,
  toArray,
  transfer,
} from '../../src/engine/linked-list.ts';

test('a list behaves as an array does, through any run of operations and a save after each', () => {
  const operations = fc.array(fc.tuple(fc.constantFrom('insert', 'remove', 'front', 'transfer'), fc.nat(5)), {
    maxLength: 40,
  });
  const property = fc.property(operations, (steps) => {
    let [list, other] = [listOf([]), listOf([])];
    const [model, otherModel] = [[], []];
    for (const [operation, value] of steps) {
      const matches = (one) => one === value;
      const there = model.includes(value);
      expect(exists(list, matches)).toBe(there);
      if (operation === 'insert') insertAtEnd(list, value);
      else if (operation === 'remove') expect(remove(list, matches)).toBe(there ? value : undefined);
      else expect(operation === 'front' ? moveToFront(list, matches) : transfer(list, other, matches)).toBe(there);

      if (operation === 'insert') model.push(value);
      else if (there) model.splice(model.indexOf(value), 1);
      if (there && operation === 'front') model.unshift(value);
      if (there && operation === 'transfer') otherModel.push(value);
      [list, other] = JSON.parse(JSON.stringify([list, other]));
      expect([toArray(list), size(list), head(list), toArray(other)]).toEqual([
        model,
        model.length,
        model[0],
        otherModel,
      ]);
    }
  });
  fc.assert(property, { seed: 1 });
});
