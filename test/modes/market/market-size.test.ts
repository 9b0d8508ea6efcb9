import { expect, test } from 'vitest';
import { BROWSING, bigMarket } from '../../support/big-market.ts';
import { bytesIn, inMemory, watched } from '../../support/crowds.ts';
import { giveCoins } from '../../support/give.ts';
import { buyCheapest } from '../../support/market.ts';
import { text } from '../../support/player.ts';
import { isRelease } from '../../support/release.ts';
import { openTable } from '../../support/table.ts';

/** The records and bytes that each step of a visit reads, and the bytes that a purchase then writes. */
async function costsAmong(listings) {
  const rows = new Map();
  const { seen, database } = watched(inMemory(rows));
  const table = await openTable({ parts: { wrapDatabase: (real) => ({ ...real, ...database }) } });
  for (const [key, row] of await bigMarket(listings, table.world.now())) rows.set(key, row);
  const player = table.player();
  await table.give(player, { number: 1 });
  await giveCoins(table, player, 2000);
  await player.command('market');

  const steps = {};
  let message;
  for (const [name, step] of Object.entries(BROWSING)) {
    seen.reads.length = 0;
    ({ message } = await step(player, message));
    const keys = seen.reads.flat();
    steps[name] = { reads: keys.length, bytes: bytesIn(keys.map((key) => [key, rows.get(key)])) };
  }
  expect(text(message)).toContain('Buy this Pikachu');
  expect(text(await buyCheapest(player, 25))).toContain('is yours');
  return { steps, written: bytesIn(seen.commits.at(-1)) };
}

const bytesOfVisit = ({ steps }) => Object.values(steps).reduce((total, { bytes }) => total + bytes, 0);

const MANY = isRelease ? 100_000 : 20_000;

test(`browsing ${MANY} listings reads at most twice what browsing 1000 does`, async () => {
  const small = await costsAmong(1000);
  const big = await costsAmong(MANY);
  expect(bytesOfVisit(big)).toBeLessThanOrEqual(2 * bytesOfVisit(small));
  // A species' offers lie deeper in a bigger shelf, but they stay far lighter than the market's first screen.
  const firstScreen = small.steps['the species on sale'].bytes;
  for (const [name, { reads, bytes }] of Object.entries(big.steps)) {
    expect.soft(reads, `records read for ${name}`).toBeLessThanOrEqual(2 * small.steps[name].reads);
    expect
      .soft(bytes, `bytes read for ${name}`)
      .toBeLessThanOrEqual(Math.max(2 * small.steps[name].bytes, firstScreen));
  }
  expect(big.written, 'bytes written by a purchase').toBeLessThanOrEqual(2 * small.written);
});
