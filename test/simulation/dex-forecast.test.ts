import { expect, test } from 'vitest';
import { contentOf, mossdex } from '../support/packs.ts';
import { forecastDex } from './dex-forecast.ts';

const plain = (count) => ({
  'plain/pack.json': { species: 'replace' },
  'plain/species.csv': `number,name\n${Array.from({ length: count }, (_, at) => `${at + 1},Blob ${at}`).join('\n')}`,
});
const forecast = async (files, isOutOfTime) => (await forecastDex(contentOf(files), 1, isOutOfTime)).join('\n');

test.each([
  ['a dozen creatures', mossdex(), 12],
  ['three with no types, who can have no battle, puzzle or evolution', plain(3), 3],
])('the forecast for %s ends with a full dex', async (_, files, count) => {
  const told = await forecast(files, ({ reached }) => 'all species' in reached);
  expect(told).toContain(`To catch the ${count} species`);
  expect(told).toMatch(/All: [\d,]+ searches \(\d+ days?\)/);
});

test('a forecast that runs out of time says how far it got', async () => {
  const told = await forecast(plain(200), ({ days }) => days.length === 2);
  expect(told).toMatch(/A quarter: \d+ searches/);
  expect(told).toContain('All: more than 100 searches (2 days)\nThe simulation ran out of time');
});
