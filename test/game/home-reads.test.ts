import fc from 'fast-check';
import { expect, test } from 'vitest';
import { between, pick, seededDice } from '../../src/engine/dice.ts';
import { catalogOf } from '../../src/engine/species.ts';
import { lobbyOf } from '../../src/game/battle/gym-lobby.ts';
import { findWinnableGym } from '../../src/game/battle/winnable-gym.ts';
import { readBox, removeFromBox, replaceInBox } from '../../src/game/collection/box.ts';
import { readBoxSummary } from '../../src/game/collection/box-summary.ts';
import { addCandy, readDex, readDexSummary } from '../../src/game/collection/dex.ts';
import { glanceAtTeam, manageTeam, readTeam } from '../../src/game/collection/team.ts';
import { findAbleToGrow, isAnyAbleToGrow } from '../../src/game/growth/able-to-grow.ts';
import { countNewEvolutions, previewEvolutions } from '../../src/game/growth/evolutions.ts';
import { play } from '../../src/game/play.ts';
import { claimRewards, openProfile } from '../../src/game/profile/profile.ts';
import { content } from '../support/content.ts';
import { givePokemon } from '../support/give.ts';
import { memoryGame } from '../support/memory-game.ts';
import { visitBy } from '../support/world.ts';

const ASH = { id: '1', name: 'Ash' };

class Rows extends Map {
  read = [];
  get(key) {
    this.read.push(key);
    return super.get(key);
  }
}

async function veteran() {
  const rows = new Rows();
  const visit = visitBy(memoryGame(1, rows), ASH);
  const dice = seededDice(1);
  const wanted = Array.from({ length: 1200 }, () => ({
    number: pick(dice, content.catalog.all).number,
    cp: between(dice, 1, 3000),
    candies: 3,
  }));
  const ids = await play(visit, (turn) => givePokemon(turn, wanted));
  await claimRewards(visit, null);

  /** In a process that has nothing in memory. */
  async function pagesHomeReads(game = memoryGame(2, rows)) {
    rows.read = [];
    await openProfile(visitBy(game, ASH));
    return rows.read.filter((key) => /^(box|dex):/.test(key));
  }
  return { rows, visit, ids, pagesHomeReads };
}

test('Home reads no page of the Pokédex, and of the box only a page that a catch has added to', async () => {
  const { visit, ids, pagesHomeReads } = await veteran();
  expect(await pagesHomeReads()).toEqual([]);
  await play(visit, (turn) => givePokemon(turn, [{ number: 1 }, { number: 900 }]));
  expect([await pagesHomeReads(), await pagesHomeReads()]).toEqual([['box:1:24'], []]);
  await play(visit, async (turn) => removeFromBox(turn, (await readBox(turn)).slice(100, 300)));
  expect(await pagesHomeReads()).toEqual([]);
  await manageTeam(visit, 0, { kind: 'add', ids: ids.slice(0, 5) });
  expect(await pagesHomeReads()).toEqual([]);
});

test.each([
  ['no summaries, as released', (rows) => rows.delete('box-summary:1')],
  ['a damaged summary', (rows) => rows.set('box-summary:1', '{')],
])('a save with %s shows the same Home, and is read whole only once', async (_, spoil) => {
  const { rows, visit, pagesHomeReads } = await veteran();
  const before = await openProfile(visit);
  spoil(rows);
  await play(visit, async ({ trainer }) => delete trainer.dexLines);
  expect(await pagesHomeReads()).toHaveLength(24 + 37);
  expect(await pagesHomeReads()).toEqual([]);
  expect(await openProfile(visit)).toEqual(before);
});

test('a pack that moves species to another region has the summary made again', async () => {
  const { rows, pagesHomeReads } = await veteran();
  const moved = [...content.catalog.byId.values()].map((one) => (one.number === 1 ? { ...one, region: 'Johto' } : one));
  const game = memoryGame(2, rows, { ...content, catalog: catalogOf(moved) });
  expect([(await pagesHomeReads(game)).length, await pagesHomeReads(game)]).toEqual([24, []]);
});

const some = async (turn, at, count) => (await readBox(turn)).slice(at % 40, (at % 40) + count);
const CHANGES = {
  // Few species and few CPs, so that there are ties, branches and duplicates.
  catch: (turn, at) =>
    givePokemon(
      turn,
      Array.from({ length: at % 45 }, (_, one) => ({
        number: [1, 7, 43, 44, 74, 133, 152, 236][(at + one * one) % 8],
        cp: [200, 350, 500, 3000][(one * 7) % (at % 5 ? 3 : 4)],
        ...(one === 7 && { shiny: true }),
      })),
    ),
  candy: (turn, at) => addCandy(turn, { number: [1, 44, 133, 236, 4][at % 5], name: '' }, at % 50),
  transfer: async (turn, at) => removeFromBox(turn, await some(turn, at, at % 30)),
  powerUp: async (turn, at) =>
    replaceInBox(
      turn,
      (await some(turn, at, 30)).map((one) => ({ ...one, cp: 250, powerUps: at % 11 })),
    ),
  async team(turn, at) {
    turn.trainer.team = (await some(turn, at, at % 6)).map(({ id }) => id);
  },
};

test('after any changes, the summaries say what the box and the Pokédex would', async () => {
  const step = fc.record({ change: fc.constantFrom(...Object.keys(CHANGES)), at: fc.nat(999), looks: fc.boolean() });
  const gymsFound = new Set();
  const property = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 16 }), async (steps) => {
    const visit = visitBy(memoryGame(1), ASH);
    for (const { change, at, looks } of steps) {
      await play(visit, (turn) => CHANGES[change](turn, at));
      if (!looks) continue;
      const planned = (await previewEvolutions(visit, 0)).evolutions?.total ?? 0;
      await play(visit, async (turn) => {
        const brief = ({ number, caught, candies }) => ({ number, caught, candies });
        expect((await readDexSummary(turn)).map(brief)).toEqual((await readDex(turn)).map(brief));
        expect(await glanceAtTeam(turn)).toEqual(await readTeam(turn));
        expect((await readBoxSummary(turn)).shinies).toBe((await readBox(turn)).filter(({ shiny }) => shiny).length);
        expect(await countNewEvolutions(turn)).toBe(planned);
        for (const move of ['evolve', 'power-up']) {
          expect(await isAnyAbleToGrow(turn, move)).toBe((await findAbleToGrow(turn, move)) !== undefined);
        }
        const gym = await findWinnableGym(turn);
        gymsFound.add(gym?.choice);
        if (gym) expect((await lobbyOf(turn, gym.leader, gym.choice)).forecast.won).toBe(true);
      });
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
  expect(gymsFound).toEqual(new Set(['own', 'best', undefined]));
});
