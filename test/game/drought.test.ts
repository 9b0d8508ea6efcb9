import { expect, test } from 'vitest';
import { noveltyAmong } from '../../src/engine/catching/drought.ts';
import { guess } from '../../src/game/catching/answer.ts';
import { search } from '../../src/game/catching/search.ts';
import { editSearchLog } from '../../src/game/catching/search-log.ts';
import { play } from '../../src/game/play.ts';
import { content } from '../support/content.ts';
import { givePokemon } from '../support/give.ts';
import { memoryGame } from '../support/memory-game.ts';
import { visitBy } from '../support/world.ts';

const { catalog, rules } = content;
const limits = rules.droughtLimits;
const [LAPRAS, SNORLAX, MEWTWO] = [131, 143, 150];

/** A trainer who has all of Kanto but these, and searches only there. */
async function lacking(numbers, drought, ownRules = {}) {
  const game = memoryGame(1, new Map(), { ...content, rules: { ...rules, shinyOdds: 1e9, ...ownRules } });
  const visit = visitBy(game, { id: '1', name: 'Ash' });
  const held = catalog.regions[0].species.filter(({ number }) => !numbers.includes(number));
  await play(visit, async (turn) => {
    await givePokemon(
      turn,
      held.map(({ number }) => ({ number })),
    );
    turn.trainer.drought = drought;
  });
  async function answer(isRight = true) {
    const { id, wild } = await search(visit, 'Kanto');
    return guess(
      visit,
      id,
      wild.choices.findIndex((number) => (number === wild.number) === isRight),
    );
  }
  return { visit, answer, droughtNow: () => play(visit, async ({ trainer }) => trainer.drought) };
}

test('a missing species comes at the limit, and missing ones keep coming until one is caught', async () => {
  const { answer, droughtNow } = await lacking([LAPRAS, SNORLAX, MEWTWO], limits.species - 1);
  expect((await answer(false)).novel).toBeUndefined();
  expect((await answer()).novel).toBeUndefined();
  for (let miss = 0; miss < 5; miss++) expect([LAPRAS, SNORLAX]).toContain((await answer(false)).wild.number);
  expect((await answer()).outcome.firstCatch).toBe(true);
  expect(await droughtNow()).toBe(0);
});

test('a tracked Pokémon comes first, and does not cost the new one', async () => {
  const { visit, answer } = await lacking([LAPRAS], limits.species);
  await play(visit, async (turn) => {
    const quarry = { number: 16, knownBy: 'name-and-number', missing: false };
    Object.assign(await editSearchLog(turn), { tracking: { points: 45, quarry } });
  });
  expect([(await answer()).wild.number, (await answer()).wild.number]).toEqual([16, LAPRAS]);
});

test('with only a legendary missing a new shiny comes later, and missing it neither changes nor doubles it', async () => {
  const early = await lacking([MEWTWO], limits.species);
  expect((await early.answer()).novel).toBeUndefined();
  const { visit, answer, droughtNow } = await lacking([MEWTWO], limits.shiny);
  for (const isRight of [false, false, true])
    expect((await answer(isRight)).wild).toMatchObject({ number: 1, shiny: true });
  expect((await play(visit, editSearchLog)).comebacks).toEqual([]);
  expect(await droughtNow()).toBe(0);
  await play(visit, async ({ trainer }) => Object.assign(trainer, { drought: limits.shiny }));
  expect((await answer()).wild).toMatchObject({ number: 2, shiny: true });
});

test('a limit of 0 brings nothing', async () => {
  const { answer } = await lacking([LAPRAS], limits.shiny, { droughtLimits: { species: 0, shiny: 0 } });
  expect((await answer()).novel).toBeUndefined();
});

test('a missing form comes after the missing species', () => {
  const pool = [catalog.byNumber.get(19), catalog.withForms.find(({ number, form }) => number === 37 && form)];
  const due = (...numbers) =>
    noveltyAmong(
      pool,
      numbers.map((number) => ({ number, caught: true })),
      { drought: limits.species },
      rules,
    ).pool;
  expect([due(37), due(19, 37)]).toEqual([[pool[0]], [pool[1]]]);
});
