// The Paldea pack's own data, with a picture that the test makes in the place of each that would be downloaded.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { Dex } from '@pkmn/dex';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { loadCheckedContent, PACK_READERS } from '../../src/cli/content.ts';
import { findDownload } from '../../src/cli/pack-download.ts';
import { findSpecies } from '../../src/content/names.ts';
import { bestTeamAgainst } from '../../src/engine/battle/best-team.ts';
import { forecastBattle } from '../../src/engine/battle/fight-on.ts';
import { gymFighter, leaderTeam } from '../../src/engine/battle/gym-rules.ts';
import { markCaught } from '../../src/engine/collection/pokedex.ts';
import { clampCp } from '../../src/engine/pokemon.ts';
import { evolutionsOf, refOf } from '../../src/engine/species.ts';
import { editEntry } from '../../src/game/collection/dex.ts';
import { payAchievements, readAchievements } from '../../src/game/profile/achievements.ts';
import { loadPacks } from '../../src/packs/load.ts';
import { badgeName, leaderName } from '../../src/screens/battle/leaders.ts';
import { bundledCatalog, rulesOfGyms } from '../support/content.ts';
import { stageWild } from '../support/encounters.ts';
import { challenge, setSpeciesCaught } from '../support/leagues.ts';
import { pickOption, pressAll } from '../support/moves.ts';
import { contentOf, errorsIn, errorsOf, mossdex, writePacks } from '../support/packs.ts';
import { text } from '../support/player.ts';
import { openTable, scratchFolder } from '../support/table.ts';

const { dataFolder, pictures } = findDownload('paldea');

function writePaldea() {
  const packsFolder = scratchFolder();
  const png = new PNG({ width: 20, height: 20 });
  png.data.fill(255);
  const picture = PNG.sync.write(png);
  cpSync(dataFolder, join(packsFolder, 'paldea'), { recursive: true });
  const files = Object.keys(pictures).map((name) => [`paldea/pictures/${name}`, picture]);
  return writePacks(Object.fromEntries(files), packsFolder);
}

let loaded;
function paldea() {
  loaded ??= loadPacks(PACK_READERS, writePaldea());
  return loaded;
}

test('it is a tenth region of 120 species and four forms, each with both pictures, and loads with no warning', () => {
  const { content, warnings } = paldea();
  const { name, species, forms } = content.catalog.regions[9];
  expect([warnings, name, species.length, forms.length]).toEqual([[], 'Paldea', 120, 4]);
  const files = [...species, ...forms].map(({ sprite }) => content.pictureFiles.get(sprite));
  const used = files.flatMap(({ regular, shiny }) => [regular.file, shiny.file]);
  expect([new Set(used).size, content.pictureFiles.size]).toEqual([Object.keys(pictures).length, 124]);
  expect(new Set(Object.values(pictures).map(({ sha256 }) => sha256)).size).toBe(248);
});

test('every evolution and type is as @pkmn/dex has it, and none of its links is missing', () => {
  const { catalog } = paldea().content;
  function factsOf({ name, number, form, region, sprite }) {
    if (region !== 'Paldea') return Dex.species.get(sprite);
    if (!form) return Dex.species.get(name);
    return Dex.species.get(`${catalog.byNumber.get(number).name}-Paldea-${form.replace('paldea', '')}`);
  }
  const all = catalog.withForms;
  const listed = new Set(all.map((one) => factsOf(one).name));
  expect(listed.size).toBe(all.length);
  const linksOf = (from) => evolutionsOf(catalog, from).map((into) => `${factsOf(from).name} > ${factsOf(into).name}`);
  const official = all
    .map(factsOf)
    .flatMap(({ name, evos = [] }) => evos.filter((next) => listed.has(next)).map((next) => `${name} > ${next}`));
  expect(all.flatMap(linksOf).sort()).toEqual([...official, 'Meltan > Melmetal'].sort());
  expect(all.map(({ number, types }) => [number, types])).toEqual(
    all.map(factsOf).map(({ num, types }) => [num, types]),
  );
});

test('each name, in each language, finds its species, and older species keep theirs', () => {
  const { catalog, words } = paldea().content;
  for (const typed of ['Sprigatito', 'Felori', 'Poussacha', 'ニャオハ', '나오하', '新叶喵']) {
    expect(findSpecies(words, catalog.withForms, typed).number).toBe(906);
  }
  const relatives = catalog.withForms.filter(({ number }) => [128, 194].includes(number));
  for (const one of relatives) {
    for (const name of words.speciesNamesEverywhere(one)) expect(findSpecies(words, relatives, name)).toBe(one);
  }
  expect(words.speciesNameIn('de', catalog.byNumber.get(57))).toBe('Rasaff');
});

test('its leaders and badges are named in every language', () => {
  const { leagues, words } = paldea().content;
  const { leaders } = leagues.at(-1);
  const keys = ['regions.Paldea', ...leaders.flatMap(({ id }) => [`gym.leader.${id}`, `gym.badge.${id}`])];
  for (const { id } of words.languages) {
    const messages = words.readMessages(id);
    expect(keys.filter((key) => !messages.has(key))).toEqual([]);
  }
  const japanese = words.languageFor('ja');
  expect([leaderName(japanese, leaders[2]), badgeName(japanese, leaders[2])]).toEqual([
    'ナンジャモ',
    '⚡ でんきバッジ',
  ]);
});

test('any pack may name its leaders in its words, but no leader who is not there', () => {
  const { id } = contentOf(mossdex()).leagues[0].leaders[0];
  const words = { [`gym.leader.${id}`]: 'Schilf', 'gym.leader.nobody': 'Niemand', [`gym.badge.${id}`]: 'Moor {' };
  expect(errorsOf({ ...mossdex(), 'moss/words/de.json': words })).toEqual([
    expect.stringContaining('There is no message "gym.leader.nobody"'),
    expect.stringContaining('It is not a valid message'),
  ]);
});

test('a later pack may replace the species', () => {
  const files = { 'zoo/pack.json': { species: 'replace' }, 'zoo/species.csv': mossdex()['moss/species.csv'] };
  expect(errorsIn(writePacks(files, writePaldea()))).toEqual([]);
});

test('its league keeps to its species, and is won with no legendary, but then only with a raised team', () => {
  const { catalog, leagues } = paldea().content;
  const { leaders } = leagues.at(-1);
  const species = catalog.regions[9].species.filter(({ rarity }) => rarity !== 'legendary');
  function beats(leader, share) {
    const box = species.map((one) => ({ ...one, id: one.name, at: 0, cp: clampCp(one.strength * share) }));
    const foes = leaderTeam(leader);
    const team = bestTeamAgainst(foes, { box, team: [gymFighter(species[0], 0, box[0])] }, catalog, rulesOfGyms);
    return forecastBattle(team, foes, rulesOfGyms).won;
  }
  expect(leaders.flatMap(({ team }) => team).filter((one) => !species.includes(one.species))).toEqual([]);
  expect(leaders.filter((leader) => !beats(leader, 1.7)).map(({ id }) => id)).toEqual([]);
  expect(beats(leaders.at(-1), 1.3)).toBe(false);
});

test('its seasons take the place of no bundled one', () => {
  const bundled = contentOf({}).seasons;
  const { seasons } = paldea().content;
  expect(seasons).toEqual(expect.arrayContaining(bundled));
  expect(seasons).toHaveLength(bundled.length + 5);
});

/** A running game without the pack, and the means to restart it with the pack and without. */
async function openGame() {
  // The pictures are the test's own, so none needs decoding to be checked.
  const withPaldea = await loadCheckedContent({ packsFolder: writePaldea() }, 0);
  const parts = {};
  const table = await openTable({ parts });
  function restartWith(packs) {
    parts.packs = packs;
    return table.restart();
  }
  return { table, ash: table.player(), add: () => restartWith(withPaldea), remove: () => restartWith(undefined) };
}

test("adding it, and adding it again, pays only for Paldea's diploma, once", async () => {
  const { table, ash, add, remove } = await openGame();
  const catchAll = (species) =>
    table.as(ash, async (turn) => {
      for (const one of species) markCaught(turn.trainer, await editEntry(turn, refOf(one)));
    });
  async function collect() {
    await ash.command('pokedex');
    await table.as(ash, async (turn) => {
      const achievements = await readAchievements(turn);
      await payAchievements(
        turn,
        achievements.filter(({ state }) => state === 'due'),
      );
    });
    const { wallet, achievements } = await table.save(ash);
    return { earned: wallet.earned, claimed: achievements.claimed };
  }
  await catchAll(bundledCatalog.all);
  const before = await collect();
  expect(before).toMatchObject({ earned: { region: 905 * 5 }, claimed: expect.arrayContaining(['professor']) });
  await add();
  expect(await collect()).toEqual(before);

  await catchAll(table.game.catalog.regions[9].species);
  // Its diploma is due but unpaid when the pack goes.
  await remove();
  expect(await collect()).toEqual(before);
  await add();
  const after = { ...before, earned: { ...before.earned, region: 1025 * 5 } };
  expect(await collect()).toEqual(after);
  for (const change of [remove, add]) {
    await change();
    expect(await collect()).toEqual(after);
  }
});

test('what was caught, evolved and won there outlasts its absence', async () => {
  const { table, ash, add, remove } = await openGame();
  await table.give(ash, { number: 57, cp: 2000, candies: 100 });
  const before = await table.save(ash);
  await add();
  expect(await table.save(ash)).toEqual(before);
  await setSpeciesCaught(table, ash, 620);
  expect(text(await pressAll(ash, (await ash.command('pokemon')).message, 'Evolve'))).toContain('Annihilape');
  await pressAll(ash, await stageWild(table, ash, { number: 906, shiny: true }, { region: 'Paldea' }), '#906');
  await table.give(ash, { number: 128, form: 'blaze', cp: 3000 });
  const lobby = (await pickOption(ash, (await ash.command('gym')).message, /Paldea League/)).message;
  const won = await challenge(ash, lobby);
  expect(text(won)).toContain('Bug Badge');
  const unfinished = await pressAll(ash, won, 'Next gym', 'Challenge');
  const wild = await stageWild(table, ash, { number: 909 }, { region: 'Paldea' });
  await ash.command('pokedex');
  const held = await table.save(ash);

  await remove();
  // An export numbers the leader among those in play.
  expect(await table.save(ash)).toEqual({ ...held, gym: { ...held.gym, gym: -1 } });
  const box = text((await ash.command('caught')).message);
  for (const name of ['Annihilape', 'Sprigatito', 'Paldean Tauros']) expect(box).toContain(name);
  for (const command of ['pokemon', 'pokedex', 'profile', 'team']) await ash.command(command);
  await add();
  expect(await table.save(ash)).toEqual(held);

  await remove();
  await ash.press(unfinished, 'Fight on');
  await ash.press(wild, '#909');
  for (const command of ['gym', 'search']) await ash.command(command);
  await add();
  const back = await table.save(ash);
  expect(back.pokemon).toEqual(expect.arrayContaining(held.pokemon));
  expect(back.leagues.badges.Paldea).toBeGreaterThanOrEqual(1);
});
