import { expect, test } from 'vitest';
import { contentOf, errorsOf } from '../support/packs.ts';

const withDate = (date) => ({
  'a/pack.json': { species: 'replace' },
  'a/species.csv': `number,name,form,from\n1,Tuft\n2,Cairn\n3,Wispa\n1,Dry Tuft,dry,${date}`,
});

test.each(['2026-02-01', '1 Feb 2026', '01.02.2026', '2026/2/1'])('%s is the first of February', (date) => {
  expect(contentOf(withDate(date)).catalog.byId.get('1-dry').from).toBe('2026-02-01');
});

test.each(['01/02/2026', '02-30', '1 Foo 2026'])('%s is refused', (date) => {
  expect(errorsOf(withDate(date))).toEqual([expect.stringContaining(`csv:5: The from cannot be "${date}"`)]);
});

test('a species.csv that cannot be read is not also blamed for having no species', () => {
  const files = { ...withDate(''), 'a/species.csv': '1,Tuft' };
  expect(errorsOf(files)).toEqual([expect.stringContaining('no column "number"')]);
});
