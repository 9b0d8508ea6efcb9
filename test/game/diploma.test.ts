import { expect, test } from 'vitest';
import { parseSpecies } from '../../src/content/species-file.ts';
import { payFinishedRegions } from '../../src/game/catching/finished-regions.ts';
import { editSearchLog } from '../../src/game/catching/search-log.ts';
import { coinsOf, earnCoins } from '../../src/game/coins/coins.ts';
import { play } from '../../src/game/play.ts';
import { bundledCatalog } from '../support/content.ts';
import { givePokemon } from '../support/give.ts';
import { memoryGame } from '../support/memory-game.ts';
import { visitBy } from '../support/world.ts';

const range = (first, last) => bundledCatalog.all.slice(first - 1, last);
const fileOf = (species) =>
  parseSpecies(Buffer.from(species.map(({ number, name }) => `${number},${name}`).join('\n')), 'The file').catalog;

function setUp() {
  const game = memoryGame(1);
  const move = (catalog, work) =>
    play(visitBy({ ...game, catalog, content: { ...game.content, catalog } }, { id: '1', name: 'Ash' }), work);
  const give = (turn, species) =>
    givePokemon(
      turn,
      species.map(({ number }) => ({ number })),
    );
  return {
    /** Catches these species, and gives the coins then held. */
    catchAll: (catalog, species) =>
      move(catalog, async (turn) => {
        await give(turn, species);
        await payFinishedRegions(turn);
        return coinsOf(turn);
      }),
    /** Leaves the save as 0.1.0 did: with the names of the regions that paid, and no numbers. */
    paidByName: (species, ...regions) =>
      move(bundledCatalog, async (turn) => {
        await give(turn, species);
        Object.assign(await editSearchLog(turn), { finishedRegions: regions, speciesChecked: species.length });
        await earnCoins(turn, 'region', 755 * regions.length);
      }),
  };
}

test('the same species pay once, in a file and then in the bundled regions', async () => {
  const { catchAll } = setUp();
  expect(await catchAll(fileOf(range(1, 151)), range(1, 151))).toBe(755);
  expect(await catchAll(bundledCatalog, range(152, 152))).toBe(755);
  expect(await catchAll(bundledCatalog, range(153, 251))).toBe(1255);
});

test('a region pays only for the species that no diploma has paid for', async () => {
  const { catchAll } = setUp();
  expect(await catchAll(bundledCatalog, range(1, 151))).toBe(755);
  expect(await catchAll(fileOf(range(1, 160)), range(152, 160))).toBe(800);
  expect(await catchAll(bundledCatalog, range(161, 251))).toBe(1255);
});

test.each([
  [['Home'], bundledCatalog, 755],
  [['Kanto'], fileOf(range(1, 152)), 760],
  [['Home', 'Kanto'], bundledCatalog, 1510],
])(
  'a save that was paid for %s by name is not paid again, and is paid for the next region',
  async (paid, catalog, coins) => {
    const { catchAll, paidByName } = setUp();
    await paidByName(range(1, 151), ...paid);
    expect(await catchAll(catalog, range(152, 152))).toBe(coins);
    expect(await catchAll(bundledCatalog, range(153, 251))).toBe(755 * paid.length + 500);
  },
);
