import { expect, test } from 'vitest';
import { isRegionMastered } from '../../src/engine/catching/expert.ts';
import { guess } from '../../src/game/catching/answer.ts';
import { hideIfKnown, switchExpert } from '../../src/game/catching/expert.ts';
import { search } from '../../src/game/catching/search.ts';
import { editSearchLog } from '../../src/game/catching/search-log.ts';
import { startTracking } from '../../src/game/catching/tracking.ts';
import { editEntry } from '../../src/game/collection/dex.ts';
import { play } from '../../src/game/play.ts';
import { editBag } from '../../src/game/shop/bag.ts';
import { catalog, content } from '../support/content.ts';
import { learn } from '../support/expert.ts';
import { memoryGame, objectStore } from '../support/memory-game.ts';
import { contentOf, mossdex } from '../support/packs.ts';
import { visitBy } from '../support/world.ts';

const kanto = catalog.regions[0].species;
const named = (...names) => names.map((name) => catalog.withForms.find((species) => species.name === name));

async function expertWho(knows, ownContent = content, options = {}) {
  const game = { ...memoryGame(1, new Map(), ownContent), store: objectStore() };
  const visit = visitBy(game, { id: '1', name: 'Ash' });
  const as = (work) => play(visit, work);
  await as((turn) => learn(turn, knows, options));
  await switchExpert(visit, true);
  /** What a search makes of this species, once it has been drawn. */
  const meet = ({ number, name, form }, wild = {}) =>
    as((turn) =>
      hideIfKnown(turn, { wild: { number, name, form, choices: [number, 1, 4], ...wild } }, game.catalog.withForms, []),
    );
  return { visit, as, meet };
}

test('four right answers make a silhouette, but not of a shiny, or of a form that was never caught', async () => {
  const [vulpix, alolan, pikachu] = named('Vulpix', 'Alolan Vulpix', 'Pikachu');
  const { as, meet } = await expertWho([vulpix, pikachu]);
  await as(async (turn) => Object.assign(await editEntry(turn, pikachu), { timesRight: 3 }));
  expect((await meet(vulpix)).expert).toBe(true);
  expect((await meet(pikachu)).expert).toBeUndefined();
  expect((await meet(vulpix, { shiny: true })).expert).toBeUndefined();
  expect((await meet(alolan)).expert).toBeUndefined();
  await as((turn) => learn(turn, [alolan]));
  expect((await meet(alolan)).expert).toBe(true);
});

test('one that is tracked, or due back, is expected, and so comes by name', async () => {
  const { visit, as } = await expertWho(kanto);
  await startTracking(visit, 'Pidgey');
  await as(async (turn) => {
    const log = await editSearchLog(turn);
    log.tracking.points = 1000;
    log.comebacks.push({ number: 144, name: 'Articuno', cp: 9, shiny: false, searchesLeft: 1 });
  });
  for (const name of ['Articuno', 'Pidgey']) {
    const { id, wild, expert } = await search(visit, null);
    expect([wild.name, expert]).toEqual([name, undefined]);
    await guess(visit, id, wild.choices.indexOf(wild.number));
  }
});

test('a species without a picture is never a silhouette, and brings no offer', async () => {
  const moss = contentOf(mossdex());
  const { visit, as, meet } = await expertWho(moss.catalog.all, moss);
  expect((await meet(moss.catalog.all[5])).expert).toBeUndefined();
  await as(async ({ trainer }) => delete trainer.expert);
  const { id, wild } = await search(visit, null);
  expect((await guess(visit, id, wild.choices.indexOf(wild.number))).offersExpert).toBeUndefined();
});

test('a picture that cannot be read makes an ordinary search', async () => {
  const { meet } = await expertWho(kanto, { ...content, canTellApart: () => Promise.reject(new Error('Damaged')) });
  expect((await meet(kanto[24])).expert).toBeUndefined();
});

test('a region is gilded without its species that have no picture, but not if none has one', () => {
  const species = [
    { number: 1, sprite: 'one' },
    { number: 2, sprite: null },
  ];
  const [first, second] = [
    { number: 1, caught: true, mastered: true },
    { number: 2, caught: true },
  ];
  expect(isRegionMastered({ species }, [first, second])).toBe(true);
  expect(isRegionMastered({ species }, [first])).toBe(false);
  expect(isRegionMastered({ species: species.slice(1) }, [second])).toBe(false);
});

test.each([
  ['Plusle', 'Minun'],
  ['Silcoon', 'Cascoon'],
  ['Voltorb', 'Electrode'],
  ['Pidgey', 'Spearow'],
])('%s and %s are never offered together', async (...names) => {
  const [one, other] = named(...names);
  const { meet } = await expertWho([one, other, ...named('Onix', 'Ekans', 'Krabby', 'Zubat', 'Mankey')]);
  for (let search = 0; search < 15; search++) {
    const { expert, wild } = await meet(one);
    expect(expert).toBe(true);
    expect(wild.choices).not.toContain(other.number);
  }
});

test('nothing that a trainer knows of the three numbers does much better than a blind press', async () => {
  const known = kanto.filter(({ number }) => number % 5 !== 0);
  const { visit, as } = await expertWho(known.slice(2), content, { mastered: true });
  await as((turn) => learn(turn, known.slice(0, 2)));
  const missed = [19, 41];
  const isCommon = ({ rarity }) => rarity === 'common';
  const hunches = {
    lured: ({ types }) => types.includes('Water'),
    missed: ({ number }) => missed.includes(number),
    unmastered: ({ number }) => number <= 2,
    common: isCommon,
    uncommon: (species) => !isCommon(species),
    lowest: ({ number }, choices) => number === Math.min(...choices),
    middle: ({ number }, choices) => number === choices.toSorted((a, b) => a - b)[1],
  };
  const questions = [];
  while (questions.length < 900) {
    await as(async (turn) => {
      Object.assign(turn.trainer, { encounter: null, missed, streak: 3 });
      const bag = await editBag(turn);
      bag.lureType = 'Water';
      bag.searchesLeft.lure = 50;
    });
    const { expert, wild } = await search(visit, 'Kanto');
    if (expert) questions.push(wild);
  }
  const offered = questions.flatMap(({ choices, number }) =>
    choices.map((choice) => ({ species: catalog.byNumber.get(choice), choices, isRight: choice === number })),
  );
  expect(offered.filter(({ species }) => !known.includes(species))).toEqual([]);
  for (const [name, hunch] of Object.entries(hunches)) {
    const pressed = offered.filter(({ species, choices }) => hunch(species, choices));
    const share = pressed.filter(({ isRight }) => isRight).length / pressed.length;
    expect.soft(Math.abs(share - 1 / 3), name).toBeLessThan(0.07);
  }
});
